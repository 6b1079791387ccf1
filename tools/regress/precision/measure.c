/* Measures the errors of the shader's outputs in halves, against its outputs when it is widened to float. */
#include "regress/precision/findings.h"

#include <math.h>

/* Below the least normal half, a half's error is absolute and not relative. */
static const double LEAST_NORMAL_HALF = 0x1p-14;
static const double FIRST_BAND_END = 1e-4;

const char *const band_names[BAND_COUNT] = {"exact",     "under 0.01%", "under 0.1%", "under 1%",
                                            "under 10%", "under 100%",  "more"};

typedef VECTOR(double) Errors;

double relative_error(double narrow, double wide)
{
    if (narrow == wide || !isfinite(wide))
        return 0;
    if (!isfinite(narrow) || narrow == 0)
        return INFINITY;
    return fabs(narrow - wide) / fmax(fabs(wide), LEAST_NORMAL_HALF);
}

static int band_of(double error)
{
    int band = error == 0 ? BAND_EXACT : BAND_EXACT + 1;
    while (band != BAND_EXACT && band + 1 < BAND_COUNT && error >= FIRST_BAND_END * pow(10, band - 1))
        band++;
    return band;
}

/* One scalar of an output, as each module left it. */
typedef struct {
    double narrow, wide, error;
} Difference;

/* A texel's steps are all of one size, so its error is a share of the whole range, from 0 to 1. */
static Difference difference_of(ScalarFormat format, uint64_t narrow_bits, uint64_t wide_bits)
{
    if (is_texel_format(format)) {
        double steps = ldexp(1, 8 * (int)scalar_formats[format].size) - 1;
        double narrow = (double)narrow_bits / steps, wide = (double)wide_bits / steps;
        return (Difference){narrow, wide, fabs(narrow - wide)};
    }

    double narrow = float_value(format, narrow_bits), wide = float_value(format, wide_bits);
    return (Difference){narrow, wide, relative_error(narrow, wide)};
}

static void count_value(Arena *arena, OutputErrors *output, Errors *errors, Difference value)
{
    double narrow = value.narrow, wide = value.wide, error = value.error;
    output->count++;
    if (!isfinite(wide)) {
        output->uncompared++;
    } else if (isfinite(error)) {
        output->bands[band_of(error)]++;
        VECTOR_PUSH(arena, *errors, error);
    } else {
        output->nans += isnan(narrow) != 0;
        output->infinite += isinf(narrow) != 0;
        output->zeros += narrow == 0;
    }
}

static void measure_round(Findings *findings, OutputErrors *output, Errors *errors, uint32_t round)
{
    const Experiment *experiment = findings->experiment;
    const unsigned char *before = bytes_of_round(experiment, experiment->inputs, output->resource, round);
    const unsigned char *narrow = bytes_of_round(experiment, findings->narrow, output->resource, round);
    const unsigned char *wide = bytes_of_round(experiment, findings->wide, output->resource, round);

    for (size_t offset = 0; offset < experiment->plan.resources[output->resource].size; offset++) {
        ScalarFormat format = experiment->plan.maps[output->resource].formats[offset];
        if (format == PADDING)
            continue;

        uint64_t given = scalar_load(format, before + offset);
        uint64_t narrow_bits = scalar_load(format, narrow + offset), wide_bits = scalar_load(format, wide + offset);
        if (narrow_bits == given && wide_bits == given)
            continue;
        if (!is_float_format(format) && !is_texel_format(format)) {
            findings->unequal_integers += narrow_bits != wide_bits;
            continue;
        }

        Difference value = difference_of(format, narrow_bits, wide_bits);
        count_value(experiment->plan.arena, output, errors, value);
        if (value.error > output->worst.error) {
            output->worst.round = round;
            output->worst.offset = offset;
            output->worst.narrow = value.narrow;
            output->worst.wide = value.wide;
            output->worst.error = value.error;
        }
    }
}

static void find_spread(OutputErrors *output, Errors errors)
{
    if (errors.count == 0)
        return;

    qsort(errors.items, errors.count, sizeof(double), order_doubles);
    output->median_error = errors.items[errors.count / 2];
    output->high_error = errors.items[(size_t)errors.count * 99 / 100];
    output->greatest_error = VECTOR_LAST(errors);
}

void findings_measure_outputs(Findings *findings)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    for (size_t i = 0; i < plan->count; i++) {
        OutputErrors output = {.resource = i};
        Errors errors = {0};
        for (uint32_t round = 0; round < findings->experiment->rounds; round++)
            measure_round(findings, &output, &errors, round);
        find_spread(&output, errors);

        /* Every fragment has a depth, whether or not the shader computes one. */
        bool is_idle_depth = plan->resources[i].delivery == AS_DEPTH_TARGET && output.worst.error == 0;
        if (output.count && !is_idle_depth)
            VECTOR_PUSH(plan->arena, findings->outputs, output);
    }
}
