/* Subgroups, buffer references and cooperative matrices of halves, where the device offers them. Values are small
 * integers, so that sums are exact in any order. */
#include "shader.h"

#include <math.h>
#include <string.h>

enum { MOST_INVOCATIONS = 128 };

/* An invocation's view of its subgroup. */
typedef struct {
    const double *values;
    int size, id;
} Lane;

static double add(double a, double b)
{
    return a + b;
}

static double reduce(Lane x, double (*combine)(double, double), int first, int count)
{
    double result = count ? x.values[first] : 0;
    for (int i = 1; i < count; i++)
        result = combine(result, x.values[first + i]);
    return result;
}

static double count_positive(Lane x)
{
    int count = 0;
    for (int i = 0; i < x.size; i++)
        count += x.values[i] > 0;
    return count;
}

// clang-format off
#define OPERATIONS(X) \
    X(elect,     BASIC,            "T(subgroupElect())",                 x.id == 0) \
    X(any,       VOTE,             "T(subgroupAny(a.x > 6.0hf))",        reduce(x, fmax, 0, x.size) > 6) \
    X(all_equal, VOTE,             "T(subgroupAllEqual(max(a, 6.0hf)))", reduce(x, fmax, 0, x.size) <= 6 || reduce(x, fmin, 0, x.size) > 6) \
    X(broadcast, BALLOT,           "subgroupBroadcast(a, 2)",            x.values[2]) \
    X(first,     BALLOT,           "subgroupBroadcastFirst(a)",          x.values[0]) \
    X(ballot,    BALLOT,           "T(subgroupBallotBitCount(subgroupBallot(a.x > 0.0hf)))", count_positive(x)) \
    X(shuffle,   SHUFFLE,          "subgroupShuffle(a, gl_SubgroupSize - 1 - id)", x.values[x.size - 1 - x.id]) \
    X(exchange,  SHUFFLE,          "subgroupShuffleXor(a, 3)",           x.values[x.id ^ 3]) \
    X(up,        SHUFFLE_RELATIVE, "mix(subgroupShuffleUp(a, 1), a, B(id == 0))", x.values[x.id ? x.id - 1 : 0]) \
    X(sum,       ARITHMETIC,       "subgroupAdd(a)",                     reduce(x, add, 0, x.size)) \
    X(least,     ARITHMETIC,       "subgroupMin(a)",                     reduce(x, fmin, 0, x.size)) \
    X(inclusive, ARITHMETIC,       "subgroupInclusiveMax(a)",            reduce(x, fmax, 0, x.id + 1)) \
    X(exclusive, ARITHMETIC,       "subgroupExclusiveAdd(a)",            reduce(x, add, 0, x.id)) \
    X(integers,  ARITHMETIC,       "T(subgroupMin(int(a.x)))",           reduce(x, fmin, 0, x.size)) \
    X(clustered, CLUSTERED,        "subgroupClusteredAdd(a, 4)",         reduce(x, add, x.id & ~3, 4)) \
    X(quad,      QUAD,             "subgroupQuadSwapVertical(a)",        x.values[x.id ^ 2])

#define MODEL(name, part, glsl, formula) static double model_##name(Lane x) { return formula; }
#define ROW(name, part, glsl, formula) {glsl, model_##name, #part, VK_SUBGROUP_FEATURE_##part##_BIT},
OPERATIONS(MODEL)
// clang-format on

static const struct {
    const char *glsl;
    double (*model)(Lane x);
    const char *part_name;
    VkSubgroupFeatureFlags part;
} operations[] = {OPERATIONS(ROW)};

static const char *const subgroup_parts[] = {"vote",       "ballot",    "shuffle", "shuffle_relative",
                                             "arithmetic", "clustered", "quad"};

