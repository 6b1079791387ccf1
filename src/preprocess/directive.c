/* Reading a directive's line, choosing the directive, and the small ones: #line, #pragma and #error. */
#include "preprocess/state.h"

/* The directive's line */

Token directive_token(Preprocessor *pp)
{
    Token token;
    scanner_next(pp->input->scanner.flex, &token);
    return token;
}

void directive_check_end(Preprocessor *pp, const Token *token, const char *directive)
{
    if (token->kind != PP_NEWLINE)
        report_error(pp->diagnostics, token->at, "unexpected '%s' after #%s", token_spelling(token), directive);
}

void directive_expect_end(Preprocessor *pp, const char *directive)
{
    Token token = directive_token(pp);
    directive_check_end(pp, &token, directive);
}

void directive_finish(Preprocessor *pp)
{
    Scanner *scanner = &pp->input->scanner;
    if (!scanner->is_in_directive)
        return;

    expand_discard_frames(pp);
    skip_line(scanner);
    scanner->is_in_directive = false;
}

/* #line */

/* The line's number may be followed by the file's number or, with an extension, by its name. */
static void directive_line(Preprocessor *pp, Location at)
{
    Token token;
    preprocessor_next(pp, &token);
    int64_t line = evaluate_expression(pp, &token);

    int32_t file_number = source_position(pp->sources, at).number;
    const char *file_name = NULL;
    if (token.kind == PP_STRING) {
        if (!pp->options.has_implicit_includes)
            language_require(pp->language, token.at, FEATURE_LINE_FILE_NAMES);
        file_name = arena_string(pp->arena, token.name->text + 1, token.name->length - 2); /* without its quotes */
        preprocessor_next(pp, &token);
    } else if (token.kind != PP_NEWLINE) {
        file_number = evaluate_expression(pp, &token);
    }
    directive_check_end(pp, &token, "line");
    directive_finish(pp);

    /* In old versions the number is that of the directive's own line. */
    if (!language_has(pp->language, FEATURE_LINE_NAMES_NEXT))
        line++;

    const Scanner *scanner = &pp->input->scanner;
    source_mark_line(pp->sources, scanner_location(scanner, scanner_cursor(scanner)), line, file_name, file_number);
    pp->listed_file = NULL;
}

/* #pragma */

static KnownId read_known(Preprocessor *pp)
{
    Token token = directive_token(pp);
    return token_known(&token);
}

static TokenKind read_kind(Preprocessor *pp)
{
    return (TokenKind)directive_token(pp).kind;
}

/* Reads on after `#pragma STDGL`, and returns whether `invariant(all` follows. */
static bool read_invariant_all(Preprocessor *pp)
{
    if (read_known(pp) != KNOWN_INVARIANT)
        return false;
    if (read_kind(pp) != PP_LEFT_PAREN)
        return false;
    return read_known(pp) == KNOWN_ALL;
}

/* Reads on, and returns whether the rest of the line is `(on)` or `(off)`. */
static bool read_on_or_off(Preprocessor *pp)
{
    TokenKind opener = read_kind(pp);
    KnownId setting = read_known(pp);
    if (opener != PP_LEFT_PAREN || (setting != KNOWN_ON && setting != KNOWN_OFF))
        return false;
    if (read_kind(pp) != PP_RIGHT_PAREN)
        return false;
    return read_kind(pp) == PP_NEWLINE;
}

/* `optimize` and `debug` change nothing. A malformed one is no error, since it is then a pragma that is not known. */
static void check_switch_pragma(Preprocessor *pp, Location at, KnownId pragma)
{
    if (!read_on_or_off(pp))
        report_warning(pp->diagnostics, WARNING_PREPROCESSOR, at, "#pragma %s takes (on) or (off)", known_text(pragma));
    else if (pp->language->progress == PROGRESS_IN_FUNCTION)
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at, "#pragma %s belongs outside any function",
                       known_text(pragma));
}

/* GLSL 4.8.1. */
static void make_all_invariant(Preprocessor *pp, Location at)
{
    Language *language = pp->language;
    language->pragmas |= PRAGMA_INVARIANT_ALL;

    if (language_has(language, FEATURE_NO_INVARIANT_ALL))
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at,
                       "in #version 300 es, a fragment shader cannot use invariant(all)");
    else if (language->progress != PROGRESS_AT_START)
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at,
                       "invariant(all) belongs before all variables and functions");
}

