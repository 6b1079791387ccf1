/* Declaring types, with their names and their layout decorations. */
#include "lower/type.h"

#include "lower/constant.h"
#include "lower/decoration.h"
#include "lower/heap_layout.h"
#include "lower/image_type.h"
#include "lower/intrinsic.h"

struct TypeState {
    Id vectors[SCALAR_COUNT][MOST_ROWS];     /* by scalar and size, starting with the scalar itself */
    Map ids;                                 /* of the types that are not basic, by type and form */
    VECTOR(const Type *) forward_references; /* have an OpTypeForwardPointer, and await their OpTypePointer */
    unsigned unfinished;                     /* how many types are in the middle of being declared */
};

static struct TypeState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->type_state);
}

/* Forms */

Form form_of_part(Lowerer *l, const Type *type, Form form, uint32_t index)
{
    if (!type_is_block(type))
        return form;

    const Qualifiers *member = &type->structure->members[index].qualifiers;
    form.layout = layout_of(member);
    if (form.is_in_heap)
        form.format = lower_image_format(l, member);
    return form;
}

uint32_t form_key(const Lowerer *l, const Type *type, Form form)
{
    uint32_t packing = type_is_aggregate(type) ? form.layout.packing : PACKING_NONE;
    uint32_t is_row_major = form.layout.is_row_major && (type->holds & HOLDS_MATRIX);
    uint32_t is_stored = form.is_stored && lower_is_widened(l, type);
    return (uint32_t)form.format << 8 | (uint32_t)form.is_depth << 4 | packing << 2 | is_row_major << 1 | is_stored;
}

/* Scalars, vectors and matrices */

static Id declare_scalar(Lowerer *l, const Scalar *scalar)
{
    lower_require(l, &scalar->need);

    if (scalar->kind == KIND_BOOL)
        return SPIRV_TYPE(l->b, SpvOpTypeBool);
    if (scalar->kind != KIND_FLOAT)
        return SPIRV_TYPE(l->b, SpvOpTypeInt, scalar->width, scalar->kind == KIND_INT);
    if (scalar->encoding != SPIRV_NONE)
        return SPIRV_TYPE(l->b, SpvOpTypeFloat, scalar->width, scalar->encoding);
    return SPIRV_TYPE(l->b, SpvOpTypeFloat, scalar->width);
}

Id lower_vector_type(Lowerer *l, ScalarId scalar, unsigned size)
{
    assert(size >= 1 && size <= MOST_ROWS);
    Id *id = &state(l)->vectors[scalar][size - 1];
    if (*id)
        return *id;

    if (size == 1)
        *id = declare_scalar(l, &scalars[scalar]);
    else
        *id = SPIRV_TYPE(l->b, SpvOpTypeVector, lower_scalar_type(l, scalar), size);
    return *id;
}

Id lower_declared_scalar(Lowerer *l, ScalarId scalar)
{
    return state(l)->vectors[scalar][0];
}

static ScalarId scalar_in(const Lowerer *l, ScalarId scalar, Form form)
{
    /* SPIR-V's bool has no size, so it cannot be in a block that has offsets. */
    if (scalar == SCALAR_BOOL && form.layout.packing)
        return SCALAR_UINT;
    return form.is_stored ? scalar : lower_working_scalar(l, scalar);
}

static Id basic_type(Lowerer *l, const Type *type, Form form)
{
    Id column = lower_vector_type(l, scalar_in(l, (ScalarId)type->scalar, form), type->rows);
    if (type->kind != TYPE_MATRIX)
        return column;
    return SPIRV_TYPE(l->b, SpvOpTypeMatrix, column, type->columns);
}

/* SPIR-V's plain vector has a literal size of 2 or more. Any other needs the type whose size is an id. */
static Id declare_long_vector(Lowerer *l, const Type *type, Form form)
{
    const Opaque *row = &opaques[type->traits];
    lower_require(l, &row->need);

    Id component = lower_type_in(l, type->element, form);
    if (type->size)
        return SPIRV_TYPE(l->b, row->instruction, component, lower_constant(l, type->size));
    if (type_is_general_long_vector(type) && type->length > 1)
        return SPIRV_TYPE(l->b, SpvOpTypeVector, component, type->length);
    return SPIRV_TYPE(l->b, row->instruction, component, lower_uint(l, type->length));
}

/* Arrays and structs */

/* 0 for a runtime array. */
static Id array_length(Lowerer *l, const Type *type)
{
    if (type->size)
        return lower_constant(l, type->size);
    return type->length ? lower_uint(l, type->length) : 0;
}

