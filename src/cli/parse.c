/* From arguments to a Command: each is matched against the table of flags, and then the whole is checked. */
#include "cli/flags.h"
#include "cli/run.h"

#include <stdlib.h>
#include <string.h>

Dialect dialect_of_program(const char *path)
{
    const char *name = path_file_name(path);
    return strncmp(name, "glslang", strlen("glslang")) == 0 ? DIALECT_GLSLANG
           : strncmp(name, "glslc", strlen("glslc")) == 0   ? DIALECT_GLSLC
                                                            : DIALECT_DEMI;
}

const char *parser_peek(const Parser *parser)
{
    return parser->next < parser->end ? *parser->next : "";
}

bool parser_advance(Parser *parser)
{
    const char *expected = parser->flag->value;
    if (parser->next == parser->end)
        return COMPLAIN(parser, "%s needs %s after it", parser->spelling, expected + strspn(expected, " ="));
    parser->value = *parser->next++;
    return true;
}

/* Whether the argument names the flag. If it holds the value too, `*value` is set. */
static bool match(const Flag *flag, const char *argument, const char **value)
{
    for (const char *spelling = flag->spellings; *spelling; spelling += strspn(spelling, ", ")) {
        size_t length = 0;
        while (spelling[length] && spelling[length] != ',' && spelling[length] == argument[length])
            length++;
        const char *rest = argument + length;
        if (!spelling[length] || spelling[length] == ',') {
            if (*rest && *flag->value && (length == 2 ? *flag->value != ' ' : *rest == '='))
                *value = rest + (length > 2);
            if (!*rest || *value)
                return true;
        }
        spelling += strcspn(spelling, ",");
    }
    return false;
}

static bool parse_flag(Parser *parser)
{
    parser->value = NULL;
    for (const Flag *flag = flags; flag->dialects; flag++) {
        if (flag->dialects & parser->command->dialect && flag->spellings &&
            match(flag, parser->spelling, &parser->value)) {
            parser->flag = flag;
            return (parser->value || !*flag->value || parser_advance(parser)) && flag->handle(parser);
        }
    }
    return COMPLAIN(parser, "unknown flag '%s'; --help lists them", parser->spelling);
}

static bool parse_file(Parser *parser, const char *path)
{
    Command *command = parser->command;
    if (path_has_suffix(path, ".hlsl"))
        return COMPLAIN(parser, "'%s' is HLSL, which is not supported", path);
    if (path_has_suffix(path, ".conf") && command->dialect != DIALECT_GLSLC)
        command->limits[command->limit_count++] = (LimitList){path, true};
    else
        command->inputs[command->input_count++] = (Input){strcmp(path, "-") == 0 ? NULL : path, parser->stage};
    return true;
}

static bool is_flag(const char *argument)
{
    return argument[0] == '-' && argument[1];
}

static bool settle_glslc(Parser *parser)
{
    Command *command = parser->command;
    bool only_lists = command->action == ACTION_LIST_DEPENDENCIES, compiles = command->action == ACTION_COMPILE;
    if (parser->module_format != FORMAT_SPIRV && (command->format != FORMAT_SPIRV || !compiles))
        return COMPLAIN(parser, "-mfmt is for a binary module, so it cannot go with -E, -M or -S");
    command->compiles_apart |= command->format != FORMAT_SPIRV || !compiles;
    command->format = parser->module_format == FORMAT_SPIRV ? command->format : parser->module_format;
    command->writes_modules = true;
    if (only_lists && command->writes_depfile)
        return COMPLAIN(parser, "-M and -MD cannot go together");
    if ((command->depfile || command->depfile_target) && !only_lists && !command->writes_depfile)
        return COMPLAIN(parser, "-MF and -MT need -M or -MD");
    if (command->input_count > 1 && !command->compiles_apart)
        return COMPLAIN(parser, "several files need -c, which compiles each by itself");
    if (command->input_count > 1 &&
        (command->output || command->depfile || command->depfile_target || command->reflection))
        return COMPLAIN(parser, "-o, -MF, -MT and --reflect take one input file");
    return !only_lists || demi_options_set(command->options, DEMI_NO_WARNINGS, true);
}

/* Some flags are of no use without a module, and so stand for -V. */
static void imply_client(Command *command)
{
    bool is_named = command->client != DEMI_CLIENT_NONE;
    bool shows_module = command->prints_assembly ||
                        (command->format != FORMAT_SPIRV && command->format != FORMAT_HEX) ||
                        (command->spirv != NO_VERSION && command->dialect == DIALECT_DEMI);
    if (!is_named && (shows_module || command->prints_requirements || command->reflection))
        command->client = DEMI_CLIENT_VULKAN;
    command->writes_modules = command->output || ((is_named || shows_module) && !command->prints_requirements);
    command->links |= command->client != DEMI_CLIENT_NONE;
}

