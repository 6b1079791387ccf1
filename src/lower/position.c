/* --invert-y. A position is turned over as its vertex leaves, so the shader may write it in parts and read it back. */
#include "lower/lowerer.h"

void lower_find_position(Lowerer *l, const Symbol *variable)
{
    if (!l->options->inverts_y || variable->qualifiers.storage != STORAGE_OUT ||
        !language_is_in(l->language, STAGES_VERTEX | STAGES_EVALUATION | STAGES_GEOMETRY))
        return;
    Place place = place_of_symbol(l, variable);
    for (uint32_t i = 0; type_is_block(variable->type) && i < variable->type->length; i++) {
        const Member *member = &variable->type->structure->members[i];
        if (member->builtin && member->builtin->builtin == SpvBuiltInPosition && member->is_used)
            l->inverted_y = place_part(l, place_part(l, place, i), 1);
    }
}

Id lower_invert_y(Lowerer *l)
{
    if (!l->inverted_y.base)
        return 0;
    Id y = place_load(l, l->inverted_y);
    place_store(l, l->inverted_y, SPIRV_OP(l->b, SpvOpFNegate, lower_type(l, l->inverted_y.type), y));
    return y;
}

/* Outputs are undefined afterwards, but many shaders count on their staying as they were. */
Id lower_emit_vertex(Lowerer *l, const Expr *call)
{
    Id y = lower_invert_y(l);
    lower_plain_builtin(l, call);
    if (y)
        place_store(l, l->inverted_y, y);
    return 0;
}
