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

/* Returns the value's error. */
static double count_value(Arena *arena, OutputErrors *output, Errors *errors, double narrow, double wide)
{
    double error = relative_error(narrow, wide);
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
    return error;
}

static void measure_round(const Findings *findings, OutputErrors *output, Errors *errors, uint32_t round)
{
    const Experiment *experiment = findings->experiment;
    const unsigned char *before = bytes_of_round(experiment, experiment->inputs, output->resource, round);
    const unsigned char *narrow = bytes_of_round(experiment, findings->narrow, output->resource, round);
    const unsigned char *wide = bytes_of_round(experiment, findings->wide, output->resource, round);

    for (size_t offset = 0; offset < experiment->plan.resources[output->resource].size; offset++) {
        ScalarFormat format = experiment->plan.maps[output->resource].formats[offset];
        size_t size = scalar_formats[format].size;
        bool is_written = is_float_format(format) && (memcmp(before + offset, narrow + offset, size) != 0 ||
                                                      memcmp(before + offset, wide + offset, size) != 0);
        if (!is_written)
            continue;

        double narrow_value = float_value(format, scalar_load(format, narrow + offset));
        double wide_value = float_value(format, scalar_load(format, wide + offset));
        double error = count_value(experiment->plan.arena, output, errors, narrow_value, wide_value);
        if (error > output->worst.error) {
            output->worst.round = round;
            output->worst.offset = offset;
            output->worst.narrow = narrow_value;
            output->worst.wide = wide_value;
            output->worst.error = error;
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
