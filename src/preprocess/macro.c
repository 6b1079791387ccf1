/* #define and #undef. */
#include "preprocess/predefined.h"
#include "preprocess/state.h"

bool macro_is_defined(Preprocessor *pp, const Name *name)
{
    return name->macro || predefined_exists(pp, name);
}

/* The macro's name */

/* The preamble is the only file that has a parent, but was not included by a directive. */
static bool is_in_preamble(const Preprocessor *pp)
{
    return pp->input->parent && !pp->input->scanner.file->included_at;
}

/* Whether not even the command line may define or undefine this name. */
static bool is_protected(Language *language, const Name *name)
{
    switch (name->known) {
    case KNOWN_DEFINED:
        return true;
    case KNOWN_LINE_MACRO:
    case KNOWN_FILE_MACRO:
    case KNOWN_VERSION_MACRO:
        return !language_has(language, FEATURE_REDEFINING_PREDEFINED);
    default:
        return false;
    }
}

/* Reports a name that #define and #undef may not change (GLSL 3.3), and returns whether they may. */
static bool check_macro_name(Preprocessor *pp, const Token *token, const char *directive)
{
    const Name *name = token->name;
    if (is_protected(pp->language, name)) {
        report_error(pp->diagnostics, token->at, "cannot #%s '%N'", directive, name);
        return false;
    }
    if (is_in_preamble(pp))
        return true;

    if (strncmp(name->text, "GL_", strlen("GL_")) == 0 && !language_has(pp->language, FEATURE_RESERVED_NAMES)) {
        report_error(pp->diagnostics, token->at, "cannot #%s '%N': names that start with GL_ are reserved", directive,
                     name);
        return false;
    }
    if (!language_has(pp->language, FEATURE_DOUBLE_UNDERSCORES) && strstr(name->text, "__")) {
        report_error(pp->diagnostics, token->at, "cannot #%s '%N': in #version 100, names with __ are reserved",
                     directive, name);
        return false;
    }

    if (predefined_exists(pp, name) && !language_has(pp->language, FEATURE_RESERVED_NAMES))
        report_warning(pp->diagnostics, WARNING_PORTABILITY, token->at, "'%N' is predefined, and should not be changed",
                       name);
    return true;
}

/* Reads the name after #define or #undef. Returns null after an error. */
static Name *read_macro_name(Preprocessor *pp, const char *directive)
{
    Token token = directive_token(pp);
    if (token.kind != PP_IDENTIFIER) {
        report_error(pp->diagnostics, token.at, "#%s takes a macro's name", directive);
        return NULL;
    }

    if (pp->language->index)
        index_add(pp->language->index, (IndexNote){.kind = NOTE_MACRO,
                                                   .is_declaration = is_same_text(directive, "define"),
                                                   .at = token.at,
                                                   .name = token.name});
    return check_macro_name(pp, &token, directive) ? token.name : NULL;
}

/* Parameters and body. Each function that returns a bool returns false after an error. */

/* Sets the name's `parameter` too, so that the body's tokens need no search. */
static bool add_parameter(Preprocessor *pp, Macro *macro, Name **parameters, const Token *token)
{
    Name *name = token->kind == PP_IDENTIFIER ? token->name : NULL;
    if (token->kind == PP_ELLIPSIS) {
        /* -E is often given no target, which this feature depends on. */
        if (!pp->listing)
            language_require(pp->language, token->at, FEATURE_VARIADIC_MACROS);
        macro->is_variadic = true;
        name = name_of_known(pp->names, KNOWN_VARIADIC);
    }

    if (!name || name->parameter) {
        report_error(pp->diagnostics, token->at, "expected the name of a new parameter");
        return false;
    }
    enforce_limit(pp->diagnostics, token->at, macro->parameter_count + 1U, LIMIT_PARAMETERS, "parameters");

    parameters[macro->parameter_count++] = name;
    name->parameter = macro->parameter_count;
    return true;
}

/* Reads from just after the `(` to just after the `)`. */
static bool read_parameters(Preprocessor *pp, Macro *macro, Name **parameters)
{
    Token token = directive_token(pp);
    if (token.kind == PP_RIGHT_PAREN)
        return true;

    for (;;) {
        if (!add_parameter(pp, macro, parameters, &token))
            return false;

        Token separator = directive_token(pp);
        if (separator.kind == PP_RIGHT_PAREN)
            return true;
        if (separator.kind != PP_COMMA || macro->is_variadic) {
            report_error(pp->diagnostics, separator.at, "expected ')' after the macro's parameters");
            return false;
        }
        token = directive_token(pp);
    }
}

