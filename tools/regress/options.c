/* One table both parses the command line and prints the help. */
#include "regress/options.h"

#include "command/command.h"
#include "regress/trouble.h"
#include "support/options.h"

#include <math.h>

enum { HELP_COLUMN = 30 };

/* An option's modes tell whether the command that repeats a fault has it too. */
enum { NOT_REPEATED = 1 << 0, REPEATED = 1 << 1 };

static bool store_reference(OptionParser *parser)
{
    RegressOptions *options = parser->fields;
    if (dialect_of_program(parser->value) == DEMI_DIALECT_GLSLC)
        options->glslc = parser->value;
    else
        options->glslang = parser->value;
    return true;
}

/* The row's number is the least that is allowed. */
static bool store_count(OptionParser *parser)
{
    /* -j=4 means -j4. */
    if (starts_with(parser->argument, "-j="))
        parser->value++;

    int least = parser->option->number;
    uint32_t count;
    if (!parse_count(parser->value, &count) || count < (uint32_t)least)
        return option_fail_value(parser, arena_printf(parser->arena, "a whole number from %d", least));

    memcpy((char *)parser->fields + parser->option->target, &count, sizeof count);
    return true;
}

static bool store_max_error(OptionParser *parser)
{
    RegressOptions *options = parser->fields;
    char *end;
    options->max_error = strtod(parser->value, &end) / 100;

    bool is_percentage = end != parser->value && (!*end || is_same_text(end, "%"));
    if (!is_percentage || !isfinite(options->max_error) || options->max_error < 0)
        return option_fail_value(parser, "a percentage, such as 0.5");
    return true;
}

#define SWITCH(field) option_store_switch, offsetof(RegressOptions, field), 0
#define TEXT(field) option_store_text, offsetof(RegressOptions, field), 0
#define GIVEN(what, kind) given_store_##what, offsetof(RegressOptions, given), kind
#define COUNT(field, least) store_count, offsetof(RegressOptions, field), least

/* clang-format off */
static const Option table[] = {
    {REPEATED, "--reference", " PROGRAM", store_reference, 0, 0,
     "a glslangValidator or a glslc; may be given once for each"},
    {REPEATED, "--candidate", " PROGRAM", TEXT(candidate), "judge this compiler, and not the demi that is built in"},
    {REPEATED, "--against-unoptimised", "", SWITCH(is_against_unoptimised),
     "compare demi's -O or -Os with its own plain module"},
    {REPEATED, "--run", "", SWITCH(runs), "also run compute, vertex and fragment shaders, and compare results"},
    {REPEATED, "--validate", "", SWITCH(uses_validation_layer), "run them under Vulkan's validation layer"},
    {REPEATED, "--device", " NAME", TEXT(device), "part of the Vulkan device's name (lavapipe)"},
    {REPEATED, "--seed", " N", COUNT(seed, 0), "chooses the inputs (1)"},
    {REPEATED, "--buffer", " SET.BINDING=FILE", GIVEN(resource, GIVEN_BUFFER), "the bytes of a buffer or uniform block"},
    {REPEATED, "--texture", " SET.BINDING=FILE", GIVEN(resource, GIVEN_TEXTURE), "a 2D texture, from a PNG"},
    {REPEATED, "--push", " FILE", GIVEN(resource, GIVEN_PUSH), "the bytes of the push constants"},
    {REPEATED, "--constant", " ID=VALUE", GIVEN(constant, 0), "a specialization constant"},
    {REPEATED, "--size", " X,Y,Z", GIVEN(size, 0), "in workgroups (2), vertices (24) or pixels (16,8)"},
    {REPEATED, "--ulps", " N", COUNT(ulps, 0), "how far floats may differ, in units of the last place (4)"},
    {REPEATED, "--time-limit", " SECONDS", COUNT(time_limit, 1), "for each compilation and each run (60)"},

    {REPEATED, "--precision", "", SWITCH(measures_precision), "measure the error of halves, by running beside --half=widen"},
    {REPEATED, "--max-error", " PERCENT", store_max_error, 0, 0, "with it, a greater relative error is a fault"},
    {NOT_REPEATED, "--report", " FILE", TEXT(report), "with it, write the findings as one HTML page"},

    {NOT_REPEATED, "--baseline", " FILE", TEXT(baseline), "accept the differences that it lists"},
    {NOT_REPEATED, "--write-baseline", " FILE", TEXT(new_baseline), "write a baseline that accepts this run's faults"},
    {NOT_REPEATED, "--junit", " FILE", TEXT(junit), "write the results as JUnit XML"},
    {NOT_REPEATED, "--only", " JOB", TEXT(only), "compare this job alone"},
    {NOT_REPEATED, "--keep", " FOLDER", TEXT(keep), "leave both modules of each job here"},
    {NOT_REPEATED, "--verbose", "", SWITCH(is_verbose), "print each job's commands, and shorten no list"},
    {NOT_REPEATED, "-j", " N", COUNT(threads, 1), "how many jobs at once (one for each core)"},
    {0},
};
/* clang-format on */

