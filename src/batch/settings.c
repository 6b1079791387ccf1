#include "batch/settings.h"

#include "batch/path.h"
#include "batch/report.h"
#include "cli/command.h"
#include "platform/platform.h"

#define CACHE_NAME ".demi-cache"

enum { MOST_THREADS = 1024, MOST_SHARDS = 1 << 20 };

typedef struct Option Option;

typedef struct {
    Settings *settings;
    Pool *pool;
    char **next, **end;
    const Option *option;
    const char *value;
    WordList operands;
    bool names_stage;
} Reader;

struct Option {
    const char *name, *value;
    bool (*read)(Reader *reader);
    size_t field;
    const char *help;
};

static bool is_wrong(const Reader *reader, const char *wanted)
{
    return report_failure("%s takes %s, and not '%s'", reader->option->name, wanted, reader->value);
}

static bool read_switch(Reader *reader)
{
    *(bool *)((char *)reader->settings + reader->option->field) = true;
    return true;
}

static bool read_text(Reader *reader)
{
    *(const char **)((char *)reader->settings + reader->option->field) = reader->value;
    return *reader->value || is_wrong(reader, "a name");
}

/* A number from 1 to `most`, followed by `end`; or else 0. */
static unsigned read_number(const char *text, unsigned most, char end)
{
    size_t length = strspn(text, "0123456789");
    unsigned long number = strtoul(text, NULL, 10);
    return length && text[length] == end && number <= most ? (unsigned)number : 0;
}

static bool read_threads(Reader *reader)
{
    reader->settings->thread_count = read_number(reader->value, MOST_THREADS, '\0');
    return reader->settings->thread_count || is_wrong(reader, "a number from 1 to 1024");
}

static bool read_shard(Reader *reader)
{
    const char *slash = strchr(reader->value, '/');
    unsigned count = slash ? read_number(slash + 1, MOST_SHARDS, '\0') : 0;
    unsigned shard = read_number(reader->value, count, '/');
    reader->settings->shard = shard - 1;
    reader->settings->shard_count = count;
    return shard || is_wrong(reader, "K/N, where K is from 1 to N");
}

static bool read_job(Reader *reader)
{
    ManifestJob *job = &reader->settings->job;
    if (reader->end - reader->next < 3)
        return report_failure("--job needs %s after it", reader->option->value);
    job->folder = *reader->next++;
    job->source = *reader->next++;
    job->output = *reader->next++;
    while (reader->next < reader->end)
        LIST_ADD(reader->pool, job->flags, *reader->next++);
    return manifest_find_dialect(reader->value, &job->dialect) || is_wrong(reader, "demi, glslangValidator or glslc");
}

#define SWITCH(field) NULL, read_switch, offsetof(Settings, field)
#define TEXT(value, field) value, read_text, offsetof(Settings, field)

static const Option options[] = {
    {"-o", TEXT("FOLDER", output_folder), "write the modules here, and not in the current folder"},
    {"-j", "N", read_threads, 0, "use N threads, and not one for each core"},
    {"--embed", TEXT("PATH", embed), "put the modules and an index in PATH.c and PATH.h"},
    {"--reflect", SWITCH(reflects), "describe each module in OUTPUT.json, and with --embed in PATH.json"},
    {"--depfile", TEXT("FILE", depfile), "write what the outputs depend on, for Make or Ninja"},
    {"--depfile-target", TEXT("NAME", depfile_target), "give the depfile one rule, with this target"},
    {"--cache", TEXT("FOLDER", cache), "keep the cache here, and not in " CACHE_NAME " in the output folder"},
    {"--no-cache", SWITCH(has_no_cache), "compile every job, and keep no cache"},
    {"--shard", "K/N", read_shard, 0, "do only the Kth of N parts of the jobs"},
    {"--emit-ninja", TEXT("FILE", ninja), "compile nothing, but write the build for Ninja"},
    {"--embed-only", SWITCH(only_embeds), "compile nothing, but embed the modules that are in the output folder"},
    {"--list", SWITCH(only_lists), "compile nothing, but print each job's output, source and flags"},
    {"--list-identical", SWITCH(lists_identical), "name each module that is identical to an earlier one"},
    {"--all-messages", SWITCH(shows_all), "print every distinct message, however many"},
    {"--quiet", SWITCH(is_quiet), "print no progress and no summary"},
    {"--job", "DIALECT FOLDER SOURCE OUTPUT [FLAG]...", read_job, 0, "do this one job; it comes last"},
    {"--help", SWITCH(wants_help), "print this"},
    {"-h", SWITCH(wants_help), NULL},
    {0},
};

void settings_print_help(void)
{
    enum { COLUMN = 26 };
    puts("Usage: demi build [flag]... file|folder|manifest...\n\n"
         "Compiles many shaders on all cores, and only those that have changed.\n\nBuilding:");
    for (const Option *option = options; option->help; option++) {
        int width = printf("  %s %s", option->name, option->value ? option->value : "");
        printf("%s%*s%s\n", width + 2 <= COLUMN ? "" : "\n", width + 2 <= COLUMN ? COLUMN - width : COLUMN, "",
               option->help);
    }
    puts("\nAny other flag is an ordinary one (see demi --help), and is added to every job.\n"
         "Exit codes: 0 success, 1 wrong usage, a wrong manifest or trouble with a file, 2 a job failed.");
}

