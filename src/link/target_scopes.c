/* The scopes that a stage has, for barriers, atomics and coherent memory. The rules are those of Vulkan's SPIR-V
 * environment. */
#include "link/target.h"

#include <assert.h>

static bool has_memory_scope(const Target *target, uint64_t scope)
{
    const Language *language = target->language;
    if (!language_is_for(language, CLIENTS_VULKAN))
        return true;
    if (scope == SpvScopeShaderCallKHR)
        return language_is_in(language, STAGES_RAY);
    if (scope != SpvScopeWorkgroup)
        return true;

    /* A control shader has a workgroup's memory only under Vulkan's own memory model. */
    if (language->stage == STAGE_CONTROL)
        return unit_has_memory_model(target->unit);
    return language_is_in(language, STAGES_WORKGROUP);
}

static void report_memory_scope(Target *target, Location at, uint64_t scope)
{
    const char *name = scope == SpvScopeWorkgroup ? "workgroup" : "shader call";
    report_error(target->diagnostics, at, "a %s shader has no %s scope for memory",
                 stage_description(target->language->stage), name);
}

/* Reports a scope whose invocations this stage cannot wait for, and returns whether it can. */
static bool check_execution_scope(Target *target, Location at, uint64_t scope)
{
    bool has_workgroup = language_is_in(target->language, STAGES_WORKGROUP | STAGES_CONTROL);
    if (!has_workgroup && target->language->spirv < 3) {
        report_error(target->diagnostics, at, "a barrier in this stage needs SPIR-V 1.3");
        return false;
    }

    bool can_wait = scope == SpvScopeSubgroup || (scope == SpvScopeWorkgroup && has_workgroup);
    if (!can_wait && language_is_for(target->language, CLIENTS_VULKAN)) {
        report_error(target->diagnostics, at, "a barrier in this stage can wait only for a subgroup%s",
                     has_workgroup ? " or a workgroup" : "");
        return false;
    }
    return true;
}

/* A barrier without arguments has its operands in its row: an optional execution scope, a memory scope, and the
 * semantics. */
static void check_fixed_barrier(Target *target, const Expr *call)
{
    Span listed = call->builtin->operands;
    assert(listed.count == 2 || listed.count == 3);

    const BuiltinOperand *fixed = &builtin_operands[listed.first];
    bool has_execution_scope = listed.count == 3;
    if (has_execution_scope && !check_execution_scope(target, call->at, fixed[0].value))
        return;

    uint32_t memory = fixed[has_execution_scope ? 1 : 0].value;
    if (!has_memory_scope(target, memory))
        report_memory_scope(target, call->at, memory);
}

void target_check_scope_arguments(Target *target, const Expr *call)
{
    if (call->count == 0) {
        check_fixed_barrier(target, call);
        return;
    }

    if (builtin_argument(call, KNOWN_EXECUTION)) {
        uint64_t execution = builtin_constant_or(call, KNOWN_EXECUTION, 0);
        if (!check_execution_scope(target, call->at, execution))
            return;
    }

    uint64_t memory = builtin_constant_or(call, KNOWN_SCOPE, SpvScopeDevice);
    if (!has_memory_scope(target, memory))
        report_memory_scope(target, call->at, memory);

    bool orders_memory = builtin_constant_or(call, KNOWN_STORAGE, 0) != 0;
    if (memory == SpvScopeInvocation && orders_memory && language_is_for(target->language, CLIENTS_VULKAN))
        report_error(target->diagnostics, call->at, "with gl_ScopeInvocation the semantics must be relaxed");
}

/* Returns the variable or the member of a referenced block that an access chain starts from, or else its base. */
static const void *declaration_of(const Expr *access)
{
    const Expr *base = expr_base(access);
    if (expr_is_dereference(base))
        return expr_member_of(base);
    if (base->kind == EXPR_VARIABLE)
        return base->symbol;
    return base;
}

void target_check_coherence(Target *target, const Expr *access)
{
    if (!unit_has_memory_model(target->unit))
        return;

    Qualifiers qualifiers = expr_qualifiers(access);
    bool is_memory = storages[qualifiers.storage].is_memory || qualifiers.storage == STORAGE_UNIFORM ||
                     access->type->kind == TYPE_IMAGE;
    uint32_t scope = qualifier_coherence_scope(qualifiers.flags);
    if (!is_memory || has_memory_scope(target, scope))
        return;

    /* The mistake is in the declaration, so only its first use is reported. */
    if (target_is_first_report(target, declaration_of(access)))
        report_memory_scope(target, access->at, scope);
}
