/* A module's interface, read from its words and given in the public header's structs. */
#ifndef DEMI_SPIRV_INSPECT_REFLECT_H
#define DEMI_SPIRV_INSPECT_REFLECT_H

#include "demi/demi.h"
#include "spirv/builder.h"

/* Both are of the first entry point. The instructions must be whole, but need not make sense. */
demi_stage spirv_stage(Words module);
demi_reflection *spirv_reflect(Diagnostics *diagnostics, const SpirvModule *module);

/* reflect_type.c: each describes a type as a variable of it would be, given the description of what it is made of. */
demi_variable spirv_describe_nothing(void);
demi_variable spirv_describe_scalar(Arena *arena, const SpirvInstruction *instruction);
demi_variable spirv_describe_numeric(Arena *arena, const demi_variable *part, uint32_t count, bool is_matrix);
demi_variable spirv_describe_image(Arena *arena, const SpirvInstruction *image, const demi_variable *texel,
                                   bool is_combined);

#endif
