/* Local variables. Most are an OpVariable. One that only carries widened scalars from a load to a store is bound to the
 * loaded value instead, since a variable would hold them in 32 bits and converting them could change their bits. */
#include "lower/local.h"

#include "lower/debug/debug.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/intrinsic.h"
#include "lower/memory.h"
#include "lower/move.h"

/* A symbol's scope is 0 for a built-in, this for another global, and more for a local. */
enum { SCOPE_OF_GLOBALS = 1 };

static Place declare_variable(Lowerer *l, const Type *type, uint64_t flags)
{
    Id pointer_type = lower_pointer_type(l, SpvStorageClassFunction, type, FORM_PLAIN);
    Id id = spirv_new_id(l->b);
    spirv_define(l->b, SECTION_FUNCTIONS, id, true, SPIRV_WORDS(SpvOpVariable, pointer_type, SpvStorageClassFunction));

    lower_decorate_aliasing(l, id, type, flags, true);
    return place_of_pointer(type, id, SpvStorageClassFunction);
}

Place lower_temporary(Lowerer *l, const Type *type)
{
    return declare_variable(l, type, 0);
}

Place lower_local(Lowerer *l, const Symbol *variable)
{
    Place place = declare_variable(l, variable->type, variable->qualifiers.flags);
    l->bindings[variable->index] = (Binding){.id = place.base, .storage_class = place.storage_class};

    if (variable->name)
        spirv_name(l->b, place.base, variable->name->text);
    lower_decorate_precision(l, place.base, NO_MEMBER, variable->qualifiers.precision);
    lower_intrinsic_decorations(l, place.base, NO_MEMBER, &variable->qualifiers);
    return place;
}

/* A global's initializer that is not constant runs in the entry point, even if the unused global was left out. */
static void initialize_global(Lowerer *l, const Symbol *variable, const Expr *initializer)
{
    if (l->bindings[variable->index].id)
        place_assign(l, place_of_symbol(l, variable), initializer);
    else
        lower_effects(l, initializer);
}

/* Whether the local's halves end up in halves again, and it can be held in pieces as lower/move.h describes. */
static bool carries_pieces(const Lowerer *l, const Symbol *variable)
{
    return variable->is_moved && lower_moves_halves(l, variable->type) && symbol_can_be_carried(variable);
}

static void bind_to_pieces(Lowerer *l, const Symbol *variable, const Expr *initializer)
{
    assert(initializer);
    Place pieces = lower_carried(l, initializer, variable->is_moved_in_parts);
    const Place *carried = arena_copy(l->arena, &pieces, sizeof pieces);
    l->bindings[variable->index] = (Binding){.form = FORM_STORED, .carried = carried};
    describe_local(l, variable, 0);
}

/* Whether the local is a widened scalar or vector that never changes, and so can be one value of its declared width. */
static bool carries_narrow_value(const Lowerer *l, const Symbol *variable, const Expr *initializer)
{
    if (!lower_is_widened(l, variable->type) || !is_scalar_or_vector(variable->type) || l->options->widens_halves)
        return false;
    if (variable->is_written || variable->needs_address)
        return false;
    return initializer && !expr_is_constant(initializer);
}

static void bind_to_narrow_value(Lowerer *l, const Symbol *variable, const Expr *initializer)
{
    Id value = lower_at_declared_width(l, initializer);
    l->bindings[variable->index] = (Binding){.id = value, .storage_class = SPIRV_NONE, .form = FORM_STORED};
    describe_local(l, variable, 0);
}

static void bind_to_variable(Lowerer *l, const Symbol *variable, const Expr *initializer)
{
    Place place = lower_local(l, variable);
    describe_local(l, variable, 0);
    if (initializer)
        place_assign(l, place, initializer);
}

void lower_declaration(Lowerer *l, const Symbol *variable, const Expr *initializer)
{
    /* A ray query, hit object or small scalar that nothing uses would only ask the device for a feature. */
    if (variable->type->holds & (HOLDS_OPAQUE | SCALARS_SMALL) && !variable->is_used && !initializer)
        return;

    if (variable->scope <= SCOPE_OF_GLOBALS)
        initialize_global(l, variable, initializer);
    else if (carries_pieces(l, variable))
        bind_to_pieces(l, variable, initializer);
    else if (carries_narrow_value(l, variable, initializer))
        bind_to_narrow_value(l, variable, initializer);
    else
        bind_to_variable(l, variable, initializer);
}
