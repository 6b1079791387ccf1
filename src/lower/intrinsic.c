/* GL_EXT_spirv_intrinsics. */
#include "lower/intrinsic.h"

#include "lower/constant.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/place.h"
#include "spirv/effects.h"

void lower_intrinsic_requirements(Lowerer *l, const Intrinsic *intrinsic)
{
    for (uint32_t i = 0; i < intrinsic->extensions.count; i++)
        spirv_require_extension(l->b, intrinsic->extensions.items[i]->string, SPIRV_NEVER_CORE);
    for (uint32_t i = 0; i < intrinsic->capabilities.count; i++)
        spirv_require_alone(l->b, (uint32_t)intrinsic->capabilities.items[i]->values[0].bits);
}

/* Pushes a string, or each component of a constant, as literal words. */
static void push_literals(Lowerer *l, const Expr *operand)
{
    if (operand->kind == EXPR_STRING) {
        spirv_add_string(l->b, &l->stack, operand->string);
        return;
    }

    assert(expr_is_constant(operand));
    NumberType number = scalar_number(operand->type->scalar);
    for (uint32_t i = 0; i < operand->type->components; i++)
        lower_push_bits(l, number.width, value_encode(number, operand->values[i]));
}

/* Plain constants are literals, unless `takes_ids` says that the instruction wants their ids. */
static void push_operands(Lowerer *l, const Intrinsic *intrinsic, bool takes_ids)
{
    lower_intrinsic_requirements(l, intrinsic);

    for (uint32_t i = 0; i < intrinsic->operands.count; i++) {
        const Expr *operand = intrinsic->operands.items[i];
        if (operand->kind == EXPR_TYPE)
            PUSH(l, lower_type(l, operand->type));
        else if (operand->kind == EXPR_VARIABLE)
            PUSH(l, l->bindings[operand->symbol->index].id);
        else if (takes_ids || (operand->flags & IS_SPECIALIZATION))
            PUSH(l, lower_constant(l, operand));
        else
            push_literals(l, operand);
    }
}

typedef struct {
    KnownId keyword;
    uint32_t opcode;
    uint32_t member_opcode;
} DecorationRow;

static const DecorationRow decoration_rows[] = {
    {KNOWN_SPIRV_DECORATE, SpvOpDecorate, SpvOpMemberDecorate},
    {KNOWN_SPIRV_DECORATE_ID, SpvOpDecorateId, SpvOpMemberDecorate},
    {KNOWN_SPIRV_DECORATE_STRING, SpvOpDecorateString, SpvOpMemberDecorateString},
};

/* Null for an intrinsic that is no decoration. */
static const DecorationRow *find_decoration_row(const Intrinsic *intrinsic)
{
    for (size_t i = 0; i < COUNT_OF(decoration_rows); i++)
        if (decoration_rows[i].keyword == intrinsic->kind)
            return &decoration_rows[i];
    return NULL;
}

void lower_intrinsic_constants(Lowerer *l, const Intrinsic *list)
{
    for (const Intrinsic *intrinsic = list; intrinsic; intrinsic = intrinsic->next) {
        for (uint32_t i = 0; intrinsic->kind == KNOWN_SPIRV_DECORATE_ID && i < intrinsic->operands.count; i++)
            if (intrinsic->operands.items[i]->kind != EXPR_VARIABLE)
                lower_constant(l, intrinsic->operands.items[i]);
    }
}

void lower_intrinsic_decorations(Lowerer *l, Id id, int member, const Qualifiers *qualifiers)
{
    bool is_relaxed = qualifiers->precision == PRECISION_LOWP || qualifiers->precision == PRECISION_MEDIUMP;
    for (const Intrinsic *intrinsic = qualifiers->intrinsics; intrinsic; intrinsic = intrinsic->next) {
        const DecorationRow *row = find_decoration_row(intrinsic);
        bool is_repeated = is_relaxed && intrinsic->id == SpvDecorationRelaxedPrecision;
        if (!row || is_repeated)
            continue;

        uint32_t start = stack_mark(l);
        if (member == NO_MEMBER)
            PUSH(l, row->opcode, id, intrinsic->id);
        else
            PUSH(l, row->member_opcode, id, (uint32_t)member, intrinsic->id);
        push_operands(l, intrinsic, intrinsic->kind == KNOWN_SPIRV_DECORATE_ID);
        stack_emit(l, SECTION_DECORATIONS, start);
    }
}

