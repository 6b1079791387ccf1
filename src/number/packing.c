/* Bit casts, and the functions that pack a vector into 32 bits (GLSL 8.4). The first component is in the lowest bits.
 */
#include "number/families.h"

#include <math.h>

static void cast_bits(const Numbers *from, NumberShape to, Value *result)
{
    unsigned from_width = from->shape.type.width, to_width = to.type.width;
    unsigned step = from_width < to_width ? from_width : to_width;

    for (unsigned i = 0; i < to.rows; i++) {
        uint64_t bits = 0;
        for (unsigned bit = 0; bit < to_width; bit += step) {
            unsigned position = i * to_width + bit;
            uint64_t source = value_encode(from->shape.type, from->values[position / from_width]);
            bits |= source >> position % from_width << bit;
        }
        result[i] = value_decode(to.type, bits & UINT64_MAX >> (64 - to_width));
    }
}

/* The integer that stands for 1.0 in a normalized field. */
static double normalized_one(unsigned width, bool is_signed)
{
    return (1U << (width - is_signed)) - 1;
}

static uint64_t pack_field(FoldId function, NumberType type, double value, unsigned width)
{
    if (function == FOLD_PACK_HALF)
        return float_encode(FLOAT_HALF, value);

    bool is_signed = function == FOLD_PACK_SNORM;
    double clamped = fmin(fmax(value, is_signed ? -1 : 0), 1);
    double scaled = round_even(round_step(type, clamped * normalized_one(width, is_signed)));
    return (uint64_t)(int64_t)scaled & ((1U << width) - 1);
}

static void pack(FoldId function, const Numbers *vector, Value *result)
{
    unsigned width = 32 / vector->shape.rows;
    result->bits = 0;
    for (unsigned i = 0; i < vector->shape.rows; i++)
        result->bits |= pack_field(function, vector->shape.type, vector->values[i].real, width) << i * width;
}

static void unpack(FoldId function, uint64_t packed, unsigned count, Value *result)
{
    unsigned width = 32 / count;
    bool is_signed = function == FOLD_UNPACK_SNORM;

    for (unsigned i = 0; i < count; i++) {
        uint64_t field = extract_field(is_signed, packed, (uint64_t)i * width, width);
        if (function == FOLD_UNPACK_HALF)
            result[i].real = float_decode(FLOAT_HALF, field);
        else
            result[i].real = fmax((double)(int64_t)field / normalized_one(width, is_signed), -1);
    }
}

void packing_function(const FoldCall *call, Value *result)
{
    const Numbers *argument = &call->arguments[0];

    switch (call->function) {
    case FOLD_BITCAST:
        cast_bits(argument, call->result, result);
        break;
    case FOLD_PACK_UNORM:
    case FOLD_PACK_SNORM:
    case FOLD_PACK_HALF:
        pack(call->function, argument, result);
        break;
    default:
        unpack(call->function, argument->values[0].bits, call->result.rows, result);
    }
}
