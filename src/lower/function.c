/* Functions and their calls. An `in` parameter is passed as a value, an `out` one as a pointer to a temporary that is
 * copied back, and an opaque one as a pointer to the resource itself. */
#include "lower/debug.h"

static Id parameter_type(Lowerer *l, const Symbol *parameter, Binding binding)
{
    return binding.class == SPIRV_NONE ? lower_type(l, parameter->type)
                                       : lower_pointer_type(l, binding.class, parameter->type, binding.form);
}

static Id instance_id(Lowerer *l, const Function *function, Binding *parameters)
{
    uint32_t start = stack_mark(l), count = function->parameters.count;
    bool is_nonuniform = false;
    PUSH(l, SpvOpTypeFunction, lower_type(l, function->result));
    for (uint32_t i = 0; i < count; i++) {
        PUSH(l, parameter_type(l, function->parameters.items[i], parameters[i]));
        is_nonuniform |= parameters[i].is_nonuniform;
    }
    Id type = stack_declare(l, false, start);
    MapValue *slot = map_slot(l->arena, &l->instances, map_pair(function->index, type << 1 | is_nonuniform));
    if (slot->number)
        return (Id)slot->number;
    for (uint32_t i = 0; i < count; i++)
        parameters[i].is_nonuniform = is_nonuniform && function->parameters.items[i]->type->holds & HOLDS_OPAQUE;
    Id id = function == l->unit->entry ? l->entry : spirv_new_id(l->b);
    VECTOR_PUSH(l->arena, l->queue, (Instance){function, id, type, parameters});
    slot->number = id;
    return id;
}

Id lower_function_id(Lowerer *l, const Function *function)
{
    Binding *parameters = ARENA_ARRAY(l->arena, Binding, function->parameters.count);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        parameters[i].class =
            symbol_passing(function->parameters.items[i]) == PASS_IN ? SPIRV_NONE : SpvStorageClassFunction;
    return instance_id(l, function, parameters);
}

void lower_queue_reachable(Lowerer *l)
{
    for (uint32_t i = 0; i < l->unit->functions.count; i++) {
        const Function *function = l->unit->functions.items[i];
        uint32_t holds = 0;
        for (uint32_t k = 0; k < function->parameters.count; k++)
            holds |= function->parameters.items[k]->type->holds;
        l->b->at = function->at;
        if (function->is_reachable && !(holds & HOLDS_OPAQUE))
            lower_function_id(l, function);
    }
}

/* Sets `*target` for an argument that is copied back. */
static Binding pass(Lowerer *l, const Symbol *parameter, const Expr *argument, Place **target)
{
    Passing passing = symbol_passing(parameter);
    if (parameter->type->holds & HOLDS_OPAQUE) {
        Place place = lower_place(l, argument);
        return (Binding){place_pointer(l, &place), place.class, place.form, place.is_nonuniform};
    }
    if (passing == PASS_IN || passing == PASS_CONST)
        return (Binding){.id = lower_value(l, argument), .class = SPIRV_NONE};
    Place place = lower_place(l, argument), temporary = lower_temporary(l, parameter->type);
    lower_decorate_precision(l, temporary.base, NO_MEMBER, parameter->qualifiers.precision);
    if (passing != PASS_OUT)
        place_copy(l, temporary, place);
    *target = arena_copy(l->arena, &place, sizeof place);
    return (Binding){.id = temporary.base, .class = temporary.class};
}

Id lower_call(Lowerer *l, const Expr *call)
{
    const Function *function = call->function;
    Binding *arguments = ARENA_ARRAY(l->arena, Binding, call->count);
    Place **targets = ARENA_ARRAY(l->arena, Place *, call->count);
    for (uint32_t i = 0; i < call->count; i++)
        arguments[i] = pass(l, function->parameters.items[i], call->operands[i], &targets[i]);
    l->b->at = call->at;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpFunctionCall, lower_type(l, call->type), instance_id(l, function, arguments));
    for (uint32_t i = 0; i < call->count; i++)
        PUSH(l, arguments[i].id);
    Id result = stack_op(l, start);
    for (uint32_t i = 0; i < call->count; i++) {
        if (!targets[i])
            continue;
        const Type *type = function->parameters.items[i]->type;
        Id value = place_load(l, (Place){.type = type, .base = arguments[i].id, .class = SpvStorageClassFunction});
        place_store(l, *targets[i], lower_convert(l, (Operand){type, value}, call->operands[i]->type));
    }
    return result;
}

static void declare_parameter(Lowerer *l, const Symbol *parameter, Binding binding)
{
    Id type = parameter_type(l, parameter, binding);
    binding.id =
        spirv_define(l->b, SECTION_FUNCTIONS, spirv_new_id(l->b), true, SPIRV_WORDS(SpvOpFunctionParameter, type));
    l->bindings[parameter->index] = binding;
    if (parameter->name)
        spirv_name(l->b, binding.id, parameter->name->text);
    lower_decorate_precision(l, binding.id, NO_MEMBER, parameter->qualifiers.precision);
    lower_decorate_aliasing(l, binding.id, parameter->type, parameter->qualifiers.flags, binding.class != SPIRV_NONE);
}

static uint32_t function_control(const Function *function)
{
    for (const Attribute *attribute = function->attributes; attribute; attribute = attribute->next)
        if (attribute->word == WORD_INLINE || attribute->word == WORD_NOINLINE)
            return attribute->word == WORD_INLINE ? SpvFunctionControlInline : SpvFunctionControlDontInline;
    return SpvFunctionControlNone;
}

static void lower_function(Lowerer *l, Instance instance)
{
    Builder *b = l->b;
    const Function *function = instance.function;
    b->at = function->at;
    Id result = lower_type(l, function->result);
    spirv_define(b, SECTION_FUNCTIONS, instance.id, true,
                 SPIRV_WORDS(SpvOpFunction, result, function_control(function), instance.type));
    spirv_name(b, instance.id, instance.id == l->entry ? l->options->entry_point : function->name->text);
    lower_decorate_precision(l, instance.id, NO_MEMBER, function->qualifiers.precision);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        declare_parameter(l, function->parameters.items[i], instance.parameters[i]);
    spirv_begin_body(b);
    describe_function(l, &instance);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Symbol *parameter = function->parameters.items[i];
        Binding passed = l->bindings[parameter->index];
        if (passed.class == SPIRV_NONE && (parameter->is_written || parameter->needs_address))
            place_store(l, lower_local(l, parameter), passed.id);
        describe_local(l, parameter, i + 1);
    }
    l->is_in_entry = instance.id == l->entry;
    if (l->is_in_entry)
        lower_statements(l, l->unit->initializer.body);
    lower_statements(l, function->body->body);
    if (b->block)
        lower_return(l, function->result->kind == TYPE_VOID ? 0 : SPIRV_CONSTANT(b, SpvOpUndef, result));
    spirv_end_function(b);
}

void lower_queued_functions(Lowerer *l)
{
    for (uint32_t i = 0; i < l->queue.count; i++)
        lower_function(l, l->queue.items[i]);
}
