/* Hooks for atomics and barriers. Their scopes and semantics are the arguments of those names, if the function has them
 * (GL_KHR_memory_scope_semantics), and otherwise GLSL's defaults. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/memory_model.h"

/* Scopes and semantics */

/* What GLSL calls device scope is the queue family's under the Vulkan memory model. */
static uint32_t default_scope(const Lowerer *l)
{
    return l->has_memory_model ? SpvScopeQueueFamily : SpvScopeDevice;
}

static Id scope_operand(Lowerer *l, const Expr *call)
{
    return lower_scope(l, (uint32_t)builtin_constant_or(call, KNOWN_SCOPE, default_scope(l)));
}

/* GLSL gives the kinds of memory and the ordering as two arguments, and SPIR-V takes them as one mask. */
static uint32_t semantics_mask(const Expr *call, KnownId storage, KnownId ordering)
{
    return (uint32_t)(builtin_constant_or(call, storage, 0) | builtin_constant_or(call, ordering, 0));
}

/* Atomics */

typedef struct {
    const Expr *call;
    const Type *type; /* of the value in memory */
    uint32_t opcode;
    Id pointer;
    Id value;      /* 0 if the instruction takes none */
    Id comparator; /* 0 unless it is a compare-and-swap */
    bool is_volatile;
    bool is_counter;
} Atomic;

/* A row names the instruction for signed integers. */
static uint32_t atomic_opcode(uint32_t opcode, ScalarKind kind)
{
    static const struct {
        uint32_t of_signed, of_unsigned, of_float;
    } siblings[] = {
        {SpvOpAtomicIAdd, SpvOpAtomicIAdd, SpvOpAtomicFAddEXT},
        {SpvOpAtomicSMin, SpvOpAtomicUMin, SpvOpAtomicFMinEXT},
        {SpvOpAtomicSMax, SpvOpAtomicUMax, SpvOpAtomicFMaxEXT},
    };

    if (kind == KIND_INT)
        return opcode;
    for (size_t i = 0; i < COUNT_OF(siblings); i++)
        if (siblings[i].of_signed == opcode)
            return kind == KIND_UINT ? siblings[i].of_unsigned : siblings[i].of_float;
    return opcode;
}

static void require_float_atomic(Lowerer *l, uint32_t opcode, unsigned width)
{
    /* For 16, 32 and 64 bits. */
    static const struct {
        uint32_t addition, min_max;
    } capabilities[] = {
        {SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat16MinMaxEXT},
        {SpvCapabilityAtomicFloat32AddEXT, SpvCapabilityAtomicFloat32MinMaxEXT},
        {SpvCapabilityAtomicFloat64AddEXT, SpvCapabilityAtomicFloat64MinMaxEXT},
    };
    size_t row = width / 32;

    if (opcode == SpvOpAtomicFMinEXT || opcode == SpvOpAtomicFMaxEXT)
        spirv_require(l->b, capabilities[row].min_max);
    if (opcode != SpvOpAtomicFAddEXT)
        return;

    /* The extension for halves adds only a capability. The instruction is in the one for floats. */
    spirv_require(l->b, capabilities[row].addition);
    if (width == 16)
        spirv_require_extension(l->b, "SPV_EXT_shader_atomic_float_add", SPIRV_NEVER_CORE);
}

static void require_atomic(Lowerer *l, const Atomic *atomic)
{
    const Type *type = atomic->type;
    uint32_t opcode = atomic->opcode;
    bool only_counts = opcode == SpvOpAtomicLoad || opcode == SpvOpAtomicIIncrement || opcode == SpvOpAtomicIDecrement;

    if (type->kind == TYPE_VECTOR)
        spirv_require(l->b, SpvCapabilityAtomicFloat16VectorNV);
    else if (type_is_float(type))
        require_float_atomic(l, opcode, scalars[type->scalar].width);
    else if (scalars[type->scalar].width == 64)
        spirv_require(l->b, SpvCapabilityInt64Atomics);
    else if (atomic->is_counter && !only_counts)
        spirv_require(l->b, SpvCapabilityAtomicStorageOps);
}

static Id texel_pointer(Lowerer *l, const Expr *call, Place *image, const Type *texel)
{
    const Expr *sample = builtin_argument(call, KNOWN_SAMPLE);
    Form form = {.is_stored = true, .is_in_heap = image->form.is_in_heap};
    Id type = lower_pointer_type(l, SpvStorageClassImage, texel, form);
    Id image_pointer = place_pointer(l, image);
    Id coordinate = lower_value(l, builtin_argument(call, KNOWN_P));
    Id sample_index = sample ? lower_value(l, sample) : lower_uint(l, 0);

    uint32_t start = stack_mark(l);
    if (form.is_in_heap)
        PUSH(l, SpvOpUntypedImageTexelPointerEXT, type, lower_type_in(l, image->type, image->form));
    else
        PUSH(l, SpvOpImageTexelPointer, type);
    PUSH(l, image_pointer, coordinate, sample_index);

    Id pointer = stack_op(l, start);
    if (image->is_nonuniform)
        lower_decorate_nonuniform(l, pointer);
    return pointer;
}

