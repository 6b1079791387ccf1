/* One compilation through libshaderc: demi's, or the real one. */
#include "bench.h"

#include "shaderc/library.h"

static Library library;

static const shaderc_shader_kind kinds[] = {
    [DEMI_STAGE_VERTEX] = shaderc_vertex_shader,
    [DEMI_STAGE_TESSELLATION_CONTROL] = shaderc_tess_control_shader,
    [DEMI_STAGE_TESSELLATION_EVALUATION] = shaderc_tess_evaluation_shader,
    [DEMI_STAGE_GEOMETRY] = shaderc_geometry_shader,
    [DEMI_STAGE_FRAGMENT] = shaderc_fragment_shader,
    [DEMI_STAGE_COMPUTE] = shaderc_compute_shader,
    [DEMI_STAGE_TASK] = shaderc_task_shader,
    [DEMI_STAGE_MESH] = shaderc_mesh_shader,
    [DEMI_STAGE_RAY_GENERATION] = shaderc_raygen_shader,
    [DEMI_STAGE_INTERSECTION] = shaderc_intersection_shader,
    [DEMI_STAGE_ANY_HIT] = shaderc_anyhit_shader,
    [DEMI_STAGE_CLOSEST_HIT] = shaderc_closesthit_shader,
    [DEMI_STAGE_MISS] = shaderc_miss_shader,
    [DEMI_STAGE_CALLABLE] = shaderc_callable_shader,
};

static const shaderc_optimization_level levels[] = {
    [DEMI_OPTIMIZE_NOTHING] = shaderc_optimization_level_zero,
    [DEMI_OPTIMIZE_SPEED] = shaderc_optimization_level_performance,
    [DEMI_OPTIMIZE_SIZE] = shaderc_optimization_level_size,
};

void libshaderc_load(Side side)
{
    library = library_load(side == OURS ? OUR_SHADERC : REAL_SHADERC);
}

static shaderc_compile_options_t options_of(const Shader *shader)
{
    shaderc_compile_options_t options = library.options.initialize();
    if (shader->client == DEMI_CLIENT_VULKAN)
        library.options.set_target_env(options, shaderc_target_env_vulkan,
                                       shaderc_env_version_vulkan_1_0 | (uint32_t)shader->vulkan << 12);
    else
        library.options.set_target_env(options, shaderc_target_env_opengl, shaderc_env_version_opengl_4_5);
    library.options.set_target_spirv(options, (shaderc_spirv_version)(shaderc_spirv_version_1_0 | shader->spirv << 8));

    library.options.set_optimization_level(options, levels[shader->optimization]);
    return options;
}

bool libshaderc_compile(const Shader *shader)
{
    static shaderc_compiler_t compiler;
    if (!compiler)
        compiler = library.compiler_initialize();

    shaderc_compile_options_t options = options_of(shader);
    shaderc_compilation_result_t result =
        library.compile_into_spv(compiler, shader->text, shader->size, kinds[shader->stage], "shader", "main", options);
    bool is_compiled = library.result_get_compilation_status(result) == shaderc_compilation_status_success;

    library.result_release(result);
    library.options.release(options);
    return is_compiled;
}
