/* Which of the 8- and 16-bit capabilities a module needs, decided from its words alone (docs/half-floats.md). */
#ifndef DEMI_SPIRV_NARROW_H
#define DEMI_SPIRV_NARROW_H

#include "spirv/module.h"

enum { MOST_NARROW_NEEDS = 16 };

typedef struct {
    uint32_t capability;
    Id id; /* the first result that needs it */
} NarrowNeed;

typedef struct {
    NarrowNeed items[MOST_NARROW_NEEDS];
    unsigned count;
} NarrowNeeds;

NarrowNeeds spirv_narrow_needs(Arena *arena, const SpirvModule *module);

/* Whether it is one of the capabilities that spirv_narrow_needs decides. */
bool spirv_is_narrow_capability(uint32_t capability);

#endif
