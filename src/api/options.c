#include "api/options.h"

#include "base/diagnostics.h"
#include "spirv/grammar.h"

#include <stdlib.h>

demi_options *demi_options_new(void)
{
    demi_options *options = calloc(1, sizeof *options);
    if (options) {
        options->settings[DEMI_DEFAULT_VERSION] = 100;
        options->warnings = warnings_by_default();
    }
    return options;
}

void demi_options_free(demi_options *options)
{
    for (OptionText *text = options ? options->texts : NULL, *next; text; text = next) {
        next = text->next;
        free(text);
    }
    free(options);
}

/* The text is the parts joined; they end with a null. */
static bool add_text(demi_options *options, TextKind kind, const char *const *parts)
{
    size_t length = 0;
    for (const char *const *part = parts; *part; part++)
        length += strlen(*part);
    OptionText *text = calloc(1, sizeof *text + length + 1);
    if (!text)
        return false;
    text->kind = kind;
    for (char *end = text->text; *parts; end += strlen(*parts++))
        memcpy(end, *parts, strlen(*parts) + 1);
    *(options->last_text ? &options->last_text->next : &options->texts) = text;
    options->last_text = text;
    return true;
}

#define ADD_TEXT(options, kind, ...) add_text(options, kind, (const char *const[]){__VA_ARGS__, NULL})

bool options_add_numbers(demi_options *options, TextKind kind, const char *text, OptionNumbers numbers)
{
    if (!ADD_TEXT(options, kind, text))
        return false;
    options->last_text->numbers = numbers;
    return true;
}

const char *options_text(const demi_options *options, TextKind kind, const char *otherwise)
{
    for (const OptionText *text = options->texts; text; text = text->next)
        otherwise = text->kind == kind ? text->text : otherwise;
    return otherwise;
}

demi_options *demi_options_copy(const demi_options *options)
{
    demi_options *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *options;
    copy->texts = copy->last_text = NULL;
    for (const OptionText *text = options->texts; text; text = text->next) {
        if (!options_add_numbers(copy, text->kind, text->text, text->numbers)) {
            demi_options_free(copy);
            return NULL;
        }
    }
    return copy;
}

bool demi_options_set(demi_options *options, demi_setting setting, uint32_t value)
{
    /* The others are 0 or 1. */
    static const uint32_t greatest[SETTING_COUNT] = {[DEMI_CLIENT] = DEMI_CLIENT_NONE,
                                                     [DEMI_SPIRV_MINOR] = 6,
                                                     [DEMI_DEFAULT_VERSION] = 460,
                                                     [DEMI_FORCED_VERSION] = 460,
                                                     [DEMI_HALF_ROUNDING] = DEMI_ROUNDING_ZERO,
                                                     [DEMI_HALF_DENORMALS] = DEMI_DENORMALS_FLUSH,
                                                     [DEMI_FIRST_UNIFORM_LOCATION] = INT32_MAX,
                                                     [DEMI_LIST_INTERFACE] = 2 * DEMI_LIST_STAGE_MEMBERS - 1,
                                                     [DEMI_DEBUG_INFO] = DEMI_DEBUG_FULL_WITH_SOURCE};
    if ((unsigned)setting >= SETTING_COUNT || value > MAX(greatest[setting], 1))
        return false;
    options->settings[setting] = value;
    return true;
}

/* A line break would end the definition and start something else. */
bool demi_options_define(demi_options *options, const char *name, const char *value)
{
    value = value ? value : "1";
    return !strpbrk(name, "\r\n") && !strpbrk(value, "\r\n") &&
           ADD_TEXT(options, TEXT_PREAMBLE, "#define ", name, " ", value, " \n");
}

bool demi_options_undefine(demi_options *options, const char *name)
{
    return !strpbrk(name, "\r\n") && ADD_TEXT(options, TEXT_PREAMBLE, "#undef ", name, " \n");
}

bool demi_options_add_preamble(demi_options *options, const char *line)
{
    return ADD_TEXT(options, TEXT_PREAMBLE, line, "\n");
}

