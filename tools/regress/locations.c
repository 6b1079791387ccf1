/* Adds a vertex attribute or a colour target to the plan for each location of a stage variable. */
#include "regress/locations.h"

#include "regress/images.h"

/* What a variable takes up. */
typedef struct {
    uint64_t location_count;
    uint32_t component_count; /* at each location */
    ScalarFormat format;
} Footprint;

static Footprint footprint_of(const Disassembly *module, const Instruction *type)
{
    Footprint footprint = {.location_count = 1, .component_count = 1};
    for (; is_array(type) || is_op(type, "OpTypeMatrix"); type = operand_of(module, type, COMPONENT_TYPE)) {
        uint32_t length = is_array(type) ? array_length(module, type) : operand_number(type, COMPONENT_COUNT);
        footprint.location_count = MIN(footprint.location_count * length, (uint64_t)UINT32_MAX);
    }

    if (is_op(type, "OpTypeVector")) {
        footprint.component_count = operand_number(type, COMPONENT_COUNT);
        type = operand_of(module, type, COMPONENT_TYPE);
    }
    footprint.format = scalar_format_of_type(type);
    return footprint;
}

/* The device converts between a narrower variable and its 32-bit attribute or target. */
static ScalarFormat widened(ScalarFormat format)
{
    if (is_float_format(format))
        return FLOAT;
    return scalar_formats[format].is_signed ? INT32 : UINT32;
}

static void add_attribute(ResourcePlan *plan, uint32_t location, ScalarFormat format)
{
    Resource attribute = {.delivery = AS_ATTRIBUTE, .binding = location};
    if (resource_plan_find(plan, &attribute))
        return;

    ImageShape shape = images_of_four(format, plan->extent);
    attribute.image = (ImageShape){.format = shape.format, .texel_size = shape.texel_size};
    attribute.size = (size_t)shape.texel_size * plan->extent.width;
    ScalarMap map = {.name = arena_printf(plan->arena, "the input at location %u", location)};
    resource_plan_add_uniformly(plan, attribute, map, format);
}

static void add_colour_target(ResourcePlan *plan, uint32_t location, ScalarFormat format, uint32_t components)
{
    Resource target = {.delivery = AS_COLOUR_TARGET, .binding = location, .components = components};
    Resource *known = resource_plan_find(plan, &target);
    if (known) {
        known->components |= components;
        return;
    }

    target.image = images_of_four(format, plan->extent);
    target.size = dispatch_image_size(&target.image);
    ScalarMap map = {.name = arena_printf(plan->arena, "the output at location %u", location)};
    resource_plan_add_uniformly(plan, target, map, format);
}

/* It starts at 0, and every fragment passes the test, so it also shows which were discarded. */
static void add_depth_target(ResourcePlan *plan)
{
    Resource target = {.delivery = AS_DEPTH_TARGET, .image = images_of_four(FLOAT, plan->extent)};
    target.image.format = VK_FORMAT_D32_SFLOAT;
    target.image.texel_size = sizeof(float);
    target.image.is_depth = true;
    target.size = dispatch_image_size(&target.image);

    if (!resource_plan_find(plan, &target))
        resource_plan_add_uniformly(plan, target, (ScalarMap){.name = "the depth", .starts_zeroed = true}, FLOAT);
}

static void add_variable(ResourcePlan *plan, const Disassembly *module, const Instruction *variable)
{
    Footprint footprint = footprint_of(module, variable_type(module, variable));
    uint32_t first = decoration_number(variable, WHOLE, "Location");
    if (scalar_formats[footprint.format].size > sizeof(uint32_t))
        plan->obstacle = "it has a 64-bit attribute";
    if (first + footprint.location_count > MOST_LOCATIONS)
        plan->obstacle = "its locations are too high";

    uint32_t components = ((1U << footprint.component_count) - 1) << decoration_number(variable, WHOLE, "Component");
    for (uint32_t i = 0; i < footprint.location_count && !plan->obstacle; i++) {
        if (plan->kind == WORKLOAD_VERTEX)
            add_attribute(plan, first + i, widened(footprint.format));
        else
            add_colour_target(plan, first + i, widened(footprint.format), components);
    }
}

void locations_plan(ResourcePlan *plan, const Disassembly *module)
{
    bool is_vertex = plan->kind == WORKLOAD_VERTEX;
    FOR_EACH_INSTRUCTION(variable, module)
    {
        if (!is_variable_in(variable, is_vertex ? "Input" : "Output") || !decoration_of(variable, WHOLE, "Location"))
            continue;

        /* An output that nothing writes is undefined, and one of index 1 is seen only by blending. */
        if (is_vertex || (variable->is_used && decoration_number(variable, WHOLE, "Index") == 0))
            add_variable(plan, module, variable);
    }

    if (!is_vertex)
        add_depth_target(plan);
}
