/* types.def, and the type patterns that the other tables are written in. */
#include "generator.h"

#include <string.h>

static const char *pattern(const char *kind, const char *scalar, const char *rows, const char *columns,
                           const char *detail)
{
    return format(".kind = PATTERN_%s, .scalar = SCALAR_%s, .rows = %s, .columns = %s, .detail = %s", kind,
                  upper(scalar), rows, columns, detail);
}

static const char *numeric(const char *scalar, int rows, int columns)
{
    return pattern("NUMERIC", scalar, format("%d", rows), format("%d", columns), "0");
}

static void add_type(Generator *g, const Row *row, const char *name, int gate, const char *type)
{
    list_add(&g->type_names, name);
    list_add(&g->type_patterns, type);
    add_keyword(g, row, name, gate,
                format(".token = TOKEN_%s, .type = {%s}", row_value(row, "generic") ? "GENERIC_TYPE" : "TYPE", type));
}

static void add_numeric_names(Generator *g, const Row *row, const char *scalar)
{
    const char *vector = row_value(row, "vector"), *matrix = row_value(row, "matrix");
    int gate = feature_gate(g, row, row_value(row, "names"));
    int matrix_gate = row_value(row, "matrices") ? feature_gate(g, row, row_value(row, "matrices")) : gate;
    add_type(g, row, row_value(row, "name"), gate, numeric(scalar, 1, 1));
    for (int rows = 2; rows <= 4; rows++) {
        add_type(g, row, format("%s%d", vector, rows), gate, numeric(scalar, rows, 1));
        if (!matrix)
            continue;
        add_type(g, row, format("%s%d", matrix, rows), matrix_gate, numeric(scalar, rows, rows));
        for (int columns = 2; columns <= 4; columns++)
            add_type(g, row, format("%s%dx%d", matrix, columns, rows),
                     matrix_gate ? matrix_gate : feature_gate(g, row, "rectangular_matrices"),
                     numeric(scalar, rows, columns));
    }
}

/* Fields: the scalar's name in the tables, its kind and its width. */
static void read_scalar(Generator *g, const Row *row)
{
    const char *name = row->fields.items[0];
    int width = number(row->fields.items[2]), exponent = number(row_value_or(row, "exponent", "0"));
    const char *arithmetic = row_value_or(row, "arithmetic", row_value(row, "names"));
    Buffer fields = {0};
    append(&fields, "{.kind = KIND_%s, .width = %d, .format = {%d, %d, %d}, .wide = SCALAR_%s, ",
           upper(row->fields.items[1]), width, exponent, exponent ? width - 1 - exponent : 0,
           row_value(row, "no_infinity") != NULL, upper(row_value_or(row, "wide", name)));
    append(&fields, ".is_conversion_only = %d, .arithmetic = %d, .overloads = %d, ",
           row_value(row, "conversion_only") != NULL, feature_gate(g, row, arithmetic),
           feature_gate(g, row, row_value_or(row, "overloads", arithmetic)));
    static const char *const texts[] = {"name", "vector", "matrix", "image", "suffix"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        append(&fields, ".%s = %d, ", texts[i],
               row_value(row, texts[i]) ? text_offset(g, row_value(row, texts[i])) : 0);
    append(&fields, ".encoding = %s, .need = %s}", spirv_name(g, "FPEncoding", row_value(row, "encoding")),
           spirv_need(g, row));
    list_add(&g->scalars, name);
    list_add(&g->scalar_rows, fields.data);
    add_numeric_names(g, row, name);
    if (row_value(row, "images")) {
        list_add(&g->image_prefixes, row_value_or(row, "image", ""));
        list_add(&g->image_scalars, name);
        list_add(&g->image_features, row_value(row, "images"));
    }
}

/* An image type's name spells its traits. */
static const char *image_traits(const Row *row, const char *name)
{
    static const char *const parts[][2] = {
        {"sampler", "combined"},
        {"__sampler", "combined"},
        {"texture", "texture"},
        {"image", "storage"},
        {"subpassInput", "storage|subpass"},
        {"attachmentEXT", "storage|attachment"},
        {"External2DY2YEXT", "yuv"},
        {"ExternalOES", "external"},
        {"1D", "1d"},
        {"2DRect", "rect"},
        {"2D", "2d"},
        {"3D", "3d"},
        {"Cube", "cube"},
        {"Buffer", "buffer"},
        {"MS", "ms"},
        {"Array", "array"},
        {"Shadow", "shadow"},
    };
    Buffer traits = {0};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (after_prefix(name, parts[i][0])) {
            name = after_prefix(name, parts[i][0]);
            append(&traits, "|%s", parts[i][1]);
        }
    }
    if (*name)
        row_fail(row, "unknown image trait", name);
    return mask_of("IMAGE_", traits.data);
}

