/* The words that mean something before a shader declares anything, their hash table, and the rows filed under them. */
#include "generator.h"

#include "base/hash.h"

#include <string.h>

int text_offset(Generator *g, const char *text)
{
    int index = list_intern(&g->texts, text), offset = 1; /* offset 0 is the empty string */
    for (int i = 0; i < index; i++)
        offset += (int)strlen(g->texts.items[i]) + 1;
    return offset;
}

/* Counted from 1, since 0 stands for a name that is no word. */
int word_index(Generator *g, const char *word)
{
    int count = g->words.count, index = list_intern(&g->words, word);
    if (index == count) {
        g->word_rows = reallocate(g->word_rows, ((size_t)count + 1) * sizeof *g->word_rows);
        g->word_rows[index] = (WordRows){0};
    }
    return index + 1;
}

void word_add_row(Generator *g, const char *word, WordTable table, const char *initialiser)
{
    int index = word_index(g, word);
    list_add(&g->word_rows[index - 1].rows[table], format("{.word = %d, %s}", index, initialiser));
}

void emit_enum(Generator *g, const char *type, const char *prefix, const List *names)
{
    append(&g->ids, "typedef enum {\n");
    for (int i = 0; i < names->count; i++)
        append(&g->ids, "    %s_%s,\n", prefix, upper(names->items[i]));
    append(&g->ids, "    %s_COUNT\n} %s;\n\n", prefix, type);
}

void emit_array(Buffer *out, const char *declaration, const List *initialisers)
{
    append(out, "const %s[] = {\n", declaration);
    for (int i = 0; i < initialisers->count; i++)
        append(out, "    %s,\n", initialisers->items[i]);
    append(out, "};\n\n");
}

static int count_all(const List *tokens)
{
    return tokens->count;
}

/* `name` becomes WORD_NAME, and `spelling=NAME` gives another name. */
static void read_word_row(Generator *g, const Row *row)
{
    for (int i = 0; i < row->fields.count; i++) {
        List parts = split(row->fields.items[i], "=");
        append(&g->ids, "    WORD_%s = %d,\n", upper(parts.items[parts.count - 1]), word_index(g, parts.items[0]));
    }
}

void read_words(Generator *g, const char *path)
{
    append(&g->ids, "typedef enum {\n    WORD_NONE,\n");
    read_table(g, path, count_all, read_word_row);
    append(&g->ids, "} WordId;\n\n");
}

static void emit_hash_table(Generator *g)
{
    uint32_t size = 1;
    while (size < 2 * (uint32_t)g->words.count)
        size *= 2;
    int *slots = allocate(size * sizeof *slots);
    for (int i = 0; i < g->words.count; i++) {
        uint32_t slot = hash_bytes(g->words.items[i], strlen(g->words.items[i])) & (size - 1);
        while (slots[slot])
            slot = (slot + 1) & (size - 1);
        slots[slot] = i + 1;
    }
    List rows = {0};
    for (uint32_t i = 0; i < size; i++)
        list_add(&rows, format("%d", slots[i]));
    append(&g->ids, "enum { WORD_COUNT = %d, WORD_SLOT_COUNT = %u };\n\n", g->words.count + 1, size);
    emit_array(&g->tables, "uint16_t word_slots", &rows);
}

void emit_words(Generator *g)
{
    static const char *const declarations[WORD_TABLE_COUNT] = {"Keyword keywords", "BuiltinFunction builtin_functions",
                                                               "BuiltinVariable builtin_variables",
                                                               "LayoutRow layout_rows"};
    List tables[WORD_TABLE_COUNT] = {0}, words = {0};
    list_add(&words, "{0}");
    for (int i = 0; i < g->words.count; i++) {
        Buffer word = {0};
        append(&word, "{%d, %zu, %d", text_offset(g, g->words.items[i]), strlen(g->words.items[i]),
               g->word_rows[i].extension);
        for (int table = 0; table < WORD_TABLE_COUNT; table++) {
            const List *rows = &g->word_rows[i].rows[table];
            append(&word, ", {%d, %d}", tables[table].count, rows->count);
            for (int row = 0; row < rows->count; row++)
                list_add(&tables[table], rows->items[row]);
        }
        list_add(&words, format("%s}", word.data));
    }
    for (int table = 0; table < WORD_TABLE_COUNT; table++)
        emit_array(&g->tables, declarations[table], &tables[table]);
    emit_array(&g->tables, "Word words", &words);
    emit_hash_table(g);

    append(&g->tables, "const char table_text[] = \"\\0\"\n");
    for (int i = 0; i < g->texts.count; i++)
        append(&g->tables, "    \"%s\\0\"\n", g->texts.items[i]);
    append(&g->tables, ";\n");
}
