/* Calls of built-in functions. Most are one instruction, made from what their row says (builtins/README.md). */
#include "lower/lowerer.h"

typedef struct {
    const Expr *call;
    const Type *result; /* of the instruction */
    Id arguments[MOST_BUILTIN_PARAMETERS];
    Place outputs[2]; /* for each of the row's yields */
} Invocation;

Id lower_glsl_set(Lowerer *l)
{
    return l->glsl_set ? l->glsl_set : (l->glsl_set = spirv_import(l->b, "GLSL.std.450"));
}

static Id instruction_set(Lowerer *l, InstructionSet set)
{
    static const char names[][44] = {
        [SET_AMD_GCN] = "SPV_AMD_gcn_shader",
        [SET_AMD_BALLOT] = "SPV_AMD_shader_ballot",
        [SET_AMD_TRINARY] = "SPV_AMD_shader_trinary_minmax",
        [SET_AMD_VERTEX] = "SPV_AMD_shader_explicit_vertex_parameter",
        [SET_PRINTF] = "NonSemantic.DebugPrintf",
    };
    if (set == SET_GLSL)
        return lower_glsl_set(l);
    spirv_require_extension(l->b, set == SET_PRINTF ? "SPV_KHR_non_semantic_info" : names[set],
                            set == SET_PRINTF ? 6 : SPIRV_NEVER_CORE);
    return spirv_import(l->b, names[set]);
}

static Passing passing_of(const Expr *call, uint32_t index)
{
    Span parameters = call->builtin->parameters;
    return index < parameters.count ? (Passing)builtin_parameters[parameters.first + index].passing : PASS_IN;
}

/* spirv-val refuses some instructions on halves, so their rows say `widen`. */
static const Type *working_type(Lowerer *l, const Expr *call, const Type *type)
{
    return call->builtin->widens && type_is_basic(type) && type->scalar == SCALAR_HALF
               ? type_with_scalar(l->types, type, SCALAR_FLOAT)
               : type;
}

static Id lower_argument(Lowerer *l, Invocation *invocation, uint32_t index)
{
    const Expr *call = invocation->call, *argument = call->operands[index];
    Passing passing = passing_of(call, index);
    if (passing == PASS_CONST)
        return lower_constant(l, argument);
    if (passing == PASS_IN) {
        const Type *type = working_type(l, call, argument->type);
        Operand value = {type, lower_convert(l, (Operand){argument->type, lower_value(l, argument)}, type)};
        return call->builtin->splats ? lower_splat(l, value, call->type->rows) : value.id;
    }
    Place place = lower_place(l, argument);
    for (unsigned i = 0; i < call->builtin->yield_count; i++) {
        if (call->builtin->yields[i] == index) {
            invocation->outputs[i] = place;
            return passing == PASS_INOUT ? place_load(l, place) : 0;
        }
    }
    return place_pointer(l, &place);
}

static void lower_arguments(Lowerer *l, Invocation *invocation)
{
    const Expr *call = invocation->call;
    bool takes_image = call->count && call->operands[0]->type->kind == TYPE_IMAGE && passing_of(call, 0) == PASS_IN;
    ImageArgument image;
    if (takes_image)
        image = lower_image_argument(l, call->operands[0]);
    for (uint32_t i = takes_image; i < MIN(call->builtin->parameters.count, call->count); i++)
        invocation->arguments[i] = lower_argument(l, invocation, i);
    if (takes_image)
        invocation->arguments[0] = lower_image_value(l, &image);
}

static Id located_variable(Lowerer *l, const Expr *location, unsigned storage)
{
    unsigned incoming = storage == STORAGE_PAYLOAD    ? STORAGE_PAYLOAD_IN
                        : storage == STORAGE_CALLABLE ? STORAGE_CALLABLE_IN
                                                      : storage;
    for (uint32_t i = 0; i < l->unit->globals.count && expr_is_constant(location); i++) {
        const Symbol *variable = l->unit->globals.items[i];
        bool is_kind = variable->qualifiers.storage == storage || variable->qualifiers.storage == incoming;
        if (is_kind &&
            layout_value_or(variable->qualifiers.layout, LAYOUT_LOCATION, UINT32_MAX) == location->values[0].bits)
            return l->bindings[variable->index].id;
    }
    report_error(l->b->diagnostics, location->at, "no %s has this location", storage_spelling(storage));
    return 0;
}

uint32_t lower_literal(Lowerer *l, const Expr *argument)
{
    if (!expr_is_constant(argument))
        report_error(l->b->diagnostics, argument->at,
                     "this argument must be a constant, and not a specialization constant");
    return expr_is_constant(argument) ? (uint32_t)argument->values[0].bits : 0;
}

static uint32_t listed_operand(Lowerer *l, const Invocation *invocation, const BuiltinOperand *operand)
{
    if (operand->kind == OPERAND_CONSTANT || operand->kind == OPERAND_LITERAL)
        return operand->kind == OPERAND_CONSTANT ? lower_uint(l, operand->value) : operand->value;
    const Expr *argument = invocation->call->operands[operand->argument];
    if (operand->kind == OPERAND_LOCATED)
        return located_variable(l, argument, operand->value);
    return operand->kind == OPERAND_ARGUMENT ? invocation->arguments[operand->argument] : lower_literal(l, argument);
}

