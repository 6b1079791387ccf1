/* All that a module needs of a Vulkan device: what its declarations need, and then what else it does. */
#include "api/result.h"
#include "spirv/inspect/survey.h"
#include "spirv/narrow.h"

typedef struct {
    demi_result *result;
    const Builder *builder; /* null for another compiler's module */
    Survey survey;
    VECTOR(const demi_device_need *) needs;
} Listing;

/* Two needs that the same ways meet are one. */
static void add_need(Listing *listing, demi_device_need need, VulkanWays ways)
{
    Arena *arena = &listing->result->arena;
    for (uint32_t i = 0; i < listing->needs.count; i++) {
        const char *known = listing->needs.items[i]->vulkan;
        if (known && is_same_text(known, ways.usual))
            return;
    }

    need.vulkan = *ways.usual ? ways.usual : NULL;
    spirv_vulkan_alternatives(arena, ways, &need);
    VECTOR_PUSH(arena, listing->needs, arena_copy(arena, &need, sizeof need));
}

/* The requirement of this name of the module in hand, or null. */
static demi_requirement *find_requirement(demi_result *result, const char *name)
{
    for (uint32_t i = 0; i < result->requirements.count; i++) {
        demi_requirement *requirement = &result->requirements.items[i];
        if (requirement->module == result->modules.count && is_same_text(requirement->name, name))
            return requirement;
    }
    return NULL;
}

/* Some capabilities have a feature for each use. Adds those that the module needs, and returns their names. */
static const char *add_settled(Listing *listing, uint32_t capability, demi_device_need need)
{
    Text names = {.arena = &listing->result->arena};
    for (uint32_t i = 0; capability != SPIRV_NONE && i < listing->survey.uses.count; i++) {
        const Use *use = &listing->survey.uses.items[i];
        if (use->capability != capability)
            continue;

        add_need(listing, need, use->ways);
        text_format(&names, names.bytes.count ? " and %s" : "%s", use->ways.usual);
    }
    return names.bytes.count ? text_string(&names) : NULL;
}

static void add_declared(Listing *listing, Requirement declared)
{
    const char *name = result_requirement_name(listing->result, &declared);
    demi_requirement *requirement = find_requirement(listing->result, name);
    demi_device_need need = {.cause = name, .is_declared = requirement != NULL};
    if (requirement)
        need.position = requirement->position;

    const char *settled = add_settled(listing, declared.capability, need);
    if (settled && requirement)
        requirement->vulkan = settled;
    if (settled)
        return;

    VulkanWays ways = {"", ""};
    bool is_allowed = spirv_vulkan_ways(name, &ways);
    if (*ways.usual || !is_allowed)
        add_need(listing, need, ways);
}

static void add_declarations(Listing *listing, const SpirvModule *module)
{
    Arena *arena = &listing->result->arena;
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->code; instruction++) {
        if (instruction->opcode == SpvOpCapability)
            add_declared(listing, (Requirement){spirv_word(instruction, 1), NULL, 0});
        else if (instruction->opcode == SpvOpExtension)
            add_declared(listing, (Requirement){SPIRV_NONE, spirv_read_string(arena, instruction, 1), 0});
    }

    /* Another compiler may have left an 8- or 16-bit capability out, or to one that implies it. Float16Buffer
     * is only for OpenCL. */
    if (listing->builder)
        return;
    NarrowNeeds narrow = spirv_narrow_needs(arena, module);
    for (unsigned i = 0; i < narrow.count; i++)
        if (narrow.items[i].capability != SpvCapabilityFloat16Buffer)
            add_declared(listing, (Requirement){narrow.items[i].capability, NULL, 0});
}

static void add_uses(Listing *listing)
{
    for (uint32_t i = 0; i < listing->survey.uses.count; i++) {
        const Use *use = &listing->survey.uses.items[i];
        demi_device_need need = {.cause = use->cause};
        if (listing->builder && use->id)
            need.position = result_position(listing->result, listing->builder->origins.items[use->id]);
        add_need(listing, need, use->ways);
    }
}

void result_add_device_needs(demi_result *result, demi_reflection *reflection, const SpirvModule *module,
                             demi_stage stage, const Builder *builder)
{
    Listing listing = {.result = result, .builder = builder, .survey = spirv_survey(&result->arena, module, stage)};
    reflection->shared_bytes = listing.survey.shared_bytes;
    if (result->options->settings[DEMI_CLIENT] == DEMI_CLIENT_OPENGL)
        return;

    add_declarations(&listing, module);
    add_uses(&listing);
    reflection->device_needs = listing.needs.items;
    reflection->device_need_count = listing.needs.count;
}
