/* Claiming bytes of the buffers that globals share: those of transform feedback (GLSL 4.4.2.1), and those of atomic
 * counters (4.4.6). */
#include "check/interface/interface.h"
#include "check/interface/internal.h"
#include "tree/layout.h"

#include <assert.h>

struct Claims {
    Map captured_bytes;       /* not 0 for those that are taken, by buffer and offset */
    Map counter_slots;        /* the same for atomic counters, by binding and offset in counters */
    Map next_counter_offsets; /* by binding */
};

static struct Claims *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->claims);
}

enum {
    COUNTER_SIZE = 4,
    COMPONENT_SIZE = 4,
    MOST_CLAIMED_SLOTS = 16384, /* of one global; this bounds the time that a huge array takes */
};

/* Marks `count` slots of a buffer as taken, and returns whether all were free. */
static bool claim_slots(Checker *c, Map *taken, uint32_t buffer, uint64_t first, uint64_t count)
{
    bool were_free = true;
    for (uint64_t i = 0; i < MIN(count, MOST_CLAIMED_SLOTS); i++) {
        MapValue *slot = map_slot(c->arena, taken, map_pair(buffer, (uint32_t)(first + i)));
        if (slot->number)
            were_free = false;
        slot->number = 1;
    }
    return were_free;
}

static FeedbackBuffer *feedback_buffer(Checker *c, uint32_t buffer)
{
    /* layout_settle refuses a greater xfb_buffer. */
    assert(buffer < COUNT_OF(c->unit->feedback));
    return &c->unit->feedback[buffer];
}

/* Claims the bytes of one variable or member, if it has an xfb_offset. */
static void claim_captured(Checker *c, Location at, uint32_t buffer, const LayoutItem *layout, const Type *type)
{
    const LayoutItem *offset = layout_find(layout, LAYOUT_XFB_OFFSET);
    if (!offset || type_is_error(type))
        return;
    if (type->holds & HOLDS_UNSIZED) {
        check_error(c, at, "an array needs a size to be captured");
        return;
    }

    Extent extent = layout_feedback_extent(type);
    if (offset->value % extent.alignment != 0)
        check_error(c, at, "the xfb_offset of %T must be a multiple of %u", type, extent.alignment);
    else if (!claim_slots(c, &state(c)->captured_bytes, buffer, offset->value, extent.size))
        check_error(c, at, "this overlaps something else in transform feedback buffer %u", buffer);

    /* The buffer's stride is at least as far as this reaches. */
    int64_t most = (int64_t)resource_limit(c, KNOWN_GL_MAXTRANSFORMFEEDBACKINTERLEAVEDCOMPONENTS, 0) * COMPONENT_SIZE;
    if ((int64_t)(offset->value + extent.size) > most)
        check_error(c, at, "this ends past gl_MaxTransformFeedbackInterleavedComponents");

    FeedbackBuffer *feedback = feedback_buffer(c, buffer);
    feedback->end = MAX(feedback->end, offset->value + extent.size);
    feedback->alignment = MAX(feedback->alignment, extent.alignment);
}

void claim_feedback_stride(Checker *c, uint32_t buffer, const LayoutItem *stride)
{
    if (!stride)
        return;

    FeedbackBuffer *feedback = feedback_buffer(c, buffer);
    if (feedback->stride && feedback->stride != stride->value) {
        check_error(c, stride->at, "buffer %u already has the stride %u", buffer, feedback->stride);
        return;
    }
    feedback->stride = stride->value;
    feedback->stride_at = stride->at;
}

void claim_feedback(Checker *c, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    uint32_t buffer = layout_value_or(layout, LAYOUT_XFB_BUFFER, 0);
    claim_captured(c, variable->at, buffer, layout, variable->type);
    claim_feedback_stride(c, buffer, layout_find(layout, LAYOUT_XFB_STRIDE));

    const Type *element = type_without_arrays(variable->type);
    if (!type_is_block(element))
        return;

    /* Each element of an array of blocks is captured in the buffer after the last one's. */
    if (layout_find(layout, LAYOUT_XFB_BUFFER) && !unit_is_arrayed(c->unit, &variable->qualifiers)) {
        int64_t end = (int64_t)buffer + type_element_count(variable->type);
        CHECK_PORTABLE(c, end <= resource_limit(c, KNOWN_GL_MAXTRANSFORMFEEDBACKBUFFERS, 0), variable->at,
                       "the buffers of this array go past gl_MaxTransformFeedbackBuffers");
    }

    for (uint32_t i = 0; i < element->length; i++) {
        const Member *member = &element->structure->members[i];
        claim_captured(c, member->at, buffer, member->qualifiers.layout, member->type);
        claim_feedback_stride(c, buffer, layout_find(member->qualifiers.layout, LAYOUT_XFB_STRIDE));
    }
}

static bool check_counter_binding(Checker *c, Location at, uint32_t binding)
{
    /* -R turns counters into storage buffers, which this limit is not about. */
    if (c->language->client == CLIENTS_RELAXED)
        return true;
    if ((int64_t)binding >= resource_limit(c, KNOWN_GL_MAXATOMICCOUNTERBINDINGS, 0))
        return check_fail(c, at, "this binding is past gl_MaxAtomicCounterBindings");
    return true;
}

void claim_counters(Checker *c, Qualifiers *qualifiers, Location at, uint32_t count)
{
    const LayoutItem *binding = layout_find(qualifiers->layout, LAYOUT_BINDING);
    if (!binding || !check_counter_binding(c, at, binding->value))
        return;

    MapValue *next = map_slot(c->arena, &state(c)->next_counter_offsets, binding->value);
    const LayoutItem *given = layout_find(qualifiers->layout, LAYOUT_OFFSET);
    uint32_t offset = given ? given->value : (uint32_t)next->number;
    next->number = offset + (uint64_t)count * COUNTER_SIZE;
    if (!given)
        qualifiers->layout = layout_add(c->arena, qualifiers->layout, KNOWN_OFFSET, offset, at);

    bool fits = (int64_t)next->number <= resource_limit(c, KNOWN_GL_MAXATOMICCOUNTERBUFFERSIZE, 0);
    CHECK_PORTABLE(c, fits, at, "this counter ends past gl_MaxAtomicCounterBufferSize");

    if (offset % COUNTER_SIZE != 0)
        check_error(c, at, "an atomic counter's offset must be a multiple of 4");
    else if (!claim_slots(c, &state(c)->counter_slots, binding->value, offset / COUNTER_SIZE, count))
        check_error(c, at, "another atomic counter has this binding and offset");
}
