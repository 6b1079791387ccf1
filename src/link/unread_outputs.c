/* Dropping the outputs that the next stage does not declare. An input keeps the output that has its name, and any that
 * shares a location with it. */
#include "link/stages.h"
#include "tree/locations.h"

/* What a stage's inputs ask of the stage before. The values are not 0 for what is asked for. */
typedef struct {
    Map outputs; /* by the index of the output with the same name */
    Map locations;
} Demand;

/* How many locations to look at from the variable's first. */
static uint32_t location_count(const Unit *unit, const Symbol *variable)
{
    if (stages_first_location(variable) == NO_LOCATION)
        return 0;

    uint32_t count = variable_location_count(unit, variable);
    return MIN(count, MOST_LOCATIONS);
}

static Demand find_demand(StageLinker *linker, const Unit *producer, const Unit *consumer)
{
    Demand demand = {0};
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        const Symbol *input = consumer->globals.items[i];
        if (input->qualifiers.storage != STORAGE_IN || !stages_interface_name(input))
            continue;

        const Symbol *output = stages_find_output(linker, producer, input);
        if (output)
            map_slot(consumer->arena, &demand.outputs, output->index)->number = 1;

        uint32_t first = stages_first_location(input);
        uint32_t count = location_count(consumer, input);
        for (uint32_t k = 0; k < count; k++)
            map_slot(consumer->arena, &demand.locations, first + k)->number = 1;
    }
    return demand;
}

static bool is_demanded(const Demand *demand, const Unit *producer, const Symbol *output)
{
    if (map_get(&demand->outputs, output->index).number)
        return true;

    uint32_t first = stages_first_location(output);
    uint32_t count = location_count(producer, output);
    for (uint32_t k = 0; k < count; k++)
        if (map_get(&demand->locations, first + k).number)
            return true;
    return false;
}

/* Built-in outputs stay, as do blocks and what transform feedback captures. */
static bool is_droppable(const Symbol *variable)
{
    if (variable->qualifiers.storage != STORAGE_OUT || !stages_interface_name(variable))
        return false;
    if (type_is_block(type_without_arrays(variable->type)))
        return false;
    return !layout_find(variable->qualifiers.layout, LAYOUT_XFB_OFFSET);
}

void stages_drop_unread_outputs(StageLinker *linker, const Unit *producer, const Unit *consumer)
{
    /* The invocations of these stages share their outputs, and would not share private variables. */
    if (language_is_in(producer->language, STAGES_CONTROL | STAGES_TASK | STAGES_MESH))
        return;

    Demand demand = find_demand(linker, producer, consumer);
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        Symbol *variable = producer->globals.items[i];
        if (is_droppable(variable) && !is_demanded(&demand, producer, variable))
            variable->qualifiers = (Qualifiers){.precision = variable->qualifiers.precision};
    }
}
