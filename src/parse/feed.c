#include "parse/feed.h"

#include "check/checker.h"
#include "parse/parse.h"

static const uint8_t grammar_tokens[PP_KIND_COUNT] = {[PP_NUMBER] = TOKEN_NUMBER,
                                                      [PP_STRING] = TOKEN_STRING,
                                                      [PP_OTHER] = TOKEN_RESERVED,
                                                      [PP_HASH] = TOKEN_RESERVED,
                                                      [PP_PASTE] = TOKEN_RESERVED,
                                                      [PP_ELLIPSIS] = TOKEN_RESERVED,
#define X(id, spelling) [PP_##id] = TOKEN_##id,
                                                      PUNCTUATORS(X)
#undef X
};

static inline void advance(Feed *feed)
{
    if (feed->repeats_token) {
        feed->repeats_token = false;
        return;
    }
    feed->previous = feed->token;
    preprocessor_next(feed->preprocessor, &feed->token);
}

/* A word that is reserved for a later version is reported, and then parsed as what it will be. */
static const Keyword *find_keyword(Language *language, const Token *token)
{
    Span rows = words[token->name->word].keywords;
    const Keyword *found = NULL;
    for (const Keyword *row = &keywords[rows.first]; row < &keywords[rows.first + rows.count]; row++) {
        if (gate_state(language, row->gate) == GATE_OPEN)
            return row;
        if (gate_is_open(language, row->gate) || (!found && gate_is_open(language, row->reserved)))
            found = row;
    }
    if (found && found->token == TOKEN_RESERVED)
        report_error(language->diagnostics, token->at, "'%N' is a reserved word", token->name);
    else if (found)
        gate_require_word(language, token->at, found->gate, found->word);
    return found && found->token != TOKEN_RESERVED ? found : NULL;
}

/* These two are reserved words anywhere else. */
static bool is_attribute(const Feed *feed)
{
    unsigned word = feed->token.name->word;
    return (word == WORD_INLINE || word == WORD_NOINLINE) &&
           (feed->previous.kind == PP_LEFT_BRACKET || feed->previous.kind == PP_COMMA);
}

int demi_parser_lex(DEMI_PARSER_STYPE *value, Location *at, Feed *feed)
{
    advance(feed);
    *at = feed->token.at;
    value->name = feed->token.name;
    if (feed->token.kind != PP_IDENTIFIER)
        return grammar_tokens[feed->token.kind];
    if (words[value->name->word].keywords.count == 0 || is_attribute(feed))
        return TOKEN_IDENTIFIER;
    const Keyword *keyword = find_keyword(feed->checker->language, &feed->token);
    if (!keyword)
        return TOKEN_IDENTIFIER;
    value->keyword = keyword;
    return keyword->token;
}

/* Only a full stack comes here. */
void demi_parser_error(const Location *at, Feed *feed, Checker *checker, const char *message)
{
    (void)feed, (void)message;
    report_fatal(checker->diagnostics, *at, "past a limit: this is nested too deeply to parse");
}

/* What editors and web pages put in place of ASCII. */
static const char *describe_stray(const char *spelling)
{
    static const char lookalikes[][2][24] = {
        {"\xC2\xA0", "a non-breaking space"},   {"\xA0", "a non-breaking space"},
        {"\xE2\x80\x98", "a curly quote"},      {"\xE2\x80\x99", "a curly quote"},
        {"\xE2\x80\x9C", "a curly quote"},      {"\xE2\x80\x9D", "a curly quote"},
        {"\xE2\x80\x93", "an en dash"},         {"\xE2\x88\x92", "a Unicode minus"},
        {"\xE2\x80\x8B", "a zero-width space"}, {"\xEF\xBB\xBF", "a byte order mark"},
    };
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (strcmp(spelling, lookalikes[i][0]) == 0)
            return lookalikes[i][1];
    if (*spelling == '"')
        return "a string with no closing quote";
    return *spelling & 0x80                       ? "a character outside ASCII"
           : *spelling < ' ' || *spelling == 0x7F ? "a control character"
                                                  : NULL;
}

