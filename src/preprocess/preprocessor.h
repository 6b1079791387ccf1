/* The preprocessor pulls tokens from the scanner and hands tokens on, with no text in between. It also sets the
 * Language's version, extensions and pragmas, which take effect from the next token that it hands on. */
#ifndef DEMI_PREPROCESS_PREPROCESSOR_H
#define DEMI_PREPROCESS_PREPROCESSOR_H

#include "base/language.h"
#include "preprocess/token.h"

typedef struct {
    const char *name, *text;
    size_t size;
} SourceText;

typedef struct {
    const char *name;            /* as written */
    const SourceFile *requester; /* the file that holds the directive */
    bool is_angled;
} IncludeRequest;

/* Returns null and fills `found`, or returns why not. The text need last only until the next call. */
typedef const char *Includer(void *context, const IncludeRequest *request, SourceText *found);

typedef struct {
    Includer *include;
    void *include_context;
    const char *preamble;       /* lines to read just after #version; may be null */
    bool has_implicit_includes; /* #include needs no #extension */
    unsigned default_version;   /* without a #version line */
    unsigned forced_version;    /* 0 to follow the source */
} PreprocessorOptions;

typedef struct Preprocessor Preprocessor;

/* Reads as far as the #version line, so that the Language is known on return. */
Preprocessor *preprocessor_open(Names *names, Sources *sources, Language *language, const PreprocessorOptions *options,
                                const SourceText *source, Text *listing);

void preprocessor_next(Preprocessor *pp, Token *token);

/* Writes all that is left to the listing given on opening, keeping line numbers. */
void preprocessor_list(Preprocessor *pp);

#endif
