/* Reading the lines that make an entry's permutations: `axis`, `choice` and `exclude`. */
#include "manifest/reader.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"
#define DIGITS "0123456789"

/* The choices of one axis that have one label. An axis may have very many choices, so labels are kept in a table. */
typedef struct {
    Digest key;
    Ranges choices; /* of one choice each */
} Label;

/* No two axes are on the same line, so the line stands for the axis. */
static Digest label_key(const Axis *axis, const char *text)
{
    Digester digester = digest_start();
    digest_add_number(&digester, axis->line);
    digest_add_text(&digester, text);
    return digest_finish(&digester);
}

static void add_label(Reader *reader, const char *text, size_t choice)
{
    Digest key = label_key(reader->open_axis, text);
    Label *label = digest_find(&reader->labels, key);
    if (!label) {
        label = ARENA_NEW(reader->arena, Label);
        label->key = key;
        digest_put(&reader->labels, label);
    }

    VECTOR_PUSH(reader->arena, label->choices, (Range){choice, choice + 1});
}

static bool add_choice(Reader *reader, const char *label, Strings flags)
{
    Axis *axis = reader->open_axis;
    if (!*label || strpbrk(label, ",=/\\"))
        return READER_FAIL(reader,
                           "'%s' cannot be a label, which is not empty and has none of , = / \\ in it; "
                           "write 'choice LABEL -D%s=VALUE' below the axis",
                           label, axis->name);

    Choice choice = {.label = label, .condition = arena_printf(reader->arena, "%s=%s", axis->name, label)};
    strings_add(reader->arena, &choice.flags, flags.items, flags.count);
    VECTOR_PUSH(reader->arena, reader->manifest->flag_lines, (FlagLine){choice.flags, reader->line});

    add_label(reader, label, axis->choices.count);
    VECTOR_PUSH(reader->arena, axis->choices, choice);
    return true;
}

static bool find_axis(const Entry *entry, const char *name, size_t *index)
{
    for (size_t i = 0; i < entry->axes.count; i++) {
        if (is_same_text(entry->axes.items[i]->name, name)) {
            *index = i;
            return true;
        }
    }
    return false;
}

static bool is_macro_name(const char *name)
{
    return strspn(name, LETTERS) > 0 && name[strspn(name, LETTERS DIGITS)] == '\0';
}

static bool check_new_axis(Reader *reader, const char *name)
{
    if (!is_macro_name(name))
        return READER_FAIL(reader, "an axis is named like a macro, and not '%s'; blanks part it from its values", name);
    if (output_pattern_reserves(name))
        return READER_FAIL(reader, "an axis cannot be named '%s', since {%s} has a meaning in 'output'", name, name);

    const Entry *entry = reader->entry;
    size_t earlier;
    if (find_axis(entry, name, &earlier))
        return READER_FAIL(reader, "line %u has already made an axis %s", entry->axes.items[earlier]->line, name);
    if (entry->axes.count == MANIFEST_MOST_AXES)
        return READER_FAIL(reader, "a shader has more axes than the limit of %d", MANIFEST_MOST_AXES);
    return true;
}

bool read_axis(Reader *reader, Strings words)
{
    const char *name = words.items[0];
    if (!check_new_axis(reader, name))
        return false;

    Axis *axis = ARENA_NEW(reader->arena, Axis);
    *axis = (Axis){.name = name, .line = reader->line};
    VECTOR_PUSH(reader->arena, reader->entry->axes, axis);
    reader->open_axis = axis;

    for (size_t i = 1; i < words.count; i++) {
        const char *define = arena_printf(reader->arena, "-D%s=%s", name, words.items[i]);
        if (!add_choice(reader, words.items[i], strings_of(&define, 1)))
            return false;
    }
    return true;
}

bool read_choice(Reader *reader, Strings words)
{
    if (!reader->open_axis)
        return READER_FAIL(reader, "a 'choice' line comes straight after its 'axis' line, or after another choice");
    return add_choice(reader, words.items[0], strings_after(words, 1));
}

bool reader_close_axis(Reader *reader)
{
    const Axis *axis = reader->open_axis;
    reader->open_axis = NULL;
    if (axis && axis->choices.count == 0)
        return manifest_fail(reader->manifest, axis->line, "the axis %s has no values, and no 'choice' lines",
                             axis->name);
    return true;
}

/* Adds the choices that have the labels of a list, in which commas separate them. */
static bool read_labels(Reader *reader, const Axis *axis, const char *list, Ranges *choices)
{
    for (;;) {
        size_t length = strcspn(list, ",");
        const char *text = arena_string(reader->arena, list, length);
        const Label *label = digest_find(&reader->labels, label_key(axis, text));
        if (!label)
            return READER_FAIL(reader, "the axis %s has no choice '%s'", axis->name, text);

        for (size_t i = 0; i < label->choices.count; i++)
            VECTOR_PUSH(reader->arena, *choices, label->choices.items[i]);

        if (list[length] == '\0')
            return true;
        list += length + 1;
    }
}

/* AXIS=LABEL,LABEL or AXIS!=LABEL,LABEL */
static bool read_condition(Reader *reader, const char *word, Exclusion *exclusion)
{
    size_t name_length = strcspn(word, "!=");
    bool is_negated = starts_with(word + name_length, "!=");
    if (!is_negated && word[name_length] != '=')
        return READER_FAIL(reader, "a condition is AXIS=LABEL or AXIS!=LABEL with no blanks, and not '%s'", word);

    const char *name = arena_string(reader->arena, word, name_length);
    size_t axis;
    if (!find_axis(reader->entry, name, &axis))
        return READER_FAIL(reader, "no axis above this line is named '%s'", name);

    const char *labels = word + name_length + strlen(is_negated ? "!=" : "=");
    Ranges named = {0};
    if (!read_labels(reader, reader->entry->axes.items[axis], labels, &named))
        return false;

    exclusion_add_condition(reader->arena, reader->entry, exclusion, axis, named, is_negated);
    return true;
}

bool read_exclude(Reader *reader, Strings words)
{
    Exclusion exclusion = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!read_condition(reader, words.items[i], &exclusion))
            return false;

    VECTOR_PUSH(reader->arena, reader->entry->exclusions, exclusion);
    return true;
}
