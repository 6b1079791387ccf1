/* Folding instructions whose operands are all constants. src/number does the arithmetic.
 *
 * What a device may compute differently in kind is left to it: an integer division by zero or with overflow, a
 * remainder of negative numbers, an oversize shift or field, a conversion out of range, and any float that is
 * subnormal, infinite or NaN. So are all floats under a mode that controls them, and all precise operations. If an
 * output is invariant, only what Vulkan requires to be correctly rounded is folded, so that every shader gets the same
 * result. */
#include "opt/rebuild/rebuilder.h"

#include "number/function.h"

#include <math.h>

typedef enum { UNARY = 1, BINARY, COMPARISON, CONVERSION, FUNCTION } Family;

typedef struct {
    uint32_t instruction;
    uint8_t family;
    uint8_t operation; /* an Operator, a FoldId, or the ScalarKind that a conversion gives */
    uint8_t kind;      /* how it takes its operands, since an integer's type does not say */
} Rule;

static const Rule core_rules[] = {
    {SpvOpIAdd, BINARY, OP_ADD, KIND_UINT},
    {SpvOpISub, BINARY, OP_SUBTRACT, KIND_UINT},
    {SpvOpIMul, BINARY, OP_MULTIPLY, KIND_UINT},
    {SpvOpUDiv, BINARY, OP_DIVIDE, KIND_UINT},
    {SpvOpSDiv, BINARY, OP_DIVIDE, KIND_INT},
    {SpvOpUMod, BINARY, OP_REMAINDER, KIND_UINT},
    {SpvOpSMod, BINARY, OP_REMAINDER, KIND_INT},
    {SpvOpSRem, BINARY, OP_REMAINDER, KIND_INT},
    {SpvOpShiftLeftLogical, BINARY, OP_SHIFT_LEFT, KIND_UINT},
    {SpvOpShiftRightLogical, BINARY, OP_SHIFT_RIGHT, KIND_UINT},
    {SpvOpShiftRightArithmetic, BINARY, OP_SHIFT_RIGHT, KIND_INT},
    {SpvOpBitwiseAnd, BINARY, OP_BIT_AND, KIND_UINT},
    {SpvOpBitwiseOr, BINARY, OP_BIT_OR, KIND_UINT},
    {SpvOpBitwiseXor, BINARY, OP_BIT_XOR, KIND_UINT},
    {SpvOpLogicalAnd, BINARY, OP_AND, KIND_BOOL},
    {SpvOpLogicalOr, BINARY, OP_OR, KIND_BOOL},
    {SpvOpFAdd, BINARY, OP_ADD, KIND_FLOAT},
    {SpvOpFSub, BINARY, OP_SUBTRACT, KIND_FLOAT},
    {SpvOpFMul, BINARY, OP_MULTIPLY, KIND_FLOAT},
    {SpvOpFDiv, BINARY, OP_DIVIDE, KIND_FLOAT},
    {SpvOpVectorTimesScalar, BINARY, OP_MULTIPLY, KIND_FLOAT},
    {SpvOpMatrixTimesScalar, BINARY, OP_MULTIPLY, KIND_FLOAT},
    {SpvOpSNegate, UNARY, OP_NEGATE, KIND_UINT},
    {SpvOpFNegate, UNARY, OP_NEGATE, KIND_FLOAT},
    {SpvOpNot, UNARY, OP_COMPLEMENT, KIND_UINT},
    {SpvOpLogicalNot, UNARY, OP_NOT, KIND_BOOL},
    {SpvOpIEqual, COMPARISON, OP_EQUAL, KIND_UINT},
    {SpvOpINotEqual, COMPARISON, OP_NOT_EQUAL, KIND_UINT},
    {SpvOpLogicalEqual, COMPARISON, OP_EQUAL, KIND_BOOL},
    {SpvOpLogicalNotEqual, COMPARISON, OP_NOT_EQUAL, KIND_BOOL},
    {SpvOpFOrdEqual, COMPARISON, OP_EQUAL, KIND_FLOAT},
    {SpvOpFOrdNotEqual, COMPARISON, OP_NOT_EQUAL, KIND_FLOAT},
    {SpvOpFUnordEqual, COMPARISON, OP_EQUAL, KIND_FLOAT},
    {SpvOpFUnordNotEqual, COMPARISON, OP_NOT_EQUAL, KIND_FLOAT},
    {SpvOpULessThan, COMPARISON, OP_LESS, KIND_UINT},
    {SpvOpULessThanEqual, COMPARISON, OP_LESS_EQUAL, KIND_UINT},
    {SpvOpUGreaterThan, COMPARISON, OP_GREATER, KIND_UINT},
    {SpvOpUGreaterThanEqual, COMPARISON, OP_GREATER_EQUAL, KIND_UINT},
    {SpvOpSLessThan, COMPARISON, OP_LESS, KIND_INT},
    {SpvOpSLessThanEqual, COMPARISON, OP_LESS_EQUAL, KIND_INT},
    {SpvOpSGreaterThan, COMPARISON, OP_GREATER, KIND_INT},
    {SpvOpSGreaterThanEqual, COMPARISON, OP_GREATER_EQUAL, KIND_INT},
    {SpvOpFOrdLessThan, COMPARISON, OP_LESS, KIND_FLOAT},
    {SpvOpFOrdLessThanEqual, COMPARISON, OP_LESS_EQUAL, KIND_FLOAT},
    {SpvOpFOrdGreaterThan, COMPARISON, OP_GREATER, KIND_FLOAT},
    {SpvOpFOrdGreaterThanEqual, COMPARISON, OP_GREATER_EQUAL, KIND_FLOAT},
    {SpvOpFUnordLessThan, COMPARISON, OP_LESS, KIND_FLOAT},
    {SpvOpFUnordLessThanEqual, COMPARISON, OP_LESS_EQUAL, KIND_FLOAT},
    {SpvOpFUnordGreaterThan, COMPARISON, OP_GREATER, KIND_FLOAT},
    {SpvOpFUnordGreaterThanEqual, COMPARISON, OP_GREATER_EQUAL, KIND_FLOAT},
    {SpvOpUConvert, CONVERSION, KIND_UINT, KIND_UINT},
    {SpvOpSConvert, CONVERSION, KIND_INT, KIND_INT},
    {SpvOpFConvert, CONVERSION, KIND_FLOAT, KIND_FLOAT},
    {SpvOpConvertUToF, CONVERSION, KIND_FLOAT, KIND_UINT},
    {SpvOpConvertSToF, CONVERSION, KIND_FLOAT, KIND_INT},
    {SpvOpConvertFToU, CONVERSION, KIND_UINT, KIND_FLOAT},
    {SpvOpConvertFToS, CONVERSION, KIND_INT, KIND_FLOAT},
    {SpvOpDot, FUNCTION, FOLD_DOT, KIND_FLOAT},
    {SpvOpTranspose, FUNCTION, FOLD_TRANSPOSE, KIND_FLOAT},
    {SpvOpAny, FUNCTION, FOLD_ANY, KIND_BOOL},
    {SpvOpAll, FUNCTION, FOLD_ALL, KIND_BOOL},
    {SpvOpIsNan, FUNCTION, FOLD_ISNAN, KIND_FLOAT},
    {SpvOpIsInf, FUNCTION, FOLD_ISINF, KIND_FLOAT},
    {SpvOpBitCount, FUNCTION, FOLD_BITCOUNT, KIND_UINT},
    {SpvOpBitReverse, FUNCTION, FOLD_BITFIELDREVERSE, KIND_UINT},
    {SpvOpBitFieldUExtract, FUNCTION, FOLD_BITFIELDEXTRACT, KIND_UINT},
    {SpvOpBitFieldSExtract, FUNCTION, FOLD_BITFIELDEXTRACT, KIND_INT},
    {SpvOpBitFieldInsert, FUNCTION, FOLD_BITFIELDINSERT, KIND_UINT},
};

