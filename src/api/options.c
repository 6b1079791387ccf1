/* Making, copying and changing demi_options. They outlive any compilation, so they use malloc and not an arena. */
#include "api/options.h"

#include "base/diagnostics.h"
#include "dialect/dialect.h"
#include "language/language.h"
#include "spirv/grammar.h"

#include <stdlib.h>

demi_options options_default(void)
{
    return (demi_options){.settings = {[DEMI_DEFAULT_VERSION] = 100}, .warnings = warnings_by_default()};
}

demi_options *demi_options_new(void)
{
    demi_options *options = malloc(sizeof *options);
    if (options)
        *options = options_default();
    return options;
}

void demi_options_free(demi_options *options)
{
    if (!options)
        return;

    for (OptionText *text = options->texts, *next; text; text = next) {
        next = text->next;
        free(text);
    }
    free(options);
}

/* Makes `text` follow `last`, or start the list if `last` is null. */
static void link_after(demi_options *options, OptionText *last, OptionText *text)
{
    if (last)
        last->next = text;
    else
        options->texts = text;
}

/* Appends an option whose text is `parts` joined together. The list of parts ends with a null. */
static bool add_text(demi_options *options, TextKind kind, const char *const *parts)
{
    size_t length = 0;
    for (const char *const *part = parts; *part; part++)
        length += strlen(*part);

    OptionText *text = calloc(1, sizeof *text + length + 1);
    if (!text)
        return false;

    text->kind = kind;
    char *end = text->text;
    for (const char *const *part = parts; *part; part++) {
        size_t size = strlen(*part);
        memcpy(end, *part, size + 1);
        end += size;
    }

    link_after(options, options->last_text, text);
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
    const char *found = otherwise;
    for (const OptionText *text = options->texts; text; text = text->next)
        if (text->kind == kind)
            found = text->text;
    return found;
}

