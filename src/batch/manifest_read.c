/* Reading a manifest: a keyword and its words on each line. */
#include "batch/manifest_parts.h"

#include "batch/path.h"
#include "platform/platform.h"

#include <errno.h>

#define NAME_STARTS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"
#define DIGITS "0123456789"

enum { MOST_MEBIBYTES = 256 };

typedef struct {
    Manifest *manifest;
    Pool *pool;
    Entry *entry;    /* null before the heading */
    Axis *open_axis; /* which `choice` lines add to */
    unsigned line;
} Reader;

#define FAIL(reader, ...) manifest_fail((reader)->manifest, (reader)->line, __VA_ARGS__)

bool manifest_fail(Manifest *manifest, unsigned line, const char *pattern, ...)
{
    if (manifest->error)
        return false;
    String message = {0};
    if (line)
        string_format(&message, "%s:%u: error: ", manifest->path, line);
    else
        string_add(&message, "demi: error: ");
    va_list arguments;
    va_start(arguments, pattern);
    string_format_list(&message, pattern, arguments);
    va_end(arguments);
    manifest->error = string_finish(&message, &manifest->pool);
    return false;
}

static const char dialect_names[][17] = {"demi", "glslangValidator", "glslc"};

const char *manifest_dialect_name(ManifestDialect dialect)
{
    return dialect_names[dialect];
}

bool manifest_find_dialect(const char *name, ManifestDialect *dialect)
{
    for (*dialect = MANIFEST_DEMI; *dialect < MANIFEST_GLSLC && !is_same(name, dialect_names[*dialect]);)
        ++*dialect;
    return is_same(name, dialect_names[*dialect]);
}

static bool close_axis(Reader *reader)
{
    const Axis *axis = reader->open_axis;
    reader->open_axis = NULL;
    return !axis || axis->choices.count ||
           manifest_fail(reader->manifest, axis->line, "the axis %s has no values, and no 'choice' lines", axis->name);
}

static bool close_entry(Reader *reader)
{
    return reader->entry == &reader->manifest->head || manifest_add_jobs(reader->manifest, reader->entry);
}

static bool read_shader(Reader *reader, WordList words)
{
    if (!close_entry(reader))
        return false;
    const Entry *head = &reader->manifest->head;
    Entry *entry = reader->entry = POOL_NEW(reader->pool, Entry, 1);
    *entry = (Entry){.dialect = head->dialect,
                     .folder = head->folder,
                     .output = head->output,
                     .line = reader->line,
                     .output_line = head->output_line,
                     .sources = words};
    for (size_t i = 0; i < head->axes.count; i++)
        LIST_ADD(reader->pool, entry->axes, head->axes.items[i]);
    return true;
}

static bool read_flags(Reader *reader, WordList words)
{
    words_add(reader->pool, &reader->entry->flags, words.items, words.count);
    LIST_ADD(reader->pool, reader->manifest->flag_lines, (FlagLine){words, reader->line});
    return true;
}

static bool read_dialect(Reader *reader, WordList words)
{
    return manifest_find_dialect(words.items[0], &reader->entry->dialect) ||
           FAIL(reader, "the dialect is demi, glslangValidator or glslc, and not '%s'", words.items[0]);
}

static bool read_folder(Reader *reader, WordList words)
{
    const char *home = path_folder(reader->pool, reader->manifest->path);
    reader->entry->folder = path_tidy(reader->pool, path_join(reader->pool, home, words.items[0]));
    return true;
}

static bool read_output(Reader *reader, WordList words)
{
    reader->entry->output = words.items[0];
    reader->entry->output_line = reader->line;
    return true;
}

/* The count of axes, if there is none of this name. */
static size_t find_axis(const Entry *entry, const char *name)
{
    size_t index = 0;
    while (index < entry->axes.count && !is_same(entry->axes.items[index]->name, name))
        index++;
    return index;
}