/* Evaluates the arguments after the first, whose place is `memory`. */
static Atomic evaluate_atomic(Lowerer *l, const Expr *call, Place *memory)
{
    const Expr *data = builtin_argument(call, KNOWN_DATA);
    const Expr *comparator = builtin_argument(call, KNOWN_COMPARATOR);
    const Type *type = data ? data->type : call->type;
    Atomic atomic = {
        .call = call,
        .type = type,
        .opcode = atomic_opcode(call->builtin->instruction, type_scalar_kind(type)),
        .is_volatile = l->has_memory_model && (memory->flags & QUALIFIER_VOLATILE),
        .is_counter = memory->storage_class == SpvStorageClassAtomicCounter,
    };

    if (memory->type->kind == TYPE_IMAGE)
        atomic.pointer = texel_pointer(l, call, memory, type);
    else
        atomic.pointer = place_pointer(l, memory);
    if (comparator)
        atomic.comparator = lower_value(l, comparator);
    if (data)
        atomic.value = lower_value(l, data);
    return atomic;
}

static void push_atomic_operands(Lowerer *l, const Atomic *atomic)
{
    const Expr *call = atomic->call;
    uint32_t volatility = atomic->is_volatile ? SpvMemorySemanticsVolatile : 0;

    Id scope = scope_operand(l, call);
    Id semantics = lower_uint(l, semantics_mask(call, KNOWN_STORAGE, KNOWN_SEMANTICS) | volatility);
    PUSH(l, atomic->pointer, scope, semantics);

    if (atomic->comparator) {
        Id unequal = lower_uint(l, semantics_mask(call, KNOWN_UNEQUALSTORAGE, KNOWN_UNEQUALSEMANTICS) | volatility);
        PUSH(l, unequal, atomic->value, atomic->comparator);
    } else if (atomic->value) {
        PUSH(l, atomic->value);
    }
}

static Id emit_atomic(Lowerer *l, const Atomic *atomic)
{
    uint32_t start = stack_mark(l);
    if (atomic->opcode == SpvOpAtomicStore) {
        PUSH(l, atomic->opcode);
        push_atomic_operands(l, atomic);
        stack_emit(l, SECTION_BODY, start);
        return 0;
    }

    Id type = lower_type(l, atomic->type);
    PUSH(l, atomic->opcode, type);
    push_atomic_operands(l, atomic);
    Id old = stack_op(l, start);

    /* atomicCounterDecrement yields the new value, and its instruction the old one. */
    if (atomic->opcode == SpvOpAtomicIDecrement)
        return SPIRV_OP(l->b, SpvOpISub, type, old, lower_uint(l, 1));
    return old;
}

Id lower_atomic(Lowerer *l, const Expr *call)
{
    Place memory = lower_place(l, call->operands[0]);

    /* For relaxed Vulkan a counter is a volatile, coherent member of a buffer, and atomicCounter simply reads it. */
    bool reads_counter = call->count == 1 && call->builtin->instruction == SpvOpAtomicLoad;
    if (reads_counter && lower_is_for_vulkan(l))
        return place_load(l, memory);

    Atomic atomic = evaluate_atomic(l, call, &memory);
    l->b->at = call->at;
    require_atomic(l, &atomic);
    return emit_atomic(l, &atomic);
}

/* Barriers. The operands are an execution scope, if it is a control barrier; a memory scope; and the semantics. */

/* A barrier without parameters has its operands in its row. */
static void push_row_operands(Lowerer *l, Span operands)
{
    assert(operands.count == 2 || operands.count == 3);
    const BuiltinOperand *listed = &builtin_operands[operands.first];
    uint32_t scope = listed[operands.count - 2].value;
    uint32_t semantics = listed[operands.count - 1].value;

    /* Under the Vulkan memory model, a tessellation control shader's barrier must say that it orders the outputs. */
    if (l->has_memory_model && scope == SpvScopeInvocation) {
        scope = SpvScopeWorkgroup;
        semantics = SpvMemorySemanticsOutputMemory | SpvMemorySemanticsAcquireRelease;
    }
    if (scope == SpvScopeDevice)
        scope = default_scope(l);

    /* Relaxed Vulkan keeps atomic counters in a buffer. */
    if ((semantics & SpvMemorySemanticsAtomicCounterMemory) && lower_is_for_vulkan(l))
        semantics |= SpvMemorySemanticsUniformMemory;

    bool has_execution_scope = operands.count == 3;
    if (has_execution_scope)
        PUSH(l, lower_uint(l, listed[0].value));
    PUSH(l, lower_scope(l, scope));
    PUSH(l, lower_uint(l, semantics));
}

static void push_argument_operands(Lowerer *l, const Expr *call)
{
    if (builtin_argument(call, KNOWN_EXECUTION))
        PUSH(l, lower_uint(l, (uint32_t)builtin_constant_or(call, KNOWN_EXECUTION, 0)));
    PUSH(l, scope_operand(l, call));
    PUSH(l, lower_uint(l, semantics_mask(call, KNOWN_STORAGE, KNOWN_SEMANTICS)));
}

Id lower_barrier(Lowerer *l, const Expr *call)
{
    l->b->at = call->at;

    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction);
    if (call->count == 0)
        push_row_operands(l, call->builtin->operands);
    else
        push_argument_operands(l, call);
    stack_emit(l, SECTION_BODY, start);
    return 0;
}