static const char help_start[] =
    "Usage: demi-regress [OPTION]... PATH... [-- FLAG...]\n"
    "       demi-regress --record MANIFEST COMPILER ARGUMENT...\n"
    "\n"
    "Compiles each job with demi and with glslang, and compares the results. A PATH is a shader, a folder of\n"
    "shaders or a manifest. The FLAGs are the compilers', for shaders and folders; with no target they get -V.\n"
    "\n"
    "Options:\n";

/* --help and --version count only as the first argument, so main.c handles them and the table lacks them. */
static const char help_end[] =
    "  --help, --version           print this, or the version\n"
    "\n"
    "--record runs glslc or glslangValidator, and adds the job to a manifest. So does a link to this program that\n"
    "has one of their names; the manifest is then $DEMI_RECORD, or jobs.demi beside the link.\n"
    "\n"
    "The exit code is 0 for no faults, 1 for faults, and 2 if the comparison could not be made.\n";

void regress_options_print_help(void)
{
    Arena arena = arena_new();
    Text help = {.arena = &arena};
    text_add(&help, help_start);
    options_add_help(&help, table, 0, HELP_COLUMN);
    text_add(&help, help_end);

    fputs(text_string(&help), stdout);
    arena_release(&arena);
}

/* Takes one path, or one option with its value. */
static bool parse_argument(OptionParser *parser)
{
    Strings before = parser->rest;
    OptionStep step = options_next(parser);
    if (step == OPTION_WRONG)
        return complain("%s", parser->complaint);

    /* A lone "-" is an operand to the parser, but no shader can come from the standard input here. */
    if (step == OPTION_UNKNOWN || is_same_text(parser->argument, "-"))
        return complain("unknown option '%s'; --help lists them, and the compilers' flags go after --",
                        parser->argument);

    RegressOptions *options = parser->fields;
    if (step == OPTION_OPERAND)
        VECTOR_PUSH(parser->arena, options->paths, parser->argument);
    if (step == OPTION_OPERAND || parser->option->modes == REPEATED)
        strings_add(parser->arena, &options->repeated, before.items, before.count - parser->rest.count);
    return true;
}

/* Returns false once it has complained of options that do not go together. */
static bool check_combination(const RegressOptions *options)
{
    if (options->paths.count == 0)
        return complain("no shader, folder or manifest is named; --help tells how to use this");

    bool has_reference = options->glslang || options->glslc;
    if (options->is_against_unoptimised && has_reference)
        return complain("--against-unoptimised takes no --reference");

    if (options->measures_precision && (options->is_against_unoptimised || has_reference))
        return complain("--precision takes no --reference and no --against-unoptimised");
    if (!options->measures_precision && (options->report || !isnan(options->max_error)))
        return complain("--report and --max-error are for --precision");

    const GivenInputs *given = &options->given;
    bool has_inputs = given->resources.count || given->constants.count || given->size.width;
    if ((has_inputs || options->uses_validation_layer) && !options->runs)
        return complain("inputs and --validate are for running shaders: add --run");
    return true;
}

bool regress_options_parse(RegressOptions *options, Arena *arena, Strings arguments)
{
    *options = (RegressOptions){.device = "lavapipe",
                                .seed = 1,
                                .ulps = 4,
                                .time_limit = 60,
                                .max_error = NAN,
                                .threads = platform_core_count()};
    VECTOR_PUSH(arena, options->repeated, arguments.items[0]);

    OptionParser parser = {
        .table = table, .joins_letters = true, .arena = arena, .rest = strings_after(arguments, 1), .fields = options};
    while (parser.rest.count > 0) {
        if (is_same_text(option_peek(&parser, 0), "--")) {
            options->flags = strings_after(parser.rest, 1);
            break;
        }
        if (!parse_argument(&parser))
            return false;
    }

    options->runs |= options->measures_precision;
    return check_combination(options);
}
