/* Types. They are interned, so two types are the same exactly when their pointers are; each struct is its own type. */
#ifndef DEMI_TREE_TYPE_H
#define DEMI_TREE_TYPE_H

#include "base/map.h"
#include "tree/qualifiers.h"

typedef enum {
    TYPE_ERROR, /* of anything that has had its error */
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,
    TYPE_STRUCT,      /* blocks too */
    TYPE_IMAGE,       /* also textures, combined samplers and subpass inputs */
    TYPE_OPAQUE,      /* one of the OpaqueIds */
    TYPE_COOPERATIVE, /* a cooperative matrix */
    TYPE_LONG_VECTOR, /* coopvecNV<T, N>, or a vector<T, N> that is not a plain one of 2, 3 or 4 components */
    TYPE_REFERENCE,   /* to a block, from GL_EXT_buffer_reference */
    TYPE_STRING,
    TYPE_FUNCTION, /* of a function's name, as an argument of a built-in */
} TypeKind;

/* The bits of a Type's `holds`: what it is or contains, not counting what references point to. Below these there is a
 * bit for each ScalarId. */
enum {
    HOLDS_SEALED = 1 << 17, /* a value with no parts that GLSL knows of: a tensor layout or view, or a spirv_type */
    HOLDS_BUFFER_TYPE = 1 << 18,
    HOLDS_LONG_VECTOR = 1 << 19,
    HOLDS_MATRIX = 1 << 20,
    HOLDS_ARRAY = 1 << 21,
    HOLDS_STRUCT = 1 << 22,
    HOLDS_OPAQUE = 1 << 23,
    HOLDS_REFERENCE = 1 << 24,
    HOLDS_COOPERATIVE = 1 << 25, /* a cooperative matrix or vector, or a tensor layout or view for one */
    HOLDS_UNSIZED = 1 << 26,
    HOLDS_SPECIALIZED = 1 << 27, /* an array whose size is a specialization constant */
    HOLDS_COUNTER = 1 << 28,     /* atomic_uint */
    HOLDS_ERROR = 1 << 29,
    HOLDS_LIFTED = 1 << 30,                                        /* a member with `lifted` */
    HOLDS_GENERIC_NUMBERS = HOLDS_COOPERATIVE | HOLDS_LONG_VECTOR, /* which are never folded, nor widened */
};
_Static_assert(1 << SCALAR_COUNT <= HOLDS_SEALED, "each scalar has a bit of its own");

typedef struct Type Type;

/* How an array without a size has been indexed, which decides its size (GLSL 4.1.9). */
typedef struct {
    uint32_t least_length; /* one more than the greatest constant index */
    bool is_dynamic;       /* some index is not a constant, so it stays unsized */
} Indexing;

typedef struct Member {
    Name *name;
    const Type *type;
    Qualifiers qualifiers;       /* in a block, with what it inherits */
    const struct Member *lifted; /* the opaque member that this stands in for, which -R has made a variable */
    const BuiltinVariable *builtin;
    Indexing indexing;
    Location at;
    uint32_t offset;    /* in bytes, in a block that has a layout */
    uint32_t component; /* the index of its first scalar among those of the struct */
    bool is_used;
} Member;

/* How much room a type takes under some layout (tree/layout.h). */
typedef struct {
    uint64_t size, stride; /* the stride is between an array's elements, or a matrix's columns or rows */
    uint32_t alignment;
} Extent;

enum { LAYOUT_VARIANTS = 8 }; /* four packings, each with two orders of matrices */

/* The definition of a struct or a block. */
typedef struct {
    Name *name; /* may be null */
    Member *members;
    uint32_t member_count;
    bool is_block;
    bool is_gathered;      /* a block that -R has made of plain uniforms or of counters */
    Qualifiers qualifiers; /* a block's */
    Location at;
    Map by_name;                     /* each member's position plus 1, by its name's index; only if there are many */
    Extent extents[LAYOUT_VARIANTS]; /* a cache, by layout_number; an alignment of 0 is unknown */
} Structure;

struct Type {
    uint8_t kind;
    uint8_t scalar;        /* of components, or of an image's texels */
    uint8_t rows, columns; /* a vector has one column */
    uint16_t traits;       /* ImageTraits, or an OpaqueId */
    uint16_t depth;        /* of nested arrays and structs */
    uint32_t index;        /* in order of creation */
    uint32_t holds;        /* HOLDS_* */
    uint32_t length;       /* how many elements, columns, components or parameters; 0 for an unsized array */
    uint32_t components;   /* scalars in all, saturating */
    uint32_t members;      /* struct members in all, nested ones too, saturating */
    const Type *element;   /* one step in: an element, a column, a component, or a reference's block */
    union {
        Expr *size;           /* of an array or a long vector, if it is specialized; `length` is then its default */
        Structure *structure; /* of a TYPE_STRUCT */
        Expr **parameters;    /* of a TYPE_OPAQUE or TYPE_COOPERATIVE, such as those of coopmat<...> */
    };
    const Intrinsic *intrinsic; /* of a spirv_type */
    const Type *next_alike;     /* the next interned type with the same hash */
};

