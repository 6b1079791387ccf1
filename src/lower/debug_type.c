/* Types as a debugger sees them. Each is described in the form that the module holds it in, with sizes in bits. */
#include "lower/debug.h"

static Id name_of(Lowerer *l, const char *prefix, const Type *type)
{
    Text text = {.arena = l->arena};
    text_add(&text, prefix);
    type_spell(&text, type);
    return spirv_debug_string(l->b, text_string(&text));
}

static Id bits(Lowerer *l, uint64_t bytes)
{
    return spirv_debug_number(l->b, (uint32_t)MIN(bytes * 8, UINT32_MAX));
}

static Id scalar_type(Lowerer *l, const Type *type)
{
    static const uint32_t encodings[] = {[KIND_BOOL] = SpvDebugBaseTypeAttributeEncodingBoolean,
                                         [KIND_INT] = SpvDebugBaseTypeAttributeEncodingSigned,
                                         [KIND_UINT] = SpvDebugBaseTypeAttributeEncodingUnsigned,
                                         [KIND_FLOAT] = SpvDebugBaseTypeAttributeEncodingFloat};
    const Scalar *scalar = &scalars[type->scalar];
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypeBasic, name_of(l, "", type),
                       spirv_debug_number(l->b, scalar->width), spirv_debug_number(l->b, encodings[scalar->kind]),
                       spirv_debug_number(l->b, SpvDebugInfoFlagsNone));
}

static uint32_t push_composite(Lowerer *l, Id name, Location at, Id size, uint32_t flags)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugTypeComposite, name, spirv_debug_number(l->b, SpvDebugCompositeTypeStructure));
    describe_push_position(l, at);
    PUSH(l, l->description->unit, name, size, spirv_debug_number(l->b, flags));
    return start;
}

/* The instruction set asks that the name of a type without parts start with @. */
static Id opaque_type(Lowerer *l, const Type *type)
{
    return describe_gathered(
        l, push_composite(l, name_of(l, "@", type), 0, l->description->none, SpvDebugInfoFlagsFlagIsPublic));
}

/* Moves `*end` past the member, if it has a layout. */
static Id member_of(Lowerer *l, const Type *type, Form whole, uint32_t index, uint64_t *end)
{
    const Member *member = &type->structure->members[index];
    Form form = form_of_part(type, whole, index);
    uint64_t offset = 0, size = 0;
    if (form.layout.packing) {
        offset = type_is_block(type) ? member->offset : layout_place_member(member->type, form.layout, end);
        size = layout_extent(member->type, form.layout).size;
        *end = MAX(*end, offset + size);
    }
    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugTypeMember, spirv_debug_string(l->b, member->name->text), describe_type(l, member->type, form));
    describe_push_position(l, member->at);
    PUSH(l, bits(l, offset), bits(l, size), spirv_debug_number(l->b, SpvDebugInfoFlagsFlagIsPublic));
    return describe_gathered(l, start);
}

static Id struct_type(Lowerer *l, const Type *type, Form form)
{
    Id *members = ARENA_ARRAY(l->arena, Id, type->length);
    uint64_t size = 0;
    for (uint32_t i = 0; i < type->length; i++)
        members[i] = member_of(l, type, form, i, &size);
    uint32_t start =
        push_composite(l, name_of(l, "", type), type->structure->at, bits(l, size),
                       SpvDebugInfoFlagsFlagIsPublic | (size ? 0 : SpvDebugInfoFlagsFlagUnknownPhysicalLayout));
    spirv_add_words(l->b, &l->stack, members, type->length);
    return describe_gathered(l, start);
}

/* A description may not refer ahead, and a block may refer to itself. So references are followed one step. */
static Id reference_type(Lowerer *l, const Type *type)
{
    Description *description = l->description;
    bool is_nested = description->is_in_reference;
    description->is_in_reference = true;
    Id block = is_nested ? opaque_type(l, type) : describe_type(l, type->element, FORM_STORED);
    description->is_in_reference = is_nested;
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypePointer, block,
                       spirv_debug_number(l->b, SpvStorageClassPhysicalStorageBuffer),
                       spirv_debug_number(l->b, SpvDebugInfoFlagsNone));
}

static Id new_type(Lowerer *l, const Type *type, Form form)
{
    Builder *b = l->b;
    switch (type->kind) {
    case TYPE_VOID:
        return b->debug->void_type;
    case TYPE_SCALAR:
        return scalar_type(l, type);
    case TYPE_VECTOR:
        return SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugTypeVector, describe_type(l, type->element, form),
                           spirv_debug_number(b, type->rows));
    case TYPE_MATRIX:
        return SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugTypeMatrix, describe_type(l, type->element, form),
                           spirv_debug_number(b, type->columns),
                           lower_values(l, type_scalar(l->types, SCALAR_BOOL), &(Value){.bits = true}));
    case TYPE_ARRAY:
        return SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugTypeArray, describe_type(l, type->element, form),
                           type->size ? lower_constant(l, type->size) : spirv_debug_number(b, type->length));
    case TYPE_STRUCT:
        return struct_type(l, type, form);
    case TYPE_REFERENCE:
        return reference_type(l, type);
    default:
        return opaque_type(l, type);
    }
}

Id describe_type(Lowerer *l, const Type *type, Form form)
{
    if (type_is_basic(type) && !form.is_stored)
        type = type_with_scalar(l->types, type, lower_working_scalar(l, type->scalar));
    uint32_t variant = type_is_aggregate(type)        ? form_key(l, type, form)
                       : type->kind == TYPE_REFERENCE ? l->description->is_in_reference
                                                      : 0;
    uint64_t key = map_pair(type->index, variant);
    Id id = (Id)map_get(&l->description->types, key).number;
    if (!id) {
        id = new_type(l, type, form);
        map_slot(l->arena, &l->description->types, key)->number = id;
    }
    return id;
}
