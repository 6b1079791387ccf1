/* Following variables, subscripts, members and swizzles to a place. */
#include "lower/place.h"

#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/global.h"
#include "lower/heap.h"
#include "lower/heap_layout.h"
#include "lower/image_type.h"
#include "lower/local.h"
#include "lower/memory.h"
#include "lower/specialization.h"

struct PlaceState {
    Map member_offsets; /* an array of offsets, by struct and layout */
};

static struct PlaceState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->place_state);
}

const Type *place_value_type(Lowerer *l, const Place *place)
{
    if (!place->swizzle.count)
        return place->type;
    return type_vector(l->types, (ScalarId)place->type->scalar, place->swizzle.count);
}

Id place_pointer(Lowerer *l, Place *place)
{
    if (place->index_count == 0)
        return place->base;

    Id pointer_type = lower_pointer_type(l, place->storage_class, place->type, place->form);
    uint32_t start = stack_mark(l);
    if (place->form.is_in_heap)
        PUSH(l, SpvOpUntypedAccessChainKHR, pointer_type, place->base_type, place->base);
    else
        PUSH(l, SpvOpAccessChain, pointer_type, place->base);
    for (uint8_t i = 0; i < place->index_count; i++)
        PUSH(l, place->indices[i]);

    place->base = stack_op(l, start);
    place->index_count = 0;

    if (place->is_nonuniform)
        lower_decorate_nonuniform(l, place->base);
    return place->base;
}

/* Variables */

/* The symbol's qualifiers, with those that it has without saying so. */
static uint64_t access_flags(const Lowerer *l, const Symbol *symbol, const Binding *binding)
{
    uint64_t flags = symbol->qualifiers.flags;
    if (binding->storage_class == SpvStorageClassWorkgroup && !(flags & QUALIFIER_COHERENT))
        flags |= QUALIFIER_WORKGROUP_COHERENT;
    if (symbol->builtin && lower_is_volatile_builtin(l, symbol))
        flags |= QUALIFIER_VOLATILE;
    return flags;
}

/* Loads a built-in that has another type in SPIR-V (see lower_variable_type), and gives it its GLSL type. */
static Id load_as_glsl_type(Lowerer *l, Place variable, const Type *type)
{
    Id value = place_load(l, variable);
    if (type->kind == TYPE_MATRIX)
        return SPIRV_OP(l->b, SpvOpTranspose, lower_type(l, type), value);
    if (type->scalar == SCALAR_UINT64)
        return lower_mask_as_number(l, value);
    return lower_convert(l, (Operand){variable.type, value}, type);
}

Place place_of_symbol(Lowerer *l, const Symbol *symbol)
{
    const Binding *binding = &l->bindings[symbol->index];
    if (binding->carried)
        return *binding->carried;

    uint64_t flags = access_flags(l, symbol, binding);
    bool is_declared_nonuniform = (flags & QUALIFIER_NONUNIFORM) && (symbol->type->holds & HOLDS_OPAQUE);
    Place place = {
        .type = lower_variable_type(l, symbol),
        .flags = flags,
        .base = binding->id,
        .storage_class = binding->storage_class,
        .form = binding->form,
        .is_nonuniform = binding->is_nonuniform || is_declared_nonuniform,
    };

    if (place.form.is_in_heap)
        place.base = lower_heap_offset(l, symbol, place.base);
    if (place.type != symbol->type)
        return place_of_value(symbol->type, load_as_glsl_type(l, place, symbol->type));
    return place;
}

/* Offsets, for the alignment of an access through a buffer reference */

static uint32_t member_offset(Lowerer *l, const Type *type, Layout layout, uint32_t index)
{
    if (type_is_block(type))
        return type->structure->members[index].offset;

    /* A plain struct's offsets are worked out once for each layout. */
    MapValue *slot = map_slot(l->arena, &state(l)->member_offsets, map_pair(type->index, layout_number(layout)));
    uint32_t *offsets = slot->pointer;
    if (!offsets) {
        offsets = ARENA_ARRAY(l->arena, uint32_t, type->length);
        slot->pointer = offsets;

        uint64_t end = 0;
        for (uint32_t i = 0; i < type->length; i++)
            offsets[i] = (uint32_t)layout_place_member(type_part(type, i), layout, &end);
    }
    return offsets[index];
}

static uint32_t part_offset(Lowerer *l, const Place *place, uint32_t index)
{
    const Type *type = place->type;
    Layout layout = place->form.layout;
    if (type->kind == TYPE_STRUCT)
        return member_offset(l, type, layout, index);

    /* A column of a row-major matrix is scattered, so it is only as aligned as one component. */
    if (type->kind == TYPE_MATRIX && layout.is_row_major)
        return scalars[type->scalar].width / 8U;
    return (uint32_t)layout_extent(type, layout).stride * index;
}

/* Parts */

/* Stands for an index that is not constant. No element is less aligned than the one that is one stride along. */
enum { ANY_ELEMENT = 1 };

