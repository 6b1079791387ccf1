/* The checked program as text, for people to read. */
#ifndef DEMI_TREE_DUMP_H
#define DEMI_TREE_DUMP_H

#include "tree/unit.h"

void unit_dump(const Unit *unit, Sources *sources, Text *text);

#endif
