/* What the files of this folder share, and no other calls. */
#ifndef DEMI_CHECK_RELAXED_INTERNAL_H
#define DEMI_CHECK_RELAXED_INTERNAL_H

#include "check/relaxed/relaxed.h"

/* lifting.c */

/* Declares a uniform for each opaque value that was lifted out of this one's type. */
void lift_uniform(Checker *c, const Symbol *variable);

#endif
