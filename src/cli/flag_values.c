/* What the flags do. Most share a handler, and their rows say what it sets. */
#include "cli/flags.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool parse_count(const char *text, uint32_t *count)
{
    char *rest;
    unsigned long long number = strtoull(text, &rest, 10);
    *count = (uint32_t)number;
    return isdigit((unsigned char)*text) && !*rest && number <= INT32_MAX;
}

static int name_length(const Parser *parser)
{
    return (int)strcspn(parser->spelling, "=");
}

bool flag_is_wrong(const Parser *parser)
{
    const char *expected = parser->flag->value;
    if (!strchr(" =", *expected))
        return COMPLAIN(parser, "'%s' should be %.2s%s", parser->spelling, parser->spelling, expected);
    return COMPLAIN(parser, "%.*s takes %s, and not '%s'", name_length(parser), parser->spelling, expected + 1,
                    parser->value);
}

bool flag_refuse(Parser *parser)
{
    return COMPLAIN(parser, "%.*s is not supported", name_length(parser), parser->spelling);
}

bool flag_refuse_hlsl(Parser *parser)
{
    return COMPLAIN(parser, "%s is for HLSL, which is not supported", parser->spelling);
}

bool flag_ignore(Parser *parser)
{
    (void)parser;
    return true;
}

/* Settings of the library: the target is a demi_setting. */

static bool set(Parser *parser, uint32_t value)
{
    return demi_options_set(parser->command->options, (demi_setting)parser->flag->target, value);
}

bool flag_set(Parser *parser)
{
    return set(parser, (uint32_t)parser->flag->number);
}

bool flag_set_count(Parser *parser)
{
    uint32_t count;
    return (parse_count(parser->value, &count) && set(parser, count)) || flag_is_wrong(parser);
}

/* The row's value lists the choices, as "=a|b|c". The first stands for the row's number, and the others follow it. */
static bool choose(const Parser *parser, int *chosen)
{
    *chosen = parser->flag->number;
    for (const char *choice = parser->flag->value; *choice++; ++*chosen) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(parser->value) && strncmp(choice, parser->value, length) == 0)
            return true;
        choice += length;
    }
    return flag_is_wrong(parser);
}

bool flag_choose_setting(Parser *parser)
{
    int chosen;
    return choose(parser, &chosen) && set(parser, (uint32_t)chosen);
}

/* Fields of the command: the target is an offset. */

static bool store(const Parser *parser, const void *value, size_t size)
{
    memcpy((char *)parser->command + parser->flag->target, value, size);
    return true;
}

bool flag_store_switch(Parser *parser)
{
    return store(parser, &(bool){true}, sizeof(bool));
}

bool flag_store_number(Parser *parser)
{
    return store(parser, &parser->flag->number, sizeof(int));
}

bool flag_store_text(Parser *parser)
{
    return store(parser, (const void *)&parser->value, sizeof parser->value);
}

bool flag_store_choice(Parser *parser)
{
    int chosen;
    return choose(parser, &chosen) && store(parser, &chosen, sizeof chosen);
}

/* The others. */

bool flag_pass_text(Parser *parser)
{
    static bool (*const functions[])(demi_options *,
                                     const char *) = {[PASS_UNDEFINE] = demi_options_undefine,
                                                      [PASS_PREAMBLE] = demi_options_add_preamble,
                                                      [PASS_INCLUDE_PATH] = demi_options_add_include_path};
    return functions[parser->flag->target](parser->command->options, parser->value) ||
           COMPLAIN(parser, "cannot use '%s'", parser->value);
}

/* For glslang and glslc, -DNAME defines an empty macro. */
bool flag_define(Parser *parser)
{
    size_t length = strcspn(parser->value, "=");
    Buffer name = {0};
    buffer_add_bytes(&name, parser->value, length);
    bool is_defined = name.size && demi_options_define(parser->command->options, name.bytes,
                                                       parser->value + length + (parser->value[length] == '='));
    buffer_free(&name);
    return is_defined || COMPLAIN(parser, "cannot define '%s'", parser->value);
}

bool flag_warning(Parser *parser)
{
    demi_options *options = parser->command->options;
    bool is_off = strncmp(parser->value, "no-", 3) == 0, is_usual;
    const char *name = parser->value + (is_off ? 3 : 0);
    if (strcmp(name, "error") == 0)
        return demi_options_set(options, DEMI_WARNINGS_AS_ERRORS, !is_off);
    if (strcmp(name, "all") != 0)
        return demi_options_set_warning(options, name, !is_off) ||
               COMPLAIN(parser, "there is no warning -W%s; --list-warnings lists them", parser->value);
    for (size_t i = 0; (name = demi_warning(i, &is_usual)); i++)
        demi_options_set_warning(options, name, !is_off);
    return true;
}

