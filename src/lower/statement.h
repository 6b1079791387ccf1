/* Statements as structured control flow. Code that follows a jump is left out. */
#ifndef DEMI_LOWER_STATEMENT_H
#define DEMI_LOWER_STATEMENT_H

#include "lower/context.h"

void lower_statements(Lowerer *l, const Stmt *list);

/* Ends the block with a return. `value` is 0 in a void function. */
void lower_return(Lowerer *l, Id value);

/* Branches on `condition`, and begins the block for when it is true. `otherwise` labels the block for when it is false,
 * which the caller begins; it is `merge` if there is none. `control` is OpSelectionMerge's mask. */
void lower_begin_selection(Lowerer *l, Id condition, Id otherwise, Id merge, uint32_t control);

/* Branches to the merge block, unless the current block has ended, and begins it. */
void lower_end_selection(Lowerer *l, Id merge);

#endif
