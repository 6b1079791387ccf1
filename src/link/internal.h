/* What the linker's files share. No other folder includes this. */
#ifndef DEMI_LINK_INTERNAL_H
#define DEMI_LINK_INTERNAL_H

#include "link/link.h"

static inline bool type_holds_half(const Type *type)
{
    return type->holds & 1U << SCALAR_HALF;
}

/* call_graph.c */

/* Sets the unit's `entry`, and marks the functions that are reachable and the globals that they use. */
void link_find_reachable(Unit *unit, const LinkOptions *options);

/* Calls `visit` on the unit's initializer, and then on each reachable function. */
typedef void FunctionVisitor(void *context, const Function *function);
void link_each_function(const Unit *unit, FunctionVisitor *visit, void *context);

/* rules.c */

/* Also settles the strides of the transform feedback buffers. */
void link_check_rules(Unit *unit);

/* interface.c */

/* Returns the globals in the order in which glslang gives out locations and bindings. */
Symbols link_globals_by_priority(const Unit *unit);

/* Gives out the locations that are missing. */
void link_map_locations(Unit *unit, const LinkOptions *options);

/* bindings.c */

/* Whether a variable takes a binding. */
bool link_is_descriptor(const Symbol *variable);

/* Gives each such variable its final set and binding. It must be known which of them are live. */
void link_map_bindings(Unit *unit, const LinkOptions *options);

/* active_globals.c */

/* Returns whether code that can run uses each global, by its index. */
const bool *link_find_active_globals(const Unit *unit);

/* precise.c */

/* Sets IS_PRECISE on each operation whose result reaches a precise variable. */
void link_mark_precise(Unit *unit);

/* storage_only.c */

/* Returns a bit for each 8- or 16-bit scalar that the reachable code only loads, stores and converts. */
uint32_t link_storage_only(const Unit *unit);

/* moved_halves.c */

/* Marks the locals whose halves are stored as halves again with no arithmetic on the way. Returns false if some half
 * that is moved so cannot be moved by loads and stores alone. */
bool link_mark_moved_halves(const Unit *unit);

#endif
