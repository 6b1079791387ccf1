/* The syntax that all tables share. A row is a line: some fields, then attributes, each a flag or a key and a value.
 * A line that starts with `[name]` opens a section, whose attributes its rows inherit. `#` starts a comment line. */
#include "generator.h"

#include <string.h>

static const char flags[] = " const splat columns widen compatibility power_of_two per_vertex patch flat generic "
                            "conversion_only no_infinity readonly located memory variadic redeclarable per_primitive "
                            "per_view local ";
static const char keys[] =
    " glsl es at_most below axis times with stage for spirv and or T: G: S: having without op ext amd_gcn amd_ballot "
    "amd_trinary amd_vertex printf yields fold lower check capability extension implies needs "
    "reserved token group decorate class mode format builtin in is on of value scalar name "
    "vector matrix image suffix exponent wide names arithmetic matrices overloads images "
    "encoding size write only ";

static bool is_listed(const char *list, const char *word)
{
    return strstr(list, format(" %s ", word)) != NULL;
}

void row_fail(const Row *row, const char *message, const char *subject)
{
    die("%s:%d: error: %s '%s'", row->file, row->line, message, subject);
}

/* Tokens are parted by spaces, but a quoted or parenthesised run is one token. */
static List tokenize(const Row *row, const char *line)
{
    List tokens = {0};
    while (*(line += strspn(line, " \t\r"))) {
        const char *end = line + strcspn(line, " \t\r(");
        if (*line == '"' || *line == '(') {
            end = strchr(line + 1, *line == '"' ? '"' : ')');
            if (!end)
                row_fail(row, "unclosed", line);
            end++;
        }
        list_add(&tokens, format("%.*s", (int)(end - line), line));
        line = end;
    }
    return tokens;
}

static Attributes parse_attributes(const Row *row, const List *tokens, int first)
{
    Attributes attributes = {0};
    for (int i = first; i < tokens->count; i++) {
        const char *key = tokens->items[i], *value = key;
        if (*key == '(')
            key = "operands";
        else if (is_listed(keys, key) && i + 1 < tokens->count)
            value = tokens->items[++i];
        else if (!is_listed(flags, key))
            row_fail(row, "unknown or unfinished attribute", key);
        list_add(&attributes.keys, key);
        list_add(&attributes.values, value);
    }
    return attributes;
}

static void read_line(Generator *g, Row *row, const char *line, FieldCounter *count_fields, RowReader *read_row)
{
    line += strspn(line, " \t\r");
    if (*line == '#' || !*line)
        return;
    List tokens = tokenize(row, line);
    if (*line == '[') {
        row->section = split(tokens.items[0], "[]").items[0];
        row->inherited = parse_attributes(row, &tokens, 1);
        return;
    }
    row->fields = (List){tokens.items, count_fields(&tokens)};
    if (row->fields.count > tokens.count)
        row_fail(row, "too few fields in", line);
    row->own = parse_attributes(row, &tokens, row->fields.count);
    read_row(g, row);
}

void read_table(Generator *g, const char *path, FieldCounter *count_fields, RowReader *read_row)
{
    const char *text = read_file(path);
    if (!text)
        die("%s: cannot open", path);
    Row row = {.file = path, .section = ""};
    while (*text) {
        size_t length = strcspn(text, "\n");
        row.line++;
        read_line(g, &row, format("%.*s", (int)length, text), count_fields, read_row);
        text += length + (text[length] == '\n');
    }
}

int one_field(const List *tokens)
{
    (void)tokens;
    return 1;
}

int two_fields(const List *tokens)
{
    (void)tokens;
    return 2;
}

static const char *attribute(const Attributes *attributes, const char *key)
{
    int found = list_find(&attributes->keys, key);
    return found < 0 ? NULL : attributes->values.items[found];
}

const char *row_own(const Row *row, const char *key)
{
    return attribute(&row->own, key);
}

const char *row_value(const Row *row, const char *key)
{
    return row_own(row, key) ? row_own(row, key) : attribute(&row->inherited, key);
}

const char *row_value_or(const Row *row, const char *key, const char *otherwise)
{
    return row_value(row, key) ? row_value(row, key) : otherwise;
}