bool demi_options_add_include_path(demi_options *options, const char *folder)
{
    return ADD_TEXT(options, TEXT_INCLUDE_PATH, folder);
}

bool demi_options_set_entry_point(demi_options *options, const char *name, const char *source_name)
{
    OptionText *last = options->last_text;
    if (!ADD_TEXT(options, TEXT_ENTRY_POINT, name ? name : "main"))
        return false;
    if (ADD_TEXT(options, TEXT_SOURCE_ENTRY_POINT, source_name ? source_name : "main"))
        return true;
    free(options->last_text);
    *(last ? &last->next : &options->texts) = NULL;
    options->last_text = last;
    return false;
}

bool demi_options_set_warning(demi_options *options, const char *name, bool is_enabled)
{
    for (Warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (strcmp(warning_name(warning), name) == 0) {
            options->warnings = (options->warnings & ~(1U << warning)) | (uint32_t)is_enabled << warning;
            return true;
        }
    }
    return false;
}

const char *demi_warning(size_t index, bool *is_on_by_default)
{
    if (index >= WARNING_COUNT)
        return NULL;
    *is_on_by_default = warnings_by_default() >> index & 1;
    return warning_name((Warning)index);
}

bool demi_options_shift_bindings(demi_options *options, uint32_t stages, demi_binding_kind kind, uint32_t set,
                                 uint32_t shift)
{
    return (unsigned)kind <= DEMI_BINDING_ACCELERATION_STRUCTURE && shift <= INT32_MAX &&
           options_add_numbers(options, TEXT_BINDING_SHIFT, "", (OptionNumbers){stages, kind, set, shift});
}

bool demi_options_set_default_set(demi_options *options, uint32_t stages, uint32_t set)
{
    return set <= INT32_MAX &&
           options_add_numbers(options, TEXT_DEFAULT_SET, "", (OptionNumbers){.stages = stages, .value = set});
}

bool demi_options_locate_uniform(demi_options *options, const char *name, uint32_t location)
{
    return location <= INT32_MAX && options_add_numbers(options, TEXT_UNIFORM_LOCATION, name,
                                                        (OptionNumbers){.stages = DEMI_ALL_STAGES, .value = location});
}

bool demi_options_gather_uniforms(demi_options *options, const char *block, uint32_t set, uint32_t binding)
{
    return *block && set <= INT32_MAX && binding <= INT32_MAX &&
           options_add_numbers(options, TEXT_UNIFORM_BLOCK, block, (OptionNumbers){.set = set, .value = binding});
}

bool demi_options_gather_counters(demi_options *options, const char *block, uint32_t set)
{
    return *block && set <= INT32_MAX &&
           options_add_numbers(options, TEXT_COUNTER_BLOCK, block, (OptionNumbers){.set = set});
}

bool demi_options_back_block(demi_options *options, const char *block, demi_backing backing)
{
    return (unsigned)backing <= DEMI_BACKING_PUSH_CONSTANT &&
           options_add_numbers(options, TEXT_BACKING, block, (OptionNumbers){.kind = backing});
}

bool demi_options_deny(demi_options *options, const char *name)
{
    return (strncmp(name, "SPV_", 4) == 0 || spirv_capability_named(name) != SPIRV_NONE) &&
           ADD_TEXT(options, TEXT_DENIED, name);
}

void demi_options_set_includer(demi_options *options, demi_includer *includer, void *context)
{
    options->includer = includer;
    options->includer_context = context;
}

void demi_options_set_reader(demi_options *options, demi_reader *reader, void *context)
{
    options->reader = reader;
    options->reader_context = context;
}

void demi_options_set_allocator(demi_options *options, void *(*allocate)(void *context, size_t size),
                                void (*release)(void *context, void *block), void *context)
{
    options->allocator = (Allocator){allocate, release, context, options->allocator.cap};
}

void demi_options_set_memory_cap(demi_options *options, size_t bytes)
{
    options->allocator.cap = bytes;
}
