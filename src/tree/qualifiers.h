/* All that qualifies a declaration. */
#ifndef DEMI_TREE_QUALIFIERS_H
#define DEMI_TREE_QUALIFIERS_H

#include "tree/builtins.h"

typedef struct Expr Expr;
typedef VECTOR(Expr *) Exprs;

/* One entry of a layout(...). Lists share their tails, and an earlier entry overrides a later one with its key. */
typedef struct LayoutItem {
    const LayoutRow *row;
    const struct LayoutItem *next;
    uint32_t value;
    Location at;
} LayoutItem;

/* One spirv_*(...) of GL_EXT_spirv_intrinsics. */
typedef struct Intrinsic {
    WordId kind; /* its keyword */
    Location at;
    uint32_t id;
    const char *set;
    Exprs operands, extensions, capabilities;
    const struct Intrinsic *next;
} Intrinsic;

typedef struct {
    uint64_t flags; /* QUALIFIER_* */
    const LayoutItem *layout;
    const Intrinsic *intrinsics;
    uint8_t storage, precision;
} Qualifiers;

/* The entry with this key, or null. */
static inline const LayoutItem *layout_find(const LayoutItem *layout, LayoutId key)
{
    while (layout && layout->row->key != key)
        layout = layout->next;
    return layout;
}

/* An entry was refused, and an error says so. */
static inline bool layout_is_faulty(const LayoutItem *layout)
{
    return layout_find(layout, LAYOUT_NONE) != NULL;
}

/* How many components an atomic operation takes from an image of this SPIR-V format; 0 if none can use it. */
unsigned format_atomic_components(uint32_t format);

/* Which of a group's qualifiers is in force; LAYOUT_NONE if none is. */
static inline LayoutId layout_choice(const LayoutItem *layout, LayoutId key)
{
    const LayoutItem *item = layout_find(layout, key);
    return item ? (LayoutId)item->row->id : LAYOUT_NONE;
}

static inline uint32_t layout_value_or(const LayoutItem *layout, LayoutId key, uint32_t otherwise)
{
    const LayoutItem *item = layout_find(layout, key);
    return item ? item->value : otherwise;
}

/* Adds an entry that the shader did not write. */
const LayoutItem *layout_add(Arena *arena, const LayoutItem *layout, WordId word, uint32_t value, Location at);

/* Adds the entry that `from` has for `key`, unless `layout` has its own. */
const LayoutItem *layout_inherit(Arena *arena, const LayoutItem *layout, const LayoutItem *from, LayoutId key);

const LayoutItem *layout_remove(Arena *arena, const LayoutItem *layout, LayoutId key);

/* The keyword of the lowest bit. */
const char *qualifier_spelling(uint64_t flags);

static inline const char *storage_spelling(unsigned storage)
{
    return table_text + storages[storage].spelling;
}

static inline bool storage_is(unsigned storage, uint32_t mask)
{
    return mask >> storage & 1;
}

const Intrinsic *intrinsic_find(const Intrinsic *list, WordId kind);

#endif
