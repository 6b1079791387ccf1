/* What stands between the preprocessor and the grammar: keywords, syntax errors, and recovery from them. */
#ifndef DEMI_PARSE_FEED_H
#define DEMI_PARSE_FEED_H

#include "parse/parser.h"
#include "parse/ranges.h"
#include "preprocess/preprocessor.h"

/* The parser's supply of tokens. */
struct Feed {
    Checker *checker;
    Preprocessor *preprocessor;
    Ranges ranges;

    Token token, previous; /* the last that was read, and the one before it */
    bool repeats_token;    /* `token` has not been consumed, so the next read gives it again */

    /* What is still open among the tokens that recovery has dropped or skipped. A count falls below 0 if more has been
     * closed than opened. */
    int open_braces, open_parentheses;
    bool is_in_for;
};

/* Makes `feed->token` the next token. */
static inline void feed_advance(Feed *feed)
{
    if (feed->repeats_token) {
        feed->repeats_token = false;
        return;
    }

    feed->previous = feed->token;
    preprocessor_next(feed->preprocessor, &feed->token);
}

/* feed.c */

/* Returns the grammar's token for a kind other than PP_IDENTIFIER. It is TOKEN_RESERVED, which no rule accepts, for
 * what only the preprocessor has a use for. */
int feed_grammar_token(TokenKind kind);

/* The grammar's yylex. */
int demi_parser_lex(DEMI_PARSER_STYPE *value, SourceRange *range, Feed *feed);

/* Takes what stands in the parentheses that have just closed, and returns it. If it is the type of a cast, the next
 * token is TOKEN_CAST. */
struct Expr *feed_note_parenthesized(Feed *feed, struct Expr *inner);

/* Marks the next token with TOKEN_IS_ATTRIBUTE. */
void feed_read_attribute(Feed *feed);

/* syntax_error.c */

/* The grammar's yyerror. Syntax errors do not come here, so it is called only when the parser's stack is full. */
void demi_parser_error(const SourceRange *range, Feed *feed, Checker *checker, const char *message);

/* Reports that `feed->token` is a syntax error. `wanted` is what would most likely do there, either as a token's
 * spelling or as a phrase such as "a name", and may be null. */
void feed_report_unexpected(Feed *feed, const char *wanted);

/* recovery.c */

/* What had the syntax error. */
typedef enum { RECOVER_GLOBAL, RECOVER_MEMBER, RECOVER_STATEMENT } RecoveryLevel;

/* Notes one of the grammar's tokens that the parser has dropped from its stack. */
void feed_abandon(Feed *feed, int token);

/* Skips to the end of the declaration or statement that had the error. `has_lookahead` says that the parser has read
 * `feed->token` and not used it; the caller must then make the parser forget it. */
void feed_recover(Feed *feed, RecoveryLevel level, bool has_lookahead);

#endif
