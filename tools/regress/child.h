/* Finding and starting child programs, and telling how one failed. */
#ifndef DEMI_REGRESS_CHILD_H
#define DEMI_REGRESS_CHILD_H

#include "support/platform.h"
#include "support/strings.h"

/* As platform_find_program, with the result in the arena. */
const char *child_find(Arena *arena, const char *name);

/* A copy of the list with a null after it, as a ChildRequest takes it. */
const char *const *child_arguments(Arena *arena, Strings words);

/* What a child printed on one stream; never null. */
const char *child_text(const Contents *printed);

/* How a child crashed or hung, as words to follow its name: "passes the time limit". Null if it exited. */
const char *child_crash(Arena *arena, const ChildResult *child);

/* The line of a child's output that best tells why it failed, or else its exit code. */
const char *child_complaint(Arena *arena, const ChildResult *child);

#endif
