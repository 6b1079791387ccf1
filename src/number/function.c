/* Chooses the family that a function belongs to, and evaluates those that take any kind of scalar. */
#include "number/families.h"

#include <assert.h>
#include <math.h>

static Value absolute(NumberType type, Value x)
{
    if (type.kind == KIND_FLOAT)
        return (Value){.real = fabs(x.real)};
    return value_compare(OP_LESS, type, x, (Value){0}) ? (Value){.bits = -x.bits} : x;
}

static Value sign(NumberType type, Value x)
{
    int result = value_compare(OP_GREATER, type, x, (Value){0}) - value_compare(OP_LESS, type, x, (Value){0});
    return type.kind == KIND_FLOAT ? (Value){.real = result} : (Value){.integer = result};
}

static Value minimum(NumberType type, Value x, Value y)
{
    return value_compare(OP_LESS, type, y, x) ? y : x;
}

static Value maximum(NumberType type, Value x, Value y)
{
    return value_compare(OP_GREATER, type, y, x) ? y : x;
}

static Value general_function(FoldId function, NumberType type, const Value arguments[MOST_FOLD_ARGUMENTS])
{
    static const uint8_t comparisons[FOLD_COUNT] = {
        [FOLD_LESSTHAN] = OP_LESS,       [FOLD_LESSTHANEQUAL] = OP_LESS_EQUAL,
        [FOLD_GREATERTHAN] = OP_GREATER, [FOLD_GREATERTHANEQUAL] = OP_GREATER_EQUAL,
        [FOLD_EQUAL] = OP_EQUAL,         [FOLD_NOTEQUAL] = OP_NOT_EQUAL,
    };
    Value x = arguments[0], y = arguments[1], z = arguments[2];

    switch (function) {
    case FOLD_ABS:
        return absolute(type, x);
    case FOLD_SIGN:
        return sign(type, x);
    case FOLD_MIN:
        return minimum(type, x, y);
    case FOLD_MAX:
        return maximum(type, x, y);
    case FOLD_CLAMP:
        return minimum(type, maximum(type, x, y), z);
    case FOLD_MIN3:
        return minimum(type, minimum(type, x, y), z);
    case FOLD_MAX3:
        return maximum(type, maximum(type, x, y), z);
    case FOLD_MID3:
        return maximum(type, minimum(type, x, y), minimum(type, maximum(type, x, y), z));
    case FOLD_SELECT:
        return z.bits ? y : x;
    case FOLD_NOT:
        return (Value){.bits = !x.bits};
    default:
        return (Value){.bits = value_compare((Operator)comparisons[function], type, x, y)};
    }
}

static Value any_or_all(FoldId function, const Numbers *bools)
{
    uint64_t count = 0;
    for (unsigned i = 0; i < bools->shape.rows; i++)
        count += bools->values[i].bits;
    return (Value){.bits = function == FOLD_ANY ? count > 0 : count == bools->shape.rows};
}

/* Each family is a run of FoldIds, and is known here by its last. */
static Value evaluate_component(const FoldCall *call, unsigned index)
{
    FoldId function = call->function;
    if (function == FOLD_TRANSPOSE) /* it only copies, so a NaN keeps its bits */
        return (Value){.real = geometric_function(call, index)};
    if (function > FOLD_ALL)
        return (Value){.real = float_canonical(geometric_function(call, index))};
    if (function > FOLD_NOTEQUAL)
        return any_or_all(function, &call->arguments[0]);

    NumberType type = call->arguments[0].shape.type;
    Value arguments[MOST_FOLD_ARGUMENTS] = {0};
    for (unsigned i = 0; i < call->count; i++)
        arguments[i] = numbers_component(&call->arguments[i], index);

    if (function <= FOLD_ISINF)
        return real_function(function, type, arguments);
    if (function <= FOLD_BITFIELDINSERT)
        return integer_function(function, type, arguments);
    return general_function(function, type, arguments);
}

void function_evaluate(const FoldCall *call, Value *result)
{
    assert(call->function != FOLD_NONE && call->count <= MOST_FOLD_ARGUMENTS);
    bool is_packing = call->function >= FOLD_BITCAST;
    if (is_packing)
        packing_function(call, result);

    for (unsigned i = 0; i < shape_components(call->result); i++)
        result[i] = value_fit(call->result.type, is_packing ? result[i] : evaluate_component(call, i));
}
