/* The flags that place resources. Each of the first two takes an optional stage, and then a list of any length. */
#include "cli/flags.h"

#include <string.h>

static bool take_stages(Parser *parser, uint32_t *stages)
{
    int stage = stage_of_name(parser->value);
    *stages = stage == NO_STAGE ? DEMI_ALL_STAGES : 1U << stage;
    return stage == NO_STAGE || parser_advance(parser);
}

static bool take_count(Parser *parser, uint32_t *count)
{
    return parser_advance(parser) && (parse_count(parser->value, count) || flag_is_wrong(parser));
}

static bool take_count_if_any(Parser *parser, uint32_t *count)
{
    uint32_t next;
    if (!parse_count(parser_peek(parser), &next))
        return false;
    *count = next;
    return parser_advance(parser);
}

/* One shift for all sets, or pairs of a shift and a set. */
bool flag_shift(Parser *parser)
{
    uint32_t stages, shift, set = DEMI_ABSENT;
    if (!take_stages(parser, &stages))
        return false;
    if (!parse_count(parser->value, &shift))
        return flag_is_wrong(parser);
    do {
        if (!take_count_if_any(parser, &set) && set != DEMI_ABSENT)
            return COMPLAIN(parser, "%s needs a set after the shift %u", parser->spelling, shift);
        if (parser->flag->target != NO_BINDING_KIND &&
            !demi_options_shift_bindings(parser->command->options, stages, (demi_binding_kind)parser->flag->target, set,
                                         shift))
            return COMPLAIN(parser, "out of memory");
    } while (take_count_if_any(parser, &shift));
    return true;
}

/* One set, or triples of a name, a set and a binding. Those name HLSL's registers, so glslang passes over them too. */
bool flag_resource_set(Parser *parser)
{
    uint32_t stages, set, binding;
    if (!take_stages(parser, &stages))
        return false;
    if (parse_count(parser->value, &set))
        return demi_options_set_default_set(parser->command->options, stages, set) || COMPLAIN(parser, "out of memory");
    for (;;) {
        if (!take_count_if_any(parser, &set) || !take_count_if_any(parser, &binding))
            return flag_is_wrong(parser);
        if (parser->end - parser->next < 3 || *parser->next[0] == '-' || !parse_count(parser->next[1], &set))
            return true;
        parser->next++;
    }
}

bool flag_uniform_location(Parser *parser)
{
    const char *colon = strrchr(parser->value, ':');
    uint32_t location;
    if (!colon || !parse_count(colon + 1, &location))
        return flag_is_wrong(parser);
    Buffer name = {0};
    buffer_add_bytes(&name, parser->value, (size_t)(colon - parser->value));
    bool is_set = name.size && demi_options_locate_uniform(parser->command->options, name.bytes, location);
    buffer_free(&name);
    return is_set || flag_is_wrong(parser);
}

bool flag_uniform_block(Parser *parser)
{
    const char *block = parser->value;
    uint32_t set, binding;
    return take_count(parser, &set) && take_count(parser, &binding) &&
           (demi_options_gather_uniforms(parser->command->options, block, set, binding) || flag_is_wrong(parser));
}

bool flag_counter_block(Parser *parser)
{
    const char *block = parser->value;
    uint32_t set;
    return take_count(parser, &set) &&
           (demi_options_gather_counters(parser->command->options, block, set) || flag_is_wrong(parser));
}

bool flag_backing(Parser *parser)
{
    static const char names[][16] = {[DEMI_BACKING_UNIFORM] = "uniform",
                                     [DEMI_BACKING_BUFFER] = "buffer",
                                     [DEMI_BACKING_PUSH_CONSTANT] = "push_constant"};
    const char *block = parser->value;
    if (!parser_advance(parser))
        return false;
    for (demi_backing backing = 0; backing <= DEMI_BACKING_PUSH_CONSTANT; backing++)
        if (strcmp(names[backing], parser->value) == 0)
            return demi_options_back_block(parser->command->options, block, backing) ||
                   COMPLAIN(parser, "out of memory");
    return flag_is_wrong(parser);
}
