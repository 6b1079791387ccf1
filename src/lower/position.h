/* --invert-y. gl_Position.y is negated only as its vertex leaves the shader, so the shader may write the position in
 * parts and read it back. */
#ifndef DEMI_LOWER_POSITION_H
#define DEMI_LOWER_POSITION_H

#include "lower/context.h"

/* Takes each global once it is bound, and remembers the one that holds gl_Position, if y is to be negated. */
void lower_find_position(Lowerer *l, const Symbol *variable);

/* Negates gl_Position.y, and returns its old value so that the caller can restore it. If there is no position to
 * invert, this does nothing and returns 0. */
Id lower_invert_y(Lowerer *l);

/* Takes what lower_invert_y returned. */
void lower_restore_y(Lowerer *l, Id old_y);

#endif
