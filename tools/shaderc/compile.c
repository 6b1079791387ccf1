/* The functions that compile, preprocess and assemble. */
#include "shaderc/internal.h"

#include <stdlib.h>
#include <string.h>

/* demi has no state to keep, but each compiler needs an address of its own. */
struct shaderc_compiler {
    char unused;
};

typedef enum { MAKE_WORDS, MAKE_ASSEMBLY, MAKE_PREPROCESSED } Product;

typedef struct {
    demi_source source;
    shaderc_shader_kind kind;
    Product product;
    shaderc_compile_options_t options;
} Request;

shaderc_compiler_t shaderc_compiler_initialize(void)
{
    return malloc(sizeof(struct shaderc_compiler));
}

void shaderc_compiler_release(shaderc_compiler_t compiler)
{
    free(compiler);
}

/* SPIR-V has no compatibility profile, and desktop GLSL has no profiles at all before version 150. */
static bool profile_suits(int version, shaderc_profile profile)
{
    if (version == 300 || version == 310 || version == 320)
        return profile == shaderc_profile_es;
    return profile == shaderc_profile_none || (profile == shaderc_profile_core && version >= 150);
}

/* Why nothing can be compiled with these options, or null. */
static const char *refusal_of(const struct shaderc_compile_options *options)
{
    if (options->is_hlsl)
        return "this libshaderc is demi's, which compiles GLSL and not HLSL";
    if (options->combines_samplers)
        return "this libshaderc is demi's, which cannot combine images and samplers automatically";
    if (options->environment != shaderc_target_env_vulkan && options->environment != shaderc_target_env_opengl)
        return "the target environment is not supported: choose Vulkan or OpenGL";
    if (options->forced_version && !profile_suits(options->forced_version, options->forced_profile))
        return "the forced profile does not suit the forced version, or SPIR-V";
    return NULL;
}

static demi_optimization optimization_of(shaderc_optimization_level level)
{
    if (level == shaderc_optimization_level_size)
        return DEMI_OPTIMIZE_SIZE;
    return level == shaderc_optimization_level_performance ? DEMI_OPTIMIZE_SPEED : DEMI_OPTIMIZE_NOTHING;
}

/* Returns null, or what could not be set. */
static const char *complete_options(demi_options *own, const struct shaderc_compile_options *options)
{
    if (!own || options->is_out_of_memory)
        return "out of memory";
    for (const Definition *macro = options->definitions; macro; macro = macro->next)
        if (!demi_options_define(own, macro->name, macro->value))
            return "a macro cannot be defined";

    demi_optimization optimization = optimization_of(options->level);
    bool is_vulkan = options->environment == shaderc_target_env_vulkan;
    demi_options_set(own, DEMI_CLIENT, is_vulkan ? DEMI_CLIENT_VULKAN : DEMI_CLIENT_OPENGL);
    demi_options_set(own, DEMI_OPTIMIZE, optimization);
    demi_options_set(own, DEMI_DEBUG_INFO, options->has_debug_info ? DEMI_DEBUG_LINES : DEMI_DEBUG_NONE);
    demi_options_set(own, DEMI_OMIT_NAMES, optimization != DEMI_OPTIMIZE_NOTHING && !options->has_debug_info);

    if (!demi_options_set(own, DEMI_SPIRV_MINOR, options_spirv_minor(options)))
        return "the version of SPIR-V is not valid";
    if (!demi_options_set(own, DEMI_FORCED_VERSION, (uint32_t)options->forced_version))
        return "the forced version of GLSL does not exist";
    return NULL;
}

static bool choose_stage(shaderc_compilation_result_t result, const demi_options *own, const Request *request,
                         demi_stage *stage)
{
    bool is_default = true;
    *stage = DEMI_STAGE_UNKNOWN;
    stage_of_kind(request->kind, stage, &is_default);
    if (!is_default)
        return true;

    /* The real library preprocesses without looking for a stage. */
    if (request->product == MAKE_PREPROCESSED) {
        *stage = *stage == DEMI_STAGE_UNKNOWN ? DEMI_STAGE_VERTEX : *stage;
        return true;
    }

    demi_source source = request->source;
    demi_result *search = demi_find_stage(own, source.name, source.text, source.size, stage);
    bool is_sound = result_take_messages(result, search, source.name, shaderc_compilation_status_compilation_error);
    demi_result_free(search);

    if (is_sound && *stage == DEMI_STAGE_UNKNOWN)
        result_fail(result, shaderc_compilation_status_invalid_stage, source.name,
                    "the stage is unknown: name it, or add #pragma shader_stage");
    return result->status == shaderc_compilation_status_success;
}