void lower_intrinsic_modes(Lowerer *l)
{
    for (const Intrinsic *mode = l->unit->modes; mode; mode = mode->next) {
        bool takes_ids = mode->kind == KNOWN_SPIRV_EXECUTION_MODE_ID;
        l->b->at = mode->at;

        uint32_t start = stack_mark(l);
        PUSH(l, takes_ids ? SpvOpExecutionModeId : SpvOpExecutionMode, l->entry, mode->id);
        push_operands(l, mode, takes_ids);
        stack_emit(l, SECTION_MODES, start);
    }
}

Id lower_intrinsic_type(Lowerer *l, const Type *type)
{
    uint32_t start = stack_mark(l);
    PUSH(l, type->intrinsic->id);
    push_operands(l, type->intrinsic, false);
    return stack_declare(l, false, start);
}

static void push_argument(Lowerer *l, const Symbol *parameter, const Expr *argument)
{
    Passing passing = symbol_passing(parameter);
    if (passing == PASS_CONST) {
        push_literals(l, argument);
    } else if (passing == PASS_IN) {
        PUSH(l, lower_value(l, argument));
    } else {
        Place place = lower_place(l, argument);
        PUSH(l, place_pointer(l, &place));
    }
}

/* The instructions that make up functions and their control flow. */
static bool is_structural(uint32_t opcode)
{
    bool is_of_function = opcode >= SpvOpFunction && opcode <= SpvOpVariable;
    bool is_of_control = opcode >= SpvOpPhi && opcode <= SpvOpUnreachable;
    return is_of_function || is_of_control || opcode == SpvOpExtInst || opcode == SpvOpLine;
}

/* Nothing checks an intrinsic's operands, and the optimiser trusts those of the instructions that it has rules for.
 * Those are the core ones whose effect is known, and GLSL.std.450's. Of any other it needs only the result. */
static bool may_mislead_optimizer(const Intrinsic *instruction, bool has_result)
{
    enum { FIRST_EXTENSION_OPCODE = 4096 };

    if (instruction->set)
        return strcmp(instruction->set, "GLSL.std.450") == 0;

    const SpirvInstructionInfo *info = spirv_instruction_info(instruction->id);
    if (info && (info->has_result != has_result || info->has_type != has_result))
        return true;
    if (instruction->id >= FIRST_EXTENSION_OPCODE)
        return false;
    return spirv_effect(instruction->id) != SPIRV_EFFECT_ANY || is_structural(instruction->id);
}

Id lower_intrinsic_call(Lowerer *l, const Expr *call)
{
    const Intrinsic *instruction = function_instruction(call->function);
    lower_intrinsic_requirements(l, instruction);

    /* An extended instruction has a result even if its type is void. */
    bool has_result = instruction->set || call->type->kind != TYPE_VOID;
    Id type = has_result ? lower_type(l, call->type) : 0;
    l->b->has_unchecked_code |= may_mislead_optimizer(instruction, has_result);

    uint32_t start = stack_mark(l);
    if (instruction->set)
        PUSH(l, SpvOpExtInst, type, spirv_import(l->b, instruction->set), instruction->id);
    else if (has_result)
        PUSH(l, instruction->id, type);
    else
        PUSH(l, instruction->id);
    for (uint32_t i = 0; i < call->count; i++)
        push_argument(l, call->function->parameters.items[i], call->operands[i]);

    if (has_result)
        return stack_op(l, start);
    stack_emit(l, SECTION_BODY, start);
    return 0;
}
