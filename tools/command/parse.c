/* From arguments to a Command: each is matched against the table of flags, and then the whole is checked. */
#include "command/flags.h"

#include "base/path.h"

#include <ctype.h>

/* Windows and macOS find a program under a name in any case, such as GLSLC.EXE. */
static bool starts_in_any_case(const char *name, const char *lower_prefix)
{
    for (; *lower_prefix; lower_prefix++, name++)
        if (tolower((unsigned char)*name) != *lower_prefix)
            return false;
    return true;
}

demi_dialect dialect_of_program(const char *path)
{
    const char *name = path_name(path);
    if (starts_in_any_case(name, "glslang"))
        return DEMI_DIALECT_GLSLANG;
    return starts_in_any_case(name, "glslc") ? DEMI_DIALECT_GLSLC : DEMI_DIALECT_DEMI;
}

static bool add_file(OptionParser *parser, const char *path)
{
    Command *command = command_of(parser);
    if (path_has_suffix(path, ".hlsl"))
        return option_fail(parser, "'%s' is HLSL, which is not supported", path);

    if (path_has_suffix(path, ".conf") && command->dialect != DEMI_DIALECT_GLSLC)
        VECTOR_PUSH(command->arena, command->limits, (LimitList){path, true});
    else
        VECTOR_PUSH(command->arena, command->inputs,
                    (Input){is_same_text(path, "-") ? NULL : path, pending_flags(parser)->stage});
    return true;
}

static bool read_arguments(OptionParser *parser)
{
    for (OptionStep step = options_next(parser); step != OPTION_END; step = options_next(parser)) {
        if (step == OPTION_UNKNOWN)
            return option_fail(parser, "unknown flag '%s'; --help lists them", parser->argument);
        if (step == OPTION_WRONG || (step == OPTION_OPERAND && !add_file(parser, parser->argument)))
            return false;
    }
    return true;
}

/* glslc's rules for which flags go together. */
static bool settle_glslc(OptionParser *parser)
{
    Command *command = command_of(parser);
    Format module_format = pending_flags(parser)->module_format;
    bool makes_binary = command->action == ACTION_COMPILE && command->format == FORMAT_SPIRV;
    if (module_format != FORMAT_SPIRV && !makes_binary)
        return option_fail(parser, "-mfmt is for a binary module, so it cannot go with -E, -M or -S");

    command->writes_modules = true;
    command->compiles_apart |= !makes_binary;
    if (module_format != FORMAT_SPIRV)
        command->format = module_format;

    bool only_lists = command->action == ACTION_LIST_DEPENDENCIES;
    bool shapes_depfile = command->depfile || command->depfile_target;
    if (only_lists && command->writes_depfile)
        return option_fail(parser, "-M and -MD cannot go together");
    if (shapes_depfile && !only_lists && !command->writes_depfile)
        return option_fail(parser, "-MF and -MT need -M or -MD");

    bool names_a_file = command->output || shapes_depfile || command->reflection;
    if (command->inputs.count > 1 && !command->compiles_apart)
        return option_fail(parser, "several files need -c, which compiles each by itself");
    if (command->inputs.count > 1 && names_a_file)
        return option_fail(parser, "-o, -MF, -MT and --reflect take one input file");

    if (only_lists)
        demi_options_set(command->options, DEMI_NO_WARNINGS, true);
    return true;
}

/* Some flags are of no use without a module, and so stand for -V. */
static void imply_client(Command *command)
{
    ModuleTarget *target = &command->target;
    bool is_named = target->client != DEMI_CLIENT_NONE;
    bool is_converted = command->format != FORMAT_SPIRV && command->format != FORMAT_HEX;
    bool names_spirv = target->spirv != NO_VERSION && command->dialect == DEMI_DIALECT_DEMI;
    bool shows_module = command->prints_assembly || is_converted || names_spirv;
    bool needs_module = shows_module || command->prints_requirements || command->reflection;

    if (!is_named && needs_module)
        target->client = DEMI_CLIENT_VULKAN;
    command->writes_modules = command->output || ((is_named || shows_module) && !command->prints_requirements);
    command->links |= target->client != DEMI_CLIENT_NONE;
}

/* In glslang -S is for all the files, wherever it stands. */
static bool settle_glslang_inputs(OptionParser *parser)
{
    Command *command = command_of(parser);
    const PendingFlags *pending = pending_flags(parser);
    if (pending->reads_stdin && command->inputs.count)
        return option_fail(parser, "--stdin takes no files");

    if (pending->reads_stdin)
        VECTOR_PUSH(command->arena, command->inputs, (Input){0});
    for (size_t i = 0; i < command->inputs.count; i++)
        command->inputs.items[i].stage = pending->stage;
    return true;
}