static bool has_result(uint32_t opcode)
{
    const SpirvInstructionInfo *info = spirv_instruction_info(opcode);
    return info && info->operands.count &&
           spirv_operand_kinds[spirv_operands[info->operands.first].kind].shape == SPIRV_SHAPE_RESULT_TYPE;
}

static uint32_t extended_instruction(const Lowerer *l, const BuiltinFunction *row)
{
    static const uint32_t without_nan[][2] = {
        {SpvGlslFMin, SpvGlslNMin}, {SpvGlslFMax, SpvGlslNMax}, {SpvGlslFClamp, SpvGlslNClamp}};
    for (size_t i = 0; l->options->prefers_numbers_to_nan && row->set == SET_GLSL && i < COUNT_OF(without_nan); i++)
        if (without_nan[i][0] == row->instruction)
            return without_nan[i][1];
    return row->instruction;
}

static Id emit(Lowerer *l, const Invocation *invocation, Id type)
{
    const Expr *call = invocation->call;
    const BuiltinFunction *row = call->builtin;
    bool yields_nothing = row->set == SET_CORE && call->type->kind == TYPE_VOID && !has_result(row->instruction);
    uint32_t start = stack_mark(l);
    if (row->set != SET_CORE)
        PUSH(l, SpvOpExtInst, type, instruction_set(l, (InstructionSet)row->set), extended_instruction(l, row));
    else if (yields_nothing)
        PUSH(l, row->instruction);
    else
        PUSH(l, row->instruction, type);
    for (unsigned i = 0; i < row->operands.count; i++)
        PUSH(l, listed_operand(l, invocation, &builtin_operands[row->operands.first + i]));
    for (uint32_t i = row->operands.count ? row->parameters.count : 0; i < call->count; i++) {
        Id argument = i < row->parameters.count ? invocation->arguments[i] : lower_value(l, call->operands[i]);
        if (argument)
            PUSH(l, argument);
    }
    if (!yields_nothing)
        return stack_op(l, start);
    stack_emit(l, SECTION_BODY, start);
    return 0;
}

static Id emit_by_columns(Lowerer *l, const Invocation *invocation)
{
    const Type *type = invocation->call->type;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t column = 0; column < type->columns; column++) {
        Invocation part = *invocation;
        for (uint32_t i = 0; i < invocation->call->count; i++)
            part.arguments[i] = lower_extract(l, (Operand){type, invocation->arguments[i]}, column);
        PUSH(l, lower_keep_precise(l, invocation->call, emit(l, &part, lower_type(l, type->element))));
    }
    return stack_op(l, start);
}

/* The type that the instruction gives an `out` parameter. A 16-bit exponent would tie the module to one vendor. */
static const Type *yielded_type(Lowerer *l, const Expr *call, unsigned index)
{
    if (index == YIELD_RESULT)
        return call->type;
    const TypePattern *pattern = &builtin_parameters[call->builtin->parameters.first + index].type;
    const Type *argument = call->operands[index]->type;
    if (pattern->kind != PATTERN_NUMERIC || pattern->length)
        return argument;
    return type_with_scalar(
        l->types, argument,
        (ScalarId)(pattern->scalar == SCALAR_T ? call->operands[0]->type->scalar : scalars[pattern->scalar].wide));
}

static Id emit_with_outputs(Lowerer *l, const Invocation *invocation)
{
    const Expr *call = invocation->call;
    const BuiltinFunction *row = call->builtin;
    const Type *types[2] = {yielded_type(l, call, row->yields[0]),
                            yielded_type(l, call, row->yields[row->yield_count - 1])};
    Id whole = emit(l, invocation,
                    row->yield_count == 1
                        ? lower_type(l, types[0])
                        : SPIRV_TYPE(l->b, SpvOpTypeStruct, lower_type(l, types[0]), lower_type(l, types[1])));
    Id result = 0;
    for (unsigned i = 0; i < MIN(row->yield_count, COUNT_OF(types)); i++) {
        Id part =
            row->yield_count == 1 ? whole : SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, types[i]), whole, i);
        if (row->yields[i] == YIELD_RESULT)
            result = part;
        else
            place_store(l, invocation->outputs[i],
                        lower_convert(l, (Operand){types[i], part}, call->operands[row->yields[i]]->type));
    }
    return result;
}

Id lower_plain_builtin(Lowerer *l, const Expr *call)
{
    const BuiltinFunction *row = call->builtin;
    Invocation invocation = {.call = call, .result = working_type(l, call, call->type)};
    lower_arguments(l, &invocation);
    l->b->at = call->at;
    if (row->goes_by_columns)
        return emit_by_columns(l, &invocation);
    if (row->yield_count)
        return emit_with_outputs(l, &invocation);
    Id id = emit(l, &invocation, lower_type(l, invocation.result));
    if (id && type_is_float(call->type) && row->fold != FOLD_NONE)
        lower_keep_precise(l, call, id);
    return lower_is_widened(l, call->type) ? id : lower_convert(l, (Operand){invocation.result, id}, call->type);
}

