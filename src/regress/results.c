/* Running both modules on the same inputs, and comparing all that they leave in their resources. */
#include "regress/comparison.h"
#include "regress/plan.h"

#include <errno.h>
#include <math.h>

typedef struct {
    Comparison *c;
    Plan plan;
    uint32_t rounds;
    const unsigned char *inputs;
} Runner;

/* Where two outcomes first differ by more than is allowed. */
typedef struct {
    size_t count, resource, byte;
    uint32_t round;
    Element element;
    uint64_t bits[SIDES];
    double distance, most_allowed;
} Mismatch;

static const char *unquoted(Pool *pool, const char *word)
{
    return strlen(word) > 1 ? pool_text(pool, word + 1, strlen(word) - 2) : word;
}

static const Instruction *entry_point(const Listing *listing)
{
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        if (is_op(instruction, "OpEntryPoint"))
            return instruction;
    }
    return listing_find(listing, "");
}

static WordList child_arguments(Comparison *c, const Listing *listing, const char *module, const char *output)
{
    const char *start[] = {c->settings->own_path,
                           "--execute",
                           c->settings->device,
                           module,
                           output,
                           unquoted(&c->pool, operand_text(entry_point(listing), 2))};
    WordList words = {0};
    words_add(&c->pool, &words, start, COUNT_OF(start));
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        if (is_op(instruction, "OpExtension"))
            LIST_ADD(&c->pool, words, unquoted(&c->pool, operand_text(instruction, 0)));
    }
    LIST_ADD(&c->pool, words, NULL);
    return words;
}

/* The resources' bytes after each round; or null, and `*failure` says why. */
static const unsigned char *execute(const Runner *r, Side side, const char **failure)
{
    Comparison *c = r->c;
    const Listing *listing = &c->products[side].listing;
    const char *module = pool_format(&c->pool, "%s/run.spv", c->folder),
               *output = pool_format(&c->pool, "%s/run.bytes", c->folder);
    String input = {0};
    plan_add_request(&input, &r->plan, r->inputs, r->rounds);
    ChildRequest request = {child_arguments(c, listing, module, output).items, NULL, input.bytes, input.size,
                            c->settings->time_limit};
    ChildResult child = {0};
    Contents written = {0};
    const unsigned char *outcome = NULL;
    if (!platform_write(module, listing->words, listing->word_count * sizeof(uint32_t)) ||
        !platform_run(&request, &child))
        *failure = strerror(errno);
    else if (child.end != CHILD_EXITED)
        *failure = pool_format(&c->pool, "the driver %s", child_ending(&c->pool, &child));
    else if (child.code || !platform_read(output, &written) || written.size != r->plan.size * r->rounds)
        *failure = child_complaint(&c->pool, &child);
    else
        outcome = pool_copy(&c->pool, written.bytes, written.size);
    platform_free_child(&child);
    platform_remove_tree(module);
    platform_remove_tree(output);
    free(written.bytes);
    free(input.bytes);
    return outcome;
}

static void compare_bytes(const Runner *r, Mismatch here, const unsigned char *const bytes[SIDES], Mismatch *first)
{
    const unsigned char *map = r->plan.layouts[here.resource].elements;
    for (; here.byte < r->plan.resources[here.resource].size; here.byte += elements[here.element].size) {
        here.element = map[here.byte];
        for (Side side = REFERENCE; side < SIDES; side++)
            here.bits[side] = element_load(here.element, bytes[side] + here.byte);
        here.distance = element_distance(here.element, here.bits[REFERENCE], here.bits[CANDIDATE]);
        if (here.distance <= r->c->settings->ulps) {
            first->most_allowed = fmax(first->most_allowed, here.distance);
        } else if (!first->count++ || here.round < first->round) {
            here.count = first->count;
            *first = here;
        }
    }
}

static Mismatch find_mismatch(const Runner *r, const unsigned char *theirs, const unsigned char *ours)
{
    Mismatch first = {0};
    for (size_t i = 0; i < r->plan.count; i++) {
        size_t size = r->plan.resources[i].size;
        for (uint32_t round = 0; round < r->rounds; round++, theirs += size, ours += size)
            if (memcmp(theirs, ours, size) != 0)
                compare_bytes(r, (Mismatch){.resource = i, .round = round}, (const unsigned char *[]){theirs, ours},
                              &first);
    }
    return first;
}

static void report(const Runner *r, const Mismatch *mismatch)
{
    Trial *trial = r->c->trial;
    Pool *pool = &r->c->pool;
    Element element = mismatch->element;
    trial_add(trial, FAULT, "run", "%s differs", r->plan.layouts[mismatch->resource].name)->detail = pool_format(
        &trial->pool,
        "in round %u the %s at byte %zu is %s from demi and %s from the reference%s; values that differ: %zu",
        mismatch->round + 1, elements[element].name, mismatch->byte,
        element_text(pool, element, mismatch->bits[CANDIDATE]), element_text(pool, element, mismatch->bits[REFERENCE]),
        isinf(mismatch->distance) ? "" : pool_format(pool, ", %.0f ulps apart", mismatch->distance), mismatch->count);
}

/* `*is_settled` is false if fewer rounds might do better. */
static const char *run_rounds(Runner *r, uint32_t rounds, bool *is_settled)
{
    Comparison *c = r->c;
    const char *failure = "";
    r->rounds = rounds;
    r->inputs = plan_inputs(&r->plan, c->settings->seed, rounds);
    const unsigned char *theirs = execute(r, REFERENCE, &failure);
    *is_settled = !theirs && !starts_with(failure, "the driver");
    if (!theirs)
        return pool_format(&c->pool, "with the reference's module, %s", failure);
    const unsigned char *ours = execute(r, CANDIDATE, &failure);
    Mismatch mismatch = ours ? find_mismatch(r, theirs, ours) : (Mismatch){0};
    if (!ours || mismatch.count) {
        const unsigned char *again = execute(r, REFERENCE, &failure);
        if (!again || find_mismatch(r, theirs, again).count)
            return "the reference's results change from run to run";
    }
    *is_settled = true;
    if (!ours)
        trial_add(c->trial, FAULT, "run", "only the reference's module runs")->detail =
            pool_string(&c->trial->pool, failure);
    else if (mismatch.count)
        report(r, &mismatch);
    else if (memcmp(theirs, r->inputs, r->plan.size * rounds) == 0)
        return "neither module changes anything, given these inputs";
    else
        c->trial->most_ulps = mismatch.most_allowed;
    return NULL;
}

const char *compare_runs(Comparison *c)
{
    for (Side side = REFERENCE; side < SIDES; side++)
        if (!is_same(operand_text(entry_point(&c->products[side].listing), 0), "GLCompute"))
            return "it is not a compute shader";
    if (c->command.client != DEMI_CLIENT_VULKAN)
        return "it is not for Vulkan";
    Runner *r = POOL_NEW(&c->pool, Runner, 1);
    r->c = c;
    r->plan.pool = &c->pool;
    for (Side side = REFERENCE; side < SIDES; side++)
        plan_add_module(&r->plan, &c->products[side].listing);
    if (r->plan.obstacle || !r->plan.size)
        return r->plan.obstacle ? r->plan.obstacle : "it has no buffer or image";
    bool is_settled;
    const char *reason = run_rounds(r, ROUNDS, &is_settled);
    return is_settled ? reason : run_rounds(r, TAME_ROUNDS, &is_settled);
}
