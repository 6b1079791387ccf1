/* What a compilation's settings change in the checker. Zeroed, they are glslang's defaults. */
#ifndef DEMI_CHECK_OPTIONS_H
#define DEMI_CHECK_OPTIONS_H

#include "base/vector.h"

/* Named as in a .conf file: "MaxDrawBuffers", "MaxComputeWorkGroupSizeX", "MaxMeshWorkGroupSizeX_EXT". */
typedef struct {
    const char *name;
    int32_t value;
} ResourceLimit;

/* A block that -R makes. With no name it has the usual one, and is bound like any other block. */
typedef struct {
    const char *name;
    uint32_t set, binding;
} GatheringBlock;

typedef enum { BACKING_UNIFORM, BACKING_BUFFER, BACKING_PUSH_CONSTANT } Backing;

typedef struct {
    const char *block;
    Backing backing;
} BlockBacking;

typedef struct {
    VECTOR(ResourceLimit) limits; /* the last for a name counts */
    GatheringBlock default_uniforms;
    GatheringBlock atomic_counters; /* each binding has a block of its own, so `binding` is not used */
    VECTOR(BlockBacking) backings;  /* for -R alone; the last for a block counts */
    bool relaxes_errors;            /* a missing #extension or default precision only warns */
    bool relaxes_binding_limits;
    bool has_hlsl_offsets;
} CheckOptions;

#endif
