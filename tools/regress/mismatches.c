/* Finds and describes the scalars in which two runs differ.
 *
 * Padding is compared too, as bytes, so that a write to the wrong place shows. */
#include "regress/mismatches.h"

#include "regress/partner.h"
#include "regress/seeded_inputs.h"

#include <assert.h>
#include <math.h>

static void note_difference(Mismatches *mismatches, const Mismatch *difference, uint32_t allowed_ulps)
{
    /* Floats that are a few ulps apart are stored as texels that are at most one step apart. */
    if (is_texel_format(difference->format))
        allowed_ulps = MIN(allowed_ulps, 1U);

    /* What is computed from NaNs and subnormals is not compared, since Vulkan leaves that to the device. */
    if (difference->round == ORDINARY_ROUNDS) {
        if (!tracer_is_changed(difference->format, difference->their_bits, difference->our_bits, allowed_ulps))
            return;
    } else if (difference->ulps <= allowed_ulps) {
        mismatches->most_ulps = fmax(mismatches->most_ulps, difference->ulps);
        return;
    }

    if (mismatches->count == 0 || difference->round < mismatches->first.round)
        mismatches->first = *difference;
    mismatches->count++;
}

/* Compares one round of one resource, which `place` names. */
static void compare_scalars(Mismatches *mismatches, const ResourcePlan *plan, Mismatch place, uint32_t allowed_ulps,
                            const unsigned char *ours, const unsigned char *theirs)
{
    const unsigned char *formats = plan->maps[place.resource].formats;
    while (place.offset < plan->resources[place.resource].size) {
        place.format = formats[place.offset];
        place.our_bits = scalar_load(place.format, ours + place.offset);
        place.their_bits = scalar_load(place.format, theirs + place.offset);
        place.ulps = scalar_distance(place.format, place.our_bits, place.their_bits);

        note_difference(mismatches, &place, allowed_ulps);
        place.offset += scalar_formats[place.format].size;
    }
}

Mismatches mismatches_find(const ResourcePlan *plan, uint32_t rounds, uint32_t allowed_ulps, const unsigned char *ours,
                           const unsigned char *theirs)
{
    Mismatches mismatches = {0};
    for (size_t i = 0; i < plan->count; i++) {
        size_t size = plan->resources[i].size;
        for (uint32_t round = 0; round < rounds; round++) {
            if (memcmp(ours, theirs, size) != 0)
                compare_scalars(&mismatches, plan, (Mismatch){.resource = i, .round = round}, allowed_ulps, ours,
                                theirs);
            ours += size;
            theirs += size;
        }
    }
    return mismatches;
}

static bool has_new_number(const unsigned char *formats, size_t size, const unsigned char *before,
                           const unsigned char *after)
{
    for (size_t offset = 0; offset < size; offset += scalar_formats[formats[offset]].size) {
        ScalarFormat format = formats[offset];
        uint64_t bits = scalar_load(format, after + offset);
        bool is_nan = is_float_format(format) && isnan(float_value(format, bits));
        if (bits != scalar_load(format, before + offset) && !is_nan)
            return true;
    }
    return false;
}

bool mismatches_could_show(const ResourcePlan *plan, uint32_t rounds, const unsigned char *before,
                           const unsigned char *after)
{
    for (size_t i = 0; i < plan->count; i++) {
        size_t size = plan->resources[i].size;
        for (uint32_t round = 0; round < rounds; round++, before += size, after += size)
            if (has_new_number(plan->maps[i].formats, size, before, after))
                return true;
    }
    return false;
}

const char *mismatches_name_place(const ResourcePlan *plan, size_t index, size_t offset)
{
    const Resource *resource = &plan->resources[index];
    Strings labels = plan->maps[index].labels;
    if (labels.count) {
        size_t slot = offset / PARTNER_SLOT_SIZE;
        return arena_printf(plan->arena, "%s of vertex %zu", labels.items[slot % labels.count], slot / labels.count);
    }
    if (resource->delivery != AS_COLOUR_TARGET && resource->delivery != AS_DEPTH_TARGET)
        return arena_printf(plan->arena, "at byte %zu", offset);

    size_t pixel = offset / resource->image.texel_size;
    return arena_printf(plan->arena, "in component %zu of pixel (%zu, %zu)",
                        offset % resource->image.texel_size / sizeof(float), pixel % plan->extent.width,
                        pixel / plan->extent.width);
}

const char *mismatches_describe(const ResourcePlan *plan, const Mismatches *mismatches)
{
    Arena *arena = plan->arena;
    assert(mismatches->count > 0);
    const Mismatch *first = &mismatches->first;
    const char *our_text = scalar_text(arena, first->format, first->our_bits);
    const char *their_text = scalar_text(arena, first->format, first->their_bits);

    Text text = {.arena = arena};
    text_printf(&text, "in round %u the %s %s is %s from demi and %s from the reference", first->round + 1,
                scalar_formats[first->format].name, mismatches_name_place(plan, first->resource, first->offset),
                our_text, their_text);
    if (first->round == ORDINARY_ROUNDS)
        text_add(&text, ", which only moves it");
    else if (!isinf(first->ulps))
        text_printf(&text, ", %.0f ulps apart", first->ulps);
    text_printf(&text, "; values that differ: %zu", mismatches->count);
    return text_string(&text);
}
