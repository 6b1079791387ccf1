/* Operators and conversions on scalar values. */
#include "number/value.h"

#include <assert.h>
#include <math.h>

uint64_t value_encode(NumberType type, Value value)
{
    if (type.kind == KIND_FLOAT)
        return float_encode(type.format, value.real);
    return value.bits & UINT64_MAX >> (64 - type.width);
}

Value value_decode(NumberType type, uint64_t bits)
{
    if (type.kind == KIND_FLOAT)
        return (Value){.real = float_decode(type.format, bits)};

    unsigned unused = 64U - type.width;
    if (type.kind == KIND_INT)
        return (Value){.integer = (int64_t)(bits << unused) >> unused};
    return (Value){.bits = bits << unused >> unused};
}

Value value_fit(NumberType type, Value value)
{
    if (type.kind == KIND_FLOAT)
        return (Value){.real = float_round(type.format, value.real)};
    return value_decode(type, value.bits);
}

static Value float_to_integer(NumberType to, double real)
{
    if (isnan(real))
        return (Value){0};

    if (real < 0) {
        double least = -ldexp(1, to.width - 1);
        return value_fit(to, (Value){.integer = (int64_t)fmax(real, least)});
    }

    uint64_t greatest = UINT64_MAX >> (64 - to.width + (to.kind == KIND_INT));
    return (Value){.bits = real >= (double)greatest ? greatest : (uint64_t)real};
}

Value value_convert(NumberType from, NumberType to, Value value)
{
    bool is_from_float = from.kind == KIND_FLOAT;
    if (to.kind == KIND_BOOL)
        return (Value){.bits = is_from_float ? value.real != 0 : value.bits != 0};
    if (is_from_float == (to.kind == KIND_FLOAT))
        return value_fit(to, value);
    if (is_from_float)
        return float_to_integer(to, value.real);

    bool is_negative = from.kind == KIND_INT && value.integer < 0;
    uint64_t magnitude = is_negative ? -value.bits : value.bits;
    return (Value){.real = float_from_integer(to.format, magnitude, is_negative)};
}

Value value_unary(Operator op, NumberType type, Value value)
{
    switch (op) {
    case OP_NEGATE:
        if (type.kind == KIND_FLOAT)
            return (Value){.real = -value.real};
        return value_fit(type, (Value){.bits = -value.bits});
    case OP_NOT:
        return (Value){.bits = !value.bits};
    case OP_COMPLEMENT:
        return value_fit(type, (Value){.bits = ~value.bits});
    default:
        assert(op == OP_PLUS);
        return value;
    }
}

static double real_operation(Operator op, double a, double b)
{
    switch (op) {
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    default:
        assert(op == OP_DIVIDE);
        return a / b;
    }
}

static uint64_t integer_quotient(NumberType type, Value a, Value b)
{
    if (type.kind != KIND_INT)
        return b.bits ? a.bits / b.bits : UINT64_MAX;

    uint64_t least = 1ULL << (type.width - 1);
    if (b.integer == 0)
        return a.integer < 0 ? least : least - 1;

    /* C's own division overflows for the least integer over -1. */
    return b.integer == -1 ? -a.bits : (uint64_t)(a.integer / b.integer);
}

static uint64_t integer_remainder(NumberType type, Value a, Value b)
{
    if (b.bits == 0)
        return a.bits;
    if (type.kind != KIND_INT)
        return a.bits % b.bits;
    return b.integer == -1 ? 0 : (uint64_t)(a.integer % b.integer);
}

static uint64_t integer_operation(Operator op, NumberType type, Value a, Value b)
{
    unsigned shift = (unsigned)b.bits % (type.width == 64 ? 64 : 32);

    switch (op) {
    case OP_ADD:
        return a.bits + b.bits;
    case OP_SUBTRACT:
        return a.bits - b.bits;
    case OP_MULTIPLY:
        return a.bits * b.bits;
    case OP_DIVIDE:
        return integer_quotient(type, a, b);
    case OP_REMAINDER:
        return integer_remainder(type, a, b);
    case OP_SHIFT_LEFT:
        return a.bits << shift;
    case OP_SHIFT_RIGHT:
        return type.kind == KIND_INT ? (uint64_t)(a.integer >> shift) : a.bits >> shift;
    case OP_BIT_AND:
    case OP_AND:
        return a.bits & b.bits;
    case OP_BIT_OR:
    case OP_OR:
        return a.bits | b.bits;
    default:
        assert(op == OP_BIT_XOR || op == OP_XOR);
        return a.bits ^ b.bits;
    }
}

Value value_binary(Operator op, NumberType type, Value left, Value right)
{
    if (type.kind == KIND_FLOAT)
        return value_fit(type, (Value){.real = float_canonical(real_operation(op, left.real, right.real))});
    return value_fit(type, (Value){.bits = integer_operation(op, type, left, right)});
}

static bool is_less(NumberType type, Value a, Value b)
{
    if (type.kind == KIND_FLOAT)
        return a.real < b.real;
    return type.kind == KIND_INT ? a.integer < b.integer : a.bits < b.bits;
}

bool value_compare(Operator op, NumberType type, Value left, Value right)
{
    assert(operator_compares(op));
    bool is_equal = type.kind == KIND_FLOAT ? left.real == right.real : left.bits == right.bits;

    switch (op) {
    case OP_LESS:
        return is_less(type, left, right);
    case OP_GREATER:
        return is_less(type, right, left);
    case OP_LESS_EQUAL:
        return is_equal || is_less(type, left, right);
    case OP_GREATER_EQUAL:
        return is_equal || is_less(type, right, left);
    default:
        return is_equal == (op == OP_EQUAL);
    }
}
