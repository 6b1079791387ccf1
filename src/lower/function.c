/* Functions and calls.
 *
 * A pointer to a resource has the resource's storage class and image format in its type, which a GLSL parameter does
 * not say. So a function has an instance for each set of types that its calls pass, and another if any of the resources
 * is not uniform. A call only queues its instance, so that one function is lowered at a time. */
#include "lower/function.h"

#include "lower/convert.h"
#include "lower/debug/debug.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/intrinsic.h"
#include "lower/local.h"
#include "lower/memory.h"
#include "lower/specialization.h"
#include "lower/statement.h"

typedef struct {
    const Function *function;
    Id id;
    Id type;
    const Binding *parameters; /* how each is passed; their ids mean nothing here */
} Instance;

struct FunctionState {
    Map instance_ids; /* by function and instance_key */
    Map heap_keys;    /* see instance_key */
    VECTOR(Instance) queue;
};

static struct FunctionState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->function_state);
}

/* Instances */

static bool is_opaque(const Symbol *parameter)
{
    return parameter->type->holds & HOLDS_OPAQUE;
}

static Id parameter_type(Lowerer *l, const Symbol *parameter, const Binding *binding)
{
    if (binding->storage_class == SPIRV_NONE)
        return lower_type(l, parameter->type);
    return lower_pointer_type(l, binding->storage_class, parameter->type, binding->form);
}

static Id function_type(Lowerer *l, const Function *function, const Binding *parameters)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeFunction, lower_type(l, function->result));
    for (uint32_t i = 0; i < function->parameters.count; i++)
        PUSH(l, parameter_type(l, function->parameters.items[i], &parameters[i]));
    return stack_declare(l, false, start);
}

/* Returns whether any resource is not uniform. If so, it marks them all that way, so that a function needs at most one
 * more instance. */
static bool spread_nonuniformity(const Function *function, Binding *parameters)
{
    bool is_nonuniform = false;
    for (uint32_t i = 0; i < function->parameters.count; i++)
        is_nonuniform |= parameters[i].is_nonuniform;
    if (!is_nonuniform)
        return false;

    for (uint32_t i = 0; i < function->parameters.count; i++)
        parameters[i].is_nonuniform = is_opaque(function->parameters.items[i]);
    return true;
}

/* A number that tells the function's instances apart. Pointers into a heap all have one type, so the types that they
 * point to are taken into it one by one. Each step gives a new number that is above those of the ids. */
static uint32_t instance_key(Lowerer *l, const Function *function, Binding *parameters, Id type)
{
    uint32_t key = type << 1 | spread_nonuniformity(function, parameters);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        if (!parameters[i].form.is_in_heap)
            continue;

        Id pointee = lower_type_in(l, function->parameters.items[i]->type, parameters[i].form);
        MapValue *next = map_slot(l->arena, &state(l)->heap_keys, map_pair(key, pointee));
        if (!next->number)
            next->number = UINT32_MAX - state(l)->heap_keys.count;
        key = (uint32_t)next->number;
    }
    return key;
}

/* Finds or queues the instance that takes these parameters, which must be in the arena. */
static Id instance_id(Lowerer *l, const Function *function, Binding *parameters)
{
    Id type = function_type(l, function, parameters);
    uint32_t key = instance_key(l, function, parameters, type);

    MapValue *slot = map_slot(l->arena, &state(l)->instance_ids, map_pair(function->index, key));
    if (slot->number)
        return (Id)slot->number;

    Id id = function == l->unit->entry ? l->entry : spirv_new_id(l->b);
    slot->number = id;
    VECTOR_PUSH(l->arena, state(l)->queue, (Instance){function, id, type, parameters});
    return id;
}

Id lower_function_id(Lowerer *l, const Function *function)
{
    Binding *parameters = ARENA_ARRAY(l->arena, Binding, function->parameters.count);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        bool is_value = symbol_passing(function->parameters.items[i]) == PASS_IN;
        parameters[i].storage_class = is_value ? SPIRV_NONE : SpvStorageClassFunction;
    }
    return instance_id(l, function, parameters);
}

/* Calls */

static Binding pass_resource(Lowerer *l, const Expr *argument)
{
    Place place = lower_place(l, argument);
    Id pointer = place_pointer(l, &place);
    return (Binding){
        .id = pointer, .storage_class = place.storage_class, .form = place.form, .is_nonuniform = place.is_nonuniform};
}

static Binding pass_in_temporary(Lowerer *l, const Symbol *parameter, const Expr *argument, const Place **target)
{
    Place place = lower_place(l, argument);
    *target = arena_copy(l->arena, &place, sizeof place);

    Place temporary = lower_temporary(l, parameter->type);
    lower_decorate_precision(l, temporary.base, NO_MEMBER, parameter->qualifiers.precision);
    if (symbol_passing(parameter) != PASS_OUT)
        place_copy(l, temporary, place);
    return (Binding){.id = temporary.base, .storage_class = temporary.storage_class};
}

/* Evaluates an argument. If it is to be copied back after the call, this sets `*target` to its place. */
static Binding pass_argument(Lowerer *l, const Symbol *parameter, const Expr *argument, const Place **target)
{
    if (is_opaque(parameter))
        return pass_resource(l, argument);

    Passing passing = symbol_passing(parameter);
    if (passing == PASS_IN || passing == PASS_CONST)
        return (Binding){.id = lower_value(l, argument), .storage_class = SPIRV_NONE};
    return pass_in_temporary(l, parameter, argument, target);
}

static Id emit_call(Lowerer *l, const Expr *call, Binding *arguments)
{
    Id type = lower_type(l, call->type);
    Id callee = instance_id(l, call->function, arguments);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpFunctionCall, type, callee);
    for (uint32_t i = 0; i < call->count; i++)
        PUSH(l, arguments[i].id);
    return stack_op(l, start);
}

