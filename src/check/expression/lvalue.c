/* L-values: what may be assigned to (GLSL 5.8).
 *
 * A function whose name starts with why_ returns the words that complete "cannot assign to ...", or null if it finds
 * nothing against the assignment. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>

static bool repeats_component(Swizzle swizzle)
{
    unsigned seen = 0;
    for (unsigned i = 0; i < swizzle.count; i++) {
        unsigned bit = 1U << swizzle.components[i];
        if (seen & bit)
            return true;
        seen |= bit;
    }
    return false;
}

/* A tessellation control shader's invocation writes only its own vertex (GLSL 4.3.6). */
static bool writes_other_vertex(const Checker *c, const Expr *access)
{
    if (!check_is_in(c, STAGES_CONTROL) || access->kind != EXPR_INDEX || access->operands[0]->kind != EXPR_VARIABLE)
        return false;

    const Qualifiers *qualifiers = &access->operands[0]->symbol->qualifiers;
    bool is_per_vertex_output = qualifiers->storage == STORAGE_OUT && unit_is_arrayed(c->unit, qualifiers);
    return is_per_vertex_output && !expr_is_builtin_variable(access->operands[1], SpvBuiltInInvocationId);
}

/* Looks at the subscripts and swizzles that lead from `base` to `expr`. */
static const char *why_access_is_unwritable(const Checker *c, const Expr *expr, const Expr *base)
{
    for (const Expr *access = expr; access != base; access = access->operands[0]) {
        if (access->kind == EXPR_SWIZZLE && repeats_component(access->swizzle))
            return "a swizzle that repeats a component";
        if (writes_other_vertex(c, access))
            return "a vertex other than gl_InvocationID";
    }
    return NULL;
}

static bool is_depth_after_early_tests(Checker *c, const Expr *variable)
{
    if (!expr_is_builtin_variable(variable, SpvBuiltInFragDepth))
        return false;
    return layout_find(c->unit->inputs, LAYOUT_EARLY_FRAGMENT_TESTS) && !check_has(c, FEATURE_DEPTH_AFTER_EARLY_TESTS);
}

static const char *why_variable_is_unwritable(Checker *c, const Expr *variable, const Qualifiers *qualifiers)
{
    assert(variable->kind == EXPR_VARIABLE);
    unsigned storage = qualifiers->storage;

    if (storage == STORAGE_CONST || qualifiers->flags & QUALIFIER_CONST_IN)
        return "a constant";
    if (is_depth_after_early_tests(c, variable))
        return "the depth after early_fragment_tests";
    if (layout_find(qualifiers->layout, LAYOUT_SHADER_RECORD))
        return "a shader record";
    if (storage == STORAGE_HIT_ATTRIBUTE && !check_is_in(c, STAGES_INTERSECTION))
        return "a hit attribute in this stage";
    if (storage == STORAGE_TASK_PAYLOAD && check_is_in(c, STAGES_MESH))
        return "the task payload in a mesh shader";

    if (storage_is_heap(storage))
        return "what lies in a heap";

    /* An `in` parameter is the function's own copy. */
    if (storages[storage].is_readonly && !variable->symbol->is_parameter)
        return storage == STORAGE_IN ? "an input" : "a uniform";
    return NULL;
}

static const char *why_unwritable(Checker *c, const Expr *expr, const Expr *base)
{
    const char *reason = why_access_is_unwritable(c, expr, base);
    if (reason)
        return reason;

    Qualifiers qualifiers = expr_qualifiers(expr);
    bool is_readonly = qualifiers.flags & QUALIFIER_READONLY;
    if (expr_is_dereference(base)) {
        CHECK_PORTABLE(c, !is_readonly, base->at, "this assigns to what is readonly");
        return NULL;
    }

    if (is_readonly)
        return "what is readonly";
    if (expr_is_constant(base))
        return "a constant";
    if (base->kind != EXPR_VARIABLE)
        return "the result of an expression";
    return why_variable_is_unwritable(c, base, &qualifiers);
}

bool expr_check_writable(Checker *c, Location at, const Expr *expr)
{
    const Expr *base = expr_base(expr);
    if (base->kind == EXPR_VARIABLE)
        base->symbol->is_written = true;

    const char *reason = why_unwritable(c, expr, base);
    if (reason)
        return check_fail(c, at, "cannot assign to %s", reason);
    return true;
}
