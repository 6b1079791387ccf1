/* Stages by their short names, which are also their files' suffixes. */
#include "cli/command.h"

#include <string.h>

static const char names[][6] = {"vert", "tesc", "tese", "geom",  "frag",  "comp",  "task",
                                "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall"};

static int stage_of_text(const char *text, size_t length)
{
    for (int stage = 0; stage <= DEMI_STAGE_CALLABLE; stage++)
        if (strlen(names[stage]) == length && memcmp(names[stage], text, length) == 0)
            return stage;
    return NO_STAGE;
}

int stage_of_name(const char *name)
{
    return stage_of_text(name, strlen(name));
}

/* A last suffix of .glsl is passed over. */
int stage_of_path(const char *path)
{
    const char *end = strrchr(path, '.');
    end = end && strcmp(end, ".glsl") == 0 ? end : path + strlen(path);
    const char *start = end;
    while (start > path && start[-1] != '.')
        start--;
    return start > path ? stage_of_text(start, (size_t)(end - start)) : NO_STAGE;
}

const char *stage_name(int stage)
{
    return names[stage];
}
