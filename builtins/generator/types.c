/* types.def: the scalars, the sets of them, the images and the other opaque types, and the keywords of all these. */
#include "generator.h"

#include <string.h>

/* The feature that says where the row's own keyword is reserved. */
static const char *own_reservation(const Row *row)
{
    return row_value_or(row, "reserved", "never");
}

/* The same for the keywords that are derived from it: a scalar's matrices, or an image's forms for integers. */
static const char *derived_reservation(const Row *row)
{
    return row_value_or(row, "reserved_derived", own_reservation(row));
}

/* `pattern` holds the members of the type's TypePattern. */
static void add_type_keyword(Generator *g, const Row *row, const char *keyword, int gate, const char *pattern,
                             const char *reserved)
{
    map_add(&g->type_keywords, keyword, pattern);

    Buffer meaning = {0};
    SET(&meaning, "token", "%s", row_has(row, "generic") ? "TOKEN_GENERIC_TYPE" : "TOKEN_TYPE");
    SET(&meaning, "type", "{%s}", pattern);
    add_reserved_keyword(g, row, keyword, gate, reserved, contents(&meaning));
}

/* For 3 rows, these are mat3, mat2x3, mat3x3 and mat4x3. */
static void add_matrix_keywords(Generator *g, const Row *row, const char *scalar, int rows)
{
    const char *prefix = row_value(row, "matrix");
    int gate = feature_gate(g, row, row_value_or(row, "matrices", row_value(row, "names")));
    add_type_keyword(g, row, format("%s%d", prefix, rows), gate, numeric_pattern(scalar, rows, rows),
                     derived_reservation(row));

    /* Float's matrices have no gate of their own, but the oldest versions lack the keywords with two sizes. */
    if (gate == 0)
        gate = feature_gate(g, row, "rectangular_matrices");
    for (int columns = 2; columns <= 4; columns++) {
        const char *keyword = format("%s%dx%d", prefix, columns, rows);
        add_type_keyword(g, row, keyword, gate, numeric_pattern(scalar, rows, columns), derived_reservation(row));
    }
}

/* The first field is the scalar. The row gives it, its vectors and its matrices their keywords. */
static void read_numeric_keywords(Generator *g, const Row *row)
{
    const char *scalar = row->fields.items[0];
    int gate = feature_gate(g, row, row_value(row, "names"));
    add_type_keyword(g, row, row_value(row, "name"), gate, numeric_pattern(scalar, 1, 1), own_reservation(row));

    for (int rows = 2; rows <= 4; rows++) {
        const char *keyword = format("%s%d", row_value(row, "vector"), rows);
        add_type_keyword(g, row, keyword, gate, numeric_pattern(scalar, rows, 1), own_reservation(row));
        if (row_has(row, "matrix"))
            add_matrix_keywords(g, row, scalar, rows);
    }
}

/* The initialiser of a FloatFormat, which is all zeros for a scalar that is no float. */
static const char *float_format(const Row *row, int width)
{
    int exponent_bits = number(row_value_or(row, "exponent", "0"));
    int fraction_bits = exponent_bits ? width - 1 - exponent_bits : 0;
    return format("{%d, %d, %d}", exponent_bits, fraction_bits, row_has(row, "no_infinity"));
}

static const char *scalar_initialiser(Generator *g, const Row *row)
{
    int width = number(row->fields.items[2]);
    Buffer members = {0};
    SET(&members, "kind", "KIND_%s", upper_case(row->fields.items[1]));
    SET(&members, "width", "%d", width);
    SET(&members, "format", "%s", float_format(row, width));
    SET(&members, "wide", "SCALAR_%s", upper_case(row_value_or(row, "wide", row->fields.items[0])));

    const char *arithmetic = row_value_or(row, "arithmetic", row_value(row, "names"));
    SET(&members, "is_conversion_only", "%d", row_has(row, "conversion_only"));
    SET(&members, "arithmetic", "%d", feature_gate(g, row, arithmetic));
    SET(&members, "overloads", "%d", feature_gate(g, row, row_value_or(row, "overloads", arithmetic)));

    SET(&members, "name", "%d", text_offset(g, row_value(row, "name")));
    SET(&members, "vector", "%d", text_offset(g, row_value(row, "vector")));
    SET(&members, "matrix", "%d", text_offset(g, row_value(row, "matrix")));
    SET(&members, "image", "%d", text_offset(g, row_value(row, "image")));
    SET(&members, "suffix", "%d", text_offset(g, row_value(row, "suffix")));

    SET(&members, "encoding", "%s", spirv_name(g, "FPEncoding", row_value(row, "encoding")));
    SET(&members, "need", "%s", spirv_need(g, row));
    return braced(&members);
}

/* Fields: the scalar's name in the tables, its kind and its width. */
static void read_scalar(Generator *g, const Row *row)
{
    const char *name = row->fields.items[0];
    map_add(&g->scalars, name, scalar_initialiser(g, row));
    read_numeric_keywords(g, row);

    if (row_has(row, "images")) {
        map_add(&g->image_prefixes, name, row_value_or(row, "image", ""));
        list_add(&g->image_features, row_value(row, "images"));
    }
}

