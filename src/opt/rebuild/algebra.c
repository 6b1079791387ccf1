/* Identities of arithmetic. Each is exact for every operand, so floats have few: `x * 0.0`, `x + 0.0` and `x - x` stay,
 * and no sum or product is reassociated. */
#include "opt/rebuild/rebuilder.h"

#include <math.h>

static bool is_integer(const Node *type)
{
    return type->facts->number.kind == KIND_INT || type->facts->number.kind == KIND_UINT;
}

static uint64_t all_ones(const Node *type)
{
    return UINT64_MAX >> (64 - type->facts->number.width);
}

/* Whether the node is this instruction, with no decoration that would be lost by looking past it. */
static bool is_plain(const Node *node, uint32_t opcode)
{
    return node->opcode == opcode && !(node->flags & (NODE_NONUNIFORM | NODE_PRECISE | NODE_ANNOTATED));
}

/* An integer operation's result may differ from its operands in signedness. */
static Node *as_result(Rebuilder *r, const Node *draft, Node *value)
{
    return value->type == draft->type ? value
                                      : build_value(r, DRAFT(r, SpvOpBitcast, draft->type, draft->flags, value));
}

static Node *number(Rebuilder *r, const Node *draft, uint64_t bits)
{
    return constant_from_bits(r->program, draft->type, bits);
}

/* Most opcodes fix whether their integers are signed, so they can skip a cast that changes only the signedness. */
static void skip_sign_casts(Node *draft, uint32_t first)
{
    for (uint32_t i = first; i < draft->count; i++) {
        const Node *cast = node_operand(draft, i);
        if (!is_plain(cast, SpvOpBitcast))
            continue;

        Node *inner = node_current(node_operand(cast, 0));
        if (is_integer(inner->type) && inner->type->facts->number.width == cast->type->facts->number.width)
            draft->operands[i].node = inner;
    }
}

/* Gives the operands of a commutative operation one order, with any constant second, so that equal ones look equal. */
static void order_operands(Node *draft)
{
    Node *left = node_operand(draft, 0), *right = node_operand(draft, 1);
    if (!node_is_constant(right) && (node_is_constant(left) || left->number > right->number)) {
        draft->operands[0].node = right;
        draft->operands[1].node = left;
    }
}

/* Integers */

static Node *with_same_operands(Rebuilder *r, const Node *draft)
{
    switch (draft->opcode) {
    case SpvOpISub:
    case SpvOpBitwiseXor:
        return number(r, draft, 0);
    case SpvOpBitwiseAnd:
    case SpvOpBitwiseOr:
        return as_result(r, draft, node_operand(draft, 0));
    default:
        return NULL;
    }
}

/* For `x op k`. */
static Node *with_constant(Rebuilder *r, const Node *draft, uint64_t k)
{
    Node *x = node_operand(draft, 0);
    switch (draft->opcode) {
    case SpvOpIMul:
        if (k == 0)
            return number(r, draft, 0);
        /* fall through */
    case SpvOpUDiv:
    case SpvOpSDiv:
        return k == 1 ? as_result(r, draft, x) : NULL;
    case SpvOpUMod:
    case SpvOpSMod:
    case SpvOpSRem:
        return k == 1 ? number(r, draft, 0) : NULL;
    case SpvOpBitwiseAnd:
        if (k == 0)
            return number(r, draft, 0);
        return k == all_ones(draft->type) ? as_result(r, draft, x) : NULL;
    case SpvOpBitwiseOr:
        if (k == all_ones(draft->type))
            return number(r, draft, k);
        /* fall through */
    default:
        return k == 0 ? as_result(r, draft, x) : NULL;
    }
}

/* `(x op j) op k` becomes `x op (j with k)`. Integers wrap, so this is exact. Under RelaxedPrecision it is not: a
 * device may work in 16 bits, which neither `x` nor the merged constant need fit. */
