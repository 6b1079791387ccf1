/* layouts.def. A layout qualifier's case does not matter in a shader, so its rows are found under its lower case. */
#include "generator.h"

/* `value MIN-MAX` or `value MIN-`. */
static void set_value_range(Buffer *members, const Row *row)
{
    List bounds = split(row_value(row, "value"), "-");
    if (bounds.count == 0)
        return;

    SET(members, "has_value", "%d", true);
    SET(members, "minimum", "%s", bounds.items[0]);
    SET(members, "maximum", "%s", bounds.count > 1 ? bounds.items[1] : "INT32_MAX");
    SET(members, "is_power_of_two", "%d", row_has(row, "power_of_two"));
}

/* `at_most CONSTANT` or `below CONSTANT`, with `axis` if the constant is a vector, and `times` for a factor. */
static void set_limit(Generator *g, Buffer *members, const Row *row)
{
    const char *constant = row_value_or(row, "below", row_value(row, "at_most"));
    if (!constant)
        return;

    SET(members, "limit.known", "%d", known_id(g, constant));
    SET(members, "limit.axis", "%s", row_value_or(row, "axis", "0"));
    SET(members, "limit.scale", "%s", row_value_or(row, "times", "1"));
    SET(members, "limit.is_exclusive", "%d", row_has(row, "below"));
}

/* What the qualifier becomes in SPIR-V, if anything. */
static void set_effect(Generator *g, Buffer *members, const Row *row)
{
    static const struct {
        char attribute[12], spirv_kind[16];
    } effects[] = {{"decorate", "Decoration"}, {"mode", "ExecutionMode"}, {"format", "ImageFormat"}};

    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        const char *enumerant = row_value(row, effects[i].attribute);
        if (enumerant) {
            SET(members, "effect", "EFFECT_%s", upper_case(effects[i].attribute));
            SET(members, "spirv", "%s", spirv_name(g, effects[i].spirv_kind, enumerant));
            return;
        }
    }
}

static void read_layout(Generator *g, const Row *row)
{
    const char *spelling = row->fields.items[0];
    const char *name = lower_case(spelling);
    Buffer members = {0};
    SET(&members, "spelling", "%d", known_id(g, spelling));
    SET(&members, "id", "%d", list_intern(&g->layout_ids, name));
    SET(&members, "key", "%d", list_intern(&g->layout_ids, row_value_or(row, "group", name)));

    SET(&members, "gate", "%d", gate_of(g, row));
    SET(&members, "targets", "%s", mask_of("TARGET_", row_value(row, "on")));
    SET(&members, "storages", "%s", mask_of("STORAGES_", row_value(row, "of")));
    SET(&members, "only", "%d", known_id(g, row_value(row, "only")));
    set_value_range(&members, row);
    set_limit(g, &members, row);

    SET(&members, "scalar", "SCALAR_%s", upper_case(row_value_or(row, "scalar", "none")));
    SET(&members, "size", "%s", row_value_or(row, "size", "0"));
    SET(&members, "need", "%s", spirv_need(g, row));
    set_effect(g, &members, row);
    known_add_row(g, name, TABLE_LAYOUTS, contents(&members));
}

void read_layouts(Generator *g, const char *path)
{
    list_add(&g->layout_ids, "none");
    read_table(g, path, one_field, read_layout);
}

void emit_layouts(Generator *g)
{
    emit_enum(g, "LayoutId", "LAYOUT", &g->layout_ids);
}
