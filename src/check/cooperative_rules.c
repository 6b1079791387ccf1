/* The rules for the functions and conversions of cooperative matrices and tensors. A type's argument that is a
 * specialization constant is taken to fit. */
#include "check/builtin_rules.h"

#include "check/declarations.h"

enum { REDUCE_ROW = 1, REDUCE_COLUMN = 2, REDUCE_2X2 = 4, ALL_MATRIX_OPERANDS = 0x1F };

static bool may_be(const Expr *expr, uint64_t value)
{
    return !expr_is_constant(expr) || expr->values[0].bits == value;
}

/* Whether an argument of `a` may be `factor` times one of `b`. */
static bool may_be_times(const Type *a, unsigned a_index, unsigned factor, const Type *b, unsigned b_index)
{
    const Expr *other = b->parameters[b_index];
    return !expr_is_constant(other) || may_be(a->parameters[a_index], factor * other->values[0].bits);
}

static bool may_be_equal(const Type *a, unsigned a_index, const Type *b, unsigned b_index)
{
    return may_be_times(a, a_index, 1, b, b_index);
}

static bool may_have_use(const Type *matrix, unsigned use)
{
    return matrix->length <= MATRIX_USE || may_be(matrix->parameters[MATRIX_USE], use);
}

bool cooperative_converts(Checker *c, Location at, const Type *from, const Type *to)
{
    if (to->kind != TYPE_COOPERATIVE || !type_is_opaque_of(from, (OpaqueId)to->traits))
        return false;
    for (uint32_t i = 0; i < to->length; i++)
        if (!expr_is_same(from->parameters[i], to->parameters[i]))
            return i == MATRIX_USE && may_have_use(from, USE_ACCUMULATOR) &&
                   check_require(c, at, FEATURE_COOPERATIVE_CONVERSIONS);
    return true;
}

bool check_saturation(Checker *c, Expr *call)
{
    const Type *to = call->operands[0]->type, *from = call->operands[1]->type;
    return check_that(c, cooperative_converts(c, call->at, from, to), call->at, "cannot convert %T to %T", from, to);
}

/* Whether the callback's parameter at `index` is a `const in` of this type. */
static bool takes(const Function *callback, uint32_t index, const Type *type)
{
    const Symbol *parameter = callback->parameters.items[index];
    return parameter->type == type && parameter->qualifiers.flags & QUALIFIER_CONST_IN;
}

static bool takes_coordinate(const Function *decode, uint32_t index, const Type *tensor)
{
    const Type *type = decode->parameters.items[index]->type;
    return type->kind == TYPE_ARRAY && type_is_scalar_of(type->element, SCALAR_UINT) &&
           may_be(tensor->parameters[0], type->length) && takes(decode, index, type);
}

static bool check_decoder(Checker *c, const Expr *call, const Expr *decode)
{
    const Function *function = decode->function;
    const Type *component = call->operands[0]->type->element, *tensor = call->operands[3]->type,
               *block = function->parameters.count == 3 ? function->parameters.items[0]->type : c->types->error;
    return check_that(c,
                      function->result == component && block->kind == TYPE_REFERENCE && takes(function, 0, block) &&
                          takes_coordinate(function, 1, tensor) && takes_coordinate(function, 2, tensor),
                      decode->at,
                      "'%N' must return %T, and take a buffer reference and two uint arrays with an element for each "
                      "of the tensor's dimensions, all 'const in'",
                      function->name, component);
}

bool check_matrix_memory(Checker *c, Expr *call)
{
    const Expr *buffer = call->operands[1], *decode = builtin_argument(call, WORD_DECODE),
               *order = builtin_argument(call, WORD_ORDER);
    const Type *element = buffer->type->element;
    bool is_load = builtin_parameters[call->builtin->parameters.first].passing != PASS_IN;
    bool is_numeric = (element->kind == TYPE_SCALAR || element->kind == TYPE_VECTOR) && element->scalar != SCALAR_BOOL;
    return check_that(c, storages[expr_qualifiers(buffer).storage].is_memory, buffer->at,
                      "a cooperative matrix's memory must be in a buffer, or shared") &&
           check_that(c, is_numeric || call->builtin->lowering == LOWERING_TENSOR_MEMORY, buffer->at,
                      "a cooperative matrix's memory cannot be %T", buffer->type) &&
           (!order || check_that(c, may_be(order, 0) || may_be(order, 1), order->at,
                                 "a matrix's layout must be row major or column major")) &&
           (is_load || expr_check_writable(c, buffer->at, buffer)) && (!decode || check_decoder(c, call, decode));
}

