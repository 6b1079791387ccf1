/* The public options, in the forms that the checker, the linker and lowering take. */
#include "api/phase_options.h"

#include "dialect/dialect.h"

_Static_assert((int)BINDING_ACCELERATION == DEMI_BINDING_ACCELERATION_STRUCTURE &&
                   (int)BACKING_PUSH_CONSTANT == DEMI_BACKING_PUSH_CONSTANT &&
                   (int)LISTS_STANDARD_UNIFORMS == DEMI_LIST_STANDARD_UNIFORMS,
               "the inner enumerations follow the public ones");

const CheckOptions *options_for_checking(Arena *arena, const demi_options *options)
{
    CheckOptions *made = ARENA_NEW(arena, CheckOptions);
    *made = (CheckOptions){.relaxes_errors = options->settings[DEMI_RELAXED_ERRORS],
                           .relaxes_binding_limits = options->settings[DEMI_RELAXED_BINDINGS],
                           .has_hlsl_offsets = options->settings[DEMI_HLSL_OFFSETS]};

    /* The dialect's limits come first, so that the user's override them. */
    for (size_t i = 0;; i++) {
        ResourceLimit limit;
        limit.name = dialect_limit(options->dialect, i, &limit.value);
        if (!limit.name)
            break;
        VECTOR_PUSH(arena, made->limits, limit);
    }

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

LowerOptions options_for_lowering(Arena *arena, const demi_options *options, demi_stage stage, Sources *sources)
{
    const uint32_t *settings = options->settings;
    DebugArguments arguments = {0};
    if (settings[DEMI_DEBUG_INFO] != DEMI_DEBUG_NONE)
        arguments = options_as_arguments(arena, options, stage);

    return (LowerOptions){.entry_point = options_text(options, TEXT_ENTRY_POINT, "main"),
                          .sources = sources,
                          .debug = (DebugLevel)settings[DEMI_DEBUG_INFO],
                          .compiler = options->dialect == DEMI_DIALECT_GLSLANG ? "glslang" : "demi",
                          .arguments = arguments,
                          .widens_halves = settings[DEMI_WIDEN_HALVES],
                          .emulates_halves = settings[DEMI_WIDEN_HALVES] == DEMI_HALVES_EMULATED,
                          .checks_halves = settings[DEMI_CHECK_HALVES] != DEMI_CHECK_NOTHING,
                          .inverts_y = settings[DEMI_INVERT_Y],
                          .prefers_numbers_to_nan = settings[DEMI_NAN_CLAMP],
                          .discard_terminates = settings[DEMI_DISCARD_TERMINATES],
                          .omits_image_formats = settings[DEMI_NO_IMAGE_FORMATS],
                          .half_rounding = (uint8_t)settings[DEMI_HALF_ROUNDING],
                          .half_denormals = (uint8_t)settings[DEMI_HALF_DENORMALS]};
}

HalfOptions options_for_halves(const demi_options *options, Sources *sources)
{
    const uint32_t *settings = options->settings;
    return (HalfOptions){.sources = sources,
                         .check = (HalfCheck)settings[DEMI_CHECK_HALVES],
                         .are_widened = settings[DEMI_WIDEN_HALVES] != DEMI_HALVES_NATIVE,
                         .are_emulated = settings[DEMI_WIDEN_HALVES] == DEMI_HALVES_EMULATED,
                         .has_float_controls = settings[DEMI_HALF_ROUNDING] || settings[DEMI_HALF_DENORMALS],
                         .rounds_to_zero = settings[DEMI_HALF_ROUNDING] == DEMI_ROUNDING_ZERO,
                         .flushes_subnormals = settings[DEMI_HALF_DENORMALS] == DEMI_DENORMALS_FLUSH};
}
