/* From a linked unit to SPIR-V. */
#ifndef DEMI_LOWER_LOWER_H
#define DEMI_LOWER_LOWER_H

#include "spirv/builder.h"
#include "tree/unit.h"

typedef struct {
    const char *entry_point; /* its name in the module */
    bool widens_halves;
} LowerOptions;

void lower_unit(Builder *builder, Unit *unit, const LowerOptions *options);

#endif