/* glslang's rules for which flags go together. demi keeps them under its own name too. */
static bool settle_glslang(OptionParser *parser)
{
    Command *command = command_of(parser);
    if (!settle_glslang_inputs(parser))
        return false;
    imply_client(command);
    command->writes_depfile = command->depfile != NULL;

    bool is_checking = command->action == ACTION_COMPILE && command->target.client == DEMI_CLIENT_NONE;
    bool is_glslang_preprocessing = command->dialect == DEMI_DIALECT_GLSLANG && command->action == ACTION_PREPROCESS;
    if (is_glslang_preprocessing && (command->links || command->output))
        return option_fail(parser, "-E cannot go with -l, -o or a target");
    if (is_checking && (command->output || command->target.spirv != NO_VERSION))
        return option_fail(parser, "%s needs a target: -V, -G or --target-env",
                           command->output ? "-o" : "a version of SPIR-V");
    if (pending_flags(parser)->listing & DEMI_LIST_ACTIVE && !command->links)
        return option_fail(parser, "-q needs -l or a target");
    if (command->action == ACTION_TRIM && !command->output)
        return option_fail(parser, "--trim needs -o");
    if (command->action != ACTION_COMPILE && command->output && command->inputs.count > 1)
        return option_fail(parser, "-o takes one input file");
    return true;
}

/* Gives the library the settings that depend on several flags. */
static bool settle_options(OptionParser *parser)
{
    Command *command = command_of(parser);
    const PendingFlags *pending = pending_flags(parser);
    ModuleTarget *target = &command->target;
    if (target->spirv == NO_VERSION)
        target->spirv = target->client == DEMI_CLIENT_VULKAN ? (int)demi_spirv_of_vulkan((uint32_t)target->vulkan) : 0;

    /* glslc's optimiser drops names, and glslang's keeps them. */
    bool strips_names = command->dialect == DEMI_DIALECT_GLSLC && pending->optimization != DEMI_OPTIMIZE_NOTHING &&
                        pending->debug == DEMI_DEBUG_NONE;

    demi_options *options = command->options;
    demi_options_set(options, DEMI_CLIENT, target->client);
    demi_options_set(options, DEMI_SPIRV_MINOR, (uint32_t)target->spirv);
    demi_options_set(options, DEMI_INCLUDE_ANYWHERE, true);
    demi_options_set(options, DEMI_OMIT_NAMES, pending->omits_names || strips_names);
    demi_options_set(options, DEMI_OPTIMIZE, pending->optimization);
    demi_options_set(options, DEMI_DEBUG_INFO, (uint32_t)pending->debug);
    demi_options_set(options, DEMI_REFLECT, command->reflection || command->prints_requirements);
    if (pending->listing & DEMI_LIST_ACTIVE)
        demi_options_set(options, DEMI_LIST_INTERFACE, (uint32_t)pending->listing);

    if (pending->source_entry_point &&
        !demi_options_set_entry_point(options, pending->entry_point, pending->source_entry_point))
        return option_fail(parser, "out of memory");
    return true;
}

static bool settle(OptionParser *parser)
{
    const Command *command = command_of(parser);
    bool are_consistent = command->dialect == DEMI_DIALECT_GLSLC ? settle_glslc(parser) : settle_glslang(parser);
    if (!are_consistent || !settle_options(parser))
        return false;

    if (command->inputs.count == 0 && command->about == ABOUT_NOTHING)
        return option_fail(parser, "no input file; --help tells how to use %s", command->style.program);
    return true;
}

/* Starts the command with its dialect's defaults, and returns a parser that fills it in. */
static OptionParser start(Command *command, PendingFlags *pending, Arena *arena, demi_dialect dialect,
                          Strings arguments)
{
    static const MessageStyle styles[] = {
        [DEMI_DIALECT_DEMI] = {.program = "demi", .form = DEMI_FORM_GCC},
        [DEMI_DIALECT_GLSLANG] = {.program = "glslang", .form = DEMI_FORM_GLSLANG},
        [DEMI_DIALECT_GLSLC] = {.program = "glslc", .form = DEMI_FORM_GLSLC},
    };
    demi_client client = dialect == DEMI_DIALECT_GLSLC ? DEMI_CLIENT_VULKAN : DEMI_CLIENT_NONE;

    *pending = (PendingFlags){.stage = DEMI_STAGE_UNKNOWN};
    *command = (Command){.arena = arena,
                         .dialect = dialect,
                         .style = styles[dialect],
                         .options = memory_check(demi_options_new()),
                         .target = {.client = client, .spirv = NO_VERSION}};
    demi_options_set_dialect(command->options, dialect);

    return (OptionParser){.table = flags,
                          .mode = 1U << dialect,
                          .ignores_case = dialect != DEMI_DIALECT_GLSLC,
                          .arena = arena,
                          .rest = arguments,
                          .fields = command,
                          .context = pending};
}

bool command_parse(Command *command, Arena *arena, demi_dialect dialect, Strings arguments)
{
    PendingFlags pending;
    OptionParser parser = start(command, &pending, arena, dialect, arguments);
    bool is_parsed = read_arguments(&parser) && settle(&parser);

    command->complaint = parser.complaint;
    return is_parsed;
}

void command_free(Command *command)
{
    demi_options_free(command->options);
    command->options = NULL;
}

size_t command_flag_span(Arena *arena, demi_dialect dialect, Strings arguments)
{
    Command command;
    PendingFlags pending;
    OptionParser parser = start(&command, &pending, arena, dialect, arguments);
    OptionStep step = options_next(&parser);
    command_free(&command);

    bool is_right = (step == OPTION_TAKEN || step == OPTION_OPERAND) && !parser.is_past_options;
    return is_right ? arguments.count - parser.rest.count : 0;
}
