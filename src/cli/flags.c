/* demi's flags, which are glslangValidator's and its own. One table parses them and prints the help. */
#include "cli/command.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    VALUE_NONE,
    VALUE_NEXT,     /* -o FILE, and for a long flag also --flag=VALUE */
    VALUE_ATTACHED, /* -DNAME, or -D NAME */
} ValueKind;

typedef struct Flag Flag;
typedef bool FlagHandler(Command *command, const Flag *flag, const char *value);

struct Flag {
    const char *spellings; /* parted by ", " */
    ValueKind value_kind;
    const char *value_name;
    FlagHandler *handle;
    int argument;
    const char *help;
};

static bool set_action(Command *command, const Flag *flag, const char *value)
{
    (void)value;
    command->action = (Action)flag->argument;
    return true;
}

static bool turn_on(Command *command, const Flag *flag, const char *value)
{
    (void)value;
    return demi_options_set(command->options, (demi_setting)flag->argument, true);
}

static bool set_client(Command *command, const Flag *flag, const char *value)
{
    (void)value;
    command->client = (demi_client)flag->argument;
    return true;
}

static bool set_target(Command *command, const Flag *flag, const char *value)
{
    static const int implied_versions[] = {0, 3, 5, 6, 6};
    size_t length = strlen(value);
    unsigned minor = length ? (unsigned)(value[length - 1] - '0') : 0;
    (void)flag;
    if (length == sizeof "vulkan1." && strncmp(value, "vulkan1.", length - 1) == 0 && minor <= 4) {
        command->client = DEMI_CLIENT_VULKAN;
        command->implied_spirv = implied_versions[minor];
    } else if (length == sizeof "spirv1." && strncmp(value, "spirv1.", length - 1) == 0 && minor <= 6) {
        command->chosen_spirv = (int)minor;
    } else if (strcmp(value, "opengl") == 0) {
        command->client = DEMI_CLIENT_OPENGL;
    } else {
        return complain("--target-env takes vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6, and not '%s'",
                        value);
    }
    return true;
}

static bool set_stage(Command *command, const Flag *flag, const char *value)
{
    (void)flag;
    command->stage = stage_of_name(value);
    return command->stage != NO_STAGE || complain("'%s' is not a stage", value);
}

typedef enum { TEXT_OUTPUT, TEXT_ENTRY_POINT, TEXT_SOURCE_ENTRY_POINT } TextFlag;

static bool set_text(Command *command, const Flag *flag, const char *value)
{
    const char **fields[] = {[TEXT_OUTPUT] = &command->output,
                             [TEXT_ENTRY_POINT] = &command->entry_point,
                             [TEXT_SOURCE_ENTRY_POINT] = &command->source_entry_point};
    *fields[flag->argument] = value;
    return true;
}

static bool read_stdin(Command *command, const Flag *flag, const char *value)
{
    (void)flag, (void)value;
    return command->reads_stdin = true;
}

/* As for glslang, -DNAME defines an empty macro. */
static bool define(Command *command, const Flag *flag, const char *value)
{
    size_t length = strcspn(value, "=");
    char *name = calloc(length + 1, 1);
    bool is_defined = name && demi_options_define(command->options, memcpy(name, value, length),
                                                  value + length + (value[length] == '='));
    (void)flag;
    free(name);
    return is_defined || complain("cannot define '%s'", value);
}

typedef enum { ADD_UNDEFINE, ADD_PREAMBLE, ADD_INCLUDE_PATH } AddFlag;

static bool add_text(Command *command, const Flag *flag, const char *value)
{
    static bool (*const functions[])(demi_options *,
                                     const char *) = {[ADD_UNDEFINE] = demi_options_undefine,
                                                      [ADD_PREAMBLE] = demi_options_add_preamble,
                                                      [ADD_INCLUDE_PATH] = demi_options_add_include_path};
    return functions[flag->argument](command->options, value) || complain("cannot use '%s'", value);
}

static bool set_warning(Command *command, const Flag *flag, const char *value)
{
    bool is_off = strncmp(value, "no-", 3) == 0;
    (void)flag;
    return demi_options_set_warning(command->options, value + (is_off ? 3 : 0), !is_off) ||
           complain("there is no warning -W%s", value);
}

