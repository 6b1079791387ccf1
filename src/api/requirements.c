/* What modules ask of a device: listing it, denying it, and trimming it. */
#include "api/result.h"
#include "spirv/inspect/foreign.h"
#include "spirv/inspect/vulkan.h"

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
    bool trims;
} Inspection;

const char *result_requirement_name(demi_result *result, const Requirement *requirement)
{
    if (requirement->extension)
        return requirement->extension;

    const SpirvCapabilityInfo *info = spirv_capability_info(requirement->capability);
    if (info)
        return spirv_text + info->name;

    Text number = {.arena = &result->arena};
    text_format(&number, "%u", requirement->capability);
    return text_string(&number);
}

static bool is_denied_by(const Requirement *requirement, const char *name, const char *denied)
{
    if (is_same_text(name, denied))
        return true;
    return !requirement->extension && spirv_capability_implies(requirement->capability, spirv_capability_named(denied));
}

static void check_denied(demi_result *result, const Requirement *requirement, const char *name)
{
    for (const OptionText *denied = result->options->texts; denied; denied = denied->next)
        if (denied->kind == TEXT_DENIED && is_denied_by(requirement, name, denied->text))
            report_error(&result->diagnostics, requirement->at, "this needs %s, which is denied", denied->text);
}

static void add_requirement(demi_result *result, const Requirement *requirement, demi_need need)
{
    const char *name = result_requirement_name(result, requirement);
    VulkanWays ways = {"", ""};
    spirv_vulkan_ways(name, &ways);

    demi_requirement published = {name,
                                  requirement->extension != NULL,
                                  need,
                                  *ways.usual ? ways.usual : NULL,
                                  result_position(result, requirement->at),
                                  result->modules.count};
    VECTOR_PUSH(&result->arena, result->requirements, published);
    if (need != DEMI_NEEDLESS)
        check_denied(result, requirement, name);
}

void result_add_requirements(demi_result *result, const Requirements *requirements)
{
    for (uint32_t i = 0; i < requirements->count; i++) {
        const Requirement *requirement = &requirements->items[i];
        add_requirement(result, requirement, DEMI_NEEDED);
        if (requirement->capability == SpvCapabilityFloat16 && result->options->settings[DEMI_WIDEN_HALVES])
            report_error(&result->diagnostics, requirement->at, "this needs Float16, and cannot be widened to float");
    }
}

static void check_understood(demi_result *result, const Inspection *inspection, uint32_t unknown_opcode)
{
    if (unknown_opcode == SPIRV_NONE)
        return;

    if (inspection->trims)
        report_fatal(&result->diagnostics, 0, "'%s' cannot be trimmed: it has the unknown opcode %u", inspection->name,
                     unknown_opcode);
    report_warning(&result->diagnostics, WARNING_IGNORED, 0,
                   "'%s' has the unknown opcode %u, so nothing is called needless", inspection->name, unknown_opcode);
}

static void add_foreign_requirements(demi_result *result, const ForeignModule *foreign)
{
    for (uint32_t i = 0; i < foreign->declared.count; i++) {
        const Requirement *declared = &foreign->declared.items[i];
        add_requirement(result, declared, spirv_is_needless(foreign, declared) ? DEMI_NEEDLESS : DEMI_NEEDED);
    }

    for (unsigned i = 0; i < foreign->needs.count; i++) {
        uint32_t capability = foreign->needs.items[i].capability;
        bool is_covered =
            capability == SpvCapabilityFloat16Buffer && spirv_declares(&foreign->declared, SpvCapabilityFloat16);
        if (!is_covered && !spirv_declares(&foreign->declared, capability))
            add_requirement(result, &(Requirement){capability, NULL, 0}, DEMI_UNDECLARED);
    }
}

static void inspect(demi_result *result, const void *input)
{
    const Inspection *inspection = input;
    ForeignModule foreign =
        spirv_read_foreign(&result->diagnostics, inspection->name, inspection->bytes, inspection->size);
    check_understood(result, inspection, foreign.module.unknown_opcode);
    add_foreign_requirements(result, &foreign);

    if (inspection->trims)
        spirv_trim(&foreign);
    result_add_module(result, spirv_module_write(&result->arena, &foreign.module), (Words){0}, NULL);
}

demi_result *demi_inspect(const demi_options *options, const char *name, const void *module, size_t size)
{
    return result_run(options, inspect, &(Inspection){name ? name : UNNAMED_SOURCE, module, size, false});
}

demi_result *demi_trim(const demi_options *options, const char *name, const void *module, size_t size)
{
    return result_run(options, inspect, &(Inspection){name ? name : UNNAMED_SOURCE, module, size, true});
}

const demi_requirement *demi_result_requirement(const demi_result *result, size_t index)
{
    return index < result->requirements.count ? &result->requirements.items[index] : NULL;
}
