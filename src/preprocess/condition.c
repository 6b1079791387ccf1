/* #if and its kin. Arithmetic is on 32-bit integers that wrap, as GLSL's do. */
#include "preprocess/state.h"

#include <stdlib.h>

typedef struct {
    Preprocessor *pp;
    Token *token; /* the next one */
    unsigned depth;
    bool is_unevaluated; /* on the right of a decided && or || */
    bool has_failed;
} Evaluator;

static const uint8_t precedences[PP_KIND_COUNT] = {
    [PP_OR] = 1,          [PP_AND] = 2,        [PP_BAR] = 3,           [PP_CARET] = 4,
    [PP_AMPERSAND] = 5,   [PP_EQUAL] = 6,      [PP_NOT_EQUAL] = 6,     [PP_LESS] = 7,
    [PP_GREATER] = 7,     [PP_LESS_EQUAL] = 7, [PP_GREATER_EQUAL] = 7, [PP_SHIFT_LEFT] = 8,
    [PP_SHIFT_RIGHT] = 8, [PP_PLUS] = 9,       [PP_MINUS] = 9,         [PP_STAR] = 10,
    [PP_SLASH] = 10,      [PP_PERCENT] = 10,
};
enum { UNARY_PRECEDENCE = 11 };

static int64_t evaluate(Evaluator *e, unsigned precedence);

static int64_t fail(Evaluator *e, const char *pattern)
{
    if (!e->has_failed)
        report_error(e->pp->diagnostics, e->token->at, pattern,
                     e->token->kind == PP_NEWLINE ? "the end of the line" : token_spelling(e->token));
    e->has_failed = true;
    return 0;
}

static int64_t advance(Evaluator *e, int64_t value)
{
    preprocessor_next(e->pp, e->token);
    return value;
}

static int64_t evaluate_defined(Evaluator *e)
{
    if (e->pp->language->is_es && source_expansion(e->pp->sources, e->token->at))
        return fail(e, "in ES, '%s' cannot come from a macro");
    expand_read_raw(e->pp, e->token);
    bool is_parenthesized = e->token->kind == PP_LEFT_PAREN;
    if (is_parenthesized)
        expand_read_raw(e->pp, e->token);
    if (e->token->kind != PP_IDENTIFIER)
        return fail(e, "expected a macro's name after 'defined', not %s");
    bool is_defined = macro_is_defined(e->pp, e->token->name);
    if (is_parenthesized)
        expand_read_raw(e->pp, e->token);
    if (is_parenthesized && e->token->kind != PP_RIGHT_PAREN)
        return fail(e, "expected ')' before %s");
    return advance(e, is_defined);
}

static int64_t evaluate_number(Evaluator *e)
{
    char *suffix;
    unsigned long long value = strtoull(e->token->name->text, &suffix, 0);
    if (*suffix && ((*suffix | ' ') != 'u' || suffix[1]))
        return fail(e, "'%s' is not an integer");
    return value > UINT32_MAX ? fail(e, "'%s' does not fit in 32 bits") : advance(e, (int32_t)value);
}

static int64_t evaluate_operand(Evaluator *e)
{
    TokenKind kind = (TokenKind)e->token->kind;
    if (kind == PP_NUMBER)
        return evaluate_number(e);
    if (kind == PP_IDENTIFIER && e->token->name->word == WORD_DEFINED)
        return evaluate_defined(e);
    if (kind == PP_IDENTIFIER && e->pp->language->is_es && !e->is_unevaluated)
        return fail(e, "'%s' is not a macro, and in ES does not count as 0");
    if (kind == PP_IDENTIFIER)
        return advance(e, 0);
    if (kind != PP_LEFT_PAREN && kind != PP_PLUS && kind != PP_MINUS && kind != PP_TILDE && kind != PP_BANG)
        return fail(e, "expected a value before %s");
    advance(e, 0);
    int64_t value = evaluate(e, kind == PP_LEFT_PAREN ? 1 : UNARY_PRECEDENCE);
    if (kind == PP_LEFT_PAREN)
        return e->token->kind == PP_RIGHT_PAREN ? advance(e, value) : fail(e, "expected ')' before %s");
    return kind == PP_MINUS ? -value : kind == PP_TILDE ? ~value : kind == PP_BANG ? !value : value;
}

static int64_t divide(Evaluator *e, TokenKind kind, int64_t a, int64_t b)
{
    if (b == 0)
        return e->is_unevaluated ? 0 : fail(e, "division by zero before %s");
    if (kind == PP_PERCENT)
        return a % b;
    return a / b > INT32_MAX ? 0
                             : a / b; /* C++ leaves the one quotient that overflows undefined, and glslang makes it 0 */
}

