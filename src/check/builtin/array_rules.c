/* The rules for calls that convert between arrays and cooperative matrices (GL_QCOM_cooperative_matrix_conversion).
 * A size that is a specialization constant is not known here, and so passes. */
#include "check/builtin/call_rules.h"
#include "check/expression/expression.h"

/* The bytes in a row of an A matrix, or in a column of a B matrix. */
enum { LINE_BYTES = 32 };

static unsigned bytes_of(const Type *type)
{
    return scalars[type->scalar].width / 8U;
}

static bool has_scalar(const Type *type, uint32_t allowed)
{
    return type->element->kind == TYPE_SCALAR && allowed >> type->element->scalar & 1;
}

static bool is_castable(const Type *array)
{
    const uint32_t allowed = 1U << SCALAR_INT | 1U << SCALAR_UINT | 1U << SCALAR_FLOAT | 1U << SCALAR_HALF;
    return has_scalar(array, allowed) && !type_is_unsized(array);
}

static bool check_castable(Checker *c, const Expr *call, const Type *from, const Type *to)
{
    if (!is_castable(from) || !is_castable(to))
        return check_fail(c, call->at, "%s takes sized arrays of int, uint, float or float16_t",
                          builtin_call_name(call));
    return true;
}

/* bitcastQCOM. */
bool check_array_cast(Checker *c, Expr *call)
{
    const Type *from = call->operands[0]->type;
    const Type *to = call->operands[1]->type;
    if (!check_castable(c, call, from, to))
        return false;

    bool are_sizes_known = !from->size && !to->size;
    if (are_sizes_known && from->length * bytes_of(from->element) != to->length * bytes_of(to->element))
        return check_fail(c, call->at, "%T and %T do not have the same number of bytes", from, to);
    return true;
}

/* extractSubArrayQCOM. */
bool check_subarray(Checker *c, Expr *call)
{
    const Type *from = call->operands[0]->type;
    const Type *to = call->operands[2]->type;
    if (!check_castable(c, call, from, to))
        return false;

    if (from->element != to->element)
        return check_fail(c, call->at, "%T and %T do not have the same elements", from, to);
    return true;
}

/* Whether the array may hold one line of a matrix with this use: a column of a B matrix, and a row of any other. */
static bool may_hold_line(const Type *array, const Type *matrix, unsigned use)
{
    const uint32_t of_floats = 1U << SCALAR_FLOAT | 1U << SCALAR_HALF;
    const uint32_t of_sums = of_floats | 1U << SCALAR_INT | 1U << SCALAR_UINT;
    const uint32_t of_factors = of_floats | 1U << SCALAR_INT8 | 1U << SCALAR_UINT8;
    if (!cooperative_may_have_use(matrix, use) || !has_scalar(matrix, use == USE_ACCUMULATOR ? of_sums : of_factors))
        return false;

    const Expr *line = matrix->parameters[use == USE_B ? MATRIX_ROWS : MATRIX_COLUMNS];
    unsigned component = bytes_of(matrix->element);
    if (use != USE_ACCUMULATOR && !expr_may_be(line, LINE_BYTES / component))
        return false;
    if (array->size)
        return true;

    /* spirv-val cannot match a factor's specialized line to a plain array of its components. */
    if (use != USE_ACCUMULATOR && !expr_is_constant(line) && array->element == matrix->element)
        return false;

    uint64_t bytes = (uint64_t)array->length * bytes_of(array->element);
    return expr_may_be(line, bytes / component) && (use == USE_ACCUMULATOR || bytes == LINE_BYTES);
}

static bool suits_matrix(const Type *array, const Type *matrix)
{
    if (type_is_unsized(array) || !expr_may_be(matrix->parameters[MATRIX_SCOPE], SpvScopeSubgroup))
        return false;
    if (array->element != matrix->element && !type_is_scalar_of(array->element, SCALAR_UINT))
        return false;

    for (unsigned use = USE_A; use <= USE_ACCUMULATOR; use++)
        if (may_hold_line(array, matrix, use))
            return true;
    return false;
}

/* vectorToCoopmatQCOM and coopmatToVectorQCOM. */
bool check_matrix_line(Checker *c, Expr *call)
{
    unsigned array_index = call->operands[0]->type->kind == TYPE_ARRAY ? 0 : 1;
    const Type *array = call->operands[array_index]->type;
    const Type *matrix = call->operands[1 - array_index]->type;
    if (matrix->length > MATRIX_USE && !expr_is_constant(matrix->parameters[MATRIX_USE]))
        return check_fail(c, call->at, "here a matrix's use cannot be a specialization constant");
    if (!suits_matrix(array, matrix))
        return check_fail(c, call->at, "%T cannot be one invocation's row or column of %T", array, matrix);
    return true;
}
