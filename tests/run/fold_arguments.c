#include "fold_arguments.h"

#include "shader.h"

#include <math.h>

static const Scalar *scalar_of(const Call *call, int argument)
{
    return &scalars[call->overload->parameters[argument].scalar];
}

static int size_of(const Call *call, int argument)
{
    return components_of(&call->overload->parameters[argument]);
}

static void set_real(Call *call, int argument, int i, double value)
{
    call->arguments[argument][i].real = float_round(scalar_of(call, argument)->format, value);
}

/* The value, or one of its two neighbours in the first argument's type. Zero stays, as subnormals may be flushed. */
static double beside(const Call *call, double value)
{
    FloatFormat format = scalar_of(call, 0)->format;
    return value == 0 ? 0 : float_decode(format, float_encode(format, value) + (uint64_t)random_between(-1, 1));
}

/* Often one of the values at which signed and unsigned part ways. */
static uint64_t any_integer(const Scalar *scalar)
{
    if (scalar->kind == KIND_BOOL)
        return random_between(0, 3) != 0;

    uint64_t top = 1ULL << (scalar->width - 1), edges[] = {0, 1, top - 1, top, top + 1, UINT64_MAX};
    uint64_t bits = random_between(0, 1) ? random_bits() : edges[random_between(0, COUNT_OF(edges) - 1)];
    return bits & (top | (top - 1));
}

/* Hundredths, which a binary format seldom holds exactly. */
static void draw_between(Call *call, double low, double high)
{
    for (int k = 0; k < call->overload->count; k++) {
        for (int i = 0; i < size_of(call, k); i++) {
            if (scalar_of(call, k)->kind == KIND_FLOAT)
                set_real(call, k, i, random_between((int)(low * 100), (int)(high * 100)) / 100.0);
            else
                call->arguments[k][i].bits = any_integer(scalar_of(call, k));
        }
    }
}

/* Floats are mostly at or beside a multiple of a half, where rounding and comparing jump. */
void draw_any(Call *call)
{
    draw_between(call, -9, 9);
    for (int k = 0; k < call->overload->count; k++)
        for (int i = 0; i < size_of(call, k); i++)
            if (scalar_of(call, k)->kind == KIND_FLOAT && random_between(0, 3))
                set_real(call, k, i, beside(call, random_between(-5, 5) / 2.0));
}

void draw_small(Call *call)
{
    draw_between(call, -1.25, 1.25);
}

void draw_positive(Call *call)
{
    draw_between(call, 0.25, 3);
}

void draw_fraction(Call *call)
{
    draw_between(call, -0.9, 0.9);
}

void draw_above_one(Call *call)
{
    draw_between(call, 1.25, 9);
}

void draw_special(Call *call)
{
    static const double specials[] = {INFINITY, -INFINITY, NAN, -0.0};
    draw_any(call);
    for (int k = 0; k < call->overload->count; k++)
        for (int i = 0; i < size_of(call, k); i++)
            if (scalar_of(call, k)->kind == KIND_FLOAT && !random_between(0, 3))
                set_real(call, k, i, specials[random_between(0, COUNT_OF(specials) - 1)]);
}

/* For clamp. A signed integer's lower bound is negative, and an unsigned one's upper bound has its top bit set. */
void draw_ordered_bounds(Call *call)
{
    draw_any(call);
    uint64_t top = 1ULL << (scalar_of(call, 0)->width - 1);
    bool is_signed = scalar_of(call, 0)->kind == KIND_INT;
    for (int i = 0; i < size_of(call, 1); i++) {
        Component *low = &call->arguments[1][i], *high = &call->arguments[2][i];
        *low = (Component){-fabs(low->real), is_signed ? low->bits | top : low->bits & ~top};
        *high = (Component){fabs(high->real), is_signed ? high->bits & ~top : high->bits | top};
    }
}

/* For smoothstep. */
void draw_ordered_edges(Call *call)
{
    draw_any(call);
    for (int i = 0; i < size_of(call, 0); i++)
        set_real(call, 1, i, call->arguments[0][i].real + random_between(1, 4));
}

/* For atan(y, x): anywhere but the origin, and often on an axis. It jumps on the negative x axis. */
void draw_direction(Call *call)
{
    draw_any(call);
    for (int i = 0; i < size_of(call, 0); i++)
        if (call->arguments[0][i].real == 0 && call->arguments[1][i].real == 0)
            set_real(call, 1, i, -1);
}

