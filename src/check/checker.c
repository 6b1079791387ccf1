#include "check/declarations.h"
#include "check/statements.h"

void checker_init(Checker *c, Names *names, Unit *unit, const CheckOptions *options)
{
    *c = (Checker){.arena = unit->arena,
                   .language = unit->language,
                   .diagnostics = unit->language->diagnostics,
                   .names = names,
                   .unit = unit,
                   .types = &unit->types,
                   .options = options,
                   .function = &unit->initializer};
    c->error = expr_new_leaf(c->arena, EXPR_ERROR, 0, c->types->error);
    c->language->is_lenient = options->relaxes_errors;
    unit->initializer.result = c->types->none;
}

void checker_begin_source(Checker *c)
{
    VECTOR_PUSH(c->arena, c->scopes, (Scope){.level = 1});
    precision_init(c);
    stage_layout_init(c);
}

void checker_end_source(Checker *c)
{
    check_require(c, 1, (FeatureId)MIN(FEATURE_STAGE_VERTEX + c->language->stage, FEATURE_STAGE_RAY));
}

void checker_finish(Checker *c)
{
    Unit *unit = c->unit;
    unit->initializer.body = stmt_reverse(unit->initializer.body);
    stage_complete_passthrough(c);
    if (check_is_in(c, STAGES_WORKGROUP) && c->language->behaviors[EXTENSION_KHR_COMPUTE_SHADER_DERIVATIVES])
        check_that(
            c, layout_find(unit->inputs, LAYOUT_DERIVATIVES), unit->end,
            "GL_KHR_compute_shader_derivatives needs a declaration like 'layout(derivative_group_quadsKHR) in;'");
    if (check_is_in(c, STAGES_WORKGROUP))
        unit->workgroup_size = stage_workgroup_size(c, unit->end);
    size_implicit_arrays(c);
}

Expr *check_error(Checker *c, Location at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report_error_list(c->diagnostics, at, pattern, arguments);
    va_end(arguments);
    return c->error;
}

bool check_that(Checker *c, bool holds, Location at, const char *pattern, ...)
{
    if (holds)
        return true;
    va_list arguments;
    va_start(arguments, pattern);
    report_error_list(c->diagnostics, at, pattern, arguments);
    va_end(arguments);
    return false;
}
