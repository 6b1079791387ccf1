/* Atomics and barriers. Their scopes and semantics are the arguments of those names, or else GLSL's defaults. */
#include "lower/lowerer.h"

/* A row names the instruction for signed integers. */
static uint32_t atomic_opcode(uint32_t opcode, ScalarKind kind)
{
    static const uint32_t siblings[][3] = {
        {SpvOpAtomicIAdd, SpvOpAtomicIAdd, SpvOpAtomicFAddEXT},
        {SpvOpAtomicSMin, SpvOpAtomicUMin, SpvOpAtomicFMinEXT},
        {SpvOpAtomicSMax, SpvOpAtomicUMax, SpvOpAtomicFMaxEXT},
    };
    for (size_t i = 0; i < COUNT_OF(siblings); i++)
        if (siblings[i][0] == opcode)
            return siblings[i][kind == KIND_INT ? 0 : kind == KIND_UINT ? 1 : 2];
    return opcode;
}

static void require_atomic(Lowerer *l, uint32_t opcode, const Type *type, bool is_counter)
{
    /* By width: 16, 32, 64. */
    static const uint32_t additions[] = {SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat32AddEXT,
                                         SpvCapabilityAtomicFloat64AddEXT};
    static const uint32_t extremes[] = {SpvCapabilityAtomicFloat16MinMaxEXT, SpvCapabilityAtomicFloat32MinMaxEXT,
                                        SpvCapabilityAtomicFloat64MinMaxEXT};
    unsigned width = scalars[type->scalar].width / 32;
    if (type->kind == TYPE_VECTOR)
        spirv_require(l->b, SpvCapabilityAtomicFloat16VectorNV);
    else if (opcode == SpvOpAtomicFAddEXT)
        spirv_require(l->b, additions[width]);
    else if (opcode == SpvOpAtomicFMinEXT || opcode == SpvOpAtomicFMaxEXT)
        spirv_require(l->b, extremes[width]);
    else if (type_is_integer(type) && width == 2)
        spirv_require(l->b, SpvCapabilityInt64Atomics);
    else if (is_counter && opcode != SpvOpAtomicLoad && opcode != SpvOpAtomicIIncrement &&
             opcode != SpvOpAtomicIDecrement)
        spirv_require(l->b, SpvCapabilityAtomicStorageOps);
    if (opcode == SpvOpAtomicFAddEXT && width == 0 && type->kind == TYPE_SCALAR)
        spirv_require_extension(l->b, "SPV_EXT_shader_atomic_float_add", SPIRV_NEVER_CORE);
}

static Id execution_operand(Lowerer *l, uint32_t scope)
{
    bool has_workgroup = language_is_in(l->language, STAGES_WORKGROUP | STAGES_CONTROL);
    if (!has_workgroup && l->b->version < 3)
        report_error(l->b->diagnostics, l->b->at, "a barrier in this stage needs SPIR-V 1.3");
    else if (lower_is_for_vulkan(l) && scope != SpvScopeSubgroup && (scope != SpvScopeWorkgroup || !has_workgroup))
        report_error(l->b->diagnostics, l->b->at, "a barrier in this stage can wait only for a subgroup%s",
                     has_workgroup ? " or a workgroup" : "");
    return lower_uint(l, scope);
}

static Id scope_operand(Lowerer *l, const Expr *call)
{
    uint32_t scope =
        (uint32_t)builtin_constant_or(call, WORD_SCOPE, l->has_memory_model ? SpvScopeQueueFamily : SpvScopeDevice);
    if (lower_is_for_vulkan(l) && scope == SpvScopeInvocation && builtin_constant_or(call, WORD_STORAGE, 0))
        report_error(l->b->diagnostics, l->b->at, "with gl_ScopeInvocation the semantics must be relaxed");
    return lower_scope(l, scope);
}

/* GLSL gives the kinds of memory and the ordering as two arguments. */
static Id semantics_operand(Lowerer *l, const Expr *call, WordId storage, WordId semantics, uint32_t added)
{
    return lower_uint(l, (uint32_t)(builtin_constant_or(call, storage, 0) | builtin_constant_or(call, semantics, 0)) |
                             added);
}

