/* Compiles a job with both compilers, and validates their modules. */
#ifndef DEMI_REGRESS_COMPILE_H
#define DEMI_REGRESS_COMPILE_H

#include "regress/comparison.h"

/* Fills in the comparison's command and products. If a compiler cannot even be run on the job, it adds a fault and
 * returns false. */
bool compile_both(Comparison *comparison);

/* The same for the candidate alone, with more flags. It may be called several times. */
bool compile_variant(Comparison *comparison, Strings added_flags, Product *product);

#endif
