/* What the library says that a Vulkan device needs for a shader, and the size of its shared memory. */
#include "support/skip.h"
#include "support/suite.h"

#include <demi/demi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USE(name) "#extension GL_" name " : require\n"
#define TYPES USE("EXT_shader_explicit_arithmetic_types")
#define FLOAT_ATOMICS USE("EXT_shader_atomic_float") USE("EXT_shader_atomic_float2")
#define SCALAR USE("EXT_scalar_block_layout")
#define INTRINSICS USE("EXT_spirv_intrinsics")
#define BUFFER(members) "layout(binding = 0) buffer B { " members " };\n"
#define MAIN(body) "void main() { " body " }\n"

typedef struct {
    const char *stage;
    uint32_t spirv;
    const char *source;
    const char *needed, *not_needed; /* the usual ways of a need; either may be null */
} Case;

/* clang-format off */
static const Case cases[] = {
    {"comp", 0, MAIN(""), NULL, "VK_VERSION_1_1"},
    {"comp", 3, MAIN(""), "VK_VERSION_1_1", "VK_VERSION_1_2"},
    {"comp", 6, MAIN(""), "VK_VERSION_1_3", NULL},
    {"comp", 6, "layout(local_size_x_id = 0) in;" MAIN(""), "maintenance4", NULL},
    {"comp", 5, "layout(local_size_x_id = 0) in;" MAIN(""), NULL, "maintenance4"},

    {"comp", 0, FLOAT_ATOMICS "layout(binding = 0, r32f) uniform image2D i;" MAIN("imageAtomicAdd(i, ivec2(0), 1.0);"),
     "shaderImageFloat32AtomicAdd", "shaderBufferFloat32AtomicAdd"},
    {"comp", 0, FLOAT_ATOMICS "shared double d;" MAIN("atomicMin(d, 1.0lf);"),
     "shaderSharedFloat64AtomicMinMax", "shaderSharedFloat64AtomicAdd"},
    {"comp", 0, FLOAT_ATOMICS BUFFER("float f;") MAIN("atomicExchange(f, 1.0);"), "shaderBufferFloat32Atomics", NULL},
    {"comp", 0, TYPES USE("EXT_shader_atomic_int64") "shared uint64_t n;" MAIN("atomicAdd(n, 1ul);"),
     "shaderSharedInt64Atomics", "shaderBufferInt64Atomics"},
    {"comp", 4, INTRINSICS "spirv_execution_mode(capabilities = [4464], 4459, 32);" MAIN(""),
     "shaderDenormPreserveFloat32", "shaderDenormPreserveFloat16"},
    {"comp", 0, USE("EXT_shader_realtime_clock") BUFFER("uvec2 t;") MAIN("t = clockRealtime2x32EXT();"),
     "shaderDeviceClock", "shaderSubgroupClock"},
    {"task", 4, USE("EXT_mesh_shader") MAIN("EmitMeshTasksEXT(1, 1, 1);"), "taskShader", "meshShader"},
    {"task", 0, USE("NV_mesh_shader") MAIN(""), "taskShader of VK_NV_mesh_shader", "taskShader"},

    {"comp", 3, TYPES USE("KHR_shader_subgroup_vote") USE("EXT_shader_subgroup_extended_types_float16")
     BUFFER("f16vec2 h; bool b;") MAIN("b = subgroupAllEqual(h);"), "shaderSubgroupExtendedTypes", NULL},
    {"comp", 3, USE("KHR_shader_subgroup_arithmetic") BUFFER("dvec2 d;") MAIN("d = subgroupAdd(d);"),
     "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", "shaderSubgroupExtendedTypes"},
    {"comp", 5, USE("KHR_shader_subgroup_ballot") BUFFER("uint n;") MAIN("n = subgroupBroadcast(n, n);"),
     "subgroupBroadcastDynamicId", NULL},
    {"comp", 5, USE("KHR_shader_subgroup_ballot") BUFFER("uint n;") MAIN("n = subgroupBroadcast(n, 1);"),
     NULL, "subgroupBroadcastDynamicId"},
    {"vert", 3, USE("KHR_shader_subgroup_quad") MAIN("gl_Position = subgroupQuadSwapVertical(vec4(1));"),
     "quadOperationsInAllStages", NULL},
    {"vert", 3, USE("KHR_shader_subgroup_basic") MAIN("gl_Position = vec4(subgroupElect());"),
     "VK_SHADER_STAGE_VERTEX_BIT in supportedStages", "quadOperationsInAllStages"},
    {"comp", 3, USE("KHR_shader_subgroup_rotate") BUFFER("uint n;") MAIN("n = subgroupClusteredRotate(n, 1, 4);"),
     "shaderSubgroupRotateClustered", NULL},
    {"comp", 3, USE("EXT_maximal_reconvergence") "void main() [[maximally_reconverges]] {}",
     "shaderMaximalReconvergence", NULL},
    {"frag", 0, USE("EXT_terminate_invocation") MAIN("terminateInvocation;"), "shaderTerminateInvocation", NULL},
    {"frag", 0, USE("AMD_shader_early_and_late_fragment_tests") "layout(early_and_late_fragment_tests_amd) in;" MAIN(""),
     "shaderEarlyAndLateFragmentTests", NULL},
    {"comp", 3, USE("KHR_cooperative_matrix") USE("KHR_memory_scope_semantics")
     MAIN("coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator> m; m = m + m;"),
     "cooperativeMatrixWorkgroupScope", NULL},
    {"comp", 0, TYPES INTRINSICS "spirv_instruction(id = 205) int count(int64_t n);" BUFFER("int64_t n;")
     MAIN("n = count(n);"), "maintenance9", NULL},
    {"comp", 0, BUFFER("int n;") MAIN("n = bitCount(n);"), NULL, "maintenance9"},

    {"comp", 0, USE("EXT_shader_image_load_formatted") "layout(binding = 0) uniform image2D i;"
     MAIN("imageStore(i, ivec2(0), vec4(0));"), "shaderStorageImageReadWithoutFormat", NULL},
    {"comp", 0, "layout(binding = 0) writeonly uniform image2D i;" MAIN("imageStore(i, ivec2(0), vec4(0));"),
     "shaderStorageImageWriteWithoutFormat", "shaderStorageImageReadWithoutFormat"},
    {"frag", 0, USE("EXT_uniform_buffer_unsized_array") "layout(binding = 0) uniform U { vec4 v[]; };"
     MAIN("gl_FragDepth = v[int(gl_FragCoord.x)].x;"), "shaderUniformBufferUnsizedArray", NULL},
    {"frag", 0, BUFFER("float f;") MAIN("gl_FragDepth = f;"), "fragmentStoresAndAtomics", NULL},
    {"frag", 0, BUFFER("readonly float f;") MAIN("gl_FragDepth = f;"), NULL, "fragmentStoresAndAtomics"},
    {"frag", 0, BUFFER("float f;") MAIN(""), NULL, "fragmentStoresAndAtomics"},
    {"vert", 3, BUFFER("float f;") MAIN("f = 1;"), "vertexPipelineStoresAndAtomics", "fragmentStoresAndAtomics"},
    {"comp", 0, BUFFER("float f;") MAIN("f = 1;"), NULL, "vertexPipelineStoresAndAtomics"},
    {"comp", 0, USE("EXT_null_initializer") "shared int n = {};" MAIN("n++;"),
     "shaderZeroInitializeWorkgroupMemory", NULL},
    {"frag", 0, "layout(binding = 0) uniform sampler2D s[2];"
     MAIN("gl_FragDepth = texture(s[int(gl_FragCoord.x)], vec2(0)).x;"),
     "shaderSampledImageArrayDynamicIndexing", NULL},
    {"frag", 0, "layout(binding = 0) uniform sampler2D s[2];"
     "float pick(sampler2D from[2]) { return texture(from[int(gl_FragCoord.x)], vec2(0)).x; }"
     MAIN("gl_FragDepth = pick(s);"), "shaderSampledImageArrayDynamicIndexing", NULL},
    {"comp", 0, "layout(binding = 0) buffer B { int n[4]; } b[2];" MAIN("b[1].n[b[0].n[0]] = 1;"),
     NULL, "shaderStorageBufferArrayDynamicIndexing"},
    {"frag", 0, USE("EXT_texture_offset_non_const") "layout(binding = 0) uniform sampler2D s;"
     MAIN("gl_FragDepth = textureOffset(s, vec2(0), ivec2(gl_FragCoord)).x;"), "maintenance8", NULL},
    {"frag", 0, "layout(binding = 0) uniform sampler2D s;"
     MAIN("gl_FragDepth = textureGatherOffset(s, vec2(0), ivec2(gl_FragCoord)).x;"),
     "shaderImageGatherExtended", "maintenance8"},

    {"comp", 0, SCALAR "layout(binding = 0, scalar) buffer B { vec3 v[]; };" MAIN(""), "scalarBlockLayout", NULL},
    {"comp", 0, SCALAR "layout(binding = 0, scalar) buffer B { vec2 a; vec3 b; };" MAIN(""), "scalarBlockLayout", NULL},
    {"comp", 0, SCALAR "layout(binding = 0, scalar) buffer B { vec4 v[]; };" MAIN(""), NULL, "scalarBlockLayout"},
    {"comp", 0, SCALAR "layout(binding = 0, scalar) buffer B { float a; vec3 b; };" MAIN(""),
     "VK_KHR_relaxed_block_layout", "scalarBlockLayout"},
    {"comp", 0, SCALAR "struct S { vec3 v; }; layout(binding = 0, scalar) buffer B { S s; float f; };" MAIN(""),
     "scalarBlockLayout", NULL},
    {"comp", 0, SCALAR "layout(binding = 0, scalar, row_major) buffer B { mat3x4 m; };" MAIN(""),
     "scalarBlockLayout", NULL},
    {"comp", 0, SCALAR "layout(binding = 0, scalar) buffer B { mat3x4 m; };" MAIN(""), NULL, "scalarBlockLayout"},
    {"comp", 0, SCALAR "layout(binding = 0, std430) uniform U { float f[2]; };" MAIN(""),
     "uniformBufferStandardLayout", "scalarBlockLayout"},
    {"comp", 0, "layout(binding = 0) uniform U { float f[2]; mat2 m; };" MAIN(""), NULL, "uniformBufferStandardLayout"},
    {"comp", 5, SCALAR USE("EXT_buffer_reference") "layout(buffer_reference, scalar) buffer R { vec3 v[]; };"
     BUFFER("R r;") MAIN("r.v[0] = vec3(1);"), "scalarBlockLayout", NULL},
    {"comp", 4, SCALAR USE("EXT_shared_memory_block") "layout(scalar) shared S { vec3 v[2]; };" MAIN("v[0] = v[1];"),
     "workgroupMemoryExplicitLayoutScalarBlockLayout", "scalarBlockLayout"},
};