static Id texel_pointer(Lowerer *l, const Expr *call, Place *image, const Type *type)
{
    const Expr *sample = builtin_argument(call, WORD_SAMPLE);
    Id pointer = SPIRV_OP(l->b, SpvOpImageTexelPointer, lower_pointer_type(l, SpvStorageClassImage, type, FORM_STORED),
                          place_pointer(l, image), lower_value(l, builtin_argument(call, WORD_P)),
                          sample ? lower_value(l, sample) : lower_uint(l, 0));
    /* A parameter's format is its argument's, so only here is it known for every image. */
    if (format_atomic_components(image->form.format) != type->rows)
        report_error(l->b->diagnostics, call->at, "%s needs an image that is declared with a format of one %T",
                     word_text(call->builtin->word), type);
    return image->is_nonuniform ? lower_decorate_nonuniform(l, pointer) : pointer;
}

Id lower_atomic(Lowerer *l, const Expr *call)
{
    const Expr *data = builtin_argument(call, WORD_DATA), *comparator = builtin_argument(call, WORD_COMPARATOR);
    const Type *type = data ? data->type : call->type;
    Place memory = lower_place(l, call->operands[0]);
    /* Under -R a counter is a volatile, coherent member of a buffer, and atomicCounter simply reads it. */
    if (call->count == 1 && call->builtin->instruction == SpvOpAtomicLoad && lower_is_for_vulkan(l))
        return place_load(l, memory);
    Id pointer = memory.type->kind == TYPE_IMAGE ? texel_pointer(l, call, &memory, type) : place_pointer(l, &memory);
    Id expected = comparator ? lower_value(l, comparator) : 0, value = data ? lower_value(l, data) : 0;
    uint32_t opcode = atomic_opcode(call->builtin->instruction, type_scalar_kind(type)), start = stack_mark(l);
    uint32_t added = l->has_memory_model && memory.flags & QUALIFIER_VOLATILE ? SpvMemorySemanticsVolatile : 0;
    l->b->at = call->at;
    lower_refuse_widened(l, call->at, type, word_text(call->builtin->word));
    require_atomic(l, opcode, type, memory.class == SpvStorageClassAtomicCounter);
    PUSH(l, opcode);
    if (opcode != SpvOpAtomicStore)
        PUSH(l, lower_type(l, type));
    PUSH(l, pointer, scope_operand(l, call), semantics_operand(l, call, WORD_STORAGE, WORD_SEMANTICS, added));
    if (comparator)
        PUSH(l, semantics_operand(l, call, WORD_UNEQUALSTORAGE, WORD_UNEQUALSEMANTICS, added), value, expected);
    else if (data)
        PUSH(l, value);
    if (opcode == SpvOpAtomicStore) {
        stack_emit(l, SECTION_BODY, start);
        return 0;
    }
    Id old = stack_op(l, start);
    /* GLSL's decrement yields the new value. */
    return opcode == SpvOpAtomicIDecrement ? SPIRV_OP(l->b, SpvOpISub, lower_type(l, type), old, lower_uint(l, 1))
                                           : old;
}

/* The last of a row's operands is the semantics, and the others are scopes. */
static void push_fixed_barrier(Lowerer *l, Span operands)
{
    const BuiltinOperand *fixed = &builtin_operands[operands.first];
    uint32_t semantics = fixed[operands.count - 1].value, memory = fixed[operands.count - 2].value;
    /* Vulkan's memory model has a control shader's barrier say that it orders the outputs. */
    if (l->has_memory_model && memory == SpvScopeInvocation) {
        memory = SpvScopeWorkgroup;
        semantics = SpvMemorySemanticsOutputMemory | SpvMemorySemanticsAcquireRelease;
    }
    /* Relaxed Vulkan keeps atomic counters in a buffer. */
    if (semantics & SpvMemorySemanticsAtomicCounterMemory && lower_is_for_vulkan(l))
        semantics |= SpvMemorySemanticsUniformMemory;
    if (operands.count == 3)
        PUSH(l, execution_operand(l, fixed[0].value));
    PUSH(l, lower_scope(l, memory == SpvScopeDevice && l->has_memory_model ? SpvScopeQueueFamily : memory),
         lower_uint(l, semantics));
}

Id lower_barrier(Lowerer *l, const Expr *call)
{
    uint32_t start = stack_mark(l);
    l->b->at = call->at;
    PUSH(l, call->builtin->instruction);
    if (call->count == 0)
        push_fixed_barrier(l, call->builtin->operands);
    if (builtin_argument(call, WORD_EXECUTION))
        PUSH(l, execution_operand(l, (uint32_t)builtin_constant_or(call, WORD_EXECUTION, 0)));
    if (call->count)
        PUSH(l, scope_operand(l, call), semantics_operand(l, call, WORD_STORAGE, WORD_SEMANTICS, 0));
    stack_emit(l, SECTION_BODY, start);
    return 0;
}