static Id declare_array(Lowerer *l, const Type *type, Form form)
{
    Id element = lower_type_in(l, type->element, form);
    Id length = array_length(l, type);
    uint32_t stride = form.layout.packing ? (uint32_t)layout_extent(type, form.layout).stride : 0;

    /* The stride is a decoration, so arrays that differ only in it must be different types. */
    Id first_new = spirv_bound(l->b);
    Id id;
    if (length)
        id = spirv_declare(l->b, false, stride, SPIRV_WORDS(SpvOpTypeArray, element, length));
    else
        id = spirv_declare(l->b, false, stride, SPIRV_WORDS(SpvOpTypeRuntimeArray, element));

    if (stride && id >= first_new)
        SPIRV_DECORATE(l->b, id, SpvDecorationArrayStride, stride);
    return id;
}

void lower_decorate_matrix_layout(Lowerer *l, Id structure, int member, const Type *matrix, Layout layout)
{
    uint32_t order = layout.is_row_major ? SpvDecorationRowMajor : SpvDecorationColMajor;
    uint32_t stride = (uint32_t)layout_extent(matrix, layout).stride;
    LOWER_DECORATE(l, structure, member, order);
    LOWER_DECORATE(l, structure, member, SpvDecorationMatrixStride, stride);
}

static void decorate_member_layouts(Lowerer *l, Id structure, const Type *type, Form form)
{
    uint64_t end = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        Layout layout = form_of_part(l, type, form, i).layout;
        if (!layout.packing)
            continue;

        /* The checker has placed a block's members. A plain struct's offsets depend on the layout that it is in. */
        uint64_t offset = type_is_block(type) ? member->offset : layout_place_member(member->type, layout, &end);
        LOWER_DECORATE(l, structure, (int)i, SpvDecorationOffset, (uint32_t)offset);

        const Type *element = type_without_arrays(member->type);
        if (element->kind == TYPE_MATRIX)
            lower_decorate_matrix_layout(l, structure, (int)i, element, layout);
    }
}

static uint32_t block_decoration(const Lowerer *l, const Qualifiers *qualifiers)
{
    bool is_descriptor = !layout_find(qualifiers->layout, LAYOUT_BUFFER_REFERENCE) &&
                         !layout_find(qualifiers->layout, LAYOUT_SHADER_RECORD);
    if (qualifiers->storage == STORAGE_BUFFER && is_descriptor && !lower_has_storage_buffers(l))
        return SpvDecorationBufferBlock;
    return SpvDecorationBlock;
}

static void decorate_block(Lowerer *l, Id id, const Qualifiers *qualifiers)
{
    SPIRV_DECORATE(l->b, id, block_decoration(l, qualifiers));

    const LayoutItem *record = layout_find(qualifiers->layout, LAYOUT_HIT_OBJECT_RECORD);
    if (record) {
        lower_require(l, &record->row->need);
        SPIRV_DECORATE(l->b, id, record->row->spirv);
    }
}

static Id declare_struct(Lowerer *l, const Type *type, Form form)
{
    const Structure *structure = type->structure;

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeStruct);
    for (uint32_t i = 0; i < type->length; i++)
        PUSH(l, lower_type_in(l, structure->members[i].type, form_of_part(l, type, form, i)));
    Id id = stack_declare_distinct(l, false, start);

    if (structure->name)
        spirv_name(l->b, id, structure->name->text);
    if (structure->is_block)
        decorate_block(l, id, &structure->qualifiers);
    decorate_member_layouts(l, id, type, form);

    for (uint32_t i = 0; i < type->length; i++) {
        spirv_member_name(l->b, id, i, structure->members[i].name->text);
        lower_decorate_member(l, id, type, i);
    }
    return id;
}

/* Buffer references. A block may refer to itself, so a reference starts as a forward pointer. It is defined, and its
 * block declared, once no other type is unfinished. */

static Id declare_forward_reference(Lowerer *l, const Type *type)
{
    Id id = spirv_new_id(l->b);
    spirv_require(l->b, SpvCapabilityPhysicalStorageBufferAddresses);
    SPIRV_EMIT(l->b, SECTION_GLOBALS, SpvOpTypeForwardPointer, id, SpvStorageClassPhysicalStorageBuffer);
    VECTOR_PUSH(l->arena, state(l)->forward_references, type);
    return id;
}

