/* Where things exist: the attributes that make any row's gate, and features.def, which gives names to gates. */
#include "generator.h"

#include <string.h>

/* The end of a range that names only its first version. */
enum { LAST_VERSION = 999 };

void start_gates(Generator *g)
{
    list_add(&g->extension_lists, "0");
    intern_gate(g, &(Row){0}, &(GateAttributes){0});
}

int extension_list(Generator *g, const Row *row, const char *alternatives)
{
    Buffer ids = {0};
    List names = split(alternatives, "|");
    for (int i = 0; i < names.count; i++) {
        int id = list_find(&g->extensions, names.items[i]);
        if (id < 1)
            row_fail(row, "unknown extension", names.items[i]);
        append(&ids, "%d, ", id);
    }
    append(&ids, "0");

    int index = list_intern(&g->extension_lists, contents(&ids));
    int offset = 0;
    for (int i = 0; i < index; i++)
        offset += split(g->extension_lists.items[i], ", ").count;
    return offset;
}

int feature_gate(const Generator *g, const Row *row, const char *feature)
{
    if (!feature)
        return 0;

    int id = map_find(&g->features, feature);
    if (id < 0)
        row_fail(row, "unknown feature", feature);
    return number(g->feature_gates.items[id]);
}

/* A row that has any of `glsl`, `es` and `with` inherits none of the three, nor `compatibility`. */
GateAttributes gate_attributes(const Row *row)
{
    bool has_own_versions = map_get(&row->own, "glsl") || map_get(&row->own, "es") || map_get(&row->own, "with");
    Row versions = *row;
    if (has_own_versions)
        versions.inherited = (Map){0};

    return (GateAttributes){
        .glsl = row_value(&versions, "glsl"),
        .es = row_value(&versions, "es"),
        .with = row_value(&versions, "with"),
        .stays_in_compatibility = row_has(&versions, "compatibility"),
        .stages = row_value(row, "stage"),
        .clients = row_value(row, "for"),
        .spirv = row_value(row, "spirv"),
        .also = {row_value(row, "and")},
        .otherwise = row_value(row, "or"),
    };
}

/* The initialiser of a VersionRange, from "400" or "110-410". Null gives the empty range. */
static const char *version_range(const char *range)
{
    if (!range)
        return "{0, 0}";

    const char *dash = strchr(range, '-');
    return format("{%d, %d}", number(range), dash ? number(dash + 1) : LAST_VERSION);
}

int intern_gate(Generator *g, const Row *row, const GateAttributes *attributes)
{
    Buffer members = {0};
    bool is_in_every_version = !attributes->glsl && !attributes->es && !attributes->with;
    SET(&members, "glsl", "%s", version_range(is_in_every_version ? "100" : attributes->glsl));
    SET(&members, "es", "%s", version_range(is_in_every_version ? "100" : attributes->es));
    SET(&members, "extensions", "%d", extension_list(g, row, attributes->with));
    SET(&members, "stays_in_compatibility", "%d", attributes->stays_in_compatibility);

    SET(&members, "stages", "%s", mask_of("STAGES_", attributes->stages ? attributes->stages : "all"));
    SET(&members, "clients", "%s", mask_of("CLIENTS_", attributes->clients ? attributes->clients : "all"));
    SET(&members, "spirv", "%d", attributes->spirv ? number(attributes->spirv + strlen("1.")) : 0);

    SET(&members, "also[0]", "%d", feature_gate(g, row, attributes->also[0]));
    SET(&members, "also[1]", "%d", feature_gate(g, row, attributes->also[1]));
    SET(&members, "otherwise", "%d", feature_gate(g, row, attributes->otherwise));
    return list_intern(&g->gates, braced(&members));
}

int gate_of(Generator *g, const Row *row)
{
    GateAttributes attributes = gate_attributes(row);
    return intern_gate(g, row, &attributes);
}

/* Fields: the feature's name, and in quotes what messages call it. */
static void read_feature(Generator *g, const Row *row)
{
    int gate = gate_of(g, row);
    const char *description = split(row->fields.items[1], "\"").items[0];

    Buffer members = {0};
    SET(&members, "gate", "%d", gate);
    SET(&members, "description", "%d", text_offset(g, description));
    map_add(&g->features, row->fields.items[0], braced(&members));
    list_add(&g->feature_gates, format("%d", gate));
}

void read_features(Generator *g, const char *path)
{
    read_table(g, path, two_fields, read_feature);
}

void emit_gates(Generator *g)
{
    emit_enum(g, "FeatureId", "FEATURE", &g->features.keys);
    append(&g->ids, "enum { GATE_COUNT = %d };\n\n", g->gates.count);

    emit_array(&g->tables, "Gate gates", &g->gates);
    emit_array(&g->tables, "uint16_t gate_extensions", &g->extension_lists);
    emit_array(&g->tables, "Feature features", &g->features.values);
}
