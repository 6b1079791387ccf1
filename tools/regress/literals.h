/* The numbers that a job's source spells out, as evidence of what a constant ought to be. */
#ifndef DEMI_REGRESS_LITERALS_H
#define DEMI_REGRESS_LITERALS_H

#include "regress/comparison.h"
#include "regress/scalars.h"

typedef struct {
    VECTOR(double) values;           /* each once, and none negative */
    bool names[SCALAR_FORMAT_COUNT]; /* whether the source has a type or a suffix of a narrow float format */
    Text text;                       /* all that was read */
    Strings files;                   /* that were read, as messages name them. The source is the first */
} Literals;

/* From the source, the files that it includes and its flags. */
Literals literals_gather(Comparison *comparison);

#endif
