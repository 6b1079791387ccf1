/* The command line: one table both parses it and prints the help. */
#include "regress/regress.h"

#include "cli/flags.h"

typedef enum { SWITCH, TEXT, COUNT, POSITIVE, COMPILER } OptionKind;

typedef struct {
    const char *name, *value;
    OptionKind kind;
    size_t field;
    bool is_repeated;
    const char *help;
} Option;

#define FIELD(name) offsetof(Settings, name)

/* clang-format off */
static const Option options[] = {
    {"--reference",      "PROGRAM", COMPILER, 0,                   true,  "a glslangValidator or a glslc; may be given once for each"},
    {"--candidate",      "PROGRAM", TEXT,     FIELD(candidate),    true,  "judge this compiler, and not the demi that is built in"},
    {"--run",            "",        SWITCH,   FIELD(runs),         true,  "also run compute shaders, and compare what they write"},
    {"--device",         "NAME",    TEXT,     FIELD(device),       true,  "part of the Vulkan device's name (lavapipe)"},
    {"--seed",           "N",       COUNT,    FIELD(seed),         true,  "chooses the inputs (1)"},
    {"--ulps",           "N",       COUNT,    FIELD(ulps),         true,  "how far floats may differ, in units of the last place (4)"},
    {"--time-limit",     "SECONDS", POSITIVE, FIELD(time_limit),   true,  "for each compilation and each run (60)"},
    {"--baseline",       "FILE",    TEXT,     FIELD(baseline),     false, "accept the differences that it lists"},
    {"--write-baseline", "FILE",    TEXT,     FIELD(new_baseline), false, "write a baseline that accepts this run's faults"},
    {"--junit",          "FILE",    TEXT,     FIELD(junit),        false, "write the results as JUnit XML"},
    {"--only",           "JOB",     TEXT,     FIELD(only),         false, "compare this job alone"},
    {"--keep",           "FOLDER",  TEXT,     FIELD(keep),         false, "leave both modules of each job here"},
    {"--verbose",        "",        SWITCH,   FIELD(is_verbose),   false, "print each job's commands, and shorten no list"},
    {"-j",               "N",       POSITIVE, FIELD(threads),      false, "how many jobs at once (one for each core)"},
};
/* clang-format on */

void options_print_help(void)
{
    puts("Usage: demi-regress [OPTION]... PATH... [-- FLAG...]\n"
         "       demi-regress --record MANIFEST COMPILER ARGUMENT...\n\n"
         "Compiles each job with demi and with glslang, and compares the results. A PATH is a shader, a folder of\n"
         "shaders or a manifest. The FLAGs are the compilers', for shaders and folders; with no target they get "
         "-V.\n\nOptions:");
    for (const Option *option = options; option < options + COUNT_OF(options); option++)
        printf("  %s %-*s%s\n", option->name, 25 - (int)strlen(option->name), option->value, option->help);
    puts(
        "  --help, --version         print this, or the version\n\n"
        "--record runs glslc or glslangValidator, and adds the job to a manifest. So does a link to this program that\n"
        "has one of their names; the manifest is then $DEMI_RECORD, or jobs.demi beside the link.\n\n"
        "The exit code is 0 for no faults, 1 for faults, and 2 if the comparison could not be made.");
}

/* If the argument holds the value too, `*value` is set. */
static const Option *find_option(const char *argument, const char **value)
{
    for (const Option *option = options; option < options + COUNT_OF(options); option++) {
        if (!starts_with(argument, option->name))
            continue;
        const char *rest = argument + strlen(option->name);
        if (*rest && *option->value && (*rest == '=' || option->name[1] != '-'))
            *value = rest + (*rest == '=');
        if (!*rest || *value)
            return option;
    }
    return NULL;
}

static bool store(Settings *settings, const Option *option, const char *value)
{
    void *field = (char *)settings + option->field;
    if (option->kind == SWITCH)
        *(bool *)field = true;
    else if (option->kind == TEXT)
        *(const char **)field = value;
    else if (option->kind == COMPILER)
        *(dialect_of_program(value) == DIALECT_GLSLC ? &settings->glslc : &settings->glslang) = value;
    else if (!parse_count(value, field) || (option->kind == POSITIVE && !*(uint32_t *)field))
        return complain("%s takes a whole number from %d, and not '%s'", option->name, option->kind == POSITIVE, value);
    return true;
}

/* Returns how many arguments it took, or 0. */
static size_t parse_argument(Session *session, const char *const *arguments)
{
    Settings *settings = &session->settings;
    const char *value = NULL;
    const Option *option = find_option(*arguments, &value);
    if (!option && **arguments == '-') {
        complain("unknown option '%s'; --help lists them, and the compilers' flags go after --", *arguments);
        return 0;
    }
    size_t count = option && *option->value && !value ? 2 : 1;
    if (count == 2 && !(value = arguments[1])) {
        complain("%s needs %s after it", option->name, option->value);
        return 0;
    }
    if (!option)
        LIST_ADD(&session->pool, settings->paths, *arguments);
    if (!option || option->is_repeated)
        words_add(&session->pool, &settings->repeated, arguments, count);
    return !option || store(settings, option, value) ? count : 0;
}

bool options_parse(Session *session, char **arguments)
{
    Settings *settings = &session->settings;
    *settings =
        (Settings){.device = "lavapipe", .seed = 1, .ulps = 4, .time_limit = 60, .threads = platform_core_count()};
    LIST_ADD(&session->pool, settings->repeated, *arguments++);
    for (size_t count; *arguments && !is_same(*arguments, "--"); arguments += count)
        if (!(count = parse_argument(session, (const char *const *)arguments)))
            return false;
    while (*arguments && *++arguments)
        LIST_ADD(&session->pool, settings->flags, *arguments);
    return settings->paths.count || complain("no shader, folder or manifest is named; --help tells how to use this");
}
