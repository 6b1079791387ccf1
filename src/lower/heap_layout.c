/* Lays out the structs and arrays of a descriptor heap, with sizes that may be specialization constants. */
#include "lower/heap_layout.h"

#include "lower/constant.h"

/* A number of bytes. It is `value` if `id` is 0, and otherwise a specialization constant. */
typedef struct {
    uint32_t value;
    Id id;
} Bytes;

typedef struct {
    Bytes size, alignment;
} HeapExtent;

struct HeapLayoutState {
    Map extents; /* of the structs that have been declared, by their id */
};

static struct HeapLayoutState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->heap_layout_state);
}

/* Arithmetic on bytes */

static Id id_of(Lowerer *l, Bytes bytes)
{
    return bytes.id ? bytes.id : lower_uint(l, bytes.value);
}

static Bytes known(Lowerer *l, uint64_t value)
{
    enforce_limit(l->b->diagnostics, l->b->at, value, UINT32_MAX, "bytes in a block");
    return (Bytes){.value = (uint32_t)value};
}

static Bytes specialized(Lowerer *l, uint32_t opcode, Bytes left, Bytes right)
{
    Id type = lower_scalar_type(l, opcode == SpvOpUGreaterThan ? SCALAR_BOOL : SCALAR_UINT);
    Id left_id = id_of(l, left);
    Id right_id = id_of(l, right);
    return (Bytes){.id = SPIRV_CONSTANT(l->b, SpvOpSpecConstantOp, type, opcode, left_id, right_id)};
}

static bool is_known_as(Bytes bytes, uint32_t value)
{
    return !bytes.id && bytes.value == value;
}

static Bytes sum(Lowerer *l, Bytes left, Bytes right)
{
    if (!left.id && !right.id)
        return known(l, (uint64_t)left.value + right.value);
    if (is_known_as(left, 0))
        return right;
    return is_known_as(right, 0) ? left : specialized(l, SpvOpIAdd, left, right);
}

static Bytes product(Lowerer *l, Bytes left, Bytes right)
{
    if (!left.id && !right.id)
        return known(l, (uint64_t)left.value * right.value);
    return is_known_as(right, 0) ? right : specialized(l, SpvOpIMul, left, right);
}

static Bytes larger(Lowerer *l, Bytes left, Bytes right)
{
    if (!left.id && !right.id)
        return known(l, MAX(left.value, right.value));
    if (left.id == right.id || is_known_as(left, 1))
        return right;

    Id is_left = specialized(l, SpvOpUGreaterThan, left, right).id;
    Id type = lower_scalar_type(l, SCALAR_UINT);
    Id left_id = id_of(l, left);
    Id right_id = id_of(l, right);
    return (Bytes){.id = SPIRV_CONSTANT(l->b, SpvOpSpecConstantOp, type, SpvOpSelect, is_left, left_id, right_id)};
}

static Bytes aligned(Lowerer *l, Bytes offset, Bytes alignment)
{
    if (!alignment.id && alignment.value <= 1)
        return offset;
    if (!offset.id && !alignment.id)
        return known(l, round_up(offset.value, alignment.value));
    if (is_known_as(offset, 0) || offset.id == alignment.id)
        return offset;

    Bytes past = specialized(l, SpvOpISub, sum(l, offset, alignment), known(l, 1));
    return product(l, specialized(l, SpvOpUDiv, past, alignment), alignment);
}

/* Descriptors */

uint32_t heap_buffer_class(const Type *block)
{
    bool is_buffer = block->structure->qualifiers.storage == STORAGE_BUFFER;
    return is_buffer ? SpvStorageClassStorageBuffer : SpvStorageClassUniform;
}

static Id descriptor_type(Lowerer *l, const Type *type, Form form)
{
    if (type_is_block(type))
        return SPIRV_TYPE(l->b, SpvOpTypeBufferEXT, heap_buffer_class(type));
    return lower_type_in(l, type, form);
}

/* `written` is the size that the shader gives, or 0. */
static Bytes descriptor_size(Lowerer *l, Id descriptor, uint32_t written)
{
    if (written)
        return known(l, written);
    return (Bytes){.id = SPIRV_CONSTANT(l->b, SpvOpConstantSizeOfEXT, lower_scalar_type(l, SCALAR_UINT), descriptor)};
}

Id heap_descriptor_array(Lowerer *l, const Type *element, Form form, uint32_t stride, Id length)
{
    Id descriptor = descriptor_type(l, element, form);
    Id stride_id = id_of(l, descriptor_size(l, descriptor, stride));

    Id first_new = spirv_bound(l->b);
    const uint32_t words[] = {length ? SpvOpTypeArray : SpvOpTypeRuntimeArray, descriptor, length};
    Id id = spirv_declare(l->b, false, stride_id, words, length ? 3 : 2);
    if (id >= first_new)
        SPIRV_EMIT(l->b, SECTION_DECORATIONS, SpvOpDecorateId, id, SpvDecorationArrayStrideIdEXT, stride_id);
    return id;
}

