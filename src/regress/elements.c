#include "regress/elements.h"

#include <inttypes.h>
#include <math.h>

const ElementRow elements[] = {
    [PADDING] = {"byte", 1, false, 0},   [INT8] = {"int8_t", 1, true, 0},      [UINT8] = {"uint8_t", 1, false, 0},
    [INT16] = {"int16_t", 2, true, 0},   [UINT16] = {"uint16_t", 2, false, 0}, [INT32] = {"int", 4, true, 0},
    [UINT32] = {"uint", 4, false, 0},    [INT64] = {"int64_t", 8, true, 0},    [UINT64] = {"uint64_t", 8, false, 0},
    [NORMAL8] = {"texel", 1, false, 0},  [NORMAL16] = {"texel", 2, false, 0},  [BFLOAT] = {"bfloat16_t", 2, true, 7},
    [HALF] = {"float16_t", 2, true, 10}, [FLOAT] = {"float", 4, true, 23},     [DOUBLE] = {"double", 8, true, 52},
};

Element element_of_type(const Instruction *type)
{
    uint32_t size = operand_number(type, 0) / 8;
    if (is_op(type, "OpTypeFloat"))
        return size == 1 ? UINT8 : *operand_text(type, 1) ? BFLOAT : size == 2 ? HALF : size == 4 ? FLOAT : DOUBLE;
    for (Element element = INT8; element <= UINT64 && is_op(type, "OpTypeInt"); element++)
        if (elements[element].size == size && elements[element].is_signed == (operand_number(type, 1) != 0))
            return element;
    return PADDING;
}

uint64_t element_load(Element element, const unsigned char *bytes)
{
    uint64_t bits = 0;
    for (unsigned i = elements[element].size; i--;)
        bits = bits << 8 | bytes[i];
    return bits;
}

void element_store(Element element, unsigned char *bytes, uint64_t bits)
{
    for (unsigned i = 0; i < elements[element].size; i++, bits >>= 8)
        bytes[i] = (unsigned char)bits;
}

static uint64_t sign_bit(Element element)
{
    return UINT64_C(1) << (8 * elements[element].size - 1);
}

static uint64_t infinity_bits(Element element)
{
    return sign_bit(element) - (UINT64_C(1) << elements[element].fraction_bits);
}

static int exponent_bias(Element element)
{
    return (int)(infinity_bits(element) >> elements[element].fraction_bits) / 2;
}

double float_value(Element element, uint64_t bits)
{
    int fraction_bits = elements[element].fraction_bits;
    uint64_t magnitude = bits & (sign_bit(element) - 1), one = UINT64_C(1) << fraction_bits;
    int exponent = (int)(magnitude >> fraction_bits);
    double value = magnitude > infinity_bits(element) ? NAN
                   : magnitude == infinity_bits(element)
                       ? INFINITY
                       : ldexp((double)(magnitude % one + (exponent ? one : 0)),
                               (exponent ? exponent : 1) - exponent_bias(element) - fraction_bits);
    return bits & sign_bit(element) ? -value : value;
}

double float_place(Element element, double value)
{
    if (isinf(value))
        return copysign((double)infinity_bits(element), value);
    int least = 1 - exponent_bias(element), exponent = value == 0 || ilogb(value) < least ? least : ilogb(value);
    return copysign(ldexp(exponent - least + ldexp(fabs(value), -exponent), elements[element].fraction_bits), value);
}

uint64_t float_bits(Element element, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return element == DOUBLE ? bits
                             : (uint64_t)fabs(float_place(element, value)) | (signbit(value) ? sign_bit(element) : 0);
}

/* Zeros of either sign are equal, and so are all NaNs: Vulkan need keep neither apart. */
double element_distance(Element element, uint64_t one, uint64_t other)
{
    if (!elements[element].fraction_bits) {
        bool is_fraction = element == NORMAL8 || element == NORMAL16;
        return one == other ? 0 : is_fraction ? fabs((double)one - (double)other) : INFINITY;
    }
    uint64_t sign = sign_bit(element), a = one & ~sign, b = other & ~sign, infinity = infinity_bits(element);
    if (a > infinity || b > infinity)
        return a > infinity && b > infinity ? 0 : INFINITY;
    return (double)((one ^ other) & sign ? a + b : a > b ? a - b : b - a);
}

const char *element_text(Pool *pool, Element element, uint64_t bits)
{
    const ElementRow *row = &elements[element];
    if (row->fraction_bits)
        return pool_format(pool, "%.*g (0x%0*" PRIX64 ")", element == DOUBLE ? 17 : 9, float_value(element, bits),
                           2 * (int)row->size, bits);
    if (row->is_signed && bits & sign_bit(element))
        return pool_format(pool, "-%" PRIu64, (~bits & (sign_bit(element) - 1)) + 1);
    return pool_format(pool, "%" PRIu64, bits);
}
