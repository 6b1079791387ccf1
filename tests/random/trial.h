/* Compiling one random shader in one way, running the module, and comparing what it wrote. Each function that returns
 * false has printed why. */
#ifndef RANDOM_TRIAL_H
#define RANDOM_TRIAL_H

#include "random.h"

#include "demi/demi.h"
#include "gpu/gpu.h"

/* A way to compile a shader. */
typedef struct {
    const char *name; /* the command that does the same; null ends a list */
    const char *macro;
    demi_optimization optimization;
    demi_debug debug;
    demi_halves halves;
    demi_half_check check;
} Way;

/* All that a shader writes. */
typedef struct {
    uint32_t notes[RANDOM_NOTES];
    uint32_t state[RANDOM_STATE_BYTES / sizeof(uint32_t)];
} Outcome;

typedef struct {
    OpenGpu gpu;
    uint32_t seed;
    RandomShader shader;
    const char *way_name, *target; /* of the module in hand */
} Trial;

/* Prints the failure, and returns false. */
bool trial_fail(const Trial *trial, const char *what, const char *detail);

bool trial_run_module(Trial *trial, const uint32_t *words, size_t count, Outcome *outcome);

/* The seed chooses the target. The module must be valid. */
bool trial_run_demi(Trial *trial, const Way *way, Outcome *outcome);

bool trial_agrees(const Trial *trial, const Outcome *outcome, const Outcome *reference);

#endif
