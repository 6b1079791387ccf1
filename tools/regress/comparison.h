/* The state of a trial while its checks run. In the checks, "ours" is the candidate's and "theirs" the reference's. */
#ifndef DEMI_REGRESS_COMPARISON_H
#define DEMI_REGRESS_COMPARISON_H

#include "command/command.h"
#include "regress/disassembly.h"
#include "regress/options.h"
#include "regress/trial.h"

/* What one compiler made of the job. Each text is null if it does not apply. */
typedef struct {
    const char *crash;      /* how the compiler crashed or hung */
    const char *refusal;    /* its first error */
    const char *invalidity; /* what spirv-val says against the module */

    uint32_t *words; /* null if there is no module */
    size_t word_count;
    Disassembly disassembly; /* only once both modules have been made */
} Product;

/* A constant of the reference's module that demi is shown to round correctly to another value. */
typedef struct {
    const Instruction *theirs;
    uint64_t our_bits;
} RoundedConstant;

typedef struct {
    const RegressOptions *options;
    Trial *trial;
    const char *folder; /* for the trial's files */
    Arena arena;        /* for all that the trial need not keep */

    Command command;      /* the job, as demi reads it */
    bool is_parsed;       /* false if demi refuses the flags, which another candidate may yet take */
    bool is_optimised;    /* the candidate's module is, so it may lack what only dead code used */
    Strings source_files; /* only for --report */
    Product products[SIDE_COUNT];
    VECTOR(RoundedConstant) rounded_constants;
} Comparison;

#endif
