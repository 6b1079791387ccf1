/* Options from a line of words, so that a fuzzer's input is plain text and a failure can be told as a command line. */
#ifndef DEMI_TESTS_SETUP_H
#define DEMI_TESTS_SETUP_H

#include "demi/demi.h"

enum { SETUP_STAGES = DEMI_STAGE_CALLABLE + 1 };

/* As ".frag". */
extern const char *const setup_suffixes[SETUP_STAGES];

/* The stage whose suffix comes last in `words`; SETUP_STAGES if none is there. */
unsigned setup_stage(const char *words);

/* The --target-env for spirv-val. */
const char *setup_environment(const char *words);

/* Applies each of the program's flags that setup.c lists and `words` holds. */
demi_options *setup_options(const char *words);

#endif
