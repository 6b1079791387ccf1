#include "tree/type.h"

#include "base/hash.h"
#include "tree/expr.h"

enum { FEW_MEMBERS = 12 };

static uint32_t saturate(uint64_t value)
{
    return (uint32_t)MIN(value, UINT32_MAX);
}

static Type *new_type(Types *types, Type type)
{
    type.index = ++types->count;
    return arena_copy(types->arena, &type, sizeof type);
}

void types_init(Types *types, Arena *arena)
{
    types->arena = arena;
    types->error = new_type(types, (Type){.kind = TYPE_ERROR, .holds = HOLDS_ERROR});
    types->none = new_type(types, (Type){.kind = TYPE_VOID});
    types->string = new_type(types, (Type){.kind = TYPE_STRING, .holds = HOLDS_OPAQUE});
    types->function = new_type(types, (Type){.kind = TYPE_FUNCTION, .holds = HOLDS_OPAQUE});
}

const Type *type_make_numeric(Types *types, ScalarId scalar, unsigned rows, unsigned columns)
{
    Type type = {.kind = TYPE_SCALAR,
                 .scalar = (uint8_t)scalar,
                 .rows = (uint8_t)rows,
                 .columns = (uint8_t)columns,
                 .holds = 1U << scalar,
                 .length = columns > 1 ? columns : rows,
                 .components = rows * columns};
    if (type.components > 1) {
        type.kind = columns > 1 ? TYPE_MATRIX : TYPE_VECTOR;
        type.holds |= columns > 1 ? HOLDS_MATRIX : 0;
        type.element = type_vector(types, scalar, columns > 1 ? rows : 1);
    }
    return types->numeric[scalar][columns - 1][rows - 1] = new_type(types, type);
}

static bool is_alike(const Type *a, const Type *b)
{
    if (a->kind != b->kind || a->scalar != b->scalar || a->traits != b->traits || a->length != b->length ||
        a->element != b->element)
        return false;
    if (a->kind == TYPE_ARRAY)
        return expr_is_same(a->size, b->size);
    for (uint32_t i = 0; i < a->length; i++)
        if (!expr_is_same(a->parameters[i], b->parameters[i]))
            return false;
    return !a->intrinsic || a->intrinsic->id == b->intrinsic->id;
}

static const Type *intern(Types *types, Type type)
{
    uint64_t hash = hash_mix(map_pair(type.element ? type.element->index : 0, type.length),
                             (uint32_t)type.kind << 24 | (uint32_t)type.scalar << 16 | type.traits);
    if (type.kind == TYPE_ARRAY)
        hash = hash_mix(hash, expr_hash(type.size));
    for (uint32_t i = 0; type.kind != TYPE_ARRAY && i < type.length; i++)
        hash = hash_mix(hash, expr_hash(type.parameters[i]));
    MapValue *slot = map_slot(types->arena, &types->interned, hash);
    for (const Type *known = slot->pointer; known; known = known->next_alike)
        if (is_alike(known, &type))
            return known;
    type.next_alike = slot->pointer;
    return slot->pointer = new_type(types, type);
}

const Type *type_array(Types *types, const Type *element, uint32_t length, Expr *size)
{
    uint32_t holds = element->holds | HOLDS_ARRAY | (length ? 0 : HOLDS_UNSIZED) | (size ? HOLDS_SPECIALIZED : 0);
    return intern(types, (Type){.kind = TYPE_ARRAY,
                                .depth = element->depth + 1,
                                .holds = holds,
                                .length = length,
                                .components = saturate((uint64_t)element->components * MAX(length, 1)),
                                .members = element->members,
                                .element = element,
                                .size = size});
}

const Type *type_image(Types *types, ScalarId scalar, unsigned traits)
{
    return intern(types, (Type){.kind = TYPE_IMAGE,
                                .scalar = (uint8_t)scalar,
                                .traits = (uint16_t)traits,
                                .holds = HOLDS_OPAQUE,
                                .components = 1});
}

