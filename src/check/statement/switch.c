/* Switch statements (GLSL 6.2). The selector is the value that a switch tests, and labels convert to its type. */
#include "check/declaration/declaration.h"
#include "check/expression/expression.h"
#include "check/statement/statement.h"

#include <assert.h>

/* The labels of a switch so far. */
typedef struct SwitchCases {
    const Type *selector;
    Map seen;            /* each case's location, by its value */
    Location default_at; /* 0 if there is no default label */
    Location last_at;    /* 0 if there is no label yet */
    uint32_t count;
} SwitchCases;

Stmt *switch_begin(Checker *c, Location at, Expr *value)
{
    value = expr_tolerated_value(c, value);
    bool is_integer = value->type->kind == TYPE_SCALAR && type_is_integer(value->type);
    if (!is_integer && !expr_is_error(value))
        value = check_error(c, value->at, "a switch needs an integer, not %T", value->type);
    require_arithmetic(c, at, value->type);

    return stmt_new(c, (Stmt){.kind = STMT_SWITCH, .at = at, .value = value});
}

void switch_enter(Checker *c, Stmt *stmt)
{
    assert(stmt->kind == STMT_SWITCH);

    Scope *scope = &VECTOR_LAST(c->scopes);
    scope->kind = SCOPE_SWITCH;
    scope->can_break = true;
    scope->cases = ARENA_NEW(c->arena, SwitchCases);
    scope->cases->selector = stmt->value->type;
}

static void report_repeated_label(Checker *c, Location at, Location earlier)
{
    check_error(c, at, "this switch already has this label");
    report_note(c->diagnostics, earlier, "the earlier label");
}

/* The narrower of the selector and a label converts to the other's type. So a wider label can only be reached if its
 * value survives being cut down to the selector's type and widened again. */
static bool is_reachable_label(ScalarId selector, const Expr *label)
{
    assert(expr_is_constant(label));
    ScalarId own = (ScalarId)label->type->scalar;
    if (scalars[own].width <= scalars[selector].width)
        return true;

    Value narrowed = value_fit(scalar_number(selector), label->values[0]);
    return value_fit(scalar_number(own), narrowed).bits == label->values[0].bits;
}

/* A case's value as a constant of the selector's type, or the error expression. */
static Expr *case_constant(Checker *c, const Type *selector, Expr *value)
{
    int64_t unused = 0;
    if (!expr_constant_integer(c, value, "a case's value", &unused) || type_is_error(selector))
        return c->error;
    if (!expr_is_constant(value))
        return check_error(c, value->at, "a case's value cannot be a specialization constant");
    if (!is_reachable_label((ScalarId)selector->scalar, value))
        return check_error(c, value->at, "this label is out of the range of %T, which the switch tests", selector);

    bool converts = type_converts(c, value->type, selector) || type_converts(c, selector, value->type);
    CHECK_PORTABLE(c, converts, value->at, "this label is %T, and the switch tests %T", value->type, selector);
    return expr_convert_scalars(c, value, (ScalarId)selector->scalar, IS_EXPLICIT);
}

static void add_case(Checker *c, SwitchCases *cases, const Expr *label)
{
    assert(expr_is_constant(label));

    MapValue *seen = map_slot(c->arena, &cases->seen, label->values[0].bits);
    if (seen->number)
        report_repeated_label(c, label->at, (Location)seen->number);
    seen->number = label->at;

    cases->count++;
    enforce_limit(c->diagnostics, label->at, cases->count, LIMIT_SWITCH_CASES, "cases in a switch");
}

static void add_default(Checker *c, SwitchCases *cases, Location at)
{
    if (cases->default_at)
        report_repeated_label(c, at, cases->default_at);
    cases->default_at = at;
}

Stmt *stmt_case(Checker *c, Location at, Expr *value)
{
    const Scope *scope = &VECTOR_LAST(c->scopes);
    if (scope->kind != SCOPE_SWITCH) {
        check_error(c, at, "a label must be directly inside a switch");
        return NULL;
    }

    scope->cases->last_at = at;
    if (value) {
        value = case_constant(c, scope->cases->selector, value);
        if (!expr_is_error(value))
            add_case(c, scope->cases, value);
    } else {
        add_default(c, scope->cases, at);
    }

    return stmt_new(c, (Stmt){.kind = STMT_CASE, .at = at, .value = value});
}

Stmt *stmt_empty(Checker *c)
{
    const Scope *scope = &VECTOR_LAST(c->scopes);
    bool follows_label = scope->kind == SCOPE_SWITCH && scope->cases->last_at;
    return follows_label ? stmt_group(c, scope->cases->last_at, NULL) : NULL;
}

static void report_final_label(Checker *c, Location at)
{
    static const char message[] = "the last label of this switch needs a statement after it";

    if (check_has(c, FEATURE_FINAL_LABELS))
        report_warning(c->diagnostics, WARNING_PORTABILITY, at, message);
    else
        check_error(c, at, message);
}

Stmt *switch_end(Checker *c, Stmt *stmt, uint32_t scope, Stmt *list)
{
    scope_close(c, scope);

    const Stmt *last = list;
    stmt->body = stmt_reverse(list);
    const Stmt *first = stmt->body;

    /* After a syntax error, what seems to be missing may only have been skipped. */
    if (first && !c->has_skipped) {
        if (last->kind == STMT_CASE)
            report_final_label(c, stmt->at);
        if (first->kind != STMT_CASE)
            check_error(c, first->at, "a switch must start with a label");
    }

    /* The statement is made again, as its depth depends on its body. */
    return stmt_new(c, *stmt);
}