/* Each name also comes with the prefix of every scalar that images may hold, or of those in `G:`. */
static void read_images(Generator *g, const Row *row)
{
    const Row unreserved = {0}; /* for the prefixes that extensions add */
    List names = split(row->fields.items[0], "|"), scalars = split(row_value(row, "G:"), "|");
    for (int i = 0; i < names.count; i++)
        for (int k = 0; k < g->image_scalars.count; k++)
            if (scalars.count == 0 || list_find(&scalars, g->image_scalars.items[k]) >= 0)
                add_type(g, strlen(g->image_prefixes.items[k]) > 1 ? &unreserved : row,
                         format("%s%s", g->image_prefixes.items[k], names.items[i]),
                         gate_of(g, row, g->image_features.items[k]),
                         pattern("IMAGE", g->image_scalars.items[k], "1", "1", image_traits(row, names.items[i])));
}

/* Fields: the type's name in the sources, and its keywords. */
static void read_opaque(Generator *g, const Row *row)
{
    const char *id = row->fields.items[0];
    List names = split(row->fields.items[1], "|");
    if (list_find(&g->opaques, id) < 0) {
        list_add(&g->opaques, id);
        list_add(&g->opaque_rows,
                 format("{%d, %s, %s, %d}", word_index(g, names.items[0]), spirv_name(g, "Op", row_value(row, "op")),
                        spirv_need(g, row), row_value(row, "local") != NULL));
    }
    for (int i = 0; i < names.count; i++)
        add_type(g, row, names.items[i], gate_of(g, row, NULL),
                 pattern("OPAQUE", row_value_or(row, "scalar", "none"), "1", "1", format("OPAQUE_%s", upper(id))));
}

static void read_type_row(Generator *g, const Row *row)
{
    if (same(row->section, "scalars")) {
        read_scalar(g, row);
    } else if (same(row->section, "aliases")) {
        add_numeric_names(g, row, row->fields.items[0]);
    } else if (same(row->section, "sets")) {
        list_add(&g->set_masks, scalar_mask(g, row, row->fields.items[1]));
        list_add(&g->set_names, row->fields.items[0]);
    } else if (same(row->section, "images")) {
        read_images(g, row);
    } else {
        read_opaque(g, row);
    }
}

/* Fields run up to the first attribute, which is one of these. */
static int count_type_fields(const List *tokens)
{
    static const char starts[] = " name glsl es with for op G: generic ";
    int count = 1;
    while (count < tokens->count && !strstr(starts, format(" %s ", tokens->items[count])))
        count++;
    return count;
}

void read_types(Generator *g, const char *path)
{
    list_add(&g->scalars, "none");
    list_add(&g->scalar_rows, "{0}");
    add_type(g, &(Row){0}, "void", 0, pattern("VOID", "none", "1", "1", "0"));
    read_table(g, path, count_type_fields, read_type_row);
}

const char *scalar_mask(const Generator *g, const Row *row, const char *alternatives)
{
    List names = split(alternatives, "|");
    Buffer mask = {0};
    append(&mask, "0");
    for (int i = 0; i < names.count; i++) {
        int set = list_find(&g->set_names, names.items[i]), scalar = list_find(&g->scalars, names.items[i]);
        if (set < 0 && scalar < 0)
            row_fail(row, "unknown scalar", names.items[i]);
        append(&mask, " | %s", set >= 0 ? g->set_masks.items[set] : format("1U << %d", scalar));
    }
    return mask.data;
}

