/* A built-in function that is one instruction, made from what its row says. Most are. builtins/README.md explains the
 * row's attributes, such as `splat`, `columns`, `widen` and `yields`. */
#include "lower/arithmetic.h"
#include "lower/builtin/internal.h"
#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/expression.h"
#include "lower/image_argument.h"
#include "lower/memory.h"

/* A call, with its evaluated arguments. */
typedef struct {
    const Expr *call;
    Id ids[MOST_BUILTIN_PARAMETERS]; /* by parameter; 0 for one that only receives a result */
    Place *outputs;                  /* one for each of the row's yields; in the arena, to keep stack frames small */
} Arguments;

/* Instruction sets */

Id lower_instruction_set(Lowerer *l, InstructionSet set)
{
    /* Each of AMD's sets has the name of its extension. */
    static const char amd_names[][44] = {
        [SET_AMD_GCN] = "SPV_AMD_gcn_shader",
        [SET_AMD_BALLOT] = "SPV_AMD_shader_ballot",
        [SET_AMD_TRINARY] = "SPV_AMD_shader_trinary_minmax",
        [SET_AMD_VERTEX] = "SPV_AMD_shader_explicit_vertex_parameter",
    };

    if (set == SET_GLSL)
        return lower_glsl_set(l);
    if (set == SET_PRINTF) {
        spirv_require_extension(l->b, "SPV_KHR_non_semantic_info", 6);
        return spirv_import(l->b, "NonSemantic.DebugPrintf");
    }

    assert(set < COUNT_OF(amd_names) && amd_names[set][0]);
    spirv_require_extension(l->b, amd_names[set], SPIRV_NEVER_CORE);
    return spirv_import(l->b, amd_names[set]);
}

/* The row's number in its extended set, or that of the variant that ignores NaNs if the options ask for it. */
static uint32_t extended_instruction(const Lowerer *l, const BuiltinFunction *row)
{
    static const struct {
        uint32_t plain, ignoring_nan;
    } variants[] = {{SpvGlslFMin, SpvGlslNMin}, {SpvGlslFMax, SpvGlslNMax}, {SpvGlslFClamp, SpvGlslNClamp}};

    if (!l->options->prefers_numbers_to_nan || row->set != SET_GLSL)
        return row->instruction;

    for (size_t i = 0; i < COUNT_OF(variants); i++)
        if (variants[i].plain == row->instruction)
            return variants[i].ignoring_nan;
    return row->instruction;
}

/* Evaluating the arguments */

/* The type that the instruction works in. spirv-val refuses some instructions on narrow floats, so their rows say
 * `widen`. */
static const Type *working_type(Lowerer *l, const Expr *call, const Type *type)
{
    if (call->builtin->widens && type_is_float(type) && scalars[type->scalar].wide == SCALAR_FLOAT)
        return type_with_scalar(l->types, type, SCALAR_FLOAT);
    return type;
}

static Id evaluate_value(Lowerer *l, const Expr *call, const Expr *argument)
{
    const Type *type = working_type(l, call, argument->type);
    Id value = lower_convert(l, lower_operand(l, argument), type);
    if (call->builtin->splats)
        return lower_spread(l, (Operand){type, value}, call->type);
    return value;
}

/* An `out`, `inout` or `ref` argument. It is passed as a pointer, unless the instruction's result goes to it. */
static Id evaluate_place(Lowerer *l, Arguments *arguments, uint32_t index)
{
    const Expr *call = arguments->call;
    Place place = lower_place(l, call->operands[index]);

    for (unsigned i = 0; i < call->builtin->yield_count; i++) {
        if (call->builtin->yields[i] == index) {
            arguments->outputs[i] = place;
            return builtin_passing(call, index) == PASS_INOUT ? place_load(l, place) : 0;
        }
    }
    return place_pointer(l, &place);
}

/* How many of the arguments have a parameter. The rest are variadic, and push_operands evaluates them. */
static uint32_t named_count(const Expr *call)
{
    return MIN(call->builtin->parameters.count, call->count);
}

