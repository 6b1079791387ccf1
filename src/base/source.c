/* Files and expansions are kept in order of their locations, and so are found by binary search. */
#include "base/source.h"

#include <assert.h>

#define FIRST_EXPANSION 0x80000000U
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { BYTE_ORDER_MARK_LENGTH = sizeof BYTE_ORDER_MARK - 1, TRAILING_NULS = 2 };

/* Adding a file */

/* Returns the first `byte` from `from` up to `end`, or null. */
static char *find_byte(char *from, const char *end, char byte)
{
    return memchr(from, byte, (size_t)(end - from));
}

static void copy_text(Arena *arena, SourceFile *file, const char *text, size_t size)
{
    if (size >= BYTE_ORDER_MARK_LENGTH && memcmp(text, BYTE_ORDER_MARK, BYTE_ORDER_MARK_LENGTH) == 0) {
        text += BYTE_ORDER_MARK_LENGTH;
        size -= BYTE_ORDER_MARK_LENGTH;
    }

    file->size = (uint32_t)size;
    file->text = arena_take(arena, size + TRAILING_NULS);
    if (size)
        memcpy(file->text, text, size);
    memset(file->text + size, '\0', TRAILING_NULS);
}

/* A CR with no LF after it ends a line too (GLSL 3.1). */
static void replace_lone_returns(SourceFile *file)
{
    const char *end = file->text + file->size;
    for (char *at = find_byte(file->text, end, '\r'); at; at = find_byte(at + 1, end, '\r'))
        if (at[1] != '\n')
            *at = '\n';
}

/* Returns the length of a backslash with the LF or CRLF after it, or 0 if it does not end its line. */
static size_t continuation_length(const char *backslash)
{
    if (backslash[1] == '\n')
        return 2;
    return backslash[1] == '\r' ? 3 : 0;
}

/* Removes each line continuation in place, and records where it was. */
static void splice_lines(Arena *arena, SourceFile *file)
{
    const char *end = file->text + file->size;
    char *written = file->text; /* the end of the text that is in its final place */
    char *unmoved = file->text; /* the start of the text that has yet to move down to there */

    for (char *at = find_byte(file->text, end, '\\'); at; at = find_byte(at + 1, end, '\\')) {
        size_t length = continuation_length(at);
        if (length == 0)
            continue;

        memmove(written, unmoved, (size_t)(at - unmoved));
        written += at - unmoved;
        unmoved = at + length;
        VECTOR_PUSH(arena, file->splices, (uint32_t)(written - file->text));
    }
    if (written == unmoved)
        return;

    memmove(written, unmoved, (size_t)(end - unmoved) + TRAILING_NULS);
    file->size -= (uint32_t)(unmoved - written);
}

SourceFile *source_add_file(Sources *sources, const char *name, const char *text, size_t size, Location included_at)
{
    SourceFile *file = ARENA_NEW(sources->arena, SourceFile);
    file->name = arena_string(sources->arena, name, strlen(name));
    file->included_at = included_at;

    copy_text(sources->arena, file, text, size);
    replace_lone_returns(file);
    splice_lines(sources->arena, file);

    /* The end of the file has a location too. */
    file->start = sources->file_bytes + 1;
    sources->file_bytes += file->size + 1;
    VECTOR_PUSH(sources->arena, sources->files, file);
    return file;
}

/* Expansions */

