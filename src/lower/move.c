/* Moving halves without converting them. moved_place is the walk; the rest are its cases. */
#include "lower/move.h"

#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/rounding.h"

static Place moved_place(Lowerer *l, const Expr *expr, bool splits_vectors);

bool lower_moves_halves(const Lowerer *l, const Type *type)
{
    return (type->holds & l->unit->widened & (1U << SCALAR_HALF)) != 0;
}

/* Pieces */

/* A value whose halves are 16 bits wide. */
static Place stored_value(const Type *type, Id value)
{
    return (Place){.type = type, .base = value, .storage_class = SPIRV_NONE, .form = FORM_STORED};
}

/* A scalar, vector or matrix in pieces, which are copied to the arena. */
static Place in_pieces(Lowerer *l, const Type *type, const Place *parts)
{
    if (type->kind == TYPE_SCALAR)
        return parts[0];
    return place_of_parts(type, arena_copy(l->arena, parts, type->length * sizeof *parts));
}

/* Loads a place, if it is memory. Its halves stay as they are stored. */
static Place snapshot(Lowerer *l, Place place, bool splits_vectors)
{
    if (place_is_value(&place))
        return place;

    const Type *type = place_value_type(l, &place);
    if (!lower_moves_halves(l, type) || !place.form.is_stored || !type_can_be_carried(type))
        return place_of_value(type, place_load(l, place));

    bool is_whole_vector = type->kind == TYPE_VECTOR && !splits_vectors && !place.swizzle.count;
    if (type->kind == TYPE_SCALAR || is_whole_vector)
        return stored_value(type, place_load_as_stored(l, place));

    Place *parts = ARENA_ARRAY(l->arena, Place, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = snapshot(l, place_part(l, place, i), splits_vectors);
    return place_of_parts(type, parts);
}

Place lower_carried(Lowerer *l, const Expr *value, bool splits_vectors)
{
    return snapshot(l, moved_place(l, value, splits_vectors), splits_vectors);
}

/* Conversions to half */

/* Whether an expression that yields halves is a conversion from floats or doubles, which the device may round. */
static bool is_narrowing(const Lowerer *l, const Expr *expr)
{
    if (expr->kind != EXPR_CONVERT || l->options->emulates_halves)
        return false;

    unsigned from = expr->operands[0]->type->scalar;
    return from == SCALAR_FLOAT || from == SCALAR_DOUBLE;
}

/* Converts floats or doubles to the halves of `type`. */
static Place narrow_to_halves(Lowerer *l, Operand wide, const Type *type, bool splits_vectors)
{
    ScalarId from = lower_working_scalar(l, wide.type->scalar);
    if (type->kind == TYPE_SCALAR || (type->kind == TYPE_VECTOR && !splits_vectors))
        return stored_value(type, lower_resize(l, wide.id, from, SCALAR_HALF, type->rows));

    Place parts[MOST_ROWS]; /* components, or as many columns */
    assert(type->length <= COUNT_OF(parts));
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = narrow_to_halves(l, lower_part(l, wide, i), type->element, splits_vectors);
    return in_pieces(l, type, parts);
}

/* `halves` is the conversion or constructor whose value is that of `wide`, narrowed. */
static Place moved_narrowing(Lowerer *l, const Expr *halves, const Expr *wide, bool splits_vectors)
{
    Operand value = lower_operand(l, wide);
    l->b->at = halves->at;
    lower_check_conversion(l, value);
    return narrow_to_halves(l, value, halves->type, splits_vectors);
}

/* Constructors */

/* An operand of a constructor of halves. One that was computed as a float is rounded here. */
static Place rounded_operand(Lowerer *l, const Expr *operand, bool splits_vectors)
{
    Place place = lower_carried(l, operand, splits_vectors);
    if (place.parts || place.form.is_stored || expr_is_constant(operand))
        return place;
    return narrow_to_halves(l, (Operand){place.type, place.base}, place.type, splits_vectors);
}

/* A matrix's components are counted column by column. */
static Place component_of(Lowerer *l, Place whole, uint32_t index)
{
    const Type *type = whole.type;
    if (type->kind == TYPE_MATRIX) {
        Place column = place_part(l, whole, index / type->rows);
        return place_part(l, column, index % type->rows);
    }
    return type->kind == TYPE_VECTOR ? place_part(l, whole, index) : whole;
}

/* The components of a matrix that is made from a scalar, which goes on the diagonal, or from another matrix, which is
 * padded with the identity (GLSL 4.60 section 5.4.2). */
static void gather_matrix(Lowerer *l, const Type *type, Place from, Place *components)
{
    const Type *half = type_scalar(l->types, SCALAR_HALF);
    bool is_from_matrix = from.type->kind == TYPE_MATRIX;

    for (uint32_t i = 0; i < type->components; i++) {
        uint32_t column = i / type->rows;
        uint32_t row = i % type->rows;
        if (is_from_matrix && column < from.type->columns && row < from.type->rows)
            components[i] = component_of(l, from, column * from.type->rows + row);
        else if (!is_from_matrix && row == column)
            components[i] = from;
        else
            components[i] = place_of_value(half, lower_number(l, half, row == column));
    }
}

static void gather_components(Lowerer *l, const Expr *constructor, Place *components)
{
    const Type *type = constructor->type;
    const Expr *first = constructor->operands[0];
    if (type->kind == TYPE_MATRIX && constructor->count == 1 && first->type->kind != TYPE_VECTOR) {
        gather_matrix(l, type, rounded_operand(l, first, true), components);
        return;
    }

    uint32_t count = 0;
    for (uint32_t i = 0; i < constructor->count; i++) {
        Place operand = rounded_operand(l, constructor->operands[i], true);
        uint32_t taken = MIN(operand.type->components, type->components - count);
        for (uint32_t k = 0; k < taken; k++)
            components[count++] = component_of(l, operand, k);
    }

    /* One scalar fills a vector. */
    while (count < type->components)
        components[count++] = components[0];
}

static Place construct_from_components(Lowerer *l, const Expr *constructor)
{
    const Type *type = constructor->type;
    Place components[MOST_MATRIX_COMPONENTS];
    assert(type->components <= COUNT_OF(components));

    gather_components(l, constructor, components);
    if (type->kind != TYPE_MATRIX)
        return in_pieces(l, type, components);

    Place columns[MOST_COLUMNS];
    for (size_t i = 0; i < type->columns; i++)
        columns[i] = in_pieces(l, type->element, components + i * type->rows);
    return in_pieces(l, type, columns);
}

/* The operands are the members, elements or columns of the result, or the result itself. */
static Place construct_from_parts(Lowerer *l, const Expr *constructor, bool splits_vectors)
{
    const Type *type = constructor->type;
    Place *parts = ARENA_ARRAY(l->arena, Place, constructor->count);
    for (uint32_t i = 0; i < constructor->count; i++) {
        if (type_is_basic(type))
            parts[i] = rounded_operand(l, constructor->operands[i], splits_vectors);
        else
            parts[i] = lower_carried(l, constructor->operands[i], splits_vectors);
    }

    return parts[0].type == type ? parts[0] : place_of_parts(type, parts);
}

/* If every operand of a constructor of halves is a constant or a narrowed float, there are no stored bits to keep. This
 * returns the same constructor of floats, whose result can be narrowed at once. Otherwise it returns null. */
static const Expr *constructor_of_floats(Lowerer *l, const Expr *constructor)
{
    if (!type_is_basic(constructor->type))
        return NULL;

    Expr *floats = expr_copy(l->arena, constructor);
    floats->type = type_with_scalar(l->types, constructor->type, SCALAR_FLOAT);

    for (uint32_t i = 0; i < constructor->count; i++) {
        const Expr *operand = constructor->operands[i];
        if (expr_is_constant(operand)) {
            floats->operands[i] = expr_copy(l->arena, operand);
            floats->operands[i]->type = type_with_scalar(l->types, operand->type, SCALAR_FLOAT);
        } else if (is_narrowing(l, operand) && operand->operands[0]->type->scalar == SCALAR_FLOAT) {
            floats->operands[i] = operand->operands[0];
        } else {
            return NULL;
        }
    }
    return floats;
}

static Place moved_constructor(Lowerer *l, const Expr *constructor, bool splits_vectors)
{
    const Expr *floats = constructor_of_floats(l, constructor);
    if (floats)
        return moved_narrowing(l, constructor, floats, splits_vectors);

    if (constructor_has_whole_parts(constructor))
        return construct_from_parts(l, constructor, splits_vectors);
    return construct_from_components(l, constructor);
}

/* Other expressions */

static Place moved_swizzle(Lowerer *l, const Expr *swizzle)
{
    Place whole = moved_place(l, swizzle->operands[0], true);
    if (whole.type->kind != TYPE_SCALAR)
        return place_swizzle(l, whole, swizzle);

    Place scalar = snapshot(l, whole, true);
    return in_pieces(l, swizzle->type, (Place[MOST_ROWS]){scalar, scalar, scalar, scalar});
}

static bool has_fixed_index(const Expr *subscript)
{
    return expr_is_constant(subscript->operands[1]) && !(subscript->operands[0]->type->holds & HOLDS_SPECIALIZED);
}

static Place moved_subscript(Lowerer *l, const Expr *subscript, bool splits_vectors)
{
    const Expr *base = subscript->operands[0];
    uint32_t index = (uint32_t)subscript->operands[1]->values[0].bits;
    return place_part(l, moved_place(l, base, splits_vectors || base->type->kind == TYPE_VECTOR), index);
}

/* The value of `a = b` is the pieces that were stored, so `c = a = b` keeps b's bits. */
static Place moved_assignment(Lowerer *l, const Expr *assignment, bool splits_vectors)
{
    Place target = lower_place(l, assignment->operands[0]);
    Place value = lower_carried(l, assignment->operands[1], splits_vectors || target.swizzle.count);

    l->b->at = assignment->at;
    place_copy(l, target, value);
    return value;
}

/* As lower_place, except that the halves of a value are in pieces where that is possible. */
static Place moved_place(Lowerer *l, const Expr *expr, bool splits_vectors)
{
    if (!lower_moves_halves(l, expr->type) || expr_is_dereference(expr) || expr->count == 0)
        return lower_place(l, expr);

    const Expr *first = expr->operands[0];
    if (expr->kind == EXPR_SWIZZLE)
        return moved_swizzle(l, expr);
    if (expr->kind == EXPR_MEMBER)
        return place_part(l, moved_place(l, first, splits_vectors), expr->member);
    if (expr->kind == EXPR_INDEX && has_fixed_index(expr))
        return moved_subscript(l, expr, splits_vectors);
    if (expr->kind == EXPR_UNARY && expr->op == OP_PLUS && !(expr->type->holds & HOLDS_OPAQUE))
        return moved_place(l, first, splits_vectors);
    if (expr->kind == EXPR_ASSIGN && expr->op == OP_NONE && expr_has_external_layout(first))
        return moved_assignment(l, expr, splits_vectors);
    if (expr->kind == EXPR_CONSTRUCT)
        return moved_constructor(l, expr, splits_vectors);
    if (is_narrowing(l, expr))
        return moved_narrowing(l, expr, first, splits_vectors);
    return lower_place(l, expr);
}

void lower_move(Lowerer *l, Place target, const Expr *value)
{
    bool is_target_swizzled = target.swizzle.count != 0;
    Place from = moved_place(l, value, is_target_swizzled);

    /* Each component is loaded before any is stored, since `v = v.yx` would otherwise lose one. */
    if (is_target_swizzled || from.swizzle.count)
        from = snapshot(l, from, true);
    place_copy(l, target, from);
}
