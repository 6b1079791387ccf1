/* From the paths on the command line to a list of trials, each with a name. */
#ifndef DEMI_REGRESS_JOBS_H
#define DEMI_REGRESS_JOBS_H

#include "regress/session.h"

/* Leaves the session with at least one trial, or returns false once it has complained. */
bool jobs_gather(Session *session);

#endif
