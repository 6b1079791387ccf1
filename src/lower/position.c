/* --invert-y. */
#include "lower/position.h"

#include "lower/memory.h"

enum { COMPONENT_Y = 1 };

struct PositionState {
    Place y; /* of gl_Position; its base is 0 if there is nothing to invert */
};

static struct PositionState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->position_state);
}

static bool is_used_position(const Member *member)
{
    return member->builtin && member->builtin->builtin == SpvBuiltInPosition && member->is_used;
}

void lower_find_position(Lowerer *l, const Symbol *variable)
{
    if (!l->options->inverts_y || !language_is_in(l->language, STAGES_VERTEX | STAGES_EVALUATION | STAGES_GEOMETRY))
        return;
    if (variable->qualifiers.storage != STORAGE_OUT || !type_is_block(variable->type))
        return;

    for (uint32_t i = 0; i < variable->type->length; i++) {
        if (is_used_position(&variable->type->structure->members[i])) {
            Place position = place_part(l, place_of_symbol(l, variable), i);
            state(l)->y = place_part(l, position, COMPONENT_Y);
        }
    }
}

Id lower_invert_y(Lowerer *l)
{
    const Place *y = &state(l)->y;
    if (!y->base)
        return 0;

    Id old_y = place_load(l, *y);
    place_store(l, *y, SPIRV_OP(l->b, SpvOpFNegate, lower_type(l, y->type), old_y));
    return old_y;
}

void lower_restore_y(Lowerer *l, Id old_y)
{
    if (old_y)
        place_store(l, state(l)->y, old_y);
}
