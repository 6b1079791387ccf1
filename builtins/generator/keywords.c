/* keywords.def. The keywords of types and qualifiers are in their own tables, whose readers call add_keyword. */
#include "generator.h"

void add_reserved_keyword(Generator *g, const Row *row, const char *name, int gate, const char *reserved,
                          const char *meaning)
{
    Buffer members = {0};
    SET(&members, "gate", "%d", gate);
    SET(&members, "reserved", "%d", feature_gate(g, row, reserved));
    append(&members, "%s", meaning);
    known_add_row(g, name, TABLE_KEYWORDS, contents(&members));
}

void add_keyword(Generator *g, const Row *row, const char *name, int gate, const char *meaning)
{
    add_reserved_keyword(g, row, name, gate, row_value_or(row, "reserved", "never"), meaning);
}

/* The one field is a list of keywords. */
static void read_keywords_row(Generator *g, const Row *row)
{
    int gate = gate_of(g, row);
    List names = split(row->fields.items[0], "|");
    for (int i = 0; i < names.count; i++) {
        const char *token = upper_case(row_value_or(row, "token", names.items[i]));
        add_keyword(g, row, names.items[i], gate, format(".token = TOKEN_%s", token));
    }
}

void read_keywords(Generator *g, const char *path)
{
    read_table(g, path, one_field, read_keywords_row);
}
