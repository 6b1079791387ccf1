/* GLSL's types as SPIR-V's, in each form that they are stored in. */
#include "lower/lowerer.h"

void lower_require(Lowerer *l, const Need *need)
{
    for (size_t i = 0; i < COUNT_OF(need->capabilities); i++)
        (need->extension && i == 0 ? spirv_require_alone : spirv_require)(l->b, need->capabilities[i]);
    if (need->extension)
        spirv_require_extension(l->b, table_text + need->extension, SPIRV_NEVER_CORE);
}

bool lower_has_storage_buffers(const Lowerer *l)
{
    return l->b->version >= 3 || l->language->pragmas & (PRAGMA_STORAGE_BUFFER | PRAGMA_VARIABLE_POINTERS);
}

static Id scalar_type(Lowerer *l, const Scalar *scalar)
{
    lower_require(l, &scalar->need);
    if (scalar->kind == KIND_BOOL)
        return SPIRV_TYPE(l->b, SpvOpTypeBool);
    if (scalar->kind != KIND_FLOAT)
        return SPIRV_TYPE(l->b, SpvOpTypeInt, scalar->width, scalar->kind == KIND_INT);
    return scalar->encoding == SPIRV_NONE ? SPIRV_TYPE(l->b, SpvOpTypeFloat, scalar->width)
                                          : SPIRV_TYPE(l->b, SpvOpTypeFloat, scalar->width, scalar->encoding);
}

Id lower_vector_type(Lowerer *l, ScalarId scalar, unsigned size)
{
    Id *id = &l->numeric_types[scalar][size - 1];
    if (!*id)
        *id = size == 1 ? scalar_type(l, &scalars[scalar])
                        : SPIRV_TYPE(l->b, SpvOpTypeVector, lower_vector_type(l, scalar, 1), size);
    return *id;
}

static Id basic_type(Lowerer *l, const Type *type, Form form)
{
    ScalarId scalar = type->scalar == SCALAR_BOOL && form.layout.packing ? SCALAR_UINT
                      : form.is_stored                                   ? (ScalarId)type->scalar
                                                                         : lower_working_scalar(l, type->scalar);
    Id column = lower_vector_type(l, scalar, type->rows);
    return type->kind == TYPE_MATRIX ? SPIRV_TYPE(l->b, SpvOpTypeMatrix, column, type->columns) : column;
}

Form form_of_part(const Type *type, Form form, uint32_t index)
{
    if (type_is_block(type))
        form.layout = layout_of(&type->structure->members[index].qualifiers);
    return form;
}

static Id array_type(Lowerer *l, const Type *type, Form form)
{
    Id element = lower_type_in(l, type->element, form);
    Id length = type->size ? lower_constant(l, type->size) : type->length ? lower_uint(l, type->length) : 0;
    uint32_t stride = form.layout.packing ? (uint32_t)layout_extent(type, form.layout).stride : 0,
             words[] = {length ? SpvOpTypeArray : SpvOpTypeRuntimeArray, element, length};
    Id bound = spirv_bound(l->b), id = spirv_declare(l->b, false, stride, words, length ? 3 : 2);
    if (stride && id >= bound)
        SPIRV_DECORATE(l->b, id, SpvDecorationArrayStride, stride);
    return id;
}

