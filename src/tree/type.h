/* Types. They are interned, so two types are the same exactly when their pointers are; each struct is its own type. */
#ifndef DEMI_TREE_TYPE_H
#define DEMI_TREE_TYPE_H

#include "base/map.h"
#include "tree/qualifiers.h"

typedef enum {
    TYPE_ERROR, /* of anything already reported */
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,
    TYPE_STRUCT, /* blocks too */
    TYPE_IMAGE,
    TYPE_OPAQUE,
    TYPE_COOPERATIVE, /* a cooperative matrix */
    TYPE_REFERENCE,
    TYPE_STRING,
    TYPE_FUNCTION, /* of a function's name, as an argument of a built-in */
} TypeKind;

/* What a type is or contains, not counting what references point to. The bits below these are ScalarIds. */
enum {
    HOLDS_MATRIX = 1 << 20,
    HOLDS_ARRAY = 1 << 21,
    HOLDS_STRUCT = 1 << 22,
    HOLDS_OPAQUE = 1 << 23,
    HOLDS_REFERENCE = 1 << 24,
    HOLDS_COOPERATIVE = 1 << 25,
    HOLDS_UNSIZED = 1 << 26,
    HOLDS_SPECIALIZED = 1 << 27, /* an array whose size is a specialization constant */
    HOLDS_COUNTER = 1 << 28,     /* atomic_uint */
    HOLDS_ERROR = 1 << 29,
    HOLDS_LIFTED = 1 << 30, /* the place of a sampler that -R has made a variable of its own */
    HOLDS_SCALARS = HOLDS_MATRIX - 1,
};
_Static_assert(1 << SCALAR_COUNT <= HOLDS_MATRIX, "each scalar has a bit of its own");

typedef struct Type Type;

/* How far an array without a size has been indexed. */
typedef struct {
    uint32_t least_length;
    bool is_dynamic;
} Indexing;

typedef struct Member {
    Name *name;
    const Type *type;
    Qualifiers qualifiers;       /* in a block, with what it inherits */
    const struct Member *lifted; /* the opaque member whose place this keeps */
    const BuiltinVariable *builtin;
    Indexing indexing;
    Location at;
    uint32_t offset;    /* in bytes, in a block that has a layout */
    uint32_t component; /* its first, in a constant */
    bool is_used;
} Member;

typedef struct {
    Name *name; /* may be null */
    Member *members;
    uint32_t member_count;
    bool is_block;
    Qualifiers qualifiers; /* a block's */
    Location at;
    Map by_name; /* only if there are many members */
} Structure;

struct Type {
    uint8_t kind;
    uint8_t scalar;        /* of components, or of an image's texels */
    uint8_t rows, columns; /* a vector has one column */
    uint16_t traits;       /* ImageTraits, or an OpaqueId */
    uint16_t depth;
    uint32_t index; /* in order of creation */
    uint32_t holds;
    uint32_t length;     /* how many elements, columns, components or parameters; 0 for an unsized array */
    uint32_t components; /* scalars in all, saturating */
    uint32_t members;    /* struct members in all, nested ones too, saturating */
    const Type *element; /* one step in: an element, a column, a component, or a reference's block */
    union {
        Expr *size; /* of an array, if it is a specialization constant; `length` is then its default */
        Structure *structure;
        Expr **parameters;
    };
    const Intrinsic *intrinsic; /* of a spirv_type */
    const Type *next_alike;     /* with the same hash */
};

typedef struct {
    Arena *arena;
    const Type *error, *none, *string, *function;
    const Type *numeric[SCALAR_COUNT][4][4];
    Map interned;
    uint32_t count;
} Types;

void types_init(Types *types, Arena *arena);
const Type *type_make_numeric(Types *types, ScalarId scalar, unsigned rows, unsigned columns);
const Type *type_array(Types *types, const Type *element, uint32_t length, Expr *size);
const Type *type_image(Types *types, ScalarId scalar, unsigned traits);
const Type *type_opaque(Types *types, OpaqueId id, ScalarId scalar, Expr **parameters, uint32_t count,
                        const Intrinsic *intrinsic);
Type *type_struct(Types *types, Structure *structure);

/* The block is filled in when it is defined, which may be later. */
Type *type_reference(Types *types, Name *name);

/* Brings a struct's summary up to date after its members have changed. */
void type_summarize(Types *types, Type *type);

/* -1 if there is none. */
int type_find_member(const Type *type, const Name *name);

/* A TypeSpeller: as GLSL writes it. */
void type_spell(Text *text, const void *type);

static inline const Type *type_numeric(Types *types, ScalarId scalar, unsigned rows, unsigned columns)
{
    const Type *type = types->numeric[scalar][columns - 1][rows - 1];
    return type ? type : type_make_numeric(types, scalar, rows, columns);
}

static inline const Type *type_vector(Types *types, ScalarId scalar, unsigned size)
{
    return type_numeric(types, scalar, size, 1);
}

static inline const Type *type_scalar(Types *types, ScalarId scalar)
{
    return type_numeric(types, scalar, 1, 1);
}

/* The same shape with other components. */
const Type *type_with_scalar(Types *types, const Type *type, ScalarId scalar);

static inline bool type_is_error(const Type *type)
{
    return (type->holds & HOLDS_ERROR) != 0;
}

/* A scalar, vector or matrix; bools count. */
static inline bool type_is_basic(const Type *type)
{
    return type->kind >= TYPE_SCALAR && type->kind <= TYPE_MATRIX;
}

static inline bool type_is_aggregate(const Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

static inline ScalarKind type_scalar_kind(const Type *type)
{
    return type_is_basic(type) || type->kind == TYPE_COOPERATIVE ? (ScalarKind)scalars[type->scalar].kind : KIND_NONE;
}

static inline bool type_is_float(const Type *type)
{
    return type_scalar_kind(type) == KIND_FLOAT;
}

static inline bool type_is_integer(const Type *type)
{
    return type_scalar_kind(type) == KIND_INT || type_scalar_kind(type) == KIND_UINT;
}

static inline bool type_is_scalar_of(const Type *type, ScalarId scalar)
{
    return type->kind == TYPE_SCALAR && type->scalar == scalar;
}

static inline bool type_is_opaque_of(const Type *type, OpaqueId id)
{
    return (type->kind == TYPE_OPAQUE || type->kind == TYPE_COOPERATIVE) && type->traits == id;
}

static inline bool type_is_unsized(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->length == 0;
}

static inline const Type *type_without_arrays(const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}

static inline bool type_is_block(const Type *type)
{
    return type->kind == TYPE_STRUCT && type->structure->is_block;
}

static inline const Type *type_part(const Type *type, uint32_t index)
{
    return type->kind == TYPE_STRUCT ? type->structure->members[index].type : type->element;
}

/* The product of its array sizes; an unsized one counts as 1. */
uint32_t type_element_count(const Type *type);

/* For a SIZE_* that follows from an image's traits. */
unsigned image_size(unsigned traits, unsigned size);

#endif
