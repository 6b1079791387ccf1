/* What the files of this folder share, and no other calls. */
#ifndef DEMI_CHECK_INTERFACE_INTERNAL_H
#define DEMI_CHECK_INTERFACE_INTERNAL_H

#include "check/interface/interface.h"

/* A location has four components of 32 bits (GLSL 4.4.1). */
enum { LOCATION_COMPONENTS = 4 };

/* How many of those components one scalar of this type takes. */
static inline unsigned components_per_scalar(const Type *type)
{
    return scalars[type->scalar].width == 64 ? 2 : 1;
}

/* stage_layout.c */

/* Gives an output the stream and xfb_buffer that `layout(...) out;` last named, unless it has its own. */
void stage_inherit_output(Checker *c, Qualifiers *qualifiers);

/* The size of the first arrayed variable that was declared with one before any layout gave it. It starts as 0. */
uint32_t *stage_declared_vertex_count(Checker *c);

/* stage_array.c */

/* If the variable is arrayed and the number of vertices or primitives is known yet, makes that its size. Reports
 * another size at `at`. */
void stage_size_arrayed(Checker *c, Location at, Symbol *variable);

/* Gives a newly declared global the sizes that follow from the stage: of its views, and its vertices or primitives. */
void stage_size_global(Checker *c, Symbol *variable);

/* locations.c */

/* Claims the locations that a global, or the members of its block, are declared with. */
void claim_locations(Checker *c, const Symbol *variable);

/* Forgets all claims of locations and makes them afresh, after arrays have grown. */
void claim_locations_again(Checker *c);

/* claims.c */

/* Claims the transform feedback bytes that a stage variable, or the members of its block, are captured in. */
void claim_feedback(Checker *c, const Symbol *variable);

/* Sets a buffer's stride, or reports that it has another. `stride` may be null. */
void claim_feedback_stride(Checker *c, uint32_t buffer, const LayoutItem *stride);

/* block_layout.c */

/* The part of block_lay_out that gives byte offsets. It does nothing for a block that has no packing. */
void block_assign_offsets(Checker *c, Structure *block);

#endif
