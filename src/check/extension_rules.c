/* The rules for the built-in functions of extensions: subgroups, scopes and ray queries. */
#include "check/builtin_rules.h"

#include "check/declarations.h"

bool check_subgroup(Checker *c, Expr *call)
{
    const Scalar *scalar = &scalars[call->operands[0]->type->scalar];
    const Expr *cluster = builtin_argument(call, WORD_CLUSTERSIZE);
    if (cluster && expr_is_constant(cluster) && __builtin_popcountll(cluster->values[0].bits) != 1)
        return check_that(c, false, cluster->at, "a cluster's size must be a power of two");
    if (scalar->kind == KIND_FLOAT)
        return scalar->width != 16 || check_require(c, call->at, FEATURE_SUBGROUP_HALF);
    return scalar->width == 32 || check_require(c, call->at,
                                                scalar->width == 8    ? FEATURE_SUBGROUP_INT8
                                                : scalar->width == 16 ? FEATURE_SUBGROUP_INT16
                                                                      : FEATURE_SUBGROUP_INT64);
}

enum {
    ACQUIRES = SpvMemorySemanticsAcquire | SpvMemorySemanticsAcquireRelease,
    RELEASES = SpvMemorySemanticsRelease | SpvMemorySemanticsAcquireRelease,
    MODEL_SEMANTICS = SpvMemorySemanticsMakeAvailable | SpvMemorySemanticsMakeVisible | SpvMemorySemanticsVolatile,
    KINDS_OF_MEMORY = SpvMemorySemanticsUniformMemory | SpvMemorySemanticsWorkgroupMemory |
                      SpvMemorySemanticsImageMemory | SpvMemorySemanticsOutputMemory,
};

/* Null if the semantics suit the instruction. */
static const char *semantics_fault(uint32_t opcode, uint64_t storage, uint64_t semantics)
{
    uint64_t ordering = semantics & (ACQUIRES | RELEASES);
    if (storage & ~(uint64_t)KINDS_OF_MEMORY || semantics & ~(uint64_t)(ACQUIRES | RELEASES | MODEL_SEMANTICS))
        return "an unknown bit is set";
    if (ordering & (ordering - 1))
        return "only one of acquire, release and acquire-release may be given";
    if (semantics & (opcode == SpvOpAtomicLoad ? RELEASES : opcode == SpvOpAtomicStore ? ACQUIRES : 0))
        return "a load cannot release, and a store cannot acquire";
    if ((semantics & SpvMemorySemanticsMakeAvailable && !(semantics & RELEASES)) ||
        (semantics & SpvMemorySemanticsMakeVisible && !(semantics & ACQUIRES)))
        return "making available needs a release, and making visible an acquire";
    if (semantics & SpvMemorySemanticsVolatile && (opcode == SpvOpMemoryBarrier || opcode == SpvOpControlBarrier))
        return "a barrier cannot be volatile";
    if (!ordering != !storage || (opcode == SpvOpMemoryBarrier && !ordering))
        return "an ordering needs a kind of memory, and a kind of memory an ordering";
    return NULL;
}

/* A comparison that fails only loads, so it may ask for no more than one that succeeds. */
static bool check_unequal_semantics(Checker *c, const Expr *call)
{
    uint64_t equal = builtin_constant_or(call, WORD_SEMANTICS, 0),
             unequal = builtin_constant_or(call, WORD_UNEQUALSEMANTICS, 0);
    bool is_weaker =
        !(builtin_constant_or(call, WORD_UNEQUALSTORAGE, 0) & ~builtin_constant_or(call, WORD_STORAGE, 0)) &&
        (equal & ACQUIRES || !(unequal & ACQUIRES)) && !(unequal & ~equal & SpvMemorySemanticsMakeVisible);
    return check_that(c, is_weaker && !((equal ^ unequal) & SpvMemorySemanticsVolatile), call->at,
                      "the semantics for unequal values cannot be stronger than those for equal ones, and both or "
                      "neither are volatile");
}

