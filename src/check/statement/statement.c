/* Statements other than switch (GLSL 6.2 to 6.4). */
#include "check/statement/statement.h"

#include "check/builtin/builtin.h"
#include "check/declaration/declaration.h"
#include "check/expression/expression.h"
#include "check/lookup/lookup.h"
#include "check/qualifier/qualifier.h"

Stmt *stmt_block(Checker *c, Location at, uint32_t scope, Stmt *list)
{
    scope_close(c, scope);
    return stmt_group(c, at, list);
}

Stmt *stmt_expression(Checker *c, Expr *expr)
{
    /* A type alone, as in `float;`, declares nothing. */
    if (!expr || expr->kind == EXPR_TYPE)
        return stmt_empty(c);

    Expr *value = expr_operand(c, expr);
    return stmt_new(c, (Stmt){.kind = STMT_EXPRESSION, .at = expr->at, .value = value});
}

Stmt *stmt_condition(Checker *c, Expr *expr)
{
    Expr *value = expr_condition(c, expr);
    return stmt_new(c, (Stmt){.kind = STMT_EXPRESSION, .at = expr->at, .value = value});
}

Stmt *stmt_declared_condition(Checker *c, Head *head, Location at, Name *name, Expr *initializer)
{
    uint32_t no_sizes = c->list.count;
    declare_variable(c, head, at, name, no_sizes, initializer);

    Stmt *condition = stmt_condition(c, expr_name(c, at, name));
    condition->otherwise = head->statements;
    return condition;
}

/* The statements of a block that is a branch's or loop's whole body need no node around them. */
static Stmt *body_of(Stmt *stmt)
{
    return stmt && stmt->kind == STMT_BLOCK ? stmt->body : stmt;
}

Stmt *stmt_if(Checker *c, Location at, Stmt *condition, Stmt *body, Stmt *otherwise)
{
    if (condition->otherwise)
        check_error(c, at, "only a loop's condition can declare a variable");

    return stmt_new(
        c, (Stmt){.kind = STMT_IF, .at = at, .value = condition->value, .body = body_of(body), .otherwise = otherwise});
}

Stmt *stmt_loop(Checker *c, Location at, uint32_t scope, Stmt *start, Stmt *condition, Expr *step, Stmt *body)
{
    Stmt fields = {.kind = STMT_LOOP, .at = at, .body = body_of(body)};
    if (condition) {
        fields.value = condition->value;
        fields.otherwise = condition->otherwise;
    }
    if (step)
        fields.step = expr_operand(c, step);
    builtin_check_continuing(c, fields.step);

    Stmt *loop = stmt_new(c, fields);
    scope_close(c, scope);

    if (!start)
        return loop;
    return stmt_group(c, at, stmt_append(start, loop));
}

Stmt *stmt_do(Checker *c, Location at, uint32_t scope, Stmt *body, Expr *condition)
{
    scope_close(c, scope);

    Expr *value = expr_condition(c, condition);
    builtin_check_continuing(c, value);
    return stmt_new(c, (Stmt){.kind = STMT_DO, .at = at, .value = value, .body = body_of(body)});
}

/* Converts a returned value to the function's result type. */
static Expr *returned_value(Checker *c, Location at, Expr *value)
{
    value = expr_tolerated_value(c, value);
    if (expr_is_error(value))
        return value;

    const Function *function = c->function;
    if (function->result->kind == TYPE_VOID)
        return check_error(c, at, "'%N' is void, and cannot return a value", function->name);
    return expr_convert(c, value, function->result);
}

Stmt *stmt_return(Checker *c, Location at, Expr *value)
{
    const Type *result = c->function->result;
    c->has_returned = true;

    if (value) {
        value = returned_value(c, at, value);
        if (!type_is_basic(value->type))
            require_arithmetic(c, at, value->type);
    } else if (result->kind != TYPE_VOID && !type_is_error(result)) {
        check_error(c, at, "'%N' must return %T", c->function->name, result);
    }

    return stmt_new(c, (Stmt){.kind = STMT_RETURN, .at = at, .value = value});
}

static void require_stage(Checker *c, Location at, Stage stage)
{
    if (c->language->stage != stage)
        check_error(c, at, "this statement is only for %s shaders", stage_description(stage));
}

Stmt *stmt_jump(Checker *c, Location at, StmtKind kind)
{
    const Scope *scope = &VECTOR_LAST(c->scopes);
    switch (kind) {
    case STMT_BREAK:
        check_that(c, scope->can_break, at, "'break' must be in a loop or a switch");
        break;
    case STMT_CONTINUE:
        check_that(c, scope->is_in_loop, at, "'continue' must be in a loop");
        break;
    case STMT_TERMINATE_RAY:
    case STMT_IGNORE_INTERSECTION:
        require_stage(c, at, STAGE_ANY_HIT);
        break;
    default: /* discard, demote and terminateInvocation */
        require_stage(c, at, STAGE_FRAGMENT);
        break;
    }

    return stmt_new(c, (Stmt){.kind = (uint8_t)kind, .at = at});
}