void feed_report_unexpected(Feed *feed, const char *wanted)
{
    Checker *c = feed->checker;
    const Token *token = &feed->token;
    const char *stray = token->kind == PP_OTHER ? describe_stray(token->name->text) : NULL;
    const char *quote = wanted && !strchr(wanted, ' ') ? "'" : "";
    if (stray)
        report_error(c->diagnostics, token->at, "%s is not allowed in code", stray);
    else if (token->kind == PP_END)
        report_error(c->diagnostics, token->at, "unexpected end of the file");
    else if (feed->previous.kind == PP_IDENTIFIER && explain_closed_keyword(c, feed->previous.at, feed->previous.name))
        return;
    else if (wanted && grammar_tokens[token->kind] != TOKEN_RESERVED)
        report_error(c->diagnostics, token->at, "expected %s%s%s before '%s'", quote, wanted, quote,
                     token_spelling(token));
    else
        report_error(c->diagnostics, token->at, "unexpected '%s'", token_spelling(token));
}

void feed_abandon(Feed *feed, int token)
{
    feed->open_braces += (token == TOKEN_LEFT_BRACE) - (token == TOKEN_RIGHT_BRACE);
    feed->open_parentheses += (token == TOKEN_LEFT_PAREN) - (token == TOKEN_RIGHT_PAREN);
    feed->is_in_for |= token == TOKEN_FOR;
}

static bool is_spelt(const Token *token, const char *spelling)
{
    return strcmp(token->kind == PP_END ? "" : token_spelling(token), spelling) == 0;
}

/* After a closing brace or semicolon: whether what follows still belongs to the same declaration or statement. */
static bool goes_on(Feed *feed, RecoveryLevel level)
{
    bool was_brace = feed->token.kind == PP_RIGHT_BRACE;
    advance(feed);
    feed->repeats_token = true;
    if (level == RECOVER_STATEMENT && feed->token.name && feed->token.name->word == WORD_ELSE)
        return true;
    return was_brace && (!(feed->token.flags & TOKEN_STARTS_LINE) || is_spelt(&feed->token, ";"));
}

static bool ends_skipping(Feed *feed, RecoveryLevel level)
{
    TokenKind kind = (TokenKind)feed->token.kind;
    if (kind == PP_END || (kind == PP_RIGHT_BRACE && feed->open_braces <= 0 && level != RECOVER_GLOBAL))
        return feed->repeats_token = true;
    if (kind == PP_IDENTIFIER && feed->open_braces <= 0)
        scope_poison(feed->checker, feed->token.name);
    feed_abandon(feed, grammar_tokens[kind]);
    bool is_in_header = feed->is_in_for && feed->open_parentheses > 0;
    bool closes = kind == PP_RIGHT_BRACE || (kind == PP_SEMICOLON && !is_in_header);
    return closes && feed->open_braces <= 0 && !goes_on(feed, level);
}

void feed_recover(Feed *feed, RecoveryLevel level, bool has_lookahead)
{
    feed->repeats_token |= has_lookahead;
    do
        advance(feed);
    while (!ends_skipping(feed, level));
    feed->open_braces = feed->open_parentheses = 0;
    feed->is_in_for = false;
    feed->checker->open_intrinsics = 0;
    feed->checker->has_skipped = true;
    if (feed->token.kind == PP_END)
        arena_escape(feed->checker->arena, ESCAPE_FATAL_ERROR);
}

void parse_source(Checker *checker, Preprocessor *preprocessor)
{
    Feed feed = {.checker = checker, .preprocessor = preprocessor};
    checker_begin_source(checker);
    demi_parser_parse(&feed, checker);
    checker->unit->end = feed.token.at;
    checker_end_source(checker);
}
