/* Where things exist: extensions.def, features.def, and the attributes that make any row's gate. */
#include "generator.h"

#include <string.h>

enum { LAST_VERSION = 999 };

/* An offset into the zero-terminated lists of gate_extensions. */
static int extension_list(Generator *g, const Row *row, const char *alternatives)
{
    List names = split(alternatives, "|");
    if (g->gate_extensions.count == 0)
        list_add(&g->gate_extensions, "0");
    if (names.count == 0)
        return 0;
    Buffer list = {0};
    for (int i = 0; i < names.count; i++) {
        int found = list_find(&g->extensions, names.items[i]);
        if (found < 1)
            row_fail(row, "unknown extension", names.items[i]);
        append(&list, "%d, ", found);
    }
    int index = list_intern(&g->gate_extensions, format("%s0", list.data)), offset = 0;
    for (int i = 0; i < index; i++)
        offset += split(g->gate_extensions.items[i], ", ").count;
    return offset;
}

static const char *version_range(const char *range)
{
    if (!range)
        return "{0, 0}";
    const char *dash = strchr(range, '-');
    return format("{%d, %d}", number(range), dash ? number(dash + 1) : LAST_VERSION);
}

int feature_gate(const Generator *g, const Row *row, const char *feature)
{
    if (!feature)
        return 0;
    int found = list_find(&g->features, feature);
    if (found < 0)
        row_fail(row, "unknown feature", feature);
    return number(g->feature_gates.items[found]);
}

/* A row that names any version or extension replaces all three of its section's. Gate 0 is always open. */
int gate_of(Generator *g, const Row *row, const char *also)
{
    bool is_own = row_own(row, "glsl") || row_own(row, "es") || row_own(row, "with");
    const char *(*value)(const Row *, const char *) = is_own ? row_own : row_value;
    const char *glsl = value(row, "glsl"), *es = value(row, "es"), *with = value(row, "with");
    if (!glsl && !es && !with)
        glsl = es = "100";
    const char *spirv = row_value_or(row, "spirv", "1.0");
    return list_intern(&g->gates, format("{%s, %s, %s, %d, {%d, %d}, %d, %s, %d, %d}", version_range(glsl),
                                         version_range(es), mask_of("STAGES_", row_value_or(row, "stage", "all")),
                                         extension_list(g, row, with), feature_gate(g, row, row_value(row, "and")),
                                         feature_gate(g, row, also), feature_gate(g, row, row_value(row, "or")),
                                         mask_of("CLIENTS_", row_value_or(row, "for", "all")), number(spirv + 2),
                                         value(row, "compatibility") != NULL));
}

static void name_extension(Generator *g, const Row *row)
{
    const char *name = after_prefix(row->fields.items[0], "GL_");
    if (!name || list_find(&g->extensions, name) >= 0)
        row_fail(row, "misspelt or repeated extension", row->fields.items[0]);
    int word = word_index(g, row->fields.items[0]);
    g->word_rows[word - 1].extension = list_add(&g->extensions, name);
}

static Attributes without_key(const Attributes *attributes, const char *key)
{
    Attributes rest = {0};
    for (int i = 0; i < attributes->keys.count; i++) {
        if (!same(attributes->keys.items[i], key)) {
            list_add(&rest.keys, attributes->keys.items[i]);
            list_add(&rest.values, attributes->values.items[i]);
        }
    }
    return rest;
}

static void read_extension(Generator *g, const Row *row)
{
    /* Versions say where its macro is predefined; `spirv` and `for` say where it may be enabled. */
    Row macro = *row, use = {0};
    macro.own = without_key(&row->own, "spirv");
    list_add(&use.own.keys, "spirv");
    list_add(&use.own.values, row_value_or(row, "spirv", "1.0"));
    list_add(&use.own.keys, "for");
    list_add(&use.own.values, row_value_or(row, "for", "all"));
    const char *needs = row_value(row, "needs");
    const char *capability = spirv_name(g, "Capability", needs);
    list_add(&g->extension_rows,
             format("{%d, %d, %d, %d, %d}", word_index(g, row->fields.items[0]), gate_of(g, &macro, NULL),
                    gate_of(g, &use, NULL), extension_list(g, row, row_value(row, "implies")),
                    !needs || grammar_has(g, capability)));
}

void read_extensions(Generator *g, const char *path)
{
    gate_of(g, &(Row){0}, NULL);
    list_add(&g->extensions, "none");
    list_add(&g->extension_rows, "{0}");
    read_table(g, path, one_field, name_extension);
    read_table(g, path, one_field, read_extension);
}

static void read_feature(Generator *g, const Row *row)
{
    int gate = gate_of(g, row, NULL);
    const char *description = split(row->fields.items[1], "\"").items[0];
    list_add(&g->features, row->fields.items[0]);
    list_add(&g->feature_gates, format("%d", gate));
    list_add(&g->feature_rows, format("{%d, %d}", gate, text_offset(g, description)));
}

void read_features(Generator *g, const char *path)
{
    read_table(g, path, two_fields, read_feature);
}

void emit_gates(Generator *g)
{
    emit_enum(g, "ExtensionId", "EXTENSION", &g->extensions);
    emit_enum(g, "FeatureId", "FEATURE", &g->features);
    append(&g->ids, "enum { GATE_COUNT = %d };\n\n", g->gates.count);
    emit_array(&g->tables, "Gate gates", &g->gates);
    emit_array(&g->tables, "uint16_t gate_extensions", &g->gate_extensions);
    emit_array(&g->tables, "Extension extensions", &g->extension_rows);
    emit_array(&g->tables, "Feature features", &g->feature_rows);
}