demi_options *demi_options_copy(const demi_options *options)
{
    if (!options)
        return demi_options_new();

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

static bool is_valid_value(demi_setting setting, uint32_t value)
{
    /* A setting that is not listed is a switch, which takes 0 or 1. */
    static const uint32_t greatest[SETTING_COUNT] = {[DEMI_CLIENT] = DEMI_CLIENT_NONE,
                                                     [DEMI_SPIRV_MINOR] = 6,
                                                     [DEMI_OPTIMIZE] = DEMI_OPTIMIZE_SIZE,
                                                     [DEMI_WIDEN_HALVES] = DEMI_HALVES_EMULATED,
                                                     [DEMI_CHECK_HALVES] = DEMI_CHECK_INTO_BUFFER,
                                                     [DEMI_HALF_ROUNDING] = DEMI_ROUNDING_ZERO,
                                                     [DEMI_HALF_DENORMALS] = DEMI_DENORMALS_FLUSH,
                                                     [DEMI_FIRST_UNIFORM_LOCATION] = INT32_MAX,
                                                     [DEMI_LIST_INTERFACE] = 2 * DEMI_LIST_STANDARD_UNIFORMS - 1,
                                                     [DEMI_DEBUG_INFO] = DEMI_DEBUG_FULL_WITH_SOURCE};

    if (setting == DEMI_DEFAULT_VERSION)
        return version_exists(value);
    if (setting == DEMI_FORCED_VERSION)
        return value == 0 || version_exists(value);
    return value <= MAX(greatest[setting], 1);
}

bool demi_options_set(demi_options *options, demi_setting setting, uint32_t value)
{
    if ((unsigned)setting >= SETTING_COUNT || !is_valid_value(setting, value))
        return false;

    options->settings[setting] = value;
    return true;
}

bool demi_options_set_dialect(demi_options *options, demi_dialect dialect)
{
    if ((unsigned)dialect > DEMI_DIALECT_GLSLC)
        return false;

    const Dialect *habits = dialect_of(dialect);
    options->dialect = dialect;
    options->settings[DEMI_DEFAULT_VERSION] = habits->default_version;
    options->settings[DEMI_IMPLICIT_INCLUDES] = habits->has_implicit_includes;
    options->warnings = warnings_by_default() & habits->warnings;
    return true;
}

/* A line break would end a directive, and what followed it would be read as source. */
static bool is_one_line(const char *text)
{
    return !strpbrk(text, "\r\n");
}

/* The space before the line's end keeps a final backslash from joining the next line to it. */
bool demi_options_define(demi_options *options, const char *name, const char *value)
{
    if (!value)
        value = "1";
    if (!is_one_line(name) || !is_one_line(value))
        return false;
    return ADD_TEXT(options, TEXT_PREAMBLE, "#define ", name, " ", value, " \n");
}

bool demi_options_undefine(demi_options *options, const char *name)
{
    return is_one_line(name) && ADD_TEXT(options, TEXT_PREAMBLE, "#undef ", name, " \n");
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

    /* A call that fails must change nothing, so the first name is taken back. */
    free(options->last_text);
    link_after(options, last, NULL);
    options->last_text = last;
    return false;
}

/* 0 if there is no warning of this name. */
static uint32_t warning_bit(const char *name)
{
    for (Warning warning = 0; warning < WARNING_COUNT; warning++)
        if (is_same_text(warning_name(warning), name))
            return 1U << warning;
    return 0;
}

bool demi_options_set_warning(demi_options *options, const char *name, bool is_enabled)
{
    uint32_t bit = warning_bit(name);
    if (is_enabled)
        options->warnings |= bit;
    else
        options->warnings &= ~bit;
    return bit != 0;
}

bool demi_options_has_warning(const demi_options *options, const char *name)
{
    return (options->warnings & warning_bit(name)) != 0;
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
    if ((unsigned)kind > DEMI_BINDING_ACCELERATION_STRUCTURE || shift > INT32_MAX)
        return false;
    return options_add_numbers(options, TEXT_BINDING_SHIFT, "", (OptionNumbers){stages, kind, set, shift});
}

bool demi_options_set_default_set(demi_options *options, uint32_t stages, uint32_t set)
{
    if (set > INT32_MAX)
        return false;
    return options_add_numbers(options, TEXT_DEFAULT_SET, "", (OptionNumbers){.stages = stages, .value = set});
}

bool demi_options_locate_uniform(demi_options *options, const char *name, uint32_t location)
{
    if (location > INT32_MAX)
        return false;

    OptionNumbers numbers = {.stages = DEMI_ALL_STAGES, .value = location};
    return options_add_numbers(options, TEXT_UNIFORM_LOCATION, name, numbers);
}

bool demi_options_gather_uniforms(demi_options *options, const char *block, uint32_t set, uint32_t binding)
{
    if (!*block || set > INT32_MAX || binding > INT32_MAX)
        return false;
    return options_add_numbers(options, TEXT_UNIFORM_BLOCK, block, (OptionNumbers){.set = set, .value = binding});
}

bool demi_options_gather_counters(demi_options *options, const char *block, uint32_t set)
{
    if (!*block || set > INT32_MAX)
        return false;
    return options_add_numbers(options, TEXT_COUNTER_BLOCK, block, (OptionNumbers){.set = set});
}

bool demi_options_back_block(demi_options *options, const char *block, demi_backing backing)
{
    if ((unsigned)backing > DEMI_BACKING_PUSH_CONSTANT)
        return false;
    return options_add_numbers(options, TEXT_BACKING, block, (OptionNumbers){.kind = backing});
}

bool demi_options_deny(demi_options *options, const char *name)
{
    bool is_extension = starts_with(name, "SPV_");
    if (!is_extension && spirv_capability_named(name) == SPIRV_NONE)
        return false;
    return ADD_TEXT(options, TEXT_DENIED, name);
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
