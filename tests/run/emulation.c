/* DEMI_HALVES_EMULATED gives the native module's bits wherever Vulkan requires correct rounding, and DEMI_CHECK_HALVES
 * changes no result. The operands are any finite halves, so results overflow, vanish and become subnormal. */
#include "shader.h"

#include <math.h>
#include <string.h>

enum { GROUP_SIZE = 64, GROUPS = 64, CASES = GROUPS * GROUP_SIZE };

typedef uint16_t Operands[3][4];
typedef uint16_t Result[4];

/* Each is `precise`, so that the device may not fuse or regroup the native operations. */
static const char *const programs[] = {
    "r = a + b;",
    "r = a - b;",
    "r = a * b;",
    "r = a * b + c;",
    "r = (a + b) * (a - c) * c.x;",
    "r = a; r += b; r.yw *= c.xz; r[here & 3] -= b.x;",
    "r = a; r++; --r.zx; r = r-- * b;",
    "r = product(product(a, b), c);",
    "r = a; for (int i = 0; i < 3; i++) r = r * 0.3hf + given[i];",
    "tile[here] = a * b; barrier(); r = tile[here ^ 1] - c;",
    "r = f16vec4(f16mat2(a) + f16mat2(b) - c.x);",
    "r = f16vec4(matrixCompMult(f16mat2(a), f16mat2(b)) * c.y);",
    "r = f16vec4(outerProduct(a.xy, b.xy)) + c;",
    "r = f16vec4(vec4(a) * 1.37) * b;",
    "r = f16vec4(dvec4(a) * 1.25lf) - b;",
    "r = f16vec4(ivec4(float16BitsToUint16(a)) - 20000) * b;",
    "r = floor(a * 0.7hf) + trunc(b * 1.1hf) - abs(roundEven(c * 0.9hf));",
    "r = f16vec4(lessThan(a * 0.3hf, a * 0.30029296875hf)) + f16vec4(equal(a + b, a));",
    "r = f16vec4(isinf(a * b)) + 2.0hf * f16vec4(equal(a * b, f16vec4(0)));",
    "r = uint16BitsToFloat16(float16BitsToUint16(a * 0.3hf) >> 1us);",
};

static bool run(Shader *shader, const char *program, Operands operands[CASES], Result results[CASES])
{
    if (!shader_keep_specials(shader))
        return false;

    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { f16vec4 operands[][3]; };\n"
               "layout(binding = 1) buffer Output { f16vec4 results[]; };\n"
               "#define here gl_LocalInvocationIndex\n"
               "shared f16vec4 tile[gl_WorkGroupSize.x];\n"
               "f16vec4 product(f16vec4 x, f16vec4 y) { precise f16vec4 z = x * y; return z; }\n"
               "void main() {\n"
               "    f16vec4 given[3] = operands[gl_GlobalInvocationID.x], a = given[0], b = given[1], c = given[2];\n"
               "    precise f16vec4 r;\n"
               "    %s\n"
               "    results[gl_GlobalInvocationID.x] = r;\n"
               "}\n",
               GROUP_SIZE, program);
    memset(results, 0x55 + (int)shader->mode + 2 * shader->is_checked, CASES * sizeof *results);
    return shader_run(shader,
                      (Dispatch){operands, CASES * sizeof *operands, results, CASES * sizeof *results, GROUPS, NULL});
}

static void compare(const char *program, Shader *reference, Shader *tested)
{
    static Operands operands[CASES];
    static Result wanted[CASES], results[CASES];
    for (int n = 0; n < CASES; n++) {
        double bound = n % 2 ? 65504 : 4;
        for (int i = 0; i < 12; i++)
            operands[n][i / 4][i % 4] = random_half(-bound, bound);
    }
    if (!run(reference, program, operands, wanted) || !run(tested, program, operands, results))
        return;

    for (int n = 0; n < CASES; n++) {
        for (int i = 0; i < 4; i++) {
            bool are_nans = isnan(half_value(wanted[n][i])) && isnan(half_value(results[n][i]));
            if (wanted[n][i] != results[n][i] && !are_nans)
                ck_abort_msg("%s of 0x%04X, 0x%04X and 0x%04X: component %d is 0x%04X, not 0x%04X", program,
                             operands[n][0][i], operands[n][1][i], operands[n][2][i], i, results[n][i], wanted[n][i]);
        }
    }
}

START_TEST(emulation_gives_the_native_bits)
{
    if (!device()->v12.shaderRoundingModeRTEFloat16 || !device()->v12.shaderDenormPreserveFloat16) {
        skip_test("shaderRoundingModeRTEFloat16 and shaderDenormPreserveFloat16", true);
        return;
    }
    compare(programs[_i], &(Shader){.mode = NATIVE}, &(Shader){.mode = WIDENED, .is_emulated = true});
}
END_TEST

static const struct {
    Mode mode;
    bool is_emulated;
} checked_ways[] = {{NATIVE, false}, {WIDENED, false}, {WIDENED, true}};

START_TEST(checking_changes_no_result)
{
    Shader plain = {.mode = checked_ways[_i].mode, .is_emulated = checked_ways[_i].is_emulated};
    Shader checked = plain;
    checked.is_checked = true;
    compare("r = product(a, b) - f16vec4(vec4(c) * 1.37); r.xy += f16mat2(c) * a.zw; r.w = sqrt(abs(r.w));", &plain,
            &checked);
}
END_TEST

void add_emulation_tests(TCase *tests)
{
    ADD_ROWS(tests, emulation_gives_the_native_bits, programs, 1);
    ADD_ROWS(tests, checking_changes_no_result, checked_ways, 1);
}
