/* The flags that place resources. Some take an optional stage, and then a list of any length. */
#include "command/flags.h"

/* If the value in hand names a stage, the flag is for that stage alone, and the next argument becomes the value. */
static bool take_stages(OptionParser *parser, uint32_t *stages)
{
    demi_stage stage = demi_stage_named(parser->value);
    if (stage == DEMI_STAGE_UNKNOWN) {
        *stages = DEMI_ALL_STAGES;
        return true;
    }

    *stages = 1U << stage;
    return option_take_value(parser);
}

static bool take_count(OptionParser *parser, uint32_t *count)
{
    if (!option_take_value(parser))
        return false;
    return flag_count(parser, parser->value, count) || option_fail_value(parser, NULL);
}

/* Takes the next argument only if it is a number. */
static bool take_count_if_any(OptionParser *parser, uint32_t *count)
{
    uint32_t next;
    if (!flag_count(parser, option_peek(parser, 0), &next))
        return false;

    *count = next;
    return option_take_value(parser);
}

static bool add_shift(OptionParser *parser, uint32_t stages, uint32_t set, uint32_t shift)
{
    int kind = parser->option->target;
    if (kind == NO_BINDING_KIND)
        return true;
    return demi_options_shift_bindings(command_of(parser)->options, stages, (demi_binding_kind)kind, set, shift) ||
           option_fail(parser, "out of memory");
}

/* One shift for all sets, or pairs of a shift and a set. */
bool flag_shift(OptionParser *parser)
{
    uint32_t stages, shift, set = DEMI_ABSENT;
    if (!take_stages(parser, &stages))
        return false;
    if (!flag_count(parser, parser->value, &shift))
        return option_fail_value(parser, NULL);

    do {
        bool had_set = set != DEMI_ABSENT;
        if (!take_count_if_any(parser, &set) && had_set)
            return option_fail(parser, "%s needs a set after the shift %u", parser->argument, shift);
        if (!add_shift(parser, stages, set, shift))
            return false;
    } while (take_count_if_any(parser, &shift));
    return true;
}

static bool has_another_triple(const OptionParser *parser)
{
    uint32_t set;
    return parser->rest.count >= 3 && *option_peek(parser, 0) != '-' &&
           flag_count(parser, option_peek(parser, 1), &set);
}

/* One set, or triples of a name, a set and a binding. Those name HLSL's registers, so glslang passes over them too. */
bool flag_resource_set(OptionParser *parser)
{
    uint32_t stages, set, binding;
    if (!take_stages(parser, &stages))
        return false;
    if (flag_count(parser, parser->value, &set))
        return demi_options_set_default_set(command_of(parser)->options, stages, set) ||
               option_fail(parser, "out of memory");

    do {
        if (!take_count_if_any(parser, &set) || !take_count_if_any(parser, &binding))
            return option_fail_value(parser, NULL);
    } while (has_another_triple(parser) && option_take_value(parser));
    return true;
}

bool flag_uniform_location(OptionParser *parser)
{
    const char *colon = strrchr(parser->value, ':');
    uint32_t location;
    if (!colon || colon == parser->value || !flag_count(parser, colon + 1, &location))
        return option_fail_value(parser, NULL);

    const char *name = arena_string(parser->arena, parser->value, (size_t)(colon - parser->value));
    return demi_options_locate_uniform(command_of(parser)->options, name, location) || option_fail_value(parser, NULL);
}

bool flag_uniform_block(OptionParser *parser)
{
    const char *block = parser->value;
    uint32_t set, binding;
    if (!take_count(parser, &set) || !take_count(parser, &binding))
        return false;
    return demi_options_gather_uniforms(command_of(parser)->options, block, set, binding) ||
           option_fail_value(parser, NULL);
}

bool flag_counter_block(OptionParser *parser)
{
    const char *block = parser->value;
    uint32_t set;
    if (!take_count(parser, &set))
        return false;
    return demi_options_gather_counters(command_of(parser)->options, block, set) || option_fail_value(parser, NULL);
}

bool flag_backing(OptionParser *parser)
{
    static const char names[][16] = {[DEMI_BACKING_UNIFORM] = "uniform",
                                     [DEMI_BACKING_BUFFER] = "buffer",
                                     [DEMI_BACKING_PUSH_CONSTANT] = "push_constant"};
    const char *block = parser->value;
    if (!option_take_value(parser))
        return false;

    for (demi_backing backing = 0; backing < COUNT_OF(names); backing++)
        if (is_same_text(names[backing], parser->value))
            return demi_options_back_block(command_of(parser)->options, block, backing) ||
                   option_fail(parser, "out of memory");
    return option_fail_value(parser, NULL);
}