/* Members */

/* A member's SPIR-V type, with the room that it takes. */
typedef struct {
    Id type;
    HeapExtent extent;
} Placed;

static const HeapExtent *struct_extent(Lowerer *l, Id structure)
{
    return map_get(&state(l)->extents, structure).pointer;
}

/* It is 0 for a runtime array. */
static Bytes length_of(Lowerer *l, const Type *array)
{
    return array->size ? (Bytes){.id = lower_constant(l, array->size)} : known(l, array->length);
}

static Placed place_data(Lowerer *l, const Type *type, Form form)
{
    Extent extent = layout_extent(type, form.layout);
    return (Placed){lower_type_in(l, type, form), {known(l, extent.size), known(l, extent.alignment)}};
}

static Placed place_structs(Lowerer *l, const Type *type, Form form)
{
    Id structure = lower_type_in(l, type_without_arrays(type), form);
    Placed placed = {structure, *struct_extent(l, structure)};
    if (type->kind == TYPE_ARRAY)
        placed.extent.size = product(l, placed.extent.size, length_of(l, type));
    return placed;
}

static Placed place_descriptors(Lowerer *l, const Member *member, Form form)
{
    const Type *type = member->type;
    uint32_t written_size = layout_value_or(member->qualifiers.layout, LAYOUT_DESCRIPTOR_SIZE, 0);
    Id descriptor = descriptor_type(l, type_without_arrays(type), form);
    Bytes size = descriptor_size(l, descriptor, written_size);
    if (type->kind != TYPE_ARRAY)
        return (Placed){descriptor, {size, size}};

    Bytes length = length_of(l, type);
    Id array = heap_descriptor_array(l, type->element, form, written_size, type->length ? id_of(l, length) : 0);
    return (Placed){array, {product(l, size, length), size}};
}

static Placed place_member(Lowerer *l, const Member *member, Form form)
{
    if (!(member->type->holds & HOLDS_OPAQUE))
        return place_data(l, member->type, form);
    if (heap_is_descriptor_struct(type_without_arrays(member->type)))
        return place_structs(l, member->type, form);
    return place_descriptors(l, member, form);
}

/* Structs */

static void decorate_member(Lowerer *l, Id structure, const Type *type, Form form, uint32_t index, Id offset)
{
    const Member *member = &type->structure->members[index];
    spirv_member_name(l->b, structure, index, member->name->text);
    SPIRV_EMIT(l->b, SECTION_DECORATIONS, SpvOpMemberDecorateIdEXT, structure, index, SpvDecorationOffsetIdEXT, offset);

    const Type *element = type_without_arrays(member->type);
    if (element->kind == TYPE_MATRIX)
        lower_decorate_matrix_layout(l, structure, (int)index, element, form_of_part(l, type, form, index).layout);
}

Id heap_declare_struct(Lowerer *l, const Type *type, Form form)
{
    assert(heap_is_descriptor_struct(type));
    Id *offsets = ARENA_ARRAY(l->arena, Id, type->length);
    Bytes end = known(l, 0);
    Bytes alignment = known(l, 1);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeStruct);
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        Placed placed = place_member(l, member, form_of_part(l, type, form, i));
        PUSH(l, placed.type);

        const LayoutItem *given = layout_find(member->qualifiers.layout, LAYOUT_OFFSET);
        Bytes offset = aligned(l, given ? known(l, given->value) : end, placed.extent.alignment);
        offsets[i] = id_of(l, offset);
        end = sum(l, offset, placed.extent.size);
        alignment = larger(l, alignment, placed.extent.alignment);
    }
    Id id = stack_declare_distinct(l, false, start);

    if (type->structure->name)
        spirv_name(l->b, id, type->structure->name->text);
    if (type_is_block(type))
        SPIRV_DECORATE(l->b, id, SpvDecorationBlock);
    for (uint32_t i = 0; i < type->length; i++)
        decorate_member(l, id, type, form, i, offsets[i]);

    /* Nothing follows a block, so it needs no size. */
    if (!type_is_block(type)) {
        HeapExtent extent = {aligned(l, end, alignment), alignment};
        map_slot(l->arena, &state(l)->extents, id)->pointer = arena_copy(l->arena, &extent, sizeof extent);
    }
    return id;
}

Id heap_struct_size(Lowerer *l, const Type *type, Form form)
{
    return id_of(l, struct_extent(l, lower_type_in(l, type, form))->size);
}
