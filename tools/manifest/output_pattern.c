/* The pattern of an `output` line. A name in braces is a placeholder, and a doubled brace stands for a brace. */
#include "manifest/internal.h"

#include "base/path.h"

#define DEFAULT_PATTERN "{source}{choices}.spv"

/* Any name that is not listed here is taken for an axis. */
typedef enum {
    PLACEHOLDER_SOURCE,
    PLACEHOLDER_NAME,
    PLACEHOLDER_STEM,
    PLACEHOLDER_CHOICES,
    PLACEHOLDER_AXIS
} Placeholder;

static const char placeholder_names[PLACEHOLDER_AXIS][sizeof "choices"] = {
    [PLACEHOLDER_SOURCE] = "source",
    [PLACEHOLDER_NAME] = "name",
    [PLACEHOLDER_STEM] = "stem",
    [PLACEHOLDER_CHOICES] = "choices",
};

static Placeholder find_placeholder(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(placeholder_names); i++)
        if (is_same_text(name, placeholder_names[i]))
            return (Placeholder)i;
    return PLACEHOLDER_AXIS;
}

bool output_pattern_reserves(const char *name)
{
    return find_placeholder(name) != PLACEHOLDER_AXIS;
}

static void add_all_labels(Text *output, const Permutation *permutation)
{
    for (size_t i = 0; i < permutation->entry->axes.count; i++)
        text_format(output, ".%s", permutation->choices[i]->label);
}

/* False if the entry has no such axis. */
static bool add_label(Text *output, const Permutation *permutation, const char *axis_name)
{
    const Entry *entry = permutation->entry;
    for (size_t i = 0; i < entry->axes.count; i++) {
        if (is_same_text(entry->axes.items[i]->name, axis_name)) {
            text_add(output, permutation->choices[i]->label);
            return true;
        }
    }
    return false;
}

/* False if the name means nothing. */
static bool add_placeholder(Text *output, const Permutation *permutation, const char *name)
{
    const char *file_name = path_name(permutation->source);
    switch (find_placeholder(name)) {
    case PLACEHOLDER_SOURCE:
        text_add(output, path_inner(permutation->source));
        break;
    case PLACEHOLDER_NAME:
        text_add(output, file_name);
        break;
    case PLACEHOLDER_STEM:
        text_add_bytes(output, file_name, strcspn(file_name, "."));
        break;
    case PLACEHOLDER_CHOICES:
        add_all_labels(output, permutation);
        break;
    case PLACEHOLDER_AXIS:
        return add_label(output, permutation, name);
    }
    return true;
}

/* Expands the placeholder that the single brace at `*pattern` should open, and moves past it. Returns null, or the part
 * of the pattern that is wrong. */
static const char *expand_braces(Text *output, const Permutation *permutation, const char **pattern)
{
    const char *start = *pattern;
    const char *close = strchr(start, '}');
    if (!close)
        return start;
    if (close == start)
        return "}";

    *pattern = close + 1;
    const char *name = arena_string(output->arena, start + 1, (size_t)(close - start) - 1);
    if (!add_placeholder(output, permutation, name))
        return arena_printf(output->arena, "{%s}", name);
    return NULL;
}

const char *output_pattern_expand(Text *output, const Permutation *permutation)
{
    const char *pattern = permutation->entry->output ? permutation->entry->output : DEFAULT_PATTERN;
    while (*pattern) {
        size_t plain_length = strcspn(pattern, "{}");
        if (plain_length > 0) {
            text_add_bytes(output, pattern, plain_length);
            pattern += plain_length;
        } else if (pattern[0] == pattern[1]) {
            text_add_character(output, pattern[0]);
            pattern += 2;
        } else {
            const char *mistake = expand_braces(output, permutation, &pattern);
            if (mistake)
                return mistake;
        }
    }
    return NULL;
}

const char *output_pattern_quote(Arena *arena, const char *output)
{
    Text pattern = {.arena = arena};
    for (; *output; output++) {
        text_add_character(&pattern, *output);
        if (*output == '{' || *output == '}')
            text_add_character(&pattern, *output);
    }
    return text_string(&pattern);
}
