/* The benchmark's command line, and its choice of jobs. */
#include "bench.h"

#include "support/folders.h"
#include "support/platform.h"

#include <errno.h>

static const char usage[] =
    "Usage: ./dev bench [FLAG]... [MANIFEST.demi|FOLDER|SHADER]...\n"
    "\n"
    "Measures demi beside glslang, on the project's own shaders if none are named. A flag holds for the names after "
    "it.\n"
    "\n"
    "  --ways WAY,...  process: a process for each shader; warm: the libraries; build: demi build on all cores;\n"
    "                  shaderc-first, shaderc-later: the first compilation through libshaderc, and those after it\n"
    "  --level LEVEL   none, -O or -Os for every job; or own, as to begin with, for what each job asks\n"
    "  --sample N      at most N jobs from all over each; 30 to begin with, and 0 for all\n"
    "  --runs N        take the median of N runs; 3 to begin with\n"
    "  --chart FILE    also draw the results, as SVG\n";

typedef struct {
    Arena arena;
    bool takes_way[WAY_COUNT], has_chosen_ways;
    unsigned sample, runs;
    const char *level, *chart;
    VECTOR(Row) rows;
} Bench;

static char *scratch;

static void remove_scratch(void)
{
    platform_remove_tree(scratch);
}

void give_up(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("bench: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void show_progress(const Row *row, size_t done, size_t count)
{
    if (platform_terminal_columns(stderr))
        fprintf(stderr, done < count ? "\r\033[K%s, %s: %zu of %zu" : "\r\033[K", row->name, way_names[row->way], done,
                count);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare);
    return count ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

bool is_level(const char *flag)
{
    return is_same_text(flag, "-O") || is_same_text(flag, "-Os");
}

const char *level_of(const ManifestJob *job)
{
    for (size_t i = job->flags.count; i-- > 0;)
        if (is_level(job->flags.items[i]))
            return job->flags.items[i];
    return NULL;
}

static void set_level(Arena *arena, ManifestJob *job, const char *level)
{
    Strings flags = {0};
    for (size_t i = 0; i < job->flags.count; i++)
        if (!is_level(job->flags.items[i]))
            VECTOR_PUSH(arena, flags, job->flags.items[i]);
    if (is_level(level))
        VECTOR_PUSH(arena, flags, level);
    job->flags = flags;
}

/* A job from each equal stretch of the list. Its place there varies, since a fixed step could keep time with an axis.
 */
static void take_sample(Workload *workload, const Manifest *manifest, size_t most)
{
    size_t all = manifest_job_count(manifest), count = most && most < all ? most : all;
    for (size_t i = 0; i < count; i++) {
        size_t first = i * all / count, length = (i + 1) * all / count - first;
        uint64_t scatter = (uint32_t)(i * 0x9E3779B9);
        ManifestJob job = manifest_job(manifest, first + (scatter * length >> 32), workload->arena);
        char *folder = platform_real_path(job.folder);
        if (!folder)
            give_up("%s: %s", job.folder, strerror(errno));
        job.folder = arena_duplicate(workload->arena, folder);
        job.output = arena_printf(workload->arena, "%zu.spv", i);
        free(folder);
        VECTOR_PUSH(workload->arena, workload->jobs, job);
    }
}

static void measure(Bench *bench, const char *path)
{
    static void (*const ways[WAY_COUNT])(const Workload *, Row *) = {measure_processes, measure_warm, measure_build,
                                                                     measure_warm, measure_warm};
    const char *name = path_name(path_tidy(&bench->arena, path)), *suffix = strrchr(name, '.');
    bool is_manifest = suffix && is_same_text(suffix, ".demi");
    Manifest *manifest = is_manifest ? manifest_read(path) : manifest_of_shaders(path);
    if (manifest_error(manifest))
        give_up("%s", manifest_error(manifest));
    if (is_manifest)
        name = arena_string(&bench->arena, name, (size_t)(suffix - name));
    if (is_level(bench->level))
        name = arena_printf(&bench->arena, "%s, %s", name, bench->level);

    Arena arena = arena_new();
    Workload workload = {.arena = &arena, .name = name, .scratch = scratch, .runs = bench->runs};
    take_sample(&workload, manifest, bench->sample);
    for (size_t i = 0; i < workload.jobs.count && !is_same_text(bench->level, "own"); i++)
        set_level(&arena, &workload.jobs.items[i], bench->level);

    for (Way way = 0; way < WAY_COUNT; way++) {
        if (!bench->takes_way[way])
            continue;
        Row row = {.name = name, .way = way};
        ways[way](&workload, &row);
        show_progress(&row, 0, 0);
        if (!row.jobs)
            give_up("%s, %s: no job is compiled by both sides", path, way_names[way]);
        row.left_out = workload.jobs.count - row.jobs;
        VECTOR_PUSH(&bench->arena, bench->rows, row);
    }
    arena_release(&arena);
    manifest_free(manifest);
}

static void choose_ways(Bench *bench, char *list)
{
    bench->has_chosen_ways = true;
    memset(bench->takes_way, 0, sizeof bench->takes_way);
    for (const char *name = strtok(list, ","); name; name = strtok(NULL, ",")) {
        Way way = 0;
        while (way < WAY_COUNT && !is_same_text(name, way_names[way]))
            way++;
        if (way == WAY_COUNT)
            give_up("there is no way '%s': the ways are process, warm, build, shaderc-first and shaderc-later", name);
        bench->takes_way[way] = true;
    }
}

static unsigned number_of(const char *flag, const char *text, long least)
{
    char *end;
    long number = strtol(text, &end, 10);
    if (*end || end == text || number < least || number > MANIFEST_MOST_PERMUTATIONS)
        give_up("%s takes a number from %ld up, not '%s'", flag, least, text);
    return (unsigned)number;
}

static const char *checked_level(const char *level)
{
    if (!is_level(level) && !is_same_text(level, "none") && !is_same_text(level, "own"))
        give_up("--level takes none, -O, -Os or own, not '%s'", level);
    return level;
}

static void take_flag(Bench *bench, const char *flag, char *value)
{
    if (value && is_same_text(flag, "--ways"))
        choose_ways(bench, value);
    else if (value && is_same_text(flag, "--sample"))
        bench->sample = number_of(flag, value, 0);
    else if (value && is_same_text(flag, "--runs"))
        bench->runs = number_of(flag, value, 1);
    else if (value && is_same_text(flag, "--level"))
        bench->level = checked_level(value);
    else if (value && is_same_text(flag, "--chart"))
        bench->chart = value;
    else if (is_same_text(flag, "--help"))
        exit(fputs(usage, stdout) < 0);
    else
        give_up("'%s' is unknown, or lacks its value; --help lists the flags", flag);
}

int main(int argc, char **argv)
{
    platform_start();
    scratch = platform_make_temporary_folder();
    if (!scratch)
        give_up("cannot make a temporary folder: %s", strerror(errno));
    atexit(remove_scratch);

    Bench bench = {
        .arena = arena_new(), .takes_way = {true, HAS_LIBGLSLANG, false}, .sample = 30, .runs = 3, .level = "own"};
    bool has_names = false;
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] == '-') {
            take_flag(&bench, argv[i], argv[i + 1]);
            i++;
        } else {
            measure(&bench, argv[i]);
            has_names = true;
        }
    }
    if (!has_names) {
        measure(&bench, OWN_SHADERS);
        bench.level = "-O";
        if (!bench.has_chosen_ways)
            bench.takes_way[WAY_SHADERC_FIRST] = bench.takes_way[WAY_SHADERC_LATER] = HAS_LIBGLSLANG;
        measure(&bench, OWN_SHADERS);
    }
    print_tables(bench.rows.items, bench.rows.count);
    if (bench.chart)
        write_chart(bench.chart, bench.rows.items, bench.rows.count);
    arena_release(&bench.arena);
    return EXIT_SUCCESS;
}
