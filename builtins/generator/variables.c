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

static const char *role_of(const Row *row, const char *storage, const char *type)
{
    if (same(storage, "member") || same(storage, "field"))
        return upper(storage);
    return same(storage, "const")                                  ? "CONSTANT"
           : row_value(row, "in") && !after_prefix(type, "struct") ? "BLOCK"
                                                                   : "VARIABLE";
}

/* A member is filed twice: under its block's name, in order, and under its own, where a shader finds it. A struct's
 * field is filed under the struct alone. */
static void read_variable(Generator *g, const Row *row)
{
    const char *storage = row->fields.items[0], *precision = precision_of(row->fields.items[1]);
    const char *type = row->fields.items[row->fields.count - 2], *name = row->fields.items[row->fields.count - 1];
    const char *block = row_value(row, "in"), *role = role_of(row, storage, type);
    const char *size = row_value_or(row, "size", row_value(row, "at_most"));
    Buffer fields = {0};
    append(&fields, ".name = %d, .block = %d, .gate = %d, .storage = STORAGE_%s, .precision = %s, .type = %s, ",
           same(name, "-") ? 0 : word_index(g, name), block ? word_index(g, block) : 0, gate_of(g, row, NULL),
           same(role, "BLOCK") || same(role, "VARIABLE") ? upper(storage) : "NONE",
           precision ? precision : "PRECISION_NONE", type_pattern(g, row, type));
    append(&fields, ".role = ROLE_%s, .flags = %s, .is_redeclarable = %d, .values = {%s}, ", role, variable_flags(row),
           row_value(row, "redeclarable") != NULL, row_value_or(row, "is", "0"));
    append(&fields, ".size_word = %d, .may_be_shorter = %d, .builtin = %s, .write_mode = %s, .need = %s",
           size ? word_index(g, size) : 0, row_value(row, "at_most") != NULL,
           spirv_name(g, "BuiltIn", row_value(row, "builtin")), spirv_name(g, "ExecutionMode", row_value(row, "write")),
           spirv_need(g, row));
    if (block)
        word_add_row(g, block, TABLE_VARIABLES, fields.data);
    if (!same(name, "-") && !same(role, "FIELD"))
        word_add_row(g, name, TABLE_VARIABLES, fields.data);
}

void read_variables(Generator *g, const char *path)
{
    read_table(g, path, count_fields, read_variable);
}
