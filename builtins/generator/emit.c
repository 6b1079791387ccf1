/* The pieces of C that every table is written in. */
#include "generator.h"

const char *braced(const Buffer *members)
{
    return format("{%s}", contents(members));
}

const char *mask_of(const char *prefix, const char *alternatives)
{
    Buffer mask = {0};
    append(&mask, "0");

    List names = split(alternatives, "|");
    for (int i = 0; i < names.count; i++)
        append(&mask, " | %s%s", prefix, upper_case(names.items[i]));
    return contents(&mask);
}

void emit_enum(Generator *g, const char *type, const char *prefix, const List *names)
{
    append(&g->ids, "typedef enum {\n");
    for (int i = 0; i < names->count; i++)
        append(&g->ids, "    %s_%s,\n", prefix, upper_case(names->items[i]));
    append(&g->ids, "    %s_COUNT\n} %s;\n\n", prefix, type);
}

void emit_array(Buffer *out, const char *declaration, const List *initialisers)
{
    append(out, "const %s[] = {\n", declaration);
    for (int i = 0; i < initialisers->count; i++)
        append(out, "    %s,\n", initialisers->items[i]);
    append(out, "};\n\n");
}
