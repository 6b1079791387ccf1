/* variables.def: built-in variables, constants, blocks and their members. */
#include "generator.h"

const char *precision_of(const char *word)
{
    bool is_precision = same(word, "lowp") || same(word, "mediump") || same(word, "highp");
    return is_precision ? format("PRECISION_%s", upper(word)) : NULL;
}

/* Fields: a storage, an optional precision, a type and a name. */
static int count_fields(const List *tokens)
{
    return tokens->count > 1 && precision_of(tokens->items[1]) ? 4 : 3;
}

static const char *variable_flags(const Row *row)
{
    static const char *const flags[] = {"patch", "flat", "per_primitive", "per_view"};
    Buffer mask = {0};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (row_value(row, flags[i]))
            append(&mask, "|%s", flags[i]);
    return mask_of("QUALIFIER_", mask.data);
}

/* A member is filed twice: under its block's name, in order, and under its own, where a shader finds it. */
static void read_variable(Generator *g, const Row *row)
{
    const char *storage = row->fields.items[0], *precision = precision_of(row->fields.items[1]);
    const char *type = row->fields.items[row->fields.count - 2], *name = row->fields.items[row->fields.count - 1];
    const char *block = row_value(row, "in");
    bool is_member = same(storage, "member"), is_constant = same(storage, "const");
    Buffer fields = {0};
    append(&fields, ".name = %d, .block = %d, .gate = %d, .storage = STORAGE_%s, .precision = %s, .type = %s, ",
           same(name, "-") ? 0 : word_index(g, name), block ? word_index(g, block) : 0, gate_of(g, row, NULL),
           is_member || is_constant ? "NONE" : upper(storage), precision ? precision : "PRECISION_NONE",
           type_pattern(g, row, type));
    append(&fields, ".role = ROLE_%s, .flags = %s, .is_redeclarable = %d, .values = {%s}, ",
           is_member     ? "MEMBER"
           : is_constant ? "CONSTANT"
           : block       ? "BLOCK"
                         : "VARIABLE",
           variable_flags(row), row_value(row, "redeclarable") != NULL, row_value_or(row, "is", "0"));
    append(&fields, ".size_word = %d, .builtin = %s, .write_mode = %s, .need = %s",
           row_value(row, "size") ? word_index(g, row_value(row, "size")) : 0,
           spirv_name(g, "BuiltIn", row_value(row, "builtin")), spirv_name(g, "ExecutionMode", row_value(row, "write")),
           spirv_need(g, row));
    if (block)
        word_add_row(g, block, TABLE_VARIABLES, fields.data);
    if (!same(name, "-"))
        word_add_row(g, name, TABLE_VARIABLES, fields.data);
}

void read_variables(Generator *g, const char *path)
{
    read_table(g, path, count_fields, read_variable);
}
