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

/* The compiler's first message of this kind, or null. With -Werror, it is the reason for a refusal. */
static const char *first_warning(Comparison *comparison, const char *warning_flag)
{
    const char *flags[] = {"--half-storage=native", "-Wno-all", warning_flag, "-Werror"};
    Product product = {0};
    compile_variant(comparison, strings_of(flags, COUNT_OF(flags)), &product);
    return product.refusal;
}

/* Constants are folded, so no run can show that one has left a half's range. The compiler's warnings do. */
static const char *find_lost_constant(Comparison *comparison)
{
    const char *message = first_warning(comparison, "-Whalf-range");
    if (message)
        return message;

    message = first_warning(comparison, "-Wliteral-range");
    return message && strstr(message, "float16_t") ? message : NULL;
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
    if (findings->unequal_integers)
        text_printf(&text, "  Integers are not measured, and %zu of them differ.\n", findings->unequal_integers);

    if (findings->lost_constant)
        text_printf(&text, "  A constant leaves its range: %s\n", findings->lost_constant);
    for (size_t i = 0; i < findings->faults.count; i++) {
        const LineFault *fault = &findings->faults.items[i];
        text_printf(&text, "  %s:%u: %s\n", fault->example.file, fault->example.line,
                    line_fault_describe(arena, fault));
    }
    if (findings->faults.count == 0 && !findings->lost_constant)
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

/* The outputs need not show a half that has left its range. The widened module rounds at constructors and stores too, a
 * driver may skip a conversion to half, and integers are not measured. */
static const char *unmeasured_fault(const Findings *findings)
{
    if (has_overflow(findings))
        return "a half overflows";
    if (findings->outputs.count == 0)
        return "a half leaves its range, and no output can be measured";

    for (size_t i = 0; i < findings->outputs.count; i++)
        if (findings->outputs.items[i].uncompared && findings->lost_constant)
            return "a constant leaves its range, and some results are infinite or NaN";
    return NULL;
}

static void judge(Comparison *comparison, const Findings *findings)
{
    for (size_t i = 0; i < findings->outputs.count; i++) {
        const OutputErrors *output = &findings->outputs.items[i];
        if (output->worst.error > comparison->options->max_error)
            trial_add(comparison->trial, FAULT, "precision", "%s exceeds --max-error",
                      findings->experiment->plan.maps[output->resource].name);
    }

    const char *fault = unmeasured_fault(findings);
    if (fault)
        trial_add(comparison->trial, FAULT, "precision", "%s", fault);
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
    findings.lost_constant = find_lost_constant(comparison);
    trial->measurements = describe(&trial->arena, &findings);
    if (!isnan(comparison->options->max_error))
        judge(comparison, &findings);
    if (comparison->options->report) {
        comparison->source_files = literals_gather(comparison).files;
        Text section = {.arena = &trial->arena};
        findings_add_section(&section, &findings, trial->measurements);
        trial->section = text_string(&section);
    }
    return NULL;
}
