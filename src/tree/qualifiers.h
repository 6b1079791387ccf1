/* The qualifiers of a declaration: its storage, precision, flags, layout(...) and SPIR-V intrinsics. */
#ifndef DEMI_TREE_QUALIFIERS_H
#define DEMI_TREE_QUALIFIERS_H

#include "language/tables.h"

typedef struct Expr Expr;
typedef VECTOR(Expr *) Exprs;

/* One entry of a layout(...), and the list that starts with it. A list is never changed, so lists can share their
 * tails. Qualifiers that exclude one another, such as std140 and std430, have one key, and of the entries with one key
 * the first in the list is in force. */
typedef struct LayoutItem {
    const LayoutRow *row;
    const struct LayoutItem *next;
    uint32_t value;
    Location at;
} LayoutItem;

/* One spirv_*(...) of GL_EXT_spirv_intrinsics. */
typedef struct Intrinsic {
    KnownId kind; /* its keyword */
    Location at;
    uint32_t id;
    const char *set; /* of extended instructions; null for the core ones */
    Exprs operands, extensions, capabilities;
    const struct Intrinsic *next;
} Intrinsic;

typedef struct {
    uint64_t flags; /* QUALIFIER_* */
    const LayoutItem *layout;
    const Intrinsic *intrinsics;
    uint8_t storage, precision; /* a StorageId and a Precision */
    bool has_hlsl_offsets;      /* of a block's member: the structs in it are laid out as --hlsl-offsets asks */
} Qualifiers;

/* Returns the entry that is in force for `key`, or null. */
static inline const LayoutItem *layout_find(const LayoutItem *layout, LayoutId key)
{
    while (layout && layout->row->key != key)
        layout = layout->next;
    return layout;
}

/* Whether the checker has refused an entry of this list, and reported it. */
static inline bool layout_is_faulty(const LayoutItem *layout)
{
    return layout_find(layout, LAYOUT_NONE) != NULL;
}

/* Returns which of the qualifiers with this key is in force, or LAYOUT_NONE. */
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

/* Returns the list with an entry that the shader did not write, which overrides any with its key. */
const LayoutItem *layout_add(Arena *arena, const LayoutItem *layout, KnownId known, uint32_t value, Location at);

/* Returns the list with the entry that `from` has for `key`, unless it has its own. */
const LayoutItem *layout_inherit(Arena *arena, const LayoutItem *layout, const LayoutItem *from, LayoutId key);

/* Returns a new list of the entries that are in force, but for that with `key`, in reverse order. */
const LayoutItem *layout_remove(Arena *arena, const LayoutItem *layout, LayoutId key);

/* Returns how many components an atomic operation takes from an image of this SPIR-V format, or 0 if none can use it.
 */
unsigned format_atomic_components(uint32_t format);

/* Returns the SPIR-V scope in which memory with these flags is coherent, or SPIRV_NONE. */
uint32_t qualifier_coherence_scope(uint64_t flags);

/* Returns the keyword for the lowest bit that is set. */
const char *qualifier_spelling(uint64_t flags);

static inline const char *storage_spelling(unsigned storage)
{
    return table_text + storages[storage].spelling;
}

/* Whether `storage` is one of `mask`, a set of STORAGES_* bits. */
static inline bool storage_is(unsigned storage, uint32_t mask)
{
    return mask >> storage & 1;
}

static inline bool storage_is_heap(unsigned storage)
{
    return storage_is(storage, STORAGES_RESOURCE_HEAP | STORAGES_SAMPLER_HEAP);
}

/* Whether the last member of such a block may be an array that reaches to the end of the memory. */
static inline bool storage_may_end_unsized(unsigned storage)
{
    return storage == STORAGE_BUFFER || storage_is_heap(storage);
}

/* Returns the first with the keyword `kind`, or null. */
const Intrinsic *intrinsic_find(const Intrinsic *list, KnownId kind);

#endif
