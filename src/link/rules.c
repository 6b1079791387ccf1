/* The rules that only a whole stage can break: a declaration that is missing, or two that exclude each other. */
#include "link/internal.h"
#include "tree/layout.h"

static void report(const Unit *unit, Location at, const char *message)
{
    report_error(unit->language->diagnostics, at, "%s", message);
}

/* The stage's own layout */

static void require_layout(const Unit *unit, const LayoutItem *layout, LayoutId key, const char *example)
{
    if (!layout_find(layout, key))
        report_error(unit->language->diagnostics, unit->end, "a %s shader needs a declaration like '%s;'",
                     stage_description(unit->language->stage), example);
}

static bool needs_input_primitive(Language *language)
{
    /* In desktop SPIR-V the control shader may give an evaluation shader's primitive instead. */
    if (language->stage == STAGE_EVALUATION)
        return !language_has(language, FEATURE_PRIMITIVE_FROM_CONTROL);
    return language->stage == STAGE_GEOMETRY;
}

static void check_required_layouts(const Unit *unit)
{
    Stage stage = unit->language->stage;
    if (stage == STAGE_CONTROL)
        require_layout(unit, unit->outputs, LAYOUT_VERTICES, "layout(vertices = 3) out");
    if (needs_input_primitive(unit->language))
        require_layout(unit, unit->inputs, LAYOUT_PRIMITIVE, "layout(triangles) in");
    if (stage == STAGE_GEOMETRY || stage == STAGE_MESH) {
        require_layout(unit, unit->outputs, LAYOUT_PRIMITIVE, "layout(points) out");
        require_layout(unit, unit->outputs, LAYOUT_MAX_VERTICES, "layout(max_vertices = 3) out");
    }
    if (stage == STAGE_MESH)
        require_layout(unit, unit->outputs, LAYOUT_MAX_PRIMITIVES, "layout(max_primitives = 1) out");
}

/* GLSL 4.4.1.4. Vulkan's shaders often leave the size at 1, so only OpenGL's are told. */
static void check_workgroup_size(const Unit *unit)
{
    Language *language = unit->language;
    if (language->stage == STAGE_COMPUTE && !unit->inputs && language_is_for(language, CLIENTS_OPENGL))
        report_warning(language->diagnostics, WARNING_PORTABILITY, unit->end,
                       "OpenGL needs a declaration like 'layout(local_size_x = 1) in;'");
}

/* GL_ARB_post_depth_coverage implies early tests. GL_EXT_post_depth_coverage has them declared. */
static void check_post_depth_coverage(const Unit *unit)
{
    const LayoutItem *coverage = layout_find(unit->inputs, LAYOUT_POST_DEPTH_COVERAGE);
    if (!coverage || unit->language->was_requested[EXTENSION_ARB_POST_DEPTH_COVERAGE])
        return;

    if (!layout_find(unit->inputs, LAYOUT_EARLY_FRAGMENT_TESTS))
        report(unit, coverage->at, "post_depth_coverage needs early_fragment_tests");
}

/* The workgroup must divide into the groups of four that derivatives are taken across. */
static void check_derivative_groups(const Unit *unit)
{
    const LayoutItem *groups = layout_find(unit->inputs, LAYOUT_DERIVATIVES);
    if (!groups || !expr_is_constant(unit->workgroup_size))
        return;

    const Value *size = unit->workgroup_size->values;
    LayoutId shape = (LayoutId)groups->row->id;
    if (shape == LAYOUT_DERIVATIVE_GROUP_QUADSNV || shape == LAYOUT_DERIVATIVE_GROUP_QUADSKHR) {
        if (size[0].bits % 2 != 0 || size[1].bits % 2 != 0)
            report(unit, groups->at, "derivatives in quads need an even local_size_x and local_size_y");
    } else if (size[0].bits * size[1].bits * size[2].bits % 4 != 0) {
        report(unit, groups->at, "linear derivatives need a workgroup whose size is a multiple of 4");
    }
}

static bool warn_of_stream_call(void *context, Expr *expr)
{
    const Unit *unit = context;
    if (expr->kind != EXPR_BUILTIN)
        return true;

    uint32_t opcode = expr->builtin->instruction;
    bool names_stream = opcode == SpvOpEmitStreamVertex || opcode == SpvOpEndStreamPrimitive;
    if (names_stream && expr->builtin->set == SET_CORE)
        report_warning(unit->language->diagnostics, WARNING_PORTABILITY, expr->at,
                       "a shader that calls %s must put out points", known_text(expr->builtin->known));
    return true;
}

