/* The public options, in the forms that the checker and the linker take. */
#include "api/phase_options.h"

_Static_assert((int)BINDING_ACCELERATION == DEMI_BINDING_ACCELERATION_STRUCTURE &&
                   (int)BACKING_PUSH_CONSTANT == DEMI_BACKING_PUSH_CONSTANT &&
                   (int)LISTS_STAGE_MEMBERS == DEMI_LIST_STAGE_MEMBERS,
               "the inner enumerations follow the public ones");

const CheckOptions *options_for_checking(Arena *arena, const demi_options *options)
{
    CheckOptions *made = ARENA_NEW(arena, CheckOptions);
    *made = (CheckOptions){.relaxes_errors = options->settings[DEMI_RELAXED_ERRORS],
                           .relaxes_binding_limits = options->settings[DEMI_RELAXED_BINDINGS],
                           .has_hlsl_offsets = options->settings[DEMI_HLSL_OFFSETS]};
    for (const OptionText *text = options->texts; text; text = text->next) {
        OptionNumbers numbers = text->numbers;
        if (text->kind == TEXT_LIMIT)
            VECTOR_PUSH(arena, made->limits, (ResourceLimit){text->text, (int32_t)numbers.value});
        if (text->kind == TEXT_UNIFORM_BLOCK)
            made->default_uniforms = (GatheringBlock){text->text, numbers.set, numbers.value};
        if (text->kind == TEXT_COUNTER_BLOCK)
            made->atomic_counters = (GatheringBlock){text->text, numbers.set, 0};
        if (text->kind == TEXT_BACKING)
            VECTOR_PUSH(arena, made->backings, (BlockBacking){text->text, (Backing)numbers.kind});
    }
    return made;
}

static Placement placement_of(Arena *arena, const demi_options *options, demi_stage stage)
{
    Placement placement = {.first_uniform_location = options->settings[DEMI_FIRST_UNIFORM_LOCATION],
                           .counts_kinds_apart = options->settings[DEMI_BINDINGS_PER_KIND]};
    for (const OptionText *text = options->texts; text; text = text->next) {
        OptionNumbers numbers = text->numbers;
        if (!(numbers.stages >> stage & 1))
            continue;
        if (text->kind == TEXT_BINDING_SHIFT)
            VECTOR_PUSH(arena, placement.shifts, (BindingShift){(BindingKind)numbers.kind, numbers.set, numbers.value});
        if (text->kind == TEXT_UNIFORM_LOCATION)
            VECTOR_PUSH(arena, placement.uniform_locations, (UniformLocation){text->text, numbers.value});
        if (text->kind == TEXT_DEFAULT_SET)
            placement.default_set = numbers.value;
    }
    return placement;
}

const LinkOptions *options_for_linking(Arena *arena, const demi_options *options, demi_stage stage)
{
    LinkOptions *made = ARENA_NEW(arena, LinkOptions);
    *made = (LinkOptions){.placement = placement_of(arena, options, stage),
                          .entry_point = options_text(options, TEXT_SOURCE_ENTRY_POINT, "main"),
                          .maps_bindings = options->settings[DEMI_MAP_BINDINGS],
                          .maps_locations = options->settings[DEMI_MAP_LOCATIONS],
                          .keeps_uncalled = options->settings[DEMI_KEEP_UNCALLED],
                          .widens_halves = options->settings[DEMI_WIDEN_HALVES]};
    return made;
}
