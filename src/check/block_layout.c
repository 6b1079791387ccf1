/* Where a block's members go: their offsets (GLSL 4.4.5), locations (4.4.1) and places in transform feedback (4.4.2).
 */
#include "check/declarations.h"
#include "tree/layout.h"
#include "tree/locations.h"

static bool overlaps_earlier(const Structure *block, const Member *member, uint64_t size)
{
    for (const Member *other = block->members; other < member; other++)
        if (member->offset < other->offset + layout_extent(other->type, layout_of(&other->qualifiers)).size &&
            other->offset < member->offset + size)
            return true;
    return false;
}

/* HLSL aligns a vector as its component, unless it would then straddle 16 bytes. */
static uint32_t hlsl_alignment(const Type *type, Extent extent, uint64_t offset)
{
    enum { REGISTER = 16 };
    uint32_t component = scalars[type->scalar].width / 8U;
    if (type->kind != TYPE_VECTOR || component > 4)
        return extent.alignment;
    offset = round_up(offset, component);
    return offset % REGISTER + extent.size > REGISTER ? REGISTER : component;
}

/* As in glslang, whose layouts programs already rely on, `align` counts only where the packing is not a default. */
static bool heeds_align(Checker *c, const Structure *block, const LayoutItem *packing)
{
    if (packing->at || layout_find(block->qualifiers.layout, LAYOUT_PUSH_CONSTANT))
        return true;
    const LayoutItem *align = NULL;
    for (uint32_t i = 0; i < block->member_count && !align; i++)
        align = layout_find(block->members[i].qualifiers.layout, LAYOUT_ALIGN);
    if (align)
        report_warning(c->diagnostics, WARNING_IGNORED, align->at,
                       "'align' has no effect unless the block itself says std140, std430 or scalar");
    return false;
}

void block_assign_offsets(Checker *c, Structure *block)
{
    const LayoutItem *packing = layout_find(block->qualifiers.layout, LAYOUT_PACKING);
    if (!packing)
        return;
    bool is_spirv = language_is_for(c->language, CLIENTS_SPIRV),
         is_standard = packing->row->id != LAYOUT_SHARED && packing->row->id != LAYOUT_PACKED;
    bool has_hlsl_offsets = c->options->has_hlsl_offsets && !packing->at && packing->row->id != LAYOUT_SCALAR &&
                            !layout_find(block->qualifiers.layout, LAYOUT_PUSH_CONSTANT);
    bool aligns = is_standard && heeds_align(c, block, packing);
    uint64_t end = 0, furthest = 0;
    for (Member *member = block->members; member < block->members + block->member_count; member++) {
        const LayoutItem *given = layout_find(member->qualifiers.layout, LAYOUT_OFFSET),
                         *align = layout_find(member->qualifiers.layout, LAYOUT_ALIGN);
        Extent extent = layout_extent(member->type, layout_of(&member->qualifiers));
        if (has_hlsl_offsets)
            extent.alignment = hlsl_alignment(member->type, extent, given ? given->value : end);
        check_that(c, is_standard || !(given || align), member->at,
                   "'offset' and 'align' need std140, std430 or scalar packing");
        if (given && packing->at)
            check_that(c, given->value % extent.alignment == 0, member->at, "the offset of %T must be a multiple of %u",
                       member->type, extent.alignment);
        if (given && !is_spirv)
            check_that(c, given->value >= end, member->at, "this offset lies before the end of the previous member");
        uint64_t offset =
            round_up(given ? given->value : end, MAX(extent.alignment, align && aligns ? align->value : 1));
        enforce_limit(c->diagnostics, member->at, offset + extent.size, UINT32_MAX, "bytes in a block");
        member->offset = (uint32_t)offset;
        if (is_spirv && offset < furthest)
            check_that(c, !overlaps_earlier(block, member, extent.size), member->at, "'%N' overlaps an earlier member",
                       member->name);
        end = offset + extent.size;
        furthest = MAX(furthest, end);
    }
}

/* If any member has a location, all get one, and the block's own is only where they start. */
static void assign_locations(Checker *c, Structure *block)
{
    uint32_t located = 0;
    for (uint32_t i = 0; i < block->member_count; i++)
        located += layout_find(block->members[i].qualifiers.layout, LAYOUT_LOCATION) ||
                   layout_find(block->members[i].qualifiers.layout, LAYOUT_COMPONENT);
    const LayoutItem *start = layout_find(block->qualifiers.layout, LAYOUT_LOCATION);
    if (located == 0 || !check_that(c, start || located == block->member_count, block->at,
                                    "either the block has a location, or all of its members do, or none"))
        return;
    uint32_t next = start ? start->value : 0;
    for (Member *member = block->members; member < block->members + block->member_count; member++) {
        if (start && !layout_find(member->qualifiers.layout, LAYOUT_LOCATION))
            member->qualifiers.layout =
                layout_add(c->arena, member->qualifiers.layout, WORD_LOCATION, next, member->at);
        next = layout_value_or(member->qualifiers.layout, LAYOUT_LOCATION, 0) + member_location_count(member);
    }
    block->qualifiers.layout = layout_remove(c->arena, block->qualifiers.layout, LAYOUT_LOCATION);
}

static void check_same_as_block(Checker *c, const Member *member, const LayoutItem *block, LayoutId key)
{
    const LayoutItem *own = layout_find(member->qualifiers.layout, key);
    if (own)
        check_that(c, own->value == layout_value_or(block, key, layout_value_or(c->defaults[STORAGE_OUT], key, 0)),
                   own->at, "a member's '%s' must be that of its block", word_text(own->row->spelling));
}

static void assign_feedback_offsets(Checker *c, Structure *block)
{
    const LayoutItem *start = layout_find(block->qualifiers.layout, LAYOUT_XFB_OFFSET);
    uint64_t end = start ? start->value : 0;
    for (Member *member = block->members; member < block->members + block->member_count; member++) {
        const LayoutItem **layout = &member->qualifiers.layout;
        Extent extent = layout_feedback_extent(member->type);
        check_same_as_block(c, member, block->qualifiers.layout, LAYOUT_XFB_BUFFER);
        check_same_as_block(c, member, block->qualifiers.layout, LAYOUT_STREAM);
        if (start && !layout_find(*layout, LAYOUT_XFB_OFFSET))
            *layout =
                layout_add(c->arena, *layout, WORD_XFB_OFFSET, (uint32_t)round_up(end, extent.alignment), member->at);
        end = layout_value_or(*layout, LAYOUT_XFB_OFFSET, 0) + extent.size;
        c->unit->has_feedback |= layout_find(*layout, LAYOUT_XFB_OFFSET) != NULL;
        block->qualifiers.layout = layout_inherit(c->arena, block->qualifiers.layout, *layout, LAYOUT_XFB_STRIDE);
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
