/* The rules for calls of atomics (GLSL 8.11) and barriers, and for their scopes and memory semantics
 * (GL_KHR_memory_scope_semantics). SPIR-V's semantics are one mask. GLSL passes it as two arguments: `storage` has the
 * kinds of memory, and `semantics` the rest. */
#include "check/builtin/call_rules.h"
#include "check/expression/expression.h"

#include <assert.h>

enum {
    ACQUIRES = SpvMemorySemanticsAcquire | SpvMemorySemanticsAcquireRelease,
    RELEASES = SpvMemorySemanticsRelease | SpvMemorySemanticsAcquireRelease,
    ORDERINGS = ACQUIRES | RELEASES,

    /* Only the Vulkan memory model has these. */
    MODEL_SEMANTICS = SpvMemorySemanticsMakeAvailable | SpvMemorySemanticsMakeVisible | SpvMemorySemanticsVolatile,

    KINDS_OF_MEMORY = SpvMemorySemanticsUniformMemory | SpvMemorySemanticsWorkgroupMemory |
                      SpvMemorySemanticsImageMemory | SpvMemorySemanticsOutputMemory,
};

/* Reports a scope or semantics whose value is not known. The checks after this one read those values. */
static bool check_plain_constants(Checker *c, const Expr *call)
{
    static const KnownId names[] = {KNOWN_EXECUTION, KNOWN_SCOPE,          KNOWN_STORAGE,
                                    KNOWN_SEMANTICS, KNOWN_UNEQUALSTORAGE, KNOWN_UNEQUALSEMANTICS};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Expr *argument = builtin_argument(call, names[i]);
        if (argument && !expr_is_constant(argument))
            return check_fail(c, argument->at, "scopes and semantics cannot be specialization constants");
    }
    return true;
}

static uint64_t constant_bits(const Expr *argument)
{
    assert(expr_is_constant(argument));
    return argument->values[0].bits;
}

/* Checks the argument of this name, if the call has one. */
static bool check_scope(Checker *c, const Expr *call, KnownId name)
{
    const Expr *argument = builtin_argument(call, name);
    if (!argument)
        return true;

    uint64_t scope = constant_bits(argument);
    if (scope < SpvScopeDevice || scope > SpvScopeShaderCallKHR)
        return check_fail(c, argument->at, "this is not a scope");
    return true;
}

/* Says what is wrong with these semantics for this instruction. Null if nothing is. */
static const char *semantics_fault(uint32_t opcode, uint64_t storage, uint64_t semantics)
{
    if (storage & ~(uint64_t)KINDS_OF_MEMORY || semantics & ~(uint64_t)(ORDERINGS | MODEL_SEMANTICS))
        return "an unknown bit is set";

    uint64_t ordering = semantics & ORDERINGS;
    bool has_several_orderings = ordering & (ordering - 1);
    if (has_several_orderings)
        return "only one of acquire, release and acquire-release may be given";

    bool is_releasing_load = opcode == SpvOpAtomicLoad && semantics & RELEASES;
    bool is_acquiring_store = opcode == SpvOpAtomicStore && semantics & ACQUIRES;
    if (is_releasing_load || is_acquiring_store)
        return "a load cannot release, and a store cannot acquire";

    bool lacks_release = semantics & SpvMemorySemanticsMakeAvailable && !(semantics & RELEASES);
    bool lacks_acquire = semantics & SpvMemorySemanticsMakeVisible && !(semantics & ACQUIRES);
    if (lacks_release || lacks_acquire)
        return "making available needs a release, and making visible an acquire";

    bool is_barrier = opcode == SpvOpMemoryBarrier || opcode == SpvOpControlBarrier;
    if (is_barrier && semantics & SpvMemorySemanticsVolatile)
        return "a barrier cannot be volatile";

    /* A memory barrier needs both. Anything else may have both or neither. */
    bool has_both = ordering && storage;
    bool has_neither = !ordering && !storage;
    if (!has_both && (!has_neither || opcode == SpvOpMemoryBarrier))
        return "an ordering needs a kind of memory, and a kind of memory an ordering";
    return NULL;
}

/* Checks the pair of arguments with these names, if the call has them. */
static bool check_semantics(Checker *c, const Expr *call, uint32_t opcode, KnownId storage_name, KnownId semantics_name)
{
    const Expr *storage_argument = builtin_argument(call, storage_name);
    if (!storage_argument)
        return true;

    uint64_t storage = constant_bits(storage_argument);
    uint64_t semantics = constant_bits(builtin_argument(call, semantics_name));
    if (semantics & MODEL_SEMANTICS || storage & SpvMemorySemanticsOutputMemory)
        c->unit->needs_memory_model = true;

    const char *fault = semantics_fault(opcode, storage, semantics);
    if (fault)
        return check_fail(c, call->at, "these memory semantics are wrong: %s", fault);
    return true;
}

/* atomicCompSwap has second semantics for when the values are unequal. It then only loads, and may ask for no more than
 * when they are equal. */