/* A pragma that is not known is ignored (GLSL 3.3). */
static void apply_pragma(Preprocessor *pp, Location at, KnownId pragma)
{
    Language *language = pp->language;
    switch (pragma) {
    case KNOWN_OPTIMIZE:
    case KNOWN_DEBUG:
        check_switch_pragma(pp, at, pragma);
        break;
    case KNOWN_STDGL:
        if (read_invariant_all(pp))
            make_all_invariant(pp, at);
        break;
    case KNOWN_USE_STORAGE_BUFFER:
        language->pragmas |= PRAGMA_STORAGE_BUFFER;
        break;
    case KNOWN_USE_VULKAN_MEMORY_MODEL:
        language->pragmas |= PRAGMA_VULKAN_MEMORY_MODEL;
        break;
    case KNOWN_USE_VARIABLE_POINTERS:
        language_require(language, at, FEATURE_VARIABLE_POINTERS);
        language->pragmas |= PRAGMA_VARIABLE_POINTERS;
        break;
    case KNOWN_USE_REPLICATED_COMPOSITES:
        language->pragmas |= PRAGMA_REPLICATED_COMPOSITES;
        break;
    case KNOWN_SHADER_64BIT_INDEXING:
        if (extensions[EXTENSION_EXT_SHADER_64BIT_INDEXING].is_built)
            language->pragmas |= PRAGMA_64BIT_INDEXING;
        break;
    case KNOWN_PROMOTE_UINT32_INDICES:
        language->pragmas |= PRAGMA_PROMOTE_INDICES;
        break;
    default:
        break;
    }
}

static void directive_pragma(Preprocessor *pp, Location at)
{
    /* This one is the preprocessor's own, so -E leaves it out. */
    KnownId pragma = read_known(pp);
    if (pragma == KNOWN_ONCE) {
        input_include_once(pp);
        return;
    }

    apply_pragma(pp, at, pragma);
    print_directive(pp, at);
}

/* #error */

static void directive_error(Preprocessor *pp, Location at)
{
    Text message = {.arena = pp->arena};
    for (Token token = directive_token(pp); token.kind != PP_NEWLINE; token = directive_token(pp)) {
        if (token.flags & TOKEN_FOLLOWS_SPACE)
            text_add_character(&message, ' ');
        text_add(&message, token_spelling(&token));
    }
    report_error(pp->diagnostics, at, "#error%s", text_string(&message));
}

/* Choosing the directive */

static void dispatch(Preprocessor *pp, Location at, const Token *name)
{
    KnownId known = token_known(name);
    switch (known) {
    case KNOWN_IF:
    case KNOWN_IFDEF:
    case KNOWN_IFNDEF:
    case KNOWN_ELIF:
    case KNOWN_ELSE:
    case KNOWN_ENDIF:
        directive_conditional(pp, at, known);
        break;
    case KNOWN_DEFINE:
        directive_define(pp, at);
        break;
    case KNOWN_UNDEF:
        directive_undef(pp);
        break;
    case KNOWN_INCLUDE:
        directive_include(pp, at);
        break;
    case KNOWN_EXTENSION:
        directive_extension(pp, at);
        break;
    case KNOWN_LINE:
        directive_line(pp, at);
        break;
    case KNOWN_PRAGMA:
        directive_pragma(pp, at);
        break;
    case KNOWN_ERROR:
        directive_error(pp, name->at);
        break;
    case KNOWN_VERSION:
        report_error(pp->diagnostics, at, "#version must come once, before anything but comments");
        break;
    default:
        report_error(pp->diagnostics, at, "unknown directive '#%s'", token_spelling(name));
    }
}

void directive_run(Preprocessor *pp, Location at)
{
    pp->input->scanner.is_in_directive = true;

    /* A `#` alone on its line does nothing. */
    Token name = directive_token(pp);
    if (name.kind != PP_NEWLINE)
        dispatch(pp, at, &name);
    directive_finish(pp);
}
