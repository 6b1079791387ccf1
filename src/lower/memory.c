/* Loads, stores and copies. A value whose stored form has the same scalars as the plain one moves in one instruction.
 * Any other is taken apart, down to scalars and vectors that can be converted. */
#include "lower/memory.h"

#include "lower/composite.h"
#include "lower/convert.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/local.h"
#include "lower/loop.h"
#include "lower/memory_model.h"
#include "lower/move.h"
#include "lower/rounding.h"

/* Whether the place holds widened scalars at their declared width. */
static bool is_narrow(const Lowerer *l, const Place *place)
{
    return place->form.is_stored && lower_is_widened(l, place->type);
}

/* Whether it is a whole scalar or vector of that kind, which one load or store moves with its bits unchanged. */
static bool is_narrow_vector(const Lowerer *l, const Place *place)
{
    return is_narrow(l, place) && is_scalar_or_vector(place->type) && !place->swizzle.count;
}

/* Whether one load or store moves the whole of it, with at most an OpCopyLogical to change its layout. */
static bool moves_whole(const Lowerer *l, const Place *place)
{
    if (place->parts || is_narrow(l, place))
        return false;
    if (!place->form.layout.packing)
        return true;

    /* In a block a bool is a uint, and an aggregate needs OpCopyLogical, which came with SPIR-V 1.4. */
    if (place->type->holds & (1 << SCALAR_BOOL))
        return false;
    return !type_is_aggregate(place->type) || lower_has_spirv(l, 4);
}

/* Changes a value that moves whole between the place's form and the plain one. `to` is one of those two. */
static Id change_layout(Lowerer *l, const Place *place, Id value, Form to)
{
    if (!place->form.layout.packing || !type_is_aggregate(place->type))
        return value;
    return SPIRV_OP(l->b, SpvOpCopyLogical, lower_type_in(l, place->type, to), value);
}

/* Loads */

Id place_load_as_stored(Lowerer *l, Place place)
{
    if (place_is_value(&place))
        return place.base;

    Id type = lower_type_in(l, place.type, place.form);
    Id pointer = place_pointer(l, &place);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpLoad, type, pointer);
    place_push_memory_operands(l, &place, false);
    Id value = stack_op(l, start);

    if (place.is_nonuniform)
        lower_decorate_nonuniform(l, value);
    return value;
}

/* Loads a scalar or vector that is stored as another scalar: a bool in a block, or a widened scalar. */
static Id load_and_convert(Lowerer *l, Place place)
{
    const Type *type = place.type;
    Id stored = place_load_as_stored(l, place);

    if (type->scalar == SCALAR_BOOL)
        return lower_convert(l, (Operand){type_with_scalar(l->types, type, SCALAR_UINT), stored}, type);
    return lower_resize(l, stored, (ScalarId)type->scalar, (ScalarId)scalars[type->scalar].wide, type->rows);
}

static Id load_through_temporary(Lowerer *l, Place place)
{
    Place temporary = lower_temporary(l, place.type);
    place_copy(l, temporary, place);
    return place_load_as_stored(l, temporary);
}

static Id load_each_part(Lowerer *l, Place place)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, place.type));
    for (uint32_t i = 0; i < place.type->length; i++)
        PUSH(l, place_load(l, place_part(l, place, i)));
    return stack_op(l, start);
}

/* Loads a place that does not move whole, and ignores its swizzle. */
static Id load_in_steps(Lowerer *l, Place place)
{
    if (place.parts)
        return load_each_part(l, place);
    if (is_scalar_or_vector(place.type))
        return load_and_convert(l, place);
    if (lower_needs_loop(place.type))
        return load_through_temporary(l, place);
    return load_each_part(l, place);
}

Id place_load(Lowerer *l, Place place)
{
    Id value;
    if (moves_whole(l, &place))
        value = change_layout(l, &place, place_load_as_stored(l, place), FORM_PLAIN);
    else
        value = load_in_steps(l, place);

    if (place.swizzle.count)
        return lower_swizzle(l, (Operand){place.type, value}, place.swizzle);
    return value;
}

/* Stores */

/* One OpStore, of a value that is in the place's form already. */
static void store_as_stored(Lowerer *l, Place place, Id value)
{
    Id pointer = place_pointer(l, &place);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpStore, pointer, value);
    place_push_memory_operands(l, &place, true);
    stack_emit(l, SECTION_BODY, start);
}

/* The reverse of load_and_convert. */
static void convert_and_store(Lowerer *l, Place place, Id value)
{
    const Type *type = place.type;
    Id stored;
    if (type->scalar == SCALAR_BOOL)
        stored = lower_convert(l, (Operand){type, value}, type_with_scalar(l->types, type, SCALAR_UINT));
    else
        stored = lower_resize(l, value, (ScalarId)scalars[type->scalar].wide, (ScalarId)type->scalar, type->rows);

    store_as_stored(l, place, stored);
}

static void store_through_temporary(Lowerer *l, Place place, Id value)
{
    Place temporary = lower_temporary(l, place.type);
    store_as_stored(l, temporary, value);
    place_copy(l, place, temporary);
}

static void store_each_part(Lowerer *l, Place place, Id value)
{
    Operand whole = {place_value_type(l, &place), value};
    for (uint32_t i = 0; i < whole.type->length; i++) {
        Id part = lower_extract(l, whole, i);
        place_store(l, place_part(l, place, i), part);
    }
}