static void compile_stage(shaderc_compilation_result_t result, const demi_options *own, const Request *request,
                          demi_stage stage)
{
    demi_source source = request->source;
    bool preprocesses = request->product == MAKE_PREPROCESSED;
    demi_result *made =
        (preprocesses ? demi_preprocess : demi_compile)(own, stage, source.name, source.text, source.size);

    if (result_take_messages(result, made, source.name, shaderc_compilation_status_compilation_error)) {
        size_t count;
        const void *bytes =
            preprocesses ? (const void *)demi_result_text(made, &count) : demi_result_words(made, &count);
        buffer_add(&result->output, bytes, preprocesses ? count : count * sizeof(uint32_t));
        if (request->product == MAKE_ASSEMBLY && !result->output.is_out_of_memory)
            assembly_from_words(result);
    }
    demi_result_free(made);
}

/* Other threads may be using the options, so the settings of this call go to a copy. */
static void compile_with_options(shaderc_compilation_result_t result, const Request *request)
{
    demi_options *own = demi_options_copy(request->options->own);
    Includes includes = {.options = request->options};
    const char *refusal = refusal_of(request->options);
    if (!refusal)
        refusal = complete_options(own, request->options);

    if (refusal) {
        result_fail(result, shaderc_compilation_status_compilation_error, request->source.name, refusal);
    } else {
        demi_stage stage;
        demi_options_set_includer(own, includes_answer, &includes);
        if (choose_stage(result, own, request, &stage))
            compile_stage(result, own, request, stage);
    }

    includes_end(&includes);
    demi_options_free(own);
}

static shaderc_compilation_result_t compile(Request request)
{
    shaderc_compilation_result_t result = calloc(1, sizeof *result);
    shaderc_compile_options_t defaults = request.options ? NULL : shaderc_compile_options_initialize();
    if (!request.options)
        request.options = defaults;

    if (result && !request.source.name)
        result_fail(result, shaderc_compilation_status_compilation_error, NULL, "the name of the input file is null");
    else if (result && !request.options)
        result->messages.is_out_of_memory = true;
    else if (result)
        compile_with_options(result, &request);

    shaderc_compile_options_release(defaults);
    return result ? result_finish(result) : NULL;
}

/* In GLSL the entry point is always main, so its name is ignored. */

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t compiler, const char *text, size_t size,
                                                      shaderc_shader_kind kind, const char *name,
                                                      const char *entry_point, shaderc_compile_options_t options)
{
    (void)compiler;
    (void)entry_point;
    return compile((Request){{name, text, size}, kind, MAKE_WORDS, options});
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t compiler, const char *text,
                                                               size_t size, shaderc_shader_kind kind, const char *name,
                                                               const char *entry_point,
                                                               shaderc_compile_options_t options)
{
    (void)compiler;
    (void)entry_point;
    return compile((Request){{name, text, size}, kind, MAKE_ASSEMBLY, options});
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(shaderc_compiler_t compiler, const char *text,
                                                                    size_t size, shaderc_shader_kind kind,
                                                                    const char *name, const char *entry_point,
                                                                    shaderc_compile_options_t options)
{
    (void)compiler;
    (void)entry_point;
    return compile((Request){{name, text, size}, kind, MAKE_PREPROCESSED, options});
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t compiler, const char *text, size_t size,
                                                       shaderc_compile_options_t options)
{
    (void)compiler;
    (void)options;
    shaderc_compilation_result_t result = calloc(1, sizeof *result);
    if (!result)
        return NULL;

    assembly_to_words(result, text, size);
    return result_finish(result);
}
