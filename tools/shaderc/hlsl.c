/* The setters that matter only for HLSL, which is refused when it is compiled. Bindings such as LWJGL's look up every
 * function at once, so these have to exist. */
#include "shaderc/internal.h"

void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool is_on)
{
    (void)options;
    (void)is_on;
}

void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t options, bool is_on)
{
    (void)options;
    (void)is_on;
}

void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t options, bool is_on)
{
    (void)options;
    (void)is_on;
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options, const char *name,
                                                               const char *set, const char *binding)
{
    (void)options;
    (void)name;
    (void)set;
    (void)binding;
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t options,
                                                                         shaderc_shader_kind kind, const char *name,
                                                                         const char *set, const char *binding)
{
    (void)kind;
    shaderc_compile_options_set_hlsl_register_set_and_binding(options, name, set, binding);
}
