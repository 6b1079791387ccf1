/* What a stage shows to the pipeline: its layout declarations, and the locations, offsets and sizes of its globals.
 *
 * A stage variable is an input or an output. It is "arrayed" if its outermost array has an element for each vertex or
 * primitive. To "claim" a location or some bytes is to take them, and to report that another global already has. */
#ifndef DEMI_CHECK_INTERFACE_INTERFACE_H
#define DEMI_CHECK_INTERFACE_INTERFACE_H

#include "check/qualifier/qualifier.h"

/* Globals (global.c) */

/* Adds a variable, block or specialization constant to the unit. It first gets what the stage's layout declarations
 * give it, and claims its locations and its place in transform feedback. */
void declare_global(Checker *c, Symbol *variable);

/* Layout declarations (stage_layout.c) */

/* Sets the default packing of blocks, at the start of each source. */
void stage_layout_init(Checker *c);

/* Checks qualifiers that stand alone, such as `layout(triangles) in;` or `layout(std140) uniform;`. */
void declare_defaults(Checker *c, const Head *head);

/* Gives a geometry shader that uses GL_NV_geometry_shader_passthrough its output layout, if it declares none. */
void stage_complete_passthrough(Checker *c);

/* The uvec3 that the layouts so far give. It is a specialization constant if any local_size_*_id has been declared. */
Expr *stage_workgroup_size(Checker *c, Location at);

/* Inputs and outputs (stage_variable.c) */

/* The QUALIFIER_ flags that an input or an output of this stage may have. */
uint64_t stage_variable_flags(const Checker *c, unsigned storage);

/* Older versions let an input repeat the `invariant` of the output that feeds it. */
bool stage_allows_invariant_inputs(const Checker *c);

/* Reports the first rule that a stage variable breaks; or with TARGET_MEMBER, a member of an `in` or `out` block. */
void stage_variable_check(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, LayoutTarget target);

/* Per-view arrays of GL_NV_mesh_shader (stage_array.c). `depth` is how many arrays lie outside the per-view one. */

/* Gives the per-view array an element for each view, if it has no size. */
const Type *stage_size_views(Checker *c, const Type *type, unsigned depth);

/* The same, and reports a per-view array that is missing or has another size. */
const Type *stage_check_views(Checker *c, Location at, const Type *type, unsigned depth);

/* Blocks (block_layout.c) */

/* Gives the members their offsets, locations and transform feedback offsets. Their qualifiers must be settled. */
void block_lay_out(Checker *c, Structure *block);

/* Atomic counters (claims.c) */

/* Claims room for `count` counters at the binding and offset in `qualifiers`. If these have no offset, adds the one
 * that follows the binding's last counter. */
void claim_counters(Checker *c, Qualifiers *qualifiers, Location at, uint32_t count);

/* Arrays without sizes (implicit_size.c) */

/* Once every source is read, gives each array that still lacks a size the least that holds its constant indices. */
void size_implicit_arrays(Checker *c);

#endif
