/* The table of cases, and the options that they set. */
#include "cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Calls shaderc_compile_options_FUNCTION on the options in `setup`. */
#define SET(function, ...) setup->library->options.function(setup->options, __VA_ARGS__)

static void defaults(Setup *setup)
{
    (void)setup;
}

static void vulkan(Setup *setup)
{
    SET(set_target_env, shaderc_target_env_vulkan, (uint32_t)setup->value);
}

static void environment(Setup *setup)
{
    SET(set_target_env, (shaderc_target_env)setup->value, 0);
}

static void spirv(Setup *setup)
{
    SET(set_target_spirv, (shaderc_spirv_version)setup->value);
}

static void level(Setup *setup)
{
    SET(set_optimization_level, (shaderc_optimization_level)setup->value);
}

static void debug_info(Setup *setup)
{
    setup->library->options.set_generate_debug_info(setup->options);
    level(setup);
}

static void preserved_bindings(Setup *setup)
{
    SET(set_optimization_level, shaderc_optimization_level_performance);
    SET(set_preserve_bindings, setup->value);
}

static void forced_version(Setup *setup)
{
    SET(set_forced_version_profile, setup->value, setup->value == 310 ? shaderc_profile_es : shaderc_profile_core);
}

static void forced_profile(Setup *setup)
{
    SET(set_forced_version_profile, 450, (shaderc_profile)setup->value);
}

static void no_warnings(Setup *setup)
{
    setup->library->options.set_suppress_warnings(setup->options);
}

static void warnings_as_errors(Setup *setup)
{
    setup->library->options.set_warnings_as_errors(setup->options);
    if (setup->value)
        no_warnings(setup);
}

/* Neither a name nor a value need end with a zero. The compilation uses a clone whose original is gone. */
static void macros(Setup *setup)
{
    SET(add_macro_definition, "SIZE", 4, "1", 1);
    SET(add_macro_definition, "SIZE_", 4, "42_", 2);
    SET(add_macro_definition, "EMPTY", 5, NULL, 0);
    SET(add_macro_definition, "TWICE(x)", 8, "x+x", 3);

    shaderc_compile_options_t clone = setup->library->options.clone(setup->options);
    setup->library->options.release(setup->options);
    setup->options = clone;
}

static void bindings(Setup *setup)
{
    SET(set_auto_bind_uniforms, true);
    SET(set_binding_base, (shaderc_uniform_kind)setup->value, 20);
}

static void stage_bindings(Setup *setup)
{
    SET(set_auto_bind_uniforms, true);
    SET(set_binding_base_for_stage, (shaderc_shader_kind)setup->value, shaderc_uniform_kind_buffer, 20);
}

static void locations(Setup *setup)
{
    SET(set_auto_map_locations, true);
}

static void relaxed_rules(Setup *setup)
{
    SET(set_auto_bind_uniforms, true);
    SET(set_vulkan_rules_relaxed, true);
}

static void inverted_y(Setup *setup)
{
    SET(set_invert_y, true);
}

static void nan_clamp(Setup *setup)
{
    SET(set_nan_clamp, true);
}

static void hlsl_settings(Setup *setup)
{
    SET(set_hlsl_offsets, setup->value);
    SET(set_hlsl_io_mapping, true);
    SET(set_hlsl_16bit_types, true);
    SET(set_hlsl_functionality1, false);
    SET(set_hlsl_register_set_and_binding, "t0", "1", "2");
    SET(set_hlsl_register_set_and_binding_for_stage, shaderc_vertex_shader, "t1", "1", "3");
    SET(set_max_id_bound, 1 << 22);
}

static const struct {
    const char *name, *text;
} files[] = {
    {"outer", "#include <inner>\nconst int outer = inner;\n#include \"empty\"\n"},
    {"inner", "const int inner = 42;\n"},
    {"empty", ""},
    {"wrong", "\nfloat wrong = nothing;\n"},
    {"stage", "#pragma shader_stage(compute)\n"},
};

