/* The rules that only a whole stage can break. */
#include "link/link.h"
#include "tree/layout.h"

static void require(const Unit *unit, bool holds, Location at, const char *message)
{
    if (!holds)
        report_error(unit->language->diagnostics, at, "%s", message);
}

static void require_layout(const Unit *unit, unsigned stages, const LayoutItem *layout, LayoutId key,
                           const char *example)
{
    if (language_is_in(unit->language, stages) && !layout_find(layout, key))
        report_error(unit->language->diagnostics, unit->end, "a %s shader needs a declaration like '%s;'",
                     stage_description(unit->language->stage), example);
}

static void check_stage_layouts(const Unit *unit)
{
    require_layout(unit, STAGES_CONTROL, unit->outputs, LAYOUT_VERTICES, "layout(vertices = 3) out");
    require_layout(unit,
                   STAGES_GEOMETRY |
                       (unit->language->client == CLIENTS_CHECKER || unit->language->is_es ? STAGES_EVALUATION : 0),
                   unit->inputs, LAYOUT_PRIMITIVE, "layout(triangles) in");
    require_layout(unit, STAGES_GEOMETRY | STAGES_MESH, unit->outputs, LAYOUT_PRIMITIVE, "layout(points) out");
    require_layout(unit, STAGES_GEOMETRY | STAGES_MESH, unit->outputs, LAYOUT_MAX_VERTICES,
                   "layout(max_vertices = 3) out");
    require_layout(unit, STAGES_MESH, unit->outputs, LAYOUT_MAX_PRIMITIVES, "layout(max_primitives = 1) out");
}

static void check_fragment_layouts(const Unit *unit)
{
    const LayoutItem *coverage = layout_find(unit->inputs, LAYOUT_POST_DEPTH_COVERAGE);
    if (coverage && !unit->language->was_requested[EXTENSION_ARB_POST_DEPTH_COVERAGE])
        require(unit, layout_find(unit->inputs, LAYOUT_EARLY_FRAGMENT_TESTS), coverage->at,
                "post_depth_coverage needs early_fragment_tests");
}

static void check_derivative_groups(const Unit *unit)
{
    const LayoutItem *groups = layout_find(unit->inputs, LAYOUT_DERIVATIVES);
    if (!groups || !expr_is_constant(unit->workgroup_size))
        return;
    const Value *size = unit->workgroup_size->values;
    if (groups->row->id == LAYOUT_DERIVATIVE_GROUP_QUADSNV || groups->row->id == LAYOUT_DERIVATIVE_GROUP_QUADSKHR)
        require(unit, size[0].bits % 2 == 0 && size[1].bits % 2 == 0, groups->at,
                "derivatives in quads need an even local_size_x and local_size_y");
    else
        require(unit, size[0].bits * size[1].bits * size[2].bits % 4 == 0, groups->at,
                "linear derivatives need a workgroup whose size is a multiple of 4");
}

/* The globals that the rules below concern: the last of each kind. */
typedef struct {
    const Symbol *builtins[WORD_GL_CULLDISTANCE - WORD_GL_FRAGCOLOR + 1]; /* that are used, by word */
    const Symbol *output, *unlocated_output, *push_constants, *shader_record, *task_payload, *shared_block, *shared;
    const Symbol *incoming, *hit_attribute;
    unsigned output_count;
} Census;

static void note_builtin(Census *census, const Symbol *variable, const BuiltinVariable *row, bool is_used)
{
    if (is_used && row->name >= WORD_GL_FRAGCOLOR && row->name <= WORD_GL_CULLDISTANCE &&
        variable->qualifiers.storage == STORAGE_OUT)
        census->builtins[row->name - WORD_GL_FRAGCOLOR] = variable;
}

static void note_single(const Unit *unit, const Symbol **single, const Symbol *variable, const char *message)
{
    require(unit, !*single, variable->at, message);
    *single = variable;
}

