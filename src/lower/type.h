/* GLSL's types as SPIR-V's.
 *
 * One GLSL type can be stored in several ways, and has a SPIR-V type for each. A Form says which way. Values are always
 * computed in the plain form, and loads and stores convert to and from the others. That one mechanism covers a bool in
 * a block, which is a uint; a struct that is used under two layouts; and a widened scalar. */
#ifndef DEMI_LOWER_TYPE_H
#define DEMI_LOWER_TYPE_H

#include "lower/context.h"

typedef struct {
    Layout layout;   /* its packing is PACKING_NONE outside a block that has offsets */
    bool is_stored;  /* widened scalars have their declared width */
    uint8_t format;  /* of a storage image; 0 is Unknown */
    bool is_depth;   /* of a texture: it is declared as a depth image */
    bool is_in_heap; /* pointers to it are untyped (lower/heap.h) */
} Form;

#define FORM_PLAIN ((Form){.is_stored = false})
#define FORM_STORED ((Form){.is_stored = true})

/* The form of a member or element of a `type` that is in `form`. Each member of a block has its own layout. */
Form form_of_part(Lowerer *l, const Type *type, Form form, uint32_t index);

/* A number for the form, in which what makes no difference to this type is left out. */
uint32_t form_key(const Lowerer *l, const Type *type, Form form);

/* Each of these declares its type on first use. lower_type gives the plain form. */
Id lower_type(Lowerer *l, const Type *type);
Id lower_type_in(Lowerer *l, const Type *type, Form form);
Id lower_pointer_type(Lowerer *l, uint32_t storage_class, const Type *type, Form form);

/* A vector of exactly this scalar, even if it is a widened one. A size of 1 gives the scalar itself. */
Id lower_vector_type(Lowerer *l, ScalarId scalar, unsigned size);

static inline Id lower_scalar_type(Lowerer *l, ScalarId scalar)
{
    return lower_vector_type(l, scalar, 1);
}

/* Gives a struct's member that is a matrix, or an array of them, its order and its stride. */
void lower_decorate_matrix_layout(Lowerer *l, Id structure, int member, const Type *matrix, Layout layout);

/* The scalar's type if the module has declared it so far; otherwise 0. */
Id lower_declared_scalar(Lowerer *l, ScalarId scalar);

#endif
