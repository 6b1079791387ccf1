/* The libraries, from preprocessed text in memory to words in memory. Each side runs in a fork of its own, so that the
 * memory which it adds can be told apart, and so that the benchmark itself never pays for a library's start. */
#define _DEFAULT_SOURCE
#include "bench.h"

#include "support/platform.h"

#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef VECTOR(Shader) ShaderList;

/* What one fork measures. */
typedef struct {
    const Workload *workload;
    ShaderList shaders;
    Way way;
    Side side;
} Trial;

/* In memory that the forks share. */
typedef struct {
    double mebibytes;
    double seconds[]; /* for each shader; negative if it is refused */
} Outcome;

/* Without the blank lines and #line directives that stand for what was removed. */
static const char *condense(Arena *arena, Arena *scratch, const char *text)
{
    Text kept = {.arena = scratch};
    for (const char *line = text + strspn(text, " \n"); *line; line += strspn(line, " \n")) {
        size_t length = strcspn(line, "\n");
        if (!starts_with(line, "#line"))
            text_printf(&kept, "%.*s\n", (int)length, line);
        line += length;
    }
    return arena_duplicate(arena, text_string(&kept));
}

static int keep_output(void *context, const char *path, const void *bytes, size_t size)
{
    if (!path)
        text_add_bytes(context, bytes, size);
    return 0;
}

static demi_options *options_of(const Shader *shader)
{
    demi_options *options = memory_check(demi_options_new());
    demi_options_set(options, DEMI_CLIENT, shader->client);
    demi_options_set(options, DEMI_SPIRV_MINOR, (uint32_t)shader->spirv);
    demi_options_set(options, DEMI_OPTIMIZE, shader->optimization);
    return options;
}

static demi_optimization optimization_of(const ManifestJob *job)
{
    if (!level_of(job))
        return DEMI_OPTIMIZE_NOTHING;
    return is_same_text(level_of(job), "-Os") ? DEMI_OPTIMIZE_SIZE : DEMI_OPTIMIZE_SPEED;
}

/* Of a job's other flags, only the stage, the target and the level are kept. */
static void add_preprocessed(Arena *arena, const ManifestJob *job, ShaderList *shaders)
{
    Strings words = {0};
    strings_add(arena, &words, job->flags.items, job->flags.count);
    VECTOR_PUSH(arena, words, job->source);
    Command command;
    Strings messages = {0};
    Arena scratch = arena_new();
    Text text = {.arena = &scratch};
    if (command_parse(&command, arena, job->dialect, words) && chdir(job->folder) == 0) {
        int stage = command.inputs.items->stage == DEMI_STAGE_UNKNOWN ? demi_stage_of_path(job->source)
                                                                      : command.inputs.items->stage;
        command.action = ACTION_PREPROCESS;
        Host host = {.context = &text, .write = keep_output, .messages = &messages};
        if (stage != DEMI_STAGE_UNKNOWN && command.target.client != DEMI_CLIENT_NONE &&
            command_run(&command, &host) == EXIT_OK && text.bytes.count) {
            Shader shader = {.text = condense(arena, &scratch, text_string(&text)),
                             .stage = (demi_stage)stage,
                             .client = command.target.client,
                             .vulkan = command.target.vulkan,
                             .spirv = command.target.spirv,
                             .optimization = optimization_of(job)};
            shader.size = strlen(shader.text);
            shader.options = options_of(&shader);
            VECTOR_PUSH(arena, *shaders, shader);
        }
    }
    arena_release(&scratch);
    command_free(&command);
}

