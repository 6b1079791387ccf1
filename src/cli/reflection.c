/* What a module offers and needs: as the JSON of docs/reflection.md, and as the lines of --requirements. */
#include "cli/run.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { REFLECTION_VERSION = 1 };

static const struct {
    char list[28], kind[24];
} kinds[] = {
    [DEMI_VARIABLE_INPUT] = {"inputs", ""},
    [DEMI_VARIABLE_OUTPUT] = {"outputs", ""},
    [DEMI_VARIABLE_UNIFORM_BUFFER] = {"descriptors", "uniform_buffer"},
    [DEMI_VARIABLE_STORAGE_BUFFER] = {"descriptors", "storage_buffer"},
    [DEMI_VARIABLE_SAMPLER] = {"descriptors", "sampler"},
    [DEMI_VARIABLE_COMBINED_IMAGE_SAMPLER] = {"descriptors", "combined_image_sampler"},
    [DEMI_VARIABLE_SAMPLED_IMAGE] = {"descriptors", "sampled_image"},
    [DEMI_VARIABLE_STORAGE_IMAGE] = {"descriptors", "storage_image"},
    [DEMI_VARIABLE_UNIFORM_TEXEL_BUFFER] = {"descriptors", "uniform_texel_buffer"},
    [DEMI_VARIABLE_STORAGE_TEXEL_BUFFER] = {"descriptors", "storage_texel_buffer"},
    [DEMI_VARIABLE_INPUT_ATTACHMENT] = {"descriptors", "input_attachment"},
    [DEMI_VARIABLE_ACCELERATION_STRUCTURE] = {"descriptors", "acceleration_structure"},
    [DEMI_VARIABLE_ATOMIC_COUNTER] = {"descriptors", "atomic_counter"},
    [DEMI_VARIABLE_UNIFORM] = {"uniforms", ""},
    [DEMI_VARIABLE_PUSH_CONSTANTS] = {"push_constants", ""},
    [DEMI_VARIABLE_SHADER_RECORD] = {"shader_records", ""},
    [DEMI_VARIABLE_SPECIALIZATION_CONSTANT] = {"specialization_constants", ""},
    [DEMI_VARIABLE_MEMBER] = {"members", ""},
};

/* Starts an item of a list on a line of its own. */
static void open_item(Buffer *json, size_t index, int depth)
{
    buffer_format(json, "%s\n%*s{", index ? "," : "", depth * 2, "");
}

static void close_list(Buffer *json, size_t count, int depth)
{
    buffer_format(json, "%s%*s]", count ? "\n" : "", count ? depth * 2 : 0, "");
}

static void add_number(Buffer *json, const char *key, uint32_t number)
{
    if (number != DEMI_ABSENT)
        buffer_format(json, ", \"%s\": %u", key, number);
}

static void add_mark(Buffer *json, const char *key, bool is_true)
{
    if (is_true)
        buffer_format(json, ", \"%s\": true", key);
}

static void add_numbers(Buffer *json, const uint32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add(json, i ? ", " : "[");
        if (numbers[i] == DEMI_ABSENT)
            buffer_add(json, "null");
        else
            buffer_format(json, "%u", numbers[i]);
    }
    buffer_add(json, "]");
}

/* NaN for a value that JSON has no number for, and for a format that is not IEEE 754's. */
static double float_value(const demi_variable *constant)
{
    bool is_half = strcmp(constant->type, "float16_t") == 0;
    if (!is_half && constant->width != 32 && constant->width != 64)
        return NAN;
    int fraction_bits = is_half                 ? 10
                        : constant->width == 32 ? 23
                                                : 52,
        exponent_bits = (int)constant->width - 1 - fraction_bits;
    int exponent = (int)(constant->default_bits >> fraction_bits) & ((1 << exponent_bits) - 1);
    uint64_t one = UINT64_C(1) << fraction_bits, digits = (constant->default_bits & (one - 1)) | (exponent ? one : 0);
    double size = ldexp((double)digits, (exponent ? exponent : 1) + 1 - (1 << (exponent_bits - 1)) - fraction_bits);
    return exponent == (1 << exponent_bits) - 1 ? NAN : constant->default_bits >> (constant->width - 1) ? -size : size;
}

static void add_default(Buffer *json, const demi_variable *constant)
{
    uint64_t bits = constant->default_bits, sign = UINT64_C(1) << ((constant->width - 1) & 63);
    buffer_add(json, ", \"default\": ");
    if (constant->scalar == DEMI_SCALAR_BOOL)
        buffer_add(json, bits ? "true" : "false");
    else if (constant->scalar == DEMI_SCALAR_INT)
        buffer_format(json, "%" PRId64, (int64_t)((bits ^ sign) - sign));
    else if (constant->scalar != DEMI_SCALAR_FLOAT)
        buffer_format(json, "%" PRIu64, bits);
    else if (isnan(float_value(constant)))
        buffer_add(json, "null");
    else
        buffer_format(json, "%.*g", constant->width == 64 ? 17 : 9, float_value(constant));
    buffer_format(json, ", \"default_bits\": \"0x%" PRIx64 "\"", bits);
}