static const Rule glsl_rules[] = {
    {SpvGlslRoundEven, FUNCTION, FOLD_ROUNDEVEN, KIND_FLOAT},
    {SpvGlslTrunc, FUNCTION, FOLD_TRUNC, KIND_FLOAT},
    {SpvGlslFloor, FUNCTION, FOLD_FLOOR, KIND_FLOAT},
    {SpvGlslCeil, FUNCTION, FOLD_CEIL, KIND_FLOAT},
    {SpvGlslFract, FUNCTION, FOLD_FRACT, KIND_FLOAT},
    {SpvGlslRadians, FUNCTION, FOLD_RADIANS, KIND_FLOAT},
    {SpvGlslDegrees, FUNCTION, FOLD_DEGREES, KIND_FLOAT},
    {SpvGlslSin, FUNCTION, FOLD_SIN, KIND_FLOAT},
    {SpvGlslCos, FUNCTION, FOLD_COS, KIND_FLOAT},
    {SpvGlslTan, FUNCTION, FOLD_TAN, KIND_FLOAT},
    {SpvGlslAsin, FUNCTION, FOLD_ASIN, KIND_FLOAT},
    {SpvGlslAcos, FUNCTION, FOLD_ACOS, KIND_FLOAT},
    {SpvGlslAtan, FUNCTION, FOLD_ATAN, KIND_FLOAT},
    {SpvGlslSinh, FUNCTION, FOLD_SINH, KIND_FLOAT},
    {SpvGlslCosh, FUNCTION, FOLD_COSH, KIND_FLOAT},
    {SpvGlslTanh, FUNCTION, FOLD_TANH, KIND_FLOAT},
    {SpvGlslAsinh, FUNCTION, FOLD_ASINH, KIND_FLOAT},
    {SpvGlslAcosh, FUNCTION, FOLD_ACOSH, KIND_FLOAT},
    {SpvGlslAtanh, FUNCTION, FOLD_ATANH, KIND_FLOAT},
    {SpvGlslPow, FUNCTION, FOLD_POW, KIND_FLOAT},
    {SpvGlslExp, FUNCTION, FOLD_EXP, KIND_FLOAT},
    {SpvGlslLog, FUNCTION, FOLD_LOG, KIND_FLOAT},
    {SpvGlslExp2, FUNCTION, FOLD_EXP2, KIND_FLOAT},
    {SpvGlslLog2, FUNCTION, FOLD_LOG2, KIND_FLOAT},
    {SpvGlslSqrt, FUNCTION, FOLD_SQRT, KIND_FLOAT},
    {SpvGlslInverseSqrt, FUNCTION, FOLD_INVERSESQRT, KIND_FLOAT},
    {SpvGlslStep, FUNCTION, FOLD_STEP, KIND_FLOAT},
    {SpvGlslFma, FUNCTION, FOLD_FMA, KIND_FLOAT},
    {SpvGlslLength, FUNCTION, FOLD_LENGTH, KIND_FLOAT},
    {SpvGlslDistance, FUNCTION, FOLD_DISTANCE, KIND_FLOAT},
    {SpvGlslCross, FUNCTION, FOLD_CROSS, KIND_FLOAT},
    {SpvGlslNormalize, FUNCTION, FOLD_NORMALIZE, KIND_FLOAT},
    {SpvGlslFMix, FUNCTION, FOLD_MIX, KIND_FLOAT},
    {SpvGlslFAbs, FUNCTION, FOLD_ABS, KIND_FLOAT},
    {SpvGlslSAbs, FUNCTION, FOLD_ABS, KIND_INT},
    {SpvGlslFSign, FUNCTION, FOLD_SIGN, KIND_FLOAT},
    {SpvGlslSSign, FUNCTION, FOLD_SIGN, KIND_INT},
    {SpvGlslFMin, FUNCTION, FOLD_MIN, KIND_FLOAT},
    {SpvGlslNMin, FUNCTION, FOLD_MIN, KIND_FLOAT},
    {SpvGlslUMin, FUNCTION, FOLD_MIN, KIND_UINT},
    {SpvGlslSMin, FUNCTION, FOLD_MIN, KIND_INT},
    {SpvGlslFMax, FUNCTION, FOLD_MAX, KIND_FLOAT},
    {SpvGlslNMax, FUNCTION, FOLD_MAX, KIND_FLOAT},
    {SpvGlslUMax, FUNCTION, FOLD_MAX, KIND_UINT},
    {SpvGlslSMax, FUNCTION, FOLD_MAX, KIND_INT},
    {SpvGlslFClamp, FUNCTION, FOLD_CLAMP, KIND_FLOAT},
    {SpvGlslNClamp, FUNCTION, FOLD_CLAMP, KIND_FLOAT},
    {SpvGlslUClamp, FUNCTION, FOLD_CLAMP, KIND_UINT},
    {SpvGlslSClamp, FUNCTION, FOLD_CLAMP, KIND_INT},
    {SpvGlslFindILsb, FUNCTION, FOLD_FINDLSB, KIND_UINT},
    {SpvGlslFindUMsb, FUNCTION, FOLD_FINDMSB, KIND_UINT},
    {SpvGlslFindSMsb, FUNCTION, FOLD_FINDMSB, KIND_INT},
};

