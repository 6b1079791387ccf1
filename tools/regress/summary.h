/* What is printed: each trial's faults as it ends, and then the other findings and the totals. */
#ifndef DEMI_REGRESS_SUMMARY_H
#define DEMI_REGRESS_SUMMARY_H

#include "regress/session.h"

/* Adds a line for each fault, and then the command that repeats them. Adds nothing if there are none. */
void summary_add_faults(Text *text, const RegressOptions *options, const Trial *trial);

/* Prints nothing for a trial with no faults, unless --verbose is given. */
void summary_print_trial(const RegressOptions *options, const Trial *trial);

/* Prints what follows the last trial. */
void summary_print(Session *session);

#endif
