/* Runs both modules, and decides whether a difference is a fault.
 *
 * The inputs know nothing of what a shader expects, so they can make even the reference's module crash, hang or race.
 * That is no fault of demi's. The modules are then tried again with the tame rounds alone. */
#include "regress/runs.h"

#include "regress/constants.h"
#include "regress/experiment.h"
#include "regress/mismatches.h"
#include "regress/seeded_inputs.h"

typedef struct {
    const char *why_not_run; /* null if the modules were compared */
    bool blames_inputs;      /* so tamer ones might do better */
    bool has_difference;     /* which has been reported */
} Conclusion;

static RunResult run_side(Experiment *experiment, Side side)
{
    return experiment_run(experiment, &experiment->comparison->products[side].disassembly);
}

static Mismatches compare_outputs(const Experiment *experiment, const RunResult *ours, const RunResult *theirs)
{
    uint32_t allowed_ulps = experiment->comparison->options->ulps;
    return mismatches_find(&experiment->plan, experiment->rounds, allowed_ulps, ours->output, theirs->output);
}

static bool reference_repeats_itself(Experiment *experiment, const RunResult *first)
{
    RunResult second = run_side(experiment, REFERENCE);
    return second.output && compare_outputs(experiment, &second, first).count == 0;
}

/* Whether the results agree once a copy of the reference's module has the constants that differ on purpose. */
static bool constants_explain(Experiment *experiment, const RunResult *ours)
{
    if (experiment->comparison->rounded_constants.count == 0)
        return false;

    Disassembly adjusted = constants_adjust_reference(experiment->comparison);
    RunResult theirs = experiment_run(experiment, &adjusted);
    return theirs.output && compare_outputs(experiment, ours, &theirs).count == 0;
}

static void report_difference(Experiment *experiment, const RunResult *ours, const Mismatches *mismatches)
{
    Trial *trial = experiment->comparison->trial;
    if (!ours->output) {
        trial_add(trial, FAULT, "run", "only the reference's module runs");
        trial_add_detail(trial, ours->failure);
        return;
    }

    const char *name = experiment->plan.maps[mismatches->first.resource].name;
    if (constants_explain(experiment, ours))
        trial_add(trial, FAULT, "run",
                  "%s differs, but agrees in a second run that gives the reference demi's rounded constants", name);
    else
        trial_add(trial, FAULT, "run", "%s differs", name);
    trial_add_detail(trial, mismatches_describe(&experiment->plan, mismatches));
}

static Conclusion run_both(Experiment *experiment, uint32_t rounds)
{
    Comparison *comparison = experiment->comparison;
    experiment_seed(experiment, rounds);

    RunResult theirs = run_side(experiment, REFERENCE);
    if (!theirs.output) {
        const char *reason = arena_printf(&comparison->arena, "with the reference's module, %s", theirs.failure);
        return (Conclusion){.why_not_run = reason, .blames_inputs = theirs.has_crashed};
    }

    RunResult ours = run_side(experiment, CANDIDATE);
    Mismatches mismatches = {0};
    if (ours.output)
        mismatches = compare_outputs(experiment, &ours, &theirs);

    if (!ours.output || mismatches.count > 0) {
        if (!reference_repeats_itself(experiment, &theirs))
            return (Conclusion){.why_not_run = "the reference's results change from run to run", .blames_inputs = true};
        report_difference(experiment, &ours, &mismatches);
        return (Conclusion){.has_difference = true};
    }

    if (memcmp(theirs.output, experiment->inputs, experiment->size) == 0)
        return (Conclusion){.why_not_run = "neither module changes anything, given these inputs"};
    if (!mismatches_could_show(&experiment->plan, experiment->rounds, experiment->inputs, theirs.output))
        return (Conclusion){.why_not_run = "both modules write only NaNs, given these inputs"};
    comparison->trial->most_ulps = mismatches.most_ulps;
    return (Conclusion){0};
}

static bool has_descriptor_array(const ResourcePlan *plan)
{
    for (size_t i = 0; i < plan->count; i++)
        if (plan->resources[i].element > 0)
            return true;
    return false;
}

static Conclusion run_with_binary_integers(Experiment *experiment)
{
    experiment->plan.has_binary_integers = true;
    Conclusion conclusion = run_both(experiment, TAME_ROUNDS);
    experiment->plan.has_binary_integers = false;
    return conclusion;
}

const char *runs_compare(Comparison *comparison)
{
    const Disassembly *modules[] = {&comparison->products[REFERENCE].disassembly,
                                    &comparison->products[CANDIDATE].disassembly};
    Experiment *experiment = experiment_plan(comparison, modules, COUNT_OF(modules));
    if (experiment->plan.obstacle)
        return experiment->plan.obstacle;

    /* No robustness feature guards a subscript into an array of descriptors, and such arrays are often of two. So the
     * first run has only the integers 0 and 1. Its result counts if the reference fails on the usual inputs. */
    bool is_guarded = has_descriptor_array(&experiment->plan);
    Conclusion guarded = is_guarded ? run_with_binary_integers(experiment) : (Conclusion){0};
    if (guarded.has_difference)
        return NULL;

    Conclusion conclusion = run_both(experiment, ALL_ROUNDS);
    if (conclusion.blames_inputs)
        conclusion = run_both(experiment, TAME_ROUNDS);
    if (is_guarded && conclusion.blames_inputs)
        conclusion = guarded;
    return conclusion.why_not_run;
}
