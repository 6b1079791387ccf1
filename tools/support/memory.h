/* The programs' memory. If there is none left, a program says so and ends, which is as safe as being killed: outputs
 * are replaced whole. A compilation that runs out of memory is the library's affair, and is only a failed job. */
#ifndef DEMI_SUPPORT_MEMORY_H
#define DEMI_SUPPORT_MEMORY_H

#include "base/compiler.h"
#include "base/vector.h"

#include <stdlib.h>

/* Returns the result of an allocation, unless that is null. */
void *memory_check(void *block) RETURNS_NONNULL;

/* A zeroed array, for `free`. */
#define MEMORY_NEW(Type, count) ((Type *)memory_check(calloc((size_t)(count) + 1, sizeof(Type))))

/* An empty arena whose allocations are checked in that way. */
Arena arena_new(void);

#endif
