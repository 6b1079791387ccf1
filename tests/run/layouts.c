/* Where halves lie in a block under each layout. Each 2 bytes of the input hold their own offset as a half, so a value
 * that is read or copied says where it came from. */
#include "shader.h"

#include <math.h>
#include <string.h>

static const char declarations[] =
    "layout(local_size_x = 1) in;\n"
    "struct Inner { float16_t h; f16vec3 v; bool flag; f16vec2 pair[2]; };\n"
    "struct Outer {\n"
    "    float16_t first; f16vec2 two; f16vec3 three; float16_t after; f16vec4 four;\n"
    "    float16_t list[3]; f16vec3 triples[2]; f16mat2x3 m; Inner inner[2]; float16_t last;\n"
    "};\n";

enum { LAYOUTS = 6, FIRST_SCALAR_LAYOUT = 4, SLOTS = 160, UNWRITTEN = 0x7E55 };

static const char *const layouts[LAYOUTS] = {"std140", "std140, row_major", "std430", "std430, row_major",
                                             "scalar", "scalar, row_major"};

static const struct {
    const char *path;
    int offsets[LAYOUTS];
} members[] = {
    {"first", {0, 0, 0, 0, 0, 0}},
    {"two.y", {6, 6, 6, 6, 4, 4}},
    {"three.z", {12, 12, 12, 12, 10, 10}},
    {"after", {14, 14, 14, 14, 12, 12}},
    {"four.w", {22, 22, 22, 22, 20, 20}},
    {"list[0]", {32, 32, 24, 24, 22, 22}},
    {"list[2]", {64, 64, 28, 28, 26, 26}},
    {"triples[1].y", {98, 98, 42, 42, 36, 36}},
    {"m[0][1]", {114, 128, 50, 52, 42, 44}},
    {"m[1][0]", {128, 114, 56, 50, 46, 42}},
    {"m[1].z", {132, 146, 60, 58, 50, 50}},
    {"inner[0].h", {144, 160, 64, 64, 52, 52}},
    {"inner[0].pair[1].x", {192, 208, 88, 88, 68, 68}},
    {"inner[1].v.y", {218, 234, 106, 106, 76, 76}},
    {"last", {272, 288, 128, 128, 92, 92}},
};

/* Of inner[0].flag, which the input makes false, and inner[1].flag, which is true as it is not zero. */
static const int flag_offsets[2][LAYOUTS] = {{160, 176, 80, 80, 60, 60}, {224, 240, 112, 112, 80, 80}};

/* The halves in an Outer, and the two halves' worth in each of its bools. */
enum { OUTER_SLOTS = 43 + 2 * 2 };

static const struct {
    const char *qualifier, *storage;
    int first_layout;
} blocks[] = {
    {"binding = 0", "buffer", 0}, {"binding = 2", "uniform", 0}, {"push_constant", "uniform", FIRST_SCALAR_LAYOUT}};

static void fill(uint16_t input[SLOTS], int layout)
{
    for (int i = 0; i < SLOTS; i++)
        input[i] = half_bits(2 * i);
    memset(&input[flag_offsets[0][layout] / 2], 0, 4);
}

static void begin(Shader *shader, int block, int layout)
{
    shader_add(shader, "%slayout(%s, %s) %s Input { Outer source; };\n", declarations, layouts[layout],
               blocks[block].qualifier, blocks[block].storage);
}

static void check_reads(Mode mode, int block, int layout)
{
    Shader shader = {.mode = mode, .has_scalar_layout = layout >= FIRST_SCALAR_LAYOUT || (block && layout >= 2)};
    begin(&shader, block, layout);
    shader_add(&shader, "layout(binding = 1) buffer Output { vec2 flags; float values[]; };\n"
                        "void main() {\n"
                        "    FLOAT16_IF_NATIVE\n"
                        "    flags = vec2(source.inner[0].flag, source.inner[1].flag);\n");
    for (int i = 0; i < COUNT_OF(members); i++)
        shader_add(&shader, "values[%d] = float(source.%s);\n", i, members[i].path);
    shader_add(&shader, "}\n");
    uint16_t input[SLOTS];
    fill(input, layout);
    struct {
        float flags[2], values[COUNT_OF(members)];
    } output = {{-1, -1}, {-1}};
    if (!shader_run(&shader, (Dispatch){input, sizeof input, &output, sizeof output, 1, NULL}))
        return;
    ck_assert(output.flags[0] == 0 && output.flags[1] == 1);
    for (int i = 0; i < COUNT_OF(members); i++)
        ck_assert_msg(output.values[i] == (float)members[i].offsets[layout], "%s under %s, %s, %s: read from %g",
                      members[i].path, layouts[layout], blocks[block].qualifier, mode_names[mode], output.values[i]);
}

START_TEST(members_are_read_from_their_offsets)
{
    int block = _i % COUNT_OF(blocks);
    for (int layout = blocks[block].first_layout; layout < LAYOUTS; layout++)
        check_reads((Mode)(_i / COUNT_OF(blocks)), block, layout);
}
END_TEST

/* From SPIR-V 1.4 a copy may be one instruction. */
static const struct {
    int from, to;
    uint32_t spirv_minor;
    const char *copy;
} copies[] = {
    {0, 2, 0, "target = source;"},
    {1, 4, 0, "target = source;"},
    {2, 3, 5, "target = source;"},
    {3, 0, 5, "target = source;"},
    {4, 4, 0, "target = source;"},
    {5, 1, 0, "Outer held = source; target = held;"},
    {2, 5, 5, "Outer held = source; target = held;"},
};