/* The flag's value name lists the choices in order. Only --half can name its default, 0. */
static bool choose(Command *command, const Flag *flag, const char *value)
{
    uint32_t setting = flag->argument != DEMI_WIDEN_HALVES;
    for (const char *choice = flag->value_name; *choice; setting++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(value) && strncmp(choice, value, length) == 0)
            return demi_options_set(command->options, (demi_setting)flag->argument, setting);
        choice += length + (choice[length] == '|');
    }
    return complain("%s takes %s, and not '%s'", flag->spellings, flag->value_name, value);
}

static bool deny(Command *command, const Flag *flag, const char *value)
{
    (void)flag;
    return demi_options_deny(command->options, value) ||
           complain("'%s' is not a SPIR-V capability or extension", value);
}

static bool list_requirements(Command *command, const Flag *flag, const char *value)
{
    (void)flag, (void)value;
    return command->lists_requirements = true;
}

static const Flag flags[] = {
    {"-V, -V100", VALUE_NONE, "", set_client, DEMI_CLIENT_VULKAN, "make SPIR-V for Vulkan"},
    {"-G, -G100", VALUE_NONE, "", set_client, DEMI_CLIENT_OPENGL, "make SPIR-V for OpenGL"},
    {"--target-env", VALUE_NEXT, "ENV", set_target, 0, "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6"},
    {"-R", VALUE_NONE, "", turn_on, DEMI_RELAXED_VULKAN,
     "relax Vulkan's rules: allow plain uniforms and atomic counters"},
    {"-S", VALUE_NEXT, "STAGE", set_stage, 0, "the stage, if the file's suffix does not give it"},
    {"-o", VALUE_NEXT, "FILE", set_text, TEXT_OUTPUT, "write here, and not to STAGE.spv"},
    {"--stdin", VALUE_NONE, "", read_stdin, 0, "read the standard input; needs -S"},
    {"-E", VALUE_NONE, "", set_action, ACTION_PREPROCESS, "only preprocess"},
    {"-D, --define-macro, --D", VALUE_ATTACHED, "NAME[=VALUE]", define, 0, "define a macro"},
    {"-U, --undef-macro, --U", VALUE_ATTACHED, "NAME", add_text, ADD_UNDEFINE, "undefine a macro"},
    {"-P, --preamble-text, --P", VALUE_ATTACHED, "TEXT", add_text, ADD_PREAMBLE, "read a line just after #version"},
    {"-I", VALUE_ATTACHED, "FOLDER", add_text, ADD_INCLUDE_PATH, "look here for included files"},
    {"-e, --entry-point", VALUE_NEXT, "NAME", set_text, TEXT_ENTRY_POINT, "the entry point's name in the module"},
    {"--source-entrypoint, --sep", VALUE_NEXT, "NAME", set_text, TEXT_SOURCE_ENTRY_POINT,
     "the function that is the entry point"},
    {"--amb, --auto-map-bindings", VALUE_NONE, "", turn_on, DEMI_MAP_BINDINGS,
     "give a binding to each resource that has none"},
    {"--aml, --auto-map-locations", VALUE_NONE, "", turn_on, DEMI_MAP_LOCATIONS,
     "give a location to each stage variable that has none"},
    {"--half", VALUE_NEXT, "native|widen", choose, DEMI_WIDEN_HALVES,
     "widen: compute in float, for devices without shaderFloat16"},
    {"--half-rounding", VALUE_NEXT, "nearest|zero", choose, DEMI_HALF_ROUNDING, "how the device must round halves"},
    {"--half-denormals", VALUE_NEXT, "keep|flush", choose, DEMI_HALF_DENORMALS,
     "what the device must do with subnormal halves"},
    {"--requirements", VALUE_NONE, "", list_requirements, 0, "print what a shader or a .spv file needs of a device"},
    {"--deny", VALUE_NEXT, "CAPABILITY", deny, 0, "make it an error to need this capability or SPIR-V extension"},
    {"--trim", VALUE_NONE, "", set_action, ACTION_TRIM,
     "write a .spv file to -o without needless 8- and 16-bit capabilities"},
    {"-g0", VALUE_NONE, "", turn_on, DEMI_OMIT_NAMES, "leave names out of the module"},
    {"-w, --suppress-warnings", VALUE_NONE, "", turn_on, DEMI_NO_WARNINGS, "print no warnings"},
    {"-Werror", VALUE_NONE, "", turn_on, DEMI_WARNINGS_AS_ERRORS, "make warnings errors"},
    {"-W", VALUE_ATTACHED, "[no-]NAME", set_warning, 0, "turn a warning on or off"},
    {"--list-extensions", VALUE_NONE, "", set_action, ACTION_LIST_EXTENSIONS,
     "print the GLSL extensions that this build has"},
    {"-v, --version", VALUE_NONE, "", set_action, ACTION_VERSION, "print the version"},
    {"-h, --help", VALUE_NONE, "", set_action, ACTION_HELP, "print this"},
};