static bool compile(const Trial *trial, const Shader *shader)
{
#if HAS_LIBGLSLANG
    if (trial->way != WAY_WARM)
        return libshaderc_compile(shader);
    if (trial->side == THEIRS)
        return shader->optimization ? libshaderc_compile(shader) : libglslang_compile(shader);
#endif
    demi_result *result = demi_compile(shader->options, shader->stage, "shader", shader->text, shader->size);
    bool is_compiled = trial->side == OURS && demi_result_status(result) == DEMI_OK;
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

/* Negative if the shader is refused. */
static double time_once(const Trial *trial, const Shader *shader)
{
    double start = cpu_seconds();
    return compile(trial, shader) ? cpu_seconds() - start : -1;
}

/* Gives each shader's mean time in `times`, which has `stride` zeros for each. Small shaders are gone through again
 * and again, since a run of a few milliseconds is at the mercy of one interruption. */
static void time_run(const Trial *trial, double *times, size_t stride)
{
    const ShaderList *shaders = &trial->shaders;
    const double shortest_run = 0.25;
    double began = cpu_seconds();
    unsigned rounds = 0;
    for (; shaders->count && cpu_seconds() - began < shortest_run; rounds++) {
        for (size_t i = 0; i < shaders->count; i++)
            times[i * stride] += time_once(trial, &shaders->items[i]);
    }
    for (size_t i = 0; i < shaders->count; i++)
        times[i * stride] /= rounds;
}

/* A run goes through all the shaders, so that none finds the caches filled by itself. The first run is not counted:
 * in it glslang builds the symbol tables for each version and stage. */
static void time_warm(const Trial *trial, Outcome *outcome)
{
    size_t runs = 1 + (size_t)trial->workload->runs;
    double *times = ARENA_ARRAY(trial->workload->arena, double, runs * trial->shaders.count);
    for (size_t run = 0; run < runs; run++)
        time_run(trial, times + run, runs);
    for (size_t i = 0; i < trial->shaders.count; i++)
        outcome->seconds[i] = median(times + i * runs + 1, runs - 1);
}

static void time_trial(const Trial *trial, Outcome *outcome)
{
#if HAS_LIBGLSLANG
    libshaderc_load(trial->side);
#endif
    double before = peak_mebibytes();
    if (trial->way == WAY_SHADERC_FIRST)
        outcome->seconds[0] = time_once(trial, trial->shaders.items);
    else
        time_warm(trial, outcome);
    outcome->mebibytes = peak_mebibytes() - before;
}

static Outcome *run_in_fork(const Trial *trial)
{
    const Workload *workload = trial->workload;
    size_t size = sizeof(Outcome) + trial->shaders.count * sizeof(double);
    Outcome *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    malloc_trim(0);
    pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0) {
        time_trial(trial, shared);
        _exit(EXIT_SUCCESS);
    }

    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        give_up("%s did not get through %s", trial->side == OURS ? "demi" : "glslang", workload->name);
    Outcome *outcome = arena_copy(workload->arena, shared, size);
    munmap(shared, size);
    return outcome;
}

/* A process has only one first compilation, so each run of each shader takes a fork. Memory is the largest of theirs.
 */
static Outcome *run_each_first(const Trial *trial)
{
    const Workload *workload = trial->workload;
    size_t count = trial->shaders.count;
    Outcome *outcome = (Outcome *)ARENA_ARRAY(workload->arena, double, 1 + count);
    double *times = ARENA_ARRAY(workload->arena, double, workload->runs);

    Trial single = *trial;
    single.shaders.count = 1;
    for (size_t i = 0; i < count; i++) {
        single.shaders.items = &trial->shaders.items[i];
        for (unsigned run = 0; run < workload->runs; run++) {
            const Outcome *first = run_in_fork(&single);
            times[run] = first->seconds[0];
            outcome->mebibytes = fmax(outcome->mebibytes, first->mebibytes);
        }
        outcome->seconds[i] = median(times, workload->runs);
    }
    return outcome;
}

void measure_warm(const Workload *workload, Row *row)
{
    if (!HAS_LIBGLSLANG)
        give_up("this build found no recent libglslang or no libshaderc, which the way '%s' needs",
                way_names[row->way]);
    ShaderList shaders = {0};
    char *here = memory_check(platform_real_path("."));
    for (size_t i = 0; i < workload->jobs.count; i++)
        add_preprocessed(workload->arena, &workload->jobs.items[i], &shaders);
    if (chdir(here) != 0)
        give_up("%s: %s", here, strerror(errno));
    free(here);

    const Outcome *outcomes[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        show_progress(row, side, SIDE_COUNT);
        Trial trial = {workload, shaders, row->way, side};
        outcomes[side] = row->way == WAY_SHADERC_FIRST ? run_each_first(&trial) : run_in_fork(&trial);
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
