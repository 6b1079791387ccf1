/* Calls: of constructors, of .length(), and of user and built-in functions (GLSL 6.1.1). */
#include "check/builtin/builtin.h"
#include "check/expression/expression.h"
#include "check/lookup/internal.h"
#include "check/lookup/lookup.h"
#include "check/relaxed/relaxed.h"

#include <assert.h>

/* Adds an edge to the call graph, from the function that is being defined. */
static void note_call(Checker *c, Location at, Function *callee)
{
    VECTOR_PUSH(c->arena, c->function->calls, (Call){callee, at});
}

/* Arguments */

/* Like expr_operand, but it accepts a function's name, which some built-ins take in order to call it. */
static Expr *argument_operand(Checker *c, Expr *argument)
{
    Function *function = argument->kind == EXPR_NAME ? user_overloads(argument->name) : NULL;
    if (!function)
        return expr_operand(c, argument);

    Expr *expr = expr_new_leaf(c->arena, EXPR_FUNCTION, argument->at, c->types->function);
    expr->function = function;
    note_call(c, expr->at, function);
    return expr;
}

/* Reports each argument that is not an operand, and returns whether all are. */
static bool check_operands(Checker *c, Exprs arguments)
{
    bool are_valid = true;
    for (uint32_t i = 0; i < arguments.count; i++) {
        arguments.items[i] = argument_operand(c, arguments.items[i]);
        are_valid &= !expr_is_error(arguments.items[i]);
    }
    return are_valid;
}

/* For an `out` or `inout` parameter. The argument keeps its type, and lowering converts what is written back. */
static Expr *pass_lvalue(Checker *c, Expr *argument, Passing passing)
{
    if (passing == PASS_INOUT)
        argument = expr_value(c, argument);
    if (expr_is_error(argument))
        return c->error;

    return expr_check_writable(c, argument->at, argument) ? argument : c->error;
}

/* For a parameter that takes a pointer to the argument itself, as an atomic function's does. */
static Expr *pass_pointer(Checker *c, Expr *argument)
{
    Symbol *variable = expr_variable(argument);
    if (variable)
        variable->needs_address = true;
    else if (!expr_is_dereference(expr_base(argument)))
        return check_error(c, argument->at, "this argument must be a variable");
    return argument;
}

static Expr *pass_value(Checker *c, const Candidate *candidate, Expr *argument, const Type *parameter, Passing passing)
{
    /* glslang lets a built-in read what is writeonly, and shaders in use do. */
    if (candidate->function)
        argument = expr_value(c, argument);
    else
        CHECK_PORTABLE(c, !expr_is_writeonly(argument), argument->at, "this reads what is writeonly");

    argument = expr_convert(c, argument, parameter);
    if (passing == PASS_CONST && !expr_is_error(argument) && !expr_is_constant_or_specialization(argument))
        return check_error(c, argument->at, "this argument must be a constant");
    return argument;
}

static Expr *pass_argument(Checker *c, const Candidate *candidate, Exprs arguments, uint32_t index)
{
    Expr *argument = arguments.items[index];
    Passing passing = candidate_passing(candidate, index);
    if (passing == PASS_OUT || passing == PASS_INOUT)
        return pass_lvalue(c, argument, passing);
    if (passing == PASS_REF)
        return pass_pointer(c, argument);

    return pass_value(c, candidate, argument, candidate_parameter(c, candidate, arguments, index), passing);
}

/* Checks each argument against its parameter, and converts it in place. Returns whether all are valid. */
static bool pass_arguments(Checker *c, const Candidate *candidate, Exprs arguments)
{
    bool are_valid = true;
    for (uint32_t i = 0; i < arguments.count; i++) {
        arguments.items[i] = pass_argument(c, candidate, arguments, i);
        are_valid &= !expr_is_error(arguments.items[i]);
    }
    return are_valid;
}

/* The shader's own functions */

static bool check_opaque_argument(Checker *c, const Expr *argument, const Symbol *parameter)
{
    const Type *type = argument->type;
    if (type->holds & HOLDS_COUNTER && c->language->client == CLIENTS_RELAXED)
        return check_fail(c, argument->at, "for Vulkan, an atomic counter cannot be passed to a function");
    if (!expr_variable(argument) && !check_is_bindless(c, type))
        return check_fail(c, argument->at, "a %T must be made where it is used, and cannot be passed to a function",
                          type);

    if (type_is_aggregate(type) && expr_variable(argument) && symbol_is_in_heap(expr_variable(argument)))
        return check_fail(c, argument->at, "a heap cannot be passed to a function: pass an index, or one element");

    /* An image may gain memory qualifiers on its way into a function, and may lose only `restrict` (GLSL 4.10). */
    uint64_t required = expr_qualifiers(argument).flags & QUALIFIERS_MEMORY & ~QUALIFIER_RESTRICT;
    uint64_t lost = required & ~parameter->qualifiers.flags;
    if (lost && type_has_elements_in_memory(type_without_arrays(type)))
        return check_fail(c, argument->at, "this argument is %s, and the parameter is not", qualifier_spelling(lost));
    return true;
}

