/* Operators. The instruction follows from the operator and the scalar's kind, whatever its width. */
#include "lower/arithmetic.h"

#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/decoration.h"
#include "lower/local.h"
#include "lower/loop.h"
#include "lower/memory.h"

/* By operator and ScalarKind: none, bool, int, uint, float. */
static const uint32_t opcodes[OP_COUNT][KIND_FLOAT + 1] = {
    [OP_ADD] = {0, 0, SpvOpIAdd, SpvOpIAdd, SpvOpFAdd},
    [OP_SUBTRACT] = {0, 0, SpvOpISub, SpvOpISub, SpvOpFSub},
    [OP_MULTIPLY] = {0, 0, SpvOpIMul, SpvOpIMul, SpvOpFMul},
    [OP_DIVIDE] = {0, 0, SpvOpSDiv, SpvOpUDiv, SpvOpFDiv},
    [OP_REMAINDER] = {0, 0, SpvOpSMod, SpvOpUMod, 0},
    [OP_SHIFT_LEFT] = {0, 0, SpvOpShiftLeftLogical, SpvOpShiftLeftLogical, 0},
    [OP_SHIFT_RIGHT] = {0, 0, SpvOpShiftRightArithmetic, SpvOpShiftRightLogical, 0},
    [OP_BIT_AND] = {0, 0, SpvOpBitwiseAnd, SpvOpBitwiseAnd, 0},
    [OP_BIT_OR] = {0, 0, SpvOpBitwiseOr, SpvOpBitwiseOr, 0},
    [OP_BIT_XOR] = {0, 0, SpvOpBitwiseXor, SpvOpBitwiseXor, 0},
    [OP_LESS] = {0, 0, SpvOpSLessThan, SpvOpULessThan, SpvOpFOrdLessThan},
    [OP_GREATER] = {0, 0, SpvOpSGreaterThan, SpvOpUGreaterThan, SpvOpFOrdGreaterThan},
    [OP_LESS_EQUAL] = {0, 0, SpvOpSLessThanEqual, SpvOpULessThanEqual, SpvOpFOrdLessThanEqual},
    [OP_GREATER_EQUAL] = {0, 0, SpvOpSGreaterThanEqual, SpvOpUGreaterThanEqual, SpvOpFOrdGreaterThanEqual},
    [OP_EQUAL] = {0, SpvOpLogicalEqual, SpvOpIEqual, SpvOpIEqual, SpvOpFOrdEqual},
    [OP_NOT_EQUAL] = {0, SpvOpLogicalNotEqual, SpvOpINotEqual, SpvOpINotEqual, SpvOpFUnordNotEqual},
    [OP_AND] = {0, SpvOpLogicalAnd, 0, 0, 0},
    [OP_OR] = {0, SpvOpLogicalOr, 0, 0, 0},
    [OP_XOR] = {0, SpvOpLogicalNotEqual, 0, 0, 0},
    [OP_NEGATE] = {0, 0, SpvOpSNegate, SpvOpSNegate, SpvOpFNegate},
    [OP_NOT] = {0, SpvOpLogicalNot, 0, 0, 0},
    [OP_COMPLEMENT] = {0, 0, SpvOpNot, SpvOpNot, 0},
};

static uint32_t opcode_of(const Expr *expr, const Type *operand)
{
    uint32_t opcode = opcodes[expr->op][type_scalar_kind(operand)];
    assert(opcode);
    return opcode;
}

/* Whether a device could fuse the operation with another. */
static bool can_be_contracted(const Expr *expr)
{
    return expr->kind == EXPR_BUILTIN || expr->op <= OP_REMAINDER || expr->op == OP_NEGATE;
}

void lower_keep_precise(Lowerer *l, const Expr *expr, Id id)
{
    if ((expr->flags & IS_PRECISE) && can_be_contracted(expr) && !l->b->specializes)
        SPIRV_DECORATE(l->b, id, SpvDecorationNoContraction);
}

/* Unary operators */

/* The tree has nonuniformEXT(x) as an explicit unary plus. The decoration needs an id of its own to go on. */
static Id unary_plus(Lowerer *l, const Expr *expr, Id operand)
{
    if (!(expr->flags & IS_EXPLICIT) || l->b->specializes)
        return operand;

    Id copy = SPIRV_OP(l->b, SpvOpCopyObject, lower_type(l, expr->type), operand);
    lower_decorate_nonuniform(l, copy);
    return copy;
}

