/* From arguments to BuildOptions. An argument that the table here lacks is an ordinary flag, and goes to every job. */
#include "demi/build/options.h"

#include "command/command.h"
#include "demi/build/errors.h"
#include "support/folders.h"
#include "support/options.h"

#define CACHE_NAME ".demi-cache"

enum { MOST_THREADS = 1024, MOST_SHARDS = 1 << 20, HELP_COLUMN = 26 };

/* What an operand is depends on flags that may follow it, so operands are kept until the end. */
typedef struct {
    Strings paths;
    bool is_stage_given; /* -S is among the shared flags */
} Operands;

static BuildOptions *options_of(const OptionParser *parser)
{
    return parser->fields;
}

static bool take_name(OptionParser *parser)
{
    if (!*parser->value)
        return option_fail_value(parser, "a name");
    return option_store_text(parser);
}

/* The number from 1 to `most` that the text starts with, if the character `end` follows it; or else 0. */
static unsigned read_number(const char *text, unsigned most, char end)
{
    size_t length = strspn(text, "0123456789");
    if (length == 0 || text[length] != end)
        return 0;

    unsigned long number = strtoul(text, NULL, 10);
    return number <= most ? (unsigned)number : 0;
}

static bool take_thread_count(OptionParser *parser)
{
    unsigned count = read_number(parser->value, MOST_THREADS, '\0');
    if (count == 0)
        return option_fail_value(parser, arena_printf(parser->arena, "a number from 1 to %d", MOST_THREADS));

    options_of(parser)->thread_count = count;
    return true;
}

static bool take_shard(OptionParser *parser)
{
    const char *slash = strchr(parser->value, '/');
    unsigned count = slash ? read_number(slash + 1, MOST_SHARDS, '\0') : 0;
    unsigned shard = read_number(parser->value, count, '/');
    if (shard == 0)
        return option_fail_value(parser, "K/N, where K is from 1 to N");

    options_of(parser)->shard = shard - 1;
    options_of(parser)->shard_count = count;
    return true;
}

/* The value is the dialect. All the arguments that are left belong to the job too. */
static bool take_job(OptionParser *parser)
{
    enum { FOLDER, SOURCE, OUTPUT, FIRST_FLAG };
    Strings words = parser->rest;
    if (words.count < FIRST_FLAG)
        return option_fail(parser, "--job needs%s after it", parser->option->value);

    ManifestJob *job = &options_of(parser)->job;
    if (!manifest_find_dialect(parser->value, &job->dialect))
        return option_fail_value(parser, "demi, glslangValidator or glslc");

    job->folder = words.items[FOLDER];
    job->source = words.items[SOURCE];
    job->output = words.items[OUTPUT];
    job->flags = strings_after(words, FIRST_FLAG);
    parser->rest = (Strings){0};
    return true;
}

#define SWITCH(field) "", option_store_switch, offsetof(BuildOptions, field), 0
#define NAME(value, field) value, take_name, offsetof(BuildOptions, field), 0
#define DO(value, handler) value, handler, 0, 0

