/* The names that mean something before a shader declares anything: names.def, the rows that are found under each name,
 * the hash table that finds a name, and the text that all the tables share. */
#include "generator.h"

#include "base/hash.h"

#include <string.h>

int text_offset(Generator *g, const char *text)
{
    if (!text)
        return 0;

    int index = list_intern(&g->texts, text);
    int offset = 1; /* past the empty string */
    for (int i = 0; i < index; i++)
        offset += (int)strlen(g->texts.items[i]) + 1;
    return offset;
}

int known_id(Generator *g, const char *name)
{
    if (!name)
        return 0;

    int index = list_find(&g->known_names, name);
    if (index < 0) {
        index = list_add(&g->known_names, name);
        g->known_rows = reallocate(g->known_rows, (size_t)g->known_names.count * sizeof *g->known_rows);
        g->known_rows[index] = (KnownRows){0};
    }
    return index + 1;
}

KnownRows *known_rows(Generator *g, const char *name)
{
    int id = known_id(g, name);
    return &g->known_rows[id - 1];
}

void known_add_row(Generator *g, const char *name, NamedTable table, const char *members)
{
    const char *initialiser = format("{.known = %d, %s}", known_id(g, name), members);
    list_add(&known_rows(g, name)->rows[table], initialiser);
}

static int count_every_token(const char *section, const List *tokens)
{
    (void)section;
    return tokens->count;
}

/* `name` becomes KNOWN_NAME, and `name=OTHER` becomes KNOWN_OTHER. */
static void read_names_row(Generator *g, const Row *row)
{
    for (int i = 0; i < row->fields.count; i++) {
        List parts = split(row->fields.items[i], "=");
        const char *enumerator = upper_case(parts.items[parts.count - 1]);
        append(&g->ids, "    KNOWN_%s = %d,\n", enumerator, known_id(g, parts.items[0]));
    }
}

void read_known_names(Generator *g, const char *path)
{
    append(&g->ids, "typedef enum {\n    KNOWN_NONE,\n");
    read_table(g, path, count_every_token, read_names_row);
    append(&g->ids, "} KnownId;\n\n");
}

/* Moves the rows of the name at `index` to the ends of `tables`, and returns the KnownName that points to them. */
static const char *place_rows(Generator *g, int index, List *tables)
{
    const char *name = g->known_names.items[index];
    const KnownRows *known = &g->known_rows[index];
    Buffer members = {0};
    append(&members, "%d, %zu, %d", text_offset(g, name), strlen(name), known->extension);

    for (int table = 0; table < NAMED_TABLE_COUNT; table++) {
        const List *rows = &known->rows[table];
        append(&members, ", {%d, %d}", tables[table].count, rows->count);
        for (int i = 0; i < rows->count; i++)
            list_add(&tables[table], rows->items[i]);
    }
    return braced(&members);
}

static void emit_named_tables(Generator *g)
{
    List tables[NAMED_TABLE_COUNT] = {0};
    List names = {0};
    list_add(&names, "{0}"); /* KNOWN_NONE */
    for (int i = 0; i < g->known_names.count; i++)
        list_add(&names, place_rows(g, i, tables));

    emit_array(&g->tables, "Keyword keywords", &tables[TABLE_KEYWORDS]);
    emit_array(&g->tables, "BuiltinFunction builtin_functions", &tables[TABLE_FUNCTIONS]);
    emit_array(&g->tables, "BuiltinVariable builtin_variables", &tables[TABLE_VARIABLES]);
    emit_array(&g->tables, "LayoutRow layout_rows", &tables[TABLE_LAYOUTS]);
    emit_array(&g->tables, "KnownName known_names", &names);
}

/* A table of KnownIds with linear probing, at most half full. src/base/name.c searches it. */
static void emit_hash_table(Generator *g)
{
    const List *names = &g->known_names;
    uint32_t size = 1;
    while (size < 2 * (uint32_t)names->count)
        size *= 2;

    int *slots = allocate(size * sizeof *slots);
    for (int i = 0; i < names->count; i++) {
        uint32_t slot = hash_bytes(names->items[i], strlen(names->items[i])) & (size - 1);
        while (slots[slot])
            slot = (slot + 1) & (size - 1);
        slots[slot] = i + 1;
    }

    List initialisers = {0};
    for (uint32_t i = 0; i < size; i++)
        list_add(&initialisers, format("%d", slots[i]));
    emit_array(&g->tables, "uint16_t known_slots", &initialisers);
    append(&g->ids, "enum { KNOWN_COUNT = %d, KNOWN_SLOT_COUNT = %u };\n\n", names->count + 1, size);
}

static void emit_texts(Generator *g)
{
    append(&g->tables, "const char table_text[] = \"\\0\"\n");
    for (int i = 0; i < g->texts.count; i++)
        append(&g->tables, "    \"%s\\0\"\n", g->texts.items[i]);
    append(&g->tables, ";\n");
}

void emit_known_names(Generator *g)
{
    emit_named_tables(g);
    emit_hash_table(g);
    emit_texts(g);
}
