/* The walk over expressions: the order of evaluation, the operators that branch, and relaxed precision. */
#include "lower/expression.h"

#include "lower/arithmetic.h"
#include "lower/builtin/builtin.h"
#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/construct.h"
#include "lower/convert.h"
#include "lower/function.h"
#include "lower/intrinsic.h"
#include "lower/memory.h"
#include "lower/move.h"
#include "lower/rounding.h"
#include "lower/statement.h"

struct ExpressionState {
    VECTOR(const Expr *) pending; /* a stack of the binary operations that await their left operand */
};

static struct ExpressionState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->expression_state);
}

/* Relaxed precision */

/* Whether the operation may be done in less precision, because its operands are lowp or mediump. */
static bool is_relaxed(const Expr *expr)
{
    if (expr->precision != PRECISION_LOWP && expr->precision != PRECISION_MEDIUMP)
        return false;

    const Type *type = expr->type;
    return type_is_basic(type) && type->scalar != SCALAR_BOOL && scalars[type->scalar].width == 32;
}

/* Whether all the instructions of a relaxed node are relaxed, and not only its result. A call, a texture function or
 * a function with a precision of its own also handles its arguments, which may be highp. */
static bool relaxes_each_step(const Expr *expr)
{
    if (expr->kind != EXPR_BUILTIN)
        return expr->kind != EXPR_CALL && expr->kind != EXPR_ASSIGN;

    const BuiltinFunction *row = expr->builtin;
    bool is_arithmetic = row->fold != FOLD_NONE || row->yield_count;
    return is_arithmetic && row->precision == PRECISION_NONE;
}

/* lower_binary, in the precision of `expr`. */
static Id binary_operation(Lowerer *l, const Expr *expr, Operand left, Operand right)
{
    bool outer_relaxes = l->b->relaxes;
    l->b->relaxes = is_relaxed(expr);
    Id id = lower_binary(l, expr, left, right);
    l->b->relaxes = outer_relaxes;
    return lower_half_result(l, expr, id);
}

/* Speculation: &&, || and ?: need no branch if their operands are cheap, and safe to evaluate in any case */

enum { DEEPEST_SPECULATED = 3 };

/* Whether the subscript is sure to be in range, and picks no descriptor, which might be unbound. */
static bool is_safe_subscript(const Expr *expr)
{
    bool has_fixed_size = !(expr->operands[0]->type->holds & (HOLDS_SPECIALIZED | HOLDS_UNSIZED));
    return expr_is_constant(expr->operands[1]) && has_fixed_size && !type_is_block(expr->type);
}

/* A divisor may be zero. A chain of operators may be long, which its depth does not show. */
static bool is_safe_binary(const Expr *expr)
{
    return expr->op != OP_DIVIDE && expr->op != OP_REMAINDER && expr->operands[0]->kind != EXPR_BINARY;
}

static bool can_speculate(const Expr *expr)
{
    if (expr->depth > DEEPEST_SPECULATED || (expr->flags & HAS_EFFECTS) || expr_is_dereference(expr))
        return false;

    /* Reading memory that other invocations write could make a data race. */
    if (expr->kind == EXPR_VARIABLE)
        return !storages[expr->symbol->qualifiers.storage].is_memory;
    if (expr->kind == EXPR_INDEX && !is_safe_subscript(expr))
        return false;
    if (expr->kind == EXPR_BINARY && !is_safe_binary(expr))
        return false;

    for (uint32_t i = 0; i < expr->count; i++)
        if (!can_speculate(expr->operands[i]))
            return false;
    return true;
}

/* Binary operators */

static Id short_circuit(Lowerer *l, const Expr *expr, Id left)
{
    Builder *b = l->b;
    Id boolean = lower_type(l, expr->type);
    Id merge = spirv_new_id(b);
    Id left_block = b->block;
    Id needs_right = expr->op == OP_AND ? left : SPIRV_OP(b, SpvOpLogicalNot, boolean, left);

    lower_begin_selection(l, needs_right, merge, merge, SpvSelectionControlNone);
    Id right = lower_value(l, expr->operands[1]);
    Id right_block = b->block;
    lower_end_selection(l, merge);

    return SPIRV_OP(b, SpvOpPhi, boolean, left, left_block, right, right_block);
}

