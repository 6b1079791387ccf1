/* What the flags do. Most share a handler, and their rows say what it sets. */
#include "command/flags.h"

#include <ctype.h>

enum { LATEST_VULKAN = 4, LATEST_SPIRV = 6 };

/* Every dialect takes 0x before a hexadecimal number. Only for glslc does a leading 0 make a number octal. */
static bool parse_number(demi_dialect dialect, const char *text, unsigned long long *number)
{
    bool is_hexadecimal = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    char *rest;
    *number = strtoull(text, &rest, is_hexadecimal || dialect == DEMI_DIALECT_GLSLC ? 0 : 10);

    /* glslang stops reading at the x, and the programs that were built with it rely on the bindings that result. */
    if (is_hexadecimal && dialect == DEMI_DIALECT_GLSLANG)
        *number = 0;
    return isdigit((unsigned char)*text) && !*rest;
}

bool flag_count(const OptionParser *parser, const char *text, uint32_t *count)
{
    unsigned long long number;
    bool is_number = parse_number(command_of(parser)->dialect, text, &number);
    *count = (uint32_t)number;
    return is_number && number <= INT32_MAX;
}

/* Flags that are refused or ignored */

bool flag_refuse(OptionParser *parser)
{
    return option_fail(parser, "%s is not supported", option_name(parser));
}

bool flag_refuse_hlsl(OptionParser *parser)
{
    return option_fail(parser, "%s is for HLSL, which is not supported", parser->argument);
}

bool flag_ignore(OptionParser *parser)
{
    (void)parser;
    return true;
}

bool flag_ignore_number(OptionParser *parser)
{
    unsigned long long number;
    if (!parse_number(command_of(parser)->dialect, parser->value, &number) || number > UINT32_MAX)
        return option_fail_value(parser, NULL);
    return true;
}

/* Settings of the library */

static bool set(OptionParser *parser, uint32_t value)
{
    if (!demi_options_set(command_of(parser)->options, (demi_setting)parser->option->target, value))
        return option_fail_value(parser, NULL);
    return true;
}

bool flag_set(OptionParser *parser)
{
    return set(parser, (uint32_t)parser->option->number);
}

bool flag_set_count(OptionParser *parser)
{
    uint32_t count;
    return flag_count(parser, parser->value, &count) ? set(parser, count) : option_fail_value(parser, NULL);
}

bool flag_choose_setting(OptionParser *parser)
{
    int chosen;
    return option_choose(parser, &chosen) && set(parser, (uint32_t)chosen);
}

static bool is_version(unsigned long version, const char *profile)
{
    static const uint16_t es[] = {100, 300, 310, 320};
    static const uint16_t desktop[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};

    for (size_t i = 0; i < COUNT_OF(es); i++)
        if (es[i] == version)
            return is_same_text(profile, "es") || (version == 100 && !*profile);
    for (size_t i = 0; i < COUNT_OF(desktop); i++)
        if (desktop[i] == version)
            return is_same_text(profile, "core") || !*profile;
    return false;
}

bool flag_version(OptionParser *parser)
{
    char *profile;
    unsigned long version = strtoul(parser->value, &profile, 10);
    if (!is_version(version, profile))
        return option_fail_value(parser, "a version such as 450, 450core or 310es");
    return set(parser, (uint32_t)version);
}

/* Text for the library */

static bool pass_text(OptionParser *parser, bool (*add)(demi_options *options, const char *text))
{
    return add(command_of(parser)->options, parser->value) || option_fail(parser, "cannot use '%s'", parser->value);
}

bool flag_undefine(OptionParser *parser)
{
    return pass_text(parser, demi_options_undefine);
}

bool flag_preamble(OptionParser *parser)
{
    return pass_text(parser, demi_options_add_preamble);
}

bool flag_include_path(OptionParser *parser)
{
    return pass_text(parser, demi_options_add_include_path);
}

/* As in glslang and glslc, -DNAME defines an empty macro. */
bool flag_define(OptionParser *parser)
{
    const Command *command = command_of(parser);
    size_t length = strcspn(parser->value, "=");
    const char *head = arena_string(parser->arena, parser->value, length); /* the name, with any parameters */
    const char *body = parser->value + length + (parser->value[length] == '=');

    /* For glslc, a macro's last definition replaces the others. For glslang, two that differ are an error. */
    bool is_ready = length > 0;
    if (is_ready && command->dialect == DEMI_DIALECT_GLSLC)
        is_ready = demi_options_undefine(command->options, arena_string(parser->arena, head, strcspn(head, "(")));

    if (!is_ready || !demi_options_define(command->options, head, body))
        return option_fail(parser, "cannot define '%s'", parser->value);
    return true;
}

bool flag_warning(OptionParser *parser)
{
    demi_options *options = command_of(parser)->options;
    bool is_on = !starts_with(parser->value, "no-");
    const char *name = is_on ? parser->value : parser->value + strlen("no-");

    if (is_same_text(name, "error"))
        return demi_options_set(options, DEMI_WARNINGS_AS_ERRORS, is_on);
    if (is_same_text(name, "all")) {
        bool is_usual;
        for (size_t i = 0; demi_warning(i, &is_usual); i++)
            demi_options_set_warning(options, demi_warning(i, &is_usual), is_on);
        return true;
    }
    if (!demi_options_set_warning(options, name, is_on))
        return option_fail(parser, "there is no warning -W%s; --list-warnings lists them", parser->value);
    return true;
}