static Node *merge_constants(Rebuilder *r, const Node *draft, uint64_t k)
{
    const Node *inner = node_operand(draft, 0);
    uint32_t opcode = draft->opcode, width = draft->type->facts->number.width;
    if (opcode == SpvOpISub && inner->opcode == SpvOpIAdd) {
        opcode = SpvOpIAdd;
        k = -k;
    }

    uint64_t j, merged;
    if (draft->flags & NODE_RELAXED || !is_plain(inner, opcode) || !constant_is_uniform(node_operand(inner, 1), &j))
        return NULL;

    switch (opcode) {
    case SpvOpIAdd:
    case SpvOpISub:
        merged = j + k;
        break;
    case SpvOpIMul:
        merged = j * k;
        break;
    case SpvOpBitwiseAnd:
        merged = j & k;
        break;
    case SpvOpBitwiseOr:
        merged = j | k;
        break;
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        if (j >= width || k >= width - j)
            return NULL;
        merged = j + k;
        break;
    default:
        return NULL;
    }
    return build_value(
        r, DRAFT(r, opcode, draft->type, draft->flags, node_current(node_operand(inner, 0)), number(r, draft, merged)));
}

/* `(a + b) - a` is `b`, and `(a - b) + b` is `a`. */
static Node *cancel_terms(Rebuilder *r, const Node *draft)
{
    for (unsigned side = 0; side < 2; side++) {
        const Node *inner = node_operand(draft, side), *other = node_operand(draft, !side);
        if (draft->opcode == SpvOpIAdd && is_plain(inner, SpvOpISub) && node_operand(inner, 1) == other)
            return as_result(r, draft, node_operand(inner, 0));

        const Node *sum = node_operand(draft, 0);
        if (draft->opcode == SpvOpISub && is_plain(sum, SpvOpIAdd) && node_operand(sum, side) == node_operand(draft, 1))
            return as_result(r, draft, node_operand(sum, !side));
    }
    return NULL;
}

static Node *simplify_integers(Rebuilder *r, const Node *draft)
{
    /* A cooperative matrix takes these operations too. */
    if (!is_integer(draft->type))
        return NULL;
    if (node_operand(draft, 0) == node_operand(draft, 1))
        return with_same_operands(r, draft);

    uint64_t k;
    if (!constant_is_uniform(node_operand(draft, 1), &k))
        return cancel_terms(r, draft);

    Node *simpler = with_constant(r, draft, k);
    return simpler ? simpler : merge_constants(r, draft, k);
}

/* Floats */

/* A precise operation stays as written. Under a mode that flushes subnormals, even `x * 1.0` does something. */
static bool must_keep_floats(const Rebuilder *r, const Node *draft)
{
    return r->program->has_float_controls || draft->flags & NODE_PRECISE;
}

static bool is_power_of_two_with_reciprocal(FloatFormat format, double k)
{
    int exponent;
    if (!isfinite(k) || fabs(frexp(k, &exponent)) != 0.5)
        return false;

    double reciprocal = float_round(format, 1 / k);
    return reciprocal * k == 1 && !float_is_subnormal(format, k) && !float_is_subnormal(format, reciprocal);
}

static Node *float_with_constant(Rebuilder *r, const Node *draft, uint64_t bits)
{
    FloatFormat format = draft->type->facts->number.format;
    double k = float_decode(format, bits);
    Node *x = node_operand(draft, 0);

    switch (draft->opcode) {
    case SpvOpFAdd:
        return k == 0 && signbit(k) ? x : NULL;
    case SpvOpFSub:
        return k == 0 && !signbit(k) ? x : NULL;
    case SpvOpFDiv:
        if (!is_power_of_two_with_reciprocal(draft->flags & NODE_RELAXED ? FLOAT_HALF : format, k))
            return NULL;
        return build_value(
            r, DRAFT(r, SpvOpFMul, draft->type, draft->flags, x, number(r, draft, float_encode(format, 1 / k))));
    default:
        if (k == -1)
            return build_value(r, DRAFT(r, SpvOpFNegate, draft->type, draft->flags, x));
        return k == 1 ? x : NULL;
    }
}

/* The scalar that a vector is made of, if it is made of one; otherwise null. */
static Node *repeated_scalar(const Node *vector)
{
    if (!is_plain(vector, SpvOpCompositeConstruct) || vector->count != vector->type->facts->length)
        return NULL;
    for (uint32_t i = 1; i < vector->count; i++)
        if (node_operand(vector, i) != node_operand(vector, 0))
            return NULL;
    return node_current(node_operand(vector, 0));
}

