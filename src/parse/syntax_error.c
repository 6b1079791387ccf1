/* The wording of syntax errors. */
#include "check/checker.h"
#include "parse/feed.h"

enum { ASCII_DELETE = 0x7F };

void demi_parser_error(const SourceRange *range, Feed *feed, Checker *checker, const char *message)
{
    (void)feed;
    (void)message;
    report_fatal(checker->diagnostics, range->first, "past a limit: this is nested too deeply to parse");
}

/* Describes a PP_OTHER that would be invisible or misleading in quotes. Returns null for any other. */
static const char *describe_stray(const char *spelling)
{
    /* What editors and web pages put in place of ASCII. */
    static const struct {
        char bytes[4];
        char description[24];
    } lookalikes[] = {
        {"\xC2\xA0", "a non-breaking space"},   {"\xA0", "a non-breaking space"},
        {"\xE2\x80\x98", "a curly quote"},      {"\xE2\x80\x99", "a curly quote"},
        {"\xE2\x80\x9C", "a curly quote"},      {"\xE2\x80\x9D", "a curly quote"},
        {"\xE2\x80\x93", "an en dash"},         {"\xE2\x88\x92", "a Unicode minus"},
        {"\xE2\x80\x8B", "a zero-width space"}, {"\xEF\xBB\xBF", "a byte order mark"},
    };

    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (strcmp(spelling, lookalikes[i].bytes) == 0)
            return lookalikes[i].description;

    unsigned char first = (unsigned char)spelling[0];
    if (first == '"')
        return "a string with no closing quote";
    if (first > ASCII_DELETE)
        return "a character outside ASCII";
    if (first < ' ' || first == ASCII_DELETE)
        return "a control character";
    return NULL;
}

static void report_expected(Diagnostics *diagnostics, const Token *token, const char *wanted)
{
    bool is_phrase = strchr(wanted, ' ') != NULL;
    if (is_phrase)
        report_error(diagnostics, token->at, "expected %s before '%s'", wanted, token_spelling(token));
    else
        report_error(diagnostics, token->at, "expected '%s' before '%s'", wanted, token_spelling(token));
}

void feed_report_unexpected(Feed *feed, const char *wanted)
{
    Checker *c = feed->checker;
    const Token *token = &feed->token;

    const char *stray = token->kind == PP_OTHER ? describe_stray(token->name->text) : NULL;
    if (stray) {
        report_error(c->diagnostics, token->at, "%s is not allowed in code", stray);
        return;
    }
    if (token->kind == PP_END) {
        report_error(c->diagnostics, token->at, "unexpected end of the file");
        return;
    }

    /* The real mistake may be the name before, if that is a keyword in another version or with an extension. */
    const Token *previous = &feed->previous;
    bool may_be_keyword = previous->kind == PP_IDENTIFIER && !(previous->flags & TOKEN_IS_ATTRIBUTE);
    if (may_be_keyword && explain_closed_keyword(c, previous->at, previous->name))
        return;

    bool fits_nowhere = feed_grammar_token((TokenKind)token->kind) == TOKEN_RESERVED;
    if (wanted && !fits_nowhere)
        report_expected(c->diagnostics, token, wanted);
    else
        report_error(c->diagnostics, token->at, "unexpected '%s'", token_spelling(token));
}
