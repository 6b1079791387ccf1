/* Enough of JSON to read SPIRV-Headers' grammars. Every scalar is kept as its text, with escapes left in. Commas and
 * colons are skipped like white space, so this is no validator. */
#include "generator.h"

#include <string.h>

static _Noreturn void fail(void)
{
    die("the SPIR-V grammar is not well-formed JSON");
}

static void skip_separators(const char **cursor)
{
    *cursor += strspn(*cursor, " \t\r\n,:");
}

static const char *parse_string(const char **cursor)
{
    const char *start = *cursor + 1;
    const char *end = start;
    while (*end && *end != '"') {
        bool is_escape = end[0] == '\\' && end[1];
        end += is_escape ? 2 : 1;
    }
    if (!*end)
        fail();

    *cursor = end + 1;
    return format("%.*s", (int)(end - start), start);
}

static const char *parse_scalar(const char **cursor)
{
    if (**cursor == '"')
        return parse_string(cursor);

    const char *start = *cursor;
    size_t length = strcspn(start, " \t\r\n,]}");
    if (!length || !start[length])
        fail();

    *cursor = start + length;
    return format("%.*s", (int)length, start);
}

static Json *parse_value(const char **cursor);

/* Reads an object or an array, and returns its first child. */
static Json *parse_children(const char **cursor)
{
    bool is_object = **cursor == '{';
    ++*cursor;
    skip_separators(cursor);

    Json *first = NULL;
    Json **link = &first;
    while (**cursor != '}' && **cursor != ']') {
        const char *key = is_object ? parse_scalar(cursor) : NULL;
        Json *child = parse_value(cursor);
        child->key = key;
        *link = child;
        link = &child->next;
        skip_separators(cursor);
    }

    ++*cursor;
    return first;
}

static Json *parse_value(const char **cursor)
{
    skip_separators(cursor);

    Json *value = allocate(sizeof *value);
    if (**cursor == '{' || **cursor == '[')
        value->children = parse_children(cursor);
    else
        value->text = parse_scalar(cursor);
    return value;
}

const Json *json_read(const char *path)
{
    const char *text = read_file(path);
    return text ? parse_value(&text) : NULL;
}

const Json *json_member(const Json *object, const char *key)
{
    const Json *member = object ? object->children : NULL;
    while (member && !same(member->key, key))
        member = member->next;
    return member;
}

const Json *json_items(const Json *object, const char *key)
{
    const Json *member = json_member(object, key);
    return member ? member->children : NULL;
}

const char *json_text(const Json *object, const char *key)
{
    const Json *member = json_member(object, key);
    return member ? member->text : NULL;
}