bool flag_deny(Parser *parser)
{
    return demi_options_deny(parser->command->options, parser->value) ||
           COMPLAIN(parser, "'%s' is not a SPIR-V capability or extension", parser->value);
}

bool flag_stage(Parser *parser)
{
    parser->stage = stage_of_name(parser->value);
    return parser->stage != NO_STAGE || COMPLAIN(parser, "'%s' is not a stage", parser->value);
}

bool flag_remember(Parser *parser)
{
    int target = parser->flag->target;
    if (parser->value)
        *(target == REMEMBER_ENTRY_POINT ? &parser->entry_point : &parser->source_entry_point) = parser->value;
    else
        *(target == REMEMBER_STDIN ? &parser->reads_stdin : &parser->omits_names) = true;
    return true;
}

/* -g with -gV asks for all that either gives. */
bool flag_debug(Parser *parser)
{
    parser->debug |= parser->flag->number;
    return true;
}

bool flag_listing(Parser *parser)
{
    parser->listing |= parser->flag->number;
    return true;
}

bool flag_limits(Parser *parser)
{
    parser->command->limits[parser->command->limit_count++] = (LimitList){parser->value, parser->flag->number};
    return true;
}

bool flag_client(Parser *parser)
{
    int chosen;
    if (!choose(parser, &chosen))
        return false;
    parser->command->client = (demi_client)chosen;
    return true;
}

/* Whether the text is the prefix and then one digit. */
static bool parse_minor(const char *text, const char *prefix, int most, int *minor)
{
    size_t length = strlen(prefix);
    if (strncmp(text, prefix, length) != 0 || text[length] < '0' || text[length] > '0' + most || text[length + 1])
        return false;
    *minor = text[length] - '0';
    return true;
}

bool flag_target(Parser *parser)
{
    Command *command = parser->command;
    const char *value = parser->value;
    if (strcmp(value, "opengl") == 0 || strcmp(value, "opengl4.5") == 0)
        command->client = DEMI_CLIENT_OPENGL;
    else if (parse_minor(strcmp(value, "vulkan") == 0 ? "vulkan1.0" : value, "vulkan1.", 4, &command->vulkan))
        command->client = DEMI_CLIENT_VULKAN;
    else if (!parse_minor(value, "spirv1.", 6, &command->spirv))
        return COMPLAIN(
            parser, "--target-env takes vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6, and not '%s'", value);
    return true;
}

bool flag_spirv(Parser *parser)
{
    return parse_minor(parser->value, "spv1.", 6, &parser->command->spirv) ||
           COMPLAIN(parser, "--target-spv takes spv1.0 to spv1.6, and not '%s'", parser->value);
}

bool flag_version(Parser *parser)
{
    char *profile;
    unsigned long version = strtoul(parser->value, &profile, 10);
    bool is_es = version == 100 || version == 300 || version == 310 || version == 320;
    bool is_desktop = version % 10 == 0 &&
                      ((version >= 110 && version <= 150) || version == 330 || (version >= 400 && version <= 460));
    if (is_es ? strcmp(profile, "es") == 0 || (version == 100 && !*profile)
              : is_desktop && (!*profile || strcmp(profile, "core") == 0))
        return set(parser, (uint32_t)version);
    return COMPLAIN(parser, "%.*s takes a version such as 450, 450core or 310es, and not '%s'", name_length(parser),
                    parser->spelling, parser->value);
}

bool flag_language(Parser *parser)
{
    return strcmp(parser->value, "glsl") == 0 ||
           (strcmp(parser->value, "hlsl") == 0 ? COMPLAIN(parser, "-x hlsl: HLSL is not supported")
                                               : flag_is_wrong(parser));
}

bool flag_variable_name(Parser *parser)
{
    const char *end = parser->value;
    while (isalpha((unsigned char)*end) || *end == '_' || (end > parser->value && isdigit((unsigned char)*end)))
        end++;
    parser->command->variable_name = parser->value;
    parser->command->format = FORMAT_HEX;
    return (end > parser->value && !*end) || COMPLAIN(parser, "'%s' cannot be the name of a C variable", parser->value);
}

bool flag_module_format(Parser *parser)
{
    static const Format formats[] = {FORMAT_SPIRV, FORMAT_INITIALIZER, FORMAT_NUMBERS};
    int chosen;
    if (!choose(parser, &chosen))
        return false;
    parser->module_format = formats[chosen];
    return true;
}
