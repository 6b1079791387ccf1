/* Functions of whole vectors and matrices (GLSL 8.5 and 8.6). */
#include "base/compiler.h"
#include "number/families.h"

#include <assert.h>
#include <math.h>

static double real(const Numbers *numbers, unsigned index)
{
    return numbers_component(numbers, index).real;
}

/* Sums start from -0, which leaves the sign of any first term as it is. */
static double dot(const Numbers *a, const Numbers *b)
{
    double sum = -0.0;
    for (unsigned i = 0; i < a->shape.rows; i++)
        sum += real(a, i) * real(b, i);
    return sum;
}

static double stepwise_dot(const Numbers *a, const Numbers *b)
{
    NumberType type = a->shape.type;
    double sum = -0.0;
    for (unsigned i = 0; i < a->shape.rows; i++)
        sum = round_step(type, sum + round_step(type, real(a, i) * real(b, i)));
    return sum;
}

static double distance(const Numbers *a, const Numbers *b)
{
    double sum = 0;
    for (unsigned i = 0; i < a->shape.rows; i++) {
        double difference = real(a, i) - real(b, i);
        sum += difference * difference;
    }
    return sqrt(sum);
}

static double cross(const Numbers *a, const Numbers *b, unsigned index)
{
    unsigned next = (index + 1) % 3, last = (index + 2) % 3;
    return real(a, next) * real(b, last) - real(a, last) * real(b, next);
}

static double refract(const Numbers *incident, const Numbers *normal, double eta, unsigned index)
{
    NumberType type = incident->shape.type;
    double cosine = stepwise_dot(incident, normal);
    double sine_squared = round_step(type, 1 - round_step(type, cosine * cosine));
    double k = round_step(type, 1 - round_step(type, round_step(type, eta * eta) * sine_squared));
    if (k < 0)
        return 0;

    double bend = round_step(type, round_step(type, eta * cosine) + round_step(type, sqrt(k)));
    return round_step(type, eta * real(incident, index)) - round_step(type, bend * real(normal, index));
}

/* The determinant of what is left of a matrix without some rows and columns, which are given as sets of bits. */
static double minor_determinant(const Numbers *matrix, unsigned without_rows, unsigned without_columns)
{
    unsigned size = matrix->shape.rows;
    unsigned column = (unsigned)count_trailing_zeros(~without_columns);
    if (column == size)
        return 1;

    double sum = 0, sign = 1;
    for (unsigned row = 0; row < size; row++) {
        if (without_rows >> row & 1)
            continue;
        double rest = minor_determinant(matrix, without_rows | 1U << row, without_columns | 1U << column);
        sum += sign * real(matrix, column * size + row) * rest;
        sign = -sign;
    }
    return sum;
}

static double inverse(const Numbers *matrix, unsigned row, unsigned column)
{
    double sign = (row + column) % 2 ? -1 : 1;
    return sign * minor_determinant(matrix, 1U << column, 1U << row) / minor_determinant(matrix, 0, 0);
}

double geometric_function(const FoldCall *call, unsigned index)
{
    const Numbers *a = &call->arguments[0], *b = &call->arguments[1], *c = &call->arguments[2];
    unsigned row = index % call->result.rows, column = index / call->result.rows;

    switch (call->function) {
    case FOLD_LENGTH:
        return sqrt(dot(a, a));
    case FOLD_DISTANCE:
        return distance(a, b);
    case FOLD_DOT:
        return dot(a, b);
    case FOLD_CROSS:
        return cross(a, b, index);
    case FOLD_NORMALIZE:
        return real(a, index) / sqrt(dot(a, a));
    case FOLD_FACEFORWARD:
        return stepwise_dot(b, c) < 0 ? real(a, index) : -real(a, index);
    case FOLD_REFLECT:
        return real(a, index) - 2 * dot(a, b) * real(b, index);
    case FOLD_REFRACT:
        return refract(a, b, real(c, 0), index);
    case FOLD_OUTERPRODUCT:
        return real(a, row) * real(b, column);
    case FOLD_TRANSPOSE:
        return real(a, row * a->shape.rows + column);
    case FOLD_DETERMINANT:
        return minor_determinant(a, 0, 0);
    default:
        assert(call->function == FOLD_INVERSE);
        return inverse(a, row, column);
    }
}

void numbers_multiply(const Numbers *left, const Numbers *right, Value *result)
{
    unsigned rows = left->shape.columns == 1 ? 1 : left->shape.rows;
    unsigned inner = right->shape.rows;

    for (unsigned column = 0; column < right->shape.columns; column++) {
        for (unsigned row = 0; row < rows; row++) {
            double sum = -0.0;
            for (unsigned k = 0; k < inner; k++)
                sum += real(left, k * rows + row) * real(right, column * inner + k);
            result[column * rows + row] = value_fit(left->shape.type, (Value){.real = float_canonical(sum)});
        }
    }
}
