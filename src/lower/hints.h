/* Attributes such as [[unroll]] and [[flatten]] as SPIR-V's controls (GL_EXT_control_flow_attributes). They are only
 * hints, so one that the target lacks, or that contradicts another, is dropped. */
#ifndef DEMI_LOWER_HINTS_H
#define DEMI_LOWER_HINTS_H

#include "lower/context.h"

/* The mask for the OpSelectionMerge of an if or a switch. */
uint32_t lower_selection_control(const Stmt *stmt);

/* Pushes the mask for a loop's OpLoopMerge, and the numbers that follow it. */
void lower_push_loop_control(Lowerer *l, const Stmt *loop);

#endif
