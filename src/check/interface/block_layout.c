/* Where a block's members go: their byte offsets (GLSL 4.4.5), their locations (4.4.1), and their offsets in transform
 * feedback (4.4.2.1). */
#include "check/interface/interface.h"
#include "check/interface/internal.h"
#include "tree/layout.h"
#include "tree/locations.h"

/* How one block's members get their offsets. */
typedef struct {
    bool is_packing_named; /* the block itself says it, and does not take it from a default */
    bool is_standard;      /* std140, std430 or scalar, as opposed to OpenGL's shared or packed */
    bool has_hlsl_offsets;
    bool heeds_align;
} OffsetRules;

static void warn_of_ignored_align(Checker *c, const Structure *block)
{
    for (uint32_t i = 0; i < block->member_count; i++) {
        const LayoutItem *align = layout_find(block->members[i].qualifiers.layout, LAYOUT_ALIGN);
        if (align) {
            report_warning(c->diagnostics, WARNING_PORTABILITY, align->at,
                           "'align' has no effect unless the block itself says std140, std430 or scalar");
            return;
        }
    }
}

static OffsetRules offset_rules(const Checker *c, const Structure *block, const LayoutItem *packing)
{
    LayoutId kind = (LayoutId)packing->row->id;
    OffsetRules rules = {.is_packing_named = packing->at != 0,
                         .is_standard = kind != LAYOUT_SHARED && kind != LAYOUT_PACKED};

    /* As in glslang, whose layouts programs already rely on, `align` counts only where the packing is not a default,
     * and HLSL's offsets only where it is. `push_constant` counts as naming a packing. */
    bool is_default = !rules.is_packing_named && !layout_find(block->qualifiers.layout, LAYOUT_PUSH_CONSTANT);
    rules.heeds_align = rules.is_standard && !is_default;
    rules.has_hlsl_offsets = c->options->has_hlsl_offsets && is_default && kind != LAYOUT_SCALAR;
    return rules;
}

/* `previous_end` is where the member before it ends. */
static Extent member_extent(OffsetRules rules, const Member *member, uint64_t previous_end)
{
    Layout layout = layout_of(&member->qualifiers);
    if (!rules.has_hlsl_offsets)
        return layout_extent(member->type, layout);

    const LayoutItem *given = layout_find(member->qualifiers.layout, LAYOUT_OFFSET);
    return layout_hlsl_extent(member->type, layout, given ? given->value : previous_end);
}

/* Returns the offset of a member with this extent, given where the one before it ends. */
static uint64_t choose_offset(Checker *c, OffsetRules rules, const Member *member, Extent extent, uint64_t previous_end)
{
    const LayoutItem *given = layout_find(member->qualifiers.layout, LAYOUT_OFFSET);
    const LayoutItem *align = layout_find(member->qualifiers.layout, LAYOUT_ALIGN);
    uint64_t start = given ? given->value : previous_end;
    uint32_t alignment = extent.alignment;

    if ((given || align) && !rules.is_standard)
        check_error(c, member->at, "'offset' and 'align' need std140, std430 or scalar packing");
    if (given && rules.is_packing_named && start % alignment != 0)
        check_error(c, member->at, "the offset of %T must be a multiple of %u", member->type, alignment);

    /* Only SPIR-V lets members be declared out of order. */
    if (start < previous_end && !language_is_for(c->language, CLIENTS_SPIRV))
        check_error(c, member->at, "this offset lies before the end of the previous member");

    if (align && rules.heeds_align)
        alignment = MAX(alignment, align->value);
    return round_up(start, MAX(alignment, 1));
}

static bool overlaps_earlier(OffsetRules rules, const Structure *block, const Member *member, uint64_t size)
{
    for (const Member *other = block->members; other < member; other++) {
        uint64_t other_end = other->offset + member_extent(rules, other, other->offset).size;
        if (member->offset < other_end && other->offset < member->offset + size)
            return true;
    }
    return false;
}

/* Only the device knows how large a descriptor is, so lowering leaves such a block's offsets for it to work out. */
static bool holds_descriptors(const Structure *block)
{
    for (uint32_t i = 0; storage_is_heap(block->qualifiers.storage) && i < block->member_count; i++)
        if (block->members[i].type->holds & HOLDS_OPAQUE)
            return true;
    return false;
}

void block_assign_offsets(Checker *c, Structure *block)
{
    const LayoutItem *packing = layout_find(block->qualifiers.layout, LAYOUT_PACKING);
    if (!packing || holds_descriptors(block))
        return;

    OffsetRules rules = offset_rules(c, block, packing);
    if (rules.is_standard && !rules.heeds_align)
        warn_of_ignored_align(c, block);

    uint64_t previous_end = 0;
    uint64_t furthest_end = 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        Member *member = &block->members[i];
        member->qualifiers.has_hlsl_offsets = c->options->has_hlsl_offsets;
        Extent extent = member_extent(rules, member, previous_end);
        uint64_t offset = choose_offset(c, rules, member, extent, previous_end);
        enforce_limit(c->diagnostics, member->at, offset + extent.size, UINT32_MAX, "bytes in a block");
        member->offset = (uint32_t)offset;

        /* Without SPIR-V, choose_offset has reported any member that is out of order. */
        bool may_overlap = offset < furthest_end && language_is_for(c->language, CLIENTS_SPIRV);
        bool reaches_end = type_is_unsized(member->type) && i + 1 == block->member_count;
        if (may_overlap && (reaches_end || overlaps_earlier(rules, block, member, extent.size)))
            check_error(c, member->at, "'%N' overlaps an earlier member", member->name);

        previous_end = offset + extent.size;
        furthest_end = MAX(furthest_end, previous_end);
    }
}

