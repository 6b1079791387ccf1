/* Judges each capability or extension that the two modules do not both declare. */
#include "regress/capabilities.h"

/* Parts of the names of capabilities that a module can need, although spirv-val accepts it without them. */
static const char *const unvalidated[] = {"NonUniformIndexing", "DynamicIndexing", "RuntimeDescriptorArray",
                                          "WithoutFormat", "PointSize"};

static bool contains_any(const char *name, const char *const *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(name, parts[i]))
            return true;
    return false;
}

/* `denied` may be null. The caller frees the result. */
static demi_result *inspect(const Product *product, const char *denied)
{
    demi_options *options = memory_check(demi_options_new());
    if (denied)
        demi_options_deny(options, denied);

    demi_result *result = demi_inspect(options, "module", product->words, product->word_count * sizeof(uint32_t));
    demi_options_free(options);
    return result;
}

/* Whether the module declares a capability that implies this one. Denying a capability makes an error of those too. */
static bool implies(const Product *product, const char *name)
{
    demi_result *result = inspect(product, name);
    bool is_implied = demi_result_status(result) != DEMI_OK;
    demi_result_free(result);
    return is_implied;
}

static const demi_requirement *find_requirement(const demi_result *result, const char *name)
{
    for (size_t i = 0;; i++) {
        const demi_requirement *requirement = demi_result_requirement(result, i);
        if (!requirement || is_same_text(requirement->name, name))
            return requirement;
    }
}

/* Whether the reference's module should have declared something. `theirs` is its requirement of that, or null. */
static bool is_forgotten(const Product *reference, const demi_requirement *theirs)
{
    return theirs ? theirs->need == DEMI_UNDECLARED : reference->invalidity != NULL;
}

/* `theirs` may be null. */
static void judge_ours(Comparison *comparison, const demi_requirement *ours, const demi_requirement *theirs)
{
    Trial *trial = comparison->trial;
    const Product *reference = &comparison->products[REFERENCE];

    if (ours->need == DEMI_UNDECLARED)
        trial_add(trial, FAULT, "capability", "demi's module needs %s, and lacks it", ours->name);
    else if (is_forgotten(reference, theirs))
        trial_add(trial, FAULT, "capability", "demi declares %s, which the reference leaves out", ours->name);
    else if (!theirs && !implies(reference, ours->name))
        trial_add(trial, FAULT, "capability", "demi declares %s, and the reference does not", ours->name);
}

static void judge_only_theirs(Comparison *comparison, const char *name)
{
    if (implies(&comparison->products[CANDIDATE], name))
        return;

    Trial *trial = comparison->trial;
    if (comparison->options->is_against_unoptimised)
        return;
    if (contains_any(name, unvalidated, COUNT_OF(unvalidated)) && !comparison->is_optimised)
        trial_add(trial, FAULT, "capability", "the reference declares %s, and demi does not", name);
    else
        trial_add(trial, FAULT, "capability", "demi does without %s, which the reference declares", name);
}

static void compare_requirements(Comparison *comparison, const demi_result *ours, const demi_result *theirs)
{
    for (size_t i = 0; demi_result_requirement(ours, i); i++) {
        const demi_requirement *requirement = demi_result_requirement(ours, i);
        judge_ours(comparison, requirement, find_requirement(theirs, requirement->name));
    }

    for (size_t i = 0; demi_result_requirement(theirs, i); i++) {
        const demi_requirement *requirement = demi_result_requirement(theirs, i);
        if (requirement->need != DEMI_UNDECLARED && !find_requirement(ours, requirement->name))
            judge_only_theirs(comparison, requirement->name);
    }
}

void capabilities_compare(Comparison *comparison)
{
    const Product *products = comparison->products;
    demi_result *theirs = inspect(&products[REFERENCE], NULL);
    demi_result *ours = inspect(&products[CANDIDATE], NULL);

    bool are_read = demi_result_status(theirs) == DEMI_OK && demi_result_status(ours) == DEMI_OK;
    bool are_valid = !products[REFERENCE].invalidity && !products[CANDIDATE].invalidity;
    if (are_read)
        compare_requirements(comparison, ours, theirs);
    else if (are_valid)
        trial_add(comparison->trial, FAULT, "tool", "demi cannot read a module's capabilities");

    demi_result_free(theirs);
    demi_result_free(ours);
}
