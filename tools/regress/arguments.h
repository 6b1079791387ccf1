/* The arguments that each compiler is given for a job. */
#ifndef DEMI_REGRESS_ARGUMENTS_H
#define DEMI_REGRESS_ARGUMENTS_H

#include "regress/trial.h"

/* Takes a file, or a flag with its values, from the front of a list that is not empty. A flag that is unknown is
 * taken alone. */
Strings arguments_take(Arena *arena, demi_dialect dialect, Strings *rest);

/* The job's source, spelled so that it cannot be taken for a flag. */
const char *arguments_source(Arena *arena, const ManifestJob *job);

/* The job's flags and source for one compiler. The flags that would spoil the comparison are left out. */
Strings arguments_for_side(Arena *arena, const ManifestJob *job, Side side);

/* The same for --against-unoptimised. The reference gets no level. The candidate gets -O, unless the job has -Os. */
Strings arguments_for_level(Arena *arena, const ManifestJob *job, Side side);

/* Whether they have -O or -Os. */
bool arguments_optimise(Strings arguments);

#endif
