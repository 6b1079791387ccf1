/* Errors, warnings and notes, collected in the order that they are reported. A message is made from a pattern and its
 * arguments, as text_format makes text. */
#ifndef DEMI_BASE_DIAGNOSTICS_H
#define DEMI_BASE_DIAGNOSTICS_H

#include "base/source.h"
#include "base/text.h"

/* Each warning's identifier, its name after -W, and whether it is on by default. */
#define WARNINGS(X)                                                                                                    \
    X(EXTENSION, "extension", true)                                                                                    \
    X(LITERAL_RANGE, "literal-range", true)                                                                            \
    X(HALF_RANGE, "half-range", true)                                                                                  \
    X(DOUBLE_LITERAL, "double-literal", true)                                                                          \
    X(HALF_PROMOTION, "half-promotion", false)                                                                         \
    X(HALF_INTERPOLATION, "half-interpolation", true)                                                                  \
    X(ATTRIBUTE, "attribute", true)                                                                                    \
    X(PREPROCESSOR, "preprocessor", true)                                                                              \
    X(PORTABILITY, "portability", true)                                                                                \
    X(IGNORED, "ignored", true)                                                                                        \
    X(MISSING_EXTENSION, "missing-extension", true)

typedef enum {
#define X(id, name, is_default) WARNING_##id,
    WARNINGS(X)
#undef X
        WARNING_COUNT
} Warning;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
    Severity severity;
    Warning warning; /* kept when -Werror makes it an error; WARNING_COUNT for other errors, and notes */
    Location at;
    SourceRange range; /* the expression that it is about; zero if it is only about the token at `at` */
    const char *message;
    const char *replacement; /* for the token at `at`, which would mend the fault; may be null */
    const char *extensions;  /* any one of which would mend it, each followed by a space; may be null */
} Diagnostic;

typedef struct {
    Arena *arena;
    TypeSpeller *spell_type;
    VECTOR(Diagnostic) list;
    uint32_t error_count, warning_count;
    uint32_t enabled_warnings; /* a bit for each Warning */
    bool warnings_are_errors;
    bool was_dropped; /* the last message was not kept, so its notes are not either */
} Diagnostics;

/* Returns a bit for each Warning that is on by default. */
uint32_t warnings_by_default(void);

/* Returns null for WARNING_COUNT. */
const char *warning_name(Warning warning);

/* Too many errors end the compilation. */
void report_error(Diagnostics *diagnostics, Location at, const char *pattern, ...);
void report_error_list(Diagnostics *diagnostics, Location at, const char *pattern, va_list arguments);

/* Does nothing if the warning is off, or if there have been too many. */
void report_warning(Diagnostics *diagnostics, Warning warning, Location at, const char *pattern, ...);

/* Adds to the last error or warning. */
void report_note(Diagnostics *diagnostics, Location at, const char *pattern, ...);

/* Gives the last message a fix: the token at its place is to be replaced by this text, which must last. */
void report_fix(Diagnostics *diagnostics, const char *replacement);

/* Reports an error that ends the compilation at once. */
_Noreturn void report_fatal(Diagnostics *diagnostics, Location at, const char *pattern, ...);

/* Ends the compilation if `amount` is past `limit`; `what` completes "more than N ...". */
static inline void enforce_limit(Diagnostics *diagnostics, Location at, uint64_t amount, unsigned limit,
                                 const char *what)
{
    if (amount > limit)
        report_fatal(diagnostics, at, "past a limit: more than %u %s", limit, what);
}

#endif