bool flag_deny(OptionParser *parser)
{
    if (!demi_options_deny(command_of(parser)->options, parser->value))
        return option_fail(parser, "'%s' is not a SPIR-V capability or extension", parser->value);
    return true;
}

/* The row's number says whether the value is a path. */
bool flag_limits(OptionParser *parser)
{
    VECTOR_PUSH(parser->arena, command_of(parser)->limits, (LimitList){parser->value, parser->option->number});
    return true;
}

/* The input */

bool flag_stage(OptionParser *parser)
{
    pending_flags(parser)->stage = demi_stage_named(parser->value);
    if (pending_flags(parser)->stage == DEMI_STAGE_UNKNOWN)
        return option_fail(parser, "'%s' is not a stage", parser->value);
    return true;
}

bool flag_stdin(OptionParser *parser)
{
    pending_flags(parser)->reads_stdin = true;
    return true;
}

bool flag_entry_point(OptionParser *parser)
{
    pending_flags(parser)->entry_point = parser->value;
    return true;
}

bool flag_source_entry_point(OptionParser *parser)
{
    pending_flags(parser)->source_entry_point = parser->value;
    return true;
}

bool flag_language(OptionParser *parser)
{
    if (is_same_text(parser->value, "hlsl"))
        return option_fail(parser, "-x hlsl: HLSL is not supported");
    return is_same_text(parser->value, "glsl") || option_fail_value(parser, NULL);
}

/* The output */

/* The last -g flag wins. */
bool flag_debug(OptionParser *parser)
{
    PendingFlags *pending = pending_flags(parser);
    pending->debug = parser->option->number;
    pending->omits_names = pending->debug == DEMI_DEBUG_NONE;
    return true;
}

/* The last -O flag wins, but glslang ignores their order: there -Od overrides the others, and -O overrides -Os. */
bool flag_optimize(OptionParser *parser)
{
    PendingFlags *pending = pending_flags(parser);
    pending->optimization = (demi_optimization)parser->option->number;
    pending->optimizations |= 1U << pending->optimization;
    if (command_of(parser)->dialect != DEMI_DIALECT_GLSLANG)
        return true;

    if (pending->optimizations & 1U << DEMI_OPTIMIZE_NOTHING)
        pending->optimization = DEMI_OPTIMIZE_NOTHING;
    else if (pending->optimizations & 1U << DEMI_OPTIMIZE_SPEED)
        pending->optimization = DEMI_OPTIMIZE_SPEED;
    return true;
}

bool flag_listing(OptionParser *parser)
{
    pending_flags(parser)->listing |= parser->option->number;
    return true;
}

static bool is_c_identifier(const char *text)
{
    const char *end = text;
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    return end > text && !*end && !isdigit((unsigned char)*text);
}

bool flag_variable_name(OptionParser *parser)
{
    if (!is_c_identifier(parser->value))
        return option_fail(parser, "'%s' cannot be the name of a C variable", parser->value);

    command_of(parser)->variable_name = parser->value;
    command_of(parser)->format = FORMAT_HEX;
    return true;
}

bool flag_module_format(OptionParser *parser)
{
    static const Format formats[] = {FORMAT_SPIRV, FORMAT_INITIALIZER, FORMAT_NUMBERS};
    int chosen;
    if (!option_choose(parser, &chosen))
        return false;

    pending_flags(parser)->module_format = formats[chosen];
    return true;
}

/* The target */

bool flag_client(OptionParser *parser)
{
    int chosen;
    if (!option_choose(parser, &chosen))
        return false;

    command_of(parser)->target.client = (demi_client)chosen;
    return true;
}

/* Whether the text is the prefix and then one digit, up to `most`. */
static bool parse_minor(const char *text, const char *prefix, int most, int *minor)
{
    if (!starts_with(text, prefix))
        return false;

    const char *digit = text + strlen(prefix);
    if (*digit < '0' || *digit > '0' + most || digit[1])
        return false;

    *minor = *digit - '0';
    return true;
}

bool flag_target(OptionParser *parser)
{
    ModuleTarget *target = &command_of(parser)->target;
    const char *value = is_same_text(parser->value, "vulkan") ? "vulkan1.0" : parser->value;

    if (is_same_text(value, "opengl") || is_same_text(value, "opengl4.5"))
        target->client = DEMI_CLIENT_OPENGL;
    else if (parse_minor(value, "vulkan1.", LATEST_VULKAN, &target->vulkan))
        target->client = DEMI_CLIENT_VULKAN;
    else if (!parse_minor(value, "spirv1.", LATEST_SPIRV, &target->spirv))
        return option_fail_value(parser, "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6");
    return true;
}

bool flag_spirv(OptionParser *parser)
{
    if (!parse_minor(parser->value, "spv1.", LATEST_SPIRV, &command_of(parser)->target.spirv))
        return option_fail_value(parser, "spv1.0 to spv1.6");
    return true;
}