typedef struct {
    const Rule *rule;
    FoldCall call; /* for any family */
    Value arguments[MOST_FOLD_ARGUMENTS][MOST_FOLD_COMPONENTS];
    Value results[MOST_FOLD_COMPONENTS];
} Folding;

static const Rule *find_rule(const Program *program, const Node *draft)
{
    bool is_extended = draft->opcode == SpvOpExtInst;
    if (is_extended && node_operand(draft, EXT_SET) != program->glsl_set)
        return NULL;

    uint32_t instruction = is_extended ? node_literal(draft, EXT_INSTRUCTION) : draft->opcode;
    const Rule *rules = is_extended ? glsl_rules : core_rules;
    size_t count = is_extended ? COUNT_OF(glsl_rules) : COUNT_OF(core_rules);
    for (size_t i = 0; i < count; i++)
        if (rules[i].instruction == instruction)
            return &rules[i];
    return NULL;
}

/* False for a type that has no arithmetic. An integer is taken to be of this kind. */
static bool find_shape(const Node *type, ScalarKind kind, NumberShape *shape)
{
    const TypeFacts *facts = type->facts;
    bool is_matrix = type->opcode == SpvOpTypeMatrix;
    uint32_t rows = MAX(is_matrix ? ir_part_type(type, 0)->facts->length : facts->length, 1);
    *shape = (NumberShape){facts->number, (uint8_t)rows, (uint8_t)(is_matrix ? facts->length : 1)};

    bool is_integer = facts->number.kind == KIND_INT || facts->number.kind == KIND_UINT;
    if (is_integer)
        shape->type.kind = kind == KIND_INT ? KIND_INT : KIND_UINT;
    return facts->number.kind != KIND_NONE && rows <= 4;
}

