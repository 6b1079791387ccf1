/* What a compilation's settings change in the checker. Zeroed, they are glslang's defaults. */
#ifndef DEMI_CHECK_OPTIONS_H
#define DEMI_CHECK_OPTIONS_H

#include "base/vector.h"

/* A device limit that replaces the tables' value. It is named as in a .conf file:
 * "MaxDrawBuffers", "MaxComputeWorkGroupSizeX", "MaxMeshWorkGroupSizeX_EXT". */
typedef struct {
    const char *name;
    int32_t value;
} ResourceLimit;

/* A block in which -R gathers loose uniforms or atomic counters. If `name` is null, the block has its default name, and
 * gets its set and binding like any other block. */
typedef struct {
    const char *name;
    uint32_t set, binding;
} GatheringBlock;

typedef enum { BACKING_UNIFORM, BACKING_BUFFER, BACKING_PUSH_CONSTANT } Backing;

/* The kind of block that -R makes of the block with this name. */
typedef struct {
    const char *block;
    Backing backing;
} BlockBacking;

typedef struct {
    VECTOR(ResourceLimit) limits; /* a later entry overrides an earlier one with its name */
    GatheringBlock default_uniforms;
    GatheringBlock atomic_counters; /* each binding has a block of its own, so `binding` is not used */
    VECTOR(BlockBacking) backings;  /* for -R alone; a later entry overrides an earlier one for its block */
    bool relaxes_errors;            /* a missing #extension or default precision only warns */
    bool relaxes_binding_limits;    /* `set` and `binding` may have any value that is not negative */
    bool has_hlsl_offsets;          /* the members of blocks are packed as HLSL packs them */
} CheckOptions;

#endif