/* The instruction wants a pointer to a whole input or a part of one, so a swizzle is applied afterwards. */
static Id lower_interpolate(Lowerer *l, const Expr *call)
{
    Place place = lower_place(l, call->operands[0]);
    bool is_half = place.type->scalar == SCALAR_HALF;
    if (is_half)
        spirv_require_extension(l->b, "SPV_AMD_gpu_shader_half_float", SPIRV_NEVER_CORE);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpExtInst, lower_type_in(l, place.type, FORM_STORED),
         instruction_set(l, (InstructionSet)call->builtin->set), call->builtin->instruction, place_pointer(l, &place));
    if (call->count > 1)
        PUSH(l, passing_of(call, 1) == PASS_CONST ? lower_constant(l, call->operands[1])
                                                  : lower_value(l, call->operands[1]));
    Place result = place_of_value(place.type, stack_op(l, start));
    result.form = FORM_STORED;
    result.swizzle = place.swizzle;
    return place_load(l, result);
}

/* bitCount, findLSB and findMSB of 64 bits, from those of the two halves. A search yields -1 if it finds nothing. */
static Id lower_halves(Lowerer *l, const Expr *call)
{
    Builder *b = l->b;
    const Type *wide = call->operands[0]->type, *narrow = type_with_scalar(l->types, wide, SCALAR_INT);
    Id value = lower_value(l, call->operands[0]), type = lower_type(l, narrow), found[2];
    uint32_t instruction = call->builtin->instruction;
    bool counts = call->builtin->set == SET_CORE, finds_highest = !counts && instruction == SpvGlslFindUMsb;
    if (finds_highest && wide->scalar == SCALAR_INT64)
        value =
            SPIRV_OP(b, SpvOpBitwiseXor, lower_type(l, wide), value,
                     SPIRV_OP(b, SpvOpShiftRightArithmetic, lower_type(l, wide), value, lower_number(l, narrow, 63)));
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        Id half = SPIRV_OP(
            b, SpvOpSConvert, type,
            i ? SPIRV_OP(b, SpvOpShiftRightLogical, lower_type(l, wide), value, lower_number(l, narrow, 32)) : value);
        found[i] = counts ? SPIRV_OP(b, instruction, type, half)
                          : SPIRV_OP(b, SpvOpExtInst, type, lower_glsl_set(l), instruction, half);
    }
    Id result = counts ? SPIRV_OP(b, SpvOpIAdd, type, found[0], found[1])
                       : SPIRV_OP(b, SpvOpExtInst, type, lower_glsl_set(l), finds_highest ? SpvGlslSMax : SpvGlslUMin,
                                  found[0], SPIRV_OP(b, SpvOpBitwiseOr, type, found[1], lower_number(l, narrow, 32)));
    return lower_convert(l, (Operand){narrow, result}, call->type);
}

Id lower_builtin(Lowerer *l, const Expr *call)
{
    static BuiltinLowering *const lowerings[LOWERING_COUNT] = {
        [LOWERING_NONE] = lower_plain_builtin,
        [LOWERING_HALVES] = lower_halves,
        [LOWERING_INTERPOLATE] = lower_interpolate,
        [LOWERING_IMAGE_QUERY] = lower_image_query,
        [LOWERING_SAMPLE] = lower_sample,
        [LOWERING_PROJECT] = lower_sample,
        [LOWERING_FETCH] = lower_sample,
        [LOWERING_GATHER] = lower_sample,
        [LOWERING_IMAGE_READ] = lower_sample,
        [LOWERING_IMAGE_WRITE] = lower_sample,
        [LOWERING_ATOMIC] = lower_atomic,
        [LOWERING_BARRIER] = lower_barrier,
        [LOWERING_FRAGMENT_FETCH] = lower_fragment_fetch,
        [LOWERING_MATRIX_MEMORY] = lower_matrix_memory,
        [LOWERING_TENSOR_MEMORY] = lower_tensor_memory,
        [LOWERING_MATRIX_PRODUCT] = lower_matrix_product,
        [LOWERING_SATURATE] = lower_saturate,
        [LOWERING_INTEGER_DOT] = lower_integer_dot,
        [LOWERING_DERIVATIVE] = lower_derivative,
        [LOWERING_INTERLOCK] = lower_interlock,
        [LOWERING_EMIT_TASKS] = lower_emit_tasks,
        [LOWERING_MESH_OUTPUTS] = lower_mesh_outputs,
        [LOWERING_BALLOT] = lower_ballot,
    };
    lower_require(l, &call->builtin->need);
    if (call->builtin->fold == FOLD_BITCAST &&
        (lower_is_widened(l, call->type) || lower_is_widened(l, call->operands[0]->type)))
        return lower_widened_bitcast(l, call);
    if (call->builtin->set == SET_CORE &&
        (call->builtin->instruction == SpvOpEmitVertex || call->builtin->instruction == SpvOpEmitStreamVertex))
        return lower_emit_vertex(l, call);
    return lowerings[call->builtin->lowering](l, call);
}
