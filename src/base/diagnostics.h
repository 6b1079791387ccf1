/* Errors, warnings and notes, collected in order. Patterns are those of text_format. */
#ifndef DEMI_BASE_DIAGNOSTICS_H
#define DEMI_BASE_DIAGNOSTICS_H

#include "base/source.h"
#include "base/text.h"

/* Identifier, name on the command line, and whether it is on by default. */
#define WARNINGS(X)                                                                                                    \
    X(EXTENSION, "extension", true)                                                                                    \
    X(LITERAL_RANGE, "literal-range", true)                                                                            \
    X(DOUBLE_LITERAL, "double-literal", true)                                                                          \
    X(HALF_PROMOTION, "half-promotion", false)                                                                         \
    X(HALF_INTERPOLATION, "half-interpolation", true)                                                                  \
    X(ATTRIBUTE, "attribute", true)                                                                                    \
    X(PREPROCESSOR, "preprocessor", true)                                                                              \
    X(PORTABILITY, "portability", true)                                                                                \
    X(IGNORED, "ignored", true)

typedef enum {
#define X(id, name, is_default) WARNING_##id,
    WARNINGS(X)
#undef X
        WARNING_COUNT
} Warning;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
    Severity severity;
    Warning warning; /* WARNING_COUNT if this never was one */
    Location at;
    const char *message;
} Diagnostic;

typedef struct {
    Arena *arena;
    TypeSpeller *spell_type;
    VECTOR(Diagnostic) list;
    uint32_t error_count, warning_count;
    uint32_t enabled_warnings; /* a bit each */
    bool warnings_are_errors;
    bool was_dropped; /* the last message was not kept, so its notes are not either */
} Diagnostics;

uint32_t warnings_by_default(void);
const char *warning_name(Warning warning);

void report_error(Diagnostics *diagnostics, Location at, const char *pattern, ...);
void report_error_list(Diagnostics *diagnostics, Location at, const char *pattern, va_list arguments);
void report_warning(Diagnostics *diagnostics, Warning warning, Location at, const char *pattern, ...);
void report_note(Diagnostics *diagnostics, Location at, const char *pattern, ...);

/* An error that ends the compilation at once. */
_Noreturn void report_fatal(Diagnostics *diagnostics, Location at, const char *pattern, ...);

/* Ends the compilation if `amount` is past `limit`; `what` completes "more than N ...". */
static inline void enforce_limit(Diagnostics *diagnostics, Location at, uint64_t amount, unsigned limit,
                                 const char *what)
{
    if (amount > limit)
        report_fatal(diagnostics, at, "past a limit: more than %u %s", limit, what);
}

#endif
