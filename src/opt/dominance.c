/* Keeps the path from the root of the dominator tree to the current block, so that a query is one comparison. */
#include "opt/dominance.h"

Dominance dominance_start(Arena *arena)
{
    Dominance dominance = {.arena = arena};
    VECTOR_PUSH(arena, dominance.blocks, (Block){0, 0});
    VECTOR_PUSH(arena, dominance.path, 0);
    return dominance;
}

void dominance_begin_block(Dominance *dominance, uint32_t dominator)
{
    /* The dominator was once the current block, so the path has room for it. */
    const Block *blocks = dominance->blocks.items;
    for (uint32_t block = dominator; !dominance_holds(dominance, block); block = blocks[block].dominator)
        dominance->path.items[blocks[block].depth] = block;

    Block added = {dominator, blocks[dominator].depth + 1};
    dominance->path.count = added.depth;
    VECTOR_PUSH(dominance->arena, dominance->path, dominance->blocks.count);
    VECTOR_PUSH(dominance->arena, dominance->blocks, added);
}

uint32_t dominance_meet(const Dominance *dominance, uint32_t block)
{
    while (!dominance_holds(dominance, block))
        block = dominance->blocks.items[block].dominator;
    return block;
}
