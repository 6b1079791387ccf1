/* Adding a global to the unit, with all that it claims of the stage's interface. */
#include "check/interface/interface.h"
#include "check/interface/internal.h"

static bool names_feedback(const LayoutItem *layout)
{
    return layout_find(layout, LAYOUT_XFB_BUFFER) || layout_find(layout, LAYOUT_XFB_OFFSET) ||
           layout_find(layout, LAYOUT_XFB_STRIDE);
}

void declare_global(Checker *c, Symbol *variable)
{
    Unit *unit = c->unit;
    Qualifiers *qualifiers = &variable->qualifiers;
    if (names_feedback(qualifiers->layout))
        unit->has_feedback = true;

    /* A built-in that is only used counts as declared before every `layout(...) out;`. */
    if (!variable->builtin || variable->is_redeclared)
        stage_inherit_output(c, qualifiers);
    if (layout_value_or(qualifiers->layout, LAYOUT_STREAM, 0) != 0)
        unit->has_streams = true;
    if (qualifiers->storage == STORAGE_SHARED && type_is_block(type_without_arrays(variable->type)))
        unit->shared_block_count++;

    stage_size_global(c, variable);
    claim_locations(c, variable);
    if (storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        claim_feedback(c, variable);

    VECTOR_PUSH(c->arena, unit->globals, variable);
    c->language->progress = MAX(c->language->progress, PROGRESS_AMONG_GLOBALS);
}
