/* Seeded inputs. Floats are sixteenths, so that much of a shader's arithmetic is exact in any order. Parameters stay
 * small, since they are mostly sizes and strides, and the integers among data grow from round to round. */
#include "regress/plan.h"
#include "regress/random_bits.h"

typedef struct {
    int least, most;
} Span;

/* An empty span stands for any bits. */
static const struct {
    Span sixteenths, parameters, data;
} styles[ROUNDS] = {
    {{1, 32}, {1, 4}, {0, 7}},
    {{-64, 64}, {0, 2}, {0, 3}},
    {{-256, 256}, {1, 64}, {-8, 15}},
    {{-32, 32}, {1, 16}, {0, 0}},
};

static int64_t within(Span span, uint64_t bits)
{
    return span.least + (int64_t)(bits % (uint64_t)(span.most - span.least + 1));
}

/* Narrow integers among data are mostly packed values, and seldom subscripts. */
static uint64_t random_element(Element element, const Layout *layout, uint32_t round, uint64_t bits)
{
    const ElementRow *row = &elements[element];
    Span span = layout->holds_parameters ? styles[round].parameters : styles[round].data;
    if (row->fraction_bits)
        return float_bits(element, (double)within(styles[round].sixteenths, bits) / 16);
    if (span.least == span.most || (row->size < sizeof(uint32_t) && !layout->holds_parameters && round > 0))
        return bits;
    span.least = row->is_signed || span.least > 0 ? span.least : 0;
    return (uint64_t)within(span, bits);
}

unsigned char *plan_inputs(const Plan *plan, uint32_t seed, uint32_t rounds)
{
    unsigned char *inputs = pool_take(plan->pool, plan->size * rounds), *bytes = inputs;
    for (size_t i = 0; i < plan->count; i++) {
        const Layout *layout = &plan->layouts[i];
        uint64_t state = (uint64_t)seed << 32 | i;
        for (uint32_t round = 0; round < rounds; round++, bytes += plan->resources[i].size)
            for (size_t at = 0; at < plan->resources[i].size; at++)
                if (layout->elements[at] != PADDING)
                    element_store(layout->elements[at], bytes + at,
                                  random_element(layout->elements[at], layout, round, random_next(&state)));
    }
    return inputs;
}
