/* Which of the 8- and 16-bit capabilities a module needs, decided from its words alone (docs/half-floats.md). */
#ifndef DEMI_SPIRV_NARROW_H
#define DEMI_SPIRV_NARROW_H

#include "base/arena.h"

enum { MOST_NARROW_NEEDS = 16 };

typedef struct {
    struct {
        uint32_t capability;
        uint32_t id; /* the first result that needs it */
    } items[MOST_NARROW_NEEDS];
    unsigned count;
} NarrowNeeds;

/* `words` are whole instructions, without the header. */
NarrowNeeds spirv_narrow_needs(Arena *arena, const uint32_t *words, size_t count, uint32_t bound);

#endif
