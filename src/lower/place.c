/* Following subscripts, members and swizzles to a place. */
#include "lower/lowerer.h"

Place place_of_value(const Type *type, Id value)
{
    return (Place){.type = type, .base = value, .class = SPIRV_NONE};
}

Place place_of_symbol(Lowerer *l, const Symbol *symbol)
{
    const Binding *binding = &l->bindings[symbol->index];
    uint64_t flags = symbol->qualifiers.flags;
    if (binding->class == SpvStorageClassWorkgroup && !(flags & QUALIFIER_COHERENT))
        flags |= QUALIFIER_WORKGROUP_COHERENT;
    if (symbol->builtin && lower_is_volatile_builtin(l, symbol))
        flags |= QUALIFIER_VOLATILE;
    Place place = {.type = lower_variable_type(l, symbol),
                   .flags = flags,
                   .base = binding->id,
                   .class = binding->class,
                   .form = binding->form,
                   .is_nonuniform =
                       binding->is_nonuniform || (flags & QUALIFIER_NONUNIFORM && symbol->type->holds & HOLDS_OPAQUE)};
    if (place.type == symbol->type)
        return place;
    Id value = place_load(l, place);
    return place_of_value(symbol->type, symbol->type->kind == TYPE_MATRIX
                                            ? SPIRV_OP(l->b, SpvOpTranspose, lower_type(l, symbol->type), value)
                                            : lower_mask_as_number(l, value));
}

Id place_pointer(Lowerer *l, Place *place)
{
    if (place->index_count == 0)
        return place->base;
    uint32_t words[3 + MOST_PENDING_INDICES] = {
        SpvOpAccessChain, lower_pointer_type(l, place->class, place->type, place->form), place->base};
    memcpy(words + 3, place->indices, place->index_count * sizeof(Id));
    place->base = spirv_op(l->b, words, 3U + place->index_count);
    place->index_count = 0;
    return place->is_nonuniform ? lower_decorate_nonuniform(l, place->base) : place->base;
}

static uint32_t member_offset(const Type *type, Layout layout, uint32_t index)
{
    uint64_t end = 0, offset = type->structure->members[index].offset;
    for (uint32_t i = 0; i <= index && !type_is_block(type); i++)
        offset = layout_place_member(type_part(type, i), layout, &end);
    return (uint32_t)offset;
}

/* How far part `index` is from the start. A row-major matrix's components are only as aligned as one of them. */
static uint32_t part_offset(const Place *place, uint32_t index)
{
    const Type *type = place->type;
    if (type->kind == TYPE_STRUCT)
        return member_offset(type, place->form.layout, index);
    if (type->kind == TYPE_MATRIX && place->form.layout.is_row_major)
        return scalars[type->scalar].width / 8U;
    return (uint32_t)layout_extent(type, place->form.layout).stride * index;
}

/* `number` is the index if that is constant, and 1 if not. */
static Place step_into(Lowerer *l, Place place, Id index, uint32_t number)
{
    if (place.index_count == MOST_PENDING_INDICES)
        place_pointer(l, &place);
    place.indices[place.index_count++] = index;
    if (place.alignment)
        place.alignment |= part_offset(&place, number);
    if (place.type->kind == TYPE_STRUCT)
        place.flags |= place.type->structure->members[number].qualifiers.flags;
    place.form = form_of_part(place.type, place.form, number);
    place.type = type_part(place.type, number);
    return place;
}

static Place loaded(Lowerer *l, Place place)
{
    const Type *type =
        place.swizzle.count ? type_vector(l->types, (ScalarId)place.type->scalar, place.swizzle.count) : place.type;
    return place_of_value(type, place_load(l, place));
}

Place place_part(Lowerer *l, Place place, uint32_t index)
{
    index = place.swizzle.count ? place.swizzle.components[index] : index;
    place.swizzle.count = 0;
    if (place.class != SPIRV_NONE)
        return step_into(l, place, lower_int(l, (int32_t)index), index);
    return place_of_value(type_part(place.type, index),
                          lower_extract(l, (Operand){place.type, place_load(l, place)}, index));
}

static Id swizzled_index(Lowerer *l, Swizzle swizzle, Id index)
{
    Value components[4] = {0};
    for (unsigned i = 0; i < swizzle.count; i++)
        components[i].integer = swizzle.components[i];
    return SPIRV_OP(l->b, SpvOpVectorExtractDynamic, lower_vector_type(l, SCALAR_INT, 1),
                    lower_values(l, type_vector(l->types, SCALAR_INT, swizzle.count), components), index);
}

