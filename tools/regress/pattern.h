/* The patterns with which baselines and the table of deliberate differences pick out findings. */
#ifndef DEMI_REGRESS_PATTERN_H
#define DEMI_REGRESS_PATTERN_H

#include <stdbool.h>

/* A star in the pattern stands for any text. */
bool pattern_matches(const char *pattern, const char *text);

#endif