static void warn_of_stream_calls(void *unit, const Function *function)
{
    stmt_walk_exprs(function->body, warn_of_stream_call, unit);
}

/* GLSL 8.13. */
static void check_streams(Unit *unit)
{
    LayoutId primitive = layout_choice(unit->outputs, LAYOUT_PRIMITIVE);
    if (primitive == LAYOUT_LINE_STRIP || primitive == LAYOUT_TRIANGLE_STRIP)
        link_each_function(unit, warn_of_stream_calls, unit);
}

/* How many vertices each element of this built-in array indexes, or 0 if it is no such array (GL_EXT_mesh_shader). */
static unsigned indexed_vertex_count(const BuiltinVariable *row)
{
    bool holds_indices = row->builtin == SpvBuiltInPrimitivePointIndicesEXT ||
                         row->builtin == SpvBuiltInPrimitiveLineIndicesEXT ||
                         row->builtin == SpvBuiltInPrimitiveTriangleIndicesEXT;
    return holds_indices ? row->type.rows : 0;
}

static void check_mesh_indices(const Unit *unit)
{
    const LayoutItem *primitive = layout_find(unit->outputs, LAYOUT_PRIMITIVE);
    for (uint32_t i = 0; primitive && i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        unsigned count = variable->builtin ? indexed_vertex_count(variable->builtin) : 0;
        if (count && count != primitive->row->size && variable->is_live)
            report_error(unit->language->diagnostics, variable->at, "a shader that puts out %s cannot use %N",
                         known_text(primitive->row->spelling), variable->name);
    }
}

/* Globals that exclude one another */

/* The last global of each kind that some rule restricts, or null if the stage has none. */
typedef struct {
    /* Built-in outputs that the shader uses. For a member, this is its block. */
    const Symbol *frag_color, *frag_data;
    const Symbol *clip_vertex, *clip_distance, *cull_distance;

    /* The shader's own outputs. */
    const Symbol *used_output, *unlocated_output;
    unsigned output_count;

    /* A stage has at most one of each of these. */
    const Symbol *push_constants, *shader_record, *task_payload;
    const Symbol *incoming_data, *hit_attribute;

    const Symbol *shared_block, *shared_variable;
} RestrictedGlobals;

static void note_builtin_output(RestrictedGlobals *globals, const Symbol *variable, const BuiltinVariable *row)
{
    switch (row->name) {
    case KNOWN_GL_FRAGCOLOR:
        globals->frag_color = variable;
        break;
    case KNOWN_GL_FRAGDATA:
        globals->frag_data = variable;
        break;
    case KNOWN_GL_CLIPVERTEX:
        globals->clip_vertex = variable;
        break;
    case KNOWN_GL_CLIPDISTANCE:
        globals->clip_distance = variable;
        break;
    case KNOWN_GL_CULLDISTANCE:
        globals->cull_distance = variable;
        break;
    default:
        break;
    }
}

static void note_builtin(RestrictedGlobals *globals, const Symbol *variable)
{
    if (variable->qualifiers.storage != STORAGE_OUT)
        return;
    if (variable->is_used)
        note_builtin_output(globals, variable, variable->builtin);

    const Type *block = type_without_arrays(variable->type);
    if (!type_is_block(block))
        return;

    for (uint32_t i = 0; i < block->length; i++) {
        /* A redeclaration that has had its error may have members that are not built in. */
        const Member *member = &block->structure->members[i];
        if (member->is_used && member->builtin)
            note_builtin_output(globals, variable, member->builtin);
    }
}

static void note_output(RestrictedGlobals *globals, const Symbol *output)
{
    globals->output_count++;
    if (output->is_used)
        globals->used_output = output;
    if (!layout_find(output->qualifiers.layout, LAYOUT_LOCATION))
        globals->unlocated_output = output;
}

static void note_shared(RestrictedGlobals *globals, const Symbol *variable)
{
    if (type_is_block(type_without_arrays(variable->type)))
        globals->shared_block = variable;
    else
        globals->shared_variable = variable;
}

/* Records a variable of a kind that a stage has only one of, and reports it if it is not the first. */
static void note_unique(const Unit *unit, const Symbol **earlier, const Symbol *variable, const char *message)
{
    if (*earlier)
        report(unit, variable->at, message);
    *earlier = variable;
}

