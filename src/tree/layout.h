/* How much room a type takes: in a block, in transform feedback, and among a stage's locations. */
#ifndef DEMI_TREE_LAYOUT_H
#define DEMI_TREE_LAYOUT_H

#include "tree/type.h"

typedef enum { PACKING_NONE, PACKING_STD140, PACKING_STD430, PACKING_SCALAR } Packing;

typedef struct {
    uint8_t packing;
    bool is_row_major;
} Layout;

typedef struct {
    uint64_t size, stride; /* the stride is between an array's elements, or a matrix's columns or rows */
    uint32_t alignment;
} Extent;

/* The packing and matrix order that a block or its member names or inherits. */
Layout layout_of(const Qualifiers *qualifiers);

Extent layout_extent(const Type *type, Layout layout);

/* The offset of a struct's member, given where the one before it ends; moves `*end` past it. */
uint64_t layout_place_member(const Type *member, Layout layout, uint64_t *end);

/* Transform feedback packs components with no padding but their own alignment. */
static inline Extent layout_feedback_extent(const Type *type)
{
    return layout_extent(type, (Layout){PACKING_SCALAR, false});
}

/* In OpenGL's vertex inputs a dvec4 takes one location; elsewhere it takes two. */
uint32_t layout_location_count(const Type *type, bool wide_vectors_take_two);

static inline uint32_t layout_reference_alignment(const Structure *block)
{
    return layout_value_or(block->qualifiers.layout, LAYOUT_BUFFER_REFERENCE_ALIGN, 16);
}

/* Its block's size, rounded up to that alignment. */
uint64_t layout_reference_stride(const Type *reference);

static inline uint64_t round_up(uint64_t value, uint32_t alignment)
{
    return (value + alignment - 1) / alignment * alignment;
}

#endif
