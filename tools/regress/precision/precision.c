/* Runs the three modules, and says what was found. */
#include "regress/compile.h"
#include "regress/literals.h"
#include "regress/mismatches.h"
#include "regress/precision/findings.h"
#include "regress/seeded_inputs.h"

#include <math.h>

typedef enum { NARROW, WIDE, CHECKED, VARIANT_COUNT } Variant;

/* These follow the job's own flags, and so override them. Packing would hide the types of the blocks' members. */
enum { MOST_ADDED_FLAGS = 3 };
static const char *const added_flags[VARIANT_COUNT][MOST_ADDED_FLAGS] = {
    [NARROW] = {"--half-storage=native"},
    [WIDE] = {"--half-storage=native", "--half=widen", "--mediump=relaxed"},
    [CHECKED] = {"--half-storage=native", "--half-check-buffer"}};

static const char *compile_variants(Comparison *comparison, Product *products)
{
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        Product *product = &products[variant];
        size_t count = 0;
        while (count < MOST_ADDED_FLAGS && added_flags[variant][count])
            count++;
        if (!compile_variant(comparison, strings_of(added_flags[variant], count), product))
            return "it cannot be compiled";

        const char *failure = product->crash ? product->crash : product->refusal;
        if (failure || product->invalidity) {
            trial_add(comparison->trial, FAULT, "verdict", "demi makes no valid module%s",
                      variant == WIDE ? " in float" : "");
            trial_add_detail(comparison->trial, failure ? failure : product->invalidity);
            return "it cannot be compiled";
        }
        if (!product->words ||
            !disassembly_read(&product->disassembly, &comparison->arena, product->words, product->word_count))
            return "it makes no module";
    }
    return NULL;
}

static void describe_output(Text *text, const Findings *findings, const OutputErrors *output)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    text_printf(text, "  %s: %zu values; %zu infinite, %zu NaN, %zu wrongly zero\n", plan->maps[output->resource].name,
                output->count, output->infinite, output->nans, output->zeros);
    if (output->uncompared)
        text_printf(text, "    %zu of them are not compared, being infinite or NaN even when widened\n",
                    output->uncompared);
    text_printf(text, "    relative error of the rest: median %.2g%%, 99th percentile %.2g%%, greatest %.3g%%\n   ",
                100 * output->median_error, 100 * output->high_error, 100 * output->greatest_error);
    for (int band = 0; band < BAND_COUNT; band++)
        text_printf(text, " %s: %zu%s", band_names[band], output->bands[band], band + 1 < BAND_COUNT ? "," : "\n");
    if (output->worst.error == 0)
        return;

    text_printf(text, "    worst: %.6g in halves and %.6g in float, %s, in round %u\n", output->worst.narrow,
                output->worst.wide, mismatches_name_place(plan, output->resource, output->worst.offset),
                output->worst.round + 1);
    const char *inputs = findings_worst_inputs(findings, output);
    if (*inputs)
        text_printf(text, "    its inputs: %s\n", inputs);
}

static const char *describe(Arena *arena, const Findings *findings)
{
    Text text = {.arena = arena};
    for (size_t i = 0; i < findings->outputs.count; i++)
        describe_output(&text, findings, &findings->outputs.items[i]);

    for (size_t i = 0; i < findings->faults.count; i++) {
        const LineFault *fault = &findings->faults.items[i];
        text_printf(&text, "  %s:%u: %s\n", fault->example.file, fault->example.line,
                    line_fault_describe(arena, fault));
    }
    if (findings->faults.count == 0)
        text_add(&text, "  No half leaves its range.\n");
    return text_string(&text);
}

static bool has_overflow(const Findings *findings)
{
    for (size_t i = 0; i < findings->faults.count; i++)
        if (findings->faults.items[i].example.fault == DEMI_HALF_OVERFLOW)
            return true;
    return false;
}

/* The widened module still rounds at constructors and stores, so an overflow there spoils both modules alike. */
static void judge(Comparison *comparison, const Findings *findings)
{
    double allowed = comparison->options->max_error;
    for (size_t i = 0; i < findings->outputs.count && !isnan(allowed); i++) {
        const OutputErrors *output = &findings->outputs.items[i];
        if (output->worst.error > allowed || (output->uncompared && has_overflow(findings)))
            trial_add(comparison->trial, FAULT, "precision", "%s passes --max-error",
                      findings->experiment->plan.maps[output->resource].name);
    }
}

static const char *run_variants(Experiment *experiment, const Product *products, Findings *findings)
{
    RunResult results[VARIANT_COUNT];
    experiment_seed(experiment, ORDINARY_ROUNDS);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        results[variant] = experiment_run(experiment, &products[variant].disassembly);
        if (!results[variant].output)
            return results[variant].failure;
    }

    *findings = (Findings){.experiment = experiment, .narrow = results[NARROW].output, .wide = results[WIDE].output};
    findings_measure_outputs(findings);
    findings_read_faults(findings, results[CHECKED].output);
    return findings->outputs.count || findings->faults.count ? NULL : "it writes no floats, given these inputs";
}

const char *precision_measure(Comparison *comparison)
{
    Product products[VARIANT_COUNT] = {0};
    const char *obstacle = compile_variants(comparison, products);
    if (obstacle)
        return obstacle;

    const Disassembly *modules[] = {&products[NARROW].disassembly, &products[WIDE].disassembly,
                                    &products[CHECKED].disassembly};
    Experiment *experiment = experiment_plan(comparison, modules, COUNT_OF(modules));
    if (experiment->plan.obstacle)
        return experiment->plan.obstacle;
    if (experiment->plan.kind == WORKLOAD_VERTEX)
        return "it is not a compute or fragment shader";

    Findings findings;
    obstacle = run_variants(experiment, products, &findings);
    if (obstacle)
        return obstacle;

    Trial *trial = comparison->trial;
    trial->measurements = describe(&trial->arena, &findings);
    judge(comparison, &findings);
    if (comparison->options->report) {
        comparison->source_files = literals_gather(comparison).files;
        Text section = {.arena = &trial->arena};
        findings_add_section(&section, &findings, trial->measurements);
        trial->section = text_string(&section);
    }
    return NULL;
}