static bool add_choice(Reader *reader, const char *label, const char *const *flags, size_t flag_count)
{
    if (!*label || strpbrk(label, ",=/\\"))
        return FAIL(reader,
                    "'%s' cannot be a label, which is not empty and has none of , = / \\ in it; "
                    "write 'choice LABEL -D%s=VALUE' below the axis",
                    label, reader->open_axis->name);
    Choice choice = {.label = label, .condition = pool_format(reader->pool, "%s=%s", reader->open_axis->name, label)};
    words_add(reader->pool, &choice.flags, flags, flag_count);
    LIST_ADD(reader->pool, reader->manifest->flag_lines, (FlagLine){choice.flags, reader->line});
    LIST_ADD(reader->pool, reader->open_axis->choices, choice);
    return true;
}

static bool read_axis(Reader *reader, WordList words)
{
    Entry *entry = reader->entry;
    const char *name = words.items[0];
    if (!strspn(name, NAME_STARTS) || name[strspn(name, NAME_STARTS DIGITS)])
        return FAIL(reader, "an axis is named like a macro, and not '%s'; blanks part it from its values", name);
    if (manifest_is_placeholder(name))
        return FAIL(reader, "an axis cannot be named '%s', since {%s} has a meaning in 'output'", name, name);
    if (find_axis(entry, name) < entry->axes.count)
        return FAIL(reader, "line %u has already made an axis %s", entry->axes.items[find_axis(entry, name)]->line,
                    name);
    if (entry->axes.count == MANIFEST_MOST_AXES)
        return FAIL(reader, "a shader has more axes than the limit of %d", MANIFEST_MOST_AXES);
    reader->open_axis = pool_copy(reader->pool, &(Axis){.name = name, .line = reader->line}, sizeof(Axis));
    LIST_ADD(reader->pool, entry->axes, reader->open_axis);
    for (size_t i = 1; i < words.count; i++) {
        const char *define = pool_format(reader->pool, "-D%s=%s", name, words.items[i]);
        if (!add_choice(reader, words.items[i], &define, 1))
            return false;
    }
    return true;
}

static bool read_choice(Reader *reader, WordList words)
{
    if (!reader->open_axis)
        return FAIL(reader, "a 'choice' line comes straight after its 'axis' line, or after another choice");
    return add_choice(reader, words.items[0], words.items + 1, words.count - 1);
}

static bool mark_label(Reader *reader, const Axis *axis, const char *label, bool *marks)
{
    bool is_found = false;
    for (size_t i = 0; i < axis->choices.count; i++)
        if (is_same(axis->choices.items[i].label, label))
            is_found = marks[i] = true;
    return is_found || FAIL(reader, "the axis %s has no choice '%s'", axis->name, label);
}

/* AXIS=LABEL,LABEL or AXIS!=LABEL,LABEL */
static bool read_condition(Reader *reader, const char *word, Exclusion *exclusion)
{
    const char *name = pool_text(reader->pool, word, strcspn(word, "!="));
    const char *labels = word + strlen(name);
    bool is_negated = starts_with(labels, "!=");
    if (!is_negated && *labels != '=')
        return FAIL(reader, "a condition is AXIS=LABEL or AXIS!=LABEL with no blanks, and not '%s'", word);
    size_t index = find_axis(reader->entry, name);
    if (index == reader->entry->axes.count)
        return FAIL(reader, "no axis above this line is named '%s'", name);
    const Axis *axis = reader->entry->axes.items[index];
    bool *holds = POOL_NEW(reader->pool, bool, axis->choices.count);
    for (labels += is_negated; *labels; labels += 1 + strcspn(labels + 1, ","))
        if (!mark_label(reader, axis, pool_text(reader->pool, labels + 1, strcspn(labels + 1, ",")), holds))
            return false;
    for (size_t i = 0; is_negated && i < axis->choices.count; i++)
        holds[i] = !holds[i];
    LIST_ADD(reader->pool, *exclusion, (Condition){index, holds});
    return true;
}

static bool read_exclude(Reader *reader, WordList words)
{
    Exclusion exclusion = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!read_condition(reader, words.items[i], &exclusion))
            return false;
    LIST_ADD(reader->pool, reader->entry->exclusions, exclusion);
    return true;
}

typedef struct {
    const char *name;
    bool (*read)(Reader *reader, WordList words);
    bool takes_many;
    const char *usage;
} Keyword;

