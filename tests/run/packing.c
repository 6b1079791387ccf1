/* DEMI_PACK_HALVES: on a device whose features for 16-bit storage are off, a module leaves the bytes that native
 * storage leaves. Every block is read from the same random bytes, so a wrong offset shows. */
#include "shader.h"

#include <string.h>

enum { HALVES = 1024 };

/* Each of these has all the members below, in at most the 128 bytes that push constants have here. */
static const struct {
    const char *head;
    bool is_scalar;
} blocks[] = {
    {"layout(binding = 0, std430) readonly buffer", false},
    {"layout(binding = 0, scalar) buffer", true},
    {"layout(binding = 2, std140) uniform", false},
    {"layout(binding = 2, scalar) uniform", true},
    {"layout(push_constant) uniform", false},
};

/* `n` is 1, but is not a constant. `v` is an output of f16vec4s, and `f` one of vec4s. */
static const struct {
    const char *members, *statements;
} reads[] = {
    {"float16_t a, b; f16vec2 c; f16vec3 d; float16_t e; f16vec4 g; float16_t h[3];",
     "v[0] = f16vec4(a, b, c); v[1] = f16vec4(d, e); v[2] = g.wzyx; f[0] = vec4(h[0], h[n], h[n + 1], g[n + 2]);"
     "f[1] = vec4(d, b);"},
    {"float16_t a; f16mat3x2 b; layout(row_major) f16mat2x3 c;",
     "v[0] = f16vec4(b[n], b[2]); v[1] = f16vec4(c[n], c[0][n + 1]); mat2x3 m = mat2x3(c); f[0] = vec4(m[0], m[1].z);"
     "f[1] = vec4(mat3x2(b)[2], b[n][n], a);"},
    {"layout(offset = 16) Item items[2];",
     "Item item = items[n]; v[0] = f16vec4(item.h, item.v); f[0] = vec4(items[n - 1].v, items[n].f);"
     "f[1].x = float(items[0].v[n]);"},
    {"float16_t a; bool b; int c; double d; vec3 e; mat2 g; f16vec3 h[2];",
     "f[0] = vec4(a, b, c >> 8, d); f[1] = vec4(e, g[n].y); f[2] = vec4(h[n], h[0].z);"},
    {"int16_t a; uint16_t b; float16_t c; int8_t d; uint8_t e; i16vec3 g;",
     "f[0] = vec4(int(a), uint(b), c, int(d)); f[1] = vec4(ivec3(g), uint(e));"},
};

/* These are all of the output, which starts with random bytes too. */
static const struct {
    const char *members, *statements;
    bool is_scalar;
} writes[] = {
    {"f16vec2 a; float b; f16vec4 c[3];", "a = f16vec2(wide[0].xy); b = wide[1].x; c[n] = f16vec4(wide[2]);", false},
    {"float16_t a, b; f16vec3 c; float16_t d;", "b = given[0].x; a = given[1].y; c = given[2].xyz; d = a;", false},
    {"f16vec4 a[4];", "a[n].zw = given[0].yx; a[0] = a[n].wzyx; a[2] = a[2].yxwz; a[n + 2] = a[n];", false},
    {"f16mat2 a; layout(row_major) f16mat4x2 b; f16mat4x2 c;", "a = f16mat2(given[n]); b = c; c[n] = a[0];", false},
    {"Pair a[3]; Pair b;", "a[n] = Pair(given[0].x, given[1].w, 2.5); b = a[n + 1];", false},
    {"f16vec3 a[2]; f16vec2 b[4];", "a[0] = given[0].xyz; a[1] = given[n].wzy; b[n] = a[1].xz;", true},
    {"f16vec2 a; int b; uint c; double d; bool e;",
     "c = uint(atomicMin(b, -n)); atomicCompSwap(b, b, 77); d = wide[0].x; e = n > 0;", false},
    {"int a; float16_t b; f16vec4 c[];", "a = c.length(); c[c.length() - n] = given[0];", false},
    {"int a; float16_t b; f16vec3 c[];", "a = c.length();", true},
    {"i16vec2 a; u16vec4 b;", "a = i16vec2(ivec2(-n, 300)); b.zw = u16vec2(uvec2(n, 65535));", false},

    /* A load between the stores of a word's two halves sees the first, even within one macro. */
    {"f16vec2 a[2]; vec2 b; float c;",
     "\n#define ALL a[1].x = given[0].x; b = vec2(a[n]); c = float(a[1].x); a[1].y = given[0].y;\nALL", false},
    {"f16vec2 a[2]; vec2 b;", "a[1].y = given[0].x; b = vec2(a[n - 1]); a[1].x = given[0].y;", false},
};

static const char structs[] = "struct Item { float16_t h; f16vec3 v; float f; };\n"
                              "struct Pair { float16_t x, y; float f; };\n";

/* Any two of these halves also make a float that is normal and within the range of halves. */
static void fill(uint16_t halves[HALVES])
{
    for (int i = 0; i < HALVES; i++)
        halves[i] = random_half(0.5, 8) | (uint16_t)(random_bits() & 0x8000);
}