static shaderc_include_result *resolve(void *context, const char *name, int type, const char *requester, size_t depth)
{
    Setup *setup = context;
    size_t used = strlen(setup->log);
    snprintf(setup->log + used, sizeof setup->log - used, "%s of type %d from %s at %zu\n", name, type, requester,
             depth);
    setup->unreleased++;

    shaderc_include_result *result = malloc(sizeof *result);
    if (!result)
        abort();
    *result = (shaderc_include_result){"", 0, "not in the archive", strlen("not in the archive"), NULL};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        if (strcmp(name, files[i].name) == 0)
            *result = (shaderc_include_result){files[i].name, strlen(name), files[i].text, strlen(files[i].text), NULL};
    return result;
}

static void release(void *context, shaderc_include_result *result)
{
    ((Setup *)context)->unreleased--;
    free(result);
}

static void includes(Setup *setup)
{
    SET(set_include_callbacks, resolve, release, setup);
}

#define VERSION "#version 450\n"
#define MAIN "void main() {}\n"
#define EMPTY VERSION MAIN
#define PRAGMA(stage) VERSION "#pragma shader_stage(" stage ")\n" MAIN
#define WRITES(value) "layout(location = 0) out int result;\nvoid main() { result = " value "; }\n"
#define WARNS VERSION "#extension GL_EXT_nothing : enable\n" MAIN
#define RESOURCES                                                                                                      \
    VERSION "uniform Block { float x; } block;\nbuffer Store { vec4 y; } store;\nuniform texture2D picture;\n"         \
            "uniform sampler filtering;\nuniform writeonly image2D canvas;\n"                                          \
            "void main() { store.y = texture(sampler2D(picture, filtering), vec2(block.x));\n"                         \
            "imageStore(canvas, ivec2(0), store.y); }\n"
#define UNUSED VERSION "layout(binding = 7) uniform sampler2D unused;\n" MAIN
#define OFFSETS VERSION "layout(binding = 0) buffer B { float a; vec3 b; };\nvoid main() { a = b.x; }\n"
#define ASSEMBLY "OpCapability Shader\nOpMemoryModel Logical GLSL450\n%name = OpTypeVoid\n"

#define VERTEX shaderc_vertex_shader
#define FRAGMENT shaderc_fragment_shader
#define INFER shaderc_glsl_infer_from_source
#define FAILS .status = shaderc_compilation_status_compilation_error
#define OWN_MESSAGES .has_own_messages = true
#define NO_STAGE .status = shaderc_compilation_status_invalid_stage

