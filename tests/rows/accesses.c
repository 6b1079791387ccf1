/* The uses of one row of the variable tables. An input is read and an output is written, in each stage that has it. */
#include "use.h"

#include "base/name.h"

/* The outputs that cannot be in a shader with some other one. A mesh shader's indices also decide its primitive. */
static const struct {
    const char *name;
    const char *layout;
} lone_outputs[] = {
    {"gl_ClipVertex", NULL},
    {"gl_FragData", NULL},
    {"gl_SecondaryFragDataEXT", NULL},
    {"gl_PrimitivePointIndicesEXT", "layout(points) out;"},
    {"gl_PrimitiveLineIndicesEXT", "layout(lines) out;"},
};

static void choose_group(Draft *draft, const BuiltinVariable *row)
{
    /* A mesh shader writes either gl_Position or gl_PositionPerViewNV, and so on. */
    if (row->flags & QUALIFIER_PER_VIEW)
        draft->use.group = "per view";

    for (size_t i = 0; i < COUNT_OF(lone_outputs); i++) {
        if (!is_same_text(known_text(row->name), lone_outputs[i].name))
            continue;

        draft->use.group = lone_outputs[i].name;
        draft->use.primitive_layout = lone_outputs[i].layout;
    }
}

/* The row's name, with an index for each of its arrays. */
static const char *element_of(Arena *arena, const BuiltinVariable *row)
{
    /* A tessellation control shader may write only its own vertex. */
    bool is_gl_out = is_same_text(known_text(row->name), "gl_out");
    const char *index = is_gl_out ? "[gl_InvocationID]" : "[0]";
    const char *view = row->flags & QUALIFIER_PER_VIEW ? "[0]" : "";
    return arena_printf(arena, "%s%s%s", known_text(row->name), view, row->type.length ? index : "");
}

/* `owner` is the block's instance or the struct's variable that `row` is a member of, or else `row` itself. */
static unsigned add_access(Arena *arena, const BuiltinVariable *owner, const BuiltinVariable *row, Stage stage,
                           Uses *uses)
{
    if (row->storage != STORAGE_NONE && row->storage != owner->storage)
        return 0;

    Draft draft = {.arena = arena, .use.need = &row->need};
    demand_gate(arena, &draft.demands, owner->gate);
    demand_gate(arena, &draft.demands, row->gate);
    choose_group(&draft, row);

    /* Vulkan lets a tessellation control shader declare these two, but not use them. */
    bool is_layer = row->builtin == SpvBuiltInLayer || row->builtin == SpvBuiltInViewportIndex;
    draft.demands.excludes_vulkan = is_layer && stage == STAGE_CONTROL;

    const char *access = element_of(arena, row);
    if (owner != row && owner->name)
        access = arena_printf(arena, "%s.%s", element_of(arena, owner), access);
    draft.use.title = arena_printf(arena, "%s in %s", access, stage_description(stage));

    const char *type = draft_numeric_type(&draft, row->type.scalar, row->type.rows, row->type.columns);
    const char *value = draft_global(&draft, "", type, "value");
    const char *statement = owner->storage == STORAGE_OUT ? arena_printf(arena, "%s = %s;", access, value)
                                                          : arena_printf(arena, "%s = %s;", value, access);
    return draft_finish(&draft, statement, 1U << stage, uses);
}

static unsigned add_stages(Arena *arena, const BuiltinVariable *owner, const BuiltinVariable *row, Uses *uses)
{
    unsigned count = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        count += add_access(arena, owner, row, (Stage)stage, uses);
    return count;
}

/* glslang asks for these extensions even where the constant's gate is open without them. */
static void demand_glslang_extensions(Draft *draft, const BuiltinVariable *row)
{
    if (gate_extensions[gates[row->gate].extensions] == EXTENSION_KHR_MEMORY_SCOPE_SEMANTICS)
        demand_extension(draft->arena, &draft->demands, EXTENSION_KHR_MEMORY_SCOPE_SEMANTICS);
    if (row->need.capabilities[0] == SpvCapabilityRayTraversalPrimitiveCullingKHR)
        demand_extension(draft->arena, &draft->demands, EXTENSION_EXT_RAY_FLAGS_PRIMITIVE_CULLING);
}

/* An array's size cannot be negative, so a compiler accepts the statement only if it has the row's value. */
static unsigned add_constant(Arena *arena, const BuiltinVariable *row, Uses *uses)
{
    const char *name = known_text(row->name);
    Draft draft = {.arena = arena, .use.need = &row->need, .use.title = name};
    demand_gate(arena, &draft.demands, row->gate);
    demand_glslang_extensions(&draft, row);

    Strings components = {0};
    for (unsigned i = 0; i < row->type.rows; i++)
        VECTOR_PUSH(arena, components, arena_printf(arena, "%d", row->values[i]));

    const char *type = draft_numeric_type(&draft, row->type.scalar, row->type.rows, 1);
    const char *expected = arena_printf(arena, "%s(%s)", type, strings_join(arena, &components, ", "));
    const char *value = draft_global(&draft, "", type, "value");
    const char *statement = arena_printf(arena, "int check[%s == %s ? 1 : -1]; %s = %s;", name, expected, value, name);
    return draft_finish(&draft, statement, STAGES_ALL, uses);
}

static bool is_member(const BuiltinVariable *row)
{
    return row->role == ROLE_MEMBER || row->role == ROLE_FIELD;
}

/* A member is tried through each instance of its block, and an instance through the first member that it has. */
static unsigned add_block_accesses(Arena *arena, const BuiltinVariable *row, Uses *uses)
{
    unsigned count = 0;
    Span rows = known_names[row->block].variables;
    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinVariable *other = &builtin_variables[rows.first + i];
        if (is_member(row) && !is_member(other))
            count += add_stages(arena, other, row, uses);
        else if (!is_member(row) && is_member(other) && count == 0)
            count += add_stages(arena, row, other, uses);
    }
    return count;
}

unsigned add_accesses(Arena *arena, const BuiltinVariable *row, Uses *uses)
{
    if (row->role == ROLE_CONSTANT)
        return add_constant(arena, row, uses);
    if (row->block)
        return add_block_accesses(arena, row, uses);
    return add_stages(arena, row, row, uses);
}