static bool is_ordinary(NumberType type, Value value)
{
    return type.kind != KIND_FLOAT || (isfinite(value.real) && !float_is_subnormal(type.format, value.real));
}

static bool add_argument(Program *program, Folding *folding, const Node *constant)
{
    Value *values = folding->arguments[folding->call.count];
    Numbers *argument = &folding->call.arguments[folding->call.count++];
    argument->values = values;
    if (!find_shape(constant->type, (ScalarKind)folding->rule->kind, &argument->shape))
        return false;

    NumberShape shape = argument->shape;
    for (unsigned i = 0; i < shape_components(shape); i++) {
        const Node *column = shape.columns > 1 ? constant_part(program, constant, i / shape.rows) : constant;
        values[i] = value_decode(shape.type, constant_bits(column, i % shape.rows));
        if (!is_ordinary(shape.type, values[i]))
            return false;
    }
    return true;
}

static Value argument_at(const Folding *folding, unsigned argument, unsigned component)
{
    return numbers_component(&folding->call.arguments[argument], component);
}

static bool is_defined_binary(Operator op, NumberType type, Value left, Value right)
{
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
        return right.bits < type.width;
    if (type.kind == KIND_FLOAT || (op != OP_DIVIDE && op != OP_REMAINDER))
        return true;
    if (type.kind == KIND_UINT)
        return right.bits != 0;
    return op == OP_DIVIDE ? right.integer != 0 && right.integer != -1 : left.integer >= 0 && right.integer > 0;
}

static bool is_defined_conversion(NumberType from, NumberType to, Value value)
{
    if (from.kind != KIND_FLOAT || to.kind == KIND_FLOAT)
        return true;

    double limit = ldexp(1, to.width - (to.kind == KIND_INT));
    return value.real < limit && value.real > (to.kind == KIND_INT ? -limit : -1);
}

static bool is_defined_field(NumberType type, Value offset, Value count)
{
    return offset.bits < type.width && count.bits <= type.width - offset.bits && count.bits < 64;
}

/* Outside their domains most functions give NaN, which is never folded. These are the others. */
static bool is_defined_function(const Folding *folding, unsigned i)
{
    NumberType type = folding->call.arguments[0].shape.type;
    switch (folding->rule->operation) {
    case FOLD_POW:
        return argument_at(folding, 0, i).real > 0;
    case FOLD_CLAMP:
        return value_compare(OP_LESS_EQUAL, type, argument_at(folding, 1, i), argument_at(folding, 2, i));
    case FOLD_BITFIELDEXTRACT:
        return is_defined_field(type, argument_at(folding, 1, i), argument_at(folding, 2, i));
    case FOLD_BITFIELDINSERT:
        return is_defined_field(type, argument_at(folding, 2, i), argument_at(folding, 3, i));
    default:
        return true;
    }
}

