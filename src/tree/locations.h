/* The locations that a stage's variables take (GLSL 4.4.1). */
#ifndef DEMI_TREE_LOCATIONS_H
#define DEMI_TREE_LOCATIONS_H

#include "tree/unit.h"

enum { MOST_LOCATIONS = 4096 };

/* Not counting the arrays that have an element for each vertex or view. */
uint32_t variable_location_count(const Unit *unit, const Symbol *variable);
uint32_t member_location_count(const Member *member);

bool type_has_located_members(const Type *type);

/* The key of a location in the unit's `locations`. */
uint64_t location_key(const Qualifiers *qualifiers, uint32_t location);

#endif