void draw_nonzero(Call *call)
{
    draw_any(call);
    if (call->arguments[0][0].real == 0)
        set_real(call, 0, 0, 1);
}

/* For mod: x is at or beside a multiple of y, as in mod(1.0, 0.2). */
void draw_multiple(Call *call)
{
    double y = 0;
    for (int i = 0; i < size_of(call, 0); i++) {
        if (i < size_of(call, 1)) {
            y = random_between(1, 30) / (random_between(0, 3) ? 10.0 : -10.0);
            set_real(call, 1, i, y);
        }
        set_real(call, 0, i, beside(call, y * random_between(-20, 20)));
    }
}

/* For faceforward: I and Nref are often at right angles, but for rounding. Only two products are not zero, since a
 * device may add them in any order. */
void draw_perpendicular(Call *call)
{
    draw_any(call);
    if (size_of(call, 0) == 1 || !random_between(0, 3)) {
        draw_small(call);
        return;
    }

    double x = random_between(1, 30) / 10.0, y = random_between(1, 30) / 10.0, scale = random_between(1, 30) / 10.0;
    for (int i = 2; i < size_of(call, 0); i++)
        set_real(call, 1, i, 0);
    set_real(call, 1, 0, x);
    set_real(call, 1, 1, y);
    set_real(call, 2, 0, y * scale);
    set_real(call, 2, 1, -x * scale);
}

/* For refract: a ray meets the plane x = 0, with eta a little to either side of where total internal reflection begins.
 * Devices group that formula's products in their own ways, so they agree on the jump itself only where no step rounds.
 * A grazing ray with an eta of 1 is such a case. */
void draw_critical_angle(Call *call)
{
    bool is_at_jump = random_between(0, 3) == 0;
    double cosine = is_at_jump ? 0 : random_between(10, 70) / 100.0;
    double sine = sqrt(1 - cosine * cosine);
    double offset = random_between(0, 1) ? 0.03 : -0.03;

    set_real(call, 0, 0, -cosine);
    set_real(call, 0, 1, sine);
    set_real(call, 1, 0, 1);
    set_real(call, 2, 0, is_at_jump ? beside(call, 1) : (1 + offset) / sine);
}

/* A heavy diagonal keeps the matrix well conditioned. */
void draw_invertible(Call *call)
{
    draw_between(call, -0.5, 0.5);
    int size = call->overload->parameters[0].rows;
    for (int i = 0; i < size * size; i += size + 1)
        set_real(call, 0, i, call->arguments[0][i].real + 2);
}

/* For ldexp. */
void draw_exponent(Call *call)
{
    draw_any(call);
    for (int i = 0; i < size_of(call, 1); i++)
        call->arguments[1][i].bits = (uint64_t)random_between(-6, 10);
}

/* The last two arguments are an offset and a width, which is often none or all of the bits. */
void draw_bit_field(Call *call)
{
    draw_any(call);
    int width = random_between(0, 2) ? random_between(1, 31) : 32 * random_between(0, 1);
    call->arguments[call->overload->count - 2][0].bits = (uint64_t)random_between(0, 32 - width);
    call->arguments[call->overload->count - 1][0].bits = (uint64_t)width;
}

/* For the packing functions: at or beside the midpoint of two codes, and sometimes out of range. */
void draw_normalized(Call *call)
{
    draw_small(call);
    int bits = 32 / size_of(call, 0) - (call->overload->fold == FOLD_PACK_SNORM), most = (1 << bits) - 1;
    for (int i = 0; i < size_of(call, 0); i++)
        if (random_between(0, 3))
            set_real(call, 0, i, beside(call, (random_between(-most, most) + 0.5) / most));
}

/* Integers whose bits are ordinary floats of the result's type, since a device may change a NaN or a subnormal. */
void draw_float_bits(Call *call)
{
    draw_any(call);
    if (scalars[call->overload->result.scalar].kind != KIND_FLOAT)
        return;

    uint64_t top_of_exponents = 0x6000600060006000, middle_of_range = 0x4000400040004000;
    for (int i = 0; i < size_of(call, 0); i++)
        call->arguments[0][i].bits = (random_bits() & ~top_of_exponents) | middle_of_range;
}

/* For packHalf2x16: floats that are halves, unless the device packs to the nearest as folding does. */
void draw_halves(Call *call)
{
    draw_between(call, -600, 600);
    Range tenth = packed(0.1);
    if (tenth.low == tenth.high)
        return;

    for (int i = 0; i < size_of(call, 0); i++)
        set_real(call, 0, i, half_nearest(call->arguments[0][i].real));
}
