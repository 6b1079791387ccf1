/* Making and interning types, and the queries that are not inline. */
#include "tree/type.h"

#include "base/hash.h"
#include "tree/expr.h"

#include <assert.h>

/* A struct with no more members than this is searched from end to end. A larger one has a map. */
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

/* Scalars, vectors and matrices */

const Type *type_make_numeric(Types *types, ScalarId scalar, unsigned rows, unsigned columns)
{
    assert(rows >= 1 && rows <= 4);
    assert(columns >= 1 && columns <= 4);

    Type type = {.kind = TYPE_SCALAR,
                 .scalar = (uint8_t)scalar,
                 .rows = (uint8_t)rows,
                 .columns = (uint8_t)columns,
                 .holds = 1U << scalar,
                 .length = rows,
                 .components = rows * columns};
    if (columns > 1) {
        type.kind = TYPE_MATRIX;
        type.holds |= HOLDS_MATRIX;
        type.length = columns;
        type.element = type_vector(types, scalar, rows);
    } else if (rows > 1) {
        type.kind = TYPE_VECTOR;
        type.element = type_scalar(types, scalar);
    }

    const Type *made = new_type(types, type);
    types->numeric[scalar][columns - 1][rows - 1] = made;
    return made;
}

const Type *type_with_scalar(Types *types, const Type *type, ScalarId scalar)
{
    if (type->kind == TYPE_COOPERATIVE)
        return type_opaque(types, (OpaqueId)type->traits, scalar, type->parameters, type->length, NULL);
    if (type->kind == TYPE_LONG_VECTOR)
        return type_long_vector(types, (OpaqueId)type->traits, scalar, type->length, type->size);
    return type_numeric(types, scalar, type->rows, type->columns);
}

/* Arrays, images and opaque types */

/* Whether the type's union holds a `size`, and not `parameters`. */
static bool has_size(const Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_LONG_VECTOR;
}

static bool has_same_parameters(const Type *a, const Type *b)
{
    for (uint32_t i = 0; i < a->length; i++)
        if (!expr_is_same(a->parameters[i], b->parameters[i]))
            return false;
    return !a->intrinsic || a->intrinsic->id == b->intrinsic->id;
}

static bool is_alike(const Type *a, const Type *b)
{
    if (a->kind != b->kind || a->scalar != b->scalar || a->traits != b->traits)
        return false;
    if (a->length != b->length || a->element != b->element)
        return false;
    return has_size(a) ? expr_is_same(a->size, b->size) : has_same_parameters(a, b);
}

static uint64_t hash_type(const Type *type)
{
    uint32_t element = type->element ? type->element->index : 0;
    uint32_t description = (uint32_t)type->kind << 24 | (uint32_t)type->scalar << 16 | type->traits;
    uint64_t hash = hash_mix(map_pair(element, type->length), description);
    if (has_size(type))
        return hash_mix(hash, expr_hash(type->size));

    for (uint32_t i = 0; i < type->length; i++)
        hash = hash_mix(hash, expr_hash(type->parameters[i]));
    return hash;
}

static const Type *intern(Types *types, Type type)
{
    assert(type.kind != TYPE_STRUCT && !type_is_basic(&type));

    MapValue *list = map_slot(types->arena, &types->interned, hash_type(&type));
    for (const Type *interned = list->pointer; interned; interned = interned->next_alike)
        if (is_alike(interned, &type))
            return interned;

    type.next_alike = list->pointer;
    list->pointer = new_type(types, type);
    return list->pointer;
}

const Type *type_array(Types *types, const Type *element, uint32_t length, Expr *size)
{
    uint32_t holds = element->holds | HOLDS_ARRAY;
    if (length == 0)
        holds |= HOLDS_UNSIZED;
    if (size)
        holds |= HOLDS_SPECIALIZED;

    return intern(types, (Type){.kind = TYPE_ARRAY,
                                .depth = element->depth + 1,
                                .holds = holds,
                                .length = length,
                                .components = saturate((uint64_t)element->components * MAX(length, 1)),
                                .members = element->members,
                                .element = element,
                                .size = size});
}

const Type *type_long_vector(Types *types, OpaqueId id, ScalarId scalar, uint32_t length, Expr *size)
{
    uint32_t holds = HOLDS_LONG_VECTOR | 1U << scalar;
    if (id == OPAQUE_COOPVEC)
        holds |= HOLDS_COOPERATIVE;

    return intern(types, (Type){.kind = TYPE_LONG_VECTOR,
                                .scalar = (uint8_t)scalar,
                                .traits = (uint16_t)id,
                                .holds = holds,
                                .length = length,
                                .components = length,
                                .element = type_scalar(types, scalar),
                                .size = size});
}