static uint32_t count_located_members(const Structure *block)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        const LayoutItem *layout = block->members[i].qualifiers.layout;
        if (layout_find(layout, LAYOUT_LOCATION) || layout_find(layout, LAYOUT_COMPONENT))
            count++;
    }
    return count;
}

/* If any member has a location, all get one. The block's own then only says where they start, and is removed. */
static void assign_locations(Checker *c, Structure *block)
{
    uint32_t located_count = count_located_members(block);
    if (located_count == 0)
        return;

    const LayoutItem *start = layout_find(block->qualifiers.layout, LAYOUT_LOCATION);
    if (!start && located_count < block->member_count) {
        check_error(c, block->at, "either the block has a location, or all of its members do, or none");
        return;
    }

    uint32_t next = start ? start->value : 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        Member *member = &block->members[i];
        Qualifiers *qualifiers = &member->qualifiers;
        if (start && !layout_find(qualifiers->layout, LAYOUT_LOCATION))
            qualifiers->layout = layout_add(c->arena, qualifiers->layout, KNOWN_LOCATION, next, member->at);
        next = layout_value_or(qualifiers->layout, LAYOUT_LOCATION, 0) + member_location_count(member);
    }
    block->qualifiers.layout = layout_remove(c->arena, block->qualifiers.layout, LAYOUT_LOCATION);
}

/* A member may repeat its block's stream or transform feedback buffer, but not name another. */
static void check_same_as_block(Checker *c, const Structure *block, const Member *member, LayoutId key)
{
    const LayoutItem *own = layout_find(member->qualifiers.layout, key);
    if (!own)
        return;

    uint32_t stage_value = layout_value_or(c->defaults[STORAGE_OUT], key, 0);
    if (own->value != layout_value_or(block->qualifiers.layout, key, stage_value))
        check_error(c, own->at, "a member's '%s' must be that of its block", known_text(own->row->spelling));
}

/* The offset must suit the block's first component, and any double in the block (GLSL 4.4.2.1). */
static void check_feedback_start(Checker *c, const Structure *block, const LayoutItem *start)
{
    enum { DOUBLE_SIZE = 8 };

    uint32_t alignment = 1;
    for (uint32_t i = 0; i < block->member_count; i++) {
        uint32_t own = layout_feedback_extent(block->members[i].type).alignment;
        if (i == 0 || own == DOUBLE_SIZE)
            alignment = MAX(alignment, own);
    }
    CHECK_PORTABLE(c, start->value % alignment == 0, start->at, "this block's xfb_offset must be a multiple of %u",
                   alignment);
}

/* If the block has an xfb_offset, every member gets one, and the block's is removed. An xfb_stride goes the other way,
 * from a member to the block. */
static void assign_feedback_offsets(Checker *c, Structure *block)
{
    const LayoutItem *start = layout_find(block->qualifiers.layout, LAYOUT_XFB_OFFSET);
    uint64_t previous_end = start ? start->value : 0;
    if (start)
        check_feedback_start(c, block, start);

    for (uint32_t i = 0; i < block->member_count; i++) {
        Member *member = &block->members[i];
        Qualifiers *qualifiers = &member->qualifiers;
        check_same_as_block(c, block, member, LAYOUT_XFB_BUFFER);
        check_same_as_block(c, block, member, LAYOUT_STREAM);

        Extent extent = layout_feedback_extent(member->type);
        if (start && !layout_find(qualifiers->layout, LAYOUT_XFB_OFFSET)) {
            uint32_t offset = (uint32_t)round_up(previous_end, extent.alignment);
            qualifiers->layout = layout_add(c->arena, qualifiers->layout, KNOWN_XFB_OFFSET, offset, member->at);
        }
        previous_end = layout_value_or(qualifiers->layout, LAYOUT_XFB_OFFSET, 0) + extent.size;

        if (layout_find(qualifiers->layout, LAYOUT_XFB_OFFSET))
            c->unit->has_feedback = true;
        block->qualifiers.layout =
            layout_inherit(c->arena, block->qualifiers.layout, qualifiers->layout, LAYOUT_XFB_STRIDE);
    }
    block->qualifiers.layout = layout_remove(c->arena, block->qualifiers.layout, LAYOUT_XFB_OFFSET);
}

void block_lay_out(Checker *c, Structure *block)
{
    block_assign_offsets(c, block);
    if (storage_is(block->qualifiers.storage, STORAGES_IN | STORAGES_OUT))
        assign_locations(c, block);
    if (block->qualifiers.storage == STORAGE_OUT)
        assign_feedback_offsets(c, block);
}
