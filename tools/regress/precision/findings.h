/* What --precision finds in one shader. */
#ifndef DEMI_REGRESS_PRECISION_FINDINGS_H
#define DEMI_REGRESS_PRECISION_FINDINGS_H

#include "regress/precision/precision.h"

/* Relative errors are counted in bands. Each band but the first and the last is ten times as wide as the one before. */
enum { BAND_EXACT, BAND_COUNT = 7 };
extern const char *const band_names[BAND_COUNT];

/* Of the floats and texels that either module wrote to one resource. */
typedef struct {
    size_t resource;
    size_t count, infinite, nans, zeros; /* the last three are wrong, and have no relative error */
    size_t uncompared;                   /* those that are infinite or NaN in float too */
    size_t bands[BAND_COUNT];
    double median_error, high_error, greatest_error; /* the second is the 99th percentile */

    struct {
        uint32_t round;
        size_t offset;
        double narrow, wide;
        double error; /* infinite for a value that is wrong */
    } worst;
} OutputErrors;

/* One kind of fault on one line. */
typedef struct {
    demi_half_record example;
    uint64_t count; /* of invocations, in all the rounds */
} LineFault;

typedef struct {
    const Experiment *experiment;
    const unsigned char *narrow, *wide; /* what the two modules left */
    VECTOR(OutputErrors) outputs;
    VECTOR(LineFault) faults;  /* by file and line */
    size_t unequal_integers;   /* they have no relative error, so they are only counted */
    const char *lost_constant; /* the compiler's message about the first constant that no half can hold, or null */
} Findings;

/* One round of one resource, among bytes that are laid out as the inputs are. */
static inline const unsigned char *bytes_of_round(const Experiment *experiment, const unsigned char *all,
                                                  size_t resource, uint32_t round)
{
    for (size_t i = 0; i < resource; i++)
        all += experiment->plan.resources[i].size * experiment->rounds;
    return all + experiment->plan.resources[resource].size * round;
}

/* measure.c */
void findings_measure_outputs(Findings *findings);

/* Infinite if the half is infinite, NaN or zero and the float is not. */
double relative_error(double narrow, double wide);

/* lines.c */
void findings_read_faults(Findings *findings, const unsigned char *checked);

/* Such as "a half overflows to infinity in 12 invocations; for example from 300 and 300". */
const char *line_fault_describe(Arena *arena, const LineFault *fault);

/* inputs.c: the inputs that went into an output's worst value, as far as that can be told; may be empty. */
const char *findings_worst_inputs(const Findings *findings, const OutputErrors *output);

/* page.c: `summary` is what is printed for the shader. */
void findings_add_section(Text *section, const Findings *findings, const char *summary);

#endif
