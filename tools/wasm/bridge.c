/* The functions through which JavaScript reaches demi's settings and structs, so that it needs to know neither the
 * settings' numbers nor the structs' layouts. It calls the rest of the public header directly. */
#include "demi/demi.h"

#include <string.h>

static const struct {
    char name[20];
    demi_setting setting;
} settings[] = {
    {"client", DEMI_CLIENT},
    {"spirv", DEMI_SPIRV_MINOR},
    {"optimize", DEMI_OPTIMIZE},
    {"debug", DEMI_DEBUG_INFO},
    {"half", DEMI_WIDEN_HALVES},
    {"halfStorage", DEMI_PACK_HALVES},
    {"halfRounding", DEMI_HALF_ROUNDING},
    {"halfDenormals", DEMI_HALF_DENORMALS},
    {"mediump", DEMI_MEDIUMP_HALVES},
    {"mapBindings", DEMI_MAP_BINDINGS},
    {"mapLocations", DEMI_MAP_LOCATIONS},
    {"preserveBindings", DEMI_PRESERVE_BINDINGS},
    {"relaxedVulkan", DEMI_RELAXED_VULKAN},
    {"invertY", DEMI_INVERT_Y},
    {"omitNames", DEMI_OMIT_NAMES},
    {"warningsAsErrors", DEMI_WARNINGS_AS_ERRORS},
};

typedef void Writer(void *context, const char *bytes, size_t size);
typedef void RequirementVisitor(const char *name, bool is_extension, const char *vulkan);

bool bridge_set(demi_options *options, const char *name, uint32_t value)
{
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        if (strcmp(settings[i].name, name) == 0)
            return demi_options_set(options, settings[i].setting, value);
    return false;
}

void bridge_fill_source(demi_source *source, const char *name, const char *text, size_t size)
{
    *source = (demi_source){name, text, size};
}

void bridge_print(const demi_result *result, bool is_json, Writer *write)
{
    demi_printer printer = {.write = write, .form = is_json ? DEMI_FORM_JSON : DEMI_FORM_GCC};
    demi_print_result(&printer, result);
}

void bridge_visit_requirements(const demi_result *result, RequirementVisitor *visit)
{
    const demi_requirement *requirement;
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++)
        visit(requirement->name, requirement->is_extension, requirement->vulkan);
}
