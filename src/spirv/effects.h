/* What an instruction does besides yielding a value, and so what an optimiser may do with it.
 *
 * An instruction that is not listed may read and write anything. So a new extension needs no change here to be safe. */
#ifndef DEMI_SPIRV_EFFECTS_H
#define DEMI_SPIRV_EFFECTS_H

#include <stdint.h>

typedef enum {
    SPIRV_EFFECT_ANY,  /* it stays, in its place and its order */
    SPIRV_EFFECT_ENDS, /* the same, and it ends the function or the invocation */
    SPIRV_EFFECT_STORE,
    SPIRV_EFFECT_IMAGE_WRITE,

    /* The rest may be removed if their results are not used. */
    SPIRV_EFFECT_SUBGROUP,   /* it meets other invocations, so shared memory may have changed afterwards */
    SPIRV_EFFECT_CONVERGENT, /* its value depends on which invocations run it, as a derivative's does */
    SPIRV_EFFECT_LOAD,
    SPIRV_EFFECT_IMAGE_READ,
    SPIRV_EFFECT_GUARDED, /* its value depends on its operands alone, but it is undefined to run it on some */
    SPIRV_EFFECT_NONE,    /* it may be run anywhere */
} SpirvEffect;

/* A load or a store with certain operands, or through certain pointers, does more than this says. */
SpirvEffect spirv_effect(uint32_t opcode);

/* Of an instruction of GLSL.std.450. */
SpirvEffect spirv_glsl_effect(uint32_t instruction);

#endif