static bool evaluate_component(Folding *folding, unsigned i)
{
    Operator op = (Operator)folding->rule->operation;
    NumberType type = folding->call.arguments[0].shape.type, result_type = folding->call.result.type;
    Value *result = &folding->results[i];

    switch (folding->rule->family) {
    case UNARY:
        *result = value_unary(op, type, argument_at(folding, 0, i));
        return true;
    case BINARY:
        *result = value_binary(op, type, argument_at(folding, 0, i), argument_at(folding, 1, i));
        return is_defined_binary(op, type, argument_at(folding, 0, i), argument_at(folding, 1, i));
    case COMPARISON:
        result->bits = value_compare(op, type, argument_at(folding, 0, i), argument_at(folding, 1, i));
        return true;
    case CONVERSION:
        *result = value_convert(type, result_type, argument_at(folding, 0, i));
        return is_defined_conversion(type, result_type, argument_at(folding, 0, i));
    default:
        return is_defined_function(folding, i);
    }
}

static bool evaluate(Folding *folding)
{
    if (folding->rule->family == FUNCTION) {
        folding->call.function = (FoldId)folding->rule->operation;
        function_evaluate(&folding->call, folding->results);
    }

    for (unsigned i = 0; i < shape_components(folding->call.result); i++)
        if (!evaluate_component(folding, i) || !is_ordinary(folding->call.result.type, folding->results[i]))
            return false;
    return true;
}

static Node *constant_of(Program *program, Node *type, NumberType number, const Value *values)
{
    if (ir_is_scalar(type))
        return constant_from_bits(program, type, value_encode(number, *values));

    Node *parts[4], *part_type = ir_part_type(type, 0);
    for (uint32_t i = 0; i < type->facts->length; i++)
        parts[i] = constant_of(program, part_type, number, values + (size_t)i * MAX(part_type->facts->length, 1));
    return constant_composite(program, type, parts, type->facts->length);
}

static bool may_fold_floats(const Program *program, const Node *draft, const Rule *rule)
{
    if (program->has_float_controls || draft->flags & NODE_PRECISE)
        return false;

    bool is_correctly_rounded = rule->family != FUNCTION && !(rule->family == BINARY && rule->operation == OP_DIVIDE);
    return is_correctly_rounded || !program->has_invariants;
}

static Node *fold_by_rule(Program *program, const Node *draft, const Rule *rule, uint32_t first)
{
    Folding folding;
    folding.rule = rule;
    folding.call.count = 0;
    ScalarKind result_kind = (ScalarKind)(rule->family == CONVERSION ? rule->operation : rule->kind);
    if (!find_shape(draft->type, result_kind, &folding.call.result))
        return NULL;

    bool has_floats = rule->kind == KIND_FLOAT || result_kind == KIND_FLOAT;
    if (has_floats && !may_fold_floats(program, draft, rule))
        return NULL;

    for (uint32_t i = first; i < draft->count; i++)
        if (!add_argument(program, &folding, node_operand(draft, i)))
            return NULL;
    if (!evaluate(&folding))
        return NULL;
    return constant_of(program, draft->type, folding.call.result.type, folding.results);
}

/* A bit cast is exact whatever the bits are, so it takes every number for an unsigned integer. */
static Node *fold_bitcast(Program *program, const Node *draft)
{
    const Node *from = node_operand(draft, 0);
    Value bits[4], results[4];
    FoldCall call = {.function = FOLD_BITCAST, .count = 1, .arguments = {{.values = bits}}};
    NumberShape *from_shape = &call.arguments[0].shape;
    if (!find_shape(from->type, KIND_UINT, from_shape) || !find_shape(draft->type, KIND_UINT, &call.result))
        return NULL;

    from_shape->type.kind = call.result.type.kind = KIND_UINT;
    for (unsigned i = 0; i < from_shape->rows; i++)
        bits[i].bits = constant_bits(from, i);
    function_evaluate(&call, results);
    return constant_of(program, draft->type, call.result.type, results);
}

Node *fold_constants(Program *program, const Node *draft)
{
    uint32_t first = draft->opcode == SpvOpExtInst ? EXT_ARGUMENTS : 0;
    if (draft->count == first || draft->count - first > MOST_FOLD_ARGUMENTS)
        return NULL;
    for (uint32_t i = first; i < draft->count; i++)
        if (node_has_literal(draft, i) || !node_is_constant(node_operand(draft, i)))
            return NULL;
    if (draft->flags & NODE_NONUNIFORM || draft->type->facts->is_storage_only)
        return NULL;

    if (draft->opcode == SpvOpBitcast)
        return fold_bitcast(program, draft);
    const Rule *rule = find_rule(program, draft);
    return rule ? fold_by_rule(program, draft, rule, first) : NULL;
}
