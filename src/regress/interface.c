/* Compares two modules' facts. One that only a single module has is a fault if that module uses the thing. */
#include "regress/comparison.h"
#include "regress/facts.h"

static int order(const void *left, const void *right)
{
    const Fact *one = left, *other = right;
    int by_key = strcmp(one->key, other->key);
    return by_key ? by_key : strcmp(one->value, other->value);
}

/* Of sorted facts, once each. */
static Facts only_in(Pool *pool, Facts these, Facts others)
{
    Facts only = {0};
    for (const Fact *fact = these.items; fact < these.items + these.count; fact++) {
        if (only.count && order(&only.items[only.count - 1], fact) == 0)
            only.items[only.count - 1].matters |= fact->matters;
        else if (!bsearch(fact, others.items, others.count, sizeof *fact, order))
            LIST_ADD(pool, only, *fact);
    }
    return only;
}

static bool has_decoration(const Listing *listing, const char *name)
{
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        if (is_op(instruction, "OpDecorate") && is_same(operand_text(instruction, 1), name))
            return true;
    }
    return false;
}

/* The loss of these changes results on some devices only. */
static void compare_marks(Comparison *c)
{
    static const char *const marks[] = {"NonUniform", "NoContraction"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (has_decoration(&c->products[REFERENCE].listing, marks[i]) &&
            !has_decoration(&c->products[CANDIDATE].listing, marks[i]))
            trial_add(c->trial, FAULT, "interface", "the reference has the decoration %s, and demi has none", marks[i]);
}

void compare_interfaces(Comparison *c)
{
    Facts all[SIDES] = {0};
    for (Side side = REFERENCE; side < SIDES; side++) {
        if (!facts_gather(&c->pool, &c->products[side].listing, &all[side])) {
            trial_add(c->trial, FAULT, "tool", "the interface is too large to compare");
            return;
        }
        qsort(all[side].items, all[side].count, sizeof(Fact), order);
    }
    Facts theirs = only_in(&c->pool, all[REFERENCE], all[CANDIDATE]),
          ours = only_in(&c->pool, all[CANDIDATE], all[REFERENCE]);
    for (size_t i = 0, j = 0; i < theirs.count || j < ours.count;) {
        int sign = i == theirs.count ? 1 : j == ours.count ? -1 : strcmp(theirs.items[i].key, ours.items[j].key);
        const Fact *their = sign <= 0 ? &theirs.items[i++] : NULL, *our = sign >= 0 ? &ours.items[j++] : NULL;
        const Fact *fact = their ? their : our;
        if (sign == 0 || fact->matters)
            trial_add(c->trial, FAULT, "interface", "%s: demi %s, the reference %s", fact->label,
                      our ? our->value : "none", their ? their->value : "none");
    }
    compare_marks(c);
}
