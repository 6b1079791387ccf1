#include "tree/qualifiers.h"

const LayoutItem *layout_add(Arena *arena, const LayoutItem *layout, WordId word, uint32_t value, Location at)
{
    return arena_copy(arena, &(LayoutItem){&layout_rows[words[word].layouts.first], layout, value, at}, sizeof *layout);
}

const LayoutItem *layout_inherit(Arena *arena, const LayoutItem *layout, const LayoutItem *from, LayoutId key)
{
    const LayoutItem *item = layout_find(from, key);
    if (!item || layout_find(layout, key))
        return layout;
    return arena_copy(arena, &(LayoutItem){item->row, layout, item->value, item->at}, sizeof *item);
}

const LayoutItem *layout_remove(Arena *arena, const LayoutItem *layout, LayoutId key)
{
    const LayoutItem *rest = NULL;
    for (; layout; layout = layout->next)
        if (layout->row->key != key)
            rest = layout_inherit(arena, rest, layout, (LayoutId)layout->row->key);
    return rest;
}

const char *qualifier_spelling(uint64_t flags)
{
    return table_text + qualifier_rows[__builtin_ctzll(flags)].spelling;
}

const Intrinsic *intrinsic_find(const Intrinsic *list, WordId kind)
{
    while (list && list->kind != kind)
        list = list->next;
    return list;
}

unsigned format_atomic_components(uint32_t format)
{
    static const struct {
        uint32_t format, components;
    } rows[] = {{SpvImageFormatR32i, 1},  {SpvImageFormatR32ui, 1}, {SpvImageFormatR32f, 1},   {SpvImageFormatR64i, 1},
                {SpvImageFormatR64ui, 1}, {SpvImageFormatRg16f, 2}, {SpvImageFormatRgba16f, 4}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].format == format)
            return rows[i].components;
    return 0;
}