static bool check_semantics(Checker *c, const Expr *call, uint32_t opcode, WordId storage_name, WordId semantics_name)
{
    const Expr *storage = builtin_argument(call, storage_name), *semantics = builtin_argument(call, semantics_name);
    if (!storage)
        return true;
    const char *fault = semantics_fault(opcode, storage->values[0].bits, semantics->values[0].bits);
    if (semantics->values[0].bits & MODEL_SEMANTICS || storage->values[0].bits & SpvMemorySemanticsOutputMemory)
        c->language->pragmas |= PRAGMA_VULKAN_MEMORY_MODEL;
    return check_that(c, !fault, call->at, "these memory semantics are wrong: %s", fault);
}

static bool check_plain_constants(Checker *c, const Expr *call)
{
    static const WordId names[] = {WORD_EXECUTION, WORD_SCOPE,          WORD_STORAGE,
                                   WORD_SEMANTICS, WORD_UNEQUALSTORAGE, WORD_UNEQUALSEMANTICS};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Expr *argument = builtin_argument(call, names[i]);
        if (argument && !expr_is_constant(argument))
            return check_that(c, false, argument->at, "scopes and semantics cannot be specialization constants");
    }
    return true;
}

static bool check_scope(Checker *c, const Expr *scope)
{
    return !scope ||
           check_that(c, scope->values[0].bits >= SpvScopeDevice && scope->values[0].bits <= SpvScopeShaderCallKHR,
                      scope->at, "this is not a scope");
}

bool check_barrier(Checker *c, Expr *call)
{
    if (builtin_constant_or(call, WORD_SCOPE, 0) == SpvScopeQueueFamily)
        c->language->pragmas |= PRAGMA_VULKAN_MEMORY_MODEL;
    return check_plain_constants(c, call) && check_scope(c, builtin_argument(call, WORD_EXECUTION)) &&
           check_scope(c, builtin_argument(call, WORD_SCOPE)) &&
           check_semantics(c, call, call->builtin->instruction, WORD_STORAGE, WORD_SEMANTICS) &&
           check_semantics(c, call, SpvOpAtomicLoad, WORD_UNEQUALSTORAGE, WORD_UNEQUALSEMANTICS) &&
           (!builtin_argument(call, WORD_UNEQUALSTORAGE) || check_unequal_semantics(c, call));
}

bool check_arrival(Checker *c, Expr *call)
{
    return check_that(c, !(builtin_constant_or(call, WORD_SEMANTICS, 0) & ACQUIRES), call->at,
                      "arriving cannot acquire") &&
           check_barrier(c, call);
}

bool check_wait(Checker *c, Expr *call)
{
    return check_that(c, !(builtin_constant_or(call, WORD_SEMANTICS, 0) & RELEASES), call->at,
                      "waiting cannot release") &&
           check_barrier(c, call);
}

bool check_atomic_operands(Checker *c, Expr *call)
{
    const Expr *data = builtin_argument(call, WORD_DATA);
    const Type *type = data ? data->type : call->type;
    uint32_t opcode = call->builtin->instruction;
    bool is_core_exchange = call->operands[0]->type->kind == TYPE_IMAGE && opcode == SpvOpAtomicExchange;
    if (type_is_integer(type) && scalars[type->scalar].width == 64 && !builtin_argument(call, WORD_SCOPE) &&
        !check_require(c, call->at, FEATURE_ATOMIC_INT64))
        return false;
    if (type->kind == TYPE_SCALAR && type_is_float(type) && !is_core_exchange &&
        !check_require(c, call->at,
                       type->scalar == SCALAR_HALF || opcode == SpvOpAtomicSMin || opcode == SpvOpAtomicSMax
                           ? FEATURE_ATOMIC_FLOAT2
                           : FEATURE_ATOMIC_FLOAT))
        return false;
    return check_barrier(c, call);
}

/* The instruction takes the choice as an integer. */
bool check_committed(Checker *c, Expr *call)
{
    call->operands[1] = expr_convert_scalars(c, call->operands[1], SCALAR_INT, IS_EXPLICIT);
    return true;
}
