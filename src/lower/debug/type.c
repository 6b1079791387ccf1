/* Types as a debugger sees them. Each is described once for each form that the module holds it in. */
#include "lower/constant.h"
#include "lower/debug/internal.h"

static Id type_name(Lowerer *l, const char *prefix, const Type *type)
{
    Text text = {.arena = l->arena};
    text_add(&text, prefix);
    type_spell(&text, type);
    return spirv_debug_string(l->b, text_string(&text));
}

/* The instruction set gives sizes and offsets in bits. */
static Id in_bits(Lowerer *l, uint64_t bytes)
{
    return spirv_debug_number(l->b, (uint32_t)MIN(bytes * 8, UINT32_MAX));
}

static Id describe_scalar(Lowerer *l, const Type *type)
{
    static const uint32_t encodings[] = {
        [KIND_BOOL] = SpvDebugBaseTypeAttributeEncodingBoolean,
        [KIND_INT] = SpvDebugBaseTypeAttributeEncodingSigned,
        [KIND_UINT] = SpvDebugBaseTypeAttributeEncodingUnsigned,
        [KIND_FLOAT] = SpvDebugBaseTypeAttributeEncodingFloat,
    };
    const Scalar *scalar = &scalars[type->scalar];

    Id name = type_name(l, "", type);
    Id size = spirv_debug_number(l->b, scalar->width);
    Id encoding = spirv_debug_number(l->b, encodings[scalar->kind]);
    Id flags = spirv_debug_number(l->b, SpvDebugInfoFlagsNone);
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypeBasic, name, size, encoding, flags);
}

static Id describe_vector(Lowerer *l, const Type *type, Form form)
{
    Id component = describe_type(l, type->element, form);
    Id count = spirv_debug_number(l->b, type->rows);
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypeVector, component, count);
}

static Id describe_matrix(Lowerer *l, const Type *type, Form form)
{
    Id column = describe_type(l, type->element, form);
    Id count = spirv_debug_number(l->b, type->columns);
    Id is_column_major = lower_repeated(l, type_scalar(l->types, SCALAR_BOOL), (Value){.bits = true});
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypeMatrix, column, count, is_column_major);
}

static Id describe_array(Lowerer *l, const Type *type, Form form)
{
    Id element = describe_type(l, type->element, form);

    /* A count cannot have fewer than 32 bits, so a narrower specialization constant gives its default. */
    bool is_specialized = type->size && scalars[type->size->type->scalar].width >= 32;
    Id count = is_specialized ? lower_constant(l, type->size) : spirv_debug_number(l->b, type->length);
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypeArray, element, count);
}

/* Pushes a DebugTypeComposite up to its members. Its name is also its linkage name. */
static void push_composite(Lowerer *l, Id name, Location at, Id size, uint32_t flags)
{
    PUSH(l, SpvInfoDebugTypeComposite, name, spirv_debug_number(l->b, SpvDebugCompositeTypeStructure));
    describe_push_position(l, at);
    PUSH(l, l->description->unit, name, size, spirv_debug_number(l->b, flags));
}

/* The instruction set has an opaque type as a composite with no members and no size, whose name starts with @. */
static Id describe_opaque(Lowerer *l, const Type *type)
{
    uint32_t start = stack_mark(l);
    push_composite(l, type_name(l, "@", type), 0, l->description->none, SpvDebugInfoFlagsFlagIsPublic);
    return describe_gathered(l, start);
}

static uint64_t unpadded_size(const Lowerer *l, Id description)
{
    return map_get(&l->description->sizes, description).number;
}

/* Moves `*end` past the member. Without a layout, members are described as if each followed the last directly. */
static Id describe_member(Lowerer *l, const Type *structure, Form structure_form, uint32_t index, uint64_t *end)
{
    const Member *member = &structure->structure->members[index];
    Form form = form_of_part(l, structure, structure_form, index);

    Id name = spirv_debug_string(l->b, member->name->text);
    Id type = describe_type(l, member->type, form);

    uint64_t offset = *end;
    uint64_t size = unpadded_size(l, type);
    if (form.layout.packing) {
        offset = type_is_block(structure) ? member->offset : layout_place_member(member->type, form.layout, end);
        size = layout_extent(member->type, form.layout).size;
    }
    *end = MAX(*end, offset + size);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugTypeMember, name, type);
    describe_push_position(l, member->at);
    PUSH(l, in_bits(l, offset), in_bits(l, size), spirv_debug_number(l->b, SpvDebugInfoFlagsFlagIsPublic));
    return describe_gathered(l, start);
}