static void note(const Unit *unit, Census *census, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *type = type_without_arrays(variable->type);
    bool lists_all_globals = unit->language->spirv >= 4; /* in the entry point's interface */
    if (variable->builtin) {
        note_builtin(census, variable, variable->builtin, variable->is_used);
        for (uint32_t i = 0; type_is_block(type) && i < type->length; i++)
            note_builtin(census, variable, type->structure->members[i].builtin, type->structure->members[i].is_used);
    } else if (qualifiers->storage == STORAGE_OUT) {
        census->output_count++;
        census->output = variable->is_used ? variable : census->output;
        census->unlocated_output =
            layout_find(qualifiers->layout, LAYOUT_LOCATION) ? census->unlocated_output : variable;
    } else if (layout_find(qualifiers->layout, LAYOUT_PUSH_CONSTANT)) {
        if (!layout_find(qualifiers->layout, LAYOUT_BANK) && !layout_find(qualifiers->layout, LAYOUT_MEMBER_OFFSET))
            note_single(unit, &census->push_constants, variable, "a stage has only one push_constant block");
    } else if (layout_find(qualifiers->layout, LAYOUT_SHADER_RECORD)) {
        note_single(unit, &census->shader_record, variable, "a stage has only one shader record");
    } else if (qualifiers->storage == STORAGE_TASK_PAYLOAD) {
        note_single(unit, &census->task_payload, variable, "a stage has only one task payload");
    } else if (storage_is(qualifiers->storage, STORAGES_PAYLOAD_IN | STORAGES_CALLABLE_IN) && lists_all_globals) {
        note_single(unit, &census->incoming, variable, "a stage has only one variable for incoming data");
    } else if (qualifiers->storage == STORAGE_HIT_ATTRIBUTE && lists_all_globals) {
        note_single(unit, &census->hit_attribute, variable, "a stage has only one hit attribute");
    } else if (qualifiers->storage == STORAGE_SHARED) {
        *(type_is_block(type) ? &census->shared_block : &census->shared) = variable;
    }
}

static void exclude(const Unit *unit, const Symbol *a, const Symbol *b, const char *message)
{
    require(unit, !a || !b, a && b ? MAX(a->at, b->at) : 0, message);
}

static void check_globals(const Unit *unit)
{
    Census census = {0};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        note(unit, &census, unit->globals.items[i]);
#define USED(name) census.builtins[WORD_GL_##name - WORD_GL_FRAGCOLOR]
    exclude(unit, USED(FRAGCOLOR), USED(FRAGDATA), "a shader cannot use both gl_FragColor and gl_FragData");
    exclude(unit, USED(FRAGCOLOR) ? USED(FRAGCOLOR) : USED(FRAGDATA), census.output,
            "a shader with outputs of its own cannot use gl_FragColor or gl_FragData");
    exclude(unit, USED(CLIPVERTEX), USED(CLIPDISTANCE) ? USED(CLIPDISTANCE) : USED(CULLDISTANCE),
            "a shader cannot use gl_ClipVertex with gl_ClipDistance or gl_CullDistance");
#undef USED
    exclude(unit, census.shared_block, census.shared, "either all shared variables are in blocks, or none is");
    if (unit->language->is_es && unit->language->stage == STAGE_FRAGMENT && census.output_count > 1 &&
        census.unlocated_output)
        require(unit, false, census.unlocated_output->at, "in ES, each of several fragment outputs needs a location");
}

/* Each buffer's stride is the one declared, or else just enough. */
static void settle_feedback(Unit *unit)
{
    for (uint32_t i = 0; i < COUNT_OF(unit->feedback); i++) {
        FeedbackBuffer *buffer = &unit->feedback[i];
        uint32_t alignment = MAX(buffer->alignment, 1);
        if (!buffer->stride)
            buffer->stride = (uint32_t)round_up(buffer->end, alignment);
        else if (buffer->stride < buffer->end || buffer->stride % alignment)
            report_error(unit->language->diagnostics, buffer->stride_at,
                         "the stride of transform feedback buffer %u must be at least %D, and a multiple of %u", i,
                         (int64_t)buffer->end, alignment);
    }
}

void link_check_rules(Unit *unit)
{
    check_stage_layouts(unit);
    check_fragment_layouts(unit);
    check_derivative_groups(unit);
    check_globals(unit);
    settle_feedback(unit);
}