static bool check_opaque_arguments(Checker *c, const Function *function, Exprs arguments)
{
    assert(arguments.count == function->parameters.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Expr *argument = arguments.items[i];
        if (argument->type->holds & HOLDS_OPAQUE && !check_opaque_argument(c, argument, function->parameters.items[i]))
            return false;
    }
    return true;
}

static Expr *user_call(Checker *c, Location at, Function *function, Exprs arguments)
{
    index_use(c->language->index, NOTE_FUNCTION, at, function->name, function);

    /* A function that is declared with spirv_instruction is one instruction, and no call is made. */
    bool is_instruction = function_instruction(function) != NULL;
    if (!is_instruction) {
        if (!check_opaque_arguments(c, function, arguments))
            return c->error;
        note_call(c, at, function);
    }

    if (check_is_global(c) && !check_require(c, at, FEATURE_VARIABLE_GLOBALS))
        return c->error;

    Expr *call = expr_new(c->arena, EXPR_CALL, at, function->result, arguments.items, arguments.count);
    call->function = function;
    call->flags = HAS_EFFECTS;
    if (function->qualifiers.flags & QUALIFIER_NONUNIFORM)
        call->flags |= IS_NONUNIFORM;
    expr_set_precision(call, function->qualifiers.precision);
    return fold(c, call);
}

/* Built-in functions */

/* A call has the highest precision of its arguments, unless its row gives one or it reads an image (ESSL 8). */
static void set_builtin_precision(Checker *c, Expr *call, const Candidate *candidate)
{
    unsigned declared = candidate->row->precision;
    if (declared == PRECISION_NONE) {
        if (candidate->image)
            call->precision = call->operands[0]->precision;
        return;
    }

    /* Outside ES, a row's lowp or mediump counts only for a function on images. */
    if (declared == PRECISION_HIGHP || candidate->image || check_has(c, FEATURE_ES_PRECISIONS))
        expr_set_precision(call, declared);
}

static Expr *builtin_call(Checker *c, Location at, const Candidate *candidate, Exprs arguments)
{
    /* The gate is at least tolerated, so this can only warn. */
    const BuiltinFunction *row = candidate->row;
    gate_require_name(c->language, at, row->gate, row->known);

    const Type *result = pattern_type(c, &row->result, candidate, arguments, NULL);
    if (candidate->image && type_is_basic(result) && !require_arithmetic(c, at, result))
        return c->error;

    /* The derivative of a constant is the constant 0 (GLSL 1.20, 4.3.3). The rows have no fold, since a derivative
     * depends on where it is taken. */
    if (row->lowering == LOWERING_DERIVATIVE && expr_is_constant(arguments.items[0])) {
        Value *zeros;
        return expr_new_constant(c->arena, at, result, &zeros);
    }

    Expr *call = expr_new(c->arena, EXPR_BUILTIN, at, result, arguments.items, arguments.count);
    call->builtin = row;
    set_builtin_precision(c, call, candidate);

    /* A function that cannot be folded is taken to have effects. What is read from a nonuniform image is not marked
     * nonuniform itself. */
    if (row->fold == FOLD_NONE) {
        if (candidate->image)
            call->flags = 0;
        call->flags |= HAS_EFFECTS;
    }

    if (row->check != CHECK_NONE && !builtin_check_call(c, call))
        return c->error;
    return fold(c, call);
}

/* Any call */

static Expr *function_call(Checker *c, Location at, Name *name, Exprs arguments)
{
    index_use(c->language->index, NOTE_CALLED, at, name, NULL);
    if (c->language->client == CLIENTS_RELAXED)
        arguments = lift_arguments(c, arguments);
    if (!check_operands(c, arguments))
        return c->error;

    bool is_reported = name->symbol && type_is_error(name->symbol->type);
    if (is_reported)
        return c->error;

    Candidate candidate;
    if (!overload_resolve(c, at, name, arguments, &candidate))
        return c->error;
    if (!pass_arguments(c, &candidate, arguments))
        return c->error;

    if (candidate.function)
        return user_call(c, at, candidate.function, arguments);
    return builtin_call(c, at, &candidate, arguments);
}

/* As in f(void), which has no arguments. */
static bool is_void_alone(Exprs arguments)
{
    if (arguments.count != 1)
        return false;
    return arguments.items[0]->kind == EXPR_TYPE && arguments.items[0]->type->kind == TYPE_VOID;
}

Expr *expr_call(Checker *c, Location at, Expr *callee, uint32_t list)
{
    Exprs arguments = list_take(c, list);
    if (is_void_alone(arguments))
        arguments.count = 0;

    switch (callee->kind) {
    case EXPR_TYPE:
        return expr_construct(c, callee->at, callee->type, arguments);
    case EXPR_NAME:
        return function_call(c, callee->at, callee->name, arguments);
    case EXPR_METHOD:
        if (arguments.count)
            return check_error(c, at, "length() takes no arguments");
        if (callee->name->known == KNOWN_LENGTH64)
            return expr_length64(c, callee->at, callee->operands[0]);
        return expr_length(c, callee->at, callee->operands[0]);
    default:
        return expr_is_error(callee) ? c->error : check_error(c, at, "%T is not a function", callee->type);
    }
}
