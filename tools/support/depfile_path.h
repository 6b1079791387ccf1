/* Paths as a depfile spells them. Make, Ninja and CMake all read the one file, and each has its own idea of the syntax.
 * A path is written only if it has a spelling that both Make and Ninja read. docs/depfiles.md lists the others. */
#ifndef DEMI_SUPPORT_DEPFILE_PATH_H
#define DEMI_SUPPORT_DEPFILE_PATH_H

#include "support/strings.h"

typedef enum { DEPFILE_PREREQUISITE, DEPFILE_TARGET } DepfileRole;

/* The message for a path that has an obstacle. Its arguments are the path and the obstacle. */
#define DEPFILE_REFUSAL "a depfile cannot name '%s', since %s"

/* Why the path cannot stand in a rule in this role, or null if it can. */
const char *depfile_obstacle(const char *path, DepfileRole role);

/* The path must have no obstacle. */
void depfile_add_path(Text *text, const char *path);

/* Adds the colon that ends a rule's targets. `first` is the prerequisite that will follow it. */
void depfile_add_colon(Text *text, const char *first);

#endif
