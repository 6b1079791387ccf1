/* From a linked unit to SPIR-V. */
#ifndef DEMI_LOWER_LOWER_H
#define DEMI_LOWER_LOWER_H

#include "spirv/debug.h"
#include "tree/unit.h"

typedef struct {
    const char *entry_point; /* its name in the module */
    Sources *sources;
    DebugLevel debug;
    bool widens_halves, inverts_y, prefers_numbers_to_nan, discard_terminates, omits_image_formats;
    uint8_t half_rounding, half_denormals; /* 0 for the device's choice; then nearest or zero, and keep or flush */
} LowerOptions;

void lower_unit(Builder *builder, Unit *unit, const LowerOptions *options);

#endif
