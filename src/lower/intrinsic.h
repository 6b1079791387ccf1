/* GL_EXT_spirv_intrinsics. What the shader spells out is emitted as written. */
#ifndef DEMI_LOWER_INTRINSIC_H
#define DEMI_LOWER_INTRINSIC_H

#include "lower/context.h"

/* Requires the extensions and capabilities that an intrinsic lists. */
void lower_intrinsic_requirements(Lowerer *l, const Intrinsic *intrinsic);

/* Emits each spirv_decorate, and its _id and _string forms. `member` is as for lower_decorate. */
void lower_intrinsic_decorations(Lowerer *l, Id id, int member, const Qualifiers *qualifiers);

/* Emits each spirv_execution_mode of the unit, and its _id form. */
void lower_intrinsic_modes(Lowerer *l);

/* Declares a spirv_type. */
Id lower_intrinsic_type(Lowerer *l, const Type *type);

/* A call of a function that is declared with spirv_instruction. */
Id lower_intrinsic_call(Lowerer *l, const Expr *call);

/* Declares the constants that spirv_decorate_id names. They must come before the global that it decorates. */
void lower_intrinsic_constants(Lowerer *l, const Intrinsic *list);

#endif
