/* The rules of OpenGL 4.6 section 7.6.2.2, and of GL_EXT_scalar_block_layout. */
#include "tree/layout.h"

#include "tree/expr.h"

#include <assert.h>

enum { STD140_ALIGNMENT = 16, HANDLE_SIZE = 8 };

static Packing packing_of(const Qualifiers *qualifiers)
{
    switch (layout_choice(qualifiers->layout, LAYOUT_PACKING)) {
    case LAYOUT_NONE:
        return PACKING_NONE;
    case LAYOUT_STD430:
        return PACKING_STD430;
    case LAYOUT_SCALAR:
        return PACKING_SCALAR;
    default: /* `shared` and `packed` too */
        return PACKING_STD140;
    }
}

Layout layout_of(const Qualifiers *qualifiers)
{
    return (Layout){.packing = (uint8_t)packing_of(qualifiers),
                    .is_row_major = layout_choice(qualifiers->layout, LAYOUT_ORDER) == LAYOUT_ROW_MAJOR,
                    .has_hlsl_offsets = qualifiers->has_hlsl_offsets};
}

/* A scalar counts as a vector of one. */
static Extent vector_extent(ScalarId scalar, unsigned count, Layout layout)
{
    uint32_t component_size = scalars[scalar].width / 8U;
    Extent extent = {.size = (uint64_t)component_size * count, .stride = component_size, .alignment = component_size};
    if (layout.packing != PACKING_SCALAR)
        extent.alignment *= count >= 3 ? 4 : count;
    return extent;
}

static Extent array_extent(Extent element, uint32_t length, Layout layout)
{
    Extent extent = {.alignment = element.alignment};
    if (layout.packing == PACKING_STD140)
        extent.alignment = MAX(extent.alignment, STD140_ALIGNMENT);
    extent.stride = round_up(element.size, extent.alignment);

    /* The scalar layout puts no padding after the last element. */
    if (layout.packing == PACKING_SCALAR && length > 0)
        extent.size = extent.stride * (length - 1) + element.size;
    else
        extent.size = extent.stride * length;
    return extent;
}

/* A matrix is laid out as an array of its columns, or of its rows. */
static Extent matrix_extent(const Type *matrix, Layout layout)
{
    unsigned vector_size = layout.is_row_major ? matrix->columns : matrix->rows;
    unsigned vector_count = layout.is_row_major ? matrix->rows : matrix->columns;
    return array_extent(vector_extent((ScalarId)matrix->scalar, vector_size, layout), vector_count, layout);
}

/* Returns the first aligned offset from `*end` on, and moves `*end` past a member that lies there. */
static uint64_t place(Extent member, uint64_t *end)
{
    uint64_t offset = round_up(*end, member.alignment);
    *end = offset + member.size;
    return offset;
}

/* The bytes after the last vector of an array or a matrix that the next member may use. A struct leaves none. Nor does
 * a matrix of columns, since spirv-val counts its last column as a whole stride. */
static uint64_t final_padding(const Type *type, Layout layout)
{
    const Type *element = type_without_arrays(type);
    bool is_matrix = element->kind == TYPE_MATRIX;
    bool has_stride = is_matrix ? layout.is_row_major : element != type && type_is_basic(element);
    if (!has_stride || type->holds & HOLDS_UNSIZED)
        return 0;

    unsigned count = is_matrix ? element->columns : element->rows;
    Extent vector = vector_extent((ScalarId)element->scalar, count, layout);

    /* As in glslang, it is no more than the components that the vector has fewer than four. */
    uint64_t of_missing_components = (4 - count) * vector.stride;
    return MIN(round_up(vector.size, STD140_ALIGNMENT) - vector.size, of_missing_components);
}

/* HLSL aligns a vector as its component, unless it would then straddle a 16-byte register. In a constant buffer, it
 * also lets the next member use the rest of an array's or a matrix's last register. */
