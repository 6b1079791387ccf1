/* Finding the declarations that the stages of a program share (GLSL 4.3.4, 4.3.5 and 4.3.9). An input is matched by
 * its location if an output has that, and all else by name. A block's name is its block name.
 *
 * Names and locations are matched within a namespace. The whole program has one for uniforms and one for buffers, each
 * numbered by its storage, and each stage has one for its outputs. */
#include "link/stages.h"

#include "tree/locations.h"

#include <assert.h>

struct StageLinker {
    Arena *arena;
    Diagnostics *diagnostics;
    StageRules rules;
    Names names; /* one set for all the stages */

    /* Each of these holds the first Declaration to have its key. */
    Map declarations;     /* by declaration_key */
    Map global_names;     /* of uniforms and buffer variables that the code names directly, by storage and name */
    Map output_starts;    /* by namespace, and first location and component */
    Map output_locations; /* by namespace and each location that is taken */
    Map uniform_locations;
    Map counters; /* by binding and offset */
};

const Name *stages_interface_name(const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    const Name *name = type_is_block(type) ? type->structure->name : variable->name;
    if (type_is_gathered_block(type))
        return NULL;
    if (variable->builtin || !name || strncmp(name->text, "gl_", strlen("gl_")) == 0)
        return NULL;
    return name;
}

uint32_t stages_first_location(const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    uint32_t of_member = NO_LOCATION;
    if (type_is_block(type) && type->length > 0)
        of_member = layout_value_or(type->structure->members[0].qualifiers.layout, LAYOUT_LOCATION, NO_LOCATION);
    return layout_value_or(variable->qualifiers.layout, LAYOUT_LOCATION, of_member);
}

/* Keys */

static uint32_t output_namespace(const Unit *unit)
{
    return STORAGE_COUNT + unit->language->stage;
}

static uint32_t shared_index(StageLinker *linker, const Name *name)
{
    return name_intern(&linker->names, name->text, name->length)->index;
}

/* A block and a variable of one name do not match each other. */
static uint64_t declaration_key(StageLinker *linker, uint32_t name_space, const Symbol *variable)
{
    const Name *name = stages_interface_name(variable);
    assert(name);

    bool is_block = type_is_block(type_without_arrays(variable->type));
    return map_pair(name_space << 1 | is_block, shared_index(linker, name));
}

static uint64_t start_key(const Unit *producer, const Symbol *variable)
{
    enum { COMPONENT_BITS = 2 };

    uint32_t component = layout_value_or(variable->qualifiers.layout, LAYOUT_COMPONENT, 0);
    return map_pair(output_namespace(producer) << COMPONENT_BITS | component, stages_first_location(variable));
}

/* Records a declaration under a key that has none yet. Returns the earlier one otherwise. */
static const Declaration *record(StageLinker *linker, Map *map, uint64_t key, const Declaration *declaration)
{
    MapValue *slot = map_slot(linker->arena, map, key);
    const Declaration *earlier = slot->pointer;
    if (!earlier)
        slot->pointer = (void *)declaration;
    return earlier;
}

/* Records it under `count` numbers from `first`. Returns one that another stage has there, or null. */
static const Declaration *record_range(StageLinker *linker, Map *map, uint32_t space, uint32_t first, uint32_t count,
                                       const Declaration *declaration)
{
    const Declaration *rival = NULL;
    for (uint32_t i = 0; i < MIN(count, MOST_LOCATIONS); i++) {
        const Declaration *earlier = record(linker, map, map_pair(space, first + i), declaration);
        if (earlier && earlier->unit != declaration->unit)
            rival = earlier;
    }
    return rival;
}

/* Uniforms and buffers */

static void warn_of_overlap(StageLinker *linker, const Declaration *rival, const Declaration *later, const char *what)
{
    if (rival)
        report_warning(linker->diagnostics, WARNING_PORTABILITY, later->variable->at,
                       "'%N' has the %s of '%N' in the %s stage", later->variable->name, what, rival->variable->name,
                       stage_description(rival->unit->language->stage));
}