static const struct {
    const char *source;
    uint32_t bytes;
} shared_cases[] = {
    {"shared float unused[9];" MAIN(""), 0},
    {"shared bool b; shared vec3 v[2];" MAIN("b = true; v[0] = v[1];"), 48},
    {"struct S { double d; float f; }; shared S s[3]; shared mat3 m;" MAIN("m[0].x = s[0].f;"), 96},
    {"layout(local_size_x_id = 0, local_size_x = 8) in; layout(constant_id = 1) const int n = 5;"
     "shared uint u[gl_WorkGroupSize.x * (n > 4 ? n / 2 : 1) + 1];" MAIN("u[0] = 1;"), 68},
    {USE("EXT_shared_memory_block") "shared A { vec3 v; }; shared B { float f[5]; };" MAIN("f[0] = v.x;"), 20},
};
/* clang-format on */

static demi_result *compile(const char *stage, uint32_t spirv, const char *source)
{
    char text[1000];
    snprintf(text, sizeof text, "#version 460\n%s", source);
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_SPIRV_MINOR, spirv);
    demi_options_set(options, DEMI_REFLECT, true);
    demi_result *result = demi_compile(options, demi_stage_named(stage), "shader", text, strlen(text));
    demi_options_free(options);

    if (demi_result_status(result) != DEMI_OK)
        ck_abort_msg("%s\n%s", text, demi_result_diagnostic(result, 0)->message);
    return result;
}

