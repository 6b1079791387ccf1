/* Reading a manifest: a heading, and then a keyword and its words on each line. Reading stops at the first mistake. */
#include "manifest/reader.h"

#include "base/path.h"
#include "support/platform.h"

#include <errno.h>

enum { MOST_MEBIBYTES = 256, MOST_BYTES = MOST_MEBIBYTES << 20 };

static bool close_entry(Reader *reader)
{
    if (reader->entry == &reader->manifest->head)
        return true;
    return jobs_add_entry(reader->manifest, reader->entry);
}

static bool read_shader(Reader *reader, Strings words)
{
    if (!close_entry(reader))
        return false;

    const Entry *head = &reader->manifest->head;
    Entry *entry = ARENA_NEW(reader->arena, Entry);
    *entry = (Entry){.dialect = head->dialect,
                     .folder = head->folder,
                     .output = head->output,
                     .line = reader->line,
                     .output_line = head->output_line,
                     .sources = words};
    for (size_t i = 0; i < head->axes.count; i++)
        VECTOR_PUSH(reader->arena, entry->axes, head->axes.items[i]);

    reader->entry = entry;
    return true;
}

static bool read_flags(Reader *reader, Strings words)
{
    strings_add(reader->arena, &reader->entry->flags, words.items, words.count);
    VECTOR_PUSH(reader->arena, reader->manifest->flag_lines, (FlagLine){words, reader->line});
    return true;
}

static bool read_output(Reader *reader, Strings words)
{
    reader->entry->output = words.items[0];
    reader->entry->output_line = reader->line;
    return true;
}

static bool read_folder(Reader *reader, Strings words)
{
    const char *manifest_folder = path_folder(reader->arena, reader->manifest->path);
    reader->entry->folder = path_tidy(reader->arena, path_join(reader->arena, manifest_folder, words.items[0]));
    return true;
}

static bool read_dialect(Reader *reader, Strings words)
{
    if (!manifest_find_dialect(words.items[0], &reader->entry->dialect))
        return READER_FAIL(reader, "the dialect is demi, glslangValidator or glslc, and not '%s'", words.items[0]);
    return true;
}

typedef struct {
    const char *name;
    const char *usage; /* of the words that follow it */
    bool takes_many;
    LineReader *read;
} Keyword;

/* clang-format off */
static const Keyword keywords[] = {
    {"shader",  "SOURCE...",       true,  read_shader},
    {"flags",   "FLAG...",         true,  read_flags},
    {"axis",    "NAME [VALUE]...", true,  read_axis},
    {"choice",  "LABEL [FLAG]...", true,  read_choice},
    {"exclude", "AXIS=LABEL...",   true,  read_exclude},
    {"output",  "PATTERN",         false, read_output},
    {"folder",  "PATH",            false, read_folder},
    {"dialect", "NAME",            false, read_dialect},
};
/* clang-format on */

static const Keyword *find_keyword(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (is_same_text(name, keywords[i].name))
            return &keywords[i];
    return NULL;
}

static bool read_keyword_line(Reader *reader, Strings words)
{
    const Keyword *keyword = find_keyword(words.items[0]);
    if (!keyword)
        return READER_FAIL(
            reader, "a line starts with shader, flags, axis, choice, exclude, output, folder or dialect, and not '%s'",
            words.items[0]);

    if (keyword->read != read_choice && !reader_close_axis(reader))
        return false;

    Strings rest = strings_after(words, 1);
    if (rest.count == 0)
        return READER_FAIL(reader, "expected '%s %s'", keyword->name, keyword->usage);
    if (rest.count > 1 && !keyword->takes_many)
        return READER_FAIL(reader, "expected '%s %s'; put a word with blanks in double quotes", keyword->name,
                           keyword->usage);
    return keyword->read(reader, rest);
}

static bool fail_for_heading(Manifest *manifest, unsigned line)
{
    return manifest_fail(manifest, line,
                         "a manifest starts with '%s %d', and a shader's name ends in a stage such as .frag",
                         MANIFEST_HEADING, MANIFEST_VERSION);
}

static bool read_heading(Reader *reader, Strings words)
{
    if (words.count != 2 || !is_same_text(words.items[0], MANIFEST_HEADING))
        return fail_for_heading(reader->manifest, reader->line);

    const char *version = words.items[1];
    if (!is_same_text(version, arena_printf(reader->arena, "%d", MANIFEST_VERSION)))
        return READER_FAIL(reader, "this demi reads manifests of version %d, and not '%s'", MANIFEST_VERSION, version);

    reader->entry = &reader->manifest->head;
    return true;
}

/* Reads the line at `*text`, and moves to its end. `end` is that of the file. */
static bool read_line(Reader *reader, const char **text, const char *end)
{
    Strings words = {0};
    const char *mistake = manifest_split_line(reader->arena, text, &words);
    if (**text == '\0' && *text < end)
        return READER_FAIL(reader, "a manifest is UTF-8 text, but this line has a zero byte, as UTF-16 would");
    if (words.count == 0)
        return true;

    /* A file with no heading is probably no manifest, and to say so helps more than to speak of its quotes. */
    if (!reader->entry)
        return read_heading(reader, words);
    if (mistake)
        return READER_FAIL(reader, "%s", mistake);
    return read_keyword_line(reader, words);
}

static bool read_lines(Reader *reader, const Contents *contents)
{
    const char *end = contents->bytes + contents->size;
    for (const char *text = manifest_first_line(contents->bytes); text < end; text = manifest_next_line(text)) {
        reader->line++;
        if (!read_line(reader, &text, end))
            return false;
    }

    if (!reader->entry)
        return fail_for_heading(reader->manifest, 1);
    if (!reader_close_axis(reader))
        return false;
    return close_entry(reader);
}

Manifest *manifest_read(const char *path)
{
    Manifest *manifest = manifest_new();
    Arena *arena = &manifest->arena;
    manifest->path = arena_duplicate(arena, path);
    manifest->head.folder = path_tidy(arena, path_folder(arena, path));

    Reader reader = {.manifest = manifest, .arena = arena};
    Contents contents;
    if (!platform_read_some(path, MOST_BYTES + 1, &contents))
        manifest_fail(manifest, 0, "cannot read '%s': %s", path, strerror(errno));
    else if (contents.size > MOST_BYTES)
        manifest_fail(manifest, 0, "'%s' is past the limit of %d MiB for a manifest", path, MOST_MEBIBYTES);
    else
        read_lines(&reader, &contents);

    digest_free_table(&reader.labels);
    free(contents.bytes);
    return manifest;
}
