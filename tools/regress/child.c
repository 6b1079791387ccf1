/* What is common to all the children of demi-regress. */
#include "regress/child.h"

enum { LONGEST_COMPLAINT = 300 };

/* What marks the line that tells why a child failed, from the best sign to the worst. An unsupported extension that is
 * only enabled draws a warning, but that explains the errors after it. The last sign finds the first line. */
static const char *const complaint_signs[] = {"extension not supported", "ERROR:", "error:", "rror", ""};

const char *child_find(Arena *arena, const char *name)
{
    char *path = platform_find_program(name);
    const char *copy = path ? arena_duplicate(arena, path) : NULL;
    free(path);
    return copy;
}

const char *const *child_arguments(Arena *arena, Strings words)
{
    Strings arguments = {0};
    strings_add(arena, &arguments, words.items, words.count);
    VECTOR_PUSH(arena, arguments, NULL);
    return arguments.items;
}

const char *child_text(const Contents *printed)
{
    return printed->size ? printed->bytes : "";
}

const char *child_crash(Arena *arena, const ChildResult *child)
{
    if (child->end == CHILD_TIMED_OUT)
        return "passes the time limit";
    if (child->end == CHILD_SIGNALLED)
        return arena_printf(arena, "is ended by signal %d", child->code);
    return NULL;
}

/* The first line that contains `sign`, cut short if it is long. Null if there is none, or it is empty. */
static const char *line_with(Arena *arena, const char *text, const char *sign)
{
    const char *line = strstr(text, sign);
    if (!line)
        return NULL;
    while (line > text && line[-1] != '\n')
        line--;

    size_t length = MIN(strcspn(line, "\r\n"), (size_t)LONGEST_COMPLAINT);
    return length ? arena_string(arena, line, length) : NULL;
}

const char *child_complaint(Arena *arena, const ChildResult *child)
{
    for (size_t i = 0; i < COUNT_OF(complaint_signs); i++) {
        const char *line = line_with(arena, child_text(&child->errors), complaint_signs[i]);
        if (!line)
            line = line_with(arena, child_text(&child->output), complaint_signs[i]);
        if (line)
            return line;
    }
    return arena_printf(arena, "exit code %d", child->code);
}
