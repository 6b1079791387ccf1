#include "support/spirv_tools.h"

#include <string.h>

/* A year has fewer than ten releases, so versions compare as text. */
bool spirv_tools_are_at_least(const char *version)
{
    return strcmp(SPIRV_VAL_VERSION, version) >= 0;
}

bool spirv_tools_know(const char *environment)
{
    return strcmp(environment, "vulkan1.4") != 0 || spirv_tools_are_at_least("2025.1");
}

Process spirv_tools_validate(const void *module, size_t size, const char *environment)
{
    const char *arguments[] = {SPIRV_VAL,
                               "--target-env",
                               environment,
                               "--scalar-block-layout",
                               "--workgroup-scalar-block-layout",
                               "-",
                               spirv_tools_are_at_least("2025.1") ? "--allow-offset-texture-operand" : NULL,
                               NULL};
    return process_run(arguments, module, size);
}

Process spirv_tools_disassemble(const void *module, size_t size)
{
    return process_run((const char *[]){SPIRV_DIS, "--no-indent", "--no-color", "-", NULL}, module, size);
}
