/* Work on a whole stage, between checking and lowering. */
#ifndef DEMI_LINK_LINK_H
#define DEMI_LINK_LINK_H

#include "tree/unit.h"

typedef struct {
    const char *entry_point; /* the source's function */
    bool maps_bindings, maps_locations;
    bool keeps_uncalled;
    bool widens_halves;
} LinkOptions;

/* link.c: finds the entry point and all that it reaches. */
void link_unit(Unit *unit, const LinkOptions *options);

/* interface.c: sizes arrays, and checks locations, bindings and transform feedback. Its errors are a declaration's. */
void link_check_interface(Unit *unit, const LinkOptions *options);

/* Gives out the locations and bindings that are missing, once it is known what is live. */
void link_map_interface(Unit *unit);

/* precise.c: marks the operations whose results reach a precise variable. */
void link_precise(Unit *unit);

/* storage_only.c: the scalars that the reachable code only moves and converts, a bit each. */
uint32_t link_storage_only(const Unit *unit);

/* Calls `visit` on the body of each reachable function. */
typedef void FunctionVisitor(void *context, const Function *function);
void link_each_function(const Unit *unit, FunctionVisitor *visit, void *context);

#endif
