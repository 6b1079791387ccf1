/* Which inputs went into one value. For a pixel they are its interpolated inputs. A compute shader may read anything,
 * but most read the elements whose index is that of the element they write. */
#include "regress/precision/findings.h"

enum { MOST_SHOWN = 24 };

static void add_scalar(Text *text, ScalarFormat format, const unsigned char *bytes)
{
    uint64_t bits = scalar_load(format, bytes);
    if (is_float_format(format))
        text_printf(text, "%.5g", float_value(format, bits));
    else
        text_add(text, scalar_text(text->arena, format, bits));
}

static void add_interpolated(Text *text, const Findings *findings, size_t resource, const OutputErrors *output)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    const ScalarMap *map = &plan->maps[resource];
    const unsigned char *bytes =
        bytes_of_round(findings->experiment, findings->experiment->inputs, resource, output->worst.round);
    double weights[PARTNER_CORNERS];
    partner_weights(plan, output->worst.offset / plan->resources[output->resource].image.texel_size, weights);

    for (size_t i = 0; i < MIN(map->labels.count, (uint32_t)MOST_SHOWN); i++) {
        ScalarFormat format = map->formats[i * PARTNER_SLOT_SIZE];
        text_printf(text, "%s%s = ", i ? ", " : "", map->labels.items[i]);
        if (!is_float_format(format)) {
            add_scalar(text, format, bytes + i * PARTNER_SLOT_SIZE);
            continue;
        }

        double value = 0;
        for (size_t corner = 0; corner < PARTNER_CORNERS; corner++)
            value +=
                weights[corner] *
                float_value(format, scalar_load(format, bytes + (corner * map->labels.count + i) * PARTNER_SLOT_SIZE));
        text_printf(text, "%.5g", value);
    }
}

static void add_element(Text *text, const Findings *findings, size_t resource, const OutputErrors *output)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    const ScalarMap *map = &plan->maps[resource], *written = &plan->maps[output->resource];
    if (!map->array_stride || !written->array_stride || output->worst.offset < written->array_offset)
        return;

    size_t index = (output->worst.offset - written->array_offset) / written->array_stride;
    size_t start = map->array_offset + index * map->array_stride, shown = 0;
    const unsigned char *bytes =
        bytes_of_round(findings->experiment, findings->experiment->inputs, resource, output->worst.round);
    if (start + map->array_stride > plan->resources[resource].size)
        return;

    text_printf(text, "%selement %zu of %s was", text->bytes.count ? "; " : "", index, map->name);
    for (size_t offset = start; offset < start + map->array_stride && shown < MOST_SHOWN; offset++) {
        if (map->formats[offset] == PADDING)
            continue;
        text_add(text, shown++ ? ", " : " ");
        add_scalar(text, map->formats[offset], bytes + offset);
    }
}

const char *findings_worst_inputs(const Findings *findings, const OutputErrors *output)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    Delivery delivery = plan->resources[output->resource].delivery;
    bool is_pixel = delivery == AS_COLOUR_TARGET || delivery == AS_DEPTH_TARGET;

    Text text = {.arena = plan->arena};
    for (size_t i = 0; i < plan->count; i++) {
        if (is_pixel && plan->maps[i].labels.count)
            add_interpolated(&text, findings, i, output);
        else if (!is_pixel)
            add_element(&text, findings, i, output);
    }
    return text_string(&text);
}
