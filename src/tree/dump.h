/* The checked program as text, for people to read. */
#ifndef DEMI_TREE_DUMP_H
#define DEMI_TREE_DUMP_H

#include "tree/unit.h"

/* Appends the text that -i prints. The unit must have no errors. */
void unit_dump(const Unit *unit, Sources *sources, Text *text);

#endif
