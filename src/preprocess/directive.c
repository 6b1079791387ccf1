/* Choosing a directive, and the small ones: #line, #pragma and #error. A handler may stop anywhere on its line. */
#include "preprocess/state.h"

/* The next token of the line, unexpanded. */
Token directive_token(Preprocessor *pp)
{
    Token token;
    scanner_next(pp->input->scanner.flex, &token);
    return token;
}

/* `next` is the token after the directive's operands, if it has been read already. */
void directive_expect_end(Preprocessor *pp, const Token *next, const char *directive)
{
    Token token = next ? *next : directive_token(pp);
    if (token.kind != PP_NEWLINE)
        report_error(pp->diagnostics, token.at, "unexpected '%s' after #%s", token_spelling(&token), directive);
}

void directive_finish(Preprocessor *pp)
{
    if (!pp->input->scanner.is_in_directive)
        return;
    expand_discard_frames(pp);
    skip_line(&pp->input->scanner);
    pp->input->scanner.is_in_directive = false;
}

static void directive_line(Preprocessor *pp, Location at)
{
    Token token;
    preprocessor_next(pp, &token);
    int64_t line = condition_evaluate(pp, &token);
    int32_t number = source_position(pp->sources, at).number;
    const char *name = NULL;
    if (token.kind == PP_STRING) {
        if (!pp->options.has_implicit_includes)
            language_require(pp->language, token.at, FEATURE_LINE_FILE_NAMES);
        name = arena_string(pp->arena, token.name->text + 1, token.name->length - 2);
        preprocessor_next(pp, &token);
    } else if (token.kind != PP_NEWLINE) {
        number = condition_evaluate(pp, &token);
    }
    directive_expect_end(pp, &token, "line");
    directive_finish(pp);
    const Scanner *scanner = &pp->input->scanner;
    Location end = scanner_location(scanner, scanner_cursor(scanner));
    source_mark_line(pp->sources, end, line + !language_has(pp->language, FEATURE_LINE_NAMES_NEXT), name, number);
    pp->listed_file = NULL;
}

static WordId next_word(Preprocessor *pp)
{
    Token token = directive_token(pp);
    return token_word(&token);
}

static bool is_invariant_all(Preprocessor *pp)
{
    return next_word(pp) == WORD_INVARIANT && directive_token(pp).kind == PP_LEFT_PAREN && next_word(pp) == WORD_ALL;
}

/* These two change nothing here. A wrong one is no error, since it is then a pragma that demi does not know. */
static void check_on_or_off(Preprocessor *pp, Location at, WordId pragma)
{
    bool has_parenthesis = directive_token(pp).kind == PP_LEFT_PAREN;
    WordId setting = next_word(pp);
    if (!has_parenthesis || (setting != WORD_ON && setting != WORD_OFF) || directive_token(pp).kind != PP_RIGHT_PAREN ||
        directive_token(pp).kind != PP_NEWLINE)
        report_warning(pp->diagnostics, WARNING_PREPROCESSOR, at, "#pragma %s takes (on) or (off)", word_text(pragma));
}

/* Unknown pragmas are silent. */
static void directive_pragma(Preprocessor *pp, Location at)
{
    static const struct {
        WordId word;
        Pragma pragma;
    } switches[] = {
        {WORD_USE_STORAGE_BUFFER, PRAGMA_STORAGE_BUFFER},
        {WORD_USE_VULKAN_MEMORY_MODEL, PRAGMA_VULKAN_MEMORY_MODEL},
        {WORD_USE_VARIABLE_POINTERS, PRAGMA_VARIABLE_POINTERS},
        {WORD_USE_REPLICATED_COMPOSITES, PRAGMA_REPLICATED_COMPOSITES},
    };
    WordId word = next_word(pp);
    if (word == WORD_ONCE) {
        input_include_once(pp);
        return;
    }
    if (word == WORD_OPTIMIZE || word == WORD_DEBUG)
        check_on_or_off(pp, at, word);
    if (word == WORD_STDGL && is_invariant_all(pp))
        pp->language->pragmas |= PRAGMA_INVARIANT_ALL;
    if (word == WORD_USE_VARIABLE_POINTERS)
        language_require(pp->language, at, FEATURE_VARIABLE_POINTERS);
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (word == switches[i].word)
            pp->language->pragmas |= switches[i].pragma;
    listing_echo(pp, at);
}

static void directive_error(Preprocessor *pp, Location at)
{
    Text message = {.arena = pp->arena};
    for (Token token = directive_token(pp); token.kind != PP_NEWLINE; token = directive_token(pp))
        text_format(&message, "%s%s", token.flags & TOKEN_FOLLOWS_SPACE ? " " : "", token_spelling(&token));
    report_error(pp->diagnostics, at, "#error%s", text_string(&message));
}

static void dispatch(Preprocessor *pp, Location at, const Token *name)
{
    WordId word = token_word(name);
    switch (word) {
    case WORD_IF:
    case WORD_IFDEF:
    case WORD_IFNDEF:
    case WORD_ELIF:
    case WORD_ELSE:
    case WORD_ENDIF:
        condition_directive(pp, at, word);
        break;
    case WORD_DEFINE:
        directive_define(pp, at);
        break;
    case WORD_UNDEF:
        directive_undef(pp);
        break;
    case WORD_INCLUDE:
        directive_include(pp, at);
        break;
    case WORD_EXTENSION:
        directive_extension(pp, at);
        break;
    case WORD_LINE:
        directive_line(pp, at);
        break;
    case WORD_PRAGMA:
        directive_pragma(pp, at);
        break;
    case WORD_ERROR:
        directive_error(pp, name->at);
        break;
    case WORD_VERSION:
        report_error(pp->diagnostics, at, "#version must come once, before anything but comments");
        break;
    default:
        report_error(pp->diagnostics, at, "unknown directive '#%s'", token_spelling(name));
    }
}

/* Carries out the directive whose `#` has just been read. */
void directive_run(Preprocessor *pp, Location at)
{
    pp->input->scanner.is_in_directive = true;
    Token name = directive_token(pp);
    if (name.kind != PP_NEWLINE)
        dispatch(pp, at, &name);
    directive_finish(pp);
}
