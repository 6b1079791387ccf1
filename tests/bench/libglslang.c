/* One compilation through glslang's C interface, by its shortest way: no separate preprocessing, no optimiser and no
 * validation. */
#include "bench.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

static glslang_input_t input_of(const Shader *shader)
{
    static const glslang_stage_t stages[] = {
        [DEMI_STAGE_VERTEX] = GLSLANG_STAGE_VERTEX,
        [DEMI_STAGE_TESSELLATION_CONTROL] = GLSLANG_STAGE_TESSCONTROL,
        [DEMI_STAGE_TESSELLATION_EVALUATION] = GLSLANG_STAGE_TESSEVALUATION,
        [DEMI_STAGE_GEOMETRY] = GLSLANG_STAGE_GEOMETRY,
        [DEMI_STAGE_FRAGMENT] = GLSLANG_STAGE_FRAGMENT,
        [DEMI_STAGE_COMPUTE] = GLSLANG_STAGE_COMPUTE,
        [DEMI_STAGE_TASK] = GLSLANG_STAGE_TASK,
        [DEMI_STAGE_MESH] = GLSLANG_STAGE_MESH,
        [DEMI_STAGE_RAY_GENERATION] = GLSLANG_STAGE_RAYGEN,
        [DEMI_STAGE_INTERSECTION] = GLSLANG_STAGE_INTERSECT,
        [DEMI_STAGE_ANY_HIT] = GLSLANG_STAGE_ANYHIT,
        [DEMI_STAGE_CLOSEST_HIT] = GLSLANG_STAGE_CLOSESTHIT,
        [DEMI_STAGE_MISS] = GLSLANG_STAGE_MISS,
        [DEMI_STAGE_CALLABLE] = GLSLANG_STAGE_CALLABLE,
    };
    bool is_vulkan = shader->client == DEMI_CLIENT_VULKAN;
    return (glslang_input_t){
        .language = GLSLANG_SOURCE_GLSL,
        .stage = stages[shader->stage],
        .client = is_vulkan ? GLSLANG_CLIENT_VULKAN : GLSLANG_CLIENT_OPENGL,
        .client_version = is_vulkan ? GLSLANG_TARGET_VULKAN_1_0 | shader->vulkan << 12 : GLSLANG_TARGET_OPENGL_450,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_0 | shader->spirv << 8,
        .code = shader->text,
        .default_version = 100,
        .default_profile = GLSLANG_NO_PROFILE,
        .messages = GLSLANG_MSG_SPV_RULES_BIT | (is_vulkan ? GLSLANG_MSG_VULKAN_RULES_BIT : 0),
        .resource = glslang_default_resource(),
    };
}

bool libglslang_compile(const Shader *shader)
{
    static bool is_started;
    is_started = is_started || glslang_initialize_process();

    glslang_input_t input = input_of(shader);
    glslang_shader_t *unit = glslang_shader_create(&input);
    glslang_program_t *program = glslang_program_create();
    glslang_shader_set_preprocessed_code(unit, shader->text);
    glslang_program_add_shader(program, unit);
    bool is_compiled = glslang_shader_parse(unit, &input) && glslang_program_link(program, (int)input.messages);
    if (is_compiled) {
        glslang_program_SPIRV_generate_with_options(program, input.stage,
                                                    &(glslang_spv_options_t){.disable_optimizer = true});
        is_compiled = glslang_program_SPIRV_get_size(program) > 0;
    }
    glslang_program_delete(program);
    glslang_shader_delete(unit);
    return is_compiled;
}
