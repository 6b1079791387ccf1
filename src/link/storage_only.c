/* Which 8- and 16-bit scalars a shader only stores (docs/half-floats.md). Such a shader needs no Float16, Int16 or
 * Int8: lowering holds the values in 32 bits between a load and a store. */
#include "link/link.h"

enum {
    FAMILY_INT8 = 1 << SCALAR_INT8 | 1 << SCALAR_UINT8,
    FAMILY_INT16 = 1 << SCALAR_INT16 | 1 << SCALAR_UINT16,
    FAMILY_HALF = 1 << SCALAR_HALF,
};

typedef struct {
    Language *language;
    uint32_t stored, computed;
} Usage;

/* A device may flush a subnormal, or change a NaN, when it converts one. */
static bool has_fragile_half(const Type *type, const Value *values)
{
    if (type->kind == TYPE_SCALAR)
        return type->scalar == SCALAR_HALF &&
               (values->real != values->real || float_is_subnormal(FLOAT_HALF, values->real));
    for (uint32_t i = 0; i < type->length; values += type_part(type, i++)->components)
        if (has_fragile_half(type_part(type, i), values))
            return true;
    return false;
}

static uint32_t held_by_operands(const Expr *expr)
{
    uint32_t holds = expr->type->holds;
    for (uint32_t i = 0; i < expr->count; i++)
        holds |= expr->operands[i]->type->holds;
    return holds;
}

/* With a storage extension alone a shader cannot ask for arithmetic, so it gets none. */
static uint32_t computed_by_conversion(const Usage *usage, const Expr *expr)
{
    const Type *from = expr->operands[0]->type, *to = expr->type;
    bool is_kin = type_scalar_kind(from) != KIND_BOOL && type_scalar_kind(to) != KIND_BOOL &&
                  type_is_float(from) == type_is_float(to);
    if (is_kin && !scalars[from->scalar].is_conversion_only && !scalars[to->scalar].is_conversion_only)
        return 0;
    return from->holds | (gate_is_open(usage->language, scalars[to->scalar].arithmetic) ? to->holds : 0);
}

static uint32_t computed_by(const Usage *usage, const Expr *expr)
{
    if (expr->type->kind == TYPE_COOPERATIVE)
        return held_by_operands(expr);
    switch (expr->kind) {
    case EXPR_CONSTANT:
        return expr->type->holds & FAMILY_HALF && language_has(usage->language, FEATURE_HALF) &&
                       has_fragile_half(expr->type, expr->values)
                   ? FAMILY_HALF
                   : 0;
    case EXPR_VARIABLE:
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_LENGTH:
    case EXPR_CONSTRUCT:
        return 0;
    case EXPR_INDEX:
        return expr->operands[1]->type->holds;
    case EXPR_CONVERT:
        return computed_by_conversion(usage, expr);
    case EXPR_ASSIGN:
    case EXPR_UNARY:
        return expr->op == OP_NONE || expr->op == OP_PLUS ? 0 : held_by_operands(expr);
    default:
        return held_by_operands(expr);
    }
}

static bool note_expr(void *context, Expr *expr)
{
    Usage *usage = context;
    if (expr_is_dereference(expr))
        usage->stored |= expr->operands[0]->type->element->holds;
    if (held_by_operands(expr) & SCALARS_SMALL)
        usage->computed |= computed_by(usage, expr);
    return true;
}

static void note_statement(void *context, Stmt *stmt)
{
    Usage *usage = context;
    if (stmt->kind == STMT_DECLARE && (stmt->symbol->is_written || !stmt->value))
        usage->computed |= stmt->symbol->type->holds;
    else if (stmt->kind == STMT_SWITCH)
        usage->computed |= stmt->value->type->holds;
}

static void note_function(void *context, const Function *function)
{
    stmt_walk(function->body, note_statement, context);
    stmt_walk_exprs(function->body, note_expr, context);
}

static uint32_t small_types_in_use(const Unit *unit)
{
    uint32_t used = 0;
    for (uint32_t small = SCALARS_SMALL; small; small &= small - 1)
        used |= unit->types.numeric[__builtin_ctz(small)][0][0] ? small & -small : 0;
    return used;
}

uint32_t link_storage_only(const Unit *unit)
{
    static const uint32_t families[] = {FAMILY_INT8, FAMILY_INT16, FAMILY_HALF};
    Usage usage = {.language = unit->language};
    if (!small_types_in_use(unit))
        return 0;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        bool is_derived =
            symbol_is_specialization(variable) && !layout_find(variable->qualifiers.layout, LAYOUT_CONSTANT_ID);
        if (symbol_has_external_layout(variable))
            usage.stored |= variable->type->holds;
        else if (!is_derived || variable->is_used)
            usage.computed |= variable->type->holds;
    }
    link_each_function(unit, note_function, &usage);
    uint32_t storage_only = 0;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (usage.stored & families[i] && !(usage.computed & families[i]))
            storage_only |= families[i];
    return storage_only;
}
