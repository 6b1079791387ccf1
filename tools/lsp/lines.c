/* Converts between byte offsets, demi's lines and columns, and the protocol's positions. */
#include "lsp/lines.h"

#include "base/json.h"

enum { MARK_SIZE = 3 };

Lines lines_of(Arena *arena, Bytes text, bool is_open)
{
    bool has_mark = starts_with(text.data, "\xEF\xBB\xBF");
    Lines lines = {.text = text, .counts_mark = has_mark && is_open};
    VECTOR_PUSH(arena, lines.starts, has_mark ? MARK_SIZE : 0);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '\n' || (text.data[i] == '\r' && text.data[i + 1] != '\n'))
            VECTOR_PUSH(arena, lines.starts, (uint32_t)i + 1);
    return lines;
}

static uint32_t clamped_line(const Lines *lines, uint32_t line)
{
    return MIN(MAX(line, 1U), lines->starts.count);
}

/* Without its ending. */
static Bytes line_text(const Lines *lines, uint32_t line)
{
    line = clamped_line(lines, line);
    const char *start = lines->text.data + lines->starts.items[line - 1];
    const char *end = lines->text.data + (line < lines->starts.count ? lines->starts.items[line] : lines->text.size);
    while (end > start && (end[-1] == '\n' || end[-1] == '\r'))
        end--;
    return (Bytes){start, (size_t)(end - start)};
}

/* A byte that is not UTF-8 counts as a character. */
static size_t character_size(const char *text)
{
    size_t size = utf8_length((const unsigned char *)text);
    return size ? size : 1;
}

static uint32_t units_of(size_t character_size, Encoding encoding)
{
    if (encoding == ENCODING_UTF8)
        return (uint32_t)character_size;
    return encoding == ENCODING_UTF16 && character_size == 4 ? 2 : 1;
}

static uint32_t units_of_mark(const Lines *lines, Encoding encoding, uint32_t line)
{
    return lines->counts_mark && clamped_line(lines, line) == 1 ? units_of(MARK_SIZE, encoding) : 0;
}

static uint32_t units_before(const Lines *lines, Encoding encoding, Point point)
{
    Bytes line = line_text(lines, point.line);
    uint32_t units = units_of_mark(lines, encoding, point.line);
    for (size_t offset = 0; offset < line.size && offset + 1 < point.column;
         offset += character_size(line.data + offset))
        units += units_of(character_size(line.data + offset), encoding);
    return units;
}

size_t lines_offset(const Lines *lines, Point point)
{
    Bytes line = line_text(lines, point.line);
    return (size_t)(line.data - lines->text.data) + MIN((size_t)MAX(point.column, 1U) - 1, line.size);
}

Point lines_point_at(const Lines *lines, size_t offset)
{
    uint32_t line = lines->starts.count;
    while (line > 1 && lines->starts.items[line - 1] > offset)
        line--;
    return (Point){line, (uint32_t)offset - lines->starts.items[line - 1] + 1};
}

static json_t *position_of(const Lines *lines, Encoding encoding, Point point)
{
    if (point.line > lines->starts.count)
        point.column = UINT32_MAX;
    return json_pack("{sIsI}", "line", (json_int_t)clamped_line(lines, point.line) - 1, "character",
                     (json_int_t)units_before(lines, encoding, point));
}

json_t *lines_range(const Lines *lines, Encoding encoding, Point start, Point end)
{
    return json_pack("{soso}", "start", position_of(lines, encoding, start), "end", position_of(lines, encoding, end));
}

bool lines_point(const Lines *lines, Encoding encoding, const json_t *position, Point *point)
{
    const json_t *line = json_object_get(position, "line"), *character = json_object_get(position, "character");
    if (!json_is_integer(line) || !json_is_integer(character) || json_integer_value(line) < 0)
        return false;

    point->line = (uint32_t)MIN(json_integer_value(line), (json_int_t)lines->starts.count - 1) + 1;
    Bytes text = line_text(lines, point->line);
    size_t offset = 0;
    for (json_int_t units = units_of_mark(lines, encoding, point->line);
         offset < text.size && units < json_integer_value(character); offset += character_size(text.data + offset))
        units += units_of(character_size(text.data + offset), encoding);

    point->column = (uint32_t)offset + 1;
    return true;
}

uint32_t lines_width(const Lines *lines, Encoding encoding, uint32_t line)
{
    return units_before(lines, encoding, (Point){line, UINT32_MAX});
}

static bool is_utf8(Bytes text)
{
    for (size_t i = 0; i < text.size; i += character_size(text.data + i))
        if ((unsigned char)text.data[i] >= 0x80 && utf8_length((const unsigned char *)text.data + i) == 0)
            return false;
    return true;
}

bool lines_is_unambiguous(const Lines *lines, Point point)
{
    uint32_t line = clamped_line(lines, point.line);
    for (uint32_t i = 1; i < line; i++)
        if (lines->text.data[lines->starts.items[i] - 1] == '\r')
            return false;

    size_t end = lines_offset(lines, point);
    for (size_t i = lines->starts.items[line - 1]; i < end; i++)
        if ((unsigned char)lines->text.data[i] >= 0x80)
            return is_utf8(lines->text);
    return true;
}
