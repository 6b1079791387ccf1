/* Runs each random shader as glslang compiles it, and as demi does in several ways. Every byte that it writes must
 * agree. For a few seeds glslang's module is invalid, mostly over a bool in a block; then demi's ways are compared with
 * each other, and the seed is counted apart.
 *
 *     test_random FIRST COUNT [DEVICE]    runs these seeds, on lavapipe unless a device is named
 *     test_random SEED                    prints that seed's shader */
#include "random.h"

#include "batch/memory.h"
#include "demi/demi.h"
#include "platform/platform.h"
#include "regress/gpu.h"
#include "support/skip.h"
#include "support/spirv_tools.h"

/* glslang starts slowly, so it is run as glslc, which takes many files. Its target is fixed, since below SPIR-V 1.4 it
 * makes an invalid OpSelect of some arrays. */
enum { BATCH = 50 };
static const char reference_target[] = "vulkan1.2";

typedef struct {
    const char *name, *macro;
    bool widens;
} Way;

static const Way glslang = {"glslang", NULL, false};
static const Way ways[] = {
    {"demi", NULL, false},
    {"demi -DFOLDED", "FOLDED", false},
    {"demi -DSPECIALIZED", "SPECIALIZED", false},
    {"demi --half=widen", NULL, true},
};

static const struct {
    const char *name;
    uint32_t spirv_minor;
} targets[] = {{"vulkan1.0", 0}, {"vulkan1.1", 3}, {"vulkan1.2", 5}, {"vulkan1.3", 6}};

typedef struct {
    uint32_t notes[RANDOM_NOTES];
    uint32_t state[RANDOM_STATE_BYTES / sizeof(uint32_t)];
} Outcome;

typedef struct {
    OpenGpu gpu;
    Pool pool;
    const char *folder;
    uint32_t seed;
    const Way *way;
    const char *target;
    RandomShader shader;
    uint32_t agreeing, unjudged;
} Trial;

static bool fail(const Trial *trial, const char *what, const char *detail)
{
    printf("seed %u, %s, %s: %s: %s\n", trial->seed, trial->target, trial->way->name, what, detail);
    return false;
}

static Resource buffer(uint32_t binding, void *bytes, size_t size)
{
    VkDescriptorType type = binding ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    return (Resource){.type = type, .binding = binding, .size = size, .bytes = bytes};
}

static bool is_valid(const Trial *trial, const void *module, size_t size)
{
    Process check = spirv_tools_validate(module, size, trial->target);
    bool is_accepted = check.status == 0;
    if (!is_accepted && trial->way != &glslang)
        fail(trial, "the module is invalid", check.err.text);
    process_free(&check);
    return is_accepted;
}

static bool run_module(Trial *trial, const uint32_t *words, size_t count, Outcome *outcome)
{
    const Resource resources[] = {buffer(0, trial->shader.inputs, sizeof trial->shader.inputs),
                                  buffer(1, outcome->notes, sizeof outcome->notes),
                                  buffer(2, outcome->state, sizeof outcome->state)};
    Workload workload = {words, count, "main", .groups = 1, .rounds = 1, .resources = resources, .resource_count = 3};
    const char *failure = dispatch_run(&trial->gpu.gpu, &workload);
    if (!failure && memcmp(outcome, &(Outcome){0}, sizeof *outcome) == 0)
        failure = "nothing was written";
    return !failure || fail(trial, "the device failed", failure);
}

/* Leaves SEED.comp.spv in the folder for each seed that glslang accepts. */
static void compile_with_glslang(Trial *trial, uint32_t first, uint32_t count)
{
    const char *arguments[BATCH + 4] = {"glslc", "-c", pool_format(&trial->pool, "--target-env=%s", reference_target)};
    for (uint32_t i = 0; i < count; i++) {
        const char *path = arguments[3 + i] = pool_format(&trial->pool, "%s/%u.comp", trial->folder, first + i);
        random_shader(&trial->shader, first + i);
        if (!platform_write(path, trial->shader.text, strlen(trial->shader.text)))
            perror(path);
    }
    ChildResult result;
    if (platform_run(&(ChildRequest){.arguments = arguments, .folder = trial->folder}, &result) && result.code)
        printf("%s", result.errors.bytes);
    platform_free_child(&result);
}

static bool run_glslang(Trial *trial, Outcome *outcome, bool *has_run)
{
    trial->way = &glslang;
    trial->target = reference_target;
    const char *path = pool_format(&trial->pool, "%s/%u.comp.spv", trial->folder, trial->seed);
    Contents module;
    if (!platform_read(path, &module)) {
        free(module.bytes);
        compile_with_glslang(trial, trial->seed, 1); /* another file may have ended the batch */
        platform_read(path, &module);
    }
    bool is_compiled = module.size || fail(trial, "refused", "see above");
    bool may_run = is_compiled && is_valid(trial, module.bytes, module.size);
    *has_run = may_run && run_module(trial, (const uint32_t *)module.bytes, module.size / sizeof(uint32_t), outcome);
    free(module.bytes);
    return is_compiled && *has_run == may_run;
}