/* Fields: the set's name, and its scalars. */
static void read_set(Generator *g, const Row *row)
{
    map_add(&g->scalar_sets, row->fields.items[0], scalar_mask(g, row, row->fields.items[1]));
}

const char *image_traits(const Row *row, const char *keyword)
{
    /* In the order that they come in a keyword. "2DRect" must be tried before "2D". */
    static const struct {
        char spelling[20], traits[20];
    } parts[] = {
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
    const char *rest = keyword;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (after_prefix(rest, parts[i].spelling)) {
            rest += strlen(parts[i].spelling);
            append(&traits, "|%s", parts[i].traits);
        }
    }

    if (*rest)
        row_fail(row, "unknown image trait", rest);
    return mask_of("IMAGE_", contents(&traits));
}

/* Adds `keyword` for the scalar at `index` of image_prefixes, as isampler2D for sampler2D and int. */
static void add_image_keyword(Generator *g, const Row *row, const char *keyword, int index)
{
    const char *scalar = g->image_prefixes.keys.items[index];
    const char *prefix = g->image_prefixes.values.items[index];
    const char *pattern = other_pattern("image", scalar, image_traits(row, keyword));

    GateAttributes attributes = gate_attributes(row);
    attributes.also[1] = g->image_features.items[index];
    int gate = intern_gate(g, row, &attributes);

    /* Core GLSL's prefixes are i and u. The longer ones are from extensions, so no version reserves those keywords. */
    const char *reserved = *prefix ? derived_reservation(row) : own_reservation(row);
    if (strlen(prefix) > 1)
        reserved = "never";
    add_type_keyword(g, row, format("%s%s", prefix, keyword), gate, pattern, reserved);
}

/* The one field is a list of keywords. Each comes for every scalar that images may hold, or for those in `G:`. */
static void read_images(Generator *g, const Row *row)
{
    List keywords = split(row->fields.items[0], "|");
    List wanted = split(row_value(row, "G:"), "|");
    const List *scalars = &g->image_prefixes.keys;
    for (int i = 0; i < keywords.count; i++)
        for (int k = 0; k < scalars->count; k++)
            if (wanted.count == 0 || list_find(&wanted, scalars->items[k]) >= 0)
                add_image_keyword(g, row, keywords.items[i], k);
}

static void add_opaque(Generator *g, const Row *row, const char *name, const char *keyword)
{
    Buffer members = {0};
    SET(&members, "known", "%d", known_id(g, keyword));
    SET(&members, "instruction", "%s", spirv_name(g, "Op", row_value(row, "op")));
    SET(&members, "need", "%s", spirv_need(g, row));
    SET(&members, "is_local", "%d", row_has(row, "local"));
    map_add(&g->opaques, name, braced(&members));
}

/* Fields: the type's name in demi's sources, and its keywords. A later row of the same name only adds keywords. */
static void read_opaque(Generator *g, const Row *row)
{
    const char *name = row->fields.items[0];
    List keywords = split(row->fields.items[1], "|");
    if (!map_get(&g->opaques, name))
        add_opaque(g, row, name, keywords.items[0]);

    int gate = gate_of(g, row);
    const char *id = format("OPAQUE_%s", upper_case(name));
    const char *pattern = other_pattern("opaque", row_value_or(row, "scalar", "none"), id);
    for (int i = 0; i < keywords.count; i++)
        add_type_keyword(g, row, keywords.items[i], gate, pattern, own_reservation(row));
}

static int count_fields(const char *section, const List *tokens)
{
    (void)tokens;
    if (same(section, "scalars"))
        return 3;
    return same(section, "sets") || same(section, "opaque") ? 2 : 1;
}

static void read_types_row(Generator *g, const Row *row)
{
    if (same(row->section, "scalars"))
        read_scalar(g, row);
    else if (same(row->section, "aliases"))
        read_numeric_keywords(g, row);
    else if (same(row->section, "sets"))
        read_set(g, row);
    else if (same(row->section, "images"))
        read_images(g, row);
    else if (same(row->section, "opaque"))
        read_opaque(g, row);
    else
        row_fail(row, "unknown section", row->section);
}

void read_types(Generator *g, const char *path)
{
    map_add(&g->scalars, "none", "{0}");
    add_type_keyword(g, &(Row){.file = path}, "void", 0, other_pattern("void", "none", "0"), "never");
    read_table(g, path, count_fields, read_types_row);
}

void emit_types(Generator *g)
{
    emit_enum(g, "ScalarId", "SCALAR", &g->scalars.keys);
    emit_enum(g, "OpaqueId", "OPAQUE", &g->opaques.keys);

    const Map *sets = &g->scalar_sets;
    for (int i = 0; i < sets->keys.count; i++)
        append(&g->ids, "#define SCALARS_%s (%s)\n", upper_case(sets->keys.items[i]), sets->values.items[i]);

    emit_array(&g->tables, "Scalar scalars", &g->scalars.values);
    emit_array(&g->tables, "Opaque opaques", &g->opaques.values);
}