static const demi_device_need *find_need(const demi_result *result, const char *ways)
{
    const demi_reflection *reflection = demi_result_module(result, 0)->reflection;
    for (size_t i = 0; i < reflection->device_need_count; i++) {
        const demi_device_need *need = reflection->device_needs[i];
        ck_assert_msg(need->alternative_count, "nothing meets %s", need->cause);
        if (strcmp(need->vulkan, ways) == 0)
            return need;
    }
    return NULL;
}

static void check_case(const demi_result *result, const Case *test)
{
    ck_assert_msg(!test->needed || find_need(result, test->needed), "%s is not needed", test->needed);
    ck_assert_msg(!test->not_needed || !find_need(result, test->not_needed), "%s is needed", test->not_needed);
}

/* A build against older SPIRV-Headers lacks some extensions. */
static bool has_extensions_of(const char *source)
{
    static const char directive[] = "#extension ";
    for (const char *name = strstr(source, directive); name; name = strstr(name, directive)) {
        name += strlen(directive);
        size_t length = strcspn(name, " ");

        size_t i = 0;
        while (demi_extension(i) && (strncmp(demi_extension(i), name, length) != 0 || demi_extension(i)[length]))
            i++;
        if (!demi_extension(i))
            return false;
    }
    return true;
}

START_TEST(a_source_and_its_module_need_what_they_use)
{
    if (!has_extensions_of(cases[_i].source)) {
        ck_assert_int_ne(skip_for_lack_of("newer SPIRV-Headers"), EXIT_FAILURE);
        return;
    }

    demi_result *compiled = compile(cases[_i].stage, cases[_i].spirv, cases[_i].source);
    check_case(compiled, &cases[_i]);

    const demi_module *module = demi_result_module(compiled, 0);
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_REFLECT, true);
    demi_result *inspected = demi_inspect(options, "module", module->words, module->word_count * sizeof(uint32_t));
    check_case(inspected, &cases[_i]);

    demi_result_free(inspected);
    demi_options_free(options);
    demi_result_free(compiled);
}
END_TEST