/* No two uniforms of a program share a location (GLSL 4.4.3), and no two counters an offset (4.4.6). */
static void claim_uniform(StageLinker *linker, const Declaration *uniform)
{
    enum { COUNTER_SIZE = 4 };

    const Symbol *variable = uniform->variable;
    const LayoutItem *layout = variable->qualifiers.layout;
    const LayoutItem *location = layout_find(layout, LAYOUT_LOCATION);
    if (location) {
        uint32_t count = variable_location_count(uniform->unit, variable);
        const Declaration *rival = record_range(linker, &linker->uniform_locations, 0, location->value, count, uniform);
        warn_of_overlap(linker, rival, uniform, "location");
    }

    if (variable->type->holds & HOLDS_COUNTER) {
        uint32_t binding = layout_value_or(layout, LAYOUT_BINDING, 0);
        uint32_t first = layout_value_or(layout, LAYOUT_OFFSET, 0) / COUNTER_SIZE;
        uint32_t count = type_element_count(variable->type);
        const Declaration *rival = record_range(linker, &linker->counters, binding, first, count, uniform);
        warn_of_overlap(linker, rival, uniform, "binding and offset");
    }
}

/* A global name is one object in the whole program (GLSL 4.3.9). glslang checks this only between two blocks. */
static void claim_name(StageLinker *linker, const Declaration *declaration, const Name *name, Location at)
{
    static const char message[] = "'%N' belongs to another declaration in the %s stage";

    uint64_t key = map_pair(declaration->variable->qualifiers.storage, shared_index(linker, name));
    const Declaration *earlier = record(linker, &linker->global_names, key, declaration);
    if (!earlier)
        return;

    const char *stage = stage_description(earlier->unit->language->stage);
    if (earlier->variable->name || declaration->variable->name)
        report_warning(linker->diagnostics, WARNING_PORTABILITY, at, message, name, stage);
    else
        report_error(linker->diagnostics, at, message, name, stage);
}

static void declare_resource(StageLinker *linker, const Declaration *resource)
{
    const Symbol *variable = resource->variable;
    uint64_t key = declaration_key(linker, variable->qualifiers.storage, variable);
    const Declaration *earlier = record(linker, &linker->declarations, key, resource);
    if (earlier) {
        stages_compare_resources(*earlier, *resource);
        return;
    }

    const Type *element = type_without_arrays(variable->type);
    if (!type_is_block(element)) {
        claim_name(linker, resource, variable->name, variable->at);
        claim_uniform(linker, resource);
    } else if (!variable->name) {
        for (uint32_t i = 0; i < element->length; i++)
            claim_name(linker, resource, element->structure->members[i].name, element->structure->members[i].at);
    }
}

/* Inputs and outputs */

static void declare_output(StageLinker *linker, const Declaration *output)
{
    const Symbol *variable = output->variable;
    uint32_t name_space = output_namespace(output->unit);
    record(linker, &linker->declarations, declaration_key(linker, name_space, variable), output);

    uint32_t first = stages_first_location(variable);
    if (first == NO_LOCATION)
        return;

    record(linker, &linker->output_starts, start_key(output->unit, variable), output);
    if (!type_has_located_members(variable->type)) {
        uint32_t count = variable_location_count(output->unit, variable);
        record_range(linker, &linker->output_locations, name_space, first, count, output);
        return;
    }

    const Structure *block = type_without_arrays(variable->type)->structure;
    for (const Member *member = block->members; member < block->members + block->member_count; member++) {
        first = layout_value_or(member->qualifiers.layout, LAYOUT_LOCATION, 0);
        record_range(linker, &linker->output_locations, name_space, first, member_location_count(member), output);
    }
}

const Symbol *stages_find_output(StageLinker *linker, const Unit *producer, const Symbol *input)
{
    uint64_t key = declaration_key(linker, output_namespace(producer), input);
    const Declaration *output = map_get(&linker->declarations, key).pointer;
    return output ? output->variable : NULL;
}

