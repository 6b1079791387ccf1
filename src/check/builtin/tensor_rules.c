/* The rules for calls that take tensors (GL_ARM_tensors). */
#include "check/builtin/call_rules.h"
#include "check/expression/expression.h"

/* The arguments of a read or a write. */
enum { TENSOR, COORDINATES, DATA, OPERANDS, OUTSIDE_VALUE };

static const Expr *rank_of(const Expr *call)
{
    return call->operands[TENSOR]->type->parameters[0];
}

static bool is_read(const Expr *call)
{
    return call->builtin->instruction == SpvOpTensorReadARM;
}

static bool check_direction(Checker *c, const Expr *call)
{
    uint64_t forbidding = is_read(call) ? QUALIFIER_WRITEONLY : QUALIFIER_READONLY;
    if (expr_qualifiers(call->operands[TENSOR]).flags & forbidding)
        return check_fail(c, call->at, "%s cannot take a tensor that is %s", builtin_call_name(call),
                          qualifier_spelling(forbidding));
    return true;
}

static bool check_shapes(Checker *c, const Expr *call)
{
    const Type *tensor = call->operands[TENSOR]->type;
    const Type *coordinates = call->operands[COORDINATES]->type;
    bool are_uints = type_is_scalar_of(coordinates->element, SCALAR_UINT) && !type_is_unsized(coordinates);
    if (!are_uints || !expr_may_be(rank_of(call), coordinates->length))
        return check_fail(c, call->at, "%T needs one uint coordinate for each dimension", tensor);

    const Type *data = call->operands[DATA]->type;
    const Type *element = data->kind == TYPE_ARRAY ? data->element : data;
    if (!type_is_scalar_of(element, (ScalarId)tensor->scalar) || type_is_unsized(data))
        return check_fail(c, call->at, "the elements of %T cannot be held in %T", tensor, data);
    return true;
}

static bool check_operands(Checker *c, const Expr *call)
{
    const Expr *mask = call->operands[OPERANDS];
    uint64_t allowed = SpvTensorOperandsNontemporalARM;
    if (is_read(call))
        allowed |= SpvTensorOperandsOutOfBoundsValueARM;

    bool is_number = expr_is_constant(mask) && mask->type->kind == TYPE_SCALAR && type_is_integer(mask->type);
    if (!is_number || mask->values[0].bits & ~allowed)
        return check_fail(c, mask->at, "the operands must be a constant mask of those that %s takes",
                          builtin_call_name(call));

    bool has_value = mask->values[0].bits & SpvTensorOperandsOutOfBoundsValueARM;
    if (call->count != (has_value ? OUTSIDE_VALUE + 1 : OUTSIDE_VALUE))
        return check_fail(c, call->at,
                          "one value follows gl_TensorOperandsOutOfBoundsValueARM, and none any other operand");
    if (!has_value)
        return true;

    const Expr *value = call->operands[OUTSIDE_VALUE];
    const Type *element = type_scalar(c->types, (ScalarId)call->operands[TENSOR]->type->scalar);
    if (value->type != element || !expr_is_constant_or_specialization(value))
        return check_fail(c, value->at, "the value for elements out of bounds must be a constant %T", element);
    return true;
}

/* tensorReadARM and tensorWriteARM. */
bool check_tensor_access(Checker *c, Expr *call)
{
    if (!check_direction(c, call) || !check_shapes(c, call))
        return false;
    return call->count == OPERANDS || check_operands(c, call);
}

/* tensorSizeARM. */
bool check_tensor_size(Checker *c, Expr *call)
{
    const Expr *dimension = call->operands[1];
    const Expr *rank = rank_of(call);
    if (expr_is_constant(dimension) && expr_is_constant(rank) && dimension->values[0].bits >= rank->values[0].bits)
        return check_fail(c, dimension->at, "%T has no such dimension", call->operands[TENSOR]->type);
    return true;
}
