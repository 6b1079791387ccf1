/* GL_EXT_spirv_intrinsics. What the shader spells out is emitted as written. */
#include "lower/lowerer.h"

void lower_intrinsic_requirements(Lowerer *l, const Intrinsic *intrinsic)
{
    for (uint32_t i = 0; i < intrinsic->extensions.count; i++)
        spirv_require_extension(l->b, intrinsic->extensions.items[i]->string, SPIRV_NEVER_CORE);
    for (uint32_t i = 0; i < intrinsic->capabilities.count; i++)
        spirv_require_alone(l->b, (uint32_t)intrinsic->capabilities.items[i]->values[0].bits);
}

static void push_literal(Lowerer *l, const Expr *operand)
{
    if (operand->kind == EXPR_STRING) {
        spirv_add_string(l->b, &l->stack, operand->string);
        return;
    }
    if (!expr_is_constant(operand) || !type_is_basic(operand->type)) {
        report_error(l->b->diagnostics, operand->at, "a SPIR-V literal must be a constant number");
        return;
    }
    for (uint32_t i = 0; i < operand->type->components; i++) {
        uint64_t bits = value_encode((ScalarId)operand->type->scalar, operand->values[i]);
        PUSH(l, (uint32_t)bits);
        if (scalars[operand->type->scalar].width == 64)
            PUSH(l, (uint32_t)(bits >> 32));
    }
}

static void push_operands(Lowerer *l, const Intrinsic *intrinsic, bool are_ids)
{
    lower_intrinsic_requirements(l, intrinsic);
    for (uint32_t i = 0; i < intrinsic->operands.count; i++) {
        const Expr *operand = intrinsic->operands.items[i];
        if (operand->kind == EXPR_TYPE)
            PUSH(l, lower_type(l, operand->type));
        else if (operand->kind == EXPR_VARIABLE)
            PUSH(l, l->bindings[operand->symbol->index].id);
        else if (are_ids || operand->flags & IS_SPECIALIZATION)
            PUSH(l, lower_constant(l, operand));
        else
            push_literal(l, operand);
    }
}

void lower_intrinsic_decorations(Lowerer *l, Id id, int member, const Intrinsic *list)
{
    for (; list; list = list->next) {
        bool is_string = list->kind == WORD_SPIRV_DECORATE_STRING, takes_ids = list->kind == WORD_SPIRV_DECORATE_ID;
        if (list->kind != WORD_SPIRV_DECORATE && !is_string && !takes_ids)
            continue;
        uint32_t start = stack_mark(l);
        if (member == NO_MEMBER)
            PUSH(l, is_string ? SpvOpDecorateString : takes_ids ? SpvOpDecorateId : SpvOpDecorate, id, list->id);
        else
            PUSH(l, is_string ? SpvOpMemberDecorateString : SpvOpMemberDecorate, id, (uint32_t)member, list->id);
        push_operands(l, list, takes_ids);
        stack_emit(l, SECTION_DECORATIONS, start);
    }
}

void lower_intrinsic_modes(Lowerer *l)
{
    for (const Intrinsic *mode = l->unit->modes; mode; mode = mode->next) {
        bool takes_ids = mode->kind == WORD_SPIRV_EXECUTION_MODE_ID;
        uint32_t start = stack_mark(l);
        l->b->at = mode->at;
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
        push_literal(l, argument);
    } else if (passing == PASS_IN) {
        PUSH(l, lower_value(l, argument));
    } else {
        Place place = lower_place(l, argument);
        if (place.class == SPIRV_NONE || place.swizzle.count)
            report_error(l->b->diagnostics, argument->at, "this argument has no address");
        PUSH(l, place_pointer(l, &place));
    }
}

Id lower_intrinsic_call(Lowerer *l, const Expr *call)
{
    const Intrinsic *instruction = call->function->qualifiers.intrinsics;
    bool has_result = instruction->set || call->type->kind != TYPE_VOID;
    uint32_t start = stack_mark(l);
    const Type *widened = call->type;
    for (uint32_t i = 0; i < call->count && !lower_is_widened(l, widened); i++)
        widened = call->operands[i]->type;
    lower_refuse_widened(l, call->at, widened, call->function->name->text);
    lower_intrinsic_requirements(l, instruction);
    PUSH(l, instruction->set ? SpvOpExtInst : instruction->id);
    if (has_result)
        PUSH(l, lower_type(l, call->type));
    if (instruction->set)
        PUSH(l, spirv_import(l->b, instruction->set), instruction->id);
    for (uint32_t i = 0; i < call->count; i++)
        push_argument(l, call->function->parameters.items[i], call->operands[i]);
    if (has_result)
        return stack_op(l, start);
    stack_emit(l, SECTION_BODY, start);
    return 0;
}
