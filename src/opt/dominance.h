/* Which blocks dominate the point that a walk over a function has reached.
 *
 * The walk begins a block wherever control flow splits or joins. Blocks are numbered from 1, and block 0 holds the
 * globals and parameters. Each operation takes constant time on average. */
#ifndef DEMI_OPT_DOMINANCE_H
#define DEMI_OPT_DOMINANCE_H

#include "base/vector.h"

typedef struct {
    uint32_t dominator, depth; /* its immediate dominator, and its depth in the dominator tree */
} Block;

typedef struct {
    Arena *arena;
    VECTOR(Block) blocks;
    VECTOR(uint32_t) path; /* the current block and those that dominate it, by depth */
} Dominance;

/* Starts in block 0. */
Dominance dominance_start(Arena *arena);

/* Makes a new block the current one. */
void dominance_begin_block(Dominance *dominance, uint32_t dominator);

/* The nearest block that dominates both this one and the current one. */
uint32_t dominance_meet(const Dominance *dominance, uint32_t block);

static inline uint32_t dominance_current(const Dominance *dominance)
{
    return VECTOR_LAST(dominance->path);
}

/* Whether the block dominates the current one, or is it. */
static inline bool dominance_holds(const Dominance *dominance, uint32_t block)
{
    uint32_t depth = dominance->blocks.items[block].depth;
    return depth < dominance->path.count && dominance->path.items[depth] == block;
}

#endif