START_TEST(structs_are_copied_between_layouts)
{
    int row = _i % COUNT_OF(copies), from = copies[row].from, to = copies[row].to;
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(copies)),
                     .spirv_minor = copies[row].spirv_minor,
                     .has_scalar_layout = from >= FIRST_SCALAR_LAYOUT || to >= FIRST_SCALAR_LAYOUT};
    begin(&shader, 0, from);
    shader_add(&shader,
               "layout(%s, binding = 1) buffer Output { Outer target; };\nvoid main() { FLOAT16_IF_NATIVE %s }\n",
               layouts[to], copies[row].copy);
    uint16_t input[SLOTS], output[SLOTS];
    fill(input, from);
    for (int i = 0; i < SLOTS; i++)
        output[i] = UNWRITTEN;
    if (!shader_run(&shader, (Dispatch){input, sizeof input, output, sizeof output, 1, NULL}))
        return;
    for (int i = 0; i < COUNT_OF(members); i++)
        ck_assert_msg(output[members[i].offsets[to] / 2] == half_bits(members[i].offsets[from]), "%s from %s to %s, %s",
                      members[i].path, layouts[from], layouts[to], mode_names[shader.mode]);
    uint32_t flags[2];
    for (int i = 0; i < 2; i++)
        memcpy(&flags[i], &output[flag_offsets[i][to] / 2], sizeof *flags);
    ck_assert(flags[0] == 0 && flags[1] != 0);
    int written = 0;
    for (int i = 0; i < SLOTS; i++)
        written += output[i] != UNWRITTEN;
    ck_assert_int_eq(written, OUTER_SLOTS);
}
END_TEST

/* A copy involves no conversion, so even subnormals and NaNs keep their bits. A device may make a NaN quiet. */
START_TEST(storage_only_copies_keep_every_bit)
{
    enum { HALVES = 0x10000, PER_GROUP = 64 * 16, QUIET = 0x200 };
    static uint16_t input[HALVES], output[HALVES];
    Shader shader = {.mode = _i ? STORAGE_ONLY : WIDENED};
    if (!shader_keep_specials(&shader))
        return;
    shader_add(&shader, "layout(local_size_x = 64) in;\n"
                        "struct Item { f16vec4 v; f16mat2 m; float16_t list[6]; f16vec2 held; };\n"
                        "layout(binding = 0) buffer Input { Item sources[]; };\n"
                        "layout(binding = 1) buffer Output { Item targets[]; };\n"
                        "void main() { targets[gl_GlobalInvocationID.x] = sources[gl_GlobalInvocationID.x]; }\n");
    for (int i = 0; i < HALVES; i++) {
        input[i] = (uint16_t)i;
        output[i] = (uint16_t)~i;
    }
    if (!shader_run(&shader, (Dispatch){input, sizeof input, output, sizeof output, HALVES / PER_GROUP, NULL}))
        return;
    for (int i = 0; i < HALVES; i++)
        if (output[i] != input[i] && !(isnan(half_value(input[i])) && output[i] == (input[i] | QUIET)))
            ck_abort_msg("%s: 0x%04X became 0x%04X", mode_names[shader.mode], input[i], output[i]);
}
END_TEST

/* What a storage-only shader may do besides copying. `v` is (1, 2, 3, 4), and `result` starts as nines. */
static const struct {
    const char *glsl;
    double result[4];
} rearrangements[] = {
    {"result = v.wzyx;", {4, 3, 2, 1}},
    {"result.wx = v.xy;", {2, 9, 9, 1}},
    {"result = f16vec4(v.zw, v.x, 0.3hf);", {3, 4, 1, 0x1.334p-2}},
    {"result = f16vec4(v[gl_NumWorkGroups.x]);", {2, 2, 2, 2}},
    {"result[gl_NumWorkGroups.x + 1] = -65504.0hf;", {9, 9, -65504, 9}},
    {"f16vec2 held = v.yz; v.y = 7.0hf; result = f16vec4(held, v.y, held.x);", {2, 3, 7, 2}},
    {"result = f16vec4(f16mat2(v)[1], f16mat2(v.x)[0]);", {3, 4, 1, 0}},
    {"result = f16vec4(vec4(v) * 0.5 + 1.0);", {1.5, 2, 2.5, 3}},
};

START_TEST(storage_only_shaders_rearrange)
{
    Shader shader = {.mode = STORAGE_ONLY};
    shader_add(&shader,
               "layout(local_size_x = 1) in;\n"
               "layout(binding = 0) buffer Input { f16vec4 v; };\n"
               "layout(binding = 1) buffer Output { f16vec4 result; };\n"
               "void main() { %s }\n",
               rearrangements[_i].glsl);
    uint16_t input[4], output[4];
    for (int i = 0; i < 4; i++) {
        input[i] = half_bits(i + 1);
        output[i] = half_bits(9);
    }
    if (!shader_run(&shader, (Dispatch){input, sizeof input, output, sizeof output, 1, NULL}))
        return;
    for (int i = 0; i < 4; i++)
        ck_assert_msg(half_value(output[i]) == rearrangements[_i].result[i], "%s: component %d is %g",
                      rearrangements[_i].glsl, i, half_value(output[i]));
}
END_TEST

void add_layout_tests(TCase *tests)
{
    ADD_ROWS(tests, members_are_read_from_their_offsets, blocks, ALL_MODES);
    ADD_ROWS(tests, structs_are_copied_between_layouts, copies, ALL_MODES);
    tcase_add_loop_test(tests, storage_only_copies_keep_every_bit, 0, 2);
    ADD_ROWS(tests, storage_only_shaders_rearrange, rearrangements, 1);
}