/* Evaluates the right operand, and applies the operator. */
static Id finish_binary(Lowerer *l, const Expr *expr, Id left)
{
    if (expr->op == OP_COMMA)
        return lower_value(l, expr->operands[1]);

    bool is_logical = expr->op == OP_AND || expr->op == OP_OR;
    if (is_logical && !l->b->specializes && !can_speculate(expr->operands[1]))
        return short_circuit(l, expr, left);

    Operand right = lower_operand(l, expr->operands[1]);
    l->b->at = expr->at;
    return binary_operation(l, expr, (Operand){expr->operands[0]->type, left}, right);
}

/* The tree of a + b + c + ... leans left and may be very deep, so its left side is walked without recursion. */
static Id binary_chain(Lowerer *l, const Expr *expr)
{
    struct ExpressionState *chain = state(l);
    uint32_t start = chain->pending.count;

    const Expr *leftmost = expr;
    while (leftmost->kind == EXPR_BINARY) {
        VECTOR_PUSH(l->arena, chain->pending, leftmost);
        leftmost = leftmost->operands[0];
    }

    Id value = lower_value(l, leftmost);
    while (chain->pending.count > start) {
        const Expr *operation = VECTOR_LAST(chain->pending);
        chain->pending.count--;
        value = finish_binary(l, operation, value);
    }
    return value;
}

/* The conditional operator */

static bool can_select(const Expr *expr)
{
    if (!is_scalar_or_vector(expr->type) || scalars[expr->type->scalar].is_conversion_only)
        return false;
    return can_speculate(expr->operands[1]) && can_speculate(expr->operands[2]);
}

/* Before SPIR-V 1.4, OpSelect needs a condition for each component. */
static Id select_without_branch(Lowerer *l, const Expr *expr, Operand condition)
{
    Id type = lower_type(l, expr->type);
    Id conditions = lower_splat(l, condition, expr->type->rows);
    Id if_true = lower_value(l, expr->operands[1]);
    Id if_false = lower_value(l, expr->operands[2]);
    return SPIRV_OP(l->b, SpvOpSelect, type, conditions, if_true, if_false);
}

static Id select_with_branch(Lowerer *l, const Expr *expr, Id condition)
{
    Builder *b = l->b;
    Id otherwise = spirv_new_id(b);
    Id merge = spirv_new_id(b);

    lower_begin_selection(l, condition, otherwise, merge, SpvSelectionControlNone);
    Id if_true = lower_value(l, expr->operands[1]);
    Id true_block = b->block;
    spirv_branch(b, merge);

    spirv_begin_block(b, otherwise);
    Id if_false = lower_value(l, expr->operands[2]);
    Id false_block = b->block;
    lower_end_selection(l, merge);

    if (expr->type->kind == TYPE_VOID)
        return 0;
    return SPIRV_OP(b, SpvOpPhi, lower_type(l, expr->type), if_true, true_block, if_false, false_block);
}

static Id conditional(Lowerer *l, const Expr *expr)
{
    Operand condition = lower_operand(l, expr->operands[0]);
    if (l->b->specializes || can_select(expr))
        return select_without_branch(l, expr, condition);
    return select_with_branch(l, expr, condition.id);
}

/* Assignments */

/* Also for ++ and --. */
static Id compound_assignment(Lowerer *l, const Expr *expr, Place *target, Operand right)
{
    /* The load and the store share one access chain. A swizzle's stores each need a longer one. */
    if (!target->swizzle.count)
        place_pointer(l, target);

    Id old = place_load(l, *target);
    Id result = binary_operation(l, expr, (Operand){expr->type, old}, right);
    place_store(l, *target, result);
    return (expr->flags & IS_POSTFIX) ? old : result;
}

static Id assignment(Lowerer *l, const Expr *expr)
{
    if (expr->op == OP_NONE && lower_moves_halves(l, expr->type) && expr_has_external_layout(expr->operands[0]))
        return place_load(l, lower_carried(l, expr, false));

    Place target = lower_place(l, expr->operands[0]);
    Operand right = lower_operand(l, expr->operands[1]);
    l->b->at = expr->at;
    if (expr->op != OP_NONE)
        return compound_assignment(l, expr, &target, right);

    place_store(l, target, right.id);
    return right.id;
}

/* Other expressions */

static Id cooperative_length(Lowerer *l, const Type *matrix)
{
    bool is_khr = matrix->traits == OPAQUE_COOPMAT;
    uint32_t opcode = is_khr ? SpvOpCooperativeMatrixLengthKHR : SpvOpCooperativeMatrixLengthNV;
    Id uint_type = lower_scalar_type(l, SCALAR_UINT);
    return SPIRV_OP(l->b, opcode, uint_type, lower_type(l, matrix));
}

