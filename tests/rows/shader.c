#include "shader.h"

#include "base/name.h"

/* The time that glslang and spirv-val take grows faster than a shader's length. */
enum { MOST_USES = 2000 };

static bool are_in_one_group(const Use *a, const Use *b)
{
    return a->group && b->group ? is_same_text(a->group, b->group) : a->group == b->group;
}

static Shader *shader_for(Arena *arena, Shaders *shaders, const Use *use, Sharing *may_share)
{
    for (uint32_t i = shaders->count; i-- > 0;) {
        Shader *shader = &shaders->items[i];
        const Use *first = shader->uses.items[0];
        if (shader->uses.count < MOST_USES && are_in_one_group(use, first) && may_share(use, first))
            return shader;
    }

    VECTOR_PUSH(arena, *shaders, (Shader){.setting = use->setting});
    return &VECTOR_LAST(*shaders);
}

Shaders shaders_of(Arena *arena, const Uses *uses, Sharing *may_share)
{
    Shaders shaders = {0};
    for (uint32_t i = 0; i < uses->count; i++) {
        const Use *use = uses->items[i];
        Shader *shader = shader_for(arena, &shaders, use, may_share);
        setting_merge(&shader->setting, &use->setting);
        VECTOR_PUSH(arena, shader->uses, use);
    }
    return shaders;
}

Shader shader_part(const Shader *shader, uint32_t first, uint32_t count)
{
    return (Shader){shader->setting, {shader->uses.items + first, count, count}};
}

static void add_directives(Arena *arena, const Setting *setting, Strings *lines)
{
    static const char *const profiles[] = {
        [PROFILE_CORE] = "", [PROFILE_COMPATIBILITY] = " compatibility", [PROFILE_ES] = " es"};

    const char *profile = setting->version == 100 ? "" : profiles[setting->profile];
    VECTOR_PUSH(arena, *lines, arena_printf(arena, "#version %u%s", setting->version, profile));
    for (int i = 0; i < EXTENSION_COUNT; i++)
        if (setting->enables[i])
            VECTOR_PUSH(arena, *lines, arena_printf(arena, "#extension %s : require", known_text(extensions[i].known)));
}

/* What the version and the stage cannot do without. */
static void add_defaults(Arena *arena, const Shader *shader, Strings *lines)
{
    static const char *const layouts[STAGE_COUNT] = {
        [STAGE_CONTROL] = "layout(vertices = 3) out;",
        [STAGE_EVALUATION] = "layout(triangles) in;",
        [STAGE_GEOMETRY] = "layout(triangles) in; layout(points, max_vertices = 4) out;",
        [STAGE_COMPUTE] = "layout(local_size_x = 1) in;",
        [STAGE_TASK] = "layout(local_size_x = 1) in;",
        [STAGE_MESH] = "layout(local_size_x = 1) in; layout(max_vertices = 6, max_primitives = 2) out;",
    };

    const Setting *setting = &shader->setting;
    if (setting->profile == PROFILE_ES)
        VECTOR_PUSH(arena, *lines, "precision highp float; precision highp int;");
    if (layouts[setting->stage])
        VECTOR_PUSH(arena, *lines, layouts[setting->stage]);

    const char *primitive = shader->uses.items[0]->primitive_layout;
    if (setting->stage == STAGE_MESH)
        VECTOR_PUSH(arena, *lines, primitive ? primitive : "layout(triangles) out;");
}

static void add_functions(Arena *arena, const Uses *uses, Strings *lines)
{
    for (uint32_t i = 0; i < uses->count; i++)
        VECTOR_PUSH(arena, *lines, uses->items[i]->definition);
    if (is_same_text(uses->items[0]->function, "main"))
        return;

    VECTOR_PUSH(arena, *lines, "void main() {");
    for (uint32_t i = 0; i < uses->count; i++)
        VECTOR_PUSH(arena, *lines, arena_printf(arena, "    %s();", uses->items[i]->function));
    VECTOR_PUSH(arena, *lines, "}");
}

Strings shader_lines(Arena *arena, const Shader *shader)
{
    Strings lines = {0};
    add_directives(arena, &shader->setting, &lines);
    add_defaults(arena, shader, &lines);

    for (uint32_t i = 0; i < shader->uses.count; i++) {
        const Strings *declarations = &shader->uses.items[i]->declarations;
        for (uint32_t k = 0; k < declarations->count; k++)
            strings_add_once(arena, &lines, declarations->items[k]);
    }

    add_functions(arena, &shader->uses, &lines);
    return lines;
}