/* The families of builtins/README.md: spelling, scalar, rows, columns. */
static const char *const families[][4] = {
    {"T", "t", "SIZE_N", "1"},
    {"V", "t", "SIZE_N_VECTOR", "1"},
    {"T.scalar", "t", "1", "1"},
    {"T.2", "t", "2", "1"},
    {"T.3", "t", "3", "1"},
    {"T.4", "t", "4", "1"},
    {"M", "t", "SIZE_N_VECTOR", "SIZE_C"},
    {"M.square", "t", "SIZE_N_VECTOR", "SIZE_N_VECTOR"},
    {"M.transposed", "t", "SIZE_C", "SIZE_N_VECTOR"},
    {"M.column", "t", "SIZE_N_VECTOR", "1"},
    {"M.row", "t", "SIZE_C", "1"},
    {"S.texel", "g", "SIZE_TEXEL", "1"},
    {"S.4", "g", "4", "1"},
    {"S.scalar", "g", "1", "1"},
    {"S.coord", "t", "SIZE_COORD", "1"},
    {"S.compared", "t", "SIZE_COMPARED", "1"},
    {"S.location", "t", "SIZE_LOCATION", "1"},
    {"S.projected", "t", "SIZE_PROJECTED", "1"},
    {"S.gradient", "t", "SIZE_DIMENSIONS", "1"},
    {"S.offset", "int", "SIZE_DIMENSIONS", "1"},
    {"S.position", "int", "SIZE_POSITION", "1"},
    {"S.size", "int", "SIZE_EXTENT", "1"},
};

static const char *element_pattern(const Generator *g, const Row *row, const char *spelling)
{
    static const char *const classes[] = {"any", "array", "string", "function", "block", "struct"};
    const char *argument = after_prefix(spelling, "typeof.");
    int named = list_find(&g->type_names, spelling);
    if (named >= 0)
        return g->type_patterns.items[named];
    if (same(spelling, "S"))
        return pattern("IMAGE", "g", "1", "1", "0");
    if (argument)
        return pattern("TYPEOF", "none", "1", "1", argument);
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        if (same(spelling, classes[i]))
            return pattern(upper(spelling), "none", "1", "1", "0");
    for (size_t i = 0; i < sizeof families / sizeof *families; i++)
        if (same(spelling, families[i][0]))
            return pattern("NUMERIC", families[i][1], families[i][2], families[i][3], "0");
    /* T.bool is T's shape with another scalar. */
    if (!(*spelling == 'T' || *spelling == 'V') || spelling[1] != '.' || list_find(&g->scalars, spelling + 2) < 0)
        row_fail(row, "unknown type", spelling);
    return pattern("NUMERIC", spelling + 2, *spelling == 'T' ? "SIZE_N" : "SIZE_N_VECTOR", "1", "0");
}

/* The initialiser of a TypePattern. */
const char *type_pattern(const Generator *g, const Row *row, const char *spelling)
{
    List parts = split(spelling, "[]");
    const char *length = !strchr(spelling, '[') ? "0" : parts.count > 1 ? parts.items[1] : "PATTERN_UNSIZED";
    return format("{%s, .length = %s}", element_pattern(g, row, parts.items[0]), length);
}

void emit_types(Generator *g)
{
    emit_enum(g, "ScalarId", "SCALAR", &g->scalars);
    emit_enum(g, "OpaqueId", "OPAQUE", &g->opaques);
    for (int i = 0; i < g->set_names.count; i++)
        append(&g->ids, "#define SCALARS_%s (%s)\n", upper(g->set_names.items[i]), g->set_masks.items[i]);
    emit_array(&g->tables, "Scalar scalars", &g->scalar_rows);
    emit_array(&g->tables, "Opaque opaques", &g->opaque_rows);
}
