/* Float constants that differ on purpose. demi rounds to nearest, in the constant's own type and at each step, while
 * glslang works in double and truncates to half. So a value that only the reference has is paired with one that only
 * demi has, if rounding in some format explains the difference. */
#include "regress/comparison.h"
#include "regress/elements.h"

#include <math.h>

typedef struct {
    const char *specialization; /* its constant_id, or "" */
    double value;
    Element element;
    const Instruction *instruction;
} Constant;

typedef LIST(Constant) Constants;

static int order(const void *left, const void *right)
{
    const Constant *one = left, *other = right;
    int by_id = strcmp(one->specialization, other->specialization);
    return by_id ? by_id : (one->value > other->value) - (one->value < other->value);
}

static Constants gather(Pool *pool, const Listing *listing)
{
    Constants constants = {0};
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        if (!is_op(instruction, "OpConstant") && !is_op(instruction, "OpSpecConstant"))
            continue;
        Element element = element_of_type(operand_of(listing, instruction, 0));
        const char *id = decoration_of(instruction, WHOLE, "SpecId");
        double value = elements[element].fraction_bits ? float_value(element, constant_bits(instruction)) : NAN;
        if (!isnan(value))
            LIST_ADD(pool, constants, (Constant){id ? id : "", value, element, instruction});
    }
    if (constants.count)
        qsort(constants.items, constants.count, sizeof(Constant), order);
    return constants;
}

static Constants only_in(Pool *pool, Constants these, Constants others)
{
    Constants only = {0};
    for (size_t i = 0; i < these.count; i++)
        if (!others.count || !bsearch(&these.items[i], others.items, others.count, sizeof(Constant), order))
            LIST_ADD(pool, only, these.items[i]);
    return only;
}

/* Folding may have left no half in the module, but glslang lists the extensions. */
static bool has_halves(const Listing *listing)
{
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        const char *extension = is_op(instruction, "OpSourceExtension") ? operand_text(instruction, 0) : "";
        if (element_of_type(instruction) == HALF || strstr(extension, "half_float") || strstr(extension, "float16") ||
            strstr(extension, "arithmetic_types\""))
            return true;
    }
    return false;
}

static bool has_value(Element format, double value)
{
    return format == DOUBLE || float_value(format, float_bits(format, value)) == value;
}

static bool rounding_explains(const Constant *theirs, const Constant *ours, bool may_be_half)
{
    static const struct {
        Element format;
        double ulps;
    } roundings[] = {{BFLOAT, 1}, {HALF, 1}, {FLOAT, 4}};
    for (size_t i = 0; i < COUNT_OF(roundings); i++) {
        Element format = roundings[i].format;
        bool is_possible = format == theirs->element || (format == HALF ? may_be_half : format == FLOAT);
        if (is_possible && has_value(format, ours->value) && has_value(theirs->element, ours->value) &&
            fabs(float_place(format, ours->value) - float_place(format, theirs->value)) <= roundings[i].ulps)
            return is_same(theirs->specialization, ours->specialization);
    }
    return false;
}

static void adopt(Comparison *c, const Constant *theirs, double value)
{
    Element element = theirs->element;
    uint64_t bits = float_bits(element, value);
    trial_add(c->trial, DELIBERATE, "constant", "a %s is rounded to nearest at each step: demi %s, the reference %s",
              elements[element].name, element_text(&c->pool, element, bits),
              element_text(&c->pool, element, constant_bits(theirs->instruction)));
    for (size_t i = 3; i < theirs->instruction->word_count; i++, bits >>= 32)
        theirs->instruction->words[i] = (uint32_t)bits;
}

void compare_constants(Comparison *c)
{
    const Listing *reference = &c->products[REFERENCE].listing;
    Constants all_theirs = gather(&c->pool, reference), all_ours = gather(&c->pool, &c->products[CANDIDATE].listing);
    Constants theirs = only_in(&c->pool, all_theirs, all_ours), ours = only_in(&c->pool, all_ours, all_theirs);
    bool may_be_half = has_halves(reference);
    for (size_t i = 0, next = 0; i < theirs.count && ours.count; i++) {
        const Constant *constant = &theirs.items[i], *nearest = NULL;
        while (next < ours.count && order(&ours.items[next], constant) < 0)
            next++;
        for (size_t j = next - (next > 0); j <= next && j < ours.count; j++)
            if (rounding_explains(constant, &ours.items[j], may_be_half) &&
                (!nearest || fabs(ours.items[j].value - constant->value) <= fabs(nearest->value - constant->value)))
                nearest = &ours.items[j];
        if (nearest)
            adopt(c, constant, nearest->value);
    }
}