/* An `out` parameter's type may be one that converts to its argument's (GLSL 4.60 section 6.1.1). */
static void copy_back(Lowerer *l, const Expr *call, uint32_t index, Id temporary, const Place *target)
{
    const Type *type = call->function->parameters.items[index]->type;
    Operand value = {type, place_load(l, place_of_pointer(type, temporary, SpvStorageClassFunction))};
    place_store(l, *target, lower_convert(l, value, call->operands[index]->type));
}

Id lower_call(Lowerer *l, const Expr *call)
{
    assert(call->kind == EXPR_CALL && call->count == call->function->parameters.count);
    Binding *arguments = ARENA_ARRAY(l->arena, Binding, call->count);
    const Place **targets = ARENA_ARRAY(l->arena, const Place *, call->count);
    for (uint32_t i = 0; i < call->count; i++)
        arguments[i] = pass_argument(l, call->function->parameters.items[i], call->operands[i], &targets[i]);

    l->b->at = call->at;
    Id result = emit_call(l, call, arguments);

    for (uint32_t i = 0; i < call->count; i++)
        if (targets[i])
            copy_back(l, call, i, arguments[i].id, targets[i]);
    return result;
}

/* Definitions */

static uint32_t function_control(const Function *function)
{
    for (const Attribute *attribute = function->attributes; attribute; attribute = attribute->next) {
        if (attribute->known == KNOWN_INLINE)
            return SpvFunctionControlInline;
        if (attribute->known == KNOWN_NOINLINE)
            return SpvFunctionControlDontInline;
    }
    return SpvFunctionControlNone;
}

static void declare_parameter(Lowerer *l, const Symbol *parameter, Binding binding)
{
    Id type = parameter_type(l, parameter, &binding);
    binding.id = spirv_new_id(l->b);
    spirv_define(l->b, SECTION_FUNCTIONS, binding.id, true, SPIRV_WORDS(SpvOpFunctionParameter, type));
    l->bindings[parameter->index] = binding;

    if (parameter->name)
        spirv_name(l->b, binding.id, parameter->name->text);
    lower_decorate_precision(l, binding.id, NO_MEMBER, parameter->qualifiers.precision);
    lower_intrinsic_decorations(l, binding.id, NO_MEMBER, &parameter->qualifiers);

    bool is_pointer = binding.storage_class != SPIRV_NONE;
    lower_decorate_aliasing(l, binding.id, parameter->type, parameter->qualifiers.flags, is_pointer);
    if (is_pointer)
        lower_decorate_image_parameter(l, binding.id, parameter);
}

/* The OpFunction and its parameters. */
static void declare_function(Lowerer *l, const Instance *instance)
{
    const Function *function = instance->function;
    Id result = lower_type(l, function->result);
    spirv_define(l->b, SECTION_FUNCTIONS, instance->id, true,
                 SPIRV_WORDS(SpvOpFunction, result, function_control(function), instance->type));
    spirv_name(l->b, instance->id, l->is_in_entry ? l->options->entry_point : function->name->text);
    lower_decorate_precision(l, instance->id, NO_MEMBER, function->qualifiers.precision);
    lower_intrinsic_decorations(l, instance->id, NO_MEMBER, &function->qualifiers);

    for (uint32_t i = 0; i < function->parameters.count; i++)
        declare_parameter(l, function->parameters.items[i], instance->parameters[i]);
}

/* A parameter that is passed as a value is copied to a variable if the body assigns to it or needs its address. */
static void prepare_parameters(Lowerer *l, const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Symbol *parameter = function->parameters.items[i];
        Binding passed = l->bindings[parameter->index];
        if (passed.storage_class == SPIRV_NONE && (parameter->is_written || parameter->needs_address))
            place_store(l, lower_local(l, parameter), passed.id);
        describe_local(l, parameter, i + 1);
    }
}

/* Falling off the end of a function is allowed even if it has a result, which is then undefined. */
static void return_at_end(Lowerer *l, const Function *function)
{
    if (function->result->kind == TYPE_VOID)
        lower_return(l, 0);
    else
        lower_return(l, SPIRV_CONSTANT(l->b, SpvOpUndef, lower_type(l, function->result)));
}

static void lower_instance(Lowerer *l, const Instance *instance)
{
    const Function *function = instance->function;
    assert(function->body);
    l->b->at = function->at;
    l->is_in_entry = instance->id == l->entry;

    declare_function(l, instance);
    spirv_begin_body(l->b);
    describe_function(l, function, instance->id);
    prepare_parameters(l, function);

    if (l->is_in_entry) {
        lower_assign_late_constants(l);
        lower_statements(l, l->unit->initializer.body);
    }
    lower_statements(l, function->body->body);

    if (l->b->block)
        return_at_end(l, function);
    spirv_end_function(l->b);
}

static bool has_opaque_parameter(const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count; i++)
        if (is_opaque(function->parameters.items[i]))
            return true;
    return false;
}

void lower_functions(Lowerer *l)
{
    /* Functions keep the source's order, except that one with opaque parameters waits for a call to give their types.
     */
    for (uint32_t i = 0; i < l->unit->functions.count; i++) {
        const Function *function = l->unit->functions.items[i];
        l->b->at = function->at;
        if (function->is_reachable && !has_opaque_parameter(function))
            lower_function_id(l, function);
    }

    /* Lowering an instance may queue more, which moves the queue. So each is copied out of it. */
    for (uint32_t i = 0; i < state(l)->queue.count; i++) {
        Instance instance = state(l)->queue.items[i];
        lower_instance(l, &instance);
    }
}
