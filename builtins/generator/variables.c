/* The tables in variables/: built-in variables, constants, blocks and structs, and the members of the last two. */
#include "generator.h"

/* Fields: a storage, an optional precision, a type and a name. */
int count_variable_fields(const char *section, const List *tokens)
{
    (void)section;
    return tokens->count > 1 && is_precision(tokens->items[1]) ? 4 : 3;
}

/* The row's VariableRole, without its prefix. */
static const char *role_of(const Row *row, const char *storage, const char *type)
{
    if (same(storage, "member"))
        return "MEMBER";
    if (same(storage, "field"))
        return "FIELD";
    if (same(storage, "const"))
        return "CONSTANT";
    return row_has(row, "in") && !after_prefix(type, "struct") ? "BLOCK" : "VARIABLE";
}

static const char *qualifier_mask(const Row *row)
{
    static const char qualifiers[][16] = {"patch", "flat", "per_primitive", "per_view"};

    Buffer present = {0};
    for (size_t i = 0; i < COUNT_OF(qualifiers); i++)
        if (row_has(row, qualifiers[i]))
            append(&present, "|%s", qualifiers[i]);
    return mask_of("QUALIFIER_", contents(&present));
}

static void set_type(Generator *g, Buffer *members, const Row *row)
{
    SET(members, "type", "%s", type_pattern(g, row, row_field_from_end(row, 2)));
    SET(members, "precision", "%s", precision_of(row->fields.items[1]));
    SET(members, "size_constant", "%d", known_id(g, row_value_or(row, "size", row_value(row, "at_most"))));
    SET(members, "may_be_shorter", "%d", row_has(row, "at_most"));
}

static void set_spirv(Generator *g, Buffer *members, const Row *row)
{
    SET(members, "builtin", "%s", spirv_name(g, "BuiltIn", row_value(row, "builtin")));
    SET(members, "write_mode", "%s", spirv_name(g, "ExecutionMode", row_value(row, "write")));
    SET(members, "need", "%s", spirv_need(g, row));
}

void read_variable(Generator *g, const Row *row)
{
    const char *storage = row->fields.items[0];
    const char *role = role_of(row, storage, row_field_from_end(row, 2));
    bool has_storage = same(role, "BLOCK") || same(role, "VARIABLE");
    const char *block = row_value(row, "in");
    const char *name = row_field_from_end(row, 1);
    if (same(name, "-"))
        name = NULL;

    Buffer members = {0};
    SET(&members, "block", "%d", known_id(g, block));
    SET(&members, "name", "%d", known_id(g, name));
    SET(&members, "gate", "%d", gate_of(g, row));
    SET(&members, "role", "ROLE_%s", role);
    SET(&members, "storage", "STORAGE_%s", upper_case(has_storage ? storage : row_value_or(row, "of", "none")));
    SET(&members, "flags", "%s", qualifier_mask(row));
    SET(&members, "is_redeclarable", "%d", row_has(row, "redeclarable"));
    SET(&members, "values", "{%s}", row_value_or(row, "is", "0"));
    set_type(g, &members, row);
    set_spirv(g, &members, row);

    /* The rows under a block's or struct's name give its members in order. A shader also finds a block's member by its
     * own name, but it never finds a struct's field so. */
    if (block)
        known_add_row(g, block, TABLE_VARIABLES, contents(&members));
    if (name && !same(role, "FIELD"))
        known_add_row(g, name, TABLE_VARIABLES, contents(&members));
}

void read_variables(Generator *g, const char *path)
{
    read_table(g, path, count_variable_fields, read_variable);
}