static void evaluate_from(Lowerer *l, Arguments *arguments, uint32_t first)
{
    const Expr *call = arguments->call;
    for (uint32_t i = first; i < named_count(call); i++) {
        Passing passing = builtin_passing(call, i);
        if (passing == PASS_IN)
            arguments->ids[i] = evaluate_value(l, call, call->operands[i]);
        else if (passing == PASS_CONST)
            arguments->ids[i] = lower_constant(l, call->operands[i]);
        else
            arguments->ids[i] = evaluate_place(l, arguments, i);
    }
}

static void evaluate_arguments(Lowerer *l, Arguments *arguments)
{
    const Expr *call = arguments->call;
    if (call->builtin->yield_count)
        arguments->outputs = ARENA_ARRAY(l->arena, Place, call->builtin->yield_count);

    bool takes_image =
        call->count && call->operands[0]->type->kind == TYPE_IMAGE && builtin_passing(call, 0) == PASS_IN;
    if (!takes_image) {
        evaluate_from(l, arguments, 0);
        return;
    }

    ImageArgument image = lower_image_argument(l, call->operands[0]);
    evaluate_from(l, arguments, 1);
    arguments->ids[0] = lower_image_value(l, &image);
}

/* Emitting the instruction */

/* One entry of the list of operands that a row may give in brackets. */
static uint32_t listed_operand(Lowerer *l, const Arguments *arguments, const BuiltinOperand *operand)
{
    if (operand->kind == OPERAND_LITERAL)
        return operand->value;
    if (operand->kind == OPERAND_CONSTANT)
        return lower_uint(l, operand->value);
    if (operand->kind == OPERAND_ARGUMENT)
        return arguments->ids[operand->argument];

    const Expr *argument = arguments->call->operands[operand->argument];
    assert(expr_is_constant(argument));
    uint64_t number = argument->values[0].bits;
    if (operand->kind == OPERAND_LITERAL_ARGUMENT)
        return (uint32_t)number;

    /* The argument is a location, such as that of a ray payload, and the operand is the variable that has it. */
    assert(operand->kind == OPERAND_LOCATED);
    const Symbol *variable = unit_find_located(l->unit, operand->value, number);
    assert(variable);
    return l->bindings[variable->index].id;
}

static void push_unless_absent(Lowerer *l, Id id)
{
    if (id)
        PUSH(l, id);
}

static void push_operands(Lowerer *l, const Arguments *arguments)
{
    const Expr *call = arguments->call;
    Span listed = call->builtin->operands;

    if (listed.count) {
        for (unsigned i = 0; i < listed.count; i++)
            PUSH(l, listed_operand(l, arguments, &builtin_operands[listed.first + i]));
    } else {
        for (uint32_t i = 0; i < named_count(call); i++)
            push_unless_absent(l, arguments->ids[i]);
    }

    for (uint32_t i = named_count(call); i < call->count; i++)
        push_unless_absent(l, lower_value(l, call->operands[i]));
}

/* A void function's instruction has a result if it is an extended one, or if the result goes to an `out` parameter. */
static bool has_result(const Expr *call)
{
    if (call->type->kind != TYPE_VOID || call->builtin->set != SET_CORE)
        return true;

    const SpirvInstructionInfo *info = spirv_instruction_info(call->builtin->instruction);
    if (!info || !info->operands.count)
        return false;
    return spirv_operand_kinds[spirv_operands[info->operands.first].kind].shape == SPIRV_SHAPE_RESULT_TYPE;
}

/* Returns the instruction's result, which is of `type`, or 0 if it has none. */
static Id emit(Lowerer *l, const Arguments *arguments, Id type)
{
    const BuiltinFunction *row = arguments->call->builtin;
    bool yields_id = has_result(arguments->call);

    uint32_t start = stack_mark(l);
    if (row->set != SET_CORE)
        PUSH(l, SpvOpExtInst, type, lower_instruction_set(l, (InstructionSet)row->set), extended_instruction(l, row));
    else if (yields_id)
        PUSH(l, row->instruction, type);
    else
        PUSH(l, row->instruction);
    push_operands(l, arguments);

    if (yields_id)
        return stack_op(l, start);
    stack_emit(l, SECTION_BODY, start);
    return 0;
}

