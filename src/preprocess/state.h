/* What the preprocessor's files share. */
#ifndef DEMI_PREPROCESS_STATE_H
#define DEMI_PREPROCESS_STATE_H

#include "base/limits.h"
#include "base/map.h"
#include "preprocess/preprocessor.h"
#include "preprocess/scanner.h"

typedef struct Macro {
    const Token *body;
    uint32_t length;
    Name *const *parameters;
    uint16_t parameter_count;
    bool is_function, is_variadic;
    bool is_plain;     /* has neither parameters nor operators, so the body is read where it lies */
    bool is_expanding; /* its name does not expand again meanwhile */
    Location at;
} Macro;

/* Tokens being read in place of the file's. */
typedef struct {
    const Token *next, *end;
    Macro *macro;   /* null for an argument, whose end reads as PP_END */
    uint32_t shift; /* added to each token's location */
    Tokens buffer;  /* to reuse afterwards */
} Frame;

typedef struct Input {
    Scanner scanner;
    struct Input *parent;
    uint32_t depth, outer_conditions;
    bool is_once;
} Input;

typedef struct {
    Location at;
    bool was_taken, has_else;
    bool is_skipped; /* it lies in a group that is */
} Condition;

struct Preprocessor {
    Arena *arena;
    Names *names;
    Sources *sources;
    Language *language;
    Diagnostics *diagnostics;
    PreprocessorOptions options;

    Input *input;
    bool has_code; /* a token has been read outside directives */
    VECTOR(Condition) conditions;
    Map once_files; /* by a hash of their text */

    Tokens definition; /* scratch space for #define */
    VECTOR(Frame) frames;
    Token pushed_back; /* read before the frames */
    bool has_pushed_back;
    VECTOR(Tokens) spare_buffers;
    VECTOR(uint32_t) argument_ends; /* a stack, shared by the calls in progress */
    uint32_t expanded_tokens, argument_depth;
    uint64_t undefined_words; /* predefined macros that #undef has removed */

    Text *listing; /* null unless preprocessing is all that is wanted */
    const SourceFile *listed_file;
    uint32_t listed_line;
};

/* input.c */
void input_push(Preprocessor *pp, const SourceText *source, Location included_at);
void input_pass_directives(Preprocessor *pp, Token *token);
void input_include_once(Preprocessor *pp);
void directive_include(Preprocessor *pp, Location at);

/* The next token from the files, with directives carried out on the way. */
static inline void input_read(Preprocessor *pp, Token *token)
{
    scanner_next(pp->input->scanner.flex, token);
    if (token->kind == PP_HASH || token->kind == PP_END)
        input_pass_directives(pp, token);
    pp->has_code |= !pp->input->scanner.is_in_directive;
}

/* directive.c */
void directive_run(Preprocessor *pp, Location at);
Token directive_token(Preprocessor *pp);
void directive_expect_end(Preprocessor *pp, const Token *next, const char *directive);
void directive_finish(Preprocessor *pp);

/* condition.c */
void condition_directive(Preprocessor *pp, Location at, WordId directive);
int32_t condition_evaluate(Preprocessor *pp, Token *token);

/* version.c */
void version_settle(Preprocessor *pp);
void directive_extension(Preprocessor *pp, Location at);

/* macro.c */
void directive_define(Preprocessor *pp, Location at);
void directive_undef(Preprocessor *pp);
bool macro_is_defined(Preprocessor *pp, const Name *name);
bool macro_predefined_value(Preprocessor *pp, const Name *name, Location at, int32_t *value);
void macro_replace_predefined(Preprocessor *pp, Token *token);

static inline bool macro_may_be_predefined(const Name *name)
{
    return name->word && (name->word <= WORD_GL_COMPUTE_SHADER || words[name->word].extension);
}

/* expand.c */
void expand_read_raw(Preprocessor *pp, Token *token);
void expand_fully(Preprocessor *pp, Token *token);
void expand_discard_frames(Preprocessor *pp);

/* paste.c */
void paste_onto(Preprocessor *pp, Token *left, const Token *right);
Token paste_stringify(Preprocessor *pp, const Token *tokens, uint32_t count, Location at);

/* listing.c */
void listing_echo(Preprocessor *pp, Location at);

#endif
