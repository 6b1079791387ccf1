/* Making options, and their setters. */
#include "shaderc/internal.h"

#include <stdlib.h>
#include <string.h>

/* The kinds that force each stage, and those that take it unless a #pragma names another. */
static const struct {
    shaderc_shader_kind forced, by_default;
} kinds[] = {
    [DEMI_STAGE_VERTEX] = {shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    [DEMI_STAGE_TESSELLATION_CONTROL] = {shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    [DEMI_STAGE_TESSELLATION_EVALUATION] = {shaderc_tess_evaluation_shader,
                                            shaderc_glsl_default_tess_evaluation_shader},
    [DEMI_STAGE_GEOMETRY] = {shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    [DEMI_STAGE_FRAGMENT] = {shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    [DEMI_STAGE_COMPUTE] = {shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    [DEMI_STAGE_TASK] = {shaderc_task_shader, shaderc_glsl_default_task_shader},
    [DEMI_STAGE_MESH] = {shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
    [DEMI_STAGE_RAY_GENERATION] = {shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    [DEMI_STAGE_INTERSECTION] = {shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    [DEMI_STAGE_ANY_HIT] = {shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    [DEMI_STAGE_CLOSEST_HIT] = {shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    [DEMI_STAGE_MISS] = {shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    [DEMI_STAGE_CALLABLE] = {shaderc_callable_shader, shaderc_glsl_default_callable_shader},
};

bool stage_of_kind(shaderc_shader_kind kind, demi_stage *stage, bool *is_default)
{
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (kind == kinds[i].forced || kind == kinds[i].by_default) {
            *stage = (demi_stage)i;
            *is_default = kind == kinds[i].by_default;
            return true;
        }
    }
    return false;
}

/* As in the real library, a version that is not exactly one of Vulkan 1.0 to 1.4 counts as 1.0. */
static uint32_t vulkan_minor(const struct shaderc_compile_options *options)
{
    if (options->environment != shaderc_target_env_vulkan)
        return 0;

    for (uint32_t minor = 1; minor <= 4; minor++)
        if (options->environment_version == (shaderc_env_version_vulkan_1_0 | minor << 12))
            return minor;
    return 0;
}

uint32_t options_spirv_minor(const struct shaderc_compile_options *options)
{
    return options->spirv_version ? options->spirv_version >> 8 & 0xFF : demi_spirv_of_vulkan(vulkan_minor(options));
}

/* Making, copying and releasing */

shaderc_compile_options_t shaderc_compile_options_initialize(void)
{
    shaderc_compile_options_t options = calloc(1, sizeof *options);
    if (!options)
        return NULL;

    options->own = demi_options_new();
    if (options->own && demi_options_set_dialect(options->own, DEMI_DIALECT_GLSLC))
        return options;
    shaderc_compile_options_release(options);
    return NULL;
}

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options)
{
    if (!options)
        return shaderc_compile_options_initialize();

    shaderc_compile_options_t copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *options;
    copy->own = demi_options_copy(options->own);
    copy->definitions = NULL;
    for (const Definition *macro = options->definitions; macro; macro = macro->next)
        shaderc_compile_options_add_macro_definition(copy, macro->name, strlen(macro->name), macro->value,
                                                     strlen(macro->value));

    if (copy->own && !copy->is_out_of_memory)
        return copy;
    shaderc_compile_options_release(copy);
    return NULL;
}

void shaderc_compile_options_release(shaderc_compile_options_t options)
{
    if (!options)
        return;

    for (Definition *macro = options->definitions, *next; macro; macro = next) {
        next = macro->next;
        free(macro);
    }
    demi_options_free(options->own);
    free(options);
}

/* The source */

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char *name,
                                                  size_t name_length, const char *value, size_t value_length)
{
    value_length = value ? value_length : 0;
    Definition *macro = calloc(1, sizeof *macro + name_length + value_length + 2);
    options->is_out_of_memory |= !macro;
    if (!macro)
        return;

    memcpy(macro->name, name, name_length);
    macro->value = memcpy(macro->name + name_length + 1, value ? value : "", value_length);

    Definition **link = &options->definitions;
    while (*link && strcmp((*link)->name, macro->name) != 0)
        link = &(*link)->next;
    macro->next = *link ? (*link)->next : NULL;
    free(*link);
    *link = macro;
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options, shaderc_source_language language)
{
    options->is_hlsl = language == shaderc_source_language_hlsl;
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                        shaderc_profile profile)
{
    options->forced_version = version;
    options->forced_profile = profile;
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolve,
                                                   shaderc_include_result_release_fn release, void *context)
{
    options->resolve = resolve;
    options->release = release;
    options->include_context = context;
}

/* Both libraries list the limits in the order of glslang's configuration file. */
void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit, int value)
{
    int32_t usual;
    const char *name = demi_limit((size_t)limit, &usual);
    if (name && !demi_options_set_limit(options->own, name, value))
        options->is_out_of_memory = true;
}

void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_RELAXED_VULKAN, is_on);
}

/* Messages */

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options)
{
    demi_options_set(options->own, DEMI_NO_WARNINGS, true);
}

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options)
{
    demi_options_set(options->own, DEMI_WARNINGS_AS_ERRORS, true);
}

/* The module */

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env environment,
                                            uint32_t version)
{
    options->environment = environment;
    options->environment_version = version;
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options, shaderc_spirv_version version)
{
    options->spirv_version = version;
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options)
{
    options->has_debug_info = true;
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options, shaderc_optimization_level level)
{
    options->level = level;
}

/* The bound limits the ids that shaderc's optimiser may use. demi's optimiser makes ids compact, and needs none. */
void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t bound)
{
    (void)options;
    (void)bound;
}

void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_PRESERVE_BINDINGS, is_on);
}

void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_HLSL_OFFSETS, is_on);
}

void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_INVERT_Y, is_on);
}

void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_NAN_CLAMP, is_on);
}

/* Bindings and locations */

void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_MAP_BINDINGS, is_on);
}

void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options, bool is_on)
{
    demi_options_set(options->own, DEMI_MAP_LOCATIONS, is_on);
}

void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options, bool is_on)
{
    options->combines_samplers = is_on;
}

/* GLSL has no unordered access views. */
static void shift_bindings(shaderc_compile_options_t options, uint32_t stages, shaderc_uniform_kind kind, uint32_t base)
{
    static const demi_binding_kind binding_kinds[] = {[shaderc_uniform_kind_image] = DEMI_BINDING_IMAGE,
                                                      [shaderc_uniform_kind_sampler] = DEMI_BINDING_SAMPLER,
                                                      [shaderc_uniform_kind_texture] = DEMI_BINDING_TEXTURE,
                                                      [shaderc_uniform_kind_buffer] = DEMI_BINDING_UNIFORM_BUFFER,
                                                      [shaderc_uniform_kind_storage_buffer] =
                                                          DEMI_BINDING_STORAGE_BUFFER};

    if ((size_t)kind < sizeof binding_kinds / sizeof *binding_kinds)
        options->is_out_of_memory |=
            !demi_options_shift_bindings(options->own, stages, binding_kinds[kind], DEMI_ABSENT, base);
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options, shaderc_uniform_kind kind,
                                              uint32_t base)
{
    shift_bindings(options, DEMI_ALL_STAGES, kind, base);
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options,
                                                        shaderc_shader_kind shader_kind, shaderc_uniform_kind kind,
                                                        uint32_t base)
{
    demi_stage stage;
    bool is_default;
    if (stage_of_kind(shader_kind, &stage, &is_default))
        shift_bindings(options, 1U << stage, kind, base);
}
