/* How much room a type takes: in a block, in transform feedback, and among a stage's locations. */
#ifndef DEMI_TREE_LAYOUT_H
#define DEMI_TREE_LAYOUT_H

#include "tree/type.h"

typedef enum { PACKING_NONE, PACKING_STD140, PACKING_STD430, PACKING_SCALAR } Packing;

/* The rules by which the members of a block are placed. */
typedef struct {
    uint8_t packing;
    bool is_row_major;
    bool has_hlsl_offsets; /* it moves a struct's members, but changes no extent, and is the same in all of a shader */
} Layout;

/* Returns a different number for each layout, below LAYOUT_VARIANTS. */
static inline uint32_t layout_number(Layout layout)
{
    return layout.packing * 2U + layout.is_row_major;
}

/* Returns the packing and matrix order that a block or its member names or inherits. */
Layout layout_of(const Qualifiers *qualifiers);

/* Returns the size, stride and alignment of a type, in bytes. An unsized array has a size of 0. */
Extent layout_extent(const Type *type, Layout layout);

/* Returns the room that HLSL gives a member which could start at `offset`. */
Extent layout_hlsl_extent(const Type *type, Layout layout, uint64_t offset);

/* Returns the offset of a struct's member, given that the one before it ends at `*end`, and moves `*end` past it. */
uint64_t layout_place_member(const Type *member, Layout layout, uint64_t *end);

/* Transform feedback packs components with no padding but their own alignment. */
static inline Extent layout_feedback_extent(const Type *type)
{
    return layout_extent(type, (Layout){.packing = PACKING_SCALAR});
}

/* Returns how many locations an input or output takes (GLSL 4.4.1). A wide vector has three or four 64-bit components.
 * It takes one location in OpenGL's vertex inputs, and two anywhere else. */
uint32_t layout_location_count(const Type *type, bool wide_vectors_take_two);

/* Returns the alignment of the addresses in references to this block (GL_EXT_buffer_reference). */
static inline uint32_t layout_reference_alignment(const Structure *block)
{
    enum { DEFAULT_ALIGNMENT = 16 };
    return layout_value_or(block->qualifiers.layout, LAYOUT_BUFFER_REFERENCE_ALIGN, DEFAULT_ALIGNMENT);
}

/* Returns how far adding 1 moves a reference: its block's size, rounded up to that alignment. */
uint64_t layout_reference_stride(const Type *reference);

static inline uint64_t round_up(uint64_t value, uint32_t alignment)
{
    return (value + alignment - 1) / alignment * alignment;
}

#endif