/* OpArrayLength takes the block that the array is the last member of. */
static Id runtime_array_length(Lowerer *l, const Expr *array, ScalarId scalar)
{
    assert(array->kind == EXPR_MEMBER);
    Id type = lower_scalar_type(l, scalar);
    Place block = lower_place(l, array->operands[0]);
    return SPIRV_OP(l->b, SpvOpArrayLength, type, place_pointer(l, &block), array->member);
}

/* A length() that the checker could not fold. */
static Id length_method(Lowerer *l, const Expr *expr)
{
    const Expr *object = expr->operands[0];
    bool is_cooperative = object->type->kind == TYPE_COOPERATIVE;
    ScalarId scalar = expr->type->scalar == SCALAR_INT64 ? SCALAR_UINT64 : SCALAR_UINT;
    Id length = is_cooperative ? cooperative_length(l, object->type) : runtime_array_length(l, object, scalar);
    return lower_convert(l, (Operand){type_scalar(l->types, scalar), length}, expr->type);
}

static Id conversion(Lowerer *l, const Expr *expr)
{
    if (lower_is_widened(l, expr->operands[0]->type))
        return lower_convert_from_widened(l, expr);

    Operand operand = lower_operand(l, expr->operands[0]);
    l->b->at = expr->at;
    return lower_convert(l, operand, expr->type);
}

static Id load(Lowerer *l, const Expr *expr)
{
    return place_load(l, lower_place(l, expr));
}

static Id unary_operation(Lowerer *l, const Expr *expr)
{
    if (is_nonuniform_resource(expr))
        return load(l, expr);

    Id operand = lower_value(l, expr->operands[0]);
    l->b->at = expr->at;
    return lower_unary(l, expr, operand);
}

static Id constant_value(Lowerer *l, const Expr *expr)
{
    if (expr->type->kind != TYPE_REFERENCE)
        return lower_values(l, expr->type, expr->values);

    /* SPIR-V has no constant pointers, so a constant reference is converted from its address at run time. */
    Id type = lower_type(l, expr->type);
    Id address = lower_values(l, type_scalar(l->types, SCALAR_UINT64), expr->values);
    return SPIRV_OP(l->b, SpvOpConvertUToPtr, type, address);
}

static Id dispatch(Lowerer *l, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT:
        return constant_value(l, expr);
    case EXPR_NULL:
        return SPIRV_CONSTANT(l->b, SpvOpConstantNull, lower_type(l, expr->type));
    case EXPR_STRING:
        return spirv_string(l->b, expr->string);
    case EXPR_FUNCTION:
        return lower_function_id(l, expr->function);
    case EXPR_LENGTH:
        return length_method(l, expr);
    case EXPR_CONVERT:
        return conversion(l, expr);
    case EXPR_UNARY:
        return unary_operation(l, expr);
    case EXPR_CONSTRUCT:
        return lower_construct(l, expr);
    case EXPR_BINARY:
        return binary_chain(l, expr);
    case EXPR_SELECT:
        return conditional(l, expr);
    case EXPR_ASSIGN:
        return assignment(l, expr);
    case EXPR_CALL:
        return function_instruction(expr->function) ? lower_intrinsic_call(l, expr) : lower_call(l, expr);
    case EXPR_BUILTIN:
        return lower_half_result(l, expr, lower_builtin(l, expr));
    default:
        assert(expr->kind == EXPR_VARIABLE || expr_is_access(expr));
        return load(l, expr);
    }
}

Id lower_value(Lowerer *l, const Expr *expr)
{
    Builder *b = l->b;
    Id first_new = spirv_bound(b);
    bool outer_relaxes = b->relaxes;
    bool relaxes = is_relaxed(expr);

    b->at = expr->at;
    b->relaxes = relaxes && relaxes_each_step(expr);
    Id id = dispatch(l, expr);
    b->relaxes = outer_relaxes;

    /* Only an id that this node made may be relaxed. An assignment's value belongs to its right side. */
    bool is_own_result = id >= first_new && id == b->last_result && expr->kind != EXPR_ASSIGN;
    if (relaxes && is_own_result)
        spirv_relax_last(b);
    return id;
}

void lower_effects(Lowerer *l, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN && expr->op == OP_NONE)
        place_assign(l, lower_place(l, expr->operands[0]), expr->operands[1]);
    else if (expr->kind == EXPR_VARIABLE || expr_is_access(expr))
        lower_place(l, expr);
    else
        lower_value(l, expr);
}
