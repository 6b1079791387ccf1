/* What modules ask of a device: listing it, denying it, and trimming it. */
#include "api/result.h"
#include "spirv/foreign.h"
#include "spirv/vulkan.h"

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
    bool trims;
} Inspection;

static const char *name_of(demi_result *result, const Requirement *requirement)
{
    const SpirvCapabilityInfo *info = spirv_capability_info(requirement->capability);
    if (requirement->extension || info)
        return requirement->extension ? requirement->extension : spirv_text + info->name;
    Text number = {.arena = &result->arena};
    text_format(&number, "%u", requirement->capability);
    return text_string(&number);
}

static void check_denied(demi_result *result, const Requirement *requirement, const char *name)
{
    for (const OptionText *denied = result->options->texts; denied; denied = denied->next)
        if (denied->kind == TEXT_DENIED &&
            (strcmp(denied->text, name) == 0 ||
             (!requirement->extension &&
              spirv_capability_implies(requirement->capability, spirv_capability_named(denied->text)))))
            report_error(&result->diagnostics, requirement->at, "this needs %s, which is denied", denied->text);
}

static void add_requirement(demi_result *result, const Requirement *requirement, demi_need need)
{
    const char *name = name_of(result, requirement);
    demi_requirement published = {name,
                                  requirement->extension != NULL,
                                  need,
                                  spirv_vulkan_feature(name),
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

static void inspect(demi_result *result, const void *input)
{
    const Inspection *inspection = input;
    ForeignModule module =
        spirv_read_module(&result->diagnostics, inspection->name, inspection->bytes, inspection->size);
    if (module.unknown_opcode != SPIRV_NONE && inspection->trims)
        report_fatal(&result->diagnostics, 0, "'%s' cannot be trimmed: it has the unknown opcode %u", inspection->name,
                     module.unknown_opcode);
    if (module.unknown_opcode != SPIRV_NONE)
        report_warning(&result->diagnostics, WARNING_IGNORED, 0,
                       "'%s' has the unknown opcode %u, so nothing is called needless", inspection->name,
                       module.unknown_opcode);
    for (uint32_t i = 0; i < module.declared.count; i++)
        add_requirement(result, &module.declared.items[i],
                        spirv_is_needless(&module, &module.declared.items[i]) ? DEMI_NEEDLESS : DEMI_NEEDED);
    for (unsigned i = 0; i < module.needs.count; i++) {
        uint32_t capability = module.needs.items[i].capability;
        bool is_covered =
            capability == SpvCapabilityFloat16Buffer && spirv_declares(&module.declared, SpvCapabilityFloat16);
        if (!is_covered && !spirv_declares(&module.declared, capability))
            add_requirement(result, &(Requirement){capability, NULL, 0}, DEMI_UNDECLARED);
    }
    result_add_module(result, inspection->trims ? spirv_trim(&result->arena, &module) : module.words);
}

demi_result *demi_inspect(const demi_options *options, const char *name, const void *module, size_t size)
{
    return result_run(options, inspect, &(Inspection){name, module, size, false});
}

demi_result *demi_trim(const demi_options *options, const char *name, const void *module, size_t size)
{
    return result_run(options, inspect, &(Inspection){name, module, size, true});
}

const demi_requirement *demi_result_requirement(const demi_result *result, size_t index)
{
    return index < result->requirements.count ? &result->requirements.items[index] : NULL;
}
