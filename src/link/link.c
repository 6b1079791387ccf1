/* The order of the linker's passes over one stage. */
#include "link/link.h"

#include "link/internal.h"

#include <assert.h>

void link_check_unit(Unit *unit, const LinkOptions *options)
{
    link_find_reachable(unit, options);
    link_check_rules(unit);
}

/* Returns the scalars that lowering is to hold in 32 bits, a bit for each. */
static uint32_t choose_widened(const Unit *unit, const LinkOptions *options)
{
    const uint32_t half = 1U << SCALAR_HALF;
    uint32_t storage_only = link_storage_only(unit);
    if (!(storage_only & half) && !options->widens_halves)
        return storage_only;

    /* Halves are widened unasked only if each one that is merely moved keeps its bits. */
    bool are_moves_exact = link_mark_moved_halves(unit);
    return are_moves_exact || options->widens_halves ? storage_only | half : storage_only & ~half;
}

void link_complete_unit(Unit *unit, const LinkOptions *options)
{
    assert(unit->language->diagnostics->error_count == 0);

    link_map_locations(unit, options);
    link_map_bindings(unit, options);
    if (unit->has_precise)
        link_mark_precise(unit);
    unit->widened = choose_widened(unit, options);
}
