/* What happens before and after each source of a stage, and once all have been read. */
#include "check/unit/unit.h"

#include "check/declaration/declaration.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/qualifier/qualifier.h"

/* The location of the stage's first character, for what is wrong with a shader as a whole. */
enum { FIRST_LOCATION = 1 };

void checker_init(Checker *c, Names *names, Unit *unit, const CheckOptions *options)
{
    *c = (Checker){
        .arena = unit->arena,
        .language = unit->language,
        .diagnostics = unit->language->diagnostics,
        .names = names,
        .unit = unit,
        .types = &unit->types,
        .options = options,
        .function = &unit->initializer,
    };
    c->error = expr_new_leaf(c->arena, EXPR_ERROR, 0, c->types->error);

    c->language->is_lenient = options->relaxes_errors;
    unit->initializer.result = c->types->none;
}

void checker_begin_source(Checker *c)
{
    VECTOR_PUSH(c->arena, c->scopes, (Scope){.level = SCOPE_LEVEL_GLOBAL});
    precision_init(c);
    stage_layout_init(c);
}

/* The feature that says in which versions a stage exists. */
static FeatureId feature_of_stage(Stage stage)
{
    static const FeatureId stage_features[] = {
        [STAGE_VERTEX] = FEATURE_STAGE_VERTEX,
        [STAGE_CONTROL] = FEATURE_STAGE_CONTROL,
        [STAGE_EVALUATION] = FEATURE_STAGE_EVALUATION,
        [STAGE_GEOMETRY] = FEATURE_STAGE_GEOMETRY,
        [STAGE_FRAGMENT] = FEATURE_STAGE_FRAGMENT,
        [STAGE_COMPUTE] = FEATURE_STAGE_COMPUTE,
        [STAGE_TASK] = FEATURE_STAGE_TASK,
        [STAGE_MESH] = FEATURE_STAGE_MESH,
        [STAGE_GENERATION] = FEATURE_STAGE_RAY,
        [STAGE_INTERSECTION] = FEATURE_STAGE_RAY,
        [STAGE_ANY_HIT] = FEATURE_STAGE_RAY,
        [STAGE_CLOSEST_HIT] = FEATURE_STAGE_RAY,
        [STAGE_MISS] = FEATURE_STAGE_RAY,
        [STAGE_CALLABLE] = FEATURE_STAGE_RAY,
    };
    _Static_assert(COUNT_OF(stage_features) == STAGE_COUNT, "each stage has a feature");
    return stage_features[stage];
}

void checker_end_source(Checker *c)
{
    unsuffixed_report_range(c);
    sources_check_builtins(c);

    /* This waits for the end, as an #extension anywhere in the source may provide the stage. */
    check_require(c, FIRST_LOCATION, feature_of_stage(c->language->stage));
}

static bool note_derivative(void *first, Expr *expr)
{
    Location *at = first;
    if (expr->kind == EXPR_BUILTIN && expr->builtin->lowering == LOWERING_DERIVATIVE)
        *at = MIN(*at, expr->at);
    return true;
}

/* Where the stage first takes a derivative, or else its end. */
static Location find_first_derivative(const Unit *unit)
{
    Location at = UINT32_MAX;
    for (uint32_t i = 0; i < unit->functions.count; i++)
        stmt_walk_exprs(unit->functions.items[i]->body, note_derivative, &at);
    return at == UINT32_MAX ? unit->end : at;
}

/* The sizes are known only now, as most shaders give them by indexing (GLSL 7.1). */
static void check_distance_count(Checker *c, const Symbol *variable)
{
    const Type *block = type_without_arrays(variable->type);
    if (!variable->builtin || !type_is_block(block))
        return;

    int64_t count = 0;
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = &block->structure->members[i];
        unsigned known = member->name->known;
        if (member->is_used && (known == KNOWN_GL_CLIPDISTANCE || known == KNOWN_GL_CULLDISTANCE))
            count += member->type->length;
    }
    CHECK_PORTABLE(c, count <= resource_limit(c, KNOWN_GL_MAXCOMBINEDCLIPANDCULLDISTANCES, 0), variable->at,
                   "there are more clip and cull distances than gl_MaxCombinedClipAndCullDistances");
}

static void finish_workgroup(Checker *c)
{
    Unit *unit = c->unit;
    bool needs_groups = c->language->behaviors[EXTENSION_KHR_COMPUTE_SHADER_DERIVATIVES] != BEHAVIOR_DISABLE;
    if (needs_groups && !layout_find(unit->inputs, LAYOUT_DERIVATIVES))
        check_error(
            c, find_first_derivative(unit),
            "GL_KHR_compute_shader_derivatives needs a declaration like 'layout(derivative_group_quadsKHR) in;'");

    unit->workgroup_size = stage_workgroup_size(c, unit->end);
}

void checker_finish(Checker *c)
{
    Unit *unit = c->unit;
    unit->initializer.body = stmt_reverse(unit->initializer.body);

    stage_complete_passthrough(c);
    if (check_is_in(c, STAGES_WORKGROUP))
        finish_workgroup(c);
    size_implicit_arrays(c);
    for (uint32_t i = 0; i < unit->globals.count; i++)
        check_distance_count(c, unit->globals.items[i]);

    bool has_global_errors = c->diagnostics->error_count > c->errors_in_bodies;
    unit->may_lack_declarations = c->has_skipped || has_global_errors;
}
