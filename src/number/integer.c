/* Functions on the bits of integers (GLSL 8.8). */
#include "base/compiler.h"
#include "number/families.h"

#include <assert.h>

#define NO_BIT UINT64_MAX

static uint64_t field_mask(uint64_t offset, uint64_t count)
{
    return ((1ULL << count % 64) - 1) << offset % 64;
}

uint64_t extract_field(bool is_signed, uint64_t bits, uint64_t offset, uint64_t count)
{
    uint64_t field = (bits & field_mask(offset, count)) >> offset % 64;
    uint64_t sign = 1ULL << count % 64 >> 1;
    return is_signed ? (field ^ sign) - sign : field;
}

static uint64_t insert_field(uint64_t base, uint64_t field, uint64_t offset, uint64_t count)
{
    uint64_t mask = field_mask(offset, count);
    return (base & ~mask) | (field << offset % 64 & mask);
}

static uint64_t reverse_bits(uint64_t bits, unsigned width)
{
    uint64_t reversed = 0;
    for (unsigned i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

/* Of a negative number, it is the highest zero. */
static uint64_t highest_bit(NumberType type, Value value)
{
    uint64_t bits = type.kind == KIND_INT && value.integer < 0 ? ~value.bits : value.bits;
    return bits ? (uint64_t)(63 - count_leading_zeros(bits)) : NO_BIT;
}

static uint64_t integer_result(FoldId function, NumberType type, const Value arguments[MOST_FOLD_ARGUMENTS])
{
    uint64_t x = arguments[0].bits;

    switch (function) {
    case FOLD_BITCOUNT:
        return (uint64_t)count_set_bits(value_encode(type, arguments[0]));
    case FOLD_FINDLSB:
        return x ? (uint64_t)count_trailing_zeros(x) : NO_BIT;
    case FOLD_FINDMSB:
        return highest_bit(type, arguments[0]);
    case FOLD_BITFIELDREVERSE:
        return reverse_bits(x, type.width);
    case FOLD_BITFIELDEXTRACT:
        return extract_field(type.kind == KIND_INT, x, arguments[1].bits, arguments[2].bits);
    default:
        assert(function == FOLD_BITFIELDINSERT);
        return insert_field(x, arguments[1].bits, arguments[2].bits, arguments[3].bits);
    }
}

Value integer_function(FoldId function, NumberType type, const Value arguments[MOST_FOLD_ARGUMENTS])
{
    return (Value){.bits = integer_result(function, type, arguments)};
}
