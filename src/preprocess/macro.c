/* #define and #undef, and the predefined macros, which are looked up and never defined. */
#include "preprocess/state.h"

#include <stdio.h>

bool macro_predefined_value(Preprocessor *pp, const Name *name, Location at, int32_t *value)
{
    Language *language = pp->language;
    const Extension *extension = &extensions[words[name->word].extension];
    *value = 1;
    if (extension->word)
        return extension->is_built && gate_is_open(language, extension->macro);
    if (!macro_may_be_predefined(name) || pp->undefined_words >> name->word & 1)
        return false;
    switch (name->word) {
    case WORD_LINE_MACRO:
        *value = (int32_t)source_position(pp->sources, at).line;
        return true;
    case WORD_FILE_MACRO:
        *value = source_position(pp->sources, at).number;
        return true;
    case WORD_VERSION_MACRO:
        *value = (int32_t)language->version;
        return true;
    case WORD_VULKAN:
    case WORD_GL_SPIRV:
        *value = 100;
        return language_is_for(language, name->word == WORD_VULKAN ? CLIENTS_VULKAN : CLIENTS_GL_SPIRV);
    case WORD_GL_ES:
        return language->is_es;
    case WORD_GL_FRAGMENT_PRECISION_HIGH:
        return language->is_es || language->version >= 130;
    case WORD_GL_CORE_PROFILE:
        return !language->is_es && language->version >= 150;
    case WORD_GL_COMPATIBILITY_PROFILE:
        return language->is_compatibility;
    default:
        return !language->is_es && name->word == WORD_GL_VERTEX_SHADER + language->stage;
    }
}

void macro_replace_predefined(Preprocessor *pp, Token *token)
{
    int32_t value;
    if (!macro_predefined_value(pp, token->name, token->at, &value))
        return;
    char digits[16];
    token->kind = PP_NUMBER;
    token->name = name_intern(pp->names, digits, (size_t)snprintf(digits, sizeof digits, "%u", (unsigned)value));
}

bool macro_is_defined(Preprocessor *pp, const Name *name)
{
    int32_t value;
    return name->macro || macro_predefined_value(pp, name, 0, &value);
}

/* The name after #define or #undef, or null if it may not be used. The command line may use any. */
static Name *read_macro_name(Preprocessor *pp, const char *directive)
{
    Token token = directive_token(pp);
    bool is_command_line = pp->input->parent && !pp->input->scanner.file->included_at;
    if (token.kind != PP_IDENTIFIER)
        report_error(pp->diagnostics, token.at, "#%s takes a macro's name", directive);
    else if (strncmp(token.name->text, "GL_", 3) == 0 && !is_command_line &&
             !language_has(pp->language, FEATURE_RESERVED_NAMES))
        report_error(pp->diagnostics, token.at, "cannot #%s '%N': names that start with GL_ are reserved", directive,
                     token.name);
    else if (token.name->word == WORD_DEFINED ||
             (pp->language->is_es && token.name->word && token.name->word <= WORD_VERSION_MACRO))
        report_error(pp->diagnostics, token.at, "cannot #%s '%N'", directive, token.name);
    else if (!language_has(pp->language, FEATURE_DESKTOP_OR_ES300) && !is_command_line &&
             strstr(token.name->text, "__"))
        report_error(pp->diagnostics, token.at, "cannot #%s '%N': in #version 100, names with __ are reserved",
                     directive, token.name);
    else
        return token.name;
    return NULL;
}

static bool add_parameter(Preprocessor *pp, Macro *macro, Name **parameters, const Token *token)
{
    macro->is_variadic = token->kind == PP_ELLIPSIS;
    if (macro->is_variadic && !pp->listing) /* -E is often given no target */
        language_require(pp->language, token->at, FEATURE_VARIADIC_MACROS);
    Name *name = macro->is_variadic ? name_of_word(pp->names, WORD_VARIADIC) : token->name;
    if ((token->kind != PP_IDENTIFIER && !macro->is_variadic) || name->parameter) {
        report_error(pp->diagnostics, token->at, "expected the name of a new parameter");
        return false;
    }
    enforce_limit(pp->diagnostics, token->at, macro->parameter_count + 1U, LIMIT_PARAMETERS, "parameters");
    parameters[macro->parameter_count] = name;
    name->parameter = ++macro->parameter_count;
    return true;
}

static bool read_parameters(Preprocessor *pp, Macro *macro, Name **parameters)
{
    Token token = directive_token(pp);
    if (token.kind == PP_RIGHT_PAREN)
        return true;
    for (; add_parameter(pp, macro, parameters, &token); token = directive_token(pp)) {
        token = directive_token(pp);
        if (token.kind == PP_RIGHT_PAREN)
            return true;
        if (token.kind != PP_COMMA || macro->is_variadic) {
            report_error(pp->diagnostics, token.at, "expected ')' after the macro's parameters");
            break;
        }
    }
    return false;
}

static void read_body(Preprocessor *pp, Macro *macro, Token token)
{
    Tokens *body = &pp->definition;
    body->count = 0;
    macro->is_plain = true;
    for (token.flags = 0; token.kind != PP_NEWLINE; token = directive_token(pp)) {
        if (token.kind == PP_IDENTIFIER && token.name->parameter) {
            token.kind = PP_PARAMETER;
            token.parameter = token.name->parameter - 1;
        }
        macro->is_plain &= token.kind != PP_PARAMETER && token.kind != PP_PASTE && token.kind != PP_HASH;
        VECTOR_PUSH(pp->arena, *body, token);
    }
    macro->length = body->count;
    macro->body = arena_copy(pp->arena, body->items, body->count * sizeof(Token));
}

/* False if the body cannot be expanded. */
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
            if (language_require(pp->language, token->at, FEATURE_STRINGIZING) && next != PP_PARAMETER)
                report_error(pp->diagnostics, token->at, "'#' needs one of the macro's parameters after it");
        }
    }
    return true;
}

static bool is_same_macro(const Macro *a, const Macro *b)
{
    if (a->length != b->length || a->is_function != b->is_function || a->parameter_count != b->parameter_count ||
        memcmp(a->parameters, b->parameters, a->parameter_count * sizeof *a->parameters) != 0)
        return false;
    for (uint32_t i = 0; i < a->length; i++) {
        const Token *x = &a->body[i], *y = &b->body[i];
        if (x->kind != y->kind || x->name != y->name || x->flags != y->flags)
            return false;
    }
    return true;
}

void directive_define(Preprocessor *pp, Location at)
{
    Name *name = read_macro_name(pp, "define"), *parameters[LIMIT_PARAMETERS];
    if (!name)
        return;
    Macro macro = {.at = at};
    Token token = directive_token(pp);
    macro.is_function = token.kind == PP_LEFT_PAREN && !(token.flags & TOKEN_FOLLOWS_SPACE);
    bool is_well_formed = !macro.is_function || read_parameters(pp, &macro, parameters);
    if (is_well_formed)
        read_body(pp, &macro, macro.is_function ? directive_token(pp) : token);
    for (unsigned i = 0; i < macro.parameter_count; i++)
        parameters[i]->parameter = 0;
    if (!is_well_formed || (!macro.is_plain && !check_operators(pp, &macro)))
        return;
    macro.parameters = arena_copy(pp->arena, parameters, macro.parameter_count * sizeof *parameters);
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
    directive_expect_end(pp, NULL, "undef");
    name->macro = NULL;
    if (name->word <= WORD_GL_COMPUTE_SHADER)
        pp->undefined_words |= 1ULL << name->word;
}
