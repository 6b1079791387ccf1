/* The rules for calls that take cooperative matrices and tensors (GL_KHR_cooperative_matrix,
 * GL_NV_cooperative_matrix2).
 *
 * A matrix's scope, size and use may be specialization constants, whose values are not known here. So the rules ask
 * whether two of them may be equal, and refuse only what is certainly wrong. */
#include "check/builtin/call_rules.h"
#include "check/expression/expression.h"

#include <assert.h>

/* The values of the extensions' built-in constants. */
enum { REDUCE_ROW = 1, REDUCE_COLUMN = 2, REDUCE_2X2 = 4 };
enum { ORDER_ROW_MAJOR, ORDER_COLUMN_MAJOR };
enum { ALL_MATRIX_OPERANDS = 0x1F };

/* The place of the number of dimensions among the parameters of a tensor layout's or view's type. */
enum { TENSOR_DIMENSIONS };

/* Whether the type parameter `a_index` of `a` may be `factor` times the parameter `b_index` of `b`. */
static bool may_be_times(const Type *a, unsigned a_index, unsigned factor, const Type *b, unsigned b_index)
{
    assert(a->kind == TYPE_COOPERATIVE && b->kind == TYPE_COOPERATIVE);
    const Expr *other = b->parameters[b_index];
    return !expr_is_constant(other) || expr_may_be(a->parameters[a_index], factor * other->values[0].bits);
}

static bool may_be_equal(const Type *a, unsigned a_index, const Type *b, unsigned b_index)
{
    return may_be_times(a, a_index, 1, b, b_index);
}

static bool may_share_scope(const Type *a, const Type *b)
{
    return may_be_equal(a, MATRIX_SCOPE, b, MATRIX_SCOPE);
}

/* The shader's function that is passed as this argument. */
static const Function *callback_of(const Expr *argument)
{
    assert(argument->kind == EXPR_FUNCTION);
    return argument->function;
}

/* Whether the callback's parameter at `index` is a `const in` of this type. */
static bool takes(const Function *callback, uint32_t index, const Type *type)
{
    assert(index < callback->parameters.count);
    const Symbol *parameter = callback->parameters.items[index];
    return parameter->type == type && parameter->qualifiers.flags & QUALIFIER_CONST_IN;
}

/* Whether that parameter is an array of uints, with one for each dimension of the tensor. */
static bool takes_coordinate(const Function *callback, uint32_t index, const Type *tensor)
{
    const Type *type = callback->parameters.items[index]->type;
    if (type->kind != TYPE_ARRAY || !type_is_scalar_of(type->element, SCALAR_UINT))
        return false;
    return expr_may_be(tensor->parameters[TENSOR_DIMENSIONS], type->length) && takes(callback, index, type);
}

static bool is_decoder(const Function *callback, const Type *component, const Type *tensor)
{
    enum { BLOCK, BLOCK_COORDINATE, COORDINATE_IN_BLOCK, PARAMETER_COUNT };
    if (callback->result != component || callback->parameters.count != PARAMETER_COUNT)
        return false;

    const Type *block = callback->parameters.items[BLOCK]->type;
    if (block->kind != TYPE_REFERENCE || !takes(callback, BLOCK, block))
        return false;
    return takes_coordinate(callback, BLOCK_COORDINATE, tensor) &&
           takes_coordinate(callback, COORDINATE_IN_BLOCK, tensor);
}

/* The function with which coopMatLoadTensorNV decodes each component. */
static bool check_decoder(Checker *c, const Expr *call, const Expr *decode)
{
    enum { MATRIX, BUFFER, FIRST_ELEMENT, TENSOR };

    const Function *callback = callback_of(decode);
    const Type *component = call->operands[MATRIX]->type->element;
    if (!is_decoder(callback, component, call->operands[TENSOR]->type))
        return check_fail(c, decode->at,
                          "'%N' must return %T, and take a buffer reference and two uint arrays with an element for "
                          "each of the tensor's dimensions, all 'const in'",
                          callback->name, component);
    return true;
}