static Id describe_struct(Lowerer *l, const Type *type, Form form)
{
    Id *members = ARENA_ARRAY(l->arena, Id, type->length);
    uint64_t end = 0;
    for (uint32_t i = 0; i < type->length; i++)
        members[i] = describe_member(l, type, form, i, &end);

    Id size = in_bits(l, end);
    Id name = type_name(l, "", type);
    uint32_t flags = SpvDebugInfoFlagsFlagIsPublic;
    if (!end || !form_of_part(l, type, form, 0).layout.packing)
        flags |= SpvDebugInfoFlagsFlagUnknownPhysicalLayout;

    uint32_t start = stack_mark(l);
    push_composite(l, name, type->structure->at, size, flags);
    spirv_add_words(l->b, &l->stack, members, type->length);
    return describe_gathered(l, start);
}

/* A description may not refer to a later one, and a block may refer to itself. So references are followed only one
 * step: one that is inside a referenced block points to an opaque type. */
static Id describe_reference(Lowerer *l, const Type *type)
{
    Description *description = l->description;
    bool is_nested = description->is_in_reference;
    description->is_in_reference = true;
    Id block = is_nested ? describe_opaque(l, type) : describe_type(l, type->element, FORM_STORED);
    description->is_in_reference = is_nested;

    Id storage_class = spirv_debug_number(l->b, SpvStorageClassPhysicalStorageBuffer);
    Id flags = spirv_debug_number(l->b, SpvDebugInfoFlagsNone);
    return SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugTypePointer, block, storage_class, flags);
}

static Id describe_new_type(Lowerer *l, const Type *type, Form form)
{
    switch (type->kind) {
    case TYPE_VOID:
        return l->b->debug->void_type;
    case TYPE_SCALAR:
        return describe_scalar(l, type);
    case TYPE_VECTOR:
        return describe_vector(l, type, form);
    case TYPE_MATRIX:
        return describe_matrix(l, type, form);
    case TYPE_ARRAY:
        return describe_array(l, type, form);
    case TYPE_STRUCT:
        return describe_struct(l, type, form);
    case TYPE_REFERENCE:
        return describe_reference(l, type);
    default:
        return describe_opaque(l, type);
    }
}

/* The type's parts have been described. An opaque type has no size. */
static uint64_t measure(Lowerer *l, const Type *type, Form form)
{
    uint64_t size = 0;
    if (type_is_basic(type))
        size = layout_extent(type, (Layout){.packing = PACKING_SCALAR}).size;
    else if (type->kind == TYPE_REFERENCE)
        size = sizeof(uint64_t);
    else if (type->kind == TYPE_ARRAY)
        size = unpadded_size(l, describe_type(l, type->element, form)) * type->length;

    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++)
        size += unpadded_size(l, describe_type(l, type->structure->members[i].type, form_of_part(l, type, form, i)));
    return MIN(size, UINT32_MAX);
}

/* A number that tells apart the descriptions that one type can have. */
static uint32_t variant_of(const Lowerer *l, const Type *type, Form form)
{
    if (type_is_aggregate(type))
        return form_key(l, type, form);
    return type->kind == TYPE_REFERENCE && l->description->is_in_reference;
}

Id describe_type(Lowerer *l, const Type *type, Form form)
{
    /* A widened scalar is described as what holds it. */
    if (type_is_basic(type) && !form.is_stored)
        type = type_with_scalar(l->types, type, lower_working_scalar(l, type->scalar));

    uint64_t key = map_pair(type->index, variant_of(l, type, form));
    Id id = (Id)map_get(&l->description->types, key).number;
    if (!id) {
        id = describe_new_type(l, type, form);
        map_slot(l->arena, &l->description->types, key)->number = id;

        uint64_t size = measure(l, type, form);
        map_slot(l->arena, &l->description->sizes, id)->number = size;
    }
    return id;
}
