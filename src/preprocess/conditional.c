/* #if and its kin. A group that is not taken is skipped here and at once, so no other file sees any of it. */
#include "preprocess/state.h"

static bool opens_conditional(KnownId directive)
{
    return directive == KNOWN_IF || directive == KNOWN_IFDEF || directive == KNOWN_IFNDEF;
}

static bool continues_conditional(KnownId directive)
{
    return directive == KNOWN_ELIF || directive == KNOWN_ELSE || directive == KNOWN_ENDIF;
}

/* #if and #elif */
static bool test_expression(Preprocessor *pp, KnownId directive)
{
    Token token;
    preprocessor_next(pp, &token);
    int32_t value = evaluate_expression(pp, &token);
    directive_check_end(pp, &token, known_text(directive));
    return value != 0;
}

/* #ifdef and #ifndef */
static bool test_macro(Preprocessor *pp, KnownId directive)
{
    Token name = directive_token(pp);
    if (name.kind != PP_IDENTIFIER) {
        report_error(pp->diagnostics, name.at, "#%s takes a macro's name", known_text(directive));
        return false;
    }
    directive_expect_end(pp, known_text(directive));

    index_use(pp->language->index, NOTE_MACRO, name.at, name.name, NULL);
    bool is_defined = macro_is_defined(pp, name.name);
    return directive == KNOWN_IFDEF ? is_defined : !is_defined;
}

/* Each function named enter_... carries out one directive, and returns whether the lines after it are to be read. */
static bool enter_after_endif(Preprocessor *pp)
{
    Conditional closed = pp->conditionals.items[--pp->conditionals.count];
    if (closed.is_skipped)
        return false;

    directive_expect_end(pp, "endif");
    return true;
}

/* Takes any directive but #endif. Of a conditional that is skipped, only the nesting and the order are checked. */
static bool enter_group(Preprocessor *pp, Location at, KnownId directive)
{
    Conditional *conditional = &VECTOR_LAST(pp->conditionals);
    if (conditional->has_else)
        report_error(pp->diagnostics, at, "#%s after #else", known_text(directive));
    if (directive == KNOWN_ELSE)
        conditional->has_else = true;
    if (conditional->is_skipped)
        return false;

    if (directive == KNOWN_ELSE)
        directive_expect_end(pp, "else");
    if (conditional->was_taken)
        return false;

    if (directive == KNOWN_ELSE)
        conditional->was_taken = true;
    else if (directive == KNOWN_IF || directive == KNOWN_ELIF)
        conditional->was_taken = test_expression(pp, directive);
    else
        conditional->was_taken = test_macro(pp, directive);
    return conditional->was_taken;
}

static bool enter_after_directive(Preprocessor *pp, Location at, KnownId directive, bool is_skipping)
{
    if (opens_conditional(directive)) {
        VECTOR_PUSH(pp->arena, pp->conditionals, (Conditional){.at = at, .is_skipped = is_skipping});
    } else if (pp->conditionals.count == pp->input->outer_conditionals) {
        report_error(pp->diagnostics, at, "#%s without #if", known_text(directive));
        return true;
    }
    return directive == KNOWN_ENDIF ? enter_after_endif(pp) : enter_group(pp, at, directive);
}

/* Skips past the name of the next conditional directive, and returns that name. Returns PP_END if the file ends first.
 */
static Token skip_to_conditional(Preprocessor *pp)
{
    expand_discard_frames(pp);
    while (skip_to_directive(&pp->input->scanner)) {
        /* In a group that it skips, glslang reads ##else as #else, and shaders in use depend on that. */
        Token name = directive_token(pp);
        bool has_extra_hashes = false;
        for (; name.kind == PP_HASH || name.kind == PP_PASTE; name = directive_token(pp))
            has_extra_hashes = true;

        KnownId directive = token_known(&name);
        if (!opens_conditional(directive) && !continues_conditional(directive))
            continue;

        if (has_extra_hashes)
            report_warning(pp->diagnostics, WARNING_PORTABILITY, name.at, "this is read as #%N: write only one '#'",
                           name.name);
        return name;
    }
    return (Token){.kind = PP_END};
}

void directive_conditional(Preprocessor *pp, Location at, KnownId directive)
{
    bool is_entered = enter_after_directive(pp, at, directive, false);
    while (!is_entered) {
        Token name = skip_to_conditional(pp);
        if (name.kind == PP_END)
            return;
        is_entered = enter_after_directive(pp, name.at, token_known(&name), true);
        if (is_entered && pp->language->index)
            VECTOR_PUSH(pp->arena, pp->language->index->inactive, (SourceRange){at, name.at});
    }
}
