/* Runs a session's trials on a pool of threads. */
#ifndef DEMI_REGRESS_WORKERS_H
#define DEMI_REGRESS_WORKERS_H

#include "regress/baseline.h"
#include "regress/session.h"

/* Applies the baseline, which may be null, to each trial and prints its faults. Trials are printed in their order,
 * whichever ends first. Returns false once it has complained. */
bool workers_run_trials(Session *session, Baseline *baseline);

#endif