static bool check_unequal_semantics(Checker *c, const Expr *call)
{
    if (!check_semantics(c, call, SpvOpAtomicLoad, KNOWN_UNEQUALSTORAGE, KNOWN_UNEQUALSEMANTICS))
        return false;

    uint64_t equal_storage = builtin_constant_or(call, KNOWN_STORAGE, 0);
    uint64_t unequal_storage = builtin_constant_or(call, KNOWN_UNEQUALSTORAGE, 0);
    uint64_t equal = builtin_constant_or(call, KNOWN_SEMANTICS, 0);
    uint64_t unequal = builtin_constant_or(call, KNOWN_UNEQUALSEMANTICS, 0);

    bool adds_storage = unequal_storage & ~equal_storage;
    bool adds_acquire = unequal & ACQUIRES && !(equal & ACQUIRES);
    bool adds_visibility = unequal & ~equal & SpvMemorySemanticsMakeVisible;
    bool is_stronger = adds_storage || adds_acquire || adds_visibility;
    if (is_stronger || (equal ^ unequal) & SpvMemorySemanticsVolatile)
        return check_fail(c, call->at,
                          "the semantics for unequal values cannot be stronger than those for equal ones, and both or "
                          "neither are volatile");
    return true;
}

/* Checks whichever scopes and semantics the call has, so it serves atomics too. */
bool check_barrier(Checker *c, Expr *call)
{
    if (builtin_constant_or(call, KNOWN_SCOPE, 0) == SpvScopeQueueFamily)
        c->unit->needs_memory_model = true;

    if (!check_plain_constants(c, call))
        return false;
    if (!check_scope(c, call, KNOWN_EXECUTION))
        return false;
    if (!check_scope(c, call, KNOWN_SCOPE))
        return false;
    if (!check_semantics(c, call, call->builtin->instruction, KNOWN_STORAGE, KNOWN_SEMANTICS))
        return false;
    if (builtin_argument(call, KNOWN_UNEQUALSTORAGE))
        return check_unequal_semantics(c, call);
    return true;
}

/* controlBarrierArrive, the first half of a split barrier. */
bool check_arrival(Checker *c, Expr *call)
{
    if (builtin_constant_or(call, KNOWN_SEMANTICS, 0) & ACQUIRES)
        return check_fail(c, call->at, "arriving cannot acquire");
    return check_barrier(c, call);
}

/* controlBarrierWait, the second half. */
bool check_wait(Checker *c, Expr *call)
{
    if (builtin_constant_or(call, KNOWN_SEMANTICS, 0) & RELEASES)
        return check_fail(c, call->at, "waiting cannot release");
    return check_barrier(c, call);
}

static bool check_float_atomic(Checker *c, const Expr *call, const Type *type)
{
    /* Core GLSL can exchange a float in an image. */
    uint32_t opcode = call->builtin->instruction;
    if (opcode == SpvOpAtomicExchange && call->operands[0]->type->kind == TYPE_IMAGE)
        return true;

    /* The rows of atomicMin and atomicMax name the signed instructions for floats too. */
    bool is_min_or_max = opcode == SpvOpAtomicSMin || opcode == SpvOpAtomicSMax;
    bool needs_second_extension = type->scalar == SCALAR_HALF || is_min_or_max;
    return check_require(c, call->at, needs_second_extension ? FEATURE_ATOMIC_FLOAT2 : FEATURE_ATOMIC_FLOAT);
}

/* Requires the extension that an atomic on this type of data needs. */
static bool check_atomic_type(Checker *c, const Expr *call)
{
    const Expr *data = builtin_argument(call, KNOWN_DATA);
    const Type *type = data ? data->type : call->type;
    if (type->kind == TYPE_SCALAR && type_is_float(type))
        return check_float_atomic(c, call, type);

    /* The forms that take a scope come with 64-bit overloads of their own. */
    bool is_int64 = type_is_integer(type) && scalars[type->scalar].width == 64;
    if (is_int64 && !builtin_argument(call, KNOWN_SCOPE))
        return check_require(c, call->at, FEATURE_ATOMIC_INT64);
    return true;
}

bool check_atomic_operands(Checker *c, Expr *call)
{
    if (!check_atomic_type(c, call))
        return false;
    return check_barrier(c, call);
}

bool check_atomic(Checker *c, Expr *call)
{
    const Expr *memory = call->operands[0];
    Qualifiers qualifiers = expr_qualifiers(memory);
    if (!storages[qualifiers.storage].is_memory || layout_find(qualifiers.layout, LAYOUT_SHADER_RECORD))
        return check_fail(c, call->at, "%s needs a member of a buffer, or a shared variable", builtin_call_name(call));

    bool writes = call->builtin->instruction != SpvOpAtomicLoad;
    if (writes && !expr_check_writable(c, call->at, memory))
        return false;
    return check_atomic_operands(c, call);
}