/* `token` is the body's first, or the end of the line. */
static void read_body(Preprocessor *pp, Macro *macro, Token token)
{
    Tokens *body = &pp->definition;
    body->count = 0;
    macro->is_plain = true;

    token.flags = 0; /* the space before the body is no part of it */
    for (; token.kind != PP_NEWLINE; token = directive_token(pp)) {
        if (token.kind == PP_IDENTIFIER && token.name->parameter) {
            token.kind = PP_PARAMETER;
            token.parameter = token.name->parameter - 1;
        }
        if (token.kind == PP_PARAMETER || token.kind == PP_PASTE || token.kind == PP_HASH)
            macro->is_plain = false;
        VECTOR_PUSH(pp->arena, *body, token);
    }

    macro->length = body->count;
    macro->body = arena_copy(pp->arena, body->items, body->count * sizeof(Token));
}

/* Reads all that follows the macro's name. */
static bool read_definition(Preprocessor *pp, Macro *macro)
{
    Name *parameters[LIMIT_PARAMETERS];
    Token token = directive_token(pp);
    macro->is_function = token.kind == PP_LEFT_PAREN && !(token.flags & TOKEN_FOLLOWS_SPACE);

    bool is_well_formed = true;
    if (macro->is_function)
        is_well_formed = read_parameters(pp, macro, parameters);
    if (is_well_formed)
        read_body(pp, macro, macro->is_function ? directive_token(pp) : token);

    for (unsigned i = 0; i < macro->parameter_count; i++)
        parameters[i]->parameter = 0;
    macro->parameters = arena_copy(pp->arena, parameters, macro->parameter_count * sizeof *parameters);
    return is_well_formed;
}

/* Checks the uses of # and ##. Returns false only if the body cannot be expanded at all. */
static bool check_operators(Preprocessor *pp, const Macro *macro)
{
    for (uint32_t i = 0; i < macro->length; i++) {
        const Token *token = &macro->body[i];
        TokenKind next = i + 1 < macro->length ? (TokenKind)token[1].kind : PP_END;

        if (token->kind == PP_PASTE) {
            language_require(pp->language, token->at, FEATURE_TOKEN_PASTING);
            if (i == 0 || next == PP_END || next == PP_PASTE) {
                report_error(pp->diagnostics, token->at, "'##' needs a token on each side");
                return false;
            }
        } else if (token->kind == PP_HASH && macro->is_function) {
            bool has_stringizing = language_require(pp->language, token->at, FEATURE_STRINGIZING);
            if (has_stringizing && next != PP_PARAMETER)
                report_error(pp->diagnostics, token->at, "'#' needs one of the macro's parameters after it");
        }
    }
    return true;
}

/* The directives */

/* As in C, a macro may be defined again with the same parameters, the same tokens and spaces in the same places. */
static bool is_same_macro(const Macro *a, const Macro *b)
{
    if (a->length != b->length || a->is_function != b->is_function || a->parameter_count != b->parameter_count)
        return false;
    if (memcmp(a->parameters, b->parameters, a->parameter_count * sizeof *a->parameters) != 0)
        return false;

    for (uint32_t i = 0; i < a->length; i++) {
        const Token *of_a = &a->body[i];
        const Token *of_b = &b->body[i];
        if (of_a->kind != of_b->kind || of_a->name != of_b->name || of_a->flags != of_b->flags)
            return false;
    }
    return true;
}

void directive_define(Preprocessor *pp, Location at)
{
    Name *name = read_macro_name(pp, "define");
    if (!name)
        return;

    Macro macro = {.at = at};
    if (!read_definition(pp, &macro))
        return;
    if (!macro.is_plain && !check_operators(pp, &macro))
        return;

    if (name->macro && !is_same_macro(name->macro, &macro)) {
        report_error(pp->diagnostics, at, "macro '%N' is already defined differently", name);
        report_note(pp->diagnostics, name->macro->at, "the earlier definition is here");
    }
    name->macro = arena_copy(pp->arena, &macro, sizeof macro);
}

void directive_undef(Preprocessor *pp)
{
    Name *name = read_macro_name(pp, "undef");
    if (!name)
        return;

    directive_expect_end(pp, "undef");
    name->macro = NULL;
    predefined_remove(pp, name);
}
