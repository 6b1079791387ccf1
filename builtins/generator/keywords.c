/* keywords.def, qualifiers.def and layouts.def. */
#include "generator.h"

void add_keyword(Generator *g, const Row *row, const char *word, int gate, const char *meaning)
{
    word_add_row(g, word, TABLE_KEYWORDS,
                 format(".gate = %d, .reserved = %d, %s", gate,
                        feature_gate(g, row, row_value_or(row, "reserved", "never")), meaning));
}

static void read_keyword(Generator *g, const Row *row)
{
    List words = split(row->fields.items[0], "|");
    for (int i = 0; i < words.count; i++)
        add_keyword(g, row, words.items[i], gate_of(g, row, NULL),
                    format(".token = TOKEN_%s", upper(row_value_or(row, "token", words.items[i]))));
}

void read_keywords(Generator *g, const char *path)
{
    read_table(g, path, one_field, read_keyword);
}

static int add_storage(Generator *g, const Row *row, const char *id, const char *spelling)
{
    int count = g->storages.count, index = list_intern(&g->storages, id);
    if (index == count)
        list_add(&g->storage_rows, format("{%d, %s, %s, %d, %d, %d}", text_offset(g, spelling),
                                          spirv_name(g, "StorageClass", row_value(row, "class")), spirv_need(g, row),
                                          row_value(row, "readonly") != NULL, row_value(row, "located") != NULL,
                                          row_value(row, "memory") != NULL));
    return index;
}

static int add_flag(Generator *g, const Row *row, const char *id, const char *spelling)
{
    int count = g->qualifiers.count, index = list_intern(&g->qualifiers, id);
    if (index == count) {
        list_add(&g->qualifier_groups, row->section);
        list_add(&g->qualifier_rows,
                 format("{%d, %s, %s}", text_offset(g, spelling),
                        spirv_name(g, "Decoration", row_value(row, "decorate")), spirv_need(g, row)));
    }
    return index;
}

/* Fields: the qualifier's name in the sources, and its keyword, or `-` if it has none. */
static void read_qualifier(Generator *g, const Row *row)
{
    const char *id = row->fields.items[0], *word = row->fields.items[1];
    const char *spelling = same(word, "-") ? id : word, *value = precision_of(word);
    if (same(row->section, "storage"))
        value = format("%d", add_storage(g, row, id, spelling));
    else if (!value)
        value = format("%d", add_flag(g, row, id, spelling));
    if (!same(word, "-"))
        add_keyword(g, row, word, gate_of(g, row, NULL),
                    format(".token = TOKEN_%s, .group = GROUP_%s, .value = %s", row_value_or(row, "token", "QUALIFIER"),
                           upper(row->section), value));
}

void read_qualifiers(Generator *g, const char *path)
{
    read_table(g, path, two_fields, read_qualifier);
}

/* `value MIN-MAX`, `value MIN-` or nothing. */
static const char *layout_value(const Row *row)
{
    const char *range = row_value(row, "value");
    List bounds = split(range, "-");
    if (!range)
        return "";
    return format(".has_value = true, .minimum = %s, .maximum = %s, .is_power_of_two = %d, ", bounds.items[0],
                  bounds.count > 1 ? bounds.items[1] : "INT32_MAX", row_value(row, "power_of_two") != NULL);
}

/* `at_most CONSTANT` or `below CONSTANT`, with its `axis` if it is a vector, and `times` a factor. */
static const char *layout_limit(Generator *g, const Row *row)
{
    const char *constant = row_value_or(row, "below", row_value(row, "at_most"));
    return constant ? format(".limit = {%d, %s, %s, %d}, ", word_index(g, constant), row_value_or(row, "axis", "0"),
                             row_value_or(row, "times", "1"), row_value(row, "below") != NULL)
                    : "";
}

static const char *layout_effect(Generator *g, const Row *row)
{
    static const char *const effects[][2] = {
        {"decorate", "Decoration"}, {"mode", "ExecutionMode"}, {"format", "ImageFormat"}};
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++)
        if (row_value(row, effects[i][0]))
            return format(".effect = EFFECT_%s, .spirv = %s, ", upper(effects[i][0]),
                          spirv_name(g, effects[i][1], row_value(row, effects[i][0])));
    return "";
}

static void read_layout(Generator *g, const Row *row)
{
    const char *name = lower(row->fields.items[0]), *group = row_value_or(row, "group", name),
               *only = row_value(row, "only");
    int id = list_intern(&g->layout_ids, name), key = list_intern(&g->layout_ids, group);
    word_add_row(
        g, name, TABLE_LAYOUTS,
        format(".spelling = %d, .id = %d, .key = %d, .gate = %d, .targets = %s, .storages = %s, .scalar = SCALAR_%s, "
               ".size = %s, .only = %d, %s%s%s.need = %s",
               word_index(g, row->fields.items[0]), id, key, gate_of(g, row, NULL),
               mask_of("TARGET_", row_value(row, "on")), mask_of("STORAGES_", row_value(row, "of")),
               upper(row_value_or(row, "scalar", "none")), row_value_or(row, "size", "0"),
               only ? word_index(g, only) : 0, layout_value(row), layout_limit(g, row), layout_effect(g, row),
               spirv_need(g, row)));
}

void read_layouts(Generator *g, const char *path)
{
    list_add(&g->layout_ids, "none");
    read_table(g, path, one_field, read_layout);
}

/* QUALIFIERS_MEMORY and its like: the bits of a whole section. */
static void emit_qualifier_groups(Generator *g)
{
    List groups = {0};
    uint64_t masks[64] = {0};
    for (int i = 0; i < g->qualifiers.count; i++)
        masks[list_intern(&groups, g->qualifier_groups.items[i])] |= 1ULL << i;
    for (int i = 0; i < groups.count; i++)
        append(&g->ids, "#define QUALIFIERS_%s 0x%llXULL\n", upper(groups.items[i]), (unsigned long long)masks[i]);
}

void emit_qualifiers(Generator *g)
{
    emit_enum(g, "StorageId", "STORAGE", &g->storages);
    emit_enum(g, "LayoutId", "LAYOUT", &g->layout_ids);
    for (int i = 0; i < g->storages.count; i++)
        append(&g->ids, "#define STORAGES_%s (1U << %d)\n", upper(g->storages.items[i]), i);
    for (int i = 0; i < g->qualifiers.count; i++)
        append(&g->ids, "#define QUALIFIER_%s (1ULL << %d)\n", upper(g->qualifiers.items[i]), i);
    emit_qualifier_groups(g);
    append(&g->ids, "enum { QUALIFIER_COUNT = %d };\n\n", g->qualifiers.count);
    emit_array(&g->tables, "Storage storages", &g->storage_rows);
    emit_array(&g->tables, "QualifierRow qualifier_rows", &g->qualifier_rows);
}
