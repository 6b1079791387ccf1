/* Where a build's files go. */
#ifndef DEMI_DEMI_BUILD_PATHS_H
#define DEMI_DEMI_BUILD_PATHS_H

#include "demi/build/options.h"

/* Keeps a file that a job names inside the output folder, if the options ask for that. The name and the result are each
 * absolute, or relative to that folder. The result is the same pointer as `name` unless the file has to move. */
const char *paths_confine(const BuildOptions *options, const char *name, Arena *arena);

/* The file in which --reflect describes this output. */
const char *paths_reflection(const char *output, Arena *arena);

/* The files of --embed, which must have been given, in this order. There is no reflection without --reflect. */
typedef enum { EMBEDDED_SOURCE, EMBEDDED_HEADER, EMBEDDED_REFLECTION } EmbeddedFile;
Strings paths_embedded(const BuildOptions *options, Arena *arena);

/* The files that are about all the jobs together: those of --embed, --depfile and --emit-ninja. */
Strings paths_shared_outputs(const BuildOptions *options, Arena *arena);

#endif