/* clang-format off */
static const Option table[] = {
    {EVERY_MODE, NULL, "", NULL, 0, 0, "Building"},
    {EVERY_MODE, "-o", NAME(" FOLDER", output_folder), "write the modules here, and not in the current folder"},
    {EVERY_MODE, "--anywhere", SWITCH(writes_anywhere), "let a manifest's outputs lie outside the folder of -o"},
    {EVERY_MODE, "--folder", NAME(" FOLDER", folder),
                 "find and name the files and folders from here, and not from the current folder"},
    {EVERY_MODE, "-j", DO(" N", take_thread_count), "use N threads, and not one for each core"},
    {EVERY_MODE, "--embed", NAME(" PATH", embed), "put the modules and an index in PATH.c and PATH.h"},
    {EVERY_MODE, "--reflect", SWITCH(reflects), "describe each module in OUTPUT.json, and with --embed in PATH.json"},
    {EVERY_MODE, "--depfile", NAME(" FILE", depfile), "write what the outputs depend on, for Make or Ninja"},
    {EVERY_MODE, "--depfile-target", NAME(" NAME", depfile_target), "give the depfile one rule, with this target"},
    {EVERY_MODE, "--cache", NAME(" FOLDER", cache_folder),
                 "keep the cache here, and not in " CACHE_NAME " in the output folder"},
    {EVERY_MODE, "--no-cache", SWITCH(has_no_cache), "compile every job, and keep no cache"},
    {EVERY_MODE, "--shard", DO(" K/N", take_shard), "do only the Kth of N parts of the jobs"},
    {EVERY_MODE, "--emit-ninja", NAME(" FILE", ninja), "compile nothing, but write the build for Ninja"},
    {EVERY_MODE, "--embed-only", SWITCH(only_embeds),
                 "write no module, but embed those in the output folder if they are up to date"},
    {EVERY_MODE, "--unchecked", SWITCH(is_unchecked), "with --embed-only, leave it to the caller to see that they are"},
    {EVERY_MODE, "--list", SWITCH(only_lists), "compile nothing, but print each job's output, source and flags"},
    {EVERY_MODE, "--list-identical", SWITCH(lists_identical), "name each module that is identical to an earlier one"},
    {EVERY_MODE, "--all-messages", SWITCH(shows_all_messages), "print every distinct message, however many"},
    {EVERY_MODE, "--quiet", SWITCH(is_quiet), "print no progress and no summary"},
    {EVERY_MODE, "--job", DO(" DIALECT FOLDER SOURCE OUTPUT [FLAG]...", take_job), "do this one job; it comes last"},
    {EVERY_MODE, "--help", SWITCH(wants_help), "print this"},
    {EVERY_MODE, "-h", SWITCH(wants_help), NULL},
    {0},
};
/* clang-format on */

void build_options_print_help(Arena *arena)
{
    Text help = {.arena = arena};
    text_add(&help, "Usage: demi build [flag]... file|folder|manifest...\n\n"
                    "Compiles many shaders on all cores, and only those that have changed.\n");
    options_add_help(&help, table, 0, HELP_COLUMN);
    text_add(&help, "\nAny other flag is an ordinary one (see demi --help), and is added to every job.\n"
                    "Exit codes: 0 success, 1 wrong usage, a wrong manifest or trouble with a file, 2 a job failed.\n");
    fputs(text_string(&help), stdout);
}

/* Shared flags */

static bool is_long_option(const char *name)
{
    if (!starts_with(name, "--"))
        return false;

    for (const Option *option = table; option->modes; option++)
        if (option->spellings && is_same_text(option->spellings, name))
            return true;
    return false;
}

/* `words` are one flag and its values. */
static void add_shared_flag(BuildOptions *options, Strings words, Arena *arena)
{
    if (starts_with(words.items[0], "-I")) {
        const char *folder = words.count > 1 ? words.items[1] : words.items[0] + strlen("-I");
        VECTOR_PUSH(arena, options->shared_flags, (SharedFlag){"-I", folder});
        return;
    }

    for (size_t i = 0; i < words.count; i++)
        VECTOR_PUSH(arena, options->shared_flags, (SharedFlag){words.items[i], NULL});
}

/* Takes a flag that no row of the table matched, with its values. `arguments` start with it. */
static bool take_shared_flag(OptionParser *parser, Strings arguments)
{
    /* One of the table's switches with a value is refused here, or --reflect=FILE would pass for an ordinary flag. */
    const char *name = option_name(parser);
    if (is_long_option(name))
        return option_fail(parser, "%s takes no value in demi build", name);

    size_t span = command_flag_span(parser->arena, DEMI_DIALECT_DEMI, arguments);
    if (span == 0)
        span = command_flag_span(parser->arena, DEMI_DIALECT_GLSLC, arguments);
    if (span == 0)
        return option_fail(
            parser, "'%s' is an unknown flag, or lacks a right value; demi build --help and demi --help list them",
            parser->argument);

    add_shared_flag(options_of(parser), strings_of(arguments.items, span), parser->arena);
    parser->rest = strings_after(arguments, span);
    return true;
}

/* Reading the arguments */

static bool read_arguments(OptionParser *parser, Operands *operands)
{
    for (;;) {
        Strings arguments = parser->rest;
        OptionStep step = options_next(parser);
        if (step == OPTION_END)
            return true;
        if (step == OPTION_WRONG)
            return false;

        /* A build reads no standard input, so "-" is passed on like any flag that the table lacks. */
        bool is_dash = step == OPTION_OPERAND && !parser->is_past_options && is_same_text(parser->argument, "-");
        if (step == OPTION_UNKNOWN || is_dash) {
            operands->is_stage_given |= is_same_text(parser->argument, "-S");
            if (!take_shared_flag(parser, arguments))
                return false;
        } else if (step == OPTION_OPERAND) {
            VECTOR_PUSH(parser->arena, operands->paths, parser->argument);
        }
    }
}