/* Counts the items whose key is at most `key`. An item's key is its first field, a uint32_t, and the keys ascend. */
static uint32_t count_up_to(const void *items, uint32_t count, size_t item_size, uint32_t key)
{
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        const uint32_t *middle_key = (const uint32_t *)((const char *)items + middle * item_size);
        if (*middle_key <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
_Static_assert(offsetof(Expansion, start) == 0 && offsetof(LineMark, offset) == 0, "count_up_to finds the key first");

const Expansion *source_expansion(const Sources *sources, Location at)
{
    if (at < FIRST_EXPANSION)
        return NULL;

    assert(sources->expansions.count > 0);
    const Expansion *all = sources->expansions.items;
    return &all[count_up_to(all, sources->expansions.count, sizeof *all, at) - 1];
}

Location source_outermost_use(const Sources *sources, Location at)
{
    return at < FIRST_EXPANSION ? at : source_expansion(sources, at)->use;
}

Location source_add_expansion(Sources *sources, const Name *macro, Location parent, Location body, uint32_t size)
{
    Expansion expansion = {.start = FIRST_EXPANSION + sources->expansion_bytes,
                           .parent = parent,
                           .use = source_outermost_use(sources, parent),
                           .body = body,
                           .macro = macro};
    VECTOR_PUSH(sources->arena, sources->expansions, expansion);
    sources->expansion_bytes += size + 1;
    return expansion.start;
}

/* Lines and columns */

static SourceFile *file_at(const Sources *sources, Location at)
{
    assert(sources->files.count > 0 && at < FIRST_EXPANSION);

    uint32_t low = 0, high = sources->files.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (sources->files.items[middle]->start <= at)
            low = middle;
        else
            high = middle;
    }
    return sources->files.items[low];
}

/* A splice starts a line as a newline does, so that lines have the numbers that an editor shows. */
static void find_line_starts(Arena *arena, SourceFile *file)
{
    uint32_t splice = 0;
    uint32_t start = 0;
    while (start <= file->size) {
        const char *newline = find_byte(file->text + start, file->text + file->size, '\n');
        uint32_t end = newline ? (uint32_t)(newline - file->text) : file->size;

        VECTOR_PUSH(arena, file->line_starts, start);
        for (; splice < file->splices.count && file->splices.items[splice] <= end; splice++)
            VECTOR_PUSH(arena, file->line_starts, file->splices.items[splice]);
        start = end + 1;
    }
}

void source_undo_splice(Arena *arena, SourceFile *file, uint32_t splice)
{
    assert(splice > 0 && splice <= file->size);

    /* Otherwise both the splice and the newline below would start a line. */
    if (file->line_starts.count == 0)
        find_line_starts(arena, file);

    /* There is no room for another byte, so the newline replaces the comment's last. */
    file->text[splice - 1] = '\n';
}

/* Returns the number of the line that holds `offset`, from 1, as if there were no #line. */
static uint32_t physical_line(Sources *sources, SourceFile *file, uint32_t offset)
{
    if (file->line_starts.count == 0)
        find_line_starts(sources->arena, file);
    return count_up_to(file->line_starts.items, file->line_starts.count, sizeof(uint32_t), offset);
}

/* Returns the offset just past a physical line's text, before its LF or CRLF. */
static uint32_t line_end(const SourceFile *file, uint32_t line)
{
    uint32_t start = file->line_starts.items[line - 1];
    uint32_t end = line < file->line_starts.count ? file->line_starts.items[line] : file->size;
    while (end > start && (file->text[end - 1] == '\n' || file->text[end - 1] == '\r'))
        end--;
    return end;
}

/* Returns the #line that is in force at `offset`, or else a mark that changes nothing. */
static LineMark mark_at(const SourceFile *file, uint32_t offset)
{
    uint32_t count = count_up_to(file->marks.items, file->marks.count, sizeof(LineMark), offset);
    return count ? file->marks.items[count - 1] : (LineMark){.name = file->name};
}

Position source_position(Sources *sources, Location at)
{
    at = source_outermost_use(sources, at);
    if (at == 0)
        return (Position){0};

    SourceFile *file = file_at(sources, at);
    uint32_t offset = at - file->start;
    uint32_t line = physical_line(sources, file, offset);
    uint32_t start = file->line_starts.items[line - 1];
    uint32_t end = line_end(file, line);
    LineMark mark = mark_at(file, offset);

    return (Position){.file = file,
                      .name = mark.name,
                      .number = mark.number,
                      .line = (uint32_t)(line + mark.line_shift),
                      .column = offset - start + 1,
                      .line_text = file->text + start,
                      .line_length = end - start,
                      .file_line = line};
}

void source_mark_line(Sources *sources, Location at, int64_t line, const char *name, int32_t number)
{
    assert(at != 0 && at < FIRST_EXPANSION);

    Position position = source_position(sources, at);
    LineMark mark = {.offset = at - position.file->start + 1,
                     .line_shift = line - position.file_line - 1,
                     .name = name ? name : position.name,
                     .number = number};
    VECTOR_PUSH(sources->arena, position.file->marks, mark);
}