static bool check_matrix_buffer(Checker *c, const Expr *call, const Expr *buffer)
{
    Qualifiers qualifiers = expr_qualifiers(buffer);
    bool is_for_stages =
        qualifiers.storage == STORAGE_TASK_PAYLOAD || layout_find(qualifiers.layout, LAYOUT_SHADER_RECORD);
    if (!storages[qualifiers.storage].is_memory || is_for_stages)
        return check_fail(c, buffer->at, "a cooperative matrix's memory must be in a buffer, or shared");

    /* A tensor may be decoded from elements of any type. */
    const Type *element = buffer->type->element;
    bool is_numeric = (element->kind == TYPE_SCALAR || element->kind == TYPE_VECTOR) && element->scalar != SCALAR_BOOL;
    if (!is_numeric && call->builtin->lowering != LOWERING_TENSOR_MEMORY)
        return check_fail(c, buffer->at, "a cooperative matrix's memory cannot be %T", buffer->type);
    return true;
}

static bool may_be_multiple(const Expr *size, uint64_t factor)
{
    return !expr_is_constant(size) || size->values[0].bits % factor == 0;
}

/* SPV_ARM_cooperative_matrix_layouts cuts a matrix into blocks of 4 rows of 16 bytes. The stride is then the number of
 * blocks that are interleaved, and the matrix must hold a whole number of such groups. */
static bool check_interleaving(Checker *c, const Type *matrix, bool is_along_rows, const Expr *stride)
{
    enum { BLOCK_ROWS = 4, BLOCK_ROW_BITS = 128 };

    uint64_t blocks = expr_is_constant(stride) ? stride->values[0].bits : 0;
    if (blocks != 1 && blocks != 2 && blocks != 4)
        return check_fail(c, stride->at, "the stride of an interleaved layout must be the constant 1, 2 or 4");

    uint64_t rows = BLOCK_ROWS;
    uint64_t columns = BLOCK_ROW_BITS / scalars[matrix->element->scalar].width;
    if (is_along_rows)
        columns *= blocks;
    else
        rows *= blocks;

    if (!may_be_multiple(matrix->parameters[MATRIX_ROWS], rows) ||
        !may_be_multiple(matrix->parameters[MATRIX_COLUMNS], columns))
        return check_fail(c, stride->at, "this layout and stride need a multiple of %u rows and of %u columns",
                          (unsigned)rows, (unsigned)columns);
    return true;
}

static bool check_matrix_order(Checker *c, const Type *matrix, const Expr *order, const Expr *stride)
{
    if (expr_may_be(order, ORDER_ROW_MAJOR) || expr_may_be(order, ORDER_COLUMN_MAJOR))
        return true;

    bool is_along_rows = expr_may_be(order, SpvCooperativeMatrixLayoutRowBlockedInterleavedARM);
    bool is_along_columns = expr_may_be(order, SpvCooperativeMatrixLayoutColumnBlockedInterleavedARM);
    if (!(is_along_rows || is_along_columns) || !extensions[EXTENSION_ARM_COOPERATIVE_MATRIX_LAYOUTS].is_built)
        return check_fail(c, order->at, "a matrix's layout must be row major or column major");
    return check_interleaving(c, matrix, is_along_rows, stride);
}

/* coopMatLoad, coopMatStore and their like. */
bool check_matrix_memory(Checker *c, Expr *call)
{
    enum { MATRIX, BUFFER, FIRST_ELEMENT, STRIDE };

    const Expr *buffer = call->operands[BUFFER];
    if (!check_matrix_buffer(c, call, buffer))
        return false;

    const Expr *order = builtin_argument(call, KNOWN_ORDER);
    if (order && !check_matrix_order(c, call->operands[MATRIX]->type, order, call->operands[STRIDE]))
        return false;

    bool is_store = builtin_passing(call, MATRIX) == PASS_IN;
    if (is_store && !expr_check_writable(c, buffer->at, buffer))
        return false;

    const Expr *decode = builtin_argument(call, KNOWN_DECODE);
    if (decode)
        return check_decoder(c, call, decode);
    return true;
}

