/* What each module asks of a device. demi may ask for less, unless that is something which spirv-val cannot miss it
 * for, and for more only where the reference forgets what its own module needs. */
#include "regress/comparison.h"

/* Parts of the names of capabilities that a module is valid without, and yet needs. */
static const char *const unvalidated[] = {"NonUniformIndexing", "DynamicIndexing", "RuntimeDescriptorArray",
                                          "WithoutFormat", "PointSize"};

/* glslang leaves these out, and spirv-val does not notice. A storage extension goes with its capability, which is
 * judged by itself. */
static const char *const forgotten[] = {"SPV_AMD_shader_trinary_minmax", "SPV_AMD_gcn_shader", "SPV_AMD_shader_ballot",
                                        "bit_storage"};

static bool is_among(const char *name, const char *const *parts, size_t count)
{
    while (count && !strstr(name, parts[count - 1]))
        count--;
    return count > 0;
}

/* A denied name makes an error of the capabilities that imply it, too. */
static demi_result *inspect(const Product *product, const char *denied)
{
    demi_options *options = memory_check(demi_options_new());
    if (denied)
        demi_options_deny(options, denied);
    demi_result *result = demi_inspect(options, "module", product->words, product->word_count * sizeof(uint32_t));
    demi_options_free(options);
    return result;
}

static bool implies(const Product *product, const char *name)
{
    demi_result *result = inspect(product, name);
    bool is_implied = demi_result_status(result) != DEMI_OK;
    demi_result_free(result);
    return is_implied;
}

static const demi_requirement *find(const demi_result *result, const char *name)
{
    const demi_requirement *requirement;
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)) && !is_same(requirement->name, name);)
        i++;
    return requirement;
}

static void judge_ours(Comparison *c, const demi_requirement *ours, const demi_requirement *theirs)
{
    const Product *reference = &c->products[REFERENCE];
    if (ours->need == DEMI_UNDECLARED)
        trial_add(c->trial, FAULT, "capability", "demi's module needs %s, and lacks it", ours->name);
    else if (theirs ? theirs->need == DEMI_UNDECLARED
                    : reference->flaw || is_among(ours->name, forgotten, COUNT_OF(forgotten)))
        trial_add(c->trial, DELIBERATE, "capability", "demi declares %s, which the reference leaves out", ours->name);
    else if (!theirs && !implies(reference, ours->name))
        trial_add(c->trial, FAULT, "capability", "demi declares %s, and the reference does not", ours->name);
}

static void judge_dropped(Comparison *c, const char *name)
{
    if (implies(&c->products[CANDIDATE], name))
        return;
    if (is_among(name, unvalidated, COUNT_OF(unvalidated)))
        trial_add(c->trial, FAULT, "capability", "the reference declares %s, and demi does not", name);
    else
        trial_add(c->trial, DELIBERATE, "capability", "demi does without %s, which the reference declares", name);
}

void compare_capabilities(Comparison *c)
{
    demi_result *theirs = inspect(&c->products[REFERENCE], NULL), *ours = inspect(&c->products[CANDIDATE], NULL);
    const demi_requirement *requirement;
    if (demi_result_status(theirs) == DEMI_OK && demi_result_status(ours) == DEMI_OK) {
        for (size_t i = 0; (requirement = demi_result_requirement(ours, i)); i++)
            judge_ours(c, requirement, find(theirs, requirement->name));
        for (size_t i = 0; (requirement = demi_result_requirement(theirs, i)); i++)
            if (requirement->need != DEMI_UNDECLARED && !find(ours, requirement->name))
                judge_dropped(c, requirement->name);
    } else if (!c->products[REFERENCE].flaw && !c->products[CANDIDATE].flaw) {
        trial_add(c->trial, FAULT, "tool", "demi cannot read a module's capabilities");
    }
    demi_result_free(theirs);
    demi_result_free(ours);
}
