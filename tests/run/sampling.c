/* textureSampleBaseClampToEdge from <demi/sampling.glsl>, through a sampler that repeats, on a texture whose second
 * level is unlike its first. */
#include "shader.h"

#include <math.h>

enum { SIDE = 32, CASES = SIDE * SIDE, BASE_TEXELS = TEXTURE_WIDTH * TEXTURE_HEIGHT };

/* Vulkan promises 4 bits of a filter's weights. The coordinates need no more, which leaves the rounding of texels. */
static const double tolerance = 2.0 / 255;

static const uint8_t texels[BASE_TEXELS + BASE_TEXELS / 4][4] = {
    {0, 255, 10, 0},   {80, 160, 200, 0},  {160, 80, 30, 0},   {255, 0, 120, 0},   {0, 40, 250, 255},
    {80, 90, 60, 255}, {160, 0, 180, 255}, {255, 220, 5, 255}, {99, 199, 99, 199}, {199, 99, 199, 99},
};

static double filtered(double u, double v, int channel)
{
    double x = u * TEXTURE_WIDTH - 0.5, y = v * TEXTURE_HEIGHT - 0.5, sum = 0;
    for (int row = (int)floor(y); row <= floor(y) + 1; row++)
        for (int column = (int)floor(x); column <= floor(x) + 1; column++)
            sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) *
                   texels[(row & (TEXTURE_HEIGHT - 1)) * TEXTURE_WIDTH + (column & (TEXTURE_WIDTH - 1))][channel];
    return sum / 255;
}

static double clamped(double coordinate, int size)
{
    return fmin(fmax(coordinate, 0.5 / size), 1 - 0.5 / size);
}

/* The last row shows that the sampler does repeat. */
static const struct {
    const char *call;
    Mode mode;
    bool clamps;
} calls[] = {
    {"textureSampleBaseClampToEdge(image, vec2(coordinates[n]))", STORAGE_ONLY, true},
    {"textureSampleBaseClampToEdge(image, coordinates[n] * 1.0hf)", NATIVE, true},
    {"textureSampleBaseClampToEdge(image, coordinates[n] * 1.0hf)", WIDENED, true},
    {"textureLod(image, vec2(coordinates[n]), 0.0)", STORAGE_ONLY, false},
};

START_TEST(samples_stay_within_the_edges)
{
    Shader shader = {.mode = calls[_i].mode};
    shader_add(&shader,
               "#include <demi/sampling.glsl>\n"
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { f16vec2 coordinates[]; };\n"
               "layout(binding = 1) buffer Output { vec4 colours[]; };\n"
               "layout(binding = 3) uniform sampler2D image;\n"
               "void main() { uint n = gl_GlobalInvocationID.x; colours[n] = %s; }\n",
               SIDE, calls[_i].call);
    static uint16_t coordinates[CASES][2];
    static float colours[CASES][4];
    for (int n = 0; n < CASES; n++) {
        int column = n % SIDE, row = n / SIDE;
        coordinates[n][0] = half_bits(column / 16.0 - 0.5);
        coordinates[n][1] = half_bits(row / 16.0 - 0.5);
        colours[n][0] = -1;
    }
    if (!shader_run(&shader, (Dispatch){coordinates, sizeof coordinates, colours, sizeof colours, SIDE, *texels}))
        return;
    for (int n = 0; n < CASES; n++) {
        double u = half_value(coordinates[n][0]), v = half_value(coordinates[n][1]);
        for (int channel = 0; channel < 4; channel++) {
            double expected = calls[_i].clamps
                                  ? filtered(clamped(u, TEXTURE_WIDTH), clamped(v, TEXTURE_HEIGHT), channel)
                                  : filtered(u, v, channel);
            if (!(fabs(colours[n][channel] - expected) <= tolerance))
                ck_abort_msg("%s at (%g, %g): channel %d is %g, not %g", calls[_i].call, u, v, channel,
                             colours[n][channel], expected);
        }
    }
}
END_TEST

void add_sampling_tests(TCase *tests)
{
    ADD_ROWS(tests, samples_stay_within_the_edges, calls, 1);
}
