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