const Case cases[] = {
    /* Defaults and targets */
    {"null options", EMPTY, VERTEX, .has = "; Version: 1.0"},
    {"default options", EMPTY, VERTEX, .set = defaults, .has = "OpName %main"},
    {"words", EMPTY, VERTEX, .action = TO_WORDS},
    {"no #version", MAIN, VERTEX, FAILS, OWN_MESSAGES},
    {"empty source", "", VERTEX, FAILS, OWN_MESSAGES},
    {"Vulkan of no version", EMPTY, VERTEX, .set = vulkan, .has = "; Version: 1.0"},
    {"Vulkan 1.1", EMPTY, VERTEX, .set = vulkan, shaderc_env_version_vulkan_1_1, .has = "; Version: 1.3"},
    {"Vulkan 1.2", EMPTY, VERTEX, .set = vulkan, shaderc_env_version_vulkan_1_2, .has = "; Version: 1.5"},
    {"Vulkan 1.3", EMPTY, VERTEX, .set = vulkan, shaderc_env_version_vulkan_1_3, .has = "; Version: 1.6"},
    {"Vulkan 1.4", EMPTY, VERTEX, .set = vulkan, 1 << 22 | 4 << 12, .has = "; Version: 1.6"},
    {"Vulkan with a patch number", EMPTY, VERTEX, .set = vulkan, 1 << 22 | 2 << 12 | 5, .has = "; Version: 1.0"},
    {"unknown Vulkan", EMPTY, VERTEX, .set = vulkan, 1 << 22 | 9 << 12, .has = "; Version: 1.0"},
    {"OpenGL", EMPTY, FRAGMENT, .set = environment, shaderc_target_env_opengl, .has = "OriginLowerLeft"},
    {"OpenGL's compatibility profile", EMPTY, VERTEX, .set = environment, shaderc_target_env_opengl_compat, FAILS,
     OWN_MESSAGES},
    {"SPIR-V 1.4", EMPTY, VERTEX, .set = spirv, shaderc_spirv_version_1_4, .has = "; Version: 1.4"},
    {"forced version", WRITES("__VERSION__"), VERTEX, .set = forced_version, 440, .has = "%int_440"},
    {"forced over #version", VERSION WRITES("GL_ES"), VERTEX, .set = forced_version, 310, .has = "OpSource ESSL 310",
     OWN_MESSAGES},
    {"forced ES of a desktop version", MAIN, VERTEX, .set = forced_profile, shaderc_profile_es, FAILS},
    {"forced compatibility", MAIN, VERTEX, .set = forced_profile, shaderc_profile_compatibility, FAILS},

    /* Messages */
    {"an error", VERSION "\nfloat a = nothing;\n" MAIN, VERTEX, FAILS, .has = "shader.glsl:3: error: 'nothing'"},
    {"no error follows from another", VERSION WRITES("nothing"), VERTEX, FAILS, OWN_MESSAGES},
    {"#error", VERSION "#error one\n", VERTEX, FAILS, .has = "shader.glsl:2: error: "},
    {"no main", VERSION, VERTEX, FAILS, OWN_MESSAGES},
    {"#line", VERSION "#line 40 \"other\"\n#error here\n", VERTEX, FAILS, .has = "other:40: error: "},
    {"a warning", WARNS, VERTEX, .has = "OpEntryPoint"},
    {"no warnings", WARNS, VERTEX, .set = no_warnings},
    {"warnings as errors", WARNS, VERTEX, .set = warnings_as_errors, FAILS, .has = "shader.glsl:2: error: "},
    {"no warnings to be errors", WARNS, VERTEX, .set = warnings_as_errors, true},

    /* Stages */
    {"inferred stage", PRAGMA("compute"), INFER, .has = "OpEntryPoint GLCompute"},
    {"nothing to infer from", EMPTY, INFER, NO_STAGE, OWN_MESSAGES},
    {"unknown stage", PRAGMA("pixel"), INFER, FAILS, .has = "pixel", OWN_MESSAGES},
    {"two stages", PRAGMA("vertex") "#pragma shader_stage(fragment)\n", INFER, FAILS, OWN_MESSAGES},
    {"default stage", EMPTY, shaderc_glsl_default_fragment_shader, .has = "OpEntryPoint Fragment"},
    {"overridden default", PRAGMA("vertex"), shaderc_glsl_default_fragment_shader, .has = "OpEntryPoint Vertex"},
    {"forced stage", PRAGMA("vertex"), FRAGMENT, .has = "OpEntryPoint Fragment"},
    {"assembly as a stage", EMPTY, shaderc_spirv_assembly, NO_STAGE, OWN_MESSAGES},
    {"included stage", VERSION "#include \"stage\"\n" MAIN, INFER, .set = includes, .has = "OpEntryPoint GLCompute"},

    /* The preprocessor */
    {"macros", VERSION WRITES("EMPTY TWICE(SIZE)"), VERTEX, .set = macros, .has = "%int_84"},
    {"preprocessing", VERSION "int x = EMPTY SIZE;\n", VERTEX, TO_PREPROCESSED, macros, .has = "42;", .lacks = "SIZE;"},
    {"preprocessing with no stage", EMPTY, INFER, TO_PREPROCESSED, .has = "#version 450\n"},
    {"preprocessing a wrong stage", PRAGMA("pixel"), INFER, TO_PREPROCESSED, .has = "shader_stage"},
    {"preprocessing fails", VERSION "#error stop\n", VERTEX, TO_PREPROCESSED, FAILS, .has = "shader.glsl:2: error: "},
    {"includes", VERSION "#include \"outer\"\n" WRITES("outer"), VERTEX, .set = includes, .has = "%int_42"},
    {"preprocessed includes", VERSION "#include <outer>\n", VERTEX, TO_PREPROCESSED, includes, .has = "inner = 42"},
    {"missing include", VERSION "#include \"none\"\n" MAIN, VERTEX, .set = includes, FAILS,
     .has = "not in the archive"},
    {"error in an include", VERSION "#include <wrong>\n" MAIN, VERTEX, .set = includes, FAILS, .has = "wrong:2: error"},
    {"no include callback", VERSION "#include \"inner\"\n" MAIN, VERTEX, FAILS, .has = "shader.glsl:2: error: "},

    /* The module */
    {"for speed", EMPTY, VERTEX, .set = level, shaderc_optimization_level_performance, .lacks = "OpName"},
    {"for size", EMPTY, VERTEX, .set = level, shaderc_optimization_level_size, .lacks = "OpName"},
    {"debug information", EMPTY, VERTEX, .set = debug_info, .has = "OpString \"shader.glsl\""},
    {"optimised with names", EMPTY, VERTEX, .set = debug_info, shaderc_optimization_level_size, .has = "OpName"},
    {"unused binding", UNUSED, VERTEX, .set = preserved_bindings, false, .lacks = "Binding 7"},
    {"preserved binding", UNUSED, VERTEX, .set = preserved_bindings, true, .has = "Binding 7"},
    {"no bindings", VERSION "uniform sampler2D picture;\n" MAIN, FRAGMENT, FAILS},
    {"images", RESOURCES, FRAGMENT, .set = bindings, shaderc_uniform_kind_image, .has = "%canvas Binding 20"},
    {"samplers", RESOURCES, FRAGMENT, .set = bindings, shaderc_uniform_kind_sampler, .has = "%filtering Binding 20"},
    {"textures", RESOURCES, FRAGMENT, .set = bindings, shaderc_uniform_kind_texture, .has = "%picture Binding 20"},
    {"buffers", RESOURCES, FRAGMENT, .set = bindings, shaderc_uniform_kind_buffer, .has = "%block Binding 20"},
    {"storage", RESOURCES, FRAGMENT, .set = bindings, shaderc_uniform_kind_storage_buffer, .has = "%store Binding 20"},
    {"this stage's base", RESOURCES, FRAGMENT, .set = stage_bindings, FRAGMENT, .has = "%block Binding 20"},
    {"another stage's base", RESOURCES, FRAGMENT, .set = stage_bindings, VERTEX, .lacks = "Binding 20"},
    {"no locations", VERSION "out vec4 a;\n" MAIN, VERTEX, FAILS},
    {"locations", VERSION "out vec4 a, b;\n" MAIN, VERTEX, .set = locations, .has = "%b Location 1"},
    {"relaxed rules", VERSION "uniform int a;\n" WRITES("a"), VERTEX, .set = relaxed_rules,
     .has = "DefaultUniformBlock"},
    {"inverted Y", VERSION "void main() { gl_Position = vec4(gl_VertexIndex); }\n", VERTEX, .set = inverted_y,
     .has = "OpFNegate"},
    {"NaN clamp", VERSION WRITES("int(max(gl_FragCoord.x, 1.0))"), FRAGMENT, .set = nan_clamp, .has = "NMax"},
    {"HLSL's settings", OFFSETS, VERTEX, .set = hlsl_settings, false, .has = "1 Offset 16"},
    {"HLSL's offsets", OFFSETS, VERTEX, .set = hlsl_settings, true, .has = "1 Offset 4"},

    /* Assembly as the source */
    {"assembling", ASSEMBLY, .action = FROM_ASSEMBLY},
    {"assembling for Vulkan 1.2", ASSEMBLY, .action = FROM_ASSEMBLY, vulkan, shaderc_env_version_vulkan_1_2},
    {"assembling for OpenGL", ASSEMBLY, .action = FROM_ASSEMBLY, environment, shaderc_target_env_opengl},
    {"assembling a later instruction", ASSEMBLY "%a = OpCopyLogical %name %b\n", .action = FROM_ASSEMBLY, vulkan,
     shaderc_env_version_vulkan_1_2, .status = shaderc_compilation_status_invalid_assembly},
    {"wrong assembly", ASSEMBLY "  OpNothing\n", .action = FROM_ASSEMBLY,
     .status = shaderc_compilation_status_invalid_assembly, .has = "OpNothing"},
};

const int case_count = sizeof cases / sizeof *cases;
