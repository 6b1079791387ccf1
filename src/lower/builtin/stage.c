/* Hooks for functions that work with the stage's variables, its execution modes or its other invocations. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/modes.h"
#include "lower/position.h"

/* Outputs are undefined after EmitVertex, but many shaders count on their keeping their values. So y is restored. */
Id lower_emit_vertex(Lowerer *l, const Expr *call)
{
    Id old_y = lower_invert_y(l);
    lower_instruction(l, call);
    lower_restore_y(l, old_y);
    return 0;
}

/* In SPIR-V the task payload is an operand, after the numbers of workgroups. */
Id lower_emit_tasks(Lowerer *l, const Expr *call)
{
    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction);
    for (uint32_t i = 0; i < call->count; i++)
        PUSH(l, lower_value(l, call->operands[i]));

    for (uint32_t i = 0; i < l->unit->globals.count; i++) {
        const Symbol *global = l->unit->globals.items[i];
        if (global->qualifiers.storage == STORAGE_TASK_PAYLOAD)
            PUSH(l, l->bindings[global->index].id);
    }
    stack_emit(l, SECTION_BODY, start);

    /* The instruction ends its block, so whatever follows goes in one that is never reached. */
    spirv_begin_block(l->b, spirv_new_id(l->b));
    return 0;
}

/* The sample, the offset or the vertex that an interpolant is wanted at. */
static Id interpolation_point(Lowerer *l, const Expr *call)
{
    const Expr *point = call->operands[1];
    return builtin_passing(call, 1) == PASS_CONST ? lower_constant(l, point) : lower_value(l, point);
}

Id lower_interpolate(Lowerer *l, const Expr *call)
{
    const BuiltinFunction *row = call->builtin;
    Place interpolant = lower_place(l, call->operands[0]);
    if (interpolant.type->scalar == SCALAR_HALF)
        spirv_require_extension(l->b, "SPV_AMD_gpu_shader_half_float", SPIRV_NEVER_CORE);

    Id type = lower_type_in(l, interpolant.type, FORM_STORED);
    Id set = lower_instruction_set(l, (InstructionSet)row->set);
    Id pointer = place_pointer(l, &interpolant);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpExtInst, type, set, row->instruction, pointer);
    if (call->count > 1)
        PUSH(l, interpolation_point(l, call));

    /* The pointer was to the whole vector at its declared width. Loading the result widens and swizzles it. */
    Place result = place_of_value(interpolant.type, stack_op(l, start));
    result.form = FORM_STORED;
    result.swizzle = interpolant.swizzle;
    return place_load(l, result);
}

/* An input of doubles is always flat, so it has the same value wherever it is interpolated. */
Id lower_flat_input(Lowerer *l, const Expr *call)
{
    Id value = lower_value(l, call->operands[0]);
    if (call->count > 1)
        lower_effects(l, call->operands[1]);
    return value;
}

/* A shader that names no kind of interlock gets pixel_interlock_ordered (GL_ARB_fragment_shader_interlock). */
Id lower_interlock(Lowerer *l, const Expr *call)
{
    if (!layout_find(l->unit->inputs, LAYOUT_INTERLOCK)) {
        spirv_require(l->b, SpvCapabilityFragmentShaderPixelInterlockEXT);
        LOWER_MODE(l, SpvExecutionModePixelInterlockOrderedEXT);
    }
    return lower_instruction(l, call);
}

/* ballotARB yields a uint64_t, and its instruction a uvec4. */
Id lower_ballot(Lowerer *l, const Expr *call)
{
    Id type = lower_vector_type(l, SCALAR_UINT, 4);
    Id predicate = lower_value(l, call->operands[0]);
    return lower_mask_as_number(l, SPIRV_OP(l->b, call->builtin->instruction, type, predicate));
}