static bool settle_glslang(Parser *parser)
{
    Command *command = parser->command;
    if (parser->reads_stdin && command->input_count)
        return COMPLAIN(parser, "--stdin takes no files");
    command->input_count += parser->reads_stdin;
    for (size_t i = 0; i < command->input_count; i++)
        command->inputs[i].stage = parser->stage;
    imply_client(command);
    command->writes_depfile = command->depfile != NULL;
    bool is_checking = command->action == ACTION_COMPILE && command->client == DEMI_CLIENT_NONE;
    if (command->dialect == DIALECT_GLSLANG && command->action == ACTION_PREPROCESS &&
        (command->links || command->output))
        return COMPLAIN(parser, "-E cannot go with -l, -o or a target");
    if (is_checking && (command->output || command->spirv != NO_VERSION))
        return COMPLAIN(parser, "%s needs a target: -V, -G or --target-env",
                        command->output ? "-o" : "a version of SPIR-V");
    if (parser->listing & DEMI_LIST_ACTIVE && !command->links)
        return COMPLAIN(parser, "-q needs -l or a target");
    if (command->action == ACTION_TRIM && !command->output)
        return COMPLAIN(parser, "--trim needs -o");
    return command->action == ACTION_COMPILE || !command->output || command->input_count <= 1 ||
           COMPLAIN(parser, "-o takes one input file");
}

static bool settle_options(Parser *parser)
{
    static const int spirv_of_vulkan[] = {0, 3, 5, 6, 6};
    Command *command = parser->command;
    demi_options *options = command->options;
    if (command->spirv == NO_VERSION)
        command->spirv = command->client == DEMI_CLIENT_VULKAN ? spirv_of_vulkan[command->vulkan] : 0;
    command->has_debug_info = parser->debug && !parser->omits_names;
    demi_options_set(options, DEMI_CLIENT, command->client);
    demi_options_set(options, DEMI_SPIRV_MINOR, (uint32_t)command->spirv);
    demi_options_set(options, DEMI_IMPLICIT_INCLUDES, command->dialect != DIALECT_GLSLANG);
    demi_options_set(options, DEMI_OMIT_NAMES, parser->omits_names);
    demi_options_set(options, DEMI_DEBUG_INFO, command->has_debug_info ? (uint32_t)parser->debug : DEMI_DEBUG_NONE);
    demi_options_set(options, DEMI_REFLECT, command->reflection != NULL);
    demi_options_set(options, DEMI_LIST_INTERFACE, parser->listing & DEMI_LIST_ACTIVE ? (uint32_t)parser->listing : 0);
    return !parser->source_entry_point ||
           demi_options_set_entry_point(options, parser->entry_point, parser->source_entry_point) ||
           COMPLAIN(parser, "out of memory");
}

static bool start(Parser *parser, Dialect dialect, size_t count)
{
    static const MessageStyle styles[] = {[DIALECT_DEMI] = {.program = "demi", .form = FORM_GCC},
                                          [DIALECT_GLSLANG] = {.program = "glslang", .form = FORM_GLSLANG},
                                          [DIALECT_GLSLC] = {.program = "glslc", .form = FORM_GLSLC}};
    Command *command = parser->command;
    *command = (Command){.dialect = dialect,
                         .style = styles[dialect],
                         .options = demi_options_new(),
                         .inputs = calloc(count + 1, sizeof(Input)),
                         .limits = calloc(count + 1, sizeof(LimitList)),
                         .client = dialect == DIALECT_GLSLC ? DEMI_CLIENT_VULKAN : DEMI_CLIENT_NONE,
                         .spirv = NO_VERSION};
    parser->stage = NO_STAGE;
    if (!command->options || !command->inputs || !command->limits)
        return COMPLAIN(parser, "out of memory");
    if (dialect == DIALECT_GLSLC) {
        demi_options_set(command->options, DEMI_DEFAULT_VERSION, 110);
        command->limits[command->limit_count++] = (LimitList){glslc_limits, false};
    }
    return true;
}

bool command_parse(Command *command, Dialect dialect, size_t count, char *const *arguments, Buffer *messages)
{
    Parser parser = {.command = command, .next = arguments, .end = arguments + count, .messages = messages};
    if (!start(&parser, dialect, count))
        return false;
    for (bool are_files = false; parser.next < parser.end;) {
        parser.spelling = *parser.next++;
        if (!are_files && strcmp(parser.spelling, "--") == 0)
            are_files = true;
        else if (!(are_files || !is_flag(parser.spelling) ? parse_file(&parser, parser.spelling) : parse_flag(&parser)))
            return false;
    }
    if (!(dialect == DIALECT_GLSLC ? settle_glslc(&parser) : settle_glslang(&parser)) || !settle_options(&parser))
        return false;
    return command->input_count || command->about != ABOUT_NOTHING ||
           COMPLAIN(&parser, "no input file; --help tells how to use %s", command->style.program);
}

void command_free(Command *command)
{
    demi_options_free(command->options);
    free(command->inputs);
    free(command->limits);
    *command = (Command){0};
}

size_t command_flag_span(Dialect dialect, size_t count, char *const *arguments)
{
    if (!is_flag(*arguments))
        return 1;
    Command command;
    Buffer messages = {0};
    Parser parser = {.command = &command,
                     .next = arguments + 1,
                     .end = arguments + count,
                     .messages = &messages,
                     .spelling = *arguments};
    bool is_known = start(&parser, dialect, 1) && parse_flag(&parser);
    command_free(&command);
    buffer_free(&messages);
    return is_known ? (size_t)(parser.next - arguments) : 0;
}
