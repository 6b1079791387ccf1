/* GL_EXT_vulkan_glsl_relaxed (-R): making OpenGL-style uniforms fit Vulkan. Without -R these functions change
 * nothing. */
#ifndef DEMI_CHECK_RELAXED_RELAXED_H
#define DEMI_CHECK_RELAXED_RELAXED_H

#include "check/checker.h"

/* Gathering loose uniforms into blocks (gathering.c) */

/* If the variable is a uniform that Vulkan allows only in a block, declares it as a member of one, or reports why it
 * cannot, and returns true; the caller must then not declare it. `initializer` may be null. */
bool relaxed_declare(Checker *c, Symbol *variable, const Expr *initializer);

/* If the options say that the block of this name is a uniform buffer, a storage buffer or push constants, changes its
 * qualifiers to match. */
void relaxed_back_block(Checker *c, const Name *name, Qualifiers *qualifiers);

/* Lifting samplers and other opaque members out of structs (lifting.c) */

/* If a struct's member is opaque, puts a placeholder in its place. */
void lift_member(Checker *c, Member *member);

/* Pushes a further parameter for each opaque value that was lifted out of this one's type. */
void lift_parameter(Checker *c, const Symbol *parameter);

/* Returns a call's arguments, each followed by the values for the further parameters that lift_parameter made. */
Exprs lift_arguments(Checker *c, Exprs arguments);

#endif