static Id negate_matrix(Lowerer *l, const Expr *expr, Operand matrix)
{
    assert(expr->op == OP_NEGATE);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, matrix.type));

    Id column_type = lower_type(l, matrix.type->element);
    for (uint32_t i = 0; i < matrix.type->columns; i++) {
        Id negated = SPIRV_OP(l->b, SpvOpFNegate, column_type, lower_extract(l, matrix, i));
        lower_keep_precise(l, expr, negated);
        PUSH(l, negated);
    }
    return stack_op(l, start);
}

Id lower_unary(Lowerer *l, const Expr *expr, Id operand)
{
    const Type *type = expr->type;
    if (expr->op == OP_PLUS)
        return unary_plus(l, expr, operand);
    if (type->kind == TYPE_MATRIX)
        return negate_matrix(l, expr, (Operand){type, operand});

    Id id = SPIRV_OP(l->b, opcode_of(expr, type), lower_type(l, type), operand);
    lower_keep_precise(l, expr, id);
    return id;
}

/* == and !=, which yield one bool for operands of any type */

static Id equality(Lowerer *l, const Expr *expr, Operand left, Operand right);

/* The instruction that combines the comparisons of two parts. */
static uint32_t joining_opcode(const Expr *expr)
{
    return expr->op == OP_EQUAL ? SpvOpLogicalAnd : SpvOpLogicalOr;
}

static Place in_temporary(Lowerer *l, Operand value)
{
    Place temporary = lower_temporary(l, value.type);
    place_store(l, temporary, value.id);
    return temporary;
}

static Id equality_in_loop(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    const Type *boolean = type_scalar(l->types, SCALAR_BOOL);
    const Type *element = left.type->element;
    Place left_array = in_temporary(l, left);
    Place right_array = in_temporary(l, right);
    Place result = in_temporary(l, (Operand){boolean, lower_number(l, boolean, expr->op == OP_EQUAL)});

    ElementLoop loop = lower_begin_element_loop(l, left.type);
    Operand left_element = {element, place_load(l, place_element(l, left_array, loop.index))};
    Operand right_element = {element, place_load(l, place_element(l, right_array, loop.index))};
    Id compared = equality(l, expr, left_element, right_element);

    Id so_far = place_load(l, result);
    place_store(l, result, SPIRV_OP(l->b, joining_opcode(expr), lower_type(l, boolean), so_far, compared));
    lower_end_element_loop(l, &loop);

    return place_load(l, result);
}

static Id equality_of_parts(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    Id boolean = lower_scalar_type(l, SCALAR_BOOL);
    Id result = 0;
    for (uint32_t i = 0; i < left.type->length; i++) {
        Operand left_part = lower_part(l, left, i);
        Operand right_part = lower_part(l, right, i);
        Id compared = equality(l, expr, left_part, right_part);
        result = i ? SPIRV_OP(l->b, joining_opcode(expr), boolean, result, compared) : compared;
    }
    return result;
}

static Id equality(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    const Type *type = left.type;
    if (lower_needs_loop(type))
        return equality_in_loop(l, expr, left, right);

    /* OpAll and OpAny cannot be specialized. */
    bool is_vector = type->kind == TYPE_VECTOR || type->kind == TYPE_LONG_VECTOR;
    if (is_vector ? l->b->specializes : type->kind != TYPE_SCALAR)
        return equality_of_parts(l, expr, left, right);

    Id bools = lower_type(l, type_with_scalar(l->types, type, SCALAR_BOOL));
    Id compared = SPIRV_OP(l->b, opcode_of(expr, type), bools, left.id, right.id);
    if (type->kind == TYPE_SCALAR)
        return compared;
    return SPIRV_OP(l->b, expr->op == OP_EQUAL ? SpvOpAll : SpvOpAny, lower_scalar_type(l, SCALAR_BOOL), compared);
}

/* Arithmetic on buffer references (GL_EXT_buffer_reference2) */

