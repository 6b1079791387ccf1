/* Recovery from a syntax error.
 *
 * The parser pops its stack as far as the innermost statement, member or global declaration, and tells of each bracket
 * that it drops. The rest of that construct is then skipped here by matching brackets, without parsing, so that one
 * mistake draws one error. */
#include "check/checker.h"
#include "parse/feed.h"

void feed_abandon(Feed *feed, int token)
{
    switch (token) {
    case TOKEN_LEFT_BRACE:
        feed->open_braces++;
        break;
    case TOKEN_RIGHT_BRACE:
        feed->open_braces--;
        break;
    case TOKEN_LEFT_PAREN:
        feed->open_parentheses++;
        break;
    case TOKEN_RIGHT_PAREN:
        feed->open_parentheses--;
        break;
    case TOKEN_FOR:
        feed->is_in_for = true;
        break;
    default:
        break;
    }
}

/* Whether the token is the end of the file, or the brace that closes the block or struct around the error. */
static bool is_outside_construct(const Feed *feed, RecoveryLevel level)
{
    if (feed->token.kind == PP_END)
        return true;
    return feed->token.kind == PP_RIGHT_BRACE && feed->open_braces <= 0 && level != RECOVER_GLOBAL;
}

static void skip_token(Feed *feed)
{
    /* A name that is skipped may have been declared here, so its later uses draw no error. */
    if (feed->token.kind != PP_IDENTIFIER)
        feed_abandon(feed, feed_grammar_token((TokenKind)feed->token.kind));
    else if (feed->open_braces <= 0)
        scope_poison(feed->checker, feed->token.name);
}

/* Whether the token that has just been skipped is a brace or a semicolon that could end the construct. */
static bool may_end_construct(const Feed *feed)
{
    if (feed->open_braces > 0)
        return false;

    bool is_in_for_header = feed->is_in_for && feed->open_parentheses > 0;
    return feed->token.kind == PP_RIGHT_BRACE || (feed->token.kind == PP_SEMICOLON && !is_in_for_header);
}

/* Looks at the token after such a brace or semicolon, and returns whether it still belongs to the same construct. */
static bool construct_continues(Feed *feed, RecoveryLevel level)
{
    bool follows_brace = feed->token.kind == PP_RIGHT_BRACE;
    feed_advance(feed);
    feed->repeats_token = true;

    const Token *next = &feed->token;
    if (level == RECOVER_STATEMENT && token_known(next) == KNOWN_ELSE)
        return true;

    /* As in `} name;` and `} while (...);`. */
    return follows_brace && (!(next->flags & TOKEN_STARTS_LINE) || next->kind == PP_SEMICOLON);
}

static void skip_construct(Feed *feed, RecoveryLevel level)
{
    for (;;) {
        feed_advance(feed);
        if (is_outside_construct(feed, level)) {
            feed->repeats_token = true;
            return;
        }

        skip_token(feed);
        if (may_end_construct(feed) && !construct_continues(feed, level))
            return;
    }
}

void feed_recover(Feed *feed, RecoveryLevel level, bool has_lookahead)
{
    if (has_lookahead)
        feed->repeats_token = true;
    skip_construct(feed, level);

    feed->open_braces = 0;
    feed->open_parentheses = 0;
    feed->is_in_for = false;
    feed->checker->open_intrinsics = 0;
    feed->checker->has_skipped = true;
    ranges_forget(&feed->ranges);

    /* The constructs that are still open would each draw another error. */
    if (feed->token.kind == PP_END)
        arena_escape(feed->checker->arena, ESCAPE_FATAL_ERROR);
}