/* Adds an index to the pending access chain. `number` is the value of `index`, or ANY_ELEMENT. */
static Place extend_chain(Lowerer *l, Place place, Id index, uint32_t number)
{
    assert(!place_is_value(&place) && !place.swizzle.count);
    if (place.index_count == MOST_PENDING_INDICES)
        place_pointer(l, &place);
    place.indices[place.index_count++] = index;

    if (place.alignment)
        place.alignment |= part_offset(l, &place, number);
    if (place.type->kind == TYPE_STRUCT)
        place.flags |= place.type->structure->members[number].qualifiers.flags;
    place.form = form_of_part(l, place.type, place.form, number);
    place.type = type_part(place.type, number);
    return place;
}

/* In a heap each struct starts a chain of its own, which leaves room for all the indices within a member. */
static Place extend_chain_in_heap(Lowerer *l, Place place, Id index, uint32_t number)
{
    if (place.type->kind == TYPE_ARRAY && heap_is_descriptor_struct(place.type->element))
        return lower_heap_struct_element(l, place, index);

    if (place.type->kind == TYPE_STRUCT || place.index_count == MOST_PENDING_INDICES)
        place_pointer(l, &place);
    if (place.index_count == 0)
        place.base_type = lower_type_in(l, place.type, place.form);

    place = extend_chain(l, place, index, number);
    return type_is_block(place.type) ? lower_heap_buffer(l, place) : place;
}

static Place add_index(Lowerer *l, Place place, Id index, uint32_t number)
{
    if (place.form.is_in_heap)
        return extend_chain_in_heap(l, place, index, number);
    return extend_chain(l, place, index, number);
}

Place place_part(Lowerer *l, Place place, uint32_t index)
{
    if (place.parts)
        return place.parts[index];

    if (place.swizzle.count) {
        index = place.swizzle.components[index];
        place.swizzle.count = 0;
    }
    if (!place_is_value(&place))
        return add_index(l, place, lower_int(l, (int32_t)index), index);

    Operand whole = {place.type, place_load(l, place)};
    return place_of_value(type_part(place.type, index), lower_extract(l, whole, index));
}

/* v.zyx[i] is v[ivec3(2, 1, 0)[i]]. */
static Id index_through_swizzle(Lowerer *l, Swizzle swizzle, Id index)
{
    Value components[MOST_ROWS] = {0};
    for (unsigned i = 0; i < swizzle.count; i++)
        components[i].integer = swizzle.components[i];

    Id int_type = lower_scalar_type(l, SCALAR_INT);
    Id picked = lower_values(l, type_vector(l->types, SCALAR_INT, swizzle.count), components);
    return SPIRV_OP(l->b, SpvOpVectorExtractDynamic, int_type, picked, index);
}

Place place_element(Lowerer *l, Place place, Id index)
{
    if (place_is_value(&place) && place.type->kind == TYPE_VECTOR) {
        const Type *component = place.type->element;
        Id component_type = lower_type(l, component);
        Id vector = place_load(l, place);
        return place_of_value(component, SPIRV_OP(l->b, SpvOpVectorExtractDynamic, component_type, vector, index));
    }

    /* Any other value can be indexed at run time only in memory. */
    if (place_is_value(&place)) {
        Place temporary = lower_temporary(l, place.type);
        place_store(l, temporary, place_load(l, place));
        place = temporary;
    }

    if (place.swizzle.count) {
        index = index_through_swizzle(l, place.swizzle, index);
        place.swizzle.count = 0;
    }
    return add_index(l, place, index, ANY_ELEMENT);
}

/* The one swizzle that applies `first`, if there is one, and then `second`. Its count is 0 if it changes nothing. */
static Swizzle combine_swizzles(Swizzle first, Swizzle second, const Type *vector)
{
    bool is_identity = second.count == vector->rows;
    for (uint8_t i = 0; i < second.count; i++) {
        if (first.count)
            second.components[i] = first.components[second.components[i]];
        is_identity &= second.components[i] == i;
    }
    return is_identity ? (Swizzle){0} : second;
}

Place place_swizzle(Lowerer *l, Place place, const Expr *expr)
{
    assert(expr->kind == EXPR_SWIZZLE);
    Swizzle swizzle = expr->swizzle;
    bool is_scalar = place.type->kind == TYPE_SCALAR;

    if (swizzle.count == 1 && is_scalar)
        return place;
    if (swizzle.count == 1)
        return place_part(l, place, swizzle.components[0]);

    if (place.parts) {
        Place *parts = ARENA_ARRAY(l->arena, Place, swizzle.count);
        for (uint8_t i = 0; i < swizzle.count; i++)
            parts[i] = place.parts[swizzle.components[i]];
        return place_of_parts(expr->type, parts);
    }

    /* Repeating a scalar, as in x.xx, gives no l-value. */
    if (place_is_value(&place) || is_scalar) {
        Operand whole = {place_value_type(l, &place), place_load(l, place)};
        return place_of_value(expr->type, lower_swizzle(l, whole, swizzle));
    }

    place.swizzle = combine_swizzles(place.swizzle, swizzle, place.type);
    return place;
}

/* Expressions */

static bool is_past_int(const Expr *index)
{
    return expr_is_constant(index) && index->values[0].bits > INT32_MAX;
}