/* Each workgroup is one full subgroup. The result is a scalar's, then a vector's. */
static void write_subgroup_shader(Shader *shader, const char *glsl)
{
    for (int i = 0; i < COUNT_OF(subgroup_parts); i++)
        shader_add(shader, "#extension GL_KHR_shader_subgroup_%s : require\n", subgroup_parts[i]);
    shader_add(shader,
               "#extension GL_EXT_shader_subgroup_extended_types_float16 : require\n"
               "layout(local_size_x = %u) in;\n"
               "layout(binding = 0) buffer Input { float16_t values[]; };\n"
               "layout(binding = 1) buffer Output { f16vec4 results[]; };\n"
               "#define TEST(T, B, letters) { T a = T(values[n]); results[n].letters = %s; }\n"
               "void main() {\n"
               "    uint id = gl_SubgroupInvocationID, n = gl_WorkGroupID.x * gl_SubgroupSize + id;\n"
               "    TEST(float16_t, bool, x) TEST(f16vec3, bvec3, yzw)\n"
               "}\n",
               device()->v11.subgroupSize, glsl);
}

START_TEST(subgroups_share_halves)
{
    enum { GROUPS = 16 };
    int size = (int)device()->v11.subgroupSize;
    if (!(device()->v11.subgroupSupportedOperations & operations[_i % COUNT_OF(operations)].part) || size < 4) {
        skip_test(operations[_i % COUNT_OF(operations)].part_name, false);
        return;
    }
    const char *glsl = operations[_i % COUNT_OF(operations)].glsl;
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(operations)), .spirv_minor = 3, .uses_subgroups = true};
    write_subgroup_shader(&shader, glsl);
    static double values[GROUPS * MOST_INVOCATIONS];
    static uint16_t input[GROUPS * MOST_INVOCATIONS], results[GROUPS * MOST_INVOCATIONS][4];
    for (int n = 0; n < GROUPS * size; n++) {
        values[n] = random_between(-7, n / size % 2 ? 7 : 6);
        input[n] = half_bits(values[n]);
    }
    memset(results, 0x55, sizeof results);
    if (!shader_run(&shader, (Dispatch){input, sizeof input, results, sizeof results, GROUPS, NULL}))
        return;
    for (int n = 0; n < GROUPS * size; n++) {
        double expected = operations[_i % COUNT_OF(operations)].model((Lane){&values[n - n % size], size, n % size});
        for (int i = 0; i < 4; i++)
            if (half_value(results[n][i]) != expected)
                ck_abort_msg("%s, %s: invocation %d has %g, not %g", glsl, mode_names[shader.mode], n % size,
                             half_value(results[n][i]), expected);
    }
}
END_TEST

/* The input's halves count from 0. A Node is 16 bytes, and `source` and `target` point to the buffers' first. */
static const struct {
    const char *glsl;
    double result[4];
} references[] = {
    {"target.v = source.v;", {4, 5, 6, 7}},
    {"target.v = source[2].v.wzyx;", {23, 22, 21, 20}},
    {"Node node = source; node += 3; target.v = f16vec4((node - 1).h, node.h, node.list[2], 1);", {16, 24, 27, 1}},
    {"target.v = Node(uint64_t(source) + 16).v;", {12, 13, 14, 15}},
    {"target.v = Node(uvec2(source + 1)).v;", {12, 13, 14, 15}},
    {"Halves halves = Halves(source); for (int i = 0; i < 4; i++) Halves(target).at[4 + i] = halves.at[9 * i];",
     {0, 9, 18, 27}},
};

START_TEST(buffer_references_reach_halves)
{
    int row = _i % COUNT_OF(references);
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(references)), .spirv_minor = row % 2 ? 5 : 0};
    shader_add(
        &shader,
        "#extension GL_EXT_buffer_reference2 : require\n"
        "#extension GL_EXT_buffer_reference_uvec2 : require\n"
        "layout(local_size_x = 1) in;\n"
        "layout(buffer_reference, buffer_reference_align = 8) buffer Node { float16_t h, list[3]; f16vec4 v; };\n"
        "layout(buffer_reference, buffer_reference_align = 2) buffer Halves { float16_t at[]; };\n"
        "layout(push_constant) uniform Addresses { Node source, target; };\n"
        "void main() { FLOAT16_IF_NATIVE %s }\n",
        references[row].glsl);
    uint16_t input[32], output[8] = {0};
    for (int i = 0; i < COUNT_OF(input); i++)
        input[i] = half_bits(i);
    if (!shader_run(&shader, (Dispatch){input, sizeof input, output, sizeof output, 1, NULL}))
        return;
    for (int i = 0; i < COUNT_OF(output); i++)
        ck_assert_msg(half_value(output[i]) == (i < 4 ? 0 : references[row].result[i - 4]), "%s, %s: half %d is %g",
                      references[row].glsl, mode_names[shader.mode], i, half_value(output[i]));
}
END_TEST

