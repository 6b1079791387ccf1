#include "base/source.h"

#define FIRST_EXPANSION 0x80000000U

static void normalize_lone_returns(char *text, size_t size)
{
    for (char *at = text; (at = memchr(at, '\r', size - (size_t)(at - text))); at++)
        if (at[1] != '\n')
            *at = '\n';
}

static void splice_lines(Arena *arena, SourceFile *file)
{
    char *end = file->text + file->size, *kept = file->text, *rest = file->text;
    for (char *at = rest; (at = memchr(at, '\\', (size_t)(end - at))); at++) {
        size_t length = at[1] == '\n' ? 2 : at[1] == '\r' ? 3 : 0;
        if (length == 0)
            continue;
        memmove(kept, rest, (size_t)(at - rest));
        kept += at - rest;
        rest = at + length;
        VECTOR_PUSH(arena, file->splices, (uint32_t)(kept - file->text));
    }
    if (kept == rest)
        return;
    memmove(kept, rest, (size_t)(end - rest) + 2);
    file->size -= (uint32_t)(rest - kept);
}

SourceFile *source_add_file(Sources *sources, const char *name, const char *text, size_t size, Location included_at)
{
    size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    SourceFile *file = ARENA_NEW(sources->arena, SourceFile);
    file->name = arena_string(sources->arena, name, strlen(name));
    file->size = (uint32_t)(size - mark);
    file->text = arena_take(sources->arena, file->size + 2);
    if (file->size)
        memcpy(file->text, text + mark, file->size);
    file->text[file->size] = file->text[file->size + 1] = '\0';
    normalize_lone_returns(file->text, file->size);
    splice_lines(sources->arena, file);

    file->included_at = included_at;
    file->start = sources->file_bytes + 1;
    sources->file_bytes += file->size + 1;
    VECTOR_PUSH(sources->arena, sources->files, file);
    return file;
}

/* How many of `count` items, which start with an offset and ascend by it, lie at or before `offset`. */
static uint32_t count_up_to(const void *items, uint32_t count, size_t item_size, uint32_t offset)
{
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = low + (count - low) / 2;
        if (*(const uint32_t *)((const char *)items + middle * item_size) <= offset)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

const Expansion *source_expansion(const Sources *sources, Location at)
{
    if (at < FIRST_EXPANSION)
        return NULL;
    const Expansion *all = sources->expansions.items;
    return &all[count_up_to(all, sources->expansions.count, sizeof *all, at) - 1];
}

static Location outermost_use(const Sources *sources, Location at)
{
    return at < FIRST_EXPANSION ? at : source_expansion(sources, at)->use;
}

Location source_add_expansion(Sources *sources, const Name *macro, Location parent, Location body, uint32_t size)
{
    Expansion expansion = {FIRST_EXPANSION + sources->expansion_bytes, parent, outermost_use(sources, parent), body,
                           macro};
    VECTOR_PUSH(sources->arena, sources->expansions, expansion);
    sources->expansion_bytes += size + 1;
    return expansion.start;
}

static SourceFile *file_at(const Sources *sources, Location at)
{
    uint32_t low = 0, high = sources->files.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(sources->files.items[middle]->start <= at ? &low : &high) = middle;
    }
    return sources->files.items[low];
}

/* A joined line still counts as the lines that it was. */
static void find_line_starts(Arena *arena, SourceFile *file)
{
    uint32_t splice = 0;
    for (uint32_t start = 0, end; start <= file->size; start = end + 1) {
        const char *newline = memchr(file->text + start, '\n', file->size - start);
        end = newline ? (uint32_t)(newline - file->text) : file->size;
        VECTOR_PUSH(arena, file->line_starts, start);
        for (; splice < file->splices.count && file->splices.items[splice] <= end; splice++)
            VECTOR_PUSH(arena, file->line_starts, file->splices.items[splice]);
    }
}

/* The backslash is gone, so the byte before it makes room. Lines are counted first, or this one would count twice. */
void source_undo_splice(Arena *arena, SourceFile *file, uint32_t splice)
{
    if (file->line_starts.count == 0)
        find_line_starts(arena, file);
    file->text[splice - 1] = '\n';
}

static uint32_t physical_line(Sources *sources, SourceFile *file, uint32_t offset)
{
    if (file->line_starts.count == 0)
        find_line_starts(sources->arena, file);
    return count_up_to(file->line_starts.items, file->line_starts.count, sizeof(uint32_t), offset);
}

Position source_position(Sources *sources, Location at)
{
    at = outermost_use(sources, at);
    if (at == 0)
        return (Position){0};
    SourceFile *file = file_at(sources, at);
    uint32_t offset = at - file->start, line = physical_line(sources, file, offset);
    uint32_t start = file->line_starts.items[line - 1];
    uint32_t end = line < file->line_starts.count ? file->line_starts.items[line] : file->size;
    while (end > start && (file->text[end - 1] == '\n' || file->text[end - 1] == '\r'))
        end--;

    uint32_t marks = count_up_to(file->marks.items, file->marks.count, sizeof(LineMark), offset);
    LineMark mark = marks ? file->marks.items[marks - 1] : (LineMark){.name = file->name};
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
    Position position = source_position(sources, at);
    uint32_t offset = at - position.file->start;
    LineMark mark = {offset + 1, line - physical_line(sources, position.file, offset) - 1, name ? name : position.name,
                     number};
    VECTOR_PUSH(sources->arena, position.file->marks, mark);
}
