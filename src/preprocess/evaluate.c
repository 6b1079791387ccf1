/* The expressions of #if, #elif and #line, evaluated by precedence climbing.
 *
 * Arithmetic is on 32-bit integers that wrap, as GLSL's do. Each operation is done in 64 bits, where it cannot
 * overflow, and its result is then cut down. */
#include "preprocess/state.h"

#include <stdlib.h>

typedef struct {
    Preprocessor *pp;
    Token *token; /* the next one */
    unsigned depth;
    bool is_unevaluated; /* this is the right operand of an && or || that its left one has decided */
    bool has_failed;
} Evaluator;

/* Of the binary operators. A higher one binds more tightly, and any other token has 0. */
static const uint8_t precedences[PP_KIND_COUNT] = {
    [PP_OR] = 1,          [PP_AND] = 2,        [PP_BAR] = 3,           [PP_CARET] = 4,
    [PP_AMPERSAND] = 5,   [PP_EQUAL] = 6,      [PP_NOT_EQUAL] = 6,     [PP_LESS] = 7,
    [PP_GREATER] = 7,     [PP_LESS_EQUAL] = 7, [PP_GREATER_EQUAL] = 7, [PP_SHIFT_LEFT] = 8,
    [PP_SHIFT_RIGHT] = 8, [PP_PLUS] = 9,       [PP_MINUS] = 9,         [PP_STAR] = 10,
    [PP_SLASH] = 10,      [PP_PERCENT] = 10,
};
enum { LOWEST_PRECEDENCE = 1, UNARY_PRECEDENCE = 11 };

enum { SHIFT_MASK = 31 };

static int64_t evaluate(Evaluator *e, unsigned precedence);

/* Reports an error at the next token, unless there has been one, and returns 0. The pattern's %s is that token. */
static int64_t fail(Evaluator *e, const char *pattern)
{
    if (!e->has_failed) {
        const char *spelling = e->token->kind == PP_NEWLINE ? "the end of the line" : token_spelling(e->token);
        report_error(e->pp->diagnostics, e->token->at, pattern, spelling);
    }
    e->has_failed = true;
    return 0;
}

static void advance(Evaluator *e)
{
    preprocessor_next(e->pp, e->token);
}

static void advance_unexpanded(Evaluator *e)
{
    expand_read_raw(e->pp, e->token);
}

/* Operands */

/* `defined NAME` or `defined(NAME)` */
static int64_t evaluate_defined(Evaluator *e)
{
    if (!language_has(e->pp->language, FEATURE_EXPANDED_DEFINED) && source_expansion(e->pp->sources, e->token->at))
        return fail(e, "in ES, '%s' cannot come from a macro");

    advance_unexpanded(e);
    bool is_parenthesized = e->token->kind == PP_LEFT_PAREN;
    if (is_parenthesized)
        advance_unexpanded(e);
    if (e->token->kind != PP_IDENTIFIER)
        return fail(e, "expected a macro's name after 'defined', not %s");

    index_use(e->pp->language->index, NOTE_MACRO, e->token->at, e->token->name, NULL);
    bool is_defined = macro_is_defined(e->pp, e->token->name);
    if (is_parenthesized) {
        advance_unexpanded(e);
        if (e->token->kind != PP_RIGHT_PAREN)
            return fail(e, "expected ')' before %s");
    }

    advance(e);
    return is_defined;
}

/* Macros have been expanded by now, so this name is not one. */
static int64_t evaluate_name(Evaluator *e)
{
    if (e->token->name->known == KNOWN_DEFINED)
        return evaluate_defined(e);
    if (!e->is_unevaluated && !language_has(e->pp->language, FEATURE_UNDEFINED_AS_ZERO))
        return fail(e, "'%s' is not a macro, and in ES does not count as 0");

    advance(e);
    return 0;
}

static int64_t evaluate_number(Evaluator *e)
{
    char *suffix;
    unsigned long long value = strtoull(e->token->name->text, &suffix, 0);
    if (*suffix == 'u' || *suffix == 'U')
        suffix++;
    if (*suffix)
        return fail(e, "'%s' is not an integer");
    if (value > UINT32_MAX)
        return fail(e, "'%s' does not fit in 32 bits");

    advance(e);
    return (int32_t)value;
}

static int64_t evaluate_parenthesized(Evaluator *e)
{
    advance(e);
    int64_t value = evaluate(e, LOWEST_PRECEDENCE);
    if (e->token->kind != PP_RIGHT_PAREN)
        return fail(e, "expected ')' before %s");

    advance(e);
    return value;
}

/* Passes a unary operator, and evaluates what it applies to. */
static int64_t evaluate_after_operator(Evaluator *e)
{
    advance(e);
    return evaluate(e, UNARY_PRECEDENCE);
}

static int64_t evaluate_operand(Evaluator *e)
{
    switch (e->token->kind) {
    case PP_NUMBER:
        return evaluate_number(e);
    case PP_IDENTIFIER:
        return evaluate_name(e);
    case PP_LEFT_PAREN:
        return evaluate_parenthesized(e);
    case PP_PLUS:
        return evaluate_after_operator(e);
    case PP_MINUS:
        return -evaluate_after_operator(e);
    case PP_TILDE:
        return ~evaluate_after_operator(e);
    case PP_BANG:
        return !evaluate_after_operator(e);
    default:
        return fail(e, "expected a value before %s");
    }
}

/* Binary operators */

/* `kind` is / or %. */
static int64_t divide(Evaluator *e, TokenKind kind, int64_t a, int64_t b)
{
    if (b == 0)
        return e->is_unevaluated ? 0 : fail(e, "division by zero before %s");
    if (kind == PP_PERCENT)
        return a % b;

    /* Only INT32_MIN / -1 overflows. C++, which GLSL follows here, leaves that undefined, and glslang makes it 0. */
    int64_t quotient = a / b;
    return quotient > INT32_MAX ? 0 : quotient;
}

static int64_t apply_binary(Evaluator *e, TokenKind kind, int64_t a, int64_t b)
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
        return (int64_t)((uint64_t)a << (b & SHIFT_MASK));
    case PP_SHIFT_RIGHT:
        return a >> (b & SHIFT_MASK);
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

/* Evaluates an operand, and all the operators after it that have at least this precedence. */
static int64_t evaluate(Evaluator *e, unsigned precedence)
{
    e->depth++;
    enforce_limit(e->pp->diagnostics, e->token->at, e->depth, LIMIT_NESTING, "levels of nesting");

    int64_t left = (int32_t)evaluate_operand(e);
    while (!e->has_failed && precedences[e->token->kind] >= precedence) {
        TokenKind kind = (TokenKind)e->token->kind;
        bool is_decided = (kind == PP_OR && left) || (kind == PP_AND && !left);
        advance(e);

        bool was_unevaluated = e->is_unevaluated;
        e->is_unevaluated = was_unevaluated || is_decided;
        int64_t right = evaluate(e, precedences[kind] + 1U);
        e->is_unevaluated = was_unevaluated;

        left = (int32_t)apply_binary(e, kind, left, right);
    }

    e->depth--;
    return left;
}

int32_t evaluate_expression(Preprocessor *pp, Token *token)
{
    Evaluator e = {.pp = pp, .token = token};
    int64_t value = evaluate(&e, LOWEST_PRECEDENCE);
    if (e.has_failed) {
        token->kind = PP_NEWLINE;
        return 0;
    }
    return (int32_t)value;
}