static Node *simplify_floats(Rebuilder *r, const Node *draft)
{
    if (draft->type->facts->number.kind != KIND_FLOAT || must_keep_floats(r, draft))
        return NULL;

    uint64_t bits;
    if (constant_is_uniform(node_operand(draft, 1), &bits))
        return float_with_constant(r, draft, bits);

    for (unsigned side = 0; side < 2 && draft->opcode == SpvOpFMul; side++) {
        Node *scalar = repeated_scalar(node_operand(draft, side));
        if (scalar)
            return build_value(
                r, DRAFT(r, SpvOpVectorTimesScalar, draft->type, draft->flags, node_operand(draft, !side), scalar));
    }
    return NULL;
}

/* Conversions and other operations of one operand */

/* `-(-x)` and `~(~x)` are `x`. */
static Node *cancel_pair(Rebuilder *r, const Node *draft)
{
    const Node *inner = node_operand(draft, 0);
    bool is_exact = draft->opcode != SpvOpFNegate || !must_keep_floats(r, draft);
    if (!is_exact || !is_plain(inner, draft->opcode))
        return NULL;
    return as_result(r, draft, node_current(node_operand(inner, 0)));
}

static Node *simplify_bitcast(Rebuilder *r, const Node *draft)
{
    const Node *inner = node_operand(draft, 0);
    if (!is_plain(inner, SpvOpBitcast))
        return NULL;

    /* Not every cast to or from a pointer or a cooperative matrix is allowed. */
    Node *original = node_current(node_operand(inner, 0));
    if (original->type == draft->type)
        return original;
    bool are_numbers = original->type->facts->number.kind && draft->type->facts->number.kind;
    return are_numbers ? as_result(r, draft, original) : NULL;
}

/* A number that is widened and then narrowed again is unchanged. */
static Node *simplify_resizing(Rebuilder *r, const Node *draft)
{
    const Node *inner = node_operand(draft, 0);
    bool is_float = draft->opcode == SpvOpFConvert;
    bool is_resized =
        is_float ? is_plain(inner, SpvOpFConvert) : is_plain(inner, SpvOpUConvert) || is_plain(inner, SpvOpSConvert);
    if (!is_resized || (is_float && must_keep_floats(r, draft)))
        return NULL;

    Node *original = node_current(node_operand(inner, 0));
    NumberType from = original->type->facts->number, to = draft->type->facts->number;
    bool is_round_trip = from.kind && to.kind && from.width == to.width && inner->type->facts->number.width > to.width;
    return is_round_trip && !original->type->facts->is_storage_only ? as_result(r, draft, original) : NULL;
}

Node *simplify_algebra(Rebuilder *r, Node *draft)
{
    switch (draft->opcode) {
    case SpvOpIAdd:
    case SpvOpIMul:
    case SpvOpBitwiseAnd:
    case SpvOpBitwiseOr:
    case SpvOpBitwiseXor:
        skip_sign_casts(draft, 0);
        order_operands(draft);
        return simplify_integers(r, draft);
    case SpvOpISub:
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        skip_sign_casts(draft, 0);
        return simplify_integers(r, draft);
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpSMod:
    case SpvOpSRem:
        return simplify_integers(r, draft);

    case SpvOpFAdd:
    case SpvOpFMul:
        order_operands(draft);
        return simplify_floats(r, draft);
    case SpvOpFSub:
    case SpvOpFDiv:
    case SpvOpVectorTimesScalar:
        return simplify_floats(r, draft);

    case SpvOpSNegate:
    case SpvOpFNegate:
    case SpvOpNot:
        return cancel_pair(r, draft);
    case SpvOpBitcast:
        return simplify_bitcast(r, draft);
    case SpvOpUConvert:
    case SpvOpSConvert:
    case SpvOpFConvert:
        return simplify_resizing(r, draft);
    case SpvOpCopyObject:
        return node_operand(draft, 0);
    case SpvOpAccessChain:
        skip_sign_casts(draft, 1);
        return NULL;
    case SpvOpConvertSToF:
    case SpvOpConvertUToF:
        skip_sign_casts(draft, 0);
        return NULL;

    case SpvOpIEqual:
    case SpvOpINotEqual:
    case SpvOpLogicalAnd:
    case SpvOpLogicalOr:
    case SpvOpLogicalEqual:
    case SpvOpLogicalNotEqual:
        order_operands(draft);
        return simplify_logic(r, draft);
    default:
        return simplify_logic(r, draft);
    }
}
