/* What a module offers and needs: as the JSON of docs/reflection.md, and as the lines of --requirements. */
#include "command/run.h"

#include "base/json.h"
#include "number/floats.h"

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
    [DEMI_VARIABLE_TENSOR] = {"descriptors", "tensor"},
};

/* Starts an item of a list on a line of its own. */
static void open_item(Text *json, size_t index, int depth)
{
    text_printf(json, "%s\n%*s{", index ? "," : "", depth * 2, "");
}

static void close_list(Text *json, size_t count, int depth)
{
    if (count)
        text_printf(json, "\n%*s", depth * 2, "");
    text_add(json, "]");
}

static void add_number(Text *json, const char *key, uint32_t number)
{
    if (number != DEMI_ABSENT)
        text_printf(json, ", \"%s\": %u", key, number);
}

static void add_string(Text *json, const char *key, const char *string)
{
    if (string) {
        text_printf(json, ", \"%s\": ", key);
        text_add_json(json, string);
    }
}

static void add_mark(Text *json, const char *key, bool is_true)
{
    if (is_true)
        text_printf(json, ", \"%s\": true", key);
}

static void add_numbers(Text *json, const uint32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_add(json, i ? ", " : "[");
        if (numbers[i] == DEMI_ABSENT)
            text_add(json, "null");
        else
            text_printf(json, "%u", numbers[i]);
    }
    text_add(json, "]");
}

/* NaN for a value that JSON has no number for, and for a format that is not IEEE 754's. */
static double float_value(const demi_variable *constant)
{
    double value = NAN;
    if (is_same_text(constant->type, "float16_t"))
        value = float_decode(FLOAT_HALF, constant->default_bits);
    else if (constant->width >= 32)
        value = float_decode(constant->width == 32 ? FLOAT_SINGLE : FLOAT_DOUBLE, constant->default_bits);
    return isfinite(value) ? value : NAN;
}

static void add_default(Text *json, const demi_variable *constant)
{
    uint64_t bits = constant->default_bits, sign = UINT64_C(1) << ((constant->width - 1) & 63);

    text_add(json, ", \"default\": ");
    if (constant->scalar == DEMI_SCALAR_BOOL)
        text_add(json, bits ? "true" : "false");
    else if (constant->scalar == DEMI_SCALAR_INT)
        text_printf(json, "%" PRId64, (int64_t)((bits ^ sign) - sign));
    else if (constant->scalar != DEMI_SCALAR_FLOAT)
        text_printf(json, "%" PRIu64, bits);
    else if (isnan(float_value(constant)))
        text_add(json, "null");
    else
        text_printf(json, "%.*g", constant->width == 64 ? 17 : 9, float_value(constant));

    text_printf(json, ", \"default_bits\": \"0x%" PRIx64 "\"", bits);
}

static void add_variable(Text *json, const demi_variable *variable, int depth);

static void add_members(Text *json, const demi_variable *variable, int depth)
{
    for (size_t i = 0; i < variable->member_count; i++) {
        text_add(json, i ? "" : ", \"members\": [");
        open_item(json, i, depth + 1);
        add_variable(json, variable->members[i], depth + 1);
    }
    if (variable->member_count)
        close_list(json, variable->member_count, depth);
}

static void add_variable(Text *json, const demi_variable *variable, int depth)
{
    text_add(json, "\"name\": ");
    text_add_json(json, variable->name);
    if (*kinds[variable->kind].kind)
        text_printf(json, ", \"kind\": \"%s\"", kinds[variable->kind].kind);
    text_add(json, ", \"type\": ");
    text_add_json(json, variable->type);
    if (variable->array_depth) {
        text_add(json, ", \"array\": ");
        add_numbers(json, variable->array_sizes, variable->array_depth);
    }

    add_string(json, "format", variable->format);
    add_number(json, "reference", variable->reference);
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
        text_add(json, variable->is_used ? ", \"used\": true" : ", \"used\": false");

    add_members(json, variable, depth);
    text_add(json, "}");
}

static void add_references(Text *json, const demi_reflection *reflection)
{
    text_add(json, ",\n    \"buffer_references\": [");
    for (size_t i = 0; i < reflection->reference_count; i++) {
        const demi_variable *block = reflection->references[i];
        open_item(json, i, 3);
        text_add(json, "\"type\": ");
        text_add_json(json, block->type);
        add_number(json, "size", block->size);
        add_mark(json, "readonly", block->is_read_only);
        add_mark(json, "writeonly", block->is_write_only);
        add_members(json, block, 3);
        text_add(json, "}");
    }
    close_list(json, reflection->reference_count, 2);
}

static void add_list(Text *json, const demi_reflection *reflection, const char *list)
{
    size_t count = 0;
    text_printf(json, ",\n    \"%s\": [", list);
    for (size_t i = 0; i < reflection->variable_count; i++) {
        if (strcmp(kinds[reflection->variables[i]->kind].list, list) == 0) {
            open_item(json, count++, 3);
            add_variable(json, reflection->variables[i], 3);
        }
    }
    close_list(json, count, 2);
}

