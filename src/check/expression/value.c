/* Variables as expressions, and the checks on an expression that is used as a value. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

/* Lists a global among those that the current function uses, from which the linker finds the live ones. */
static void note_global_use(Checker *c, Symbol *symbol)
{
    if (symbol->scope > SCOPE_LEVEL_GLOBAL || symbol->last_user == c->function)
        return;

    symbol->last_user = c->function;
    VECTOR_PUSH(c->arena, c->function->globals, symbol);
}

/* A named constant does not count as a literal, but keeps any inexactness of its initialiser. */
static Expr *use_constant(Checker *c, Location at, const Symbol *symbol)
{
    Expr *expr = expr_copy(c->arena, symbol->value);
    expr->at = at;
    expr->flags &= IS_INEXACT;
    return expr;
}

static Expr *use_variable(Checker *c, Location at, Symbol *symbol)
{
    Expr *expr = expr_new_leaf(c->arena, EXPR_VARIABLE, at, symbol->type);
    expr->symbol = symbol;
    note_global_use(c, symbol);
    return expr;
}

static Expr *use_symbol(Checker *c, Location at, Symbol *symbol)
{
    symbol->is_used = true;

    bool is_constant = symbol->value && symbol->value == symbol->default_value;
    Expr *expr = is_constant ? use_constant(c, at, symbol) : use_variable(c, at, symbol);
    expr_set_precision(expr, symbol->qualifiers.precision);

    if (symbol_is_specialization(symbol))
        expr->flags |= IS_SPECIALIZATION;
    else if (symbol->qualifiers.flags & QUALIFIER_NONUNIFORM)
        expr->flags |= IS_NONUNIFORM;
    return expr;
}

Expr *expr_of_symbol(Checker *c, Location at, Symbol *symbol)
{
    if (symbol->kind == SYMBOL_MEMBER)
        return expr_member(c, at, use_symbol(c, at, symbol->block), symbol->member);
    if (type_is_error(symbol->type))
        return c->error;
    return use_symbol(c, at, symbol);
}

Expr *expr_operand(Checker *c, Expr *expr)
{
    switch (expr->kind) {
    case EXPR_NAME:
        return explain_unknown(c, expr->at, expr->name, "value");
    case EXPR_TYPE:
        return expr_is_error(expr) ? c->error : check_error(c, expr->at, "%T is a type, not a value", expr->type);
    case EXPR_METHOD:
        return check_error(c, expr->at, "length is a method: write length()");
    case EXPR_LIST:
        return check_error(c, expr->at, "a list in braces can only initialise a declaration");
    default:
        return expr;
    }
}

bool expr_is_writeonly(const Expr *expr)
{
    if (expr->kind != EXPR_VARIABLE && !expr_is_access(expr))
        return false;
    return expr_qualifiers(expr).flags & QUALIFIER_WRITEONLY && !(expr->type->holds & HOLDS_OPAQUE);
}

Expr *expr_value(Checker *c, Expr *expr)
{
    /* The kinds that are not values come last in ExprKind. */
    if (expr->kind >= EXPR_TYPE)
        return expr_operand(c, expr);
    if (expr_is_writeonly(expr))
        return check_error(c, expr->at, "this is writeonly, and cannot be read");
    return expr;
}

Expr *expr_tolerated_value(Checker *c, Expr *expr)
{
    expr = expr_operand(c, expr);
    CHECK_PORTABLE(c, !expr_is_writeonly(expr), expr->at, "this reads what is writeonly");
    return expr;
}

Expr *expr_parenthesized(Checker *c, Expr *expr)
{
    return expr_operand(c, expr);
}

Expr *expr_qualified(Checker *c, Location at, const Keyword *keyword, Expr *value)
{
    value = expr_value(c, value);
    if (expr_is_error(value))
        return c->error;
    if (value->type->kind == TYPE_VOID || value->type == c->types->string)
        return check_error(c, at, "%s cannot take %T", known_text(keyword->known), value->type);
    if (value->type->holds & HOLDS_UNSIZED)
        return check_error(c, at, "%s cannot take %T, whose size is not known: put it around an index",
                           known_text(keyword->known), value->type);

    /* A unary plus changes nothing, and gives the flags a node of their own. Folding it would lose them. */
    Expr *expr = expr_new(c->arena, EXPR_UNARY, at, value->type, &value, 1);
    expr->op = OP_PLUS;
    if (keyword->known == KNOWN_NONUNIFORMEXT)
        expr->flags |= IS_NONUNIFORM | IS_EXPLICIT;

    expr_check_depth(c, expr);
    return expr;
}

bool expr_constant_integer(Checker *c, Expr *expr, const char *what, int64_t *result)
{
    expr = expr_value(c, expr);
    if (expr_is_error(expr))
        return false;
    if (!type_is_integer_scalar(expr->type) || !expr_is_constant_or_specialization(expr))
        return check_fail(c, expr->at, "%s must be a constant integer", what);

    /* Where the default is not known, 1 stands in for it, as it is a valid size. */
    const Expr *constant = fold_default(c, expr);
    if (!expr_is_constant(constant))
        *result = 1;
    else if (type_scalar_kind(expr->type) == KIND_UINT && constant->values[0].bits > INT64_MAX)
        *result = INT64_MAX;
    else
        *result = constant->values[0].integer;
    return true;
}
