/* Allocation that ends the program when memory runs out. */
#include "support/memory.h"

#include <stdio.h>

void *memory_check(void *block)
{
    if (block)
        return block;

    fputs("demi: error: out of memory\n", stderr);
    fflush(stderr);
    _Exit(EXIT_FAILURE);
}

static void *allocate(void *context, size_t size)
{
    (void)context;
    return memory_check(malloc(size));
}

static void release(void *context, void *block)
{
    (void)context;
    free(block);
}

Arena arena_new(void)
{
    return (Arena){.allocator = {.allocate = allocate, .release = release}};
}
