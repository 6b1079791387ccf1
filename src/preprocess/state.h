/* What the preprocessor's files share. No other folder includes this.
 *
 * A token passes through three layers. The scanner makes it from one file. input.c reads the stack of open files, and
 * carries out their directives. expand.c reads the macros that are being expanded ahead of that, and expands more. */
#ifndef DEMI_PREPROCESS_STATE_H
#define DEMI_PREPROCESS_STATE_H

#include "base/limits.h"
#include "base/map.h"
#include "preprocess/preprocessor.h"
#include "preprocess/scanner.h"

typedef struct Macro {
    const Token *body;
    uint32_t length; /* of the body, in tokens */
    Name *const *parameters;
    uint16_t parameter_count; /* with __VA_ARGS__ */
    bool is_function, is_variadic;
    bool is_plain;     /* the body has no parameter, # or ##, so it is read where it lies */
    bool is_expanding; /* it has a frame, so its name does not expand again */
    Location at;
} Macro;

/* A run of tokens that is read before the files: a macro's expansion, or an argument that is being expanded. */
typedef struct {
    const Token *next, *end;
    Macro *macro;   /* null for an argument, whose end reads as PP_END */
    uint32_t shift; /* added to each token's location, to move it from the definition into this expansion */
    Tokens buffer;  /* what holds the tokens, if the frame owns them; it is reused afterwards */
} Frame;

/* A file that is being read. */
typedef struct OpenFile {
    Scanner scanner;
    struct OpenFile *parent; /* null for the main file */
    uint32_t depth;
    uint32_t outer_conditionals; /* how many were open when this file began; it cannot close those */
    const Name *identity;
} OpenFile;

/* An #if, #ifdef or #ifndef whose #endif has not come yet. A group is the lines after one of its directives. */
typedef struct {
    Location at;
    bool was_taken; /* one of its groups has been read */
    bool has_else;
    bool is_skipped; /* all of it lies in a group that is skipped */
} Conditional;

struct Preprocessor {
    Arena *arena;
    Names *names;
    Sources *sources;
    Language *language;
    Diagnostics *diagnostics;
    PreprocessorOptions options;

    /* Files and directives */
    OpenFile *input; /* the innermost */
    bool has_code;   /* a token has been read outside directives */
    VECTOR(Conditional) conditionals;
    Names identities; /* of the files so far */
    Map once_files;   /* not 0 for those that have #pragma once, by their identity's index */

    /* Macros */
    Tokens definition;           /* scratch space for #define */
    uint32_t removed_predefined; /* a bit for each PredefinedMacro that #undef has removed */
    VECTOR(Frame) frames;        /* a stack */
    Token pushed_back;           /* it is read before the frames */
    bool has_pushed_back;
    VECTOR(Tokens) spare_buffers;
    VECTOR(uint32_t) argument_ends; /* a stack, shared by the calls in progress */
    uint32_t expanded_tokens;       /* so far, for LIMIT_EXPANDED_TOKENS */
    uint32_t argument_depth;        /* for LIMIT_MACRO_NESTING */

    /* The text of -E */
    Text *listing;                 /* null if the source is being compiled */
    const SourceFile *listed_file; /* where the listing has reached; null if it needs a #line before it goes on */
    uint32_t listed_line;
};

/* input.c */

/* Makes `source` the file that is read next, unless #pragma once has excluded it. */
void input_push(Preprocessor *pp, const SourceText *source, Location included_at);

/* The slow path of input_read: reads on from `token` for as long as it starts a directive or ends an included file. */
void input_pass_directives(Preprocessor *pp, Token *token);

/* Carries out #pragma once. */
void input_include_once(Preprocessor *pp);

void directive_include(Preprocessor *pp, Location at);

/* Reads the next token from the files, and carries out any directives on the way. */
static inline void input_read(Preprocessor *pp, Token *token)
{
    scanner_next(pp->input->scanner.flex, token);
    if (token->kind == PP_HASH || token->kind == PP_END)
        input_pass_directives(pp, token);
    pp->has_code |= !pp->input->scanner.is_in_directive;
}

/* directive.c. A function named after a directive is called just after that name, with the location of the `#` if it
 * needs one. It may stop anywhere on the line, and the rest is passed over. */

/* Carries out the directive whose `#` has just been read. */
void directive_run(Preprocessor *pp, Location at);

/* Reads the next token of the directive's line, without expanding it. */
Token directive_token(Preprocessor *pp);

/* Reports `token` unless it is the end of the directive's line. */
void directive_check_end(Preprocessor *pp, const Token *token, const char *directive);

/* Reads a token, and reports it unless it is the end of the directive's line. */
void directive_expect_end(Preprocessor *pp, const char *directive);

/* Passes over the rest of the directive's line, unless that has been done. */
void directive_finish(Preprocessor *pp);

/* conditional.c */

/* Carries out #if, #ifdef, #ifndef, #elif, #else or #endif, and skips to the next group that is to be read. */
void directive_conditional(Preprocessor *pp, Location at, KnownId directive);

/* evaluate.c */

/* Evaluates the expression that starts with `*token`, and leaves there the token after it. After an error it returns 0,
 * and makes that token PP_NEWLINE, so that the rest of the line draws no more. */
int32_t evaluate_expression(Preprocessor *pp, Token *token);

/* version.c */

/* Sets the Language's version from the main file's #version line, or from the options. */
void version_settle(Preprocessor *pp);

/* extension.c */
void directive_extension(Preprocessor *pp, Location at);

/* macro.c */
void directive_define(Preprocessor *pp, Location at);
void directive_undef(Preprocessor *pp);
bool macro_is_defined(Preprocessor *pp, const Name *name);

/* expand.c */

/* Reads the next token from the frames or the files, without expanding it. */
void expand_read_raw(Preprocessor *pp, Token *token);

/* The slow path of preprocessor_next: expands `token`, and what follows, until it is one that does not expand. */
void expand_fully(Preprocessor *pp, Token *token);

/* Drops what is left of the expansions in progress. */
void expand_discard_frames(Preprocessor *pp);

/* paste.c */

/* Carries out ##, and leaves the result in `left`. */
void paste_onto(Preprocessor *pp, Token *left, const Token *right);

/* Carries out # on an argument's tokens. */
Token paste_stringify(Preprocessor *pp, const Token *tokens, uint32_t count, Location at);

/* print.c */

/* Copies the directive that starts at `at` to the listing, if there is one, since the compiler has to see it too. */
void print_directive(Preprocessor *pp, Location at);

#endif