static void add_needs(Text *json, const demi_result *result, size_t module)
{
    size_t count = 0;
    const demi_requirement *requirement;
    text_add(json, ",\n    \"requirements\": [");
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++) {
        if (requirement->module != module)
            continue;

        open_item(json, count++, 3);
        text_add(json, requirement->is_extension ? "\"extension\": " : "\"capability\": ");
        text_add_json(json, requirement->name);
        text_add(json, ", \"vulkan\": ");
        text_add_json(json, requirement->vulkan);
        add_mark(json, "needless", requirement->need == DEMI_NEEDLESS);
        add_mark(json, "undeclared", requirement->need == DEMI_UNDECLARED);
        text_add(json, "}");
    }
    close_list(json, count, 2);
}

static void add_alternative(Text *json, const demi_alternative *alternative)
{
    static const char keys[][12] = {[DEMI_VULKAN_VERSION] = "version",
                                    [DEMI_VULKAN_EXTENSION] = "extension",
                                    [DEMI_VULKAN_FEATURE] = "feature",
                                    [DEMI_VULKAN_PROPERTY] = "property"};
    text_printf(json, "{\"%s\": ", keys[alternative->kind]);
    text_add_json(json, alternative->member ? alternative->member : alternative->name);

    if (alternative->member) {
        add_string(json, "bit", is_same_text(alternative->name, alternative->member) ? NULL : alternative->name);
        add_string(json, "structure", alternative->structure);
        add_string(json, "from_extension", alternative->extension);
        if (alternative->vulkan_minor != DEMI_ABSENT)
            text_printf(json, ", \"from_version\": \"VK_VERSION_1_%u\"", alternative->vulkan_minor);
    }
    text_add(json, "}");
}

static void add_device_needs(Text *json, const demi_reflection *reflection)
{
    text_add(json, ",\n    \"device_needs\": [");
    for (size_t i = 0; i < reflection->device_need_count; i++) {
        const demi_device_need *need = reflection->device_needs[i];
        open_item(json, i, 3);
        text_add(json, "\"cause\": ");
        text_add_json(json, need->cause);
        text_add(json, ", \"vulkan\": ");
        text_add_json(json, need->vulkan);

        text_add(json, ", \"any_of\": [");
        for (size_t k = 0; k < need->alternative_count; k++) {
            text_add(json, k ? ", " : "");
            add_alternative(json, need->alternatives[k]);
        }
        text_add(json, "]}");
    }
    close_list(json, reflection->device_need_count, 2);
}

static void add_module(Text *json, const demi_module *module)
{
    const demi_reflection *reflection = module->reflection;
    text_printf(json, "\n    \"stage\": \"%s\",\n    \"entry_point\": ", demi_stage_suffix(module->stage));
    text_add_json(json, reflection->entry_point);
    if (reflection->workgroup_size[0]) {
        text_add(json, ",\n    \"workgroup_size\": ");
        add_numbers(json, reflection->workgroup_size, 3);
        text_add(json, ",\n    \"workgroup_size_ids\": ");
        add_numbers(json, reflection->workgroup_size_ids, 3);
        if (reflection->shared_bytes == DEMI_ABSENT)
            text_add(json, ",\n    \"shared_bytes\": null");
        else
            text_printf(json, ",\n    \"shared_bytes\": %u", reflection->shared_bytes);
    }

    for (size_t kind = 0; kind < DEMI_VARIABLE_MEMBER; kind++)
        if (kind == 0 || strcmp(kinds[kind].list, kinds[kind - 1].list) != 0)
            add_list(json, reflection, kinds[kind].list);
    add_references(json, reflection);
}

void add_reflection(Text *json, const demi_result *result)
{
    size_t count = 0;
    text_printf(json, "{\"version\": %d, \"modules\": [", REFLECTION_VERSION);
    for (const demi_module *module; (module = demi_result_module(result, count)); count++) {
        open_item(json, count, 1);
        add_module(json, module);
        add_needs(json, result, count);
        add_device_needs(json, module->reflection);
        text_add(json, "\n  }");
    }
    close_list(json, count, 0);
    text_add(json, "}\n");
}

static void add_place(Text *text, const demi_position *position, const char *path)
{
    if (position->file)
        text_printf(text, "%s:%u: ", position->file, position->line);
    else
        text_printf(text, "%s: ", path);
}

/* The needs that no capability or extension stands for. */
static void add_uses(Text *text, const demi_reflection *reflection, const char *path)
{
    for (size_t i = 0; i < reflection->device_need_count; i++) {
        const demi_device_need *need = reflection->device_needs[i];
        if (need->is_declared)
            continue;

        add_place(text, &need->position, path);
        text_add(text, need->cause);
        if (need->vulkan)
            text_printf(text, " (%s)", need->vulkan);
        text_add(text, "\n");
    }
}

void add_requirements(Text *text, const demi_result *result, const char *path)
{
    static const char verdicts[][32] = {
        [DEMI_NEEDLESS] = ": declared but not needed", [DEMI_UNDECLARED] = ": needed but not declared"};
    const demi_requirement *requirement;
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++) {
        add_place(text, &requirement->position, path);
        text_printf(text, "%s %s", requirement->is_extension ? "extension" : "capability", requirement->name);
        if (requirement->vulkan)
            text_printf(text, " (%s)", requirement->vulkan);
        text_printf(text, "%s\n", verdicts[requirement->need]);
    }

    const demi_module *module;
    for (size_t i = 0; (module = demi_result_module(result, i)); i++)
        add_uses(text, module->reflection, path);
}
