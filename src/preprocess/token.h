/* Preprocessing tokens: what the scanner makes, macros hold, and the parser is fed from. */
#ifndef DEMI_PREPROCESS_TOKEN_H
#define DEMI_PREPROCESS_TOKEN_H

#include "base/source.h"

/* Each punctuator's identifier and spelling. The grammar has a token of the same name for each. */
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
    PP_CAST,      /* never scanned; the parser puts it after the parentheses of a cast */
#define X(id, spelling) PP_##id,
    PUNCTUATORS(X)
#undef X
        PP_KIND_COUNT
} TokenKind;

/* The bits of a Token's `flags`. */
enum {
    TOKEN_STARTS_LINE = 1,
    TOKEN_FOLLOWS_SPACE = 2, /* or a comment, or a newline */
    TOKEN_NEVER_EXPANDS = 4, /* a macro's name that was met within that macro's own expansion */
    TOKEN_IS_ATTRIBUTE = 8,  /* the parser has found that it stands where an attribute's name belongs */
};

typedef struct {
    uint8_t kind, flags;
    uint16_t parameter; /* of a PP_PARAMETER: its position, from 0 */
    Location at;
    Name *name; /* the spelling; null where the kind gives it */
} Token;

typedef VECTOR(Token) Tokens;

/* PP_END and PP_NEWLINE are spelt as the empty string. */
const char *token_spelling(const Token *token);

/* Returns KNOWN_NONE unless the token is an identifier that the tables know. */
static inline KnownId token_known(const Token *token)
{
    return token->kind == PP_IDENTIFIER ? (KnownId)token->name->known : KNOWN_NONE;
}

/* Returns the punctuator with this spelling, or PP_OTHER. */
TokenKind token_punctuator(const char *spelling);

#endif
