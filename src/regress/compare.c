/* One job, from its two compilations to its two runs. Each check needs those before it to have left something to
 * compare. */
#include "regress/comparison.h"

/* Returns whether both compilers accept the job. */
static bool compare_verdicts(Comparison *c)
{
    const Product *theirs = &c->products[REFERENCE], *ours = &c->products[CANDIDATE];
    Trial *trial = c->trial;
    if (ours->ending)
        trial_add(trial, FAULT, "verdict", "demi %s", ours->ending);
    else if (theirs->ending)
        trial_add(trial, FAULT, "verdict", "the reference %s, so there is nothing to compare with", theirs->ending);
    else if (ours->refusal && theirs->refusal)
        trial->is_refused = true;
    else if (ours->refusal && theirs->flaw)
        trial_add(trial, DELIBERATE, "verdict", "demi refuses what the reference makes an invalid module of")->detail =
            ours->refusal;
    else if (ours->refusal)
        trial_add(trial, FAULT, "verdict", "demi refuses what the reference accepts")->detail = ours->refusal;
    else if (theirs->refusal)
        trial_add(trial, FAULT, "verdict", "demi accepts what the reference refuses")->detail = theirs->refusal;
    return !ours->ending && !theirs->ending && !ours->refusal && !theirs->refusal;
}

static void compare_validity(Comparison *c)
{
    const char *theirs = c->products[REFERENCE].flaw, *ours = c->products[CANDIDATE].flaw;
    if (ours)
        trial_add(c->trial, FAULT, "validity", theirs ? "both modules are invalid" : "demi's module is invalid")
            ->detail = ours;
    else if (theirs && c->products[CANDIDATE].words)
        trial_add(c->trial, DELIBERATE, "validity", "demi's module is valid, and the reference's is not")->detail =
            theirs;
}

static bool read_listings(Comparison *c)
{
    for (Side side = REFERENCE; side < SIDES; side++) {
        Product *product = &c->products[side];
        c->trial->sizes[side] = product->word_count * sizeof *product->words;
        if (listing_read(&product->listing, &c->pool, product->words, product->word_count))
            continue;
        if (!product->flaw)
            trial_add(c->trial, FAULT, "tool", "spirv-dis cannot read a module");
        return false;
    }
    return true;
}

/* Returns null, or why the job was not run. */
static const char *compare(Comparison *c)
{
    compile_both(c);
    bool are_accepted = !c->trial->findings.count && compare_verdicts(c);
    compare_validity(c);
    if (!are_accepted || !c->products[CANDIDATE].words || !read_listings(c))
        return "there are not two modules";
    compare_constants(c);
    compare_interfaces(c);
    compare_capabilities(c);
    if (c->products[REFERENCE].flaw || c->products[CANDIDATE].flaw)
        return "a module is invalid";
    return c->settings->runs ? compare_runs(c) : "--run is not given";
}

void compare_job(const Settings *settings, Trial *trial, const char *folder)
{
    Comparison c = {.settings = settings, .trial = trial, .folder = folder};
    const char *reason = compare(&c);
    trial->why_not_run = reason ? pool_string(&trial->pool, reason) : NULL;
    command_free(&c.command);
    pool_free(&c.pool);
}