static void note_global(const Unit *unit, RestrictedGlobals *globals, const Symbol *variable)
{
    unsigned storage = variable->qualifiers.storage;
    const LayoutItem *layout = variable->qualifiers.layout;

    /* From SPIR-V 1.4 on, ray tracing's variables are in the entry point's interface, where Vulkan counts them. */
    bool counts_ray_variables = unit->language->spirv >= 4;

    if (variable->builtin) {
        note_builtin(globals, variable);
    } else if (storage == STORAGE_OUT) {
        note_output(globals, variable);
    } else if (layout_find(layout, LAYOUT_PUSH_CONSTANT)) {
        bool is_banked = layout_find(layout, LAYOUT_BANK) || layout_find(layout, LAYOUT_MEMBER_OFFSET);
        if (!is_banked)
            note_unique(unit, &globals->push_constants, variable, "a stage has only one push_constant block");
    } else if (layout_find(layout, LAYOUT_SHADER_RECORD)) {
        note_unique(unit, &globals->shader_record, variable, "a stage has only one shader record");
    } else if (storage == STORAGE_TASK_PAYLOAD) {
        note_unique(unit, &globals->task_payload, variable, "a stage has only one task payload");
    } else if (counts_ray_variables && storage_is(storage, STORAGES_PAYLOAD_IN | STORAGES_CALLABLE_IN)) {
        note_unique(unit, &globals->incoming_data, variable, "a stage has only one variable for incoming data");
    } else if (counts_ray_variables && storage == STORAGE_HIT_ATTRIBUTE) {
        note_unique(unit, &globals->hit_attribute, variable, "a stage has only one hit attribute");
    } else if (storage == STORAGE_SHARED) {
        note_shared(globals, variable);
    }
}

/* Reports the later of two variables, if the stage has both. */
static void forbid_both(const Unit *unit, const Symbol *a, const Symbol *b, const char *message)
{
    if (a && b)
        report(unit, MAX(a->at, b->at), message);
}

static void check_globals(const Unit *unit)
{
    RestrictedGlobals globals = {0};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        note_global(unit, &globals, unit->globals.items[i]);

    const Symbol *builtin_color = globals.frag_color ? globals.frag_color : globals.frag_data;
    const Symbol *distance = globals.clip_distance ? globals.clip_distance : globals.cull_distance;
    forbid_both(unit, globals.frag_color, globals.frag_data, "a shader cannot use both gl_FragColor and gl_FragData");
    forbid_both(unit, builtin_color, globals.used_output,
                "a shader with outputs of its own cannot use gl_FragColor or gl_FragData");
    forbid_both(unit, globals.clip_vertex, distance,
                "a shader cannot use gl_ClipVertex with gl_ClipDistance or gl_CullDistance");
    forbid_both(unit, globals.shared_block, globals.shared_variable,
                "either all shared variables are in blocks, or none is");

    /* ESSL 3.00, 4.3.8.2. */
    bool has_several_colors = unit->language->stage == STAGE_FRAGMENT && globals.output_count > 1;
    if (has_several_colors && globals.unlocated_output && !language_has(unit->language, FEATURE_UNLOCATED_OUTPUTS))
        report(unit, globals.unlocated_output->at, "in ES, each of several fragment outputs needs a location");
}

/* Transform feedback */

/* A buffer's stride is the one that is declared, or else the least that holds all that is captured (GLSL 4.4.2.1). */
static void settle_feedback_stride(Unit *unit, uint32_t index)
{
    FeedbackBuffer *buffer = &unit->feedback[index];
    uint32_t alignment = MAX(buffer->alignment, 1);
    if (!buffer->stride) {
        buffer->stride = (uint32_t)round_up(buffer->end, alignment);
        return;
    }

    if (buffer->stride < buffer->end || buffer->stride % alignment != 0)
        report_error(unit->language->diagnostics, buffer->stride_at,
                     "the stride of transform feedback buffer %u must be at least %D, and a multiple of %u", index,
                     (int64_t)buffer->end, alignment);
}

void link_check_rules(Unit *unit)
{
    if (!unit->may_lack_declarations) {
        check_required_layouts(unit);
        check_workgroup_size(unit);
        check_post_depth_coverage(unit);
        check_derivative_groups(unit);
    }
    if (unit->language->stage == STAGE_GEOMETRY)
        check_streams(unit);
    if (unit->language->stage == STAGE_MESH)
        check_mesh_indices(unit);
    check_globals(unit);

    for (uint32_t i = 0; i < COUNT_OF(unit->feedback); i++)
        settle_feedback_stride(unit, i);
}