static bool may_multiply_and_add(const Type *a, const Type *b, const Type *sum)
{
    bool sizes_fit = may_be_equal(a, MATRIX_COLUMNS, b, MATRIX_ROWS) &&
                     may_be_equal(a, MATRIX_ROWS, sum, MATRIX_ROWS) &&
                     may_be_equal(b, MATRIX_COLUMNS, sum, MATRIX_COLUMNS);
    bool scopes_fit = may_share_scope(a, b) && may_share_scope(a, sum);
    bool uses_fit = cooperative_may_have_use(a, USE_A) && cooperative_may_have_use(b, USE_B) &&
                    cooperative_may_have_use(sum, USE_ACCUMULATOR);
    return sizes_fit && scopes_fit && uses_fit;
}

/* coopMatMulAdd. */
bool check_matrix_product(Checker *c, Expr *call)
{
    const Type *a = call->operands[0]->type;
    const Type *b = call->operands[1]->type;
    if (!may_multiply_and_add(a, b, call->type))
        return check_fail(c, call->at, "cannot multiply %T by %T and add %T", a, b, call->type);

    const Expr *operands = builtin_argument(call, KNOWN_OPERANDS);
    if (operands && expr_is_constant(operands) && operands->values[0].bits > ALL_MATRIX_OPERANDS)
        return check_fail(c, operands->at, "these matrix operands have an unknown bit");
    return true;
}

static bool may_reduce(const Type *from, const Type *to, uint64_t mask)
{
    if (to->element != from->element || !may_share_scope(from, to))
        return false;
    if (!cooperative_may_have_use(from, USE_ACCUMULATOR) || !cooperative_may_have_use(to, USE_ACCUMULATOR))
        return false;

    /* A reduction of each column may have any number of rows, and one of each row any number of columns. */
    unsigned factor = mask == REDUCE_2X2 ? 2 : 1;
    bool rows_fit = mask & REDUCE_COLUMN || may_be_times(from, MATRIX_ROWS, factor, to, MATRIX_ROWS);
    bool columns_fit = mask & REDUCE_ROW || may_be_times(from, MATRIX_COLUMNS, factor, to, MATRIX_COLUMNS);
    return rows_fit && columns_fit;
}

static bool is_combiner(const Function *callback, const Type *element)
{
    if (callback->result != element || callback->parameters.count != 2)
        return false;
    return takes(callback, 0, element) && takes(callback, 1, element);
}

/* coopMatReduceNV. */
bool check_reduction(Checker *c, Expr *call)
{
    enum { TARGET, MATRIX, MASK, COMBINE };

    const Expr *folded_mask = fold_default(c, call->operands[MASK]);
    uint64_t mask = expr_is_constant(folded_mask) ? folded_mask->values[0].bits : 0;
    if (mask < REDUCE_ROW || mask > REDUCE_2X2)
        return check_fail(c, call->operands[MASK]->at, "a reduction is by rows, by columns, by both, or 2x2");

    const Type *from = call->operands[MATRIX]->type;
    const Type *to = call->operands[TARGET]->type;
    if (!may_reduce(from, to, mask))
        return check_fail(c, call->at, "this reduction cannot turn %T into %T", from, to);

    const Function *combine = callback_of(call->operands[COMBINE]);
    if (!is_combiner(combine, from->element))
        return check_fail(c, call->operands[COMBINE]->at, "'%N' must return %T, and take two of them as 'const in'",
                          combine->name, from->element);
    return true;
}