/* A value is the next argument, or is attached: -j4, --shard=1/2. */
static const Option *find_option(const char *argument, const char **value)
{
    for (const Option *option = options; option->name; option++) {
        if (!starts_with(argument, option->name))
            continue;
        const char *rest = argument + strlen(option->name);
        bool is_long = option->name[1] == '-';
        *value = *rest ? rest + is_long : NULL;
        if (!*rest || (is_long ? *rest == '=' : option->value != NULL))
            return option;
    }
    return NULL;
}

static bool read_option(Reader *reader)
{
    const Option *option = reader->option;
    reader->next++;
    if (!option->value && reader->value)
        return report_failure("%s takes no value in demi build", option->name);
    if (option->value && !reader->value) {
        if (reader->next == reader->end)
            return report_failure("%s needs %s after it", option->name, option->value);
        reader->value = *reader->next++;
    }
    return option->read(reader);
}

static bool read_shared_flag(Reader *reader)
{
    const char *flag = *reader->next;
    size_t left = (size_t)(reader->end - reader->next), span = command_flag_span(DIALECT_DEMI, left, reader->next);
    span = span ? span : command_flag_span(DIALECT_GLSLC, left, reader->next);
    if (!span)
        return report_failure(
            "'%s' is an unknown flag, or lacks a right value; demi build --help and demi --help list them", flag);
    reader->names_stage |= is_same(flag, "-S");
    if (starts_with(flag, "-I"))
        LIST_ADD(reader->pool, reader->settings->flags, (SharedFlag){"-I", span > 1 ? reader->next[1] : flag + 2});
    else
        for (size_t i = 0; i < span; i++)
            LIST_ADD(reader->pool, reader->settings->flags, (SharedFlag){reader->next[i], NULL});
    reader->next += span;
    return true;
}

static void sort_operand(const Reader *reader, const char *path)
{
    Settings *settings = reader->settings;
    if (path_is_folder(path) || stage_of_path(path) != NO_STAGE)
        LIST_ADD(reader->pool, settings->shaders, path);
    else if (ends_with(path, ".conf"))
        LIST_ADD(reader->pool, settings->flags, (SharedFlag){"", path});
    else
        words_add(reader->pool,
                  reader->names_stage && !ends_with(path, ".demi") ? &settings->shaders : &settings->manifests, &path,
                  1);
}

/* The name goes into an #include line, which has no escapes. */
static bool settle_embed(Settings *settings, Pool *pool)
{
    const char *path = settings->embed;
    settings->embed = pool_text(pool, path, strlen(path) - (ends_with(path, ".h") || ends_with(path, ".c") ? 2 : 0));
    const char *name = path_name(settings->embed);
    if (!name[strspn(name, ".")] || strpbrk(name, "\"\\?\r\n"))
        return report_failure("--embed takes a path whose last part C can include, and not '%s'", path);
    if (settings->shard_count > 1)
        return report_failure(
            "a shard has too few modules for --embed: gather the shards' output folders, and then embed");
    if (!settings->output_folder)
        settings->output_folder = path_join(pool, path_folder(pool, path), pool_format(pool, CACHE_NAME "/%s", name));
    return true;
}

static bool settle(Settings *settings, Pool *pool)
{
    if (!settings->manifests.count && !settings->shaders.count && !settings->job.source)
        return report_failure("no file, folder or manifest to build; demi build --help tells how to use it");
    if (settings->only_embeds && !settings->embed)
        return report_failure("--embed-only needs --embed");
    if (settings->depfile_target && !settings->depfile)
        return report_failure("--depfile-target needs --depfile");
    if (settings->only_embeds + settings->only_lists + !!settings->ninja + !!settings->depfile > 1)
        return report_failure("only one of --embed-only, --list, --emit-ninja and --depfile can be given");
    if (settings->embed && !settle_embed(settings, pool))
        return false;
    settings->output_folder = path_tidy(pool, settings->output_folder ? settings->output_folder : ".");
    settings->cache = settings->cache ? settings->cache : path_join(pool, settings->output_folder, CACHE_NAME);
    settings->thread_count = settings->thread_count ? settings->thread_count : platform_core_count();
    return true;
}

bool settings_parse(Settings *settings, size_t count, char **arguments, Pool *pool)
{
    *settings = (Settings){.shard_count = 1};
    Reader reader = {.settings = settings, .pool = pool, .next = arguments, .end = arguments + count};
    for (bool are_operands = false; reader.next < reader.end;) {
        const char *argument = *reader.next;
        if (are_operands || *argument != '-') {
            LIST_ADD(pool, reader.operands, *reader.next++);
        } else if (is_same(argument, "--")) {
            are_operands = true;
            reader.next++;
        } else {
            reader.option = find_option(argument, &reader.value);
            if (!(reader.option ? read_option(&reader) : read_shared_flag(&reader)))
                return false;
        }
    }
    for (size_t i = 0; i < reader.operands.count; i++)
        sort_operand(&reader, reader.operands.items[i]);
    return settings->wants_help || settle(settings, pool);
}

WordList settings_flags(const Settings *settings, const char *folder, Pool *pool)
{
    WordList words = {0};
    for (size_t i = 0; i < settings->flags.count; i++) {
        SharedFlag flag = settings->flags.items[i];
        LIST_ADD(pool, words,
                 flag.path ? pool_format(pool, "%s%s", flag.text, path_seen_from(pool, folder, flag.path)) : flag.text);
    }
    return words;
}