static void compare(Shader *shader, const char *name)
{
    static uint16_t input[HALVES], native[HALVES], before[HALVES], with_packing[HALVES];
    fill(input);
    fill(before);
    memcpy(native, before, sizeof before);
    memcpy(with_packing, before, sizeof before);

    if (!shader_run(shader, (Dispatch){input, sizeof input, native, sizeof native, 1, NULL}))
        return;
    shader->is_packed = true;
    if (!shader_run(shader, (Dispatch){input, sizeof input, with_packing, sizeof with_packing, 1, NULL}))
        return;

    ck_assert_msg(memcmp(native, before, sizeof before) != 0, "%s writes nothing", name);
    for (int i = 0; i < HALVES; i++)
        if (native[i] != with_packing[i])
            ck_abort_msg("%s, %s: at byte %d is 0x%04X, not 0x%04X", name, mode_names[shader->mode], 2 * i,
                         with_packing[i], native[i]);
}

static void add_main(Shader *shader, const char *statements)
{
    shader_add(shader, "void main() { FLOAT16_IF_NATIVE int n = int(gl_NumWorkGroups.x); %s }\n", statements);
}

START_TEST(reads_give_the_same_values)
{
    int row = _i % COUNT_OF(reads), block = _i / COUNT_OF(reads) % COUNT_OF(blocks);
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(reads) / COUNT_OF(blocks)),
                     .has_scalar_layout = blocks[block].is_scalar};
    shader_add(&shader, "%s%s Input { %s };\n", structs, blocks[block].head, reads[row].members);
    shader_add(&shader, "layout(binding = 1) buffer Output { f16vec4 v[4]; vec4 f[4]; };\n");
    add_main(&shader, reads[row].statements);
    compare(&shader, reads[row].statements);
}
END_TEST

static void add_writer(Shader *shader, const char *members, const char *statements)
{
    shader_add(shader, "%slayout(binding = 0) buffer Input { f16vec4 given[4]; vec4 wide[4]; };\n", structs);
    shader_add(shader, "layout(binding = 1, %s) buffer Output { %s };\n",
               shader->has_scalar_layout ? "scalar" : "std430", members);
    add_main(shader, statements);
}

START_TEST(writes_leave_the_same_bytes)
{
    int row = _i % COUNT_OF(writes);
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(writes)), .has_scalar_layout = writes[row].is_scalar};
    add_writer(&shader, writes[row].members, writes[row].statements);
    compare(&shader, writes[row].statements);
}
END_TEST

/* The device rounds as it likes here, but a copy involves no rounding. */
START_TEST(copies_keep_the_bits_of_every_half)
{
    enum { ALL_HALVES = 1 << 16, GROUP_SIZE = 64 };
    static uint16_t given[ALL_HALVES], copies[ALL_HALVES];
    for (int i = 0; i < ALL_HALVES; i++)
        given[i] = (uint16_t)i;
    memset(copies, 0x55, sizeof copies);

    Shader shader = {.mode = (Mode)_i, .is_packed = true, .lacks_float_controls = true};
    shader_add(&shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { f16vec2 given[]; };\n"
               "layout(binding = 1) buffer Output { f16vec2 copies[]; };\n"
               "void main() { FLOAT16_IF_NATIVE uint i = gl_GlobalInvocationID.x; copies[i] = given[i]; }\n",
               GROUP_SIZE);
    if (shader_run(&shader, (Dispatch){given, sizeof given, copies, sizeof copies, ALL_HALVES / 2 / GROUP_SIZE, NULL}))
        ck_assert_mem_eq(copies, given, sizeof given);
}
END_TEST

START_TEST(stores_round_as_asked)
{
    const float given[] = {0.3F, -65535.0F};
    uint16_t halves[2] = {0};
    Shader shader = {.mode = STORAGE_ONLY, .is_packed = true, .rounds_to_zero = true};
    shader_add(&shader, "layout(binding = 0) buffer Input { vec2 given; };\n"
                        "layout(binding = 1) buffer Output { f16vec2 halves; };\n"
                        "void main() { halves = f16vec2(given); }\n");
    if (!device()->v12.shaderRoundingModeRTZFloat16) {
        skip_test("shaderRoundingModeRTZFloat16", true);
        return;
    }
    if (!shader_run(&shader, (Dispatch){given, sizeof given, halves, sizeof halves, 1, NULL}))
        return;

    ck_assert_uint_eq(halves[0], 0x34CC);
    ck_assert_uint_eq(halves[1], 0xFBFF);
}
END_TEST

void add_packing_tests(TCase *tests)
{
    ADD_ROWS(tests, reads_give_the_same_values, reads, COUNT_OF(blocks) * ALL_MODES);
    ADD_ROWS(tests, writes_leave_the_same_bytes, writes, ALL_MODES);
    tcase_add_loop_test(tests, copies_keep_the_bits_of_every_half, 0, ALL_MODES);
    tcase_add_test(tests, stores_round_as_asked);
}