/* A is stored by rows, B by columns and C by rows, each in a square of SIDE. */
START_TEST(cooperative_matrices_multiply_halves)
{
    enum { SIDE = 64 };
    MatrixShape shape = device()->half_product;
    if (shape.m == 0 || shape.m > SIDE || shape.n > SIDE || shape.k > SIDE) {
        skip_test("cooperative matrices of halves", true);
        return;
    }
    Shader shader = {.spirv_minor = 5, .uses_subgroups = true};
    shader_add(&shader,
               "#extension GL_KHR_cooperative_matrix : require\n"
               "#extension GL_KHR_memory_scope_semantics : require\n"
               "layout(local_size_x = %u) in;\n"
               "layout(binding = 0) buffer Input { float16_t operands[]; };\n"
               "layout(binding = 1) buffer Output { float16_t results[]; };\n"
               "const int M = %u, N = %u, K = %u, SIDE = %d;\n"
               "void main() {\n"
               "    coopmat<float16_t, gl_ScopeSubgroup, M, K, gl_MatrixUseA> a;\n"
               "    coopmat<float16_t, gl_ScopeSubgroup, K, N, gl_MatrixUseB> b;\n"
               "    coopmat<float16_t, gl_ScopeSubgroup, M, N, gl_MatrixUseAccumulator> c;\n"
               "    coopMatLoad(a, operands, 0, SIDE, gl_CooperativeMatrixLayoutRowMajor);\n"
               "    coopMatLoad(b, operands, SIDE * SIDE, SIDE, gl_CooperativeMatrixLayoutColumnMajor);\n"
               "    coopMatLoad(c, operands, 2 * SIDE * SIDE, SIDE, gl_CooperativeMatrixLayoutRowMajor);\n"
               "    c = coopMatMulAdd(a, b, c) * 0.5hf;\n"
               "    for (int i = 0; i < c.length(); i++)\n"
               "        c[i] += 0.25hf;\n"
               "    coopMatStore(c, results, 0, SIDE, gl_CooperativeMatrixLayoutRowMajor);\n"
               "}\n",
               device()->v11.subgroupSize, shape.m, shape.n, shape.k, SIDE);
    static uint16_t operands[3][SIDE][SIDE], results[SIDE][SIDE];
    for (int i = 0; i < 3 * SIDE * SIDE; i++)
        operands[i / SIDE / SIDE][i / SIDE % SIDE][i % SIDE] = half_bits(random_between(-3, 3));
    if (!shader_run(&shader, (Dispatch){operands, sizeof operands, results, sizeof results, 1, NULL}))
        return;
    for (uint32_t row = 0; row < shape.m; row++) {
        for (uint32_t column = 0; column < shape.n; column++) {
            double sum = half_value(operands[2][row][column]);
            for (uint32_t i = 0; i < shape.k; i++)
                sum += half_value(operands[0][row][i]) * half_value(operands[1][column][i]);
            ck_assert_double_eq(half_value(results[row][column]), sum * 0.5 + 0.25);
        }
    }
}
END_TEST

void add_extension_tests(TCase *tests)
{
    ADD_ROWS(tests, subgroups_share_halves, operations, COMPUTING_MODES);
    ADD_ROWS(tests, buffer_references_reach_halves, references, ALL_MODES);
    tcase_add_test(tests, cooperative_matrices_multiply_halves);
}
