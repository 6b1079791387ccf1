/* What a module shows to the pipeline around it, as facts that can be compared as text. */
#ifndef DEMI_REGRESS_FACTS_H
#define DEMI_REGRESS_FACTS_H

#include "regress/listing.h"

/* Equal things have equal keys, whatever their names and ids. Variables that share a binding share keys too. */
typedef struct {
    const char *key, *label, *value;
    bool matters; /* false for something that the module never uses */
} Fact;

typedef LIST(Fact) Facts;

/* False if there are too many. */
bool facts_gather(Pool *pool, const Listing *listing, Facts *facts);

#endif