/* An operand as a number of bytes: a reference's address, or an integer times the stride. */
static Id in_bytes(Lowerer *l, Operand operand, const Type *address, Id stride)
{
    if (operand.type->kind == TYPE_REFERENCE)
        return lower_convert(l, operand, address);
    return SPIRV_OP(l->b, SpvOpIMul, lower_type(l, address), operand.id, stride);
}

static Id reference_arithmetic(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    assert(expr->op == OP_ADD || expr->op == OP_SUBTRACT);
    const Type *address = type_scalar(l->types, SCALAR_UINT64);
    const Type *reference = left.type->kind == TYPE_REFERENCE ? left.type : right.type;
    Id stride = lower_repeated(l, address, (Value){.bits = layout_reference_stride(reference)});

    Id left_bytes = in_bytes(l, left, address, stride);
    Id right_bytes = in_bytes(l, right, address, stride);
    uint32_t opcode = expr->op == OP_ADD ? SpvOpIAdd : SpvOpISub;
    Id bytes = SPIRV_OP(l->b, opcode, lower_type(l, address), left_bytes, right_bytes);

    /* The difference of two references is a number of blocks. */
    if (expr->type->kind != TYPE_REFERENCE)
        return SPIRV_OP(l->b, SpvOpSDiv, lower_type(l, expr->type), bytes, stride);
    return lower_convert(l, (Operand){address, bytes}, expr->type);
}

/* Other binary operators. Either operand may be a scalar, which then applies to each component of the other. */

static Id componentwise(Lowerer *l, const Expr *expr, const Type *type, Operand left, Operand right)
{
    Id type_id = lower_type(l, type);
    Id left_id = lower_spread(l, left, type);
    Id right_id = lower_spread(l, right, type);

    Id id = SPIRV_OP(l->b, opcode_of(expr, left.type), type_id, left_id, right_id);
    lower_keep_precise(l, expr, id);
    return id;
}

static Operand column_or_scalar(Lowerer *l, Operand operand, uint32_t column)
{
    return operand.type->kind == TYPE_MATRIX ? lower_part(l, operand, column) : operand;
}

static Id columnwise(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    const Type *type = expr->type;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t i = 0; i < type->columns; i++) {
        Operand left_column = column_or_scalar(l, left, i);
        Operand right_column = column_or_scalar(l, right, i);
        PUSH(l, componentwise(l, expr, type->element, left_column, right_column));
    }
    return stack_op(l, start);
}

/* The instruction for a product in which any scalar is on the right; 0 if it goes component by component. */
static uint32_t product_opcode(const Type *left, const Type *right)
{
    if (right->kind == TYPE_SCALAR) {
        if (left->kind == TYPE_MATRIX || left->kind == TYPE_COOPERATIVE)
            return SpvOpMatrixTimesScalar;
        return left->kind != TYPE_SCALAR && type_is_float(left) ? SpvOpVectorTimesScalar : 0;
    }

    if (left->kind == TYPE_MATRIX)
        return right->kind == TYPE_MATRIX ? SpvOpMatrixTimesMatrix : SpvOpMatrixTimesVector;
    return right->kind == TYPE_MATRIX ? SpvOpVectorTimesMatrix : 0;
}

static Id product(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    bool swaps = left.type->kind == TYPE_SCALAR;
    Operand first = swaps ? right : left;
    Operand second = swaps ? left : right;

    uint32_t opcode = product_opcode(first.type, second.type);
    if (!opcode)
        return componentwise(l, expr, expr->type, left, right);

    Id id = SPIRV_OP(l->b, opcode, lower_type(l, expr->type), first.id, second.id);
    lower_keep_precise(l, expr, id);
    return id;
}

Id lower_binary(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    if (expr->op == OP_EQUAL || expr->op == OP_NOT_EQUAL)
        return equality(l, expr, left, right);
    if (left.type->kind == TYPE_REFERENCE || right.type->kind == TYPE_REFERENCE)
        return reference_arithmetic(l, expr, left, right);
    if (expr->op == OP_MULTIPLY)
        return product(l, expr, left, right);
    if (expr->type->kind == TYPE_MATRIX)
        return columnwise(l, expr, left, right);
    return componentwise(l, expr, expr->type, left, right);
}
