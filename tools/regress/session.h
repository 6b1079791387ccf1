/* A session is all the trials that one command line asks for. */
#ifndef DEMI_REGRESS_SESSION_H
#define DEMI_REGRESS_SESSION_H

#include "regress/options.h"
#include "regress/trial.h"

typedef struct {
    Arena arena; /* only the main thread uses it */
    RegressOptions options;
    VECTOR(Manifest *) manifests; /* one for each path; the jobs point into them */
    VECTOR(Trial) trials;
} Session;

#endif
