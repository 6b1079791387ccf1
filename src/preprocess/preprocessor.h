/* The preprocessor (GLSL 3.3). It pulls tokens from the scanner and hands tokens on, with no text in between. It also
 * sets the Language's version, extensions and pragmas, which take effect from the next token that it hands on. */
#ifndef DEMI_PREPROCESS_PREPROCESSOR_H
#define DEMI_PREPROCESS_PREPROCESSOR_H

#include "language/language.h"
#include "preprocess/token.h"

typedef struct {
    const char *name, *text;
    size_t size;
    const char *identity; /* for #pragma once: the same for all the names of one file; null if that is `name` */
} SourceText;

typedef struct {
    const char *name;            /* as written */
    const SourceFile *requester; /* the file that holds the directive */
    bool is_angled;              /* <name>, and not "name" */
} IncludeRequest;

/* Finds an included file. Fills `found` and returns null, or else returns the reason for failing. The text need last
 * only until the next call. */
typedef const char *IncludeCallback(void *context, const IncludeRequest *request, SourceText *found);

/* Returns the identity that the IncludeCallback would give the file of this name, or null if that is the name itself.
 * It is called only for a main file that has #pragma once. */
typedef const char *IdentifyCallback(void *context, const char *name);

typedef struct {
    IncludeCallback *include;
    IdentifyCallback *identify;
    void *include_context;      /* for both of those */
    const char *preamble;       /* the command line's #define and #undef lines, read just after #version; may be null */
    bool has_implicit_includes; /* #include needs no #extension */
    unsigned default_version;   /* for a source without a #version line */
    unsigned forced_version;    /* overrides #version, unless it is 0 */
} PreprocessorOptions;

typedef struct Preprocessor Preprocessor;

/* Reads as far as the #version line, so that the Language is known on return. `listing` is where
 * preprocessor_list will write, and is null if the source is to be compiled. */
Preprocessor *preprocessor_open(Names *names, Sources *sources, Language *language, const PreprocessorOptions *options,
                                const SourceText *source, Text *listing);

/* Reads the next token, with all macros expanded. After the last one, every token is PP_END. */
void preprocessor_next(Preprocessor *pp, Token *token);

/* Writes the rest of the source to the listing, as -E prints it. */
void preprocessor_list(Preprocessor *pp);

#endif