static void define_forward_references(Lowerer *l)
{
    struct TypeState *types = state(l);

    /* References that these blocks hold join the same list, so that a long chain of them needs no recursion. */
    types->unfinished++;
    while (types->forward_references.count) {
        const Type *reference = VECTOR_LAST(types->forward_references);
        types->forward_references.count--;

        Id block = lower_type_in(l, reference->element, FORM_STORED);
        Id pointer = lower_type(l, reference);
        spirv_define(l->b, SECTION_GLOBALS, pointer, false,
                     SPIRV_WORDS(SpvOpTypePointer, SpvStorageClassPhysicalStorageBuffer, block));
    }
    types->unfinished--;
}

/* Opaque types and cooperative matrices */

/* atomic_uint is a uint. Only in OpenGL does it have a storage class of its own, which needs a capability. */
static Id declare_counter(Lowerer *l)
{
    if (!lower_is_for_vulkan(l))
        lower_require(l, &opaques[OPAQUE_COUNTER].need);
    return lower_scalar_type(l, SCALAR_UINT);
}

static void require_opaque(Lowerer *l, const Type *type)
{
    lower_require(l, &opaques[type->traits].need);

    /* A ray-tracing stage's own capability allows acceleration structures. Other stages need one for them. */
    if (type->traits == OPAQUE_ACCELERATION && !language_is_in(l->language, STAGES_RAY)) {
        bool has_micromaps = l->language->was_requested[EXTENSION_NV_DISPLACEMENT_MICROMAP];
        spirv_require(l->b, has_micromaps ? SpvCapabilityDisplacementMicromapNV : SpvCapabilityRayQueryKHR);
    }

    if (type->kind != TYPE_COOPERATIVE)
        return;
    if (type->scalar == SCALAR_BFLOAT)
        spirv_require(l->b, SpvCapabilityBFloat16CooperativeMatrixKHR);
    if (type->scalar == SCALAR_E4M3 || type->scalar == SCALAR_E5M2)
        spirv_require(l->b, SpvCapabilityFloat8CooperativeMatrixEXT);
}

static Id declare_opaque(Lowerer *l, const Type *type)
{
    assert(type->kind == TYPE_OPAQUE || type->kind == TYPE_COOPERATIVE);
    if (type->intrinsic)
        return lower_intrinsic_type(l, type);
    if (type->traits == OPAQUE_COUNTER)
        return declare_counter(l);

    require_opaque(l, type);

    uint32_t start = stack_mark(l);
    PUSH(l, opaques[type->traits].instruction);
    if (type->kind == TYPE_COOPERATIVE)
        PUSH(l, lower_type(l, type->element));
    else if (type->traits == OPAQUE_TENSOR)
        PUSH(l, lower_scalar_type(l, (ScalarId)type->scalar));
    for (uint32_t i = 0; i < type->length; i++)
        PUSH(l, lower_constant(l, type->parameters[i]));
    return stack_declare(l, false, start);
}

/* Any type */

static Id declare_type(Lowerer *l, const Type *type, Form form)
{
    switch (type->kind) {
    case TYPE_VOID:
        return SPIRV_TYPE(l->b, SpvOpTypeVoid);
    case TYPE_LONG_VECTOR:
        return declare_long_vector(l, type, form);
    case TYPE_ARRAY:
        return declare_array(l, type, form);
    case TYPE_STRUCT:
        if (form.is_in_heap && heap_is_descriptor_struct(type))
            return heap_declare_struct(l, type, form);
        return declare_struct(l, type, form);
    case TYPE_IMAGE:
        return lower_image_type(l, type, form);
    case TYPE_REFERENCE:
        return declare_forward_reference(l, type);
    default:
        return declare_opaque(l, type);
    }
}

Id lower_type_in(Lowerer *l, const Type *type, Form form)
{
    if (type_is_basic(type))
        return basic_type(l, type, form);

    struct TypeState *types = state(l);
    uint64_t key = map_pair(type->index, form_key(l, type, form));
    Id id = (Id)map_get(&types->ids, key).number;
    if (id)
        return id;

    types->unfinished++;
    id = declare_type(l, type, form);
    map_slot(l->arena, &types->ids, key)->number = id;
    types->unfinished--;

    if (!types->unfinished)
        define_forward_references(l);
    return id;
}

Id lower_type(Lowerer *l, const Type *type)
{
    return lower_type_in(l, type, FORM_PLAIN);
}

Id lower_pointer_type(Lowerer *l, uint32_t storage_class, const Type *type, Form form)
{
    if (form.is_in_heap)
        return SPIRV_TYPE(l->b, SpvOpTypeUntypedPointerKHR, storage_class);
    return SPIRV_TYPE(l->b, SpvOpTypePointer, storage_class, lower_type_in(l, type, form));
}
