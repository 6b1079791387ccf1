/* The checks of one job, in order, from its two compilations to its two runs. Each needs those before it to have left
 * something to compare. */
#include "regress/compare.h"

#include "regress/capabilities.h"
#include "regress/compile.h"
#include "regress/constants.h"
#include "regress/deliberate.h"
#include "regress/interface.h"
#include "regress/precision/precision.h"
#include "regress/runs.h"

static void judge_refusals(Trial *trial, const Product *ours, const Product *theirs)
{
    if (ours->refusal && theirs->refusal) {
        trial->refusal = arena_duplicate(&trial->arena, ours->refusal);
        return;
    }

    if (theirs->refusal)
        trial_add(trial, FAULT, "verdict", "demi accepts what the reference refuses");
    else if (theirs->invalidity)
        trial_add(trial, FAULT, "verdict", "demi refuses what the reference makes an invalid module of");
    else
        trial_add(trial, FAULT, "verdict", "demi refuses what the reference accepts");
    trial_add_detail(trial, ours->refusal ? ours->refusal : theirs->refusal);
}

/* Returns whether both compilers accept the job. */
static bool compare_verdicts(Comparison *comparison)
{
    Trial *trial = comparison->trial;
    const Product *ours = &comparison->products[CANDIDATE];
    const Product *theirs = &comparison->products[REFERENCE];

    if (ours->crash)
        trial_add(trial, FAULT, "verdict", "demi %s", ours->crash);
    else if (theirs->crash)
        trial_add(trial, FAULT, "verdict", "the reference %s, so there is nothing to compare with", theirs->crash);
    else if (ours->refusal || theirs->refusal)
        judge_refusals(trial, ours, theirs);
    else
        return true;
    return false;
}

static void compare_validity(Comparison *comparison)
{
    Trial *trial = comparison->trial;
    const Product *ours = &comparison->products[CANDIDATE];
    const Product *theirs = &comparison->products[REFERENCE];

    if (ours->invalidity) {
        const char *text = theirs->invalidity ? "both modules are invalid" : "demi's module is invalid";
        trial_add(trial, FAULT, "validity", "%s", text);
        trial_add_detail(trial, ours->invalidity);
    } else if (theirs->invalidity && ours->words) {
        trial_add(trial, FAULT, "validity", "demi's module is valid, and the reference's is not");
        trial_add_detail(trial, theirs->invalidity);
    }
}

static bool disassemble_both(Comparison *comparison)
{
    for (Side side = REFERENCE; side < SIDE_COUNT; side++) {
        Product *product = &comparison->products[side];
        comparison->trial->sizes[side] = product->word_count * sizeof *product->words;
        if (disassembly_read(&product->disassembly, &comparison->arena, product->words, product->word_count))
            continue;

        /* An invalid module has been reported already. */
        if (!product->invalidity)
            trial_add(comparison->trial, FAULT, "tool", "spirv-dis cannot read a module");
        return false;
    }
    return true;
}

/* Returns whether there are two modules, which have then been disassembled. */
static bool make_modules(Comparison *comparison)
{
    bool have_run = compile_both(comparison);
    bool are_accepted = have_run && compare_verdicts(comparison);
    compare_validity(comparison);

    /* A job that names no target is accepted without making a module. */
    if (!are_accepted || !comparison->products[CANDIDATE].words)
        return false;
    return disassemble_both(comparison);
}

/* Returns null, or why the modules were not run. */
static const char *apply_checks(Comparison *comparison)
{
    if (!make_modules(comparison))
        return "there are not two modules";

    if (!comparison->options->is_against_unoptimised)
        constants_compare(comparison);
    interface_compare(comparison);
    capabilities_compare(comparison);

    if (comparison->products[REFERENCE].invalidity || comparison->products[CANDIDATE].invalidity)
        return "a module is invalid";
    if (!comparison->options->runs)
        return "--run is not given";
    return runs_compare(comparison);
}

void compare_job(const RegressOptions *options, Trial *trial, const char *folder)
{
    Comparison comparison = {.options = options, .trial = trial, .folder = folder, .arena = arena_new()};
    const char *why_not_run = options->measures_precision ? precision_measure(&comparison) : apply_checks(&comparison);
    if (why_not_run)
        trial->why_not_run = arena_duplicate(&trial->arena, why_not_run);
    deliberate_judge(&comparison);

    command_free(&comparison.command);
    arena_release(&comparison.arena);
}
