/* The rules of OpenGL 4.6 section 7.6.2.2, and of GL_EXT_scalar_block_layout. */
#include "tree/layout.h"

enum { STD140_ALIGNMENT = 16, POINTER_SIZE = 8 };

Layout layout_of(const Qualifiers *qualifiers)
{
    LayoutId packing = layout_choice(qualifiers->layout, LAYOUT_PACKING);
    return (Layout){packing == LAYOUT_NONE     ? PACKING_NONE
                    : packing == LAYOUT_STD430 ? PACKING_STD430
                    : packing == LAYOUT_SCALAR ? PACKING_SCALAR
                                               : PACKING_STD140,
                    layout_choice(qualifiers->layout, LAYOUT_ORDER) == LAYOUT_ROW_MAJOR};
}

static Extent vector_extent(ScalarId scalar, unsigned count, Layout layout)
{
    uint32_t size = scalars[scalar].width / 8U;
    return (Extent){(uint64_t)size * count, size,
                    layout.packing == PACKING_SCALAR ? size : size * (count == 3 ? 4 : count)};
}

static Extent array_extent(Extent element, uint32_t length, Layout layout)
{
    uint32_t alignment =
        layout.packing == PACKING_STD140 ? MAX(element.alignment, STD140_ALIGNMENT) : element.alignment;
    uint64_t stride = round_up(element.size, alignment);
    bool is_last_padded = layout.packing != PACKING_SCALAR || length == 0;
    return (Extent){is_last_padded ? stride * length : stride * (length - 1) + element.size, stride, alignment};
}

static uint64_t place(Extent member, uint64_t *end)
{
    uint64_t offset = round_up(*end, member.alignment);
    *end = offset + member.size;
    return offset;
}

uint64_t layout_place_member(const Type *member, Layout layout, uint64_t *end)
{
    return place(layout_extent(member, layout), end);
}

static Extent struct_extent(const Structure *structure, Layout layout)
{
    Extent extent = {.alignment = layout.packing == PACKING_STD140 ? STD140_ALIGNMENT : 1};
    for (uint32_t i = 0; i < structure->member_count; i++) {
        Extent member = layout_extent(structure->members[i].type, layout);
        place(member, &extent.size);
        extent.alignment = MAX(extent.alignment, member.alignment);
    }
    if (layout.packing != PACKING_SCALAR)
        extent.size = round_up(extent.size, extent.alignment);
    return extent;
}

Extent layout_extent(const Type *type, Layout layout)
{
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR:
        return vector_extent((ScalarId)type->scalar, type->rows, layout);
    case TYPE_MATRIX:
        return array_extent(
            vector_extent((ScalarId)type->scalar, layout.is_row_major ? type->columns : type->rows, layout),
            layout.is_row_major ? type->rows : type->columns, layout);
    case TYPE_ARRAY:
        return array_extent(layout_extent(type->element, layout), type->length, layout);
    case TYPE_STRUCT:
        return struct_extent(type->structure, layout);
    default:
        if (type->holds & HOLDS_COUNTER)
            return vector_extent(SCALAR_UINT, 1, layout);
        return (Extent){POINTER_SIZE, 0, POINTER_SIZE};
    }
}

uint32_t layout_location_count(const Type *type, bool wide_vectors_take_two)
{
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_MATRIX)
        return MAX(type->length, 1) * layout_location_count(type->element, wide_vectors_take_two);
    if (type->kind != TYPE_STRUCT)
        return wide_vectors_take_two && type->kind == TYPE_VECTOR && type->rows > 2 && scalars[type->scalar].width == 64
                   ? 2
                   : 1;
    uint32_t count = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        bool is_per_view = member->qualifiers.flags & QUALIFIER_PER_VIEW && member->type->kind == TYPE_ARRAY;
        count += layout_location_count(is_per_view ? member->type->element : member->type, wide_vectors_take_two);
    }
    return count;
}

uint64_t layout_reference_stride(const Type *reference)
{
    const Structure *block = reference->element->structure;
    const Member *last = &block->members[block->member_count - 1];
    return round_up(last->offset + layout_extent(last->type, layout_of(&last->qualifiers)).size,
                    layout_reference_alignment(block));
}
