/* Calls: of constructors, of .length(), and of user and built-in functions (GLSL 6.1.1). */
#include "check/declarations.h"
#include "check/overload.h"

/* A function's name is an argument for the built-ins that call back. */
static Expr *argument_operand(Checker *c, Expr *argument)
{
    const Symbol *symbol = argument->kind == EXPR_NAME ? argument->name->symbol : NULL;
    if (!symbol || symbol->kind != SYMBOL_FUNCTION)
        return expr_operand(c, argument);
    Expr *expr = expr_new_leaf(c->arena, EXPR_FUNCTION, argument->at, c->types->function);
    expr->function = symbol->overloads;
    VECTOR_PUSH(c->arena, c->function->calls, (Call){expr->function, expr->at});
    return expr;
}

/* glslang lets a built-in read what is writeonly, and shaders in the wild do. */
static Expr *pass_argument(Checker *c, Expr *argument, const Type *parameter, Passing passing, bool is_checked)
{
    if (passing == PASS_OUT || passing == PASS_INOUT) {
        argument = passing == PASS_INOUT ? expr_value(c, argument) : argument;
        return !expr_is_error(argument) && expr_check_writable(c, argument->at, argument) ? argument : c->error;
    }
    if (passing == PASS_REF) {
        Symbol *variable = expr_variable(argument);
        if (variable)
            variable->needs_address = true;
        return variable || expr_is_dereference(expr_base(argument))
                   ? argument
                   : check_error(c, argument->at, "this argument must be a variable");
    }
    if (!is_checked && expr_is_writeonly(argument))
        CHECK_PORTABLE(c, false, argument->at, "this reads what is writeonly");
    argument = expr_convert(c, is_checked ? expr_value(c, argument) : argument, parameter);
    if (passing == PASS_CONST && !expr_is_error(argument) && !expr_is_constant_or_specialization(argument))
        return check_error(c, argument->at, "this argument must be a constant");
    return argument;
}

/* An image may gain memory qualifiers on its way into a function, and may lose only `restrict`. */
static bool check_opaque_argument(Checker *c, const Expr *argument, const Symbol *parameter)
{
    if (argument->type->holds & HOLDS_COUNTER && c->language->client == CLIENTS_RELAXED)
        return check_that(c, false, argument->at, "for Vulkan, an atomic counter cannot be passed to a function");
    if (!expr_variable(argument) && !check_is_bindless(c, argument->type))
        return check_that(c, false, argument->at,
                          "a %T must be made where it is used, and cannot be passed to a function", argument->type);
    uint64_t lost =
        expr_qualifiers(argument).flags & QUALIFIERS_MEMORY & ~QUALIFIER_RESTRICT & ~parameter->qualifiers.flags;
    if (lost && type_without_arrays(argument->type)->kind == TYPE_IMAGE)
        return check_that(c, false, argument->at, "this argument is %s, and the parameter is not",
                          qualifier_spelling(lost));
    return true;
}

static Expr *user_call(Checker *c, Location at, Function *function, Exprs arguments)
{
    bool is_intrinsic = function->qualifiers.intrinsics != NULL;
    for (uint32_t i = 0; i < arguments.count && !is_intrinsic; i++)
        if (arguments.items[i]->type->holds & HOLDS_OPAQUE &&
            !check_opaque_argument(c, arguments.items[i], function->parameters.items[i]))
            return c->error;
    if (!is_intrinsic)
        VECTOR_PUSH(c->arena, c->function->calls, (Call){function, at});
    if (c->language->is_es && check_is_global(c) && !check_require(c, at, FEATURE_VARIABLE_GLOBALS))
        return c->error;
    Expr *call = expr_new(c->arena, EXPR_CALL, at, function->result, arguments.items, arguments.count);
    call->function = function;
    call->flags = function->qualifiers.flags & QUALIFIER_NONUNIFORM ? HAS_EFFECTS | IS_NONUNIFORM : HAS_EFFECTS;
    call->precision = function->qualifiers.precision & 3;
    return fold(c, call);
}

static Expr *builtin_call(Checker *c, Location at, const Candidate *candidate, Exprs arguments)
{
    const BuiltinFunction *row = candidate->row;
    gate_require_word(c->language, at, row->gate, row->word);
    Expr *call = expr_new(c->arena, EXPR_BUILTIN, at, pattern_type(c, &row->result, candidate, arguments, NULL),
                          arguments.items, arguments.count);
    call->builtin = row;
    if (candidate->image && type_is_basic(call->type) && !require_arithmetic(c, at, call->type))
        return c->error;
    if (row->fold == FOLD_NONE)
        call->flags = HAS_EFFECTS | (candidate->image ? 0 : call->flags & IS_NONUNIFORM);
    if ((row->precision && c->language->is_es) || row->precision == PRECISION_HIGHP || candidate->image)
        call->precision = (row->precision ? row->precision : arguments.items[0]->precision) & 3;
    return row->check == CHECK_NONE || builtin_check_call(c, call) ? fold(c, call) : c->error;
}

static Expr *function_call(Checker *c, Location at, Name *name, Exprs arguments)
{
    bool is_valid = true;
    for (uint32_t i = 0; i < arguments.count; i++)
        is_valid &= !expr_is_error(arguments.items[i] = argument_operand(c, arguments.items[i]));
    Candidate candidate;
    if (!is_valid || (name->symbol && type_is_error(name->symbol->type)) ||
        !overload_resolve(c, at, name, arguments, &candidate))
        return c->error;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *parameter = candidate_parameter(c, &candidate, arguments, i);
        is_valid &= !expr_is_error(arguments.items[i] =
                                       pass_argument(c, arguments.items[i], parameter, candidate_passing(&candidate, i),
                                                     candidate.function != NULL));
    }
    if (!is_valid)
        return c->error;
    return candidate.function ? user_call(c, at, candidate.function, arguments)
                              : builtin_call(c, at, &candidate, arguments);
}

Expr *expr_call(Checker *c, Location at, Expr *callee, uint32_t list)
{
    Exprs arguments = list_take(c, list);
    if (arguments.count == 1 && arguments.items[0]->kind == EXPR_TYPE && arguments.items[0]->type->kind == TYPE_VOID)
        arguments.count = 0;
    switch (callee->kind) {
    case EXPR_TYPE:
        return expr_construct(c, callee->at, callee->type, arguments);
    case EXPR_NAME:
        return function_call(c, callee->at, callee->name,
                             c->language->client == CLIENTS_RELAXED ? lift_arguments(c, arguments) : arguments);
    case EXPR_METHOD:
        return arguments.count ? check_error(c, at, "length() takes no arguments")
                               : expr_length(c, callee->at, callee->operands[0]);
    default:
        return expr_is_error(callee) ? c->error : check_error(c, at, "%T is not a function", callee->type);
    }
}
