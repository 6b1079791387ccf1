/* extensions.def. It is read twice, so that an extension may imply one that is listed after it. */
#include "generator.h"

static void number_extension(Generator *g, const Row *row)
{
    const char *name = row->fields.items[0];
    const char *short_name = after_prefix(name, "GL_");
    if (!short_name || list_find(&g->extensions, short_name) >= 0)
        row_fail(row, "misspelt or repeated extension", name);

    int id = list_add(&g->extensions, short_name);
    known_rows(g, name)->extension = id;
}

/* An extension needs the SPIRV-Headers that know the capability which its row names with `needs`. */
static bool headers_suffice(Generator *g, const Row *row)
{
    const char *capability = row_value(row, "needs");
    return !capability || grammar_has(g, spirv_name(g, "Capability", capability));
}

static void read_extension(Generator *g, const Row *row)
{
    /* Its macro is predefined whatever the version of SPIR-V, and it may be enabled whatever the version of GLSL. */
    GateAttributes macro = gate_attributes(row);
    GateAttributes use = {.clients = macro.clients, .spirv = macro.spirv};
    macro.spirv = NULL;

    Buffer members = {0};
    SET(&members, "known", "%d", known_id(g, row->fields.items[0]));
    SET(&members, "macro", "%d", intern_gate(g, row, &macro));
    SET(&members, "use", "%d", intern_gate(g, row, &use));
    SET(&members, "implies", "%d", extension_list(g, row, row_value(row, "implies")));
    SET(&members, "is_built", "%d", headers_suffice(g, row) && !row_has(row, "missing"));
    SET(&members, "is_missing", "%d", row_has(row, "missing"));
    list_add(&g->extension_rows, braced(&members));
}

void read_extensions(Generator *g, const char *path)
{
    list_add(&g->extensions, "none");
    read_table(g, path, one_field, number_extension);

    list_add(&g->extension_rows, "{0}");
    read_table(g, path, one_field, read_extension);
}

void emit_extensions(Generator *g)
{
    emit_enum(g, "ExtensionId", "EXTENSION", &g->extensions);
    emit_array(&g->tables, "Extension extensions", &g->extension_rows);
}
