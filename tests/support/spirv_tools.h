/* The spirv-val and spirv-dis that CMake found. Sizes are in bytes. */
#ifndef DEMI_TESTS_SPIRV_TOOLS_H
#define DEMI_TESTS_SPIRV_TOOLS_H

#include "support/process.h"

#include <stdbool.h>

/* `version` is as "2025.1". */
bool spirv_tools_are_at_least(const char *version);

/* Whether spirv-val knows this --target-env. */
bool spirv_tools_know(const char *environment);

/* Its status is 0 if the module is valid, with scalar block layout and non-constant texture offsets allowed. */
Process spirv_tools_validate(const void *module, size_t size, const char *environment);

/* An instruction a line, unindented, with ids named as in `%v4float`. */
Process spirv_tools_disassemble(const void *module, size_t size);

#endif