/* An operand is a shader or a folder of them, a file of limits, or a manifest. With -S a shader may have any suffix. */
static void add_operand(BuildOptions *options, const char *path, bool is_stage_given, Arena *arena)
{
    bool has_shaders =
        path_is_folder(path_join(arena, options->folder, path)) || demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN;
    if (!has_shaders && ends_with(path, ".conf"))
        VECTOR_PUSH(arena, options->shared_flags, (SharedFlag){"", path});
    else if (has_shaders || (is_stage_given && !ends_with(path, ".demi")))
        VECTOR_PUSH(arena, options->shaders, path);
    else
        VECTOR_PUSH(arena, options->manifests, path);
}

/* The line as a whole */

static bool check_combination(const BuildOptions *options)
{
    if (!options->manifests.count && !options->shaders.count && !options->job.source)
        return build_fail("no file, folder or manifest to build; demi build --help tells how to use it");
    if (options->only_embeds && !options->embed)
        return build_fail("--embed-only needs --embed");
    if (options->is_unchecked && !options->only_embeds)
        return build_fail("--unchecked needs --embed-only");
    if (options->depfile_target && !options->depfile)
        return build_fail("--depfile-target needs --depfile");

    int mode_count = options->only_embeds + options->only_lists + (options->ninja != NULL) + (options->depfile != NULL);
    if (mode_count > 1)
        return build_fail("only one of --embed-only, --list, --emit-ninja and --depfile can be given");
    return true;
}

static bool settle_embed(BuildOptions *options, Arena *arena)
{
    const char *given = options->embed;
    if (ends_with(given, ".h") || ends_with(given, ".c"))
        options->embed = arena_string(arena, given, strlen(given) - strlen(".h"));

    /* The name goes into an #include line, which has no escapes. */
    const char *name = path_name(options->embed);
    bool is_only_dots = name[strspn(name, ".")] == '\0';
    if (is_only_dots || strpbrk(name, "\"\\?\r\n"))
        return build_fail("--embed takes a path whose last part C can include, and not '%s'", given);
    if (options->shard_count > 1)
        return build_fail("a shard has too few modules for --embed: gather the shards' output folders, and then embed");

    /* Without -o only the embedded files are wanted, so the modules go to a hidden folder beside them. */
    if (!options->output_folder)
        options->output_folder =
            path_join(arena, path_folder(arena, given), arena_printf(arena, CACHE_NAME "/%s", name));
    return true;
}

static void apply_defaults(BuildOptions *options, Arena *arena)
{
    options->output_folder = options->output_folder ? path_tidy(arena, options->output_folder) : ".";
    options->cache_name = arena_printf(arena, "%u-of-%u", options->shard + 1, options->shard_count);

    if (!options->cache_folder)
        options->cache_folder = path_join(arena, options->output_folder, CACHE_NAME);
    if (options->thread_count == 0)
        options->thread_count = platform_core_count();
}

static bool settle(BuildOptions *options, Arena *arena)
{
    if (!check_combination(options))
        return false;

    /* Only a folder that -o names confines the jobs, so this comes before any default. */
    if (options->output_folder && !options->writes_anywhere)
        options->boundary = path_resolve(arena, path_tidy(arena, options->output_folder));

    if (options->embed && !settle_embed(options, arena))
        return false;
    apply_defaults(options, arena);
    return true;
}

bool build_options_parse(BuildOptions *options, Strings arguments, Arena *arena)
{
    *options = (BuildOptions){.folder = ".", .shard_count = 1};
    OptionParser parser = {.table = table, .joins_letters = true, .arena = arena, .rest = arguments, .fields = options};
    Operands operands = {0};
    if (!read_arguments(&parser, &operands))
        return build_fail("%s", parser.complaint);

    for (size_t i = 0; i < operands.paths.count; i++)
        add_operand(options, operands.paths.items[i], operands.is_stage_given, arena);

    if (options->wants_help)
        return true;
    return settle(options, arena);
}
