/* Baselines: files of known differences. docs/regress.md has the format. */
#ifndef DEMI_REGRESS_BASELINE_H
#define DEMI_REGRESS_BASELINE_H

#include "regress/session.h"

typedef struct Baseline Baseline;

/* Returns null once it has complained. */
Baseline *baseline_read(Arena *arena, const char *path);

/* Makes each fault that the baseline lists an accepted difference. */
void baseline_apply(Baseline *baseline, Trial *trial);

/* Prints a note for each line that has accepted nothing. */
void baseline_print_unused(const Baseline *baseline);

/* Writes a baseline of the session's faults and accepted differences. Returns false once it has complained. */
bool baseline_write(const Session *session, const char *path);

#endif
