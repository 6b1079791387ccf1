/* The syntax that all tables share; see "Syntax" in builtins/README.md.
 *
 * A row has some fields and then attributes, each a flag or a key and a value. A heading in brackets opens a section,
 * whose attributes its rows inherit. An indented line continues the row or heading above it. */
#include "generator.h"

#include <string.h>

#define BLANKS " \t\r"

/* The attributes that stand alone. A space comes before and after each, for is_listed. */
static const char flags[] = " compatibility "                                  /* gates */
                            " missing "                                        /* extensions */
                            " conversion_only no_infinity generic local "      /* types */
                            " readonly memory "                                /* qualifiers */
                            " power_of_two "                                   /* layouts */
                            " patch flat per_primitive per_view redeclarable " /* variables */
                            " const splat columns widen variadic own_scalar "; /* functions */

/* The attributes that a value follows. */
static const char keys[] = " glsl es with stage for spirv and or capability extension " /* any table */
                           " implies needs "                                            /* extensions */
                           " name vector matrix image suffix exponent wide encoding "   /* scalars */
                           " names matrices images arithmetic overloads "               /* scalars' features */
                           " reserved reserved_derived token class decorate "           /* keywords */
                           " on of value at_most below axis times only group mode format scalar size " /* layouts */
                           " builtin in is write "                                                     /* variables */
                           " T: G: S: having without except yields fold lower check "                  /* functions */
                           " op ext amd_gcn amd_ballot amd_trinary amd_vertex printf "; /* instructions */

static bool is_listed(const char *list, const char *token)
{
    return strstr(list, format(" %s ", token)) != NULL;
}

void row_fail(const Row *row, const char *message, const char *subject)
{
    die("%s:%d: error: %s '%s'", row->file, row->line, message, subject);
}

/* A token ends at a space or before a parenthesis, but text in quotes or in parentheses is one token. */
static const char *token_end(const Row *row, const char *start)
{
    if (*start != '"' && *start != '(')
        return start + strcspn(start, BLANKS "(");

    const char *closer = strchr(start + 1, *start == '"' ? '"' : ')');
    if (!closer)
        row_fail(row, "unclosed", start);
    return closer + 1;
}

static List tokenize(const Row *row, const char *text)
{
    List tokens = {0};
    while (*text) {
        const char *end = token_end(row, text);
        list_add(&tokens, format("%.*s", (int)(end - text), text));
        text = end + strspn(end, BLANKS);
    }
    return tokens;
}

/* A list in parentheses has no key in the table, and is given the key "operands". */
static Map parse_attributes(const Row *row, const List *tokens, int first)
{
    Map attributes = {0};
    for (int i = first; i < tokens->count; i++) {
        const char *token = tokens->items[i];
        if (*token == '(') {
            map_add(&attributes, "operands", token);
        } else if (is_listed(flags, token)) {
            map_add(&attributes, token, token);
        } else if (is_listed(keys, token) && i + 1 < tokens->count) {
            i++;
            map_add(&attributes, token, tokens->items[i]);
        } else {
            row_fail(row, "unknown or unfinished attribute", token);
        }
    }
    return attributes;
}

static void parse_heading(Row *row, const char *text)
{
    List tokens = tokenize(row, text);
    List names = split(tokens.items[0], "[]");
    if (names.count != 1)
        row_fail(row, "malformed heading", text);

    row->section = names.items[0];
    row->inherited = parse_attributes(row, &tokens, 1);
}

static void parse_row(Row *row, const char *text, FieldCounter *count_fields)
{
    List tokens = tokenize(row, text);
    int count = count_fields(row->section, &tokens);
    if (count > tokens.count)
        row_fail(row, "too few fields in", text);

    row->fields = (List){tokens.items, count};
    row->own = parse_attributes(row, &tokens, count);
}

/* Every line of the file, empty ones too, without the white space at its end. */
static List read_lines(const char *path)
{
    const char *text = read_file(path);
    if (!text)
        die("%s: cannot open", path);

    List lines = {0};
    while (*text) {
        size_t length = strcspn(text, "\n");
        size_t kept = length;
        while (kept && strchr(BLANKS, text[kept - 1]))
            kept--;
        list_add(&lines, format("%.*s", (int)kept, text));

        text += length;
        if (*text == '\n')
            text++;
    }
    return lines;
}

static bool is_indented(const char *line)
{
    return *line == ' ' || *line == '\t';
}

/* A list of alternatives is one token, so no space goes after its `|`. */
static const char *join_lines(const char *text, const char *continuation)
{
    const char *gap = text[strlen(text) - 1] == '|' ? "" : " ";
    return format("%s%s%s", text, gap, continuation + strspn(continuation, BLANKS));
}

void read_table(Generator *g, const char *path, FieldCounter *count_fields, RowReader *read_row)
{
    List lines = read_lines(path);
    Row row = {.file = path, .section = ""};
    int next = 0;
    while (next < lines.count) {
        const char *text = lines.items[next++];
        row.line = next;
        if (*text == '\0' || *text == '#')
            continue;
        if (is_indented(text))
            row_fail(&row, "no row above the indented line", text);

        while (next < lines.count && is_indented(lines.items[next]))
            text = join_lines(text, lines.items[next++]);

        if (*text == '[') {
            parse_heading(&row, text);
        } else {
            parse_row(&row, text, count_fields);
            read_row(g, &row);
        }
    }
}

int one_field(const char *section, const List *tokens)
{
    (void)section;
    (void)tokens;
    return 1;
}

int two_fields(const char *section, const List *tokens)
{
    (void)section;
    (void)tokens;
    return 2;
}

const char *row_value(const Row *row, const char *key)
{
    const char *own = map_get(&row->own, key);
    return own ? own : map_get(&row->inherited, key);
}

const char *row_value_or(const Row *row, const char *key, const char *otherwise)
{
    const char *value = row_value(row, key);
    return value ? value : otherwise;
}

bool row_has(const Row *row, const char *key)
{
    return row_value(row, key) != NULL;
}

const char *row_field_from_end(const Row *row, int position)
{
    return row->fields.items[row->fields.count - position];
}
