/* variables/limits.def. Each row adds to device_limits, and a `const` row is a built-in constant as well. */
#include "generator.h"

#include <ctype.h>
#include <string.h>

/* Fields: those of a constant, or else `limit` or `switch` and a name. */
static int count_fields(const char *section, const List *tokens)
{
    return same(tokens->items[0], "const") ? count_variable_fields(section, tokens) : 2;
}

static void add_limit(Generator *g, const char *name, const char *value, bool is_switch)
{
    Buffer members = {0};
    SET(&members, "name", "%d", text_offset(g, name));
    SET(&members, "usual_value", "%s", value);
    SET(&members, "is_switch", "%d", is_switch);
    list_add(&g->limits, braced(&members));
}

/* The axis goes before the vendor's suffix: the first component of MaxMeshWorkGroupSizeNV is MaxMeshWorkGroupSizeX_NV,
 * and that of MaxComputeWorkGroupSize is MaxComputeWorkGroupSizeX. */
static const char *component_name(const char *name, int axis)
{
    int stem = (int)strlen(name);
    while (stem && isupper((unsigned char)name[stem - 1]))
        stem--;

    const char *vendor = name + stem;
    return format("%.*s%c%s%s", stem, name, 'X' + axis, *vendor ? "_" : "", vendor);
}

/* A limit has its constant's name without gl_. A vector is a limit for each component. */
static void read_constant(Generator *g, const Row *row, const List *values)
{
    read_variable(g, row);

    const char *name = after_prefix(row_field_from_end(row, 1), "gl_");
    if (!name)
        row_fail(row, "no gl_ before", row_field_from_end(row, 1));
    for (int axis = 0; axis < values->count; axis++)
        add_limit(g, values->count > 1 ? component_name(name, axis) : name, values->items[axis], false);
}

static void read_limit(Generator *g, const Row *row)
{
    const char *kind = row->fields.items[0];
    const char *name = row_field_from_end(row, 1);
    List values = split(row_value(row, "is"), ",");
    if (values.count == 0)
        row_fail(row, "no value for", name);

    if (same(kind, "const"))
        read_constant(g, row, &values);
    else if (same(kind, "limit") || same(kind, "switch"))
        add_limit(g, name, values.items[0], same(kind, "switch"));
    else
        row_fail(row, "unknown kind of limit", kind);
}

void read_limits(Generator *g, const char *path)
{
    read_table(g, path, count_fields, read_limit);
}

void emit_limits(Generator *g)
{
    append(&g->ids, "enum { DEVICE_LIMIT_COUNT = %d };\n\n", g->limits.count);
    emit_array(&g->tables, "DeviceLimit device_limits", &g->limits);
}
