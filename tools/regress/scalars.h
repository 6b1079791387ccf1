/* The scalars that buffers, images and constants hold, as bits. */
#ifndef DEMI_REGRESS_SCALARS_H
#define DEMI_REGRESS_SCALARS_H

#include "regress/disassembly.h"

typedef enum {
    PADDING, /* a byte that belongs to no scalar */
    INT8,
    UINT8,
    INT16,
    UINT16,
    INT32,
    UINT32,
    INT64,
    UINT64,
    UNORM8, /* a texel's component, from 0 to 1 */
    UNORM16,
    BFLOAT,
    HALF,
    FLOAT,
    DOUBLE,
    SCALAR_FORMAT_COUNT
} ScalarFormat;

typedef struct {
    const char *name;
    unsigned size; /* in bytes */
    bool is_signed;
    int fraction_bits; /* 0 for all but floats */
} ScalarFormatRow;

extern const ScalarFormatRow scalar_formats[SCALAR_FORMAT_COUNT];

static inline bool is_float_format(ScalarFormat format)
{
    return scalar_formats[format].fraction_bits != 0;
}

static inline bool is_texel_format(ScalarFormat format)
{
    return format == UNORM8 || format == UNORM16;
}

/* PADDING for a type that is not a number. An 8-bit float counts as UINT8. */
ScalarFormat scalar_format_of_type(const Instruction *type);

/* The bytes are little-endian. */
uint64_t scalar_load(ScalarFormat format, const unsigned char *bytes);
void scalar_store(ScalarFormat format, unsigned char *bytes, uint64_t bits);

/* How many units in the last place two floats or two texels are apart. Unequal integers are infinitely far apart. */
double scalar_distance(ScalarFormat format, uint64_t one, uint64_t other);

/* Such as "-3", or "0.300048828 (0x34CD)". */
const char *scalar_text(Arena *arena, ScalarFormat format, uint64_t bits);

/* For qsort. */
int order_doubles(const void *left, const void *right);

/* The functions below take the format of a float. */

double float_value(ScalarFormat format, uint64_t bits);

/* How many of the format's numbers lie from zero to the value, with its sign. It has a fraction if the value lies
 * between two of them. So the difference of two ranks is a distance in units of the last place. */
double float_rank(ScalarFormat format, double value);

/* The inverse of float_value, for a value that the format has. */
uint64_t float_bits(ScalarFormat format, double value);

/* The format's nearest number, with ties to even; and its next one toward zero. */
double float_nearest(ScalarFormat format, double value);
double float_truncated(ScalarFormat format, double value);

/* A *tracer* is a float that can be recognised after a shader has only moved it, since arithmetic does not make it: a
 * signalling NaN, a subnormal number, or a number that ends in a certain pattern of bits. */
uint64_t tracer_make(ScalarFormat format, uint64_t ordinary_bits, uint64_t random);

/* Whether `original` is a tracer, and `other` is what a conversion or a rounding might make of it. */
bool tracer_is_changed(ScalarFormat format, uint64_t original, uint64_t other, double near_ulps);

#endif
