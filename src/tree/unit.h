/* A whole shader: what the checker builds, the linker completes, and lowering reads. */
#ifndef DEMI_TREE_UNIT_H
#define DEMI_TREE_UNIT_H

#include "tree/stmt.h"

/* A buffer that transform feedback writes to (GLSL 4.4.2.1). */
typedef struct {
    uint32_t stride;    /* 0 until it is declared, or the linker works it out */
    uint32_t alignment; /* of the widest scalar that is captured */
    Location stride_at;
    uint64_t end; /* the offset just past all that is captured */
} FeedbackBuffer;

typedef struct {
    Arena *arena;
    Language *language;
    Types types;
    uint32_t symbol_count;

    Symbols globals;        /* variables and specialization constants, in order of declaration */
    Symbols unsized_locals; /* arrays that take their size from their use */
    VECTOR(Function *) functions;
    Function initializer; /* sets the globals whose initialisers are not constant; runs first in the entry point */
    Function *entry;      /* null until the linker finds it */

    const LayoutItem *inputs, *outputs; /* what layout(...) in; and layout(...) out; say of the stage */
    const Intrinsic *modes;             /* from spirv_execution_mode */
    Expr *workgroup_size;               /* a uvec3; may be a specialization constant */
    Location end;                       /* of the last source; where what is missing is reported */
    uint32_t merge_errors;              /* how many of the errors are disagreements between the stage's sources */

    Exprs heap_offsets; /* a heap_offset need not be constant, so its entry in a layout has an index in this list */

    Map locations; /* not 0 for those that are taken, by location_key */
    unsigned shared_block_count;
    bool has_streams; /* a geometry shader names a stream other than 0 */
    bool has_feedback;
    FeedbackBuffer feedback[4];

    /* What the shader's own code implies of the module, whatever its pragmas ask for. */
    bool needs_memory_model;    /* the Vulkan memory model */
    bool needs_storage_buffers; /* the StorageBuffer class, even below SPIR-V 1.3 */
    bool needs_addresses;       /* as in glslang, for a buffer_reference block that has an instance */

    bool has_precise;
    bool may_lack_declarations; /* an error may have hidden a declaration, so a missing one is not reported */
    uint32_t widened;           /* scalars that are stored as declared but computed with in 32 bits; a bit each */
} Unit;

static inline bool unit_has_memory_model(const Unit *unit)
{
    return unit->needs_memory_model || unit->language->pragmas & PRAGMA_VULKAN_MEMORY_MODEL;
}

/* Whether a stage variable with these qualifiers is an array with an element for each vertex or primitive. */
bool unit_is_arrayed(const Unit *unit, const Qualifiers *qualifiers);

/* Whether it must be declared as such an array. An input that a geometry shader passes through need not be. */
bool unit_needs_array(const Unit *unit, const Qualifiers *qualifiers);

/* Whether the stage's invocations run in groups that derivatives can be taken across. */
bool unit_has_derivatives(const Unit *unit);

/* Returns the variable with this storage and location, or null. Ray tracing's built-in functions name variables so. An
 * incoming payload or callable datum counts as one of the outgoing storage. */
const Symbol *unit_find_located(const Unit *unit, unsigned storage, uint64_t location);

#endif
