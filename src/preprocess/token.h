/* Preprocessing tokens: what the scanner makes, macros hold, and the parser is fed from. */
#ifndef DEMI_PREPROCESS_TOKEN_H
#define DEMI_PREPROCESS_TOKEN_H

#include "base/source.h"

/* The grammar has a token of the same name for each. */
/* clang-format off */
#define PUNCTUATORS(X) \
    X(LEFT_PAREN, "(") X(RIGHT_PAREN, ")") X(LEFT_BRACKET, "[") X(RIGHT_BRACKET, "]") X(LEFT_BRACE, "{") \
    X(RIGHT_BRACE, "}") X(DOT, ".") X(COMMA, ",") X(COLON, ":") X(SEMICOLON, ";") X(QUESTION, "?") X(BANG, "!") \
    X(TILDE, "~") X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(LESS, "<") X(GREATER, ">") \
    X(BAR, "|") X(CARET, "^") X(AMPERSAND, "&") X(ASSIGN, "=") X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") \
    X(INCREMENT, "++") X(DECREMENT, "--") X(LESS_EQUAL, "<=") X(GREATER_EQUAL, ">=") X(EQUAL, "==") \
    X(NOT_EQUAL, "!=") X(AND, "&&") X(OR, "||") X(XOR, "^^") X(PLUS_ASSIGN, "+=") X(MINUS_ASSIGN, "-=") \
    X(STAR_ASSIGN, "*=") X(SLASH_ASSIGN, "/=") X(PERCENT_ASSIGN, "%=") X(SHIFT_LEFT_ASSIGN, "<<=") \
    X(SHIFT_RIGHT_ASSIGN, ">>=") X(AMPERSAND_ASSIGN, "&=") X(CARET_ASSIGN, "^=") X(BAR_ASSIGN, "|=")
/* clang-format on */

typedef enum {
    PP_END,
    PP_NEWLINE, /* only at the end of a directive */
    PP_IDENTIFIER,
    PP_NUMBER, /* anything that starts like one; the checker gives it a value */
    PP_STRING,
    PP_OTHER, /* no part of GLSL, but harmless in a pragma or an unused macro */
    PP_HASH,
    PP_PASTE,
    PP_ELLIPSIS,
    PP_PARAMETER, /* only in a macro's body */
#define X(id, spelling) PP_##id,
    PUNCTUATORS(X)
#undef X
        PP_KIND_COUNT
} TokenKind;

enum { TOKEN_STARTS_LINE = 1, TOKEN_FOLLOWS_SPACE = 2, TOKEN_NEVER_EXPANDS = 4 };

typedef struct {
    uint8_t kind, flags;
    uint16_t parameter;
    Location at;
    Name *name; /* the spelling; null where the kind gives it */
} Token;

typedef VECTOR(Token) Tokens;

const char *token_spelling(const Token *token);

static inline WordId token_word(const Token *token)
{
    return token->kind == PP_IDENTIFIER ? (WordId)token->name->word : WORD_NONE;
}

/* PP_OTHER if no punctuator is spelt so. */
TokenKind token_punctuator(const char *spelling);

#endif
