/* Comparing the types of cooperative matrices, whose parameters may be specialization constants. */
#include "check/expression/expression.h"

bool expr_may_be(const Expr *expr, uint64_t value)
{
    return !expr_is_constant(expr) || expr->values[0].bits == value;
}

bool cooperative_may_have_use(const Type *matrix, unsigned use)
{
    bool has_use = matrix->length > MATRIX_USE;
    return !has_use || expr_may_be(matrix->parameters[MATRIX_USE], use);
}

bool cooperative_converts(Checker *c, Location at, const Type *from, const Type *to)
{
    if (to->kind != TYPE_COOPERATIVE || !type_is_opaque_of(from, (OpaqueId)to->traits))
        return false;

    for (uint32_t i = 0; i < to->length; i++) {
        if (expr_is_same(from->parameters[i], to->parameters[i]))
            continue;

        /* The use is the last parameter, so nothing is left to compare after it. */
        if (i != MATRIX_USE || !cooperative_may_have_use(from, USE_ACCUMULATOR))
            return false;
        return check_require(c, at, FEATURE_COOPERATIVE_CONVERSIONS);
    }
    return true;
}
