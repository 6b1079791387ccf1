/* glslang's modules of the shaders of values, which are the reference for demi's. */
#ifndef RANDOM_GLSLANG_H
#define RANDOM_GLSLANG_H

#include "trial.h"

/* glslang starts slowly, so it is run as glslc, on up to this many shaders at once. */
enum { GLSLANG_BATCH = 50 };

typedef enum { GLSLANG_RAN, GLSLANG_INVALID, GLSLANG_FAILED } GlslangResult;

/* Whether glslc is there, and recent enough. */
bool glslang_is_usable(void);

/* Leaves SEED.comp.spv in the folder for each seed that glslang accepts. */
void glslang_compile(const char *folder, uint32_t first, uint32_t count);

/* Runs the folder's module for the trial's seed. */
GlslangResult glslang_run(Trial *trial, const char *folder, Outcome *outcome);

#endif
