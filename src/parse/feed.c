/* Turning the preprocessor's tokens into the grammar's. Whether a name is a keyword depends on the version and the
 * extensions at that moment, so it is decided here, and not by the scanner. */
#include "parse/feed.h"

#include "check/checker.h"

#define PUNCTUATOR_TOKEN(id, spelling) [PP_##id] = TOKEN_##id,
static const uint8_t grammar_tokens[PP_KIND_COUNT] = {
    [PP_END] = TOKEN_END,           [PP_NUMBER] = TOKEN_NUMBER, [PP_STRING] = TOKEN_STRING,
    [PP_OTHER] = TOKEN_RESERVED,    [PP_HASH] = TOKEN_RESERVED, [PP_PASTE] = TOKEN_RESERVED,
    [PP_ELLIPSIS] = TOKEN_RESERVED, [PP_CAST] = TOKEN_CAST,     PUNCTUATORS(PUNCTUATOR_TOKEN)};

int feed_grammar_token(TokenKind kind)
{
    return grammar_tokens[kind];
}

/* Reports a name that is reserved here, or is a keyword only with a warning. Returns the keyword to parse it as, or
 * null for an identifier. A keyword of a later version is parsed as what it will be, so that it draws no further error.
 */
static const Keyword *report_keyword(Language *language, const Token *token, const Keyword *row)
{
    if (row->token == TOKEN_RESERVED) {
        report_error(language->diagnostics, token->at, "'%N' is a reserved word", token->name);
        return NULL;
    }

    gate_require_name(language, token->at, row->gate, row->known);
    return row;
}

/* Returns the keyword that a name is here, or null if it is an identifier. Of the name's rows, one that is open is
 * preferred to one that warns, and that to one that only reserves the name. */
static const Keyword *find_keyword(Language *language, const Token *token)
{
    Span rows = known_names[token->name->known].keywords;
    const Keyword *best = NULL;
    for (const Keyword *row = &keywords[rows.first]; row < &keywords[rows.first + rows.count]; row++) {
        GateState state = gate_state(language, row->gate);
        if (state == GATE_OPEN)
            return row;
        if (state == GATE_WARNS || (!best && gate_is_open(language, row->reserved)))
            best = row;
    }
    return best ? report_keyword(language, token, best) : NULL;
}

/* `inline` and `noinline` are the names of attributes, and reserved words anywhere else. */
static bool is_attribute_name(const Token *token)
{
    unsigned known = token->name->known;
    return token->flags & TOKEN_IS_ATTRIBUTE && (known == KNOWN_INLINE || known == KNOWN_NOINLINE);
}

int demi_parser_lex(DEMI_PARSER_STYPE *value, SourceRange *range, Feed *feed)
{
    feed_advance(feed);
    const Token *token = &feed->token;
    *range = (SourceRange){token->at, token->at};
    value->name = token->name;

    if (token->kind != PP_IDENTIFIER)
        return grammar_tokens[token->kind];
    if (known_names[value->name->known].keywords.count == 0 || is_attribute_name(token))
        return TOKEN_IDENTIFIER;

    const Keyword *keyword = find_keyword(feed->checker->language, token);
    if (!keyword)
        return TOKEN_IDENTIFIER;

    value->keyword = keyword;
    return keyword->token;
}

Expr *feed_note_parenthesized(Feed *feed, Expr *inner)
{
    if (inner->kind == EXPR_TYPE && check_has(feed->checker, FEATURE_CASTS)) {
        feed->token.kind = PP_CAST;
        feed->repeats_token = true;
    }
    return inner;
}

void feed_read_attribute(Feed *feed)
{
    feed_advance(feed);
    feed->repeats_token = true;
    feed->token.flags |= TOKEN_IS_ATTRIBUTE;
}
