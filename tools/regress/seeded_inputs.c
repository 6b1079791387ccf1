/* Fills a plan's resources with pseudo-random values.
 *
 * Floats are whole numbers of sixteenths, so that much of a shader's arithmetic is exact in any order. Integer
 * parameters stay small, since they are mostly sizes and strides. The integers among data grow in the later rounds. */
#include "regress/seeded_inputs.h"

#include "support/random_bits.h"

#include <assert.h>

/* The integers from `least` to `most`. If the two are equal, it stands for any bits at all. */
typedef struct {
    int least, most;
} Interval;

typedef struct {
    Interval sixteenths; /* for floats */
    Interval parameters; /* for integers in uniform blocks and push constants */
    Interval data;       /* for all other integers */
} RoundStyle;

static const RoundStyle styles[ALL_ROUNDS] = {
    {{1, 32}, {1, 4}, {0, 7}},    {{-64, 64}, {0, 2}, {0, 3}}, {{-256, 256}, {1, 64}, {-8, 15}},
    {{-32, 32}, {1, 16}, {0, 0}}, {{1, 32}, {1, 4}, {0, 7}},
};

static int64_t choose_within(Interval interval, uint64_t random)
{
    return interval.least + (int64_t)(random % (uint64_t)(interval.most - interval.least + 1));
}

static uint64_t choose_integer(ScalarFormat format, bool is_parameter, uint32_t round, uint64_t random)
{
    /* Narrow integers among data are mostly packed values, and seldom subscripts. */
    bool is_narrow_data = !is_parameter && scalar_formats[format].size < sizeof(uint32_t);
    if (is_narrow_data && round > 0)
        return random;

    Interval interval = is_parameter ? styles[round].parameters : styles[round].data;
    if (interval.least == interval.most)
        return random;

    if (!scalar_formats[format].is_signed && interval.least < 0)
        interval.least = 0;
    return (uint64_t)choose_within(interval, random);
}

static uint64_t choose_scalar(ScalarFormat format, bool is_parameter, uint32_t round, uint64_t random)
{
    if (is_float_format(format))
        return float_bits(format, (double)choose_within(styles[round].sixteenths, random) / 16);
    return choose_integer(format, is_parameter, round, random);
}

static void fill_round(const ResourcePlan *plan, size_t index, uint32_t round, uint64_t *state, unsigned char *bytes)
{
    const ScalarMap *map = &plan->maps[index];
    const Resource *resource = &plan->resources[index];
    if (map->given)
        memcpy(bytes, map->given->bytes.data, map->given->bytes.size);
    if (map->given || map->starts_zeroed)
        return;

    bool is_data = resource->type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER && !map->labels.count;
    bool has_tracers = round == ORDINARY_ROUNDS && (is_data || resource->delivery == BY_ADDRESS);
    for (size_t offset = 0; offset < resource->size; offset++) {
        ScalarFormat format = map->formats[offset];
        if (format == PADDING)
            continue;

        uint64_t bits = choose_scalar(format, map->holds_parameters, round, random_next(state));
        if (plan->has_binary_integers && format <= UINT64)
            bits %= 2;
        if (has_tracers && is_float_format(format))
            bits = tracer_make(format, bits, random_next(state));
        scalar_store(format, bytes + offset, bits);
    }
}

unsigned char *seeded_inputs_make(const ResourcePlan *plan, uint32_t seed, uint32_t rounds)
{
    assert(rounds <= ALL_ROUNDS);
    unsigned char *inputs = arena_allocate(plan->arena, plan->size * rounds);

    unsigned char *bytes = inputs;
    for (size_t i = 0; i < plan->count; i++) {
        /* Each resource has a sequence of its own, so its first rounds are the same however many there are. */
        uint64_t state = (uint64_t)seed << 32 | i;
        for (uint32_t round = 0; round < rounds; round++) {
            fill_round(plan, i, round, &state, bytes);
            bytes += plan->resources[i].size;
        }
    }
    return inputs;
}