static bool run_demi(Trial *trial, Outcome *outcome)
{
    size_t target = trial->seed % (sizeof targets / sizeof *targets);
    trial->target = targets[target].name;
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_SPIRV_MINOR, targets[target].spirv_minor);
    demi_options_set(options, DEMI_WIDEN_HALVES, trial->way->widens);
    demi_options_set(options, DEMI_NO_WARNINGS, true);
    if (trial->way->macro)
        demi_options_define(options, trial->way->macro, NULL);
    const char *text = trial->shader.text;
    demi_result *result = demi_compile(options, DEMI_STAGE_COMPUTE, "random.comp", text, strlen(text));
    size_t count;
    const uint32_t *words = demi_result_words(result, &count);
    bool has_run = words ? is_valid(trial, words, count * sizeof *words) && run_module(trial, words, count, outcome)
                         : fail(trial, "refused", demi_result_diagnostic(result, 0)->message);
    demi_result_free(result);
    demi_options_free(options);
    return has_run;
}

static bool words_agree(Trial *trial, const char *name, const uint32_t *ours, const uint32_t *theirs, size_t size)
{
    for (size_t i = 0; i < size / sizeof *ours; i++)
        if (ours[i] != theirs[i])
            return fail(trial, "differs",
                        pool_format(&trial->pool, "%s[%zu] is 0x%08X, not 0x%08X", name, i, ours[i], theirs[i]));
    return true;
}

static void run_seed(Trial *trial, uint32_t seed)
{
    trial->seed = seed;
    random_shader(&trial->shader, seed);
    Outcome reference = {0};
    bool is_judged, agrees = run_glslang(trial, &reference, &is_judged);
    for (trial->way = ways; trial->way < ways + sizeof ways / sizeof *ways; trial->way++) {
        Outcome ours = {0};
        bool has_run = run_demi(trial, &ours);
        if (!is_judged && trial->way == ways)
            reference = ours;
        agrees &= has_run && words_agree(trial, "notes", ours.notes, reference.notes, sizeof ours.notes) &&
                  words_agree(trial, "the state's words", ours.state, reference.state, sizeof ours.state);
    }
    *(is_judged ? &trial->agreeing : &trial->unjudged) += agrees;
    fflush(stdout);
}

static void run_batch(Trial *trial, uint32_t first, uint32_t count)
{
    char *folder = platform_make_temporary_folder();
    if (!folder) {
        perror("a temporary folder");
        return;
    }
    trial->folder = folder;
    compile_with_glslang(trial, first, count);
    for (uint32_t i = 0; i < count; i++)
        run_seed(trial, first + i);
    platform_remove_tree(folder);
    free(folder);
    pool_free(&trial->pool);
}

static int run_seeds(Trial *trial, uint32_t first, uint32_t count)
{
    for (uint32_t done = 0; done < count; done += BATCH)
        run_batch(trial, first + done, count - done < BATCH ? count - done : BATCH);
    uint32_t failed = count - trial->agreeing - trial->unjudged;
    printf("%u seeds from %u on %s: %u agree, %u fail, and %u agree within demi where glslang's module is invalid\n",
           count, first, trial->gpu.properties.deviceName, trial->agreeing, failed, trial->unjudged);
    return !failed && trial->agreeing > trial->unjudged ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    static Trial trial;
    if (argc < 2 || argc > 4) {
        fputs("usage: test_random FIRST COUNT [DEVICE], or test_random SEED to print one shader\n", stderr);
        return EXIT_FAILURE;
    }
    uint32_t first = (uint32_t)strtoul(argv[1], NULL, 10);
    if (argc == 2) {
        random_shader(&trial.shader, first);
        return fputs(trial.shader.text, stdout) < 0;
    }
    char *glslc = platform_find_program("glslc");
    bool has_glslc = glslc != NULL;
    free(glslc);
    if (!has_glslc || !spirv_tools_are_at_least("2026.1")) /* older releases of glslang have more faults of their own */
        return skip_for_lack_of("glslc and SPIRV-Tools from 2026 or later");
    int status = gpu_open(&trial.gpu, argc > 3 ? argv[3] : "lavapipe")
                     ? skip_for_lack_of("a Vulkan 1.3 device")
                     : run_seeds(&trial, first, (uint32_t)strtoul(argv[2], NULL, 10));
    gpu_close(&trial.gpu);
    return status;
}