static int64_t apply(Evaluator *e, TokenKind kind, int64_t a, int64_t b)
{

    switch (kind) {
    case PP_OR:
        return a || b;
    case PP_AND:
        return a && b;
    case PP_BAR:
        return a | b;
    case PP_CARET:
        return a ^ b;
    case PP_AMPERSAND:
        return a & b;
    case PP_EQUAL:
        return a == b;
    case PP_NOT_EQUAL:
        return a != b;
    case PP_LESS:
        return a < b;
    case PP_GREATER:
        return a > b;
    case PP_LESS_EQUAL:
        return a <= b;
    case PP_GREATER_EQUAL:
        return a >= b;
    case PP_SHIFT_LEFT:
        return (int64_t)((uint64_t)a << (b & 31));
    case PP_SHIFT_RIGHT:
        return a >> (b & 31);
    case PP_PLUS:
        return a + b;
    case PP_MINUS:
        return a - b;
    case PP_STAR:
        return a * b;
    default:
        return divide(e, kind, a, b);
    }
}

static int64_t evaluate(Evaluator *e, unsigned precedence)
{
    enforce_limit(e->pp->diagnostics, e->token->at, ++e->depth, LIMIT_NESTING, "levels of nesting");
    int64_t left = (int32_t)evaluate_operand(e);
    while (!e->has_failed && precedences[e->token->kind] >= precedence) {
        TokenKind kind = (TokenKind)e->token->kind;
        bool was_unevaluated = e->is_unevaluated;
        e->is_unevaluated |= (kind == PP_OR && left) || (kind == PP_AND && !left);
        advance(e, 0);
        int64_t right = evaluate(e, precedences[kind] + 1U);
        e->is_unevaluated = was_unevaluated;
        left = (int32_t)apply(e, kind, left, right);
    }
    e->depth--;
    return left;
}

/* `token` is the expression's first, and on return the one after it: the line's end, if there was an error. */
int32_t condition_evaluate(Preprocessor *pp, Token *token)
{
    Evaluator e = {.pp = pp, .token = token};
    int64_t value = evaluate(&e, 1);
    if (e.has_failed)
        token->kind = PP_NEWLINE;
    return e.has_failed ? 0 : (int32_t)value;
}

static bool holds(Preprocessor *pp, WordId directive)
{
    Token token;
    if (directive == WORD_IF || directive == WORD_ELIF) {
        preprocessor_next(pp, &token);
        bool value = condition_evaluate(pp, &token) != 0;
        directive_expect_end(pp, &token, word_text(directive));
        return value;
    }
    token = directive_token(pp);
    if (token.kind != PP_IDENTIFIER) {
        report_error(pp->diagnostics, token.at, "#%s takes a macro's name", word_text(directive));
        return false;
    }
    directive_expect_end(pp, NULL, word_text(directive));
    return macro_is_defined(pp, token.name) == (directive == WORD_IFDEF);
}

static bool opens(WordId directive)
{
    return directive == WORD_IF || directive == WORD_IFDEF || directive == WORD_IFNDEF;
}

/* Whether the lines after this directive are to be read. Within a group that is skipped, only the nesting counts. */
static bool enters_group(Preprocessor *pp, Location at, WordId directive, bool is_skipping)
{
    if (opens(directive)) {
        VECTOR_PUSH(pp->arena, pp->conditions, (Condition){.at = at, .is_skipped = is_skipping});
    } else if (pp->conditions.count == pp->input->outer_conditions) {
        report_error(pp->diagnostics, at, "#%s without #if", word_text(directive));
        return true;
    }
    Condition *condition = &VECTOR_LAST(pp->conditions);
    if (condition->has_else && directive != WORD_ENDIF)
        report_error(pp->diagnostics, at, "#%s after #else", word_text(directive));
    condition->has_else |= directive == WORD_ELSE;
    pp->conditions.count -= directive == WORD_ENDIF;
    if (condition->is_skipped)
        return false;
    if (directive == WORD_ELSE || directive == WORD_ENDIF)
        directive_expect_end(pp, NULL, word_text(directive));
    if (directive == WORD_ENDIF)
        return true;
    return !condition->was_taken && (condition->was_taken = directive == WORD_ELSE || holds(pp, directive));
}

/* Stops after the name of the next conditional directive; WORD_NONE at the end of the file. */
static WordId skip_to_conditional(Preprocessor *pp, Location *at)
{
    expand_discard_frames(pp);
    while (skip_to_directive(&pp->input->scanner)) {
        Token name = directive_token(pp);
        WordId word = token_word(&name);
        *at = name.at;
        if (opens(word) || word == WORD_ELIF || word == WORD_ELSE || word == WORD_ENDIF)
            return word;
    }
    return WORD_NONE;
}

void condition_directive(Preprocessor *pp, Location at, WordId directive)
{
    for (bool is_skipping = false; directive && !enters_group(pp, at, directive, is_skipping); is_skipping = true)
        directive = skip_to_conditional(pp, &at);
}
