/* Blocks are handed out one after another, and the slab starts again from its beginning when they have all come back.
 * What does not fit comes from malloc. */
#include "demi/build/slab.h"

#include "support/platform.h"

#include <stdlib.h>

/* Only the pages that are touched cost anything. Under a sanitizer each block comes from malloc, to be watched. */
#ifdef DEMI_SEPARATE_BLOCKS
enum { SLAB_BYTES = 1 };
#else
enum { SLAB_BYTES = 32 << 20 };
#endif

/* The next multiple of the strictest alignment that is greater than `size`. */
static size_t padded(size_t size)
{
    return (size | (sizeof(max_align_t) - 1)) + 1;
}

static void *allocate(void *context, size_t size)
{
    Slab *slab = context;
    bool fits = size < SLAB_BYTES && padded(size) <= SLAB_BYTES - slab->used;
    if (!fits)
        return malloc(size);

    if (!slab->bytes)
        slab->bytes = platform_allocate_large(SLAB_BYTES);
    if (!slab->bytes)
        return malloc(size);

    char *block = slab->bytes + slab->used;
    slab->used += padded(size);
    slab->block_count++;
    return block;
}

static void release(void *context, void *block)
{
    Slab *slab = context;
    bool is_in_slab = slab->bytes && (uintptr_t)block - (uintptr_t)slab->bytes < SLAB_BYTES;
    if (!is_in_slab) {
        free(block);
        return;
    }

    slab->block_count--;
    if (slab->block_count == 0)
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
