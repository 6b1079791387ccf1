/* DEMI_MEDIUMP_HALVES follows the precision rules of GLSL ES (4.7.3): a shader with precision qualifiers gives the bits
 * of one that spells out its halves, natively and emulated. */
#include "shader.h"

#include <string.h>

enum { GROUP_SIZE = 64, GROUPS = 4, CASES = GROUPS * GROUP_SIZE };

typedef float Operands[3][4];
typedef float Result[4];

/* In the block, `a` is mediump, `b` lowp and `c` highp. All are from 1 to 2, and none is a half's value. In the second
 * text of a row, `A` and `B` are the first two as halves. */
static const struct {
    const char *qualified, *spelt_out;
} programs[] = {
    {"r = a * b;", "r = A * B;"},
    {"r = a * 0.3 + b;", "r = A * 0.3hf + B;"},
    {"r = a * c;", "r = a * c;"},
    {"r = a * b + c;", "r = vec4(A * B) + c;"},
    {"r = c * a + b;", "r = c * a + b;"},
    {"const highp float k = 0.3; r = a * k;", "r = a * 0.3;"},
    {"mediump vec4 m = c; r = m;", "r = f16vec4(c);"},
    {"highp vec4 h = a * b; r = h * b;", "r = vec4(A * B) * b;"},
    {"mediump vec4 m = a; m *= b; m.yz += c.xx; m[here & 3]++; r = m;",
     "f16vec4 m = A; m *= B; m.yz = f16vec2(m.yz + c.xx); m[here & 3]++; r = m;"},
    {"r = a * 300.0 * b * 150.0;", "precise f16vec4 m = A * 300.0hf * B * 150.0hf; r = m;"},
    {"r = max(a * b, 2.1) - min(a, c);", "r = vec4(max(A * B, 2.1hf)) - min(a, c);"},
    {"r = vec4(a.xy * b.xy, c.zw) * a;", "r = vec4(A.xy * B.xy, c.zw) * a;"},
    {"r = (c.x > 1.5 ? a * b : -b) + a;", "r = (c.x > 1.5 ? A * B : -B) + A;"},
    {"mediump mat2 m = mat2(a); r = vec4(m * b.x + m);", "f16mat2 m = f16mat2(A); r = vec4(m * B.x + m);"},
    {"r = product(c, a) + b;", "r = f16vec4(c) * A + B;"},
    {"mediump float s = 0.0; for (int i = 0; i < 4; i++) s += a[i] * 100.0; r = vec4(s);",
     "precise float16_t s = 0.0hf; for (int i = 0; i < 4; i++) s += A[i] * 100.0hf; r = vec4(s);"},
    {"mediump float tenth = 0.1; r = vec4(tenth == 0.1, a.x + 0.0001 > a.x * 1.0, 0.0, 1.0);", "r = vec4(1, 0, 0, 1);"},
};

static bool run(Shader *shader, const char *program, Operands operands[CASES], Result results[CASES])
{
    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "struct Operands { mediump vec4 first; lowp vec4 second; highp vec4 third; };\n"
               "layout(binding = 0) buffer Input { Operands operands[]; };\n"
               "layout(binding = 1) buffer Output { vec4 results[]; };\n"
               "#define here gl_GlobalInvocationID.x\n"
               "#define a operands[here].first\n"
               "#define b operands[here].second\n"
               "#define c operands[here].third\n"
               "#define A f16vec4(a)\n"
               "#define B f16vec4(b)\n"
               "mediump vec4 product(mediump vec4 x, mediump vec4 y) { return x * y; }\n"
               "void main() { FLOAT16_IF_NATIVE precise vec4 r; %s results[here] = r; }\n",
               GROUP_SIZE, program);
    memset(results, 0x55 + shader->has_mediump_halves, CASES * sizeof *results);
    return shader_run(shader,
                      (Dispatch){operands, CASES * sizeof *operands, results, CASES * sizeof *results, GROUPS, NULL});
}

START_TEST(qualifiers_give_the_bits_of_explicit_halves)
{
    static Operands operands[CASES];
    static Result wanted[CASES], results[CASES];
    int row = _i % COUNT_OF(programs);
    Mode mode = (Mode)(_i / COUNT_OF(programs));
    for (int n = 0; n < CASES; n++)
        for (int i = 0; i < 12; i++)
            operands[n][i / 4][i % 4] = 1 + (float)(2 * random_between(0, (1 << 19) - 1) + 1) / (1 << 20);

    Shader spelt_out = {.mode = mode, .is_emulated = mode == WIDENED};
    Shader qualified = spelt_out;
    qualified.has_mediump_halves = true;
    if (!run(&spelt_out, programs[row].spelt_out, operands, wanted) ||
        !run(&qualified, programs[row].qualified, operands, results))
        return;

    for (int n = 0; n < CASES; n++)
        for (int i = 0; i < 4; i++)
            if (wanted[n][i] != results[n][i])
                ck_abort_msg("%s, %s: component %d is %a, not %a", programs[row].qualified, mode_names[mode], i,
                             results[n][i], wanted[n][i]);
}
END_TEST

void add_mediump_tests(TCase *tests)
{
    ADD_ROWS(tests, qualifiers_give_the_bits_of_explicit_halves, programs, COMPUTING_MODES);
}
