/* Statements other than switch (GLSL 6.2 to 6.4). */
#include "check/statements.h"

#include "check/declarations.h"
#include "check/expressions.h"

/* A chain of `else if` is walked in a loop, so it adds no depth. */
Stmt *stmt_new(Checker *c, Stmt stmt)
{
    for (const Stmt *inner = stmt.body; inner; inner = inner->next)
        stmt.depth = (uint16_t)MAX(stmt.depth, inner->depth + 1);
    if (stmt.otherwise)
        stmt.depth = (uint16_t)MAX(stmt.depth, stmt.otherwise->depth + (stmt.otherwise->kind != STMT_IF));
    enforce_limit(c->diagnostics, stmt.at, stmt.depth, LIMIT_NESTING, "levels of nested statements");
    return arena_copy(c->arena, &stmt, sizeof stmt);
}

Stmt *stmt_append(Stmt *list, Stmt *stmt)
{
    if (!stmt)
        return list;
    stmt->next = list;
    return stmt;
}

Stmt *stmt_reverse(Stmt *list)
{
    Stmt *reversed = NULL;
    while (list) {
        Stmt *next = list->next;
        reversed = stmt_append(reversed, list);
        list = next;
    }
    return reversed;
}

Stmt *stmt_group(Checker *c, Location at, Stmt *list)
{
    return stmt_new(c, (Stmt){.kind = STMT_BLOCK, .at = at, .body = stmt_reverse(list)});
}

Stmt *stmt_block(Checker *c, Location at, uint32_t scope, Stmt *list)
{
    scope_close(c, scope);
    return stmt_group(c, at, list);
}

/* The statements of a block that is a branch's or loop's whole body need no node around them. */
static Stmt *body_of(Stmt *stmt)
{
    return stmt && stmt->kind == STMT_BLOCK ? stmt->body : stmt;
}

Stmt *stmt_declare(Checker *c, Symbol *variable, Expr *value)
{
    return stmt_new(c, (Stmt){.kind = STMT_DECLARE, .at = variable->at, .symbol = variable, .value = value});
}

Stmt *stmt_expression(Checker *c, Expr *expr)
{
    if (!expr || expr->kind == EXPR_TYPE)
        return NULL;
    return stmt_new(c, (Stmt){.kind = STMT_EXPRESSION, .at = expr->at, .value = expr_operand(c, expr)});
}

Stmt *stmt_condition(Checker *c, Expr *expr)
{
    return stmt_new(c, (Stmt){.kind = STMT_EXPRESSION, .at = expr->at, .value = expr_condition(c, expr)});
}

Stmt *stmt_declared_condition(Checker *c, Head *head, Location at, Name *name, Expr *initializer)
{
    declare_variable(c, head, at, name, c->list.count, initializer);
    Stmt *condition = stmt_condition(c, expr_name(c, at, name));
    condition->otherwise = head->statements;
    return condition;
}

Stmt *stmt_if(Checker *c, Location at, Stmt *condition, Stmt *body, Stmt *otherwise)
{
    check_that(c, !condition->otherwise, at, "only a loop's condition can declare a variable");
    return stmt_new(
        c, (Stmt){.kind = STMT_IF, .at = at, .value = condition->value, .body = body_of(body), .otherwise = otherwise});
}

Stmt *stmt_loop(Checker *c, Location at, uint32_t scope, Stmt *start, Stmt *condition, Expr *step, Stmt *body)
{
    Stmt *loop = stmt_new(c, (Stmt){.kind = STMT_LOOP,
                                    .at = at,
                                    .value = condition ? condition->value : NULL,
                                    .step = step ? expr_operand(c, step) : NULL,
                                    .body = body_of(body),
                                    .otherwise = condition ? condition->otherwise : NULL});
    scope_close(c, scope);
    return start ? stmt_group(c, at, stmt_append(start, loop)) : loop;
}

Stmt *stmt_do(Checker *c, Location at, uint32_t scope, Stmt *body, Expr *condition)
{
    scope_close(c, scope);
    return stmt_new(c, (Stmt){.kind = STMT_DO, .at = at, .value = expr_condition(c, condition), .body = body_of(body)});
}

Stmt *stmt_return(Checker *c, Location at, Expr *value)
{
    const Type *result = c->function->result;
    c->has_returned = true;
    if (!value)
        check_that(c, result->kind == TYPE_VOID || type_is_error(result), at, "'%N' must return %T", c->function->name,
                   result);
    else if (!expr_is_error(value = expr_value(c, value)))
        value = result->kind == TYPE_VOID
                    ? check_error(c, at, "'%N' is void, and cannot return a value", c->function->name)
                    : expr_convert(c, value, result);
    if (value && !type_is_basic(value->type))
        require_arithmetic(c, at, value->type);
    return stmt_new(c, (Stmt){.kind = STMT_RETURN, .at = at, .value = value});
}

Stmt *stmt_jump(Checker *c, Location at, StmtKind kind)
{
    const Scope *scope = &VECTOR_LAST(c->scopes);
    Stage stage = kind == STMT_TERMINATE_RAY || kind == STMT_IGNORE_INTERSECTION ? STAGE_ANY_HIT : STAGE_FRAGMENT;
    if (kind == STMT_BREAK)
        check_that(c, scope->can_break, at, "'break' must be in a loop or a switch");
    else if (kind == STMT_CONTINUE)
        check_that(c, scope->is_in_loop, at, "'continue' must be in a loop");
    else
        check_that(c, c->language->stage == stage, at, "this statement is only for %s shaders",
                   stage_description(stage));
    return stmt_new(c, (Stmt){.kind = (uint8_t)kind, .at = at});
}
