/* The libraries, from preprocessed text in memory to words in memory, once each has paid for starting. Each side runs
 * in a fork of its own, so that the memory which it adds can be told apart. */
#define _DEFAULT_SOURCE
#include "bench.h"

#include "platform/platform.h"

#include <errno.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef LIST(Shader) ShaderList;

/* In memory that the forks share. */
typedef struct {
    double mebibytes;
    double seconds[]; /* for each shader; negative if it is refused */
} Outcome;

/* Without the blank lines and #line directives that stand for what was removed. */
static const char *condense(Pool *pool, const char *text)
{
    String kept = {0};
    for (const char *line = text + strspn(text, " \n"); *line; line += strspn(line, " \n")) {
        size_t length = strcspn(line, "\n");
        if (!starts_with(line, "#line"))
            string_format(&kept, "%.*s\n", (int)length, line);
        line += length;
    }
    return string_finish(&kept, pool);
}

static int keep_output(void *context, const char *path, const void *bytes, size_t size)
{
    if (!path)
        string_add_bytes(context, bytes, size);
    return 0;
}

static demi_options *options_of(const Shader *shader)
{
    demi_options *options = memory_check(demi_options_new());
    demi_options_set(options, DEMI_CLIENT, shader->client);
    demi_options_set(options, DEMI_SPIRV_MINOR, (uint32_t)shader->spirv);
    return options;
}

/* Of a job's other flags, only the stage and the target are kept. */
static void add_preprocessed(Pool *pool, const ManifestJob *job, ShaderList *shaders)
{
    WordList words = {0};
    words_add(pool, &words, job->flags.items, job->flags.count);
    LIST_ADD(pool, words, job->source);
    Command command;
    Buffer messages = {0};
    String text = {0};
    Dialect dialect = dialect_of_program(manifest_dialect_name(job->dialect));
    if (command_parse(&command, dialect, words.count, (char *const *)words.items, &messages) &&
        chdir(job->folder) == 0) {
        int stage = command.inputs->stage == NO_STAGE ? stage_of_path(job->source) : command.inputs->stage;
        command.action = ACTION_PREPROCESS;
        Host host = {.context = &text, .write = keep_output, .messages = &messages};
        if (stage != NO_STAGE && command.client != DEMI_CLIENT_NONE && command_run(&command, &host) == EXIT_OK &&
            text.size) {
            Shader shader = {
                condense(pool, text.bytes), 0, (demi_stage)stage, command.client, command.vulkan, command.spirv, NULL};
            shader.size = strlen(shader.text);
            shader.options = options_of(&shader);
            LIST_ADD(pool, *shaders, shader);
        }
    }
    free(text.bytes);
    buffer_free(&messages);
    command_free(&command);
}

static bool compile(Side side, const Shader *shader)
{
#if HAS_LIBGLSLANG
    if (side == THEIRS)
        return libglslang_compile(shader);
#endif
    demi_result *result = demi_compile(shader->options, shader->stage, "shader", shader->text, shader->size);
    bool is_compiled = side == OURS && demi_result_status(result) == DEMI_OK;
    demi_result_free(result);
    return is_compiled;
}

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double peak_mebibytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* Gives each shader's mean time in `times`, which has `stride` zeros for each. Small shaders are gone through again
 * and again, since a run of a few milliseconds is at the mercy of one interruption. */
static void time_run(const ShaderList *shaders, Side side, double *times, size_t stride)
{
    const double shortest_run = 0.25;
    double began = cpu_seconds();
    unsigned rounds = 0;
    for (; shaders->count && cpu_seconds() - began < shortest_run; rounds++) {
        for (size_t i = 0; i < shaders->count; i++) {
            double start = cpu_seconds();
            times[i * stride] += compile(side, &shaders->items[i]) ? cpu_seconds() - start : -1;
        }
    }
    for (size_t i = 0; i < shaders->count; i++)
        times[i * stride] /= rounds;
}

/* A run goes through all the shaders, so that none finds the caches filled by itself. The first run is not counted:
 * in it glslang builds the symbol tables for each version and stage. */
static void time_side(const Workload *workload, const ShaderList *shaders, Side side, Outcome *outcome)
{
    size_t runs = 1 + (size_t)workload->runs;
    double *times = POOL_NEW(workload->pool, double, runs * shaders->count);
    double before = peak_mebibytes();
    for (size_t run = 0; run < runs; run++)
        time_run(shaders, side, times + run, runs);
    outcome->mebibytes = peak_mebibytes() - before;
    for (size_t i = 0; i < shaders->count; i++)
        outcome->seconds[i] = median(times + i * runs + 1, runs - 1);
}

static Outcome *run_side(const Workload *workload, const ShaderList *shaders, Side side)
{
    size_t size = sizeof(Outcome) + shaders->count * sizeof(double);
    Outcome *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    malloc_trim(0);
    pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0) {
        time_side(workload, shaders, side, shared);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        give_up("%s did not get through %s", side == OURS ? "libdemi" : "libglslang", workload->name);
    Outcome *outcome = pool_copy(workload->pool, shared, size);
    munmap(shared, size);
    return outcome;
}

void measure_warm(const Workload *workload, Row *row)
{
    if (!HAS_LIBGLSLANG)
        give_up("this build found no recent libglslang, which the way 'warm' needs");
    ShaderList shaders = {0};
    char *here = memory_check(platform_real_path("."));
    for (size_t i = 0; i < workload->jobs.count; i++)
        add_preprocessed(workload->pool, &workload->jobs.items[i], &shaders);
    if (chdir(here) != 0)
        give_up("%s: %s", here, strerror(errno));
    free(here);

    const Outcome *outcomes[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        show_progress(row, side, SIDE_COUNT);
        outcomes[side] = run_side(workload, &shaders, side);
    }
    for (size_t i = 0; i < shaders.count; i++) {
        demi_options_free(shaders.items[i].options);
        if (outcomes[OURS]->seconds[i] < 0 || outcomes[THEIRS]->seconds[i] < 0)
            continue;
        row->jobs++;
        row->bytes += shaders.items[i].size;
        for (Side side = 0; side < SIDE_COUNT; side++)
            row->costs[side].seconds += outcomes[side]->seconds[i];
    }
    for (Side side = 0; row->jobs && side < SIDE_COUNT; side++)
        row->costs[side] = (Cost){row->costs[side].seconds / (double)row->jobs, outcomes[side]->mebibytes};
}