static const Keyword keywords[] = {
    {"shader", read_shader, true, "SOURCE..."},       {"flags", read_flags, true, "FLAG..."},
    {"axis", read_axis, true, "NAME [VALUE]..."},     {"choice", read_choice, true, "LABEL [FLAG]..."},
    {"exclude", read_exclude, true, "AXIS=LABEL..."}, {"output", read_output, false, "PATTERN"},
    {"folder", read_folder, false, "PATH"},           {"dialect", read_dialect, false, "NAME"},
};

static bool read_heading(Reader *reader, WordList words)
{
    if (words.count != 2 || !is_same(words.items[0], MANIFEST_HEADING))
        return FAIL(reader, "a manifest starts with '%s %d', and a shader's name ends in a stage such as .frag",
                    MANIFEST_HEADING, MANIFEST_VERSION);
    if (!is_same(words.items[1], pool_format(reader->pool, "%d", MANIFEST_VERSION)))
        return FAIL(reader, "this demi reads manifests of version %d, and not '%s'", MANIFEST_VERSION, words.items[1]);
    reader->entry = &reader->manifest->head;
    return true;
}

static bool read_line(Reader *reader, WordList words)
{
    if (!reader->entry)
        return read_heading(reader, words);
    for (const Keyword *keyword = keywords; keyword < keywords + sizeof keywords / sizeof *keywords; keyword++) {
        if (!is_same(words.items[0], keyword->name))
            continue;
        if (keyword->read != read_choice && !close_axis(reader))
            return false;
        if (words.count < 2 || (words.count > 2 && !keyword->takes_many))
            return FAIL(reader, "expected '%s %s'%s", keyword->name, keyword->usage,
                        words.count > 2 ? "; put a word with blanks in double quotes" : "");
        WordList rest = {0};
        words_add(reader->pool, &rest, words.items + 1, words.count - 1);
        return keyword->read(reader, rest);
    }
    return FAIL(reader,
                "a line starts with shader, flags, axis, choice, exclude, output, folder or dialect, and not '%s'",
                words.items[0]);
}

static bool read_text(Reader *reader, const char *text, const char *end)
{
    for (text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0; text < end; text += starts_with(text, "\r\n") ? 2 : 1) {
        WordList words = {0};
        reader->line++;
        const char *mistake = manifest_split_line(reader->pool, &text, &words);
        if (!*text && text < end)
            return FAIL(reader, "a manifest is UTF-8 text, but this line has a zero byte, as UTF-16 would");
        if (mistake && reader->entry)
            return FAIL(reader, "%s", mistake);
        if (words.count && !read_line(reader, words))
            return false;
    }
    if (reader->entry)
        return close_axis(reader) && close_entry(reader);
    reader->line = 1;
    return read_heading(reader, (WordList){0});
}

Manifest *manifest_read(const char *path)
{
    Manifest *manifest = MEMORY_NEW(Manifest, 1);
    manifest->path = pool_string(&manifest->pool, path);
    manifest->head.folder = path_tidy(&manifest->pool, path_folder(&manifest->pool, path));
    Contents contents;
    if (!platform_read_some(path, ((size_t)MOST_MEBIBYTES << 20) + 1, &contents))
        manifest_fail(manifest, 0, "cannot read '%s': %s", path, strerror(errno));
    else if (contents.size > (size_t)MOST_MEBIBYTES << 20)
        manifest_fail(manifest, 0, "'%s' is past the limit of %d MiB for a manifest", path, MOST_MEBIBYTES);
    else
        read_text(&(Reader){.manifest = manifest, .pool = &manifest->pool}, contents.bytes,
                  contents.bytes + contents.size);
    free(contents.bytes);
    return manifest;
}

void manifest_free(Manifest *manifest)
{
    pool_free(&manifest->pool);
    free(manifest);
}

const char *manifest_error(const Manifest *manifest)
{
    return manifest->error;
}

const char *manifest_path(const Manifest *manifest)
{
    return manifest->path;
}

unsigned manifest_line_of_flag(const Manifest *manifest, const char *flag)
{
    for (size_t i = 0; i < manifest->flag_lines.count; i++) {
        const FlagLine *line = &manifest->flag_lines.items[i];
        for (size_t j = 0; j < line->flags.count; j++)
            if (line->flags.items[j] == flag)
                return line->line;
    }
    return 0;
}