/* An input may also start within an output that takes several locations. */
static void check_unmatched_input(StageLinker *linker, const Unit *producer, const Symbol *input)
{
    static const char message[] = "'%N' is read, but the %s stage has no such output";

    uint64_t location = map_pair(output_namespace(producer), stages_first_location(input));
    if (!input->is_used || map_get(&linker->output_locations, location).pointer)
        return;

    const Name *name = stages_interface_name(input);
    const char *stage = stage_description(producer->language->stage);
    if (linker->rules.matches_inputs)
        report_error(linker->diagnostics, input->at, message, name, stage);
    else if (!(input->qualifiers.flags & QUALIFIER_PER_TASK))
        report_warning(linker->diagnostics, WARNING_PORTABILITY, input->at, message, name, stage);
}

static void match_input(StageLinker *linker, const Unit *producer, Declaration input)
{
    const Symbol *named = stages_find_output(linker, producer, input.variable);
    const Declaration *located = map_get(&linker->output_starts, start_key(producer, input.variable)).pointer;

    /* Where both have a location, names do not count (OpenGL 4.6, 7.4.1). */
    if (located && located->variable != named)
        stages_compare_by_location(*located, input);
    else if (named)
        stages_compare_by_name((Declaration){producer, named}, input);
    else
        check_unmatched_input(linker, producer, input.variable);
}

/* Stages */

/* `producer` is the stage whose outputs are this one's inputs, or null. */
static void check_stage(StageLinker *linker, const Unit *producer, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (!stages_interface_name(unit->globals.items[i]))
            continue;

        Declaration *declaration = ARENA_NEW(linker->arena, Declaration);
        *declaration = (Declaration){unit, unit->globals.items[i]};

        unsigned storage = declaration->variable->qualifiers.storage;
        if (storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER))
            declare_resource(linker, declaration);
        else if (storage == STORAGE_OUT)
            declare_output(linker, declaration);
        else if (storage == STORAGE_IN && producer)
            match_input(linker, producer, *declaration);
    }

    if (producer)
        stages_compare_builtins(producer, unit);
}

static const Unit *find_stage(Unit *const *units, uint32_t count, Stage stage)
{
    for (uint32_t i = 0; i < count; i++)
        if (units[i]->language->stage == stage)
            return units[i];
    return NULL;
}

/* Checks the stages that pass their outputs on, in the order that they run. */
static void link_graphics_stages(StageLinker *linker, Unit *const *units, uint32_t count)
{
    static const uint8_t pipeline[] = {STAGE_VERTEX, STAGE_CONTROL, STAGE_EVALUATION, STAGE_GEOMETRY,
                                       STAGE_TASK,   STAGE_MESH,    STAGE_FRAGMENT};

    const Unit *producer = NULL;
    for (size_t i = 0; i < COUNT_OF(pipeline); i++) {
        const Unit *unit = find_stage(units, count, (Stage)pipeline[i]);
        if (!unit)
            continue;

        check_stage(linker, producer, unit);
        if (producer && linker->rules.drops_unread_outputs)
            stages_drop_unread_outputs(linker, producer, unit);
        producer = unit;
    }
}

void link_stages(Unit *const *units, uint32_t count, StageRules rules)
{
    const Unit *first = units[0];
    StageLinker linker = {.arena = first->arena,
                          .diagnostics = first->language->diagnostics,
                          .rules = rules,
                          .names.arena = first->arena};
    stages_merge_gathered_blocks(units, count);
    link_graphics_stages(&linker, units, count);

    for (uint32_t i = 0; i < count; i++) {
        const Language *language = units[i]->language;
        if (language_is_in(language, STAGES_COMPUTE | STAGES_RAY))
            check_stage(&linker, NULL, units[i]);
        if (language->is_es != first->language->is_es)
            report_warning(linker.diagnostics, WARNING_PORTABILITY, units[i]->end,
                           "this links an ES shader with a desktop one");
        else if (language->is_es && language->version != first->language->version)
            report_warning(linker.diagnostics, WARNING_PORTABILITY, units[i]->end,
                           "this links ES shaders of different versions");
    }
}