static void add_variable(Buffer *json, const demi_variable *variable, int depth)
{
    buffer_add(json, "\"name\": ");
    buffer_add_json(json, variable->name);
    if (*kinds[variable->kind].kind)
        buffer_format(json, ", \"kind\": \"%s\"", kinds[variable->kind].kind);
    buffer_add(json, ", \"type\": ");
    buffer_add_json(json, variable->type);
    if (variable->array_depth) {
        buffer_add(json, ", \"array\": ");
        add_numbers(json, variable->array_sizes, variable->array_depth);
    }
    add_number(json, "set", variable->set);
    add_number(json, "binding", variable->binding);
    add_number(json, "location", variable->location);
    add_number(json, "component", variable->component);
    add_number(json, "index", variable->index);
    add_number(json, "attachment", variable->attachment);
    add_number(json, "id", variable->constant_id);
    add_number(json, "offset", variable->offset);
    add_number(json, "size", variable->size);
    add_number(json, "array_stride", variable->array_stride);
    add_number(json, "matrix_stride", variable->matrix_stride);
    add_mark(json, "row_major", variable->is_row_major);
    add_mark(json, "readonly", variable->is_read_only);
    add_mark(json, "writeonly", variable->is_write_only);
    if (variable->kind == DEMI_VARIABLE_SPECIALIZATION_CONSTANT)
        add_default(json, variable);
    else if (variable->kind != DEMI_VARIABLE_MEMBER)
        buffer_add(json, variable->is_used ? ", \"used\": true" : ", \"used\": false");
    for (size_t i = 0; i < variable->member_count; i++) {
        buffer_add(json, i ? "" : ", \"members\": [");
        open_item(json, i, depth + 1);
        add_variable(json, variable->members[i], depth + 1);
    }
    if (variable->member_count)
        close_list(json, variable->member_count, depth);
    buffer_add(json, "}");
}

static void add_list(Buffer *json, const demi_reflection *reflection, const char *list)
{
    size_t count = 0;
    buffer_format(json, ",\n    \"%s\": [", list);
    for (size_t i = 0; i < reflection->variable_count; i++) {
        if (strcmp(kinds[reflection->variables[i]->kind].list, list) == 0) {
            open_item(json, count++, 3);
            add_variable(json, reflection->variables[i], 3);
        }
    }
    close_list(json, count, 2);
}

static void add_needs(Buffer *json, const demi_result *result, size_t module)
{
    size_t count = 0;
    const demi_requirement *requirement;
    buffer_add(json, ",\n    \"requirements\": [");
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++) {
        if (requirement->module != module)
            continue;
        open_item(json, count++, 3);
        buffer_add(json, requirement->is_extension ? "\"extension\": " : "\"capability\": ");
        buffer_add_json(json, requirement->name);
        buffer_add(json, ", \"vulkan\": ");
        buffer_add_json(json, requirement->vulkan);
        add_mark(json, "needless", requirement->need == DEMI_NEEDLESS);
        add_mark(json, "undeclared", requirement->need == DEMI_UNDECLARED);
        buffer_add(json, "}");
    }
    close_list(json, count, 2);
}

static void add_module(Buffer *json, const demi_module *module)
{
    const demi_reflection *reflection = module->reflection;
    buffer_format(json, "\n    \"stage\": \"%s\",\n    \"entry_point\": ", stage_name(module->stage));
    buffer_add_json(json, reflection->entry_point);
    if (reflection->workgroup_size[0]) {
        buffer_add(json, ",\n    \"workgroup_size\": ");
        add_numbers(json, reflection->workgroup_size, 3);
        buffer_add(json, ",\n    \"workgroup_size_ids\": ");
        add_numbers(json, reflection->workgroup_size_ids, 3);
    }
    for (size_t kind = 0; kind < DEMI_VARIABLE_MEMBER; kind++)
        if (kind == 0 || strcmp(kinds[kind].list, kinds[kind - 1].list) != 0)
            add_list(json, reflection, kinds[kind].list);
}

void add_reflection(Buffer *json, const demi_result *result)
{
    size_t count = 0;
    buffer_format(json, "{\"version\": %d, \"modules\": [", REFLECTION_VERSION);
    for (const demi_module *module; (module = demi_result_module(result, count)); count++) {
        open_item(json, count, 1);
        add_module(json, module);
        add_needs(json, result, count);
        buffer_add(json, "\n  }");
    }
    close_list(json, count, 0);
    buffer_add(json, "}\n");
}

void add_requirements(Buffer *text, const demi_result *result, const char *path)
{
    static const char verdicts[][32] = {
        [DEMI_NEEDLESS] = ": declared but not needed", [DEMI_UNDECLARED] = ": needed but not declared"};
    const demi_requirement *requirement;
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++) {
        if (requirement->position.file)
            buffer_format(text, "%s:%u: ", requirement->position.file, requirement->position.line);
        else
            buffer_format(text, "%s: ", path);
        buffer_format(text, "%s %s", requirement->is_extension ? "extension" : "capability", requirement->name);
        if (requirement->vulkan)
            buffer_format(text, " (%s)", requirement->vulkan);
        buffer_format(text, "%s\n", verdicts[requirement->need]);
    }
}
