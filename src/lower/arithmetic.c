/* Operators. The instruction comes from the operator and the scalar's kind, whatever its width. */
#include "lower/lowerer.h"

static const uint32_t opcodes[OP_COUNT][KIND_FLOAT + 1] = {
    /* none, bool, int, uint, float */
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

static uint32_t opcode_of(const Expr *expr, const Type *type)
{
    return opcodes[expr->op][type_scalar_kind(type)];
}

Id lower_keep_precise(Lowerer *l, const Expr *expr, Id id)
{
    bool is_arithmetic = expr->kind == EXPR_BUILTIN || expr->op <= OP_REMAINDER || expr->op == OP_NEGATE;
    if (expr->flags & IS_PRECISE && is_arithmetic && !l->b->specializes)
        SPIRV_DECORATE(l->b, id, SpvDecorationNoContraction);
    return id;
}

Id lower_unary(Lowerer *l, const Expr *expr, Id operand)
{
    const Type *type = expr->type;
    if (expr->op == OP_PLUS)
        return expr->flags & IS_EXPLICIT && !l->b->specializes
                   ? lower_decorate_nonuniform(l, SPIRV_OP(l->b, SpvOpCopyObject, lower_type(l, type), operand))
                   : operand;
    if (type->kind != TYPE_MATRIX)
        return lower_keep_precise(l, expr, SPIRV_OP(l->b, opcode_of(expr, type), lower_type(l, type), operand));
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t i = 0; i < type->columns; i++)
        PUSH(l, lower_keep_precise(l, expr,
                                   SPIRV_OP(l->b, SpvOpFNegate, lower_type(l, type->element),
                                            lower_extract(l, (Operand){type, operand}, i))));
    return stack_op(l, start);
}

static Operand part_of(Lowerer *l, Operand whole, uint32_t index)
{
    return (Operand){type_part(whole.type, index), lower_extract(l, whole, index)};
}

static Id equality(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    const Type *type = left.type;
    Id boolean = lower_vector_type(l, SCALAR_BOOL, 1), result = 0;
    if (type->kind == TYPE_SCALAR || (type->kind == TYPE_VECTOR && !l->b->specializes)) {
        result =
            SPIRV_OP(l->b, opcode_of(expr, type), lower_vector_type(l, SCALAR_BOOL, type->rows), left.id, right.id);
        return type->kind == TYPE_SCALAR ? result
                                         : SPIRV_OP(l->b, expr->op == OP_EQUAL ? SpvOpAll : SpvOpAny, boolean, result);
    }
    for (uint32_t i = 0; i < type->length; i++) {
        Operand a = part_of(l, left, i);
        Id part = equality(l, expr, a, part_of(l, right, i));
        result =
            i ? SPIRV_OP(l->b, expr->op == OP_EQUAL ? SpvOpLogicalAnd : SpvOpLogicalOr, boolean, result, part) : part;
    }
    return result;
}

/* 0 if the product goes component by component. */
static uint32_t product_opcode(const Type *left, const Type *right)
{
    if (right->kind == TYPE_SCALAR)
        return left->kind == TYPE_MATRIX || left->kind == TYPE_COOPERATIVE ? SpvOpMatrixTimesScalar
               : left->kind == TYPE_VECTOR && type_is_float(left)          ? SpvOpVectorTimesScalar
                                                                           : 0;
    if (left->kind == TYPE_MATRIX)
        return right->kind == TYPE_MATRIX ? SpvOpMatrixTimesMatrix : SpvOpMatrixTimesVector;
    return right->kind == TYPE_MATRIX ? SpvOpVectorTimesMatrix : 0;
}

static Id componentwise(Lowerer *l, const Expr *expr, const Type *type, Operand left, Operand right)
{
    if (type->kind != TYPE_MATRIX)
        return lower_keep_precise(l, expr,
                                  SPIRV_OP(l->b, opcode_of(expr, left.type), lower_type(l, type),
                                           lower_splat(l, left, type->rows), lower_splat(l, right, type->rows)));
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t i = 0; i < type->columns; i++) {
        Operand a = left.type->kind == TYPE_MATRIX ? part_of(l, left, i) : left;
        PUSH(l,
             componentwise(l, expr, type->element, a, right.type->kind == TYPE_MATRIX ? part_of(l, right, i) : right));
    }
    return stack_op(l, start);
}

static Id reference_arithmetic(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    const Type *address = type_scalar(l->types, SCALAR_UINT64);
    Id number = lower_type(l, address), opcode = expr->op == OP_ADD ? SpvOpIAdd : SpvOpISub;
    Id stride = lower_values(
           l, address,
           &(Value){.bits = layout_reference_stride(left.type->kind == TYPE_REFERENCE ? left.type : right.type)}),
       terms[2];
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        Operand term = i ? right : left;
        terms[i] = term.type->kind == TYPE_REFERENCE ? lower_convert(l, term, address)
                                                     : SPIRV_OP(l->b, SpvOpIMul, number, term.id, stride);
    }
    Id result = SPIRV_OP(l->b, opcode, number, terms[0], terms[1]);
    return expr->type->kind == TYPE_REFERENCE ? lower_convert(l, (Operand){address, result}, expr->type)
                                              : SPIRV_OP(l->b, SpvOpSDiv, lower_type(l, expr->type), result, stride);
}

Id lower_binary(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    if (expr->op == OP_EQUAL || expr->op == OP_NOT_EQUAL)
        return equality(l, expr, left, right);
    if (left.type->kind == TYPE_REFERENCE || right.type->kind == TYPE_REFERENCE)
        return reference_arithmetic(l, expr, left, right);
    bool swaps = left.type->kind == TYPE_SCALAR;
    Operand first = swaps ? right : left, second = swaps ? left : right;
    uint32_t product = expr->op == OP_MULTIPLY ? product_opcode(first.type, second.type) : 0;
    if (product)
        return lower_keep_precise(l, expr, SPIRV_OP(l->b, product, lower_type(l, expr->type), first.id, second.id));
    return componentwise(l, expr, expr->type, left, right);
}
