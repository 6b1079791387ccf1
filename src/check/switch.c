/* Switch statements (GLSL 6.2). */
#include "check/expressions.h"
#include "check/statements.h"

typedef struct SwitchCases {
    const Type *type;
    Map seen; /* locations, by value */
    Location default_at;
    uint32_t count;
} SwitchCases;

Stmt *switch_begin(Checker *c, Location at, Expr *value)
{
    value = expr_value(c, value);
    if (!expr_is_error(value) && (value->type->kind != TYPE_SCALAR || !type_is_integer(value->type)))
        value = check_error(c, value->at, "a switch needs an integer, not %T", value->type);
    require_arithmetic(c, at, value->type);
    return stmt_new(c, (Stmt){.kind = STMT_SWITCH, .at = at, .value = value});
}

void switch_enter(Checker *c, Stmt *stmt)
{
    Scope *scope = &VECTOR_LAST(c->scopes);
    scope->kind = SCOPE_SWITCH;
    scope->can_break = true;
    scope->cases = ARENA_NEW(c->arena, SwitchCases);
    scope->cases->type = stmt->value->type;
}

static void note_label(Checker *c, Location at, uint64_t earlier)
{
    if (!earlier)
        return;
    check_error(c, at, "this switch already has this label");
    report_note(c->diagnostics, (Location)earlier, "the earlier label");
}

static Expr *case_value(Checker *c, SwitchCases *cases, Expr *value)
{
    int64_t number = 0;
    if (!expr_constant_integer(c, value, "a case's value", &number) || type_is_error(cases->type) ||
        !check_that(c, expr_is_constant(value), value->at, "a case's value cannot be a specialization constant"))
        return c->error;
    value = expr_convert_scalars(c, value, (ScalarId)cases->type->scalar, IS_EXPLICIT);
    MapValue *seen = map_slot(c->arena, &cases->seen, value->values[0].bits);
    note_label(c, value->at, seen->number);
    seen->number = value->at;
    enforce_limit(c->diagnostics, value->at, ++cases->count, LIMIT_SWITCH_CASES, "cases in a switch");
    return value;
}

Stmt *stmt_case(Checker *c, Location at, Expr *value)
{
    const Scope *scope = &VECTOR_LAST(c->scopes);
    if (!check_that(c, scope->kind == SCOPE_SWITCH, at, "a label must be directly inside a switch"))
        return NULL;
    if (!value) {
        note_label(c, at, scope->cases->default_at);
        scope->cases->default_at = at;
    }
    return stmt_new(c, (Stmt){.kind = STMT_CASE, .at = at, .value = value ? case_value(c, scope->cases, value) : NULL});
}

Stmt *switch_end(Checker *c, Stmt *stmt, uint32_t scope, Stmt *list)
{
    scope_close(c, scope);
    if (list && list->kind == STMT_CASE && !c->has_skipped && !check_has(c, FEATURE_FINAL_LABELS))
        check_error(c, stmt->at, "the last label of this switch needs a statement after it");
    stmt->body = stmt_reverse(list);
    if (stmt->body && !c->has_skipped)
        check_that(c, stmt->body->kind == STMT_CASE, stmt->body->at, "a switch must start with a label");
    return stmt_new(c, *stmt);
}
