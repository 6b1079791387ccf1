/* Finding the name that a misspelt one was probably meant to be. */
#ifndef DEMI_CHECK_SUGGESTION_H
#define DEMI_CHECK_SUGGESTION_H

#include "base/name.h"

typedef struct {
    const Name *misspelt;
    const char *best;  /* the nearest candidate so far; null if none is near enough */
    unsigned distance; /* a candidate must be fewer edits away than this to become the best */
} Suggestion;

Suggestion suggestion_for(const Name *misspelt);

/* Offers one candidate. Of those that are equally near, the first is kept. */
void suggestion_consider(Suggestion *suggestion, const char *text, size_t length);

#endif
