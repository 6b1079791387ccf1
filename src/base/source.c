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
    file->start = sources->next + 1;
    sources->next = file->start + file->size;
    VECTOR_PUSH(sources->arena, sources->files, file);
    return file;
}

Location source_add_expansion(Sources *sources, Location parent, Location definition)
{
    VECTOR_PUSH(sources->arena, sources->expansions, (Expansion){parent, definition});
    return FIRST_EXPANSION + sources->expansions.count - 1;
}

const Expansion *source_expansion(const Sources *sources, Location at)
{
    return at >= FIRST_EXPANSION ? &sources->expansions.items[at - FIRST_EXPANSION] : NULL;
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
    VECTOR_PUSH(arena, file->line_starts, 0);
    for (uint32_t offset = 0; offset <= file->size; offset++) {
        for (; splice < file->splices.count && file->splices.items[splice] == offset; splice++)
            VECTOR_PUSH(arena, file->line_starts, offset);
        if (file->text[offset] == '\n')
            VECTOR_PUSH(arena, file->line_starts, offset + 1);
    }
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

static uint32_t physical_line(Sources *sources, SourceFile *file, uint32_t offset)
{
    if (file->line_starts.count == 0)
        find_line_starts(sources->arena, file);
    return count_up_to(file->line_starts.items, file->line_starts.count, sizeof(uint32_t), offset);
}

Position source_position(Sources *sources, Location at)
{
    while (at >= FIRST_EXPANSION)
        at = source_expansion(sources, at)->parent;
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
    return (Position){
        file,       mark.name, mark.number, (uint32_t)(line + mark.line_shift), offset - start + 1, file->text + start,
        end - start};
}

void source_mark_line(Sources *sources, Location at, int64_t line, const char *name, int32_t number)
{
    Position position = source_position(sources, at);
    uint32_t offset = at - position.file->start;
    LineMark mark = {offset + 1, line - physical_line(sources, position.file, offset) - 1, name ? name : position.name,
                     number};
    VECTOR_PUSH(sources->arena, position.file->marks, mark);
}
