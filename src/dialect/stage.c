/* How the tools choose a shader's stage: by a name, by a file's suffix, or by glslc's #pragma shader_stage. */
#include "dialect/dialect.h"

#include "base/path.h"

static const struct {
    char suffix[6], name[12];
} stages[] = {{"vert", "vertex"},   {"tesc", "tesscontrol"}, {"tese", "tesseval"}, {"geom", "geometry"},
              {"frag", "fragment"}, {"comp", "compute"},     {"task", "task"},     {"mesh", "mesh"},
              {"rgen", "raygen"},   {"rint", "intersect"},   {"rahit", "anyhit"},  {"rchit", "closest"},
              {"rmiss", "miss"},    {"rcall", "callable"}};

static bool is_spelt(const char *spelling, const char *text, size_t length)
{
    return strlen(spelling) == length && memcmp(spelling, text, length) == 0;
}

static demi_stage stage_of_suffix(const char *text, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (is_spelt(stages[i].suffix, text, length))
            return (demi_stage)i;
    return DEMI_STAGE_UNKNOWN;
}

demi_stage demi_stage_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (is_same_text(stages[i].name, name))
            return (demi_stage)i;
    return stage_of_suffix(name, strlen(name));
}

demi_stage demi_stage_of_path(const char *path)
{
    const char *end = path + strlen(path);
    if (path_has_suffix(path, ".glsl"))
        end -= strlen(".glsl");

    const char *start = end;
    while (start > path && start[-1] != '.')
        start--;
    return start > path ? stage_of_suffix(start, (size_t)(end - start)) : DEMI_STAGE_UNKNOWN;
}

const char *demi_stage_suffix(demi_stage stage)
{
    return (size_t)stage < COUNT_OF(stages) ? stages[stage].suffix : NULL;
}

/* What follows `start` and any spaces; null if `text` is null or starts otherwise. */
static const char *skip(const char *text, const char *start)
{
    if (!text || !starts_with(text, start))
        return NULL;

    text += strlen(start);
    return text + strspn(text, " \t");
}

/* What a line's #pragma shader_stage has in its parentheses; null for any other line. */
static const char *pragma_argument(Arena *arena, const char *line)
{
    const char *pragma = skip(skip(line, "#"), "pragma");
    const char *argument = skip(skip(pragma, "shader_stage"), "(");
    return argument ? arena_string(arena, argument, strcspn(argument, " \t)\n")) : NULL;
}

void dialect_find_stage(Diagnostics *diagnostics, const char *name, const char *text, demi_stage *stage)
{
    demi_stage found = DEMI_STAGE_UNKNOWN;
    for (const char *line = text; line; line = skip(strchr(line, '\n'), "\n")) {
        const char *argument = pragma_argument(diagnostics->arena, line);
        if (!argument)
            continue;

        demi_stage named = demi_stage_named(argument);
        if (named == DEMI_STAGE_UNKNOWN)
            report_fatal(diagnostics, 0, "'%s': #pragma shader_stage names '%s', which is not a stage", name, argument);
        if (found != DEMI_STAGE_UNKNOWN && found != named)
            report_fatal(diagnostics, 0, "'%s': #pragma shader_stage names both %s and %s", name, stages[found].name,
                         stages[named].name);
        *stage = found = named;
    }
}
