/* Checking a stage from start to end.
 *
 * A stage is checked by checker_init, then parse_source for each source with checker_forget_source between them, and
 * then checker_finish. */
#ifndef DEMI_CHECK_UNIT_UNIT_H
#define DEMI_CHECK_UNIT_UNIT_H

#include "check/checker.h"

void checker_init(Checker *c, Names *names, Unit *unit, const CheckOptions *options);

/* parse_source calls these before a source's first token and after its last. Its #version is known by then. */
void checker_begin_source(Checker *c);
void checker_end_source(Checker *c);

/* Settles what depends on all of the stage's sources, such as the workgroup's size and implicit array sizes. */
void checker_finish(Checker *c);

#endif
