/* qualifiers.def. A storage gets a StorageId, a precision is a Precision, and any other qualifier gets a bit.
 *
 * Several rows may share a name, to give one qualifier several keywords. The first of them says what it means. */
#include "generator.h"

/* A set of qualifiers is a uint64_t. */
enum { MOST_QUALIFIERS = 64 };

bool is_precision(const char *token)
{
    return same(token, "lowp") || same(token, "mediump") || same(token, "highp");
}

const char *precision_of(const char *token)
{
    return is_precision(token) ? format("PRECISION_%s", upper_case(token)) : "PRECISION_NONE";
}

/* Returns its StorageId. */
static int intern_storage(Generator *g, const Row *row, const char *name, const char *spelling)
{
    int id = map_find(&g->storages, name);
    if (id >= 0)
        return id;

    Buffer members = {0};
    SET(&members, "spelling", "%d", text_offset(g, spelling));
    SET(&members, "storage_class", "%s", spirv_name(g, "StorageClass", row_value(row, "class")));
    SET(&members, "need", "%s", spirv_need(g, row));
    SET(&members, "is_readonly", "%d", row_has(row, "readonly"));
    SET(&members, "is_memory", "%d", row_has(row, "memory"));
    return map_add(&g->storages, name, braced(&members));
}

/* Returns the number of its bit. */
static int intern_qualifier(Generator *g, const Row *row, const char *name, const char *spelling)
{
    int bit = map_find(&g->qualifiers, name);
    if (bit >= 0)
        return bit;
    if (g->qualifiers.keys.count == MOST_QUALIFIERS)
        row_fail(row, "no bit is left for", name);

    Buffer members = {0};
    SET(&members, "spelling", "%d", text_offset(g, spelling));
    SET(&members, "decoration", "%s", spirv_name(g, "Decoration", row_value(row, "decorate")));
    SET(&members, "need", "%s", spirv_need(g, row));
    list_add(&g->qualifier_groups, row->section);
    return map_add(&g->qualifiers, name, braced(&members));
}

/* What the keyword's token carries: a StorageId, a Precision or the number of a bit. */
static const char *qualifier_value(Generator *g, const Row *row, const char *name, const char *spelling)
{
    if (same(row->section, "storage"))
        return format("%d", intern_storage(g, row, name, spelling));
    if (same(row->section, "precision"))
        return precision_of(spelling);
    return format("%d", intern_qualifier(g, row, name, spelling));
}

/* Fields: the qualifier's name in demi's sources, and its keyword, or `-` if it has none. */
static void read_qualifier(Generator *g, const Row *row)
{
    const char *name = row->fields.items[0];
    const char *keyword = row->fields.items[1];
    bool has_keyword = !same(keyword, "-");
    const char *value = qualifier_value(g, row, name, has_keyword ? keyword : name);
    if (!has_keyword)
        return;

    Buffer meaning = {0};
    SET(&meaning, "token", "TOKEN_%s", row_value_or(row, "token", "QUALIFIER"));
    SET(&meaning, "group", "GROUP_%s", upper_case(row->section));
    SET(&meaning, "value", "%s", value);
    add_keyword(g, row, keyword, gate_of(g, row), contents(&meaning));
}

void read_qualifiers(Generator *g, const char *path)
{
    read_table(g, path, two_fields, read_qualifier);
}

static void emit_storages(Generator *g)
{
    const List *names = &g->storages.keys;
    emit_enum(g, "StorageId", "STORAGE", names);
    for (int i = 0; i < names->count; i++)
        append(&g->ids, "#define STORAGES_%s (1U << %d)\n", upper_case(names->items[i]), i);

    emit_array(&g->tables, "Storage storages", &g->storages.values);
}

/* QUALIFIERS_MEMORY and its like, each of which has the bits of a whole section. */
static void emit_qualifier_groups(Generator *g)
{
    List groups = {0};
    unsigned long long masks[MOST_QUALIFIERS] = {0};
    for (int bit = 0; bit < g->qualifier_groups.count; bit++) {
        int group = list_intern(&groups, g->qualifier_groups.items[bit]);
        masks[group] |= 1ULL << bit;
    }

    for (int i = 0; i < groups.count; i++)
        append(&g->ids, "#define QUALIFIERS_%s 0x%llXULL\n", upper_case(groups.items[i]), masks[i]);
}

void emit_qualifiers(Generator *g)
{
    emit_storages(g);

    const List *names = &g->qualifiers.keys;
    for (int bit = 0; bit < names->count; bit++)
        append(&g->ids, "#define QUALIFIER_%s (1ULL << %d)\n", upper_case(names->items[bit]), bit);
    emit_qualifier_groups(g);
    append(&g->ids, "enum { QUALIFIER_COUNT = %d };\n\n", names->count);

    emit_array(&g->tables, "QualifierRow qualifier_rows", &g->qualifiers.values);
}
