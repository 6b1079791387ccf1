/* Stages by their names. The short ones are also their files' suffixes. */
#include "cli/run.h"

#include <string.h>

static const struct {
    char suffix[6], name[12];
} stages[] = {{"vert", "vertex"},   {"tesc", "tesscontrol"}, {"tese", "tesseval"}, {"geom", "geometry"},
              {"frag", "fragment"}, {"comp", "compute"},     {"task", "task"},     {"mesh", "mesh"},
              {"rgen", "raygen"},   {"rint", "intersect"},   {"rahit", "anyhit"},  {"rchit", "closest"},
              {"rmiss", "miss"},    {"rcall", "callable"}};

static bool is_text(const char *word, const char *text, size_t length)
{
    return strlen(word) == length && memcmp(word, text, length) == 0;
}

static int stage_of_text(const char *text, size_t length, bool may_be_long)
{
    for (int stage = 0; stage <= DEMI_STAGE_CALLABLE; stage++)
        if (is_text(stages[stage].suffix, text, length) || (may_be_long && is_text(stages[stage].name, text, length)))
            return stage;
    return NO_STAGE;
}

int stage_of_name(const char *name)
{
    return stage_of_text(name, strlen(name), true);
}

/* A last suffix of .glsl is passed over. */
int stage_of_path(const char *path)
{
    const char *end = path + strlen(path) - (path_has_suffix(path, ".glsl") ? strlen(".glsl") : 0);
    const char *start = end;
    while (start > path && start[-1] != '.')
        start--;
    return start > path ? stage_of_text(start, (size_t)(end - start), false) : NO_STAGE;
}

const char *stage_name(int stage)
{
    return stages[stage].suffix;
}

/* What follows the word and any blanks; null if `text` is null or starts otherwise. */
static const char *skip(const char *text, const char *word)
{
    if (!text || strncmp(text, word, strlen(word)) != 0)
        return NULL;
    return text + strlen(word) + strspn(text + strlen(word), " \t");
}

bool stage_of_pragmas(const Log *log, const char *name, const char *text, int *stage)
{
    int found = NO_STAGE;
    for (const char *line = text; line; line = skip(strchr(line, '\n'), "\n")) {
        const char *word = skip(skip(skip(skip(line, "#"), "pragma"), "shader_stage"), "(");
        if (!word)
            continue;
        size_t length = strcspn(word, " \t)\n");
        int named = stage_of_text(word, length, true);
        if (named == NO_STAGE)
            return log_complaint(log, "'%s': #pragma shader_stage names '%.*s', which is not a stage", name,
                                 (int)length, word);
        if (found != NO_STAGE && found != named)
            return log_complaint(log, "'%s': #pragma shader_stage names both %s and %s", name, stages[found].name,
                                 stages[named].name);
        *stage = found = named;
    }
    return true;
}

bool path_has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, suffix) == 0;
}

const char *path_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name;
}
