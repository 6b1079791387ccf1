/* Compiling a mutant, and judging the module. */
#ifndef DEMI_TESTS_TRIAL_H
#define DEMI_TESTS_TRIAL_H

#include "base/map.h"
#include "mutant.h"

typedef struct {
    const char *path;
    const char *flags; /* as in fuzz/setup.h */
    Tokens tokens;
} Trial;

/* Remembers what spirv-val said of each module, since many mutants give the same one. */
typedef struct {
    Arena *arena;
    Map complaints;
    size_t accepted, validated;
} Judge;

/* Makes a crash or a hang print the mutant. */
void trial_watch_for_crashes(void);

size_t trial_count_errors(Arena *scratch, const Trial *trial);

/* Drops the lines that demi reports, a few times over. A changed declaration is then tried without the uses that it
 * broke, and a shader that is full of errors without all of them that demi sees. */
void trial_heal(Arena *scratch, Trial *trial);

/* Null if demi refuses the shader or gives a valid module. Otherwise the kind of fault: spirv-val's first line, without
 * ids and other numbers. */
const char *trial_judge(Judge *judge, Arena *scratch, const Trial *trial);

/* Drops all that the fault does not depend on, in place. */
void trial_reduce(Judge *judge, Trial *trial, const char *fault);

#endif
