/* Finds the float constants that differ only by glslang's way of rounding.
 *
 * A value that only the reference has is paired with the next that demi has, if the source's literals explain both: one
 * literal, or one operation on two, gives the reference's value by glslang's way of rounding, and demi's by rounding to
 * nearest at each step. Any other difference is left for the other checks to find. */
#include "regress/constants.h"

#include "regress/literals.h"

#include <math.h>

typedef struct {
    const char *specialization; /* its constant_id, or "" */
    double value;               /* never a NaN */
    ScalarFormat format;
    const Instruction *instruction;
} FloatConstant;

/* Always sorted by order_constants. */
typedef VECTOR(FloatConstant) FloatConstants;

/* Values that are further apart are not looked into, and nor are pairs among more literals. */
enum { MOST_ULPS = 4, MOST_PAIRED_LITERALS = 256 };

static int order_constants(const void *left, const void *right)
{
    const FloatConstant *one = left, *other = right;
    int by_id = strcmp(one->specialization, other->specialization);
    if (by_id)
        return by_id;
    return (one->value > other->value) - (one->value < other->value);
}

static FloatConstants gather_constants(Arena *arena, const Disassembly *module)
{
    FloatConstants constants = {0};
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (!is_number_constant(instruction))
            continue;
        ScalarFormat format = scalar_format_of_type(operand_of(module, instruction, RESULT_TYPE));
        if (!is_float_format(format))
            continue;

        const char *id = decoration_of(instruction, WHOLE, "SpecId");
        FloatConstant constant = {id ? id : "", float_value(format, bits_of_constant(instruction)), format,
                                  instruction};
        if (!isnan(constant.value))
            VECTOR_PUSH(arena, constants, constant);
    }

    if (constants.count)
        qsort(constants.items, constants.count, sizeof(FloatConstant), order_constants);
    return constants;
}

static bool has_constant(FloatConstants constants, const FloatConstant *constant)
{
    return constants.count && bsearch(constant, constants.items, constants.count, sizeof *constant, order_constants);
}

static FloatConstants only_in(Arena *arena, FloatConstants these, FloatConstants others)
{
    FloatConstants only = {0};
    for (size_t i = 0; i < these.count; i++)
        if (!has_constant(others, &these.items[i]))
            VECTOR_PUSH(arena, only, these.items[i]);
    return only;
}

/* One way in which a constant may have come about. */
typedef struct {
    double exact;   /* as glslang works it out, in double */
    double rounded; /* as it comes out in a narrower format */
} Derivation;

typedef enum { SUM, DIFFERENCE, PRODUCT, QUOTIENT, OPERATION_COUNT } Operation;

static double operate(Operation operation, double left, double right)
{
    const double results[OPERATION_COUNT] = {left + right, left - right, left * right, right == 0 ? 0 : left / right};
    return results[operation];
}

/* glslang rounds only once, as it writes the constant, and truncates a narrow one. */
static bool fits(Derivation derivation, const FloatConstant *theirs, const FloatConstant *ours)
{
    ScalarFormat format = theirs->format;
    bool is_narrow = scalar_formats[format].size < sizeof(float);
    double written = is_narrow ? float_truncated(format, derivation.exact) : float_nearest(format, derivation.exact);
    return fabs(written) == fabs(theirs->value) &&
           fabs(float_nearest(ours->format, derivation.rounded)) == fabs(ours->value);
}

static bool explains_in(ScalarFormat format, const Literals *literals, const FloatConstant *theirs,
                        const FloatConstant *ours)
{
    const double *values = literals->values.items;
    uint32_t count = literals->values.count;
    for (uint32_t i = 0; i < count; i++)
        if (fits((Derivation){values[i], float_nearest(format, values[i])}, theirs, ours))
            return true;

    for (uint32_t i = 0; i < count * count && count <= MOST_PAIRED_LITERALS; i++) {
        double left = values[i / count], right = values[i % count];
        for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
            double rounded = operate(operation, float_nearest(format, left), float_nearest(format, right));
            if (fits((Derivation){operate(operation, left, right), float_nearest(format, rounded)}, theirs, ours))
                return true;
        }
    }
    return false;
}

/* A constant may have been computed in a narrower format than its own, if the source has that format. */
static bool is_explained(const Literals *literals, const FloatConstant *theirs, const FloatConstant *ours)
{
    if (!is_same_text(theirs->specialization, ours->specialization) || signbit(theirs->value) != signbit(ours->value))
        return false;
    if (float_nearest(theirs->format, ours->value) != ours->value)
        return false;

    for (ScalarFormat format = BFLOAT; format <= FLOAT; format++) {
        double ulps = fabs(float_rank(format, ours->value) - float_rank(format, theirs->value));
        bool is_in_source = format == FLOAT || literals->names[format];
        if (is_in_source && ulps <= MOST_ULPS && explains_in(format, literals, theirs, ours))
            return true;
    }
    return false;
}

/* Of demi's constants on either side of the reference's, one that is explained; null if neither is. `above` is the
 * index of the one above it, which may be the count. */
static const FloatConstant *find_partner(const Literals *literals, const FloatConstant *theirs, FloatConstants ours,
                                         size_t above)
{
    if (above < ours.count && is_explained(literals, theirs, &ours.items[above]))
        return &ours.items[above];
    return above > 0 && is_explained(literals, theirs, &ours.items[above - 1]) ? &ours.items[above - 1] : NULL;
}

static void note_rounding(Comparison *comparison, const FloatConstant *theirs, double our_value)
{
    ScalarFormat format = theirs->format;
    RoundedConstant constant = {theirs->instruction, float_bits(format, our_value)};
    VECTOR_PUSH(&comparison->arena, comparison->rounded_constants, constant);

    const char *our_text = scalar_text(&comparison->arena, format, constant.our_bits);
    const char *their_text = scalar_text(&comparison->arena, format, bits_of_constant(theirs->instruction));
    trial_add(comparison->trial, FAULT, "constant",
              "a %s is rounded to nearest at each step: demi %s, the reference %s", scalar_formats[format].name,
              our_text, their_text);
}

void constants_compare(Comparison *comparison)
{
    Arena *arena = &comparison->arena;
    FloatConstants ours = gather_constants(arena, &comparison->products[CANDIDATE].disassembly);
    FloatConstants theirs = only_in(arena, gather_constants(arena, &comparison->products[REFERENCE].disassembly), ours);
    if (theirs.count == 0)
        return;

    Literals literals = literals_gather(comparison);
    size_t above = 0;
    for (size_t i = 0; i < theirs.count; i++) {
        const FloatConstant *constant = &theirs.items[i];
        while (above < ours.count && order_constants(&ours.items[above], constant) < 0)
            above++;

        const FloatConstant *partner = find_partner(&literals, constant, ours, above);
        if (partner)
            note_rounding(comparison, constant, partner->value);
    }
}

Disassembly constants_adjust_reference(Comparison *comparison)
{
    const Disassembly *original = &comparison->products[REFERENCE].disassembly;
    Disassembly copy = *original;
    copy.words = arena_copy(&comparison->arena, original->words, original->word_count * sizeof(uint32_t));

    for (size_t i = 0; i < comparison->rounded_constants.count; i++) {
        RoundedConstant constant = comparison->rounded_constants.items[i];
        uint32_t *words = copy.words + (constant.theirs->words - original->words);
        for (size_t word = CONSTANT_VALUE_WORD; word < constant.theirs->word_count; word++)
            words[word] = (uint32_t)(constant.our_bits >> 32 * (word - CONSTANT_VALUE_WORD));
    }
    return copy;
}
