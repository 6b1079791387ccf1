/* What stands between the preprocessor and the grammar: keywords, syntax errors, and recovery from them. */
#ifndef DEMI_PARSE_FEED_H
#define DEMI_PARSE_FEED_H

#include "parse/parser.h"
#include "preprocess/preprocessor.h"

struct Feed {
    Checker *checker;
    Preprocessor *preprocessor;
    Token token, previous;
    bool repeats_token;
    int open_braces, open_parentheses; /* that recovery has popped and not yet seen closed */
    bool is_in_for;
};

typedef enum { RECOVER_GLOBAL, RECOVER_MEMBER, RECOVER_STATEMENT } RecoveryLevel;

int demi_parser_lex(DEMI_PARSER_STYPE *value, Location *at, Feed *feed);
void demi_parser_error(const Location *at, Feed *feed, Checker *checker, const char *message);

/* `wanted` may be null. */
void feed_report_unexpected(Feed *feed, const char *wanted);

/* Notes a token that the parser has dropped from its stack. */
void feed_abandon(Feed *feed, int token);

/* Skips to the end of the declaration or statement that had the error. */
void feed_recover(Feed *feed, RecoveryLevel level, bool has_lookahead);

#endif