START_TEST(shared_memory_is_measured)
{
    demi_result *result = compile("comp", 4, shared_cases[_i].source);
    ck_assert_uint_eq(demi_result_module(result, 0)->reflection->shared_bytes, shared_cases[_i].bytes);
    demi_result_free(result);
}
END_TEST

START_TEST(alternatives_say_where_to_look)
{
    demi_result *result = compile(
        "comp", 4,
        TYPES USE("KHR_shader_subgroup_ballot") "shared int8_t n;" MAIN("n += int8_t(subgroupBallot(true).x);"));

    const demi_device_need *version = find_need(result, "VK_VERSION_1_2");
    ck_assert_uint_eq(version->alternative_count, 2);
    ck_assert_int_eq(version->alternatives[0]->kind, DEMI_VULKAN_VERSION);
    ck_assert_uint_eq(version->alternatives[0]->vulkan_minor, 2);
    ck_assert_int_eq(version->alternatives[1]->kind, DEMI_VULKAN_EXTENSION);
    ck_assert_str_eq(version->alternatives[1]->extension, "VK_KHR_spirv_1_4");

    const demi_alternative *feature = find_need(result, "shaderInt8")->alternatives[0];
    ck_assert_int_eq(feature->kind, DEMI_VULKAN_FEATURE);
    ck_assert_str_eq(feature->structure, "VkPhysicalDeviceShaderFloat16Int8Features");
    ck_assert_str_eq(feature->extension, "VK_KHR_shader_float16_int8");
    ck_assert_uint_eq(feature->vulkan_minor, 2);
    ck_assert_uint_eq(feature->structure_type, 1000082000);
    ck_assert_uint_eq(feature->member_index, 1);

    const demi_alternative *bit = find_need(result, "VK_SUBGROUP_FEATURE_BALLOT_BIT")->alternatives[0];
    ck_assert_int_eq(bit->kind, DEMI_VULKAN_PROPERTY);
    ck_assert_str_eq(bit->member, "supportedOperations");
    ck_assert_uint_eq(bit->bits, 8);
    demi_result_free(result);
}
END_TEST

/* Inspects a module that has one capability, and no code. */
START_TEST(every_way_that_a_capability_names_can_be_checked)
{
    enum { CAPABILITY = 17, MEMORY_MODEL = 14, LINKAGE = 5, PAST_CAPABILITIES = 7000 };
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_REFLECT, true);

    unsigned checked = 0;
    for (uint32_t capability = 0; capability < PAST_CAPABILITIES; capability++) {
        uint32_t words[] = {0x07230203, 0x10000,
                            0,          1,
                            0,          2 << 16 | CAPABILITY,
                            capability, 2 << 16 | CAPABILITY,
                            LINKAGE,    3 << 16 | MEMORY_MODEL,
                            0,          1};
        demi_result *result = demi_inspect(options, "module", words, sizeof words);
        const demi_device_need *need = demi_result_module(result, 0)->reflection->device_needs[0];
        if (need->vulkan) {
            size_t ways = 1;
            for (const char *at = need->vulkan; (at = strstr(at, " or ")); at++)
                ways++;
            ck_assert_msg(need->alternative_count >= ways, "%s has an unknown name", need->vulkan);
            ck_assert(strstr(need->vulkan, need->alternatives[ways - 1]->name));
            checked++;
        }
        demi_result_free(result);
    }

    ck_assert_uint_gt(checked, 100);
    demi_options_free(options);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("devices");
    TCase *all = tcase_create("devices");
    tcase_set_timeout(all, 0);
    tcase_add_loop_test(all, a_source_and_its_module_need_what_they_use, 0, sizeof cases / sizeof *cases);
    tcase_add_loop_test(all, shared_memory_is_measured, 0, sizeof shared_cases / sizeof *shared_cases);
    tcase_add_test(all, alternatives_say_where_to_look);
    tcase_add_test(all, every_way_that_a_capability_names_can_be_checked);
    suite_add_tcase(suite, all);
    return run_suite(suite);
}