static void decorate_offsets(Lowerer *l, Id id, const Type *type, Form form)
{
    uint64_t end = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        const Type *element = type_without_arrays(member->type);
        Layout layout = form_of_part(type, form, i).layout;
        if (!layout.packing)
            continue;
        lower_decorate(l, id, (int)i,
                       SPIRV_WORDS(SpvDecorationOffset,
                                   type_is_block(type) ? member->offset
                                                       : (uint32_t)layout_place_member(member->type, layout, &end)));
        if (element->kind == TYPE_MATRIX) {
            lower_decorate(l, id, (int)i,
                           SPIRV_WORDS(layout.is_row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
            lower_decorate(l, id, (int)i,
                           SPIRV_WORDS(SpvDecorationMatrixStride, (uint32_t)layout_extent(element, layout).stride));
        }
    }
}

static uint32_t block_decoration(const Lowerer *l, const Qualifiers *qualifiers)
{
    bool is_descriptor = !layout_find(qualifiers->layout, LAYOUT_BUFFER_REFERENCE) &&
                         !layout_find(qualifiers->layout, LAYOUT_SHADER_RECORD);
    return qualifiers->storage == STORAGE_BUFFER && is_descriptor && !lower_has_storage_buffers(l)
               ? SpvDecorationBufferBlock
               : SpvDecorationBlock;
}

static Id struct_type(Lowerer *l, const Type *type, Form form)
{
    const Structure *structure = type->structure;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeStruct);
    for (uint32_t i = 0; i < type->length; i++)
        PUSH(l, lower_type_in(l, structure->members[i].type, form_of_part(type, form, i)));
    Id id =
        spirv_define(l->b, SECTION_GLOBALS, spirv_new_id(l->b), false, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    if (structure->name)
        spirv_name(l->b, id, structure->name->text);
    if (structure->is_block)
        SPIRV_DECORATE(l->b, id, block_decoration(l, &structure->qualifiers));
    decorate_offsets(l, id, type, form);
    for (uint32_t i = 0; i < type->length; i++) {
        spirv_member_name(l->b, id, i, structure->members[i].name->text);
        lower_decorate_member(l, id, type, i);
    }
    return id;
}

/* A block may refer to itself, so its pointer is only announced here, and defined once no type is half made. */
static Id announce_reference(Lowerer *l, const Type *type)
{
    Id id = spirv_new_id(l->b);
    spirv_require(l->b, SpvCapabilityPhysicalStorageBufferAddresses);
    SPIRV_EMIT(l->b, SECTION_GLOBALS, SpvOpTypeForwardPointer, id, SpvStorageClassPhysicalStorageBuffer);
    VECTOR_PUSH(l->arena, l->undefined_references, type);
    return id;
}

static void define_references(Lowerer *l)
{
    l->type_depth++;
    while (l->undefined_references.count) {
        const Type *type = l->undefined_references.items[--l->undefined_references.count];
        Id block = lower_type_in(l, type->element, FORM_STORED);
        spirv_define(l->b, SECTION_GLOBALS, lower_type(l, type), false,
                     SPIRV_WORDS(SpvOpTypePointer, SpvStorageClassPhysicalStorageBuffer, block));
    }
    l->type_depth--;
}

static Id opaque_type(Lowerer *l, const Type *type)
{
    static const uint32_t cooperative_capabilities[SCALAR_COUNT] = {
        [SCALAR_BFLOAT] = SpvCapabilityBFloat16CooperativeMatrixKHR,
        [SCALAR_E4M3] = SpvCapabilityFloat8CooperativeMatrixEXT,
        [SCALAR_E5M2] = SpvCapabilityFloat8CooperativeMatrixEXT};
    if (type->intrinsic)
        return lower_intrinsic_type(l, type);
    const Opaque *row = &opaques[type->traits];
    if (type->traits != OPAQUE_COUNTER || !lower_is_for_vulkan(l))
        lower_require(l, &row->need);
    if (type->traits == OPAQUE_COUNTER)
        return lower_vector_type(l, SCALAR_UINT, 1);
    if (type->traits == OPAQUE_ACCELERATION && !language_is_in(l->language, STAGES_RAY))
        spirv_require(l->b, l->language->was_requested[EXTENSION_NV_DISPLACEMENT_MICROMAP]
                                ? SpvCapabilityDisplacementMicromapNV
                                : SpvCapabilityRayQueryKHR);
    if (lower_is_widened(l, type))
        report_error(l->b->diagnostics, l->b->at,
                     "%T is a cooperative matrix of halves, which --half=widen cannot keep", type);
    if (cooperative_capabilities[type->scalar])
        spirv_require(l->b, cooperative_capabilities[type->scalar]);
    uint32_t start = stack_mark(l);
    PUSH(l, row->instruction);
    if (type->kind == TYPE_COOPERATIVE)
        PUSH(l, lower_type(l, type->element));
    for (uint32_t i = 0; i < type->length; i++)
        PUSH(l, lower_constant(l, type->parameters[i]));
    return stack_declare(l, false, start);
}

static Id new_type(Lowerer *l, const Type *type, Form form)
{
    switch (type->kind) {
    case TYPE_ARRAY:
        return array_type(l, type, form);
    case TYPE_STRUCT:
        return struct_type(l, type, form);
    case TYPE_IMAGE:
        return lower_image_type(l, type, form);
    case TYPE_REFERENCE:
        return announce_reference(l, type);
    case TYPE_VOID:
        return SPIRV_TYPE(l->b, SpvOpTypeVoid);
    default:
        return opaque_type(l, type);
    }
}

uint32_t form_key(const Lowerer *l, const Type *type, Form form)
{
    uint32_t packing = type_is_aggregate(type) ? form.layout.packing : PACKING_NONE,
             is_row_major = form.layout.is_row_major && type->holds & HOLDS_MATRIX,
             is_stored = form.is_stored && lower_is_widened(l, type);
    return (uint32_t)form.format << 8 | (uint32_t)form.is_depth << 4 | packing << 2 | is_row_major << 1 | is_stored;
}

Id lower_type_in(Lowerer *l, const Type *type, Form form)
{
    if (type_is_basic(type))
        return basic_type(l, type, form);
    uint64_t key = map_pair(type->index, form_key(l, type, form));
    Id id = (Id)map_get(&l->type_ids, key).number;
    if (id)
        return id;
    l->type_depth++;
    id = new_type(l, type, form);
    map_slot(l->arena, &l->type_ids, key)->number = id;
    if (--l->type_depth == 0)
        define_references(l);
    return id;
}

Id lower_type(Lowerer *l, const Type *type)
{
    return lower_type_in(l, type, FORM_PLAIN);
}

Id lower_pointer_type(Lowerer *l, uint32_t class, const Type *type, Form form)
{
    return SPIRV_TYPE(l->b, SpvOpTypePointer, class, lower_type_in(l, type, form));
}