const Type *type_opaque(Types *types, OpaqueId id, ScalarId scalar, Expr **parameters, uint32_t count,
                        const Intrinsic *intrinsic)
{
    Type type = {.kind = TYPE_OPAQUE,
                 .scalar = (uint8_t)scalar,
                 .traits = (uint16_t)id,
                 .length = count,
                 .components = 1,
                 .parameters = parameters,
                 .intrinsic = intrinsic};
    if (id == OPAQUE_COOPMAT || id == OPAQUE_COOPMAT_NV) {
        type.kind = TYPE_COOPERATIVE;
        type.holds = HOLDS_COOPERATIVE | 1U << scalar;
        type.element = type_scalar(types, scalar);
    } else if (id != OPAQUE_TENSOR_LAYOUT && id != OPAQUE_TENSOR_VIEW && id != OPAQUE_INTRINSIC) {
        type.holds = HOLDS_OPAQUE | (id == OPAQUE_COUNTER ? HOLDS_COUNTER : 0);
    }
    return intern(types, type);
}

void type_summarize(Types *types, Type *type)
{
    Structure *structure = type->structure;
    type->length = type->members = structure->member_count;
    type->holds = HOLDS_STRUCT;
    type->components = 0;
    for (uint32_t i = 0; i < structure->member_count; i++) {
        Member *member = &structure->members[i];
        member->component = type->components;
        type->holds |= member->type->holds | (member->lifted ? HOLDS_LIFTED : 0);
        type->depth = (uint16_t)MAX(type->depth, member->type->depth + 1);
        type->components = saturate((uint64_t)type->components + member->type->components);
        type->members = saturate((uint64_t)type->members + member->type->members);
        MapValue *slot =
            type->length > FEW_MEMBERS ? map_slot(types->arena, &structure->by_name, member->name->index) : NULL;
        if (slot && !slot->number)
            slot->number = i + 1;
    }
}

Type *type_struct(Types *types, Structure *structure)
{
    Type *type = new_type(types, (Type){.kind = TYPE_STRUCT, .structure = structure});
    type_summarize(types, type);
    return type;
}

Type *type_reference(Types *types, Name *name)
{
    Structure *structure = ARENA_NEW(types->arena, Structure);
    *structure = (Structure){.name = name, .is_block = true};
    const Type *block = type_struct(types, structure);
    return new_type(types, (Type){.kind = TYPE_REFERENCE, .holds = HOLDS_REFERENCE, .components = 1, .element = block});
}

int type_find_member(const Type *type, const Name *name)
{
    if (type->length > FEW_MEMBERS)
        return (int)map_get(&type->structure->by_name, name->index).number - 1;
    for (uint32_t i = 0; i < type->length; i++)
        if (type->structure->members[i].name == name)
            return (int)i;
    return -1;
}

const Type *type_with_scalar(Types *types, const Type *type, ScalarId scalar)
{
    if (type->kind == TYPE_COOPERATIVE)
        return type_opaque(types, (OpaqueId)type->traits, scalar, type->parameters, type->length, NULL);
    return type_numeric(types, scalar, type->rows, type->columns);
}

uint32_t type_element_count(const Type *type)
{
    uint32_t count = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        count = saturate((uint64_t)count * MAX(type->length, 1));
    return count;
}

unsigned image_size(unsigned traits, unsigned size)
{
    unsigned dimensions = traits & (IMAGE_1D | IMAGE_BUFFER) ? 1 : traits & (IMAGE_3D | IMAGE_CUBE) ? 3 : 2;
    unsigned layer = (traits & IMAGE_ARRAY) != 0, is_cube = (traits & IMAGE_CUBE) != 0;
    /* A depth reference follows the location, but is never before the third component. */
    unsigned coord = traits & IMAGE_SHADOW ? MAX(dimensions + layer + 1, 3) : dimensions + layer;
    switch (size) {
    case SIZE_TEXEL:
        return traits & IMAGE_SHADOW ? 1 : 4;
    case SIZE_COORD:
        return MIN(coord, 4);
    case SIZE_PROJECTED:
        return MIN(coord + 1, 4);
    case SIZE_COMPARED:
        return MAX(dimensions + layer, 2);
    case SIZE_LOCATION:
        return dimensions + layer;
    case SIZE_POSITION:
        return is_cube ? 3 : dimensions + layer;
    case SIZE_EXTENT:
        return dimensions - is_cube + layer;
    default:
        return dimensions;
    }
}