void place_store(Lowerer *l, Place place, Id value)
{
    /* A swizzle's components are stored one by one, since another invocation may be writing the others. */
    if (place.swizzle.count) {
        store_each_part(l, place, value);
        return;
    }

    if (moves_whole(l, &place))
        store_as_stored(l, place, change_layout(l, &place, value, place.form));
    else if (is_scalar_or_vector(place.type))
        convert_and_store(l, place, value);
    else if (lower_needs_loop(place.type))
        store_through_temporary(l, place, value);
    else
        store_each_part(l, place, value);
}

/* Copies */

/* Whether what is loaded from one place can be stored in the other as it is. This may declare their types. */
static bool copies_as_stored(Lowerer *l, const Place *to, const Place *from)
{
    if (to->swizzle.count || from->swizzle.count)
        return false;

    /* The 8- and 16-bit storage capabilities do not allow loading or storing an array or a struct. */
    if (is_narrow(l, to))
        return is_narrow(l, from) && is_scalar_or_vector(to->type);

    Id to_type = lower_type_in(l, to->type, to->form);
    Id from_type = lower_type_in(l, from->type, from->form);
    return to_type == from_type;
}

/* Whether nothing is gained by copying part by part. */
static bool copies_as_one_value(const Lowerer *l, const Place *to, const Place *from)
{
    if (is_scalar_or_vector(to->type) || place_is_value(from))
        return true;
    return moves_whole(l, to) && moves_whole(l, from);
}

static void copy_in_loop(Lowerer *l, Place to, Place from)
{
    ElementLoop loop = lower_begin_element_loop(l, to.type);
    Place to_element = place_element(l, to, loop.index);
    Place from_element = place_element(l, from, loop.index);
    place_copy(l, to_element, from_element);
    lower_end_element_loop(l, &loop);
}

static void copy_each_part(Lowerer *l, Place to, Place from)
{
    for (uint32_t i = 0; i < from.type->length; i++) {
        Place to_part = place_part(l, to, i);
        Place from_part = place_part(l, from, i);
        place_copy(l, to_part, from_part);
    }
}

void place_copy(Lowerer *l, Place to, Place from)
{
    if (from.parts) {
        copy_each_part(l, to, from);
        return;
    }

    if (copies_as_stored(l, &to, &from))
        store_as_stored(l, to, place_load_as_stored(l, from));
    else if (copies_as_one_value(l, &to, &from))
        place_store(l, to, place_load(l, from));
    else if (lower_needs_loop(to.type))
        copy_in_loop(l, to, from);
    else
        copy_each_part(l, to, from);
}

/* Expressions on their way to or from a declared width */

/* Whether it converts to a widened scalar by a change of width alone, which one instruction can do. */
static bool is_direct_narrowing(const Lowerer *l, const Expr *expr)
{
    if (expr->kind != EXPR_CONVERT || !lower_is_widened(l, expr->type) || l->options->emulates_halves)
        return false;

    const Type *from = expr->operands[0]->type;
    if (!is_scalar_or_vector(from) || from->scalar == SCALAR_BOOL || scalars[from->scalar].is_conversion_only)
        return false;
    return type_is_float(from) == type_is_float(expr->type);
}

/* Changes a computed value to the declared width of `to`. */
static Id to_declared_width(Lowerer *l, Operand value, const Type *to)
{
    return lower_resize(l, value.id, lower_working_scalar(l, value.type->scalar), (ScalarId)to->scalar, to->rows);
}

static Id narrow_directly(Lowerer *l, const Expr *conversion)
{
    Operand value = lower_operand(l, conversion->operands[0]);
    l->b->at = conversion->at;
    if (conversion->type->scalar == SCALAR_HALF)
        lower_check_conversion(l, value);
    return to_declared_width(l, value, conversion->type);
}

Id lower_at_declared_width(Lowerer *l, const Expr *expr)
{
    assert(is_scalar_or_vector(expr->type));
    if (is_direct_narrowing(l, expr))
        return narrow_directly(l, expr);

    Place place = lower_place(l, expr);
    if (is_narrow_vector(l, &place))
        return place_load_as_stored(l, place);
    return to_declared_width(l, (Operand){expr->type, place_load(l, place)}, expr->type);
}

void place_assign(Lowerer *l, Place place, const Expr *value)
{
    if (place.form.is_stored && lower_moves_halves(l, place.type))
        lower_move(l, place, value);
    else if (is_narrow_vector(l, &place))
        store_as_stored(l, place, lower_at_declared_width(l, value));
    else if (is_scalar_or_vector(place.type))
        place_store(l, place, lower_value(l, value));
    else
        place_copy(l, place, lower_place(l, value));
}

Id lower_convert_from_widened(Lowerer *l, const Expr *conversion)
{
    assert(conversion->kind == EXPR_CONVERT);
    const Type *from = conversion->operands[0]->type;
    const Type *to = conversion->type;
    Place place = lower_place(l, conversion->operands[0]);
    l->b->at = conversion->at;

    bool extends_to_64_bits = type_scalar_kind(from) == type_scalar_kind(to) && scalars[to->scalar].width == 64;
    if (extends_to_64_bits && is_narrow_vector(l, &place))
        return lower_resize(l, place_load_as_stored(l, place), (ScalarId)from->scalar, (ScalarId)to->scalar, to->rows);
    return lower_convert(l, (Operand){from, place_load(l, place)}, to);
}
