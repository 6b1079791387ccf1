/* Which 8- and 16-bit scalars a shader only stores (docs/half-floats.md). Such a shader needs no Float16, Int16 or
 * Int8, since lowering can hold the values in 32 bits between a load and a store.
 *
 * A set of scalars is a mask like a type's `holds`, with a bit for each ScalarId. */
#include "base/compiler.h"
#include "link/internal.h"

#include <assert.h>
#include <math.h>

/* The scalars that each of those capabilities covers. */
enum {
    FAMILY_INT8 = 1 << SCALAR_INT8 | 1 << SCALAR_UINT8,
    FAMILY_INT16 = 1 << SCALAR_INT16 | 1 << SCALAR_UINT16,
    FAMILY_HALF = 1 << SCALAR_HALF,
};

typedef struct {
    Language *language;
    Arena *arena;
    uint32_t stored;    /* the scalars in variables that have an external layout, or behind references */
    uint32_t computed;  /* the scalars that the module needs as types of their own */
    Map seen_constants; /* how many values have been searched, by the address of the first */
} ScalarUsage;

/* Whether a constant holds a half that may not survive being widened and narrowed again. A device may flush a
 * subnormal, or change a NaN, when it converts one. */
static bool has_fragile_half(const Type *type, const Value *values)
{
    if (type->kind == TYPE_SCALAR)
        return type->scalar == SCALAR_HALF && (isnan(values->real) || float_is_subnormal(FLOAT_HALF, values->real));

    for (uint32_t i = 0; i < type->length; i++) {
        const Type *part = type_part(type, i);
        if (has_fragile_half(part, values))
            return true;
        values += part->components;
    }
    return false;
}

/* Each function named computed_by... returns the scalars that one node computes with, leaving its operands' nodes
 * aside. */
static uint32_t computed_by_constant(ScalarUsage *usage, const Expr *constant)
{
    if (!type_holds_half(constant->type) || !language_has(usage->language, FEATURE_HALF))
        return 0;

    /* A table is searched once, however often it is named. */
    if (type_is_aggregate(constant->type)) {
        MapValue *searched = map_slot(usage->arena, &usage->seen_constants, (uintptr_t)constant->values);
        if (searched->number >= constant->type->components)
            return 0;
        searched->number = constant->type->components;
    }
    return has_fragile_half(constant->type, constant->values) ? FAMILY_HALF : 0;
}

static uint32_t held_by_result_or_operands(const Expr *expr)
{
    uint32_t holds = expr->type->holds;
    for (uint32_t i = 0; i < expr->count; i++)
        holds |= expr->operands[i]->type->holds;
    return holds;
}

/* Whether it converts from float to float or from integer to integer, as the storage capabilities allow. */
static bool changes_only_width(const Type *from, const Type *to)
{
    if (type_scalar_kind(from) == KIND_BOOL || type_scalar_kind(to) == KIND_BOOL)
        return false;
    if (scalars[from->scalar].is_conversion_only || scalars[to->scalar].is_conversion_only)
        return false;
    return type_is_float(from) == type_is_float(to);
}

static uint32_t computed_by_conversion(const ScalarUsage *usage, const Expr *conversion)
{
    assert(conversion->count == 1);

    const Type *from = conversion->operands[0]->type;
    const Type *to = conversion->type;
    if (changes_only_width(from, to))
        return 0;

    /* A shader with only a storage extension for the result has not asked for its arithmetic, so it gets none. */
    bool has_arithmetic = gate_is_open(usage->language, scalars[to->scalar].arithmetic);
    return has_arithmetic ? from->holds | to->holds : from->holds;
}

static uint32_t computed_by(ScalarUsage *usage, const Expr *expr)
{
    if (expr->type->kind == TYPE_COOPERATIVE || held_by_result_or_operands(expr) & HOLDS_LONG_VECTOR)
        return held_by_result_or_operands(expr);

    switch (expr->kind) {
    case EXPR_CONSTANT:
        return computed_by_constant(usage, expr);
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
        return expr->op == OP_NONE || expr->op == OP_PLUS ? 0 : held_by_result_or_operands(expr);
    default:
        return held_by_result_or_operands(expr);
    }
}

static bool note_expr(void *context, Expr *expr)
{
    ScalarUsage *usage = context;
    if (expr_is_dereference(expr))
        usage->stored |= expr->operands[0]->type->element->holds;
    if (held_by_result_or_operands(expr) & SCALARS_SMALL)
        usage->computed |= computed_by(usage, expr);
    return true;
}

static void note_statement(void *context, Stmt *stmt)
{
    ScalarUsage *usage = context;
    if (stmt->kind == STMT_SWITCH)
        usage->computed |= stmt->value->type->holds;

    /* A local that keeps its initial value is only a name for that value, and one that is unused is left out. */
    if (stmt->kind == STMT_DECLARE && (stmt->value ? stmt->symbol->is_written : stmt->symbol->is_used))
        usage->computed |= stmt->symbol->type->holds;
}

static void note_function(void *context, const Function *function)
{
    stmt_walk(function->body, note_statement, context);
    stmt_walk_exprs(function->body, note_expr, context);
}

static void note_global(ScalarUsage *usage, const Symbol *variable)
{
    if (symbol_has_external_layout(variable)) {
        usage->stored |= variable->type->holds;
        return;
    }

    /* A constant that is computed from specialization constants needs no type unless it is used. */
    bool is_derived =
        symbol_is_specialization(variable) && !layout_find(variable->qualifiers.layout, LAYOUT_CONSTANT_ID);
    if (!is_derived || variable->is_used)
        usage->computed |= variable->type->holds;
}

/* Types are made when they are first needed, so most shaders have no small one, and need no walk. */
static bool has_small_type(const Unit *unit)
{
    for (uint32_t small = SCALARS_SMALL; small; small &= small - 1)
        if (unit->types.numeric[count_trailing_zeros(small)][0][0])
            return true;
    return false;
}

uint32_t link_storage_only(const Unit *unit)
{
    static const uint32_t families[] = {FAMILY_INT8, FAMILY_INT16, FAMILY_HALF};

    if (!has_small_type(unit))
        return 0;

    ScalarUsage usage = {.language = unit->language, .arena = unit->arena};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        note_global(&usage, unit->globals.items[i]);
    link_each_function(unit, note_function, &usage);

    uint32_t storage_only = 0;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (usage.stored & families[i] && !(usage.computed & families[i]))
            storage_only |= families[i];
    return storage_only;
}
