/* Where the values in a block lie, as its Offset, ArrayStride and MatrixStride decorations tell. */
#ifndef DEMI_REGRESS_BLOCK_LAYOUT_H
#define DEMI_REGRESS_BLOCK_LAYOUT_H

#include "regress/disassembly.h"

/* About how much room an unsized array is given, and the least that a buffer reference is. */
enum { UNSIZED_BYTES = 32 << 10 };

/* The most that all the resources of a module may take. */
enum { MOST_RESOURCE_BYTES = 32 << 20 };

enum { DEEPEST_BLOCK_VALUE = 256 };

/* A block, or a member or element at any depth in one. */
typedef struct {
    const Instruction *type;
    uint64_t offset; /* from the start of the block */
    int depth;

    /* For a matrix or an array of them. They come from the member that it is. */
    uint32_t matrix_stride;
    bool is_row_major;
} BlockValue;

BlockValue block_member(const Disassembly *module, BlockValue structure, int index);

/* The size of one component of a vector type. */
unsigned block_component_size(const Disassembly *module, const Instruction *vector);

/* An offset at or past the value's end. It exceeds MOST_RESOURCE_BYTES if the value is nested too deeply. */
uint64_t block_value_end(const Disassembly *module, BlockValue value);

#endif