/* All the types of one unit. */
typedef struct {
    Arena *arena;
    const Type *error, *none, *string, *function; /* `none` is void */
    const Type *numeric[SCALAR_COUNT][4][4];      /* by scalar, columns - 1 and rows - 1; null until it is needed */
    Map interned;                                 /* lists of the arrays, images and opaque types, by hash */
    uint32_t count;
} Types;

void types_init(Types *types, Arena *arena);

/* The slow path of type_numeric. */
const Type *type_make_numeric(Types *types, ScalarId scalar, unsigned rows, unsigned columns);

/* `length` is 0 for an unsized array. `size` is null unless the size is a specialization constant. */
const Type *type_array(Types *types, const Type *element, uint32_t length, Expr *size);

const Type *type_image(Types *types, ScalarId scalar, unsigned traits);

/* Makes a cooperative matrix too. The type keeps `parameters`, so they must last. */
const Type *type_opaque(Types *types, OpaqueId id, ScalarId scalar, Expr **parameters, uint32_t count,
                        const Intrinsic *intrinsic);

/* `id` is OPAQUE_LONG_VECTOR or OPAQUE_COOPVEC, and `size` is as an array's. */
const Type *type_long_vector(Types *types, OpaqueId id, ScalarId scalar, uint32_t length, Expr *size);

/* Makes a new type each time. */
Type *type_struct(Types *types, Structure *structure);

/* Makes a reference to a new block with no members. A block may refer to itself, so it is filled in later. */
Type *type_reference(Types *types, Name *name);

/* Works out a struct's `holds`, counts and depth again, after its members have changed. */
void type_summarize(Types *types, Type *type);

/* Returns the position of a struct's first member of this name, or -1. */
int type_find_member(const Type *type, const Name *name);

/* Appends a Type as GLSL writes it. This is what %T calls. */
void type_spell(Text *text, const void *type);

/* Returns a scalar, vector or matrix. */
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

/* Returns the scalar, vector or matrix, of any kind, of the same shape, with `scalar` as its components. */
const Type *type_with_scalar(Types *types, const Type *type, ScalarId scalar);

/* A type that contains the error type counts too. */
static inline bool type_is_error(const Type *type)
{
    return (type->holds & HOLDS_ERROR) != 0;
}

/* Whether it is a scalar, vector or matrix, of bools too. */
static inline bool type_is_basic(const Type *type)
{
    return type->kind >= TYPE_SCALAR && type->kind <= TYPE_MATRIX;
}

static inline bool type_is_aggregate(const Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

/* Returns the kind of the components, or KIND_NONE for a type that is not made of numbers or bools. */
static inline ScalarKind type_scalar_kind(const Type *type)
{
    bool has_components = type_is_basic(type) || type->kind == TYPE_COOPERATIVE || type->kind == TYPE_LONG_VECTOR;
    return has_components ? (ScalarKind)scalars[type->scalar].kind : KIND_NONE;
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
    return type->kind >= TYPE_OPAQUE && type->kind <= TYPE_LONG_VECTOR && type->traits == id;
}

/* Whether it is a long vector that has all the operators and conversions of a plain one, as coopvecNV has not. */
static inline bool type_is_general_long_vector(const Type *type)
{
    return type_is_opaque_of(type, OPAQUE_LONG_VECTOR);
}

/* Whether both are long vectors, of either kind, with the same number of components. */
bool type_has_same_long_size(const Type *a, const Type *b);

/* Whether it is `sampler` or `samplerShadow`, which have no texture of their own. */
static inline bool type_is_sampler(const Type *type)
{
    return type_is_opaque_of(type, OPAQUE_SAMPLER) || type_is_opaque_of(type, OPAQUE_SHADOW_SAMPLER);
}

/* Whether it is an image or a tensor: a handle to memory, which memory qualifiers are about. */
static inline bool type_has_elements_in_memory(const Type *type)
{
    return type->kind == TYPE_IMAGE || type_is_opaque_of(type, OPAQUE_TENSOR);
}

static inline bool type_is_unsized(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->length == 0;
}

/* Returns the innermost element type of an array, and any other type as it is. */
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

static inline bool type_is_gathered_block(const Type *type)
{
    return type_is_block(type) && type->structure->is_gathered;
}

/* Whether it is a block that is declared with `buffer_type`. As a member of a heap it stands for a buffer's descriptor,
 * so it counts as opaque, and its `holds` say nothing of its members (GL_EXT_structured_descriptor_heap). */
static inline bool type_is_buffer_type(const Type *type)
{
    return type_is_block(type) && layout_find(type->structure->qualifiers.layout, LAYOUT_BUFFER_TYPE);
}

/* Returns the type of the member, element, column or component at `index`. */
static inline const Type *type_part(const Type *type, uint32_t index)
{
    return type->kind == TYPE_STRUCT ? type->structure->members[index].type : type->element;
}

/* Returns the product of its array sizes, saturating. An unsized array counts as 1, and so does what is no array. */
uint32_t type_element_count(const Type *type);

/* Returns how many components `size`, a SIZE_* from SIZE_TEXEL on, stands for with an image of these traits. */
unsigned image_size(unsigned traits, unsigned size);

#endif
