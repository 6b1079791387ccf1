/* An allocator for one thread's compilations, so that the same pages serve one compilation after another.
 *
 * They are large pages, so a process that compiles only once should not use it. A fresh large page can take 8 ms in a
 * virtual machine that returns free memory to its host. That is longer than most shaders take. */
#ifndef DEMI_DEMI_BUILD_SLAB_H
#define DEMI_DEMI_BUILD_SLAB_H

#include <demi/demi.h>

/* It starts zeroed. */
typedef struct {
    char *bytes;        /* allocated when a block first needs them */
    size_t used;        /* how many of the bytes have been handed out */
    size_t block_count; /* of those that have not come back */
} Slab;

/* Makes compilations with these options take their memory from the slab. */
void slab_serve(Slab *slab, demi_options *options);

/* The results of those compilations must have been freed. */
void slab_free(Slab *slab);

#endif
