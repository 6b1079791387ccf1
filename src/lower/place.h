/* Places: where an expression's value is, before it is known whether it will be loaded, stored to or pointed at.
 *
 * A place is one of three things:
 *   - Memory, which is an l-value: a pointer, with the indices and the swizzle that have been applied to it so far.
 *     They are gathered until they are needed, so that a.b[i].c takes one OpAccessChain.
 *   - A value that has been computed already.
 *   - A value in pieces, each of which is a place (lower/move.h).
 * lower/memory.h loads from places and stores to them. */
#ifndef DEMI_LOWER_PLACE_H
#define DEMI_LOWER_PLACE_H

#include "lower/type.h"

/* A longer run of indices takes several access chains. */
enum { MOST_PENDING_INDICES = 6 };

typedef struct Place {
    const Type *type;          /* of what the indices lead to, before any swizzle */
    uint64_t flags;            /* the qualifiers of the variable, and of the members on the way */
    const struct Place *parts; /* of a value in pieces: its members, elements, columns or components */
    Id base;                   /* the pointer or the value; 0 for a value in pieces */
    uint32_t storage_class;    /* of the pointer; SPIRV_NONE for a value */
    Id base_type;              /* in a heap, whose pointers have no type: the type that the indices apply to */

    /* 0 unless the pointer comes from a buffer reference. Then it is the bitwise or of the reference's alignment and
     * the offsets that were added, so the address is a multiple of its lowest set bit. */
    uint32_t alignment;

    Form form;
    Swizzle swizzle; /* of two components or more; its count is 0 if there is none */
    bool is_nonuniform;
    uint8_t index_count;
    Id indices[MOST_PENDING_INDICES];
} Place;

/* What a symbol has become in the module. It is all zeros for one that the module leaves out. */
typedef struct Binding {
    Id id;                  /* a pointer or a value */
    uint32_t storage_class; /* SPIRV_NONE for a value */
    Form form;
    bool is_nonuniform;   /* of a parameter that points to a resource */
    const Place *carried; /* if not null, the value of a local that has no id of its own */
} Binding;

/* Making places */

static inline Place place_of_value(const Type *type, Id value)
{
    return (Place){.type = type, .base = value, .storage_class = SPIRV_NONE};
}

/* Memory in the plain form. */
static inline Place place_of_pointer(const Type *type, Id pointer, uint32_t storage_class)
{
    return (Place){.type = type, .base = pointer, .storage_class = storage_class};
}

/* `parts` must be in the arena. */
static inline Place place_of_parts(const Type *type, const Place *parts)
{
    return (Place){.type = type, .parts = parts, .storage_class = SPIRV_NONE};
}

Place place_of_symbol(Lowerer *l, const Symbol *symbol);

/* Evaluates an expression as far as its place. An l-value's subscripts are evaluated, but it is not loaded. */
Place lower_place(Lowerer *l, const Expr *expr);

/* Whether the expression is nonuniformEXT() around an opaque variable or an element of one, which is still memory. */
static inline bool is_nonuniform_resource(const Expr *expr)
{
    return expr->kind == EXPR_UNARY && expr_variable(expr);
}

/* Picking a part of a place */

/* A member, element, column or component, by a constant index. */
Place place_part(Lowerer *l, Place place, uint32_t index);

/* An element, column or component, by an index that is computed at run time. */
Place place_element(Lowerer *l, Place place, Id index);

/* The components that an EXPR_SWIZZLE picks. */
Place place_swizzle(Lowerer *l, Place place, const Expr *expr);

/* Using a place */

/* Whether it is a value, whole or in pieces, and not memory. */
static inline bool place_is_value(const Place *place)
{
    return place->storage_class == SPIRV_NONE;
}

/* The type that a load gives, which is that of the swizzle if there is one. */
const Type *place_value_type(Lowerer *l, const Place *place);

/* Emits the access chain for the pending indices, if there are any, and makes it the place's base. The pointer is to
 * the whole vector, whatever the swizzle. */
Id place_pointer(Lowerer *l, Place *place);

#endif
