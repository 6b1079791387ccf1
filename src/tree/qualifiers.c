/* Making layout lists, and what some qualifiers mean in SPIR-V. */
#include "tree/qualifiers.h"

#include "base/compiler.h"

#include <assert.h>

static const LayoutItem *prepend(Arena *arena, LayoutItem item, const LayoutItem *rest)
{
    item.next = rest;
    return arena_copy(arena, &item, sizeof item);
}

const LayoutItem *layout_add(Arena *arena, const LayoutItem *layout, KnownId known, uint32_t value, Location at)
{
    Span rows = known_names[known].layouts;
    assert(rows.count > 0);
    return prepend(arena, (LayoutItem){.row = &layout_rows[rows.first], .value = value, .at = at}, layout);
}

const LayoutItem *layout_inherit(Arena *arena, const LayoutItem *layout, const LayoutItem *from, LayoutId key)
{
    const LayoutItem *item = layout_find(from, key);
    if (!item || layout_find(layout, key))
        return layout;
    return prepend(arena, *item, layout);
}

const LayoutItem *layout_remove(Arena *arena, const LayoutItem *layout, LayoutId key)
{
    const LayoutItem *kept = NULL;
    for (const LayoutItem *item = layout; item; item = item->next)
        if (item->row->key != key)
            kept = layout_inherit(arena, kept, item, (LayoutId)item->row->key);
    return kept;
}

const char *qualifier_spelling(uint64_t flags)
{
    assert(flags != 0);
    return table_text + qualifier_rows[count_trailing_zeros(flags)].spelling;
}

const Intrinsic *intrinsic_find(const Intrinsic *list, KnownId kind)
{
    while (list && list->kind != kind)
        list = list->next;
    return list;
}

unsigned format_atomic_components(uint32_t format)
{
    static const struct {
        uint32_t format, components;
    } rows[] = {
        {SpvImageFormatR32i, 1},  {SpvImageFormatR32ui, 1}, {SpvImageFormatR32f, 1},    {SpvImageFormatR64i, 1},
        {SpvImageFormatR64ui, 1}, {SpvImageFormatRg16f, 2}, {SpvImageFormatRgba16f, 4},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].format == format)
            return rows[i].components;
    return 0;
}

uint32_t qualifier_coherence_scope(uint64_t flags)
{
    /* The first row that matches decides. */
    static const struct {
        uint64_t flags;
        uint32_t scope;
    } rows[] = {
        {QUALIFIER_VOLATILE | QUALIFIER_COHERENT, SpvScopeQueueFamily},
        {QUALIFIER_DEVICE_COHERENT, SpvScopeDevice},
        {QUALIFIER_QUEUE_FAMILY_COHERENT, SpvScopeQueueFamily},
        {QUALIFIER_WORKGROUP_COHERENT, SpvScopeWorkgroup},
        {QUALIFIER_SUBGROUP_COHERENT, SpvScopeSubgroup},
        {QUALIFIER_SHADER_CALL_COHERENT, SpvScopeShaderCallKHR},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (flags & rows[i].flags)
            return rows[i].scope;
    return SPIRV_NONE;
}
