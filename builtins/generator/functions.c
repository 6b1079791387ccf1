/* The tables of built-in functions. A line stands for several rows where it has optional parameters, or where its
 * instruction differs between the alternatives of `T:`. */
#include "generator.h"

#include <string.h>

typedef struct {
    List names, initialisers;
    int required;
} Parameters;

/* Fields: an optional precision, the result, the name and the parameters. */
static int count_fields(const List *tokens)
{
    return precision_of(tokens->items[0]) ? 4 : 3;
}

/* A parameter is `[const|out|inout|ref] type name`, and is optional if a `?` follows. */
static Parameters parse_parameters(const Generator *g, const Row *row)
{
    Parameters parameters = {0};
    List list = split(row->fields.items[row->fields.count - 1], "(,)");
    for (int i = 0; i < list.count; i++) {
        List parts = split(list.items[i], " ?");
        if (parts.count < 2 || parts.count > 3)
            row_fail(row, "malformed parameter", list.items[i]);
        if (!strchr(list.items[i], '?'))
            parameters.required = i + 1;
        list_add(&parameters.names, parts.items[parts.count - 1]);
        list_add(&parameters.initialisers, format("%s, PASS_%s", type_pattern(g, row, parts.items[parts.count - 2]),
                                                  parts.count == 3 ? upper(parts.items[0]) : "IN"));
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

/* A number, or an enumerant written Kind.Name. */
static const char *operand_value(Generator *g, const char *text)
{
    List parts = split(text, ".");
    return parts.count == 2 ? spirv_name(g, parts.items[0], parts.items[1]) : text;
}

/* See "Operands" in builtins/README.md. */
static const char *parse_operand(Generator *g, const Row *row, const Parameters *parameters, const char *text)
{
    List payload = split(text, "@");
    int named = list_find(&parameters->names, text + 1);
    if (*text == '#')
        return format("{OPERAND_CONSTANT, 0, %s}", operand_value(g, text + 1));
    if (*text == '=' && named >= 0)
        return format("{OPERAND_LITERAL_ARGUMENT, %d, 0}", named);
    if (*text == '=')
        return format("{OPERAND_LITERAL, 0, %s}", operand_value(g, text + 1));
    if (payload.count == 2)
        return format("{OPERAND_LOCATED, %d, STORAGE_%s}", parameter_index(row, parameters, payload.items[1]),
                      upper(payload.items[0]));
    return format("{OPERAND_ARGUMENT, %d, 0}", parameter_index(row, parameters, text));
}

static const char *add_operands(Generator *g, const Row *row, const Parameters *parameters)
{
    List operands = split(row_value(row, "operands"), "(, )"), yields = split(row_value(row, "yields"), ",");
    int first = g->operands.count;
    for (int i = 0; i < operands.count; i++)
        list_add(&g->operands, parse_operand(g, row, parameters, operands.items[i]));
    Buffer fields = {0};
    append(&fields, ".operands = {%d, %d}, .yield_count = %d, .yields = {", first, operands.count, yields.count);
    for (int i = 0; i < yields.count; i++)
        append(&fields, "%s, ",
               same(yields.items[i], "result") ? "YIELD_RESULT"
                                               : format("%d", parameter_index(row, parameters, yields.items[i])));
    return format("%s%s}", fields.data, yields.count ? "" : "0");
}

/* The attribute that names the instruction, its set, and the kind in its name. */
static const char *const instruction_sets[][3] = {
    {"op", "CORE", "Op"},
    {"ext", "GLSL", "Glsl"},
    {"amd_gcn", "AMD_GCN", "Amd"},
    {"amd_ballot", "AMD_BALLOT", "Amd"},
    {"amd_trinary", "AMD_TRINARY", "Amd"},
    {"amd_vertex", "AMD_VERTEX", "Amd"},
    {"printf", "PRINTF", "Printf"},
};

static const char *const *instruction_set(const Row *row)
{
    for (size_t i = 0; i < sizeof instruction_sets / sizeof *instruction_sets; i++)
        if (row_value(row, instruction_sets[i][0]))
            return instruction_sets[i];
    return instruction_sets[0];
}

static int hook(List *hooks, const char *name)
{
    list_intern(hooks, "none");
    return name ? list_intern(hooks, name) : 0;
}

static const char *common_fields(Generator *g, const Row *row, const Parameters *parameters)
{
    const char *precision = precision_of(row->fields.items[0]), *name = row->fields.items[row->fields.count - 2];
    const char *fold = row_value_or(row, "fold", row_value(row, "const") ? lower(name) : NULL);
    Buffer fields = {0};
    append(&fields, ".gate = %d, .result = %s, .precision = %s, .need = %s, %s, ", gate_of(g, row, NULL),
           type_pattern(g, row, row->fields.items[row->fields.count - 3]), precision ? precision : "PRECISION_NONE",
           spirv_need(g, row), add_operands(g, row, parameters));
    append(&fields, ".image = {%s, %s, %s, %s}, ", mask_of("IMAGE_", row_value(row, "S:")),
           mask_of("IMAGE_", row_value(row, "having")), mask_of("IMAGE_", row_value(row, "without")),
           row_value(row, "G:") ? scalar_mask(g, row, row_value(row, "G:")) : "UINT32_MAX");
    append(&fields, ".fold = %d, .lowering = %d, .check = %d, ", hook(&g->folds, fold),
           hook(&g->lowerings, row_value(row, "lower")), hook(&g->checks, row_value(row, "check")));
    append(&fields, ".splats = %d, .goes_by_columns = %d, .widens = %d, .is_variadic = %d",
           row_value(row, "splat") != NULL, row_value(row, "columns") != NULL, row_value(row, "widen") != NULL,
           row_value(row, "variadic") != NULL);
    return fields.data;
}

static void read_function(Generator *g, const Row *row)
{
    Parameters parameters = parse_parameters(g, row);
    int first = g->parameters.count;
    for (int i = 0; i < parameters.names.count; i++)
        list_add(&g->parameters,
                 format("{%s, %d}", parameters.initialisers.items[i], word_index(g, parameters.names.items[i])));

    const char *common = common_fields(g, row, &parameters), *const *set = instruction_set(row);
    List instructions = split(row_value(row, set[0]), "|"), choices = split(row_value(row, "T:"), "|");
    if (instructions.count <= 1) {
        choices = (List){0};
        list_add(&choices, row_value(row, "T:"));
        list_add(&instructions, NULL);
    } else if (instructions.count != choices.count) {
        row_fail(row, "not one instruction for each alternative of T in", row_value(row, set[0]));
    }
    for (int choice = 0; choice < choices.count; choice++)
        for (int count = parameters.required; count <= parameters.names.count; count++)
            word_add_row(g, row->fields.items[row->fields.count - 2], TABLE_FUNCTIONS,
                         format(".parameters = {%d, %d}, .scalars = %s, .set = SET_%s, .instruction = %s, %s", first,
                                count, scalar_mask(g, row, choices.items[choice]), set[1],
                                spirv_name(g, set[2], instructions.items[choice]), common));
}

void read_functions(Generator *g, const char *path)
{
    read_table(g, path, count_fields, read_function);
}

void emit_functions(Generator *g)
{
    emit_enum(g, "FoldId", "FOLD", &g->folds);
    emit_enum(g, "LoweringId", "LOWERING", &g->lowerings);
    emit_enum(g, "CheckId", "CHECK", &g->checks);
    emit_array(&g->tables, "BuiltinParameter builtin_parameters", &g->parameters);
    emit_array(&g->tables, "BuiltinOperand builtin_operands", &g->operands);
}
