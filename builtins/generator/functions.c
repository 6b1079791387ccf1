/* The tables in functions/. One row of a table becomes several BuiltinFunctions if it has optional parameters, or if
 * its instruction differs between the alternatives of `T:`. */
#include "generator.h"

#include <string.h>

/* A row's fields, counted from the end because the precision before them is optional. */
enum { FIELD_PARAMETERS = 1, FIELD_NAME, FIELD_RESULT };

typedef struct {
    List names;
    int first;    /* index in builtin_parameters */
    int required; /* the rest are optional */
} Parameters;

typedef struct {
    char attribute[12]; /* the one that names an instruction of this set */
    char id[12];        /* its InstructionSet, without SET_ */
    char spirv_kind[8]; /* what follows Spv in its instructions' C names */
} SetNames;

static const SetNames instruction_sets[] = {
    {"op", "CORE", "Op"},
    {"ext", "GLSL", "Glsl"},
    {"amd_gcn", "AMD_GCN", "Amd"},
    {"amd_ballot", "AMD_BALLOT", "Amd"},
    {"amd_trinary", "AMD_TRINARY", "Amd"},
    {"amd_vertex", "AMD_VERTEX", "Amd"},
    {"printf", "PRINTF", "Printf"},
};

static int count_fields(const char *section, const List *tokens)
{
    (void)section;
    return is_precision(tokens->items[0]) ? 4 : 3;
}

/* `text` is `[const|out|inout|ref] type name`, and perhaps a `?`. Returns the name. */
static const char *add_parameter(Generator *g, const Row *row, const char *text)
{
    List parts = split(text, " ?");
    if (parts.count < 2 || parts.count > 3)
        row_fail(row, "malformed parameter", text);

    const char *name = parts.items[parts.count - 1];
    Buffer members = {0};
    SET(&members, "type", "%s", type_pattern(g, row, parts.items[parts.count - 2]));
    SET(&members, "passing", "PASS_%s", parts.count == 3 ? upper_case(parts.items[0]) : "IN");
    SET(&members, "name", "%d", known_id(g, name));
    list_add(&g->parameters, braced(&members));
    return name;
}

static Parameters add_parameters(Generator *g, const Row *row)
{
    Parameters parameters = {.first = g->parameters.count};
    List texts = split(row_field_from_end(row, FIELD_PARAMETERS), "(,)");
    for (int i = 0; i < texts.count; i++) {
        list_add(&parameters.names, add_parameter(g, row, texts.items[i]));
        if (!strchr(texts.items[i], '?'))
            parameters.required = i + 1;
    }
    return parameters;
}

static int parameter_index(const Row *row, const Parameters *parameters, const char *name)
{
    int index = list_find(&parameters->names, name);
    if (index < 0)
        row_fail(row, "no such parameter as", name);
    return index;
}

/* `text` is a number, or an enumerant written as Kind.Name. */
static const char *operand_value(Generator *g, const char *text)
{
    List parts = split(text, ".");
    return parts.count == 2 ? spirv_name(g, parts.items[0], parts.items[1]) : text;
}

/* The initialiser of a BuiltinOperand; see "Operands" in builtins/README.md. */
static const char *parse_operand(Generator *g, const Row *row, const Parameters *parameters, const char *text)
{
    const char *constant = after_prefix(text, "#");
    if (constant)
        return format("{.kind = OPERAND_CONSTANT, .value = %s}", operand_value(g, constant));

    const char *literal = after_prefix(text, "=");
    if (literal) {
        int argument = list_find(&parameters->names, literal);
        if (argument >= 0)
            return format("{.kind = OPERAND_LITERAL_ARGUMENT, .argument = %d}", argument);
        return format("{.kind = OPERAND_LITERAL, .value = %s}", operand_value(g, literal));
    }

    List located = split(text, "@");
    if (located.count == 2) {
        const char *storage = upper_case(located.items[0]);
        int argument = parameter_index(row, parameters, located.items[1]);
        return format("{.kind = OPERAND_LOCATED, .argument = %d, .value = STORAGE_%s}", argument, storage);
    }

    return format("{.kind = OPERAND_ARGUMENT, .argument = %d}", parameter_index(row, parameters, text));
}

static void set_operands(Generator *g, Buffer *members, const Row *row, const Parameters *parameters)
{
    List operands = split(row_value(row, "operands"), "(, )");
    SET(members, "operands", "{%d, %d}", g->operands.count, operands.count);
    for (int i = 0; i < operands.count; i++)
        list_add(&g->operands, parse_operand(g, row, parameters, operands.items[i]));
}

static void set_yields(Buffer *members, const Row *row, const Parameters *parameters)
{
    List targets = split(row_value(row, "yields"), ",");
    SET(members, "yield_count", "%d", targets.count);
    for (int i = 0; i < targets.count; i++) {
        if (same(targets.items[i], "result"))
            SET(members, "yields[%d]", "YIELD_RESULT", i);
        else
            SET(members, "yields[%d]", "%d", i, parameter_index(row, parameters, targets.items[i]));
    }
}