/* Whether a subscript's index can be taken as a literal. */
static bool has_literal_index(const Expr *subscript)
{
    if (!expr_is_constant(subscript->operands[1]) || is_past_int(subscript->operands[1]))
        return false;

    /* A value that holds an array of specialized size is indexed in memory, where its size does not matter. */
    bool is_specialized = subscript->operands[0]->type->holds & HOLDS_SPECIALIZED;
    return !is_specialized || expr_variable(subscript);
}

/* The place of something that is about to be indexed at run time. A constant array or matrix is put in memory once. */
static Place indexable_place(Lowerer *l, const Expr *base)
{
    bool is_array_or_matrix = base->type->kind == TYPE_ARRAY || base->type->kind == TYPE_MATRIX;
    if (is_array_or_matrix && expr_is_constant_or_specialization(base) && !lower_is_late_constant(l, base))
        return lower_lookup_table(l, base->type, lower_constant(l, base));
    return lower_place(l, base);
}

/* SPIR-V reads an index as signed, so a narrow one is extended to 32 bits first. A uint that may use all its bits is
 * extended to 64 (GL_EXT_shader_64bit_indexing). */
static Id index_value(Lowerer *l, const Expr *index)
{
    Operand value = lower_operand(l, index);
    if (index->type->scalar == SCALAR_UINT && (l->language->pragmas & PRAGMA_PROMOTE_INDICES || is_past_int(index)))
        return lower_convert(l, value, type_scalar(l->types, SCALAR_UINT64));

    const Scalar *scalar = &scalars[index->type->scalar];
    if (scalar->width >= 32)
        return value.id;
    return lower_convert(l, value, type_scalar(l->types, (ScalarId)scalar->wide));
}

/* An index within a heap block may be multiplied by a stride, which has 32 bits. */
static Id heap_index_value(Lowerer *l, const Expr *index)
{
    return lower_convert(l, lower_operand(l, index), type_scalar(l->types, SCALAR_UINT));
}

static Place heap_element(Lowerer *l, const Expr *heap, const Expr *index)
{
    Place array = place_of_symbol(l, heap->symbol);
    array.is_nonuniform |= (index->flags & IS_NONUNIFORM) != 0;
    if (!expr_is_constant(index))
        lower_require_indexing(l, array.type, array.is_nonuniform);
    return lower_heap_element(l, heap->symbol, array, index_value(l, index));
}

static Place subscript(Lowerer *l, const Expr *expr)
{
    const Expr *base = expr->operands[0];
    const Expr *index = expr->operands[1];
    if (base->kind == EXPR_VARIABLE && symbol_is_in_heap(base->symbol))
        return heap_element(l, base, index);
    if (has_literal_index(expr))
        return place_part(l, lower_place(l, base), (uint32_t)index->values[0].bits);

    Place place = indexable_place(l, base);
    Id index_id = place.form.is_in_heap ? heap_index_value(l, index) : index_value(l, index);

    bool is_resource = (place.type->holds & HOLDS_OPAQUE) || type_is_block(type_without_arrays(place.type));
    if (is_resource) {
        bool is_nonuniform = index->flags & IS_NONUNIFORM;
        lower_require_indexing(l, place.type, is_nonuniform);
        place.is_nonuniform |= is_nonuniform;
    }
    return place_element(l, place, index_id);
}

/* The block that a buffer reference points to. */
static Place dereference(Lowerer *l, const Expr *reference)
{
    assert(reference->type->kind == TYPE_REFERENCE);
    const Type *block = reference->type->element;
    Id pointer = lower_value(l, reference);

    return (Place){
        .type = block,
        .flags = block->structure->qualifiers.flags | expr_qualifiers(reference).flags,
        .base = pointer,
        .storage_class = SpvStorageClassPhysicalStorageBuffer,
        .form = FORM_STORED,
        .alignment = layout_reference_alignment(block->structure),
    };
}

static Place member_access(Lowerer *l, const Expr *expr)
{
    const Expr *base = expr->operands[0];
    Place whole = expr_is_dereference(expr) ? dereference(l, base) : lower_place(l, base);
    return place_part(l, whole, expr->member);
}

/* nonuniformEXT(resource) is still the resource, with its format and its qualifiers. */
static Place nonuniform_resource(Lowerer *l, const Expr *resource)
{
    Place place = lower_place(l, resource);
    place.is_nonuniform = true;
    if (resource->kind == EXPR_INDEX && !expr_is_constant(resource->operands[1]))
        lower_require_indexing(l, place.type, true);
    return place;
}

Place lower_place(Lowerer *l, const Expr *expr)
{
    if (is_nonuniform_resource(expr))
        return nonuniform_resource(l, expr->operands[0]);

    switch (expr->kind) {
    case EXPR_VARIABLE:
        return place_of_symbol(l, expr->symbol);
    case EXPR_INDEX:
        return subscript(l, expr);
    case EXPR_MEMBER:
        return member_access(l, expr);
    case EXPR_SWIZZLE:
        return place_swizzle(l, lower_place(l, expr->operands[0]), expr);
    default:
        return place_of_value(expr->type, lower_value(l, expr));
    }
}
