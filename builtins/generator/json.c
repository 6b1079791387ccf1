/* Enough of JSON to read SPIRV-Headers' grammars. Every scalar is kept as its text, with escapes left in. */
#include "generator.h"

#include <string.h>

static const char *skip_separators(const char *at)
{
    return at + strspn(at, " \t\r\n,:");
}

static const char *parse_scalar(const char **cursor)
{
    bool is_quoted = **cursor == '"';
    const char *start = *cursor + is_quoted, *end = start;
    if (is_quoted) {
        while (*end && *end != '"')
            end += end[0] == '\\' && end[1] ? 2 : 1;
    } else {
        end += strcspn(end, " \t\r\n,]}");
    }
    if (!*end || (end == start && !is_quoted))
        die("the SPIR-V grammar is not well-formed JSON");
    *cursor = end + is_quoted;
    return format("%.*s", (int)(end - start), start);
}

static Json *parse_value(const char **cursor)
{
    Json *value = allocate(sizeof *value);
    *cursor = skip_separators(*cursor);
    char opener = **cursor;
    if (opener != '{' && opener != '[') {
        value->text = parse_scalar(cursor);
        return value;
    }
    Json **tail = &value->children;
    for (*cursor = skip_separators(*cursor + 1); **cursor != '}' && **cursor != ']'; tail = &(*tail)->next) {
        const char *key = opener == '{' ? parse_scalar(cursor) : NULL;
        *tail = parse_value(cursor);
        (*tail)->key = key;
        *cursor = skip_separators(*cursor);
    }
    ++*cursor;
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

/* The first item of an array member, or null. */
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
