/* A half that is only moved keeps its bits, in a module without Float16: every one of the 65,536, NaNs included. */
#include "shader.h"

#include <string.h>

enum { GROUP_SIZE = 64, CASES = 1 << 16 };

/* `sources` says where each component of the result comes from: a digit is a component of `a`, and `-` is unwritten. */
static const struct {
    const char *glsl;
    const char *sources;
} moves[] = {
    {"r = a;", "0123"},
    {"r = a.wzyx;", "3210"},
    {"r.wy = a.xz;", "-2-0"},
    {"r = a; r.xy = r.yx;", "1023"},
    {"r = f16vec4(a.yx, a.z, a[3]);", "1023"},
    {"r = f16vec4(a.y);", "1111"},
    {"r = a.z.xxxx;", "2222"},
    {"r = +a.yzwx.yzwx;", "2301"},
    {"r.x = r.y = a.w;", "33--"},
    {"r.zw = (r.xy = a.zw).yx;", "2332"},
    {"f16vec4 t = a; r = t;", "0123"},
    {"f16vec4 t = a, u = t.wzyx; r.xy = u.xy; r.z = t.x; if (float(t.w) < -1e9) r.w = 1.0hf; r.w = u[2];", "3201"},
    {"f16mat2 m = f16mat2(a); r = f16vec4(m[1], m[0][1], m[0].x);", "2310"},
    {"r = f16vec4(f16mat2(f16mat3(f16mat2(a.zw, a.xy))));", "2301"},
    {"Pair p = Pair(a.zw, float16_t[](a.x, a.y)), q = p; r = f16vec4(q.list[1], q.pair, p.list[0]);", "1230"},
    {"Pair p = pairs[i]; r.xy = p.pair; r.zw = f16vec2(p.list[1], p.list[0]);", "0132"},
    {"r.x = a[i & 0u]; r.y = pairs[i].list[1u | i & 1u];", "03--"},
};

static bool run(Mode mode, const char *glsl, uint16_t given[CASES][4], uint16_t results[CASES][4])
{
    Shader shader = {.mode = mode};
    shader_add(&shader,
               "layout(local_size_x = %d) in;\n"
               "struct Pair { f16vec2 pair; float16_t list[2]; };\n"
               "layout(binding = 0) buffer Input { f16vec4 given[]; };\n"
               "layout(binding = 0) buffer Pairs { Pair pairs[]; };\n"
               "layout(binding = 1) buffer Output { f16vec4 results[]; };\n"
               "#define i gl_GlobalInvocationID.x\n"
               "#define a given[i]\n"
               "#define r results[i]\n"
               "void main() { %s }\n",
               GROUP_SIZE, glsl);
    memset(results, 0x55, CASES * sizeof *results);
    return shader_run(
        &shader, (Dispatch){given, CASES * sizeof *given, results, CASES * sizeof *results, CASES / GROUP_SIZE, NULL});
}

START_TEST(moved_halves_keep_their_bits)
{
    static uint16_t given[CASES][4], results[CASES][4];
    for (int n = 0; n < CASES; n++)
        for (int k = 0; k < 4; k++)
            given[n][k] = (uint16_t)(n + k * 0x3457);

    int row = _i % COUNT_OF(moves);
    Mode mode = _i < COUNT_OF(moves) ? STORAGE_ONLY : WIDENED;
    if (!run(mode, moves[row].glsl, given, results))
        return;

    for (int n = 0; n < CASES; n++) {
        for (int k = 0; k < 4; k++) {
            char source = moves[row].sources[k];
            uint16_t wanted = source == '-' ? 0x5555 : given[n][source - '0'];
            if (results[n][k] != wanted)
                ck_abort_msg("%s (%s): 0x%04X became 0x%04X", moves[row].glsl, mode_names[mode], wanted, results[n][k]);
        }
    }
}
END_TEST

void add_move_tests(TCase *tests)
{
    ADD_ROWS(tests, moved_halves_keep_their_bits, moves, 2);
}