bool check_matrix_product(Checker *c, Expr *call)
{
    const Type *a = call->operands[0]->type, *b = call->operands[1]->type, *sum = call->type;
    const Expr *operands = builtin_argument(call, WORD_OPERANDS);
    bool fits = may_be_equal(a, MATRIX_COLUMNS, b, MATRIX_ROWS) && may_be_equal(a, MATRIX_ROWS, sum, MATRIX_ROWS) &&
                may_be_equal(b, MATRIX_COLUMNS, sum, MATRIX_COLUMNS) &&
                may_be_equal(a, MATRIX_SCOPE, b, MATRIX_SCOPE) && may_be_equal(a, MATRIX_SCOPE, sum, MATRIX_SCOPE) &&
                may_have_use(a, USE_A) && may_have_use(b, USE_B) && may_have_use(sum, USE_ACCUMULATOR);
    return check_that(c, fits, call->at, "cannot multiply %T by %T and add %T", a, b, sum) &&
           (!operands || check_that(c, !expr_is_constant(operands) || operands->values[0].bits <= ALL_MATRIX_OPERANDS,
                                    operands->at, "these matrix operands have an unknown bit"));
}

static bool has_reduced_shape(const Type *from, const Type *to, uint64_t mask)
{
    unsigned factor = mask == REDUCE_2X2 ? 2 : 1;
    return (mask & REDUCE_COLUMN || may_be_times(from, MATRIX_ROWS, factor, to, MATRIX_ROWS)) &&
           (mask & REDUCE_ROW || may_be_times(from, MATRIX_COLUMNS, factor, to, MATRIX_COLUMNS));
}

bool check_reduction(Checker *c, Expr *call)
{
    const Type *to = call->operands[0]->type, *from = call->operands[1]->type, *element = from->element;
    const Expr *mask = fold_default(c, call->operands[2]);
    const Function *combine = call->operands[3]->function;
    uint64_t bits = expr_is_constant(mask) ? mask->values[0].bits : 0;
    return check_that(c, bits >= REDUCE_ROW && bits <= REDUCE_2X2, call->operands[2]->at,
                      "a reduction is by rows, by columns, by both, or 2x2") &&
           check_that(c,
                      to->element == element && may_be_equal(from, MATRIX_SCOPE, to, MATRIX_SCOPE) &&
                          may_have_use(from, USE_ACCUMULATOR) && may_have_use(to, USE_ACCUMULATOR) &&
                          has_reduced_shape(from, to, bits),
                      call->at, "this reduction cannot turn %T into %T", from, to) &&
           check_that(c,
                      combine->result == element && combine->parameters.count == 2 && takes(combine, 0, element) &&
                          takes(combine, 1, element),
                      call->operands[3]->at, "'%N' must return %T, and take two of them as 'const in'", combine->name,
                      element);
}

bool check_transpose(Checker *c, Expr *call)
{
    const Type *to = call->operands[0]->type, *from = call->operands[1]->type;
    return check_that(c,
                      may_have_use(from, USE_ACCUMULATOR) && may_have_use(to, USE_B) &&
                          may_be_equal(from, MATRIX_SCOPE, to, MATRIX_SCOPE) &&
                          may_be_equal(from, MATRIX_ROWS, to, MATRIX_COLUMNS) &&
                          may_be_equal(from, MATRIX_COLUMNS, to, MATRIX_ROWS),
                      call->at, "cannot transpose %T into %T: an accumulator becomes a B matrix", from, to);
}

/* A further argument that is a matrix of the same type gives its element. */
bool check_per_element(Checker *c, Expr *call)
{
    enum { ROW, COLUMN, ELEMENT, FURTHER };
    const Function *callback = call->operands[2]->function;
    const Type *matrix = call->operands[0]->type, *index = type_scalar(c->types, SCALAR_UINT);
    bool fits = callback->parameters.count == call->count && callback->result == matrix->element &&
                takes(callback, ROW, index) && takes(callback, COLUMN, index) &&
                takes(callback, ELEMENT, matrix->element);
    for (uint32_t i = FURTHER; fits && i < call->count; i++) {
        const Type *type = call->operands[i]->type;
        fits = type->kind == TYPE_COOPERATIVE ? type == matrix && takes(callback, i, matrix->element)
                                              : takes(callback, i, type);
    }
    return check_that(c, fits, call->at,
                      "'%N' must take a uint row and column, an element and the further arguments, all 'const in', and "
                      "return an element",
                      callback->name);
}

/* The arguments become the result's type, and the instruction has no operands. */
bool check_new_tensor(Checker *c, Expr *call)
{
    call->type = type_of_generic(c, call->at, (OpaqueId)call->type->traits, SCALAR_NONE,
                                 (Exprs){call->operands, call->count, 0});
    call->count = 0;
    return !expr_is_error(call);
}

bool check_tensor(Checker *c, Expr *call)
{
    const Expr *dimensions = call->type->parameters[0];
    uint64_t wanted = expr_is_constant(dimensions)
                          ? dimensions->values[0].bits << (call->builtin->instruction == SpvOpTensorLayoutSliceNV)
                          : call->count - 1;
    for (uint32_t i = 1; i < call->count; i++)
        if (!type_is_scalar_of(call->operands[i]->type, SCALAR_INT) &&
            expr_is_error(call->operands[i] = expr_convert(c, call->operands[i], type_scalar(c->types, SCALAR_UINT))))
            return false;
    return check_that(c, call->count - 1 == wanted, call->at, "%T needs %u values here", call->type, (unsigned)wanted);
}
