/* Finds what keeps a path out of a depfile, and escapes the paths that can be written. */
#include "support/depfile_path.h"

#include "support/platform.h"

#include <stdlib.h>
#include <string.h>

typedef enum { ANYWHERE, IN_TARGET, AT_END, AFTER_BACKSLASH } Situation;

static const struct {
    Situation situation;
    const char *characters, *reason;
} obstacles[] = {
    {ANYWHERE, "\r\n", "it has a line break"},
    {ANYWHERE, "\t", "Ninja ends a path at a tab"},
    {ANYWHERE, ";", "Ninja ends a path at ';'"},
    {ANYWHERE, "|", "Ninja ends a path at '|'"},
    {ANYWHERE, "*", "Ninja ends a path at '*'"},
    {ANYWHERE, "<>", "Ninja ends a path at '<' or '>'"},
    {ANYWHERE, "^", "Ninja ends a path at '^'"},
    {ANYWHERE, "`", "Ninja ends a path at '`'"},
    {IN_TARGET, "=", "Make takes a target with '=' for an assignment"},
    {IN_TARGET, "%", "Make takes a target with '%' for a pattern"},
    {AT_END, ")", "Make takes a path that ends in ')' for a member of an archive"},
    {AT_END, " ", "Make drops a space at the end of a path"},
    {AT_END, ":&\\", "a ':', '&' or '\\' at the end of a path would join what follows it"},
    {AFTER_BACKSLASH, "#$:=%?[", "Make and Ninja disagree about a '\\' before one of # $ : = % ? ["},
};

static bool is_at(Situation situation, const char *path, const char *at, DepfileRole role)
{
    switch (situation) {
    case IN_TARGET:
        return role == DEPFILE_TARGET;
    case AT_END:
        return !at[1];
    case AFTER_BACKSLASH:
        return at > path && at[-1] == '\\';
    default:
        return true;
    }
}

static const char *character_obstacle(const char *path, const char *at, DepfileRole role)
{
    for (size_t i = 0; i < sizeof obstacles / sizeof *obstacles; i++)
        if (strchr(obstacles[i].characters, *at) && is_at(obstacles[i].situation, path, at, role))
            return obstacles[i].reason;

    bool is_control = (unsigned char)*at < ' ' || *at == '\x7F';
    return is_control ? "Ninja ends a path at a control character" : NULL;
}

/* Make drops a leading "./" before it looks for a tilde. */
static bool starts_at_home(const char *path)
{
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    return *path == '~' && (!path[1] || strchr(path, '/'));
}

static bool starts_with_assignment(const char *path)
{
    return *path == '=' || (*path && strchr("+?!", *path) && path[1] == '=');
}

const char *depfile_obstacle(const char *path, DepfileRole role)
{
    if (starts_at_home(path))
        return "Make takes a leading '~' for a home folder";
    if (starts_with_assignment(path))
        return "Make takes its start for an assignment";

    const char *obstacle = NULL;
    for (const char *at = path; *at && !obstacle; at++)
        obstacle = character_obstacle(path, at, role);
    return obstacle;
}

void depfile_add_path(Text *text, const char *path)
{
    for (const char *at = path; *at; at++) {
        bool ends_drive = *at == ':' && at == path + 1 && strspn(at + 1, "/\\") > 0;
        bool leads_to_space = *at == '\\' && at[strspn(at, "\\")] == ' ';

        if (*at == '$')
            text_add(text, "$");
        else if ((strchr(" #:", *at) && !ends_drive) || leads_to_space)
            text_add(text, "\\");
        text_add_bytes(text, at, 1);
    }
}

/* Whether Make, finding this right after a rule's colon, would set a variable for the target. */
static bool looks_like_variable(const char *path)
{
    static const char directives[][9] = {"define", "undefine", "export", "unexport", "override", "private"};
    for (size_t i = 0; i < sizeof directives / sizeof *directives; i++)
        if (strcmp(path, directives[i]) == 0)
            return true;
    return strchr(path, '=') != NULL;
}

/* Make reads "a.spv: v=1/a.frag" as an assignment, and no escape helps. It is a rule again if a plain prerequisite
 * comes first. The compiler serves, since every output does depend on it. */
void depfile_add_colon(Text *text, const char *first)
{
    text_add(text, ":");
    if (!looks_like_variable(first))
        return;

    char *program = platform_own_path();
    bool is_plain = program && !looks_like_variable(program) && !depfile_obstacle(program, DEPFILE_PREREQUISITE);
    text_add(text, " ");
    depfile_add_path(text, is_plain ? program : "/dev/null");
    free(program);
}
