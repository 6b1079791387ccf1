/* Names as expressions, and what may be read or written. */
#include "check/declarations.h"
#include "check/expressions.h"

static Expr *variable_expr(Checker *c, Location at, Symbol *symbol)
{
    symbol->is_used = true;
    bool is_constant = symbol->value && symbol->value == symbol->default_value;
    Expr *expr =
        is_constant ? expr_copy(c->arena, symbol->value) : expr_new_leaf(c->arena, EXPR_VARIABLE, at, symbol->type);
    expr->at = at;
    expr->precision = symbol->qualifiers.precision & 3;
    expr->flags = symbol_is_specialization(symbol)                  ? IS_SPECIALIZATION
                  : symbol->qualifiers.flags & QUALIFIER_NONUNIFORM ? IS_NONUNIFORM
                                                                    : 0;
    if (is_constant)
        return expr;
    expr->symbol = symbol;
    if (symbol->scope <= 1 && symbol->last_user != c->function) {
        symbol->last_user = c->function;
        VECTOR_PUSH(c->arena, c->function->globals, symbol);
    }
    return expr;
}

Expr *expr_of_symbol(Checker *c, Location at, Symbol *symbol)
{
    if (symbol->kind == SYMBOL_MEMBER)
        return expr_member(c, at, variable_expr(c, at, symbol->block), symbol->member);
    return type_is_error(symbol->type) ? c->error : variable_expr(c, at, symbol);
}

Expr *expr_name(Checker *c, Location at, Name *name)
{
    Symbol *symbol = c->open_intrinsics && name->word >= WORD_EXTENSIONS && name->word <= WORD_ID ? NULL : name->symbol;
    if (words[name->word].variables.count && (!symbol || symbol->scope == 0))
        symbol = builtin_variable_find(c, at, name);
    if (symbol && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER))
        return expr_of_symbol(c, at, symbol);
    return type_expr_name(c, at, name);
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
    return (expr->kind == EXPR_VARIABLE || expr_is_access(expr)) && expr_qualifiers(expr).flags & QUALIFIER_WRITEONLY &&
           !(expr->type->holds & HOLDS_OPAQUE);
}

Expr *expr_value(Checker *c, Expr *expr)
{
    if (expr->kind >= EXPR_TYPE)
        return expr_operand(c, expr);
    return expr_is_writeonly(expr) ? check_error(c, expr->at, "this is writeonly, and cannot be read") : expr;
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
    Expr *expr = expr_new(c->arena, EXPR_UNARY, at, value->type, &value, 1);
    expr->op = OP_PLUS;
    expr->flags |= keyword->word == WORD_NONUNIFORMEXT ? IS_NONUNIFORM | IS_EXPLICIT : 0;
    enforce_limit(c->diagnostics, at, expr->depth, LIMIT_NESTING, "levels of nested expressions");
    return expr;
}

static bool repeats_component(Swizzle swizzle)
{
    unsigned seen = 0;
    for (unsigned i = 0; i < swizzle.count; i++)
        seen |= 1U << swizzle.components[i];
    return __builtin_popcount(seen) != swizzle.count;
}

/* A control shader's invocation writes only its own vertex (GLSL 4.3.6). */
static bool writes_other_vertex(const Checker *c, const Expr *access)
{
    if (!check_is_in(c, STAGES_CONTROL) || access->kind != EXPR_INDEX || access->operands[0]->kind != EXPR_VARIABLE)
        return false;
    const Qualifiers *qualifiers = &access->operands[0]->symbol->qualifiers;
    const Expr *index = access->operands[1];
    bool is_own = index->kind == EXPR_VARIABLE && index->symbol->builtin &&
                  index->symbol->builtin->builtin == SpvBuiltInInvocationId;
    return qualifiers->storage == STORAGE_OUT && unit_is_arrayed(c->unit, qualifiers) && !is_own;
}

static const char *why_unwritable(Checker *c, const Expr *expr)
{
    Qualifiers qualifiers = expr_qualifiers(expr);
    for (; expr_is_access(expr) && !expr_is_dereference(expr); expr = expr->operands[0]) {
        if (expr->kind == EXPR_SWIZZLE && repeats_component(expr->swizzle))
            return "a swizzle that repeats a component";
        if (writes_other_vertex(c, expr))
            return "a vertex other than gl_InvocationID";
    }
    if (expr_is_dereference(expr)) {
        CHECK_PORTABLE(c, !(qualifiers.flags & QUALIFIER_READONLY), expr->at, "this assigns to what is readonly");
        return NULL;
    }
    if (qualifiers.flags & QUALIFIER_READONLY)
        return "what is readonly";
    if (expr->kind != EXPR_VARIABLE)
        return expr_is_constant(expr) ? "a constant" : "the result of an expression";
    if (qualifiers.storage == STORAGE_CONST || qualifiers.flags & QUALIFIER_CONST_IN)
        return "a constant";
    if (c->language->is_es && expr->symbol->builtin && expr->symbol->builtin->builtin == SpvBuiltInFragDepth &&
        layout_find(c->unit->inputs, LAYOUT_EARLY_FRAGMENT_TESTS))
        return "the depth after early_fragment_tests";
    if (layout_find(qualifiers.layout, LAYOUT_SHADER_RECORD))
        return "a shader record";
    if (qualifiers.storage == STORAGE_HIT_ATTRIBUTE && !check_is_in(c, STAGES_INTERSECTION))
        return "a hit attribute in this stage";
    if (qualifiers.storage == STORAGE_TASK_PAYLOAD && check_is_in(c, STAGES_MESH))
        return "the task payload in a mesh shader";
    if (expr->symbol->is_parameter || !storages[qualifiers.storage].is_readonly)
        return NULL;
    return qualifiers.storage == STORAGE_IN ? "an input" : "a uniform";
}

bool expr_check_writable(Checker *c, Location at, const Expr *expr)
{
    const char *reason = why_unwritable(c, expr);
    Symbol *variable = expr_variable(expr);
    if (variable)
        variable->is_written = true;
    return check_that(c, !reason, at, "cannot assign to %s", reason);
}

bool expr_constant_integer(Checker *c, Expr *expr, const char *what, int64_t *result)
{
    expr = expr_value(c, expr);
    if (expr_is_error(expr))
        return false;
    bool is_integer = expr->type->kind == TYPE_SCALAR && type_is_integer(expr->type);
    if (!check_that(c, is_integer && expr_is_constant_or_specialization(expr), expr->at,
                    "%s must be a constant integer", what))
        return false;
    const Expr *constant = fold_default(c, expr);
    bool is_huge =
        expr_is_constant(constant) && type_scalar_kind(expr->type) == KIND_UINT && constant->values[0].integer < 0;
    *result = !expr_is_constant(constant) ? 1 : is_huge ? INT64_MAX : constant->values[0].integer;
    return true;
}