static Id emit_once(Lowerer *l, const Arguments *arguments)
{
    const Expr *call = arguments->call;
    const Type *type = working_type(l, call, call->type);
    Id id = emit(l, arguments, lower_type(l, type));

    /* The functions that can be folded are the arithmetic ones. */
    if (type_is_float(call->type) && call->builtin->fold != FOLD_NONE)
        lower_keep_precise(l, call, id);

    /* A widened half is held as a float anyway. */
    if (lower_is_widened(l, call->type))
        return id;
    return lower_convert(l, (Operand){type, id}, call->type);
}

/* The arguments and the result are all matrices of one type. */
static Id emit_by_columns(Lowerer *l, const Arguments *matrices)
{
    const Expr *call = matrices->call;
    const Type *type = call->type;
    assert(type->kind == TYPE_MATRIX);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t column = 0; column < type->columns; column++) {
        Arguments columns = {.call = call};
        for (uint32_t i = 0; i < call->count; i++)
            columns.ids[i] = lower_extract(l, (Operand){type, matrices->ids[i]}, column);

        Id id = emit(l, &columns, lower_type(l, type->element));
        lower_keep_precise(l, call, id);
        PUSH(l, id);
    }
    return stack_op(l, start);
}

/* Instructions whose result goes to `out` parameters */

/* The type of the value that the instruction makes for one of the row's yields. */
static const Type *yielded_type(Lowerer *l, const Expr *call, unsigned yield)
{
    unsigned index = call->builtin->yields[yield];
    if (index == YIELD_RESULT)
        return call->type;

    const TypePattern *pattern = &builtin_parameters[call->builtin->parameters.first + index].type;
    const Type *argument = call->operands[index]->type;
    if (pattern->kind != PATTERN_NUMERIC || pattern->length)
        return argument;
    if (pattern->scalar == SCALAR_T)
        return type_with_scalar(l->types, argument, (ScalarId)call->operands[0]->type->scalar);

    /* frexp's 16-bit exponent is computed in 32 bits, since it would otherwise need one vendor's extension. */
    return type_with_scalar(l->types, argument, (ScalarId)scalars[pattern->scalar].wide);
}

/* Returns the value if this yield is the call's result. Otherwise it stores it in its argument, and returns 0. */
static Id deliver(Lowerer *l, const Arguments *arguments, unsigned yield, Operand value)
{
    unsigned index = arguments->call->builtin->yields[yield];
    if (index == YIELD_RESULT)
        return value.id;

    Id converted = lower_convert(l, value, arguments->call->operands[index]->type);
    place_store(l, arguments->outputs[yield], converted);
    return 0;
}

static Id emit_with_one_yield(Lowerer *l, const Arguments *arguments)
{
    const Type *type = yielded_type(l, arguments->call, 0);
    Id id = emit(l, arguments, lower_type(l, type));
    return deliver(l, arguments, 0, (Operand){type, id});
}

/* The instruction's result is a struct with a member for each yield. */
static Id emit_with_two_yields(Lowerer *l, const Arguments *arguments)
{
    const Type *types[] = {yielded_type(l, arguments->call, 0), yielded_type(l, arguments->call, 1)};
    Id pair_type = SPIRV_TYPE(l->b, SpvOpTypeStruct, lower_type(l, types[0]), lower_type(l, types[1]));
    Id pair = emit(l, arguments, pair_type);

    Id result = 0;
    for (unsigned i = 0; i < COUNT_OF(types); i++) {
        Id member = SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, types[i]), pair, i);
        Id delivered = deliver(l, arguments, i, (Operand){types[i], member});
        if (delivered)
            result = delivered;
    }
    return result;
}

Id lower_instruction(Lowerer *l, const Expr *call)
{
    const BuiltinFunction *row = call->builtin;
    Arguments arguments = {.call = call};
    evaluate_arguments(l, &arguments);

    l->b->at = call->at;
    if (row->goes_by_columns)
        return emit_by_columns(l, &arguments);
    if (row->yield_count == 1)
        return emit_with_one_yield(l, &arguments);
    if (row->yield_count == 2)
        return emit_with_two_yields(l, &arguments);
    return emit_once(l, &arguments);
}
