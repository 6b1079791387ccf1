/* Blocks are cut off one after another, and the slab starts again when the last has come back. What does not fit comes
 * from malloc. */
#include "cli/slab.h"

#include "platform/platform.h"

#include <stdlib.h>

/* Only the pages that are touched cost anything. Under a sanitizer each block comes from malloc, to be watched. */
#ifdef DEMI_SEPARATE_BLOCKS
enum { SLAB_BYTES = 1 };
#else
enum { SLAB_BYTES = 32 << 20 };
#endif

static void *allocate(void *context, size_t size)
{
    Slab *slab = context;
    size_t step = (size | (sizeof(max_align_t) - 1)) + 1;
    bool fits = size >= slab->smallest && size < SLAB_BYTES && step <= SLAB_BYTES - slab->used;
    if (fits && !slab->bytes)
        slab->bytes = platform_allocate_large(SLAB_BYTES);
    if (!fits || !slab->bytes)
        return malloc(size);
    slab->block_count++;
    slab->used += step;
    return slab->bytes + slab->used - step;
}

static void release(void *context, void *block)
{
    Slab *slab = context;
    if (!slab->bytes || (uintptr_t)block - (uintptr_t)slab->bytes >= SLAB_BYTES)
        free(block);
    else if (--slab->block_count == 0)
        slab->used = 0;
}

void slab_serve(Slab *slab, demi_options *options)
{
    demi_options_set_allocator(options, allocate, release, slab);
}

void slab_free(Slab *slab)
{
    free(slab->bytes);
}