Extent layout_hlsl_extent(const Type *type, Layout layout, uint64_t offset)
{
    enum { REGISTER_SIZE = 16, WIDEST_PACKED_COMPONENT = 4 };

    Extent extent = layout_extent(type, layout);
    if (layout.packing == PACKING_STD140)
        extent.size -= final_padding(type, layout);

    uint32_t component_size = scalars[type->scalar].width / 8U;
    if (type->kind != TYPE_VECTOR || component_size > WIDEST_PACKED_COMPONENT || layout.packing == PACKING_SCALAR)
        return extent;

    uint64_t start_in_register = round_up(offset, component_size) % REGISTER_SIZE;
    extent.alignment = start_in_register + extent.size > REGISTER_SIZE ? REGISTER_SIZE : component_size;
    return extent;
}

uint64_t layout_place_member(const Type *member, Layout layout, uint64_t *end)
{
    return place(layout.has_hlsl_offsets ? layout_hlsl_extent(member, layout, *end) : layout_extent(member, layout),
                 end);
}

static Extent struct_extent(Structure *structure, Layout layout)
{
    /* A block's members may change after it is declared, as when an array gets its size. */
    Extent *cached = &structure->extents[layout_number(layout)];
    if (cached->alignment && !structure->is_block)
        return *cached;

    Extent extent = {.alignment = layout.packing == PACKING_STD140 ? STD140_ALIGNMENT : 1};
    for (uint32_t i = 0; i < structure->member_count; i++) {
        Extent member = layout_extent(structure->members[i].type, layout);
        place(member, &extent.size);
        extent.alignment = MAX(extent.alignment, member.alignment);
    }
    if (layout.packing != PACKING_SCALAR)
        extent.size = round_up(extent.size, extent.alignment);

    *cached = extent;
    return extent;
}

/* Whether it is a spirv_type of a number with up to 32 bits. As in glslang, such a member takes 4 bytes. */
static bool is_spelled_word(const Type *type)
{
    const Intrinsic *spelled = type->intrinsic;
    if (!spelled || (spelled->id != SpvOpTypeInt && spelled->id != SpvOpTypeFloat) || spelled->operands.count == 0)
        return false;

    const Expr *width = spelled->operands.items[0];
    return expr_is_constant(width) && width->values[0].bits <= 32;
}

Extent layout_extent(const Type *type, Layout layout)
{
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR:
        return vector_extent((ScalarId)type->scalar, type->rows, layout);
    case TYPE_LONG_VECTOR:
        return vector_extent((ScalarId)type->scalar, type->length, layout);
    case TYPE_MATRIX:
        return matrix_extent(type, layout);
    case TYPE_ARRAY:
        return array_extent(layout_extent(type->element, layout), type->length, layout);
    case TYPE_STRUCT:
        return struct_extent(type->structure, layout);
    default:
        break;
    }

    if (type->holds & HOLDS_COUNTER || is_spelled_word(type))
        return vector_extent(SCALAR_UINT, 1, layout);

    /* A buffer reference, or a bindless sampler or image. */
    return (Extent){.size = HANDLE_SIZE, .alignment = HANDLE_SIZE};
}

static bool is_wide_vector(const Type *type)
{
    return type->kind == TYPE_VECTOR && type->rows > 2 && scalars[type->scalar].width == 64;
}

uint32_t layout_location_count(const Type *type, bool wide_vectors_take_two)
{
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_MATRIX)
        return MAX(type->length, 1) * layout_location_count(type->element, wide_vectors_take_two);
    if (type->kind != TYPE_STRUCT)
        return wide_vectors_take_two && is_wide_vector(type) ? 2 : 1;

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
    assert(reference->kind == TYPE_REFERENCE);

    const Structure *block = reference->element->structure;
    assert(block->member_count > 0);

    const Member *last = &block->members[block->member_count - 1];
    uint64_t size = last->offset + layout_extent(last->type, layout_of(&last->qualifiers)).size;
    return round_up(size, layout_reference_alignment(block));
}