bool type_has_same_long_size(const Type *a, const Type *b)
{
    if (a->kind != TYPE_LONG_VECTOR || b->kind != TYPE_LONG_VECTOR)
        return false;
    return a->length == b->length && expr_is_same(a->size, b->size);
}

uint32_t type_element_count(const Type *type)
{
    uint32_t count = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        count = saturate((uint64_t)count * MAX(type->length, 1));
    return count;
}

const Type *type_image(Types *types, ScalarId scalar, unsigned traits)
{
    return intern(types, (Type){.kind = TYPE_IMAGE,
                                .scalar = (uint8_t)scalar,
                                .traits = (uint16_t)traits,
                                .holds = HOLDS_OPAQUE,
                                .components = 1});
}

unsigned image_size(unsigned traits, unsigned size)
{
    unsigned dimensions = 2;
    if (traits & (IMAGE_1D | IMAGE_BUFFER))
        dimensions = 1;
    else if (traits & (IMAGE_3D | IMAGE_CUBE))
        dimensions = 3;

    bool is_cube = traits & IMAGE_CUBE;
    bool is_shadow = traits & IMAGE_SHADOW;
    unsigned location = traits & IMAGE_ARRAY ? dimensions + 1 : dimensions;

    /* A depth reference follows the location, but is never before the third component (GLSL 8.9.2). */
    unsigned with_reference = MAX(location + 1, 3);
    unsigned coordinate = is_shadow ? with_reference : location;

    switch (size) {
    case SIZE_TEXEL:
        return is_shadow ? 1 : 4;
    case SIZE_COORD:
        return MIN(coordinate, 4);
    case SIZE_PROJECTED:
        return MIN(coordinate + 1, 4);
    case SIZE_COMPARED:
        return MAX(location, 2);
    case SIZE_LOCATION:
        return location;
    case SIZE_POSITION: /* a cube's face and layer share the third component */
        return is_cube ? 3 : location;
    case SIZE_EXTENT: /* a cube's size is that of a face */
        return is_cube ? location - 1 : location;
    default:
        return dimensions;
    }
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

    switch (id) {
    case OPAQUE_COOPMAT:
    case OPAQUE_COOPMAT_NV:
        type.kind = TYPE_COOPERATIVE;
        type.holds = HOLDS_COOPERATIVE | 1U << scalar;
        type.element = type_scalar(types, scalar);
        break;
    case OPAQUE_TENSOR_LAYOUT:
    case OPAQUE_TENSOR_VIEW:
        type.holds = HOLDS_SEALED | HOLDS_COOPERATIVE;
        break;
    case OPAQUE_INTRINSIC:
        type.holds = HOLDS_SEALED; /* it can be copied and stored, so the rules for opaque types do not apply */
        break;
    case OPAQUE_COUNTER:
        type.holds = HOLDS_OPAQUE | HOLDS_COUNTER;
        break;
    default:
        type.holds = HOLDS_OPAQUE;
    }
    return intern(types, type);
}

/* Structs and blocks */

/* Of two members with one name, which is an error, the first is found. */
static void index_members(Arena *arena, Structure *structure)
{
    for (uint32_t i = 0; i < structure->member_count; i++) {
        MapValue *position = map_slot(arena, &structure->by_name, structure->members[i].name->index);
        if (!position->number)
            position->number = i + 1;
    }
}

void type_summarize(Types *types, Type *type)
{
    assert(type->kind == TYPE_STRUCT);

    Structure *structure = type->structure;
    type->length = structure->member_count;
    type->members = structure->member_count;
    type->holds = HOLDS_STRUCT;
    type->components = 0;
    memset(structure->extents, 0, sizeof structure->extents);

    for (uint32_t i = 0; i < structure->member_count; i++) {
        Member *member = &structure->members[i];
        member->component = type->components;

        type->holds |= member->type->holds | (member->lifted ? HOLDS_LIFTED : 0);
        type->depth = (uint16_t)MAX(type->depth, member->type->depth + 1);
        type->components = saturate((uint64_t)type->components + member->type->components);
        type->members = saturate((uint64_t)type->members + member->type->members);
    }

    if (type_is_buffer_type(type))
        type->holds = HOLDS_OPAQUE | HOLDS_BUFFER_TYPE;
    if (type->length > FEW_MEMBERS)
        index_members(types->arena, structure);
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
    assert(type->kind == TYPE_STRUCT);

    if (type->length > FEW_MEMBERS)
        return (int)map_get(&type->structure->by_name, name->index).number - 1;

    for (uint32_t i = 0; i < type->length; i++)
        if (type->structure->members[i].name == name)
            return (int)i;
    return -1;
}