/* Which images S stands for. */
static void set_image(const Generator *g, Buffer *members, const Row *row)
{
    const char *scalars = row_value(row, "G:");
    SET(members, "image.any", "%s", mask_of("IMAGE_", row_value(row, "S:")));
    SET(members, "image.all", "%s", mask_of("IMAGE_", row_value(row, "having")));
    SET(members, "image.none", "%s", mask_of("IMAGE_", row_value(row, "without")));
    SET(members, "image.scalars", "%s", scalars ? scalar_mask(g, row, scalars) : "UINT32_MAX");

    List excepted = split(row_value(row, "except"), "|");
    for (int i = 0; i < excepted.count; i++)
        SET(members, "image.excepted[%d]", "%s", i, image_traits(row, excepted.items[i]));
}

/* The row's FoldId, without its prefix. `const` stands for the fold that has the function's name. */
static const char *fold_of(const Row *row)
{
    const char *implied = row_has(row, "const") ? row_field_from_end(row, FIELD_NAME) : "none";
    return upper_case(row_value_or(row, "fold", implied));
}

/* The LoweringId or CheckId of `name`. They are numbered as they appear, after 0 for a row that names none. */
static int hook_id(List *hooks, const char *name)
{
    if (hooks->count == 0)
        list_add(hooks, "none");
    return name ? list_intern(hooks, name) : 0;
}

/* The members that all the BuiltinFunctions of a row share. */
static const char *shared_members(Generator *g, const Row *row, const Parameters *parameters)
{
    Buffer members = {0};
    SET(&members, "gate", "%d", gate_of(g, row));
    SET(&members, "result", "%s", type_pattern(g, row, row_field_from_end(row, FIELD_RESULT)));
    SET(&members, "precision", "%s", precision_of(row->fields.items[0]));
    SET(&members, "is_variadic", "%d", row_has(row, "variadic"));
    SET(&members, "needs_own_scalar", "%d", row_has(row, "own_scalar"));
    set_image(g, &members, row);

    SET(&members, "check", "%d", hook_id(&g->checks, row_value(row, "check")));
    SET(&members, "fold", "FOLD_%s", fold_of(row));

    SET(&members, "lowering", "%d", hook_id(&g->lowerings, row_value(row, "lower")));
    SET(&members, "need", "%s", spirv_need(g, row));
    SET(&members, "splats", "%d", row_has(row, "splat"));
    SET(&members, "goes_by_columns", "%d", row_has(row, "columns"));
    SET(&members, "widens", "%d", row_has(row, "widen"));
    set_operands(g, &members, row, parameters);
    set_yields(&members, row, parameters);
    return contents(&members);
}

/* A row that names no instruction counts as core. */
static const SetNames *instruction_set(const Row *row)
{
    for (size_t i = 0; i < COUNT_OF(instruction_sets); i++)
        if (row_has(row, instruction_sets[i].attribute))
            return &instruction_sets[i];
    return &instruction_sets[0];
}

/* Maps T's scalars to their instruction: all of them to one, or each alternative to its own. Either may be null. */
static Map instructions_by_scalars(const Row *row, const char *instructions)
{
    const char *scalars = row_value(row, "T:");
    Map choices = {.keys = split(scalars, "|"), .values = split(instructions, "|")};
    if (choices.values.count > 1) {
        if (choices.values.count != choices.keys.count)
            row_fail(row, "not one instruction for each alternative of T in", instructions);
        return choices;
    }

    Map only = {0};
    map_add(&only, scalars, instructions);
    return only;
}

/* Such as "T clamp(T x, T low, T high)". */
static const char *signature_of(const Row *row)
{
    Buffer signature = {0};
    for (int i = 0; i < row->fields.count - 1; i++)
        append(&signature, i ? " %s" : "%s", row->fields.items[i]);
    append(&signature, "%s", row->fields.items[row->fields.count - 1]);
    return contents(&signature);
}

static void read_function(Generator *g, const Row *row)
{
    Parameters parameters = add_parameters(g, row);
    const char *shared = shared_members(g, row, &parameters);
    const SetNames *set = instruction_set(row);
    int signature = text_offset(g, signature_of(row));
    Map choices = instructions_by_scalars(row, row_value(row, set->attribute));

    for (int i = 0; i < choices.keys.count; i++) {
        for (int count = parameters.required; count <= parameters.names.count; count++) {
            Buffer members = {0};
            SET(&members, "parameters", "{%d, %d}", parameters.first, count);
            SET(&members, "scalars", "%s", scalar_mask(g, row, choices.keys.items[i]));
            SET(&members, "set", "SET_%s", set->id);
            SET(&members, "instruction", "%s", spirv_name(g, set->spirv_kind, choices.values.items[i]));
            SET(&members, "signature", "%d", signature);
            append(&members, "%s", shared);
            known_add_row(g, row_field_from_end(row, FIELD_NAME), TABLE_FUNCTIONS, contents(&members));
        }
    }
}

void read_functions(Generator *g, const char *path)
{
    read_table(g, path, count_fields, read_function);
}

void emit_functions(Generator *g)
{
    emit_enum(g, "LoweringId", "LOWERING", &g->lowerings);
    emit_enum(g, "CheckId", "CHECK", &g->checks);

    emit_array(&g->tables, "BuiltinParameter builtin_parameters", &g->parameters);
    emit_array(&g->tables, "BuiltinOperand builtin_operands", &g->operands);
}
