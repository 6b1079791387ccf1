/* A walk over the code that a module will hold, which says how each expression is used. */
#ifndef DEMI_LINK_USES_H
#define DEMI_LINK_USES_H

#include "tree/unit.h"

/* Bits. An expression with neither is only named: it is what a subscript or member is taken from, or is passed by
 * reference. */
enum { USE_NAMED = 0, USE_READ = 1, USE_WRITTEN = 2 };

typedef void UseVisitor(void *context, const Expr *expr, unsigned use);

typedef struct {
    UseVisitor *visit;
    void *context;
    bool skips_pure_reads; /* pass over what is only read, and neither assigns nor calls anything */
} UseWalk;

/* Visits the expressions of all reachable functions, but not those after a jump. */
void link_walk_uses(const Unit *unit, const UseWalk *walk);

#endif