Place place_element(Lowerer *l, Place place, Id index)
{
    if (place.class == SPIRV_NONE && place.type->kind == TYPE_VECTOR)
        return place_of_value(
            place.type->element,
            SPIRV_OP(l->b, SpvOpVectorExtractDynamic, lower_type(l, place.type->element), place_load(l, place), index));
    if (place.class == SPIRV_NONE) {
        Place temporary = lower_temporary(l, place.type);
        place_store(l, temporary, place.base);
        place = temporary;
    }
    if (place.swizzle.count)
        index = swizzled_index(l, place.swizzle, index);
    place.swizzle.count = 0;
    return step_into(l, place, index, 1);
}

/* A constant, or part of one, that is about to be indexed at run time is put in a table. */
static Place indexable_place(Lowerer *l, const Expr *base)
{
    if (base->type->kind != TYPE_VECTOR && base->type->kind != TYPE_COOPERATIVE &&
        expr_is_constant_or_specialization(base))
        return lower_table(l, base->type, lower_constant(l, base));
    return lower_place(l, base);
}

static Place subscript(Lowerer *l, const Expr *expr)
{
    const Expr *index = expr->operands[1];
    if (expr_is_constant(index) && !(expr->operands[0]->type->holds & HOLDS_SPECIALIZED && !expr_variable(expr)))
        return place_part(l, lower_place(l, expr->operands[0]), (uint32_t)index->values[0].bits);
    Place place = indexable_place(l, expr->operands[0]);
    Id id = lower_value(l, index);
    /* SPIR-V reads an index as signed. */
    if (scalars[index->type->scalar].width < 32)
        id = lower_convert(l, (Operand){index->type, id},
                           type_scalar(l->types, (ScalarId)scalars[index->type->scalar].wide));
    bool is_resource = place.type->holds & HOLDS_OPAQUE || type_is_block(type_without_arrays(place.type));
    if (is_resource) {
        lower_require_indexing(l, &place, index->flags & IS_NONUNIFORM);
        place.is_nonuniform |= (index->flags & IS_NONUNIFORM) != 0;
    }
    return place_element(l, place, id);
}

static Place dereference(Lowerer *l, const Expr *reference)
{
    const Type *block = reference->type->element;
    const Qualifiers *qualifiers = &block->structure->qualifiers;
    return (Place){.type = block,
                   .flags = qualifiers->flags | expr_qualifiers(reference).flags,
                   .base = lower_value(l, reference),
                   .class = SpvStorageClassPhysicalStorageBuffer,
                   .form = FORM_STORED,
                   .alignment = layout_reference_alignment(block->structure)};
}

static Place swizzle(Lowerer *l, Place place, const Expr *expr)
{
    Swizzle picked = expr->swizzle;
    if (place.type->kind == TYPE_SCALAR && picked.count == 1)
        return place;
    if (picked.count == 1)
        return place_part(l, place, picked.components[0]);
    if (place.class == SPIRV_NONE || place.type->kind == TYPE_SCALAR) {
        place = loaded(l, place);
        return place_of_value(expr->type, lower_swizzle(l, (Operand){place.type, place.base}, picked));
    }
    bool is_whole = picked.count == place.type->rows;
    for (uint8_t i = 0; i < picked.count; i++) {
        picked.components[i] =
            place.swizzle.count ? place.swizzle.components[picked.components[i]] : picked.components[i];
        is_whole &= picked.components[i] == i;
    }
    place.swizzle = is_whole ? (Swizzle){0} : picked;
    return place;
}

/* nonuniformEXT(resource) is still the resource, with its format and its qualifiers. */
static Place nonuniform_resource(Lowerer *l, const Expr *resource)
{
    Place place = lower_place(l, resource);
    place.is_nonuniform = true;
    if (resource->kind == EXPR_INDEX && !expr_is_constant(resource->operands[1]))
        lower_require_indexing(l, &place, true);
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
        return place_part(
            l, expr_is_dereference(expr) ? dereference(l, expr->operands[0]) : lower_place(l, expr->operands[0]),
            expr->member);
    case EXPR_SWIZZLE:
        return swizzle(l, lower_place(l, expr->operands[0]), expr);
    default:
        return place_of_value(expr->type, lower_value(l, expr));
    }
}
