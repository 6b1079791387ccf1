/* Where one thread's compilations take their memory from. The same pages serve one compilation after another. */
#ifndef DEMI_CLI_SLAB_H
#define DEMI_CLI_SLAB_H

#include <demi/demi.h>

/* It starts zeroed, but for `smallest`. */
typedef struct {
    size_t smallest; /* a smaller block comes from malloc */
    char *bytes;
    size_t used, block_count;
} Slab;

/* A large page costs as much as some 40 ordinary ones, and 2 MiB. A process that compiles once gains by it only when
 * the compiler asks for a block of this size. */
enum { SLAB_PAYS_AT_ONCE = 512 << 10 };

void slab_serve(Slab *slab, demi_options *options);

/* Free the results first. */
void slab_free(Slab *slab);

#endif
