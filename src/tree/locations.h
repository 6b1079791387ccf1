/* The locations that a stage's variables take (GLSL 4.4.1). */
#ifndef DEMI_TREE_LOCATIONS_H
#define DEMI_TREE_LOCATIONS_H

#include "tree/unit.h"

/* No more than this many of one variable's locations are recorded or searched, which bounds the time spent on it. */
enum { MOST_LOCATIONS = 4096 };

/* An array that has an element for each vertex or view takes only the locations of one element. */
uint32_t variable_location_count(const Unit *unit, const Symbol *variable);
uint32_t member_location_count(const Member *member);

/* Whether it is a block, or an array of blocks, whose members have locations of their own. */
bool type_has_located_members(const Type *type);

/* Returns a location's key in the unit's `locations`. Each storage and each blend index has its own set of them. */
uint64_t location_key(const Qualifiers *qualifiers, uint32_t location);

#endif