/* coopMatTransposeNV. */
bool check_transpose(Checker *c, Expr *call)
{
    const Type *to = call->operands[0]->type;
    const Type *from = call->operands[1]->type;
    bool uses_fit = cooperative_may_have_use(from, USE_ACCUMULATOR) && cooperative_may_have_use(to, USE_B);
    bool sizes_fit =
        may_be_equal(from, MATRIX_ROWS, to, MATRIX_COLUMNS) && may_be_equal(from, MATRIX_COLUMNS, to, MATRIX_ROWS);
    if (!uses_fit || !sizes_fit || !may_share_scope(from, to))
        return check_fail(c, call->at, "cannot transpose %T into %T: an accumulator becomes a B matrix", from, to);
    return true;
}

/* The call has a target, a matrix and the callback, and the callback a row, a column and an element. So each further
 * argument has the same index as its parameter. */
static bool is_element_operation(Checker *c, const Function *callback, const Expr *call)
{
    enum { ROW, COLUMN, ELEMENT, FIRST_FURTHER };

    const Type *matrix = call->operands[0]->type;
    const Type *index = type_scalar(c->types, SCALAR_UINT);
    if (callback->parameters.count != call->count || callback->result != matrix->element)
        return false;
    if (!takes(callback, ROW, index) || !takes(callback, COLUMN, index) || !takes(callback, ELEMENT, matrix->element))
        return false;

    /* A further matrix must have the same type, and the callback gets its element. */
    for (uint32_t i = FIRST_FURTHER; i < call->count; i++) {
        const Type *argument = call->operands[i]->type;
        bool is_matrix = argument->kind == TYPE_COOPERATIVE;
        if (is_matrix && argument != matrix)
            return false;
        if (!takes(callback, i, is_matrix ? matrix->element : argument))
            return false;
    }
    return true;
}

/* coopMatPerElementNV. */
bool check_per_element(Checker *c, Expr *call)
{
    const Function *callback = callback_of(call->operands[2]);
    if (!is_element_operation(c, callback, call))
        return check_fail(c, call->at,
                          "'%N' must take a uint row and column, an element and the further arguments, all 'const in', "
                          "and return an element",
                          callback->name);
    return true;
}

/* saturatedConvertEXT. */
bool check_saturation(Checker *c, Expr *call)
{
    const Type *to = call->operands[0]->type;
    const Type *from = call->operands[1]->type;
    if (!cooperative_converts(c, call->at, from, to))
        return check_fail(c, call->at, "cannot convert %T to %T", from, to);
    return true;
}

/* createTensorLayoutNV and createTensorViewNV. The arguments become the parameters of the result's type, and the
 * instruction has no operands. */
bool check_new_tensor(Checker *c, Expr *call)
{
    Exprs arguments = {.items = call->operands, .count = call->count};
    call->type = type_of_generic(c, call->at, (OpaqueId)call->type->traits, SCALAR_NONE, arguments);
    call->count = 0;
    return !expr_is_error(call);
}

/* Each argument after the tensor may be an int, and is otherwise converted to a uint. */
static bool convert_tensor_values(Checker *c, Expr *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        if (type_is_scalar_of(call->operands[i]->type, SCALAR_INT))
            continue;

        call->operands[i] = expr_convert(c, call->operands[i], type_scalar(c->types, SCALAR_UINT));
        if (expr_is_error(call->operands[i]))
            return false;
    }
    return true;
}

/* The functions that take a tensor layout or view, and then a value for each of its dimensions. */
bool check_tensor(Checker *c, Expr *call)
{
    if (!convert_tensor_values(c, call))
        return false;

    const Expr *dimensions = call->type->parameters[TENSOR_DIMENSIONS];
    if (!expr_is_constant(dimensions))
        return true;

    /* A slice has an offset and a span in each dimension. */
    uint64_t per_dimension = call->builtin->instruction == SpvOpTensorLayoutSliceNV ? 2 : 1;
    uint64_t wanted = dimensions->values[0].bits * per_dimension;
    if (call->count - 1 != wanted)
        return check_fail(c, call->at, "%T needs %u values here", call->type, (unsigned)wanted);
    return true;
}
