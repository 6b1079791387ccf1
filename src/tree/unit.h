/* A whole shader: what the checker builds, the linker completes, and lowering reads. */
#ifndef DEMI_TREE_UNIT_H
#define DEMI_TREE_UNIT_H

#include "tree/stmt.h"

typedef struct {
    uint32_t stride;    /* 0 until it is declared, or the linker works it out */
    uint32_t alignment; /* of the widest that is captured */
    Location stride_at;
    uint64_t end;
} FeedbackBuffer;

typedef struct {
    Arena *arena;
    Language *language;
    Types types;
    uint32_t symbol_count;

    Symbols globals; /* variables and specialization constants, in order of declaration */
    Symbols unsized_locals;
    VECTOR(Function *) functions;
    Function initializer; /* sets the globals whose initialisers are not constant; runs first in the entry point */
    Function *entry;

    const LayoutItem *inputs, *outputs; /* what layout(...) in; and layout(...) out; say of the stage */
    const Intrinsic *modes;
    Expr *workgroup_size; /* a uvec3; may be a specialization constant */
    Location end;
    struct Interface *interface; /* the linker's */
    uint32_t merge_errors;       /* the errors so far that are disagreements between the stage's sources */

    Map locations; /* not 0 for those that are taken, by location_key */
    unsigned shared_block_count;
    bool has_streams; /* a geometry shader names one other than 0 */
    bool has_feedback;
    FeedbackBuffer feedback[4];

    bool has_precise;
    uint32_t widened; /* scalars that are stored as declared but computed with in 32 bits; a bit each */
} Unit;

/* A stage variable whose outermost array has an element for each vertex or primitive. */
bool unit_is_arrayed(const Unit *unit, const Qualifiers *qualifiers);

#endif