enum { FLAG_COUNT = sizeof flags / sizeof *flags };

/* What follows the flag's spelling in `argument`; null if it is another flag. */
static const char *match(const Flag *flag, const char *argument)
{
    for (const char *spelling = flag->spellings; *spelling; spelling += strspn(spelling, ", ")) {
        size_t length = strcspn(spelling, ",");
        bool is_long = spelling[1] == '-';
        if (strncmp(argument, spelling, length) == 0) {
            if (!argument[length] || (!is_long && flag->value_kind == VALUE_ATTACHED))
                return argument + length;
            if (is_long && flag->value_kind != VALUE_NONE && argument[length] == '=' && argument[length + 1])
                return argument + length + 1;
        }
        spelling += length;
    }
    return NULL;
}

static bool parse_flag(Command *command, char ***cursor)
{
    const char *argument = **cursor;
    for (const Flag *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        const char *value = match(flag, argument);
        if (value && !*value && flag->value_kind != VALUE_NONE && !(value = *++*cursor))
            return complain("%s needs %s after it", argument, flag->value_name);
        if (value)
            return flag->handle(command, flag, value);
    }
    return complain("unknown flag '%s'; --help lists them", argument);
}

static bool settle(Command *command)
{
    if ((command->chosen_spirv != NO_VERSION || command->lists_requirements) && command->client == DEMI_CLIENT_NONE)
        command->client = DEMI_CLIENT_VULKAN;
    demi_options_set(command->options, DEMI_CLIENT, command->client);
    demi_options_set(command->options, DEMI_SPIRV_MINOR,
                     (uint32_t)(command->chosen_spirv == NO_VERSION ? command->implied_spirv : command->chosen_spirv));
    demi_options_set(command->options, DEMI_IMPLICIT_INCLUDES, true);
    if (command->source_entry_point &&
        !demi_options_set_entry_point(command->options, command->entry_point, command->source_entry_point))
        return complain("out of memory");
    if (command->action > ACTION_PREPROCESS)
        return true;
    if (command->reads_stdin ? command->input_count > 0 : command->input_count == 0)
        return complain(command->reads_stdin ? "--stdin takes no files"
                                             : "no input file; --help tells how to use demi");
    if (command->output && command->action == ACTION_COMPILE && command->client == DEMI_CLIENT_NONE)
        return complain("-o needs a target: -V, -G or --target-env");
    if (command->action == ACTION_TRIM && !command->output)
        return complain("--trim needs -o");
    return !command->output || command->input_count <= 1 || complain("-o takes one input file");
}

bool command_parse(Command *command, int argc, char **argv)
{
    *command = (Command){.options = demi_options_new(),
                         .inputs = (const char **)calloc((size_t)argc + 1, sizeof(char *)),
                         .client = DEMI_CLIENT_NONE,
                         .stage = NO_STAGE,
                         .chosen_spirv = NO_VERSION};
    if (!command->options || !command->inputs)
        return complain("out of memory");
    bool are_files = false;
    for (char **cursor = argv + 1; cursor < argv + argc; cursor++) {
        if (are_files || **cursor != '-')
            command->inputs[command->input_count++] = *cursor;
        else if (strcmp(*cursor, "--") == 0)
            are_files = true;
        else if (!parse_flag(command, &cursor))
            return false;
    }
    return settle(command);
}

void command_print_help(void)
{
    puts("Usage: demi [flag]... file...\n\n"
         "Compiles GLSL to SPIR-V. Without -V, -G or --target-env it only checks the source.\n"
         "A file's suffix gives its stage, and may be followed by .glsl:\n"
         "  vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall\n");
    for (const Flag *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        int width = printf("  %s %s", flag->spellings, flag->value_name);
        printf("%*s%s\n", width < 40 ? 40 - width : 1, "", flag->help);
    }
    puts("\nExit codes: 0 success, 1 wrong usage or a file that cannot be read or written, 2 compile error, 3 link "
         "error.");
}
