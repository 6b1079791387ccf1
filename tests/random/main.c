/* Runs random shaders as demi compiles them in several ways, optimised and not. Every byte that they write must agree.
 *
 * The shaders of values must also agree with glslang's. For a few seeds glslang's module is invalid, mostly over a bool
 * in a block; then demi's ways are only compared with each other, and the seed is counted apart. */
#include "glslang.h"

#include "support/platform.h"
#include "support/skip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: test_random KIND FIRST COUNT [DEVICE]    run these seeds, on lavapipe unless a device is named\n"
    "       test_random KIND SEED                    print that seed's shader\n"
    "KIND is values, flow or fragment.\n";

/* The first way of each list is the plain one. */
static const Way value_ways[] = {
    {.name = "demi"},
    {"demi -DFOLDED", .macro = "FOLDED"},
    {"demi -DSPECIALIZED", .macro = "SPECIALIZED"},
    {"demi --half=widen", .halves = DEMI_HALVES_WIDENED},
    {"demi --half=emulate", .halves = DEMI_HALVES_EMULATED},
    {"demi -O", .optimization = DEMI_OPTIMIZE_SPEED},
    {"demi -Os", .optimization = DEMI_OPTIMIZE_SIZE},
    {"demi -O -DFOLDED", .macro = "FOLDED", .optimization = DEMI_OPTIMIZE_SPEED},
    {"demi -Os -DSPECIALIZED", .macro = "SPECIALIZED", .optimization = DEMI_OPTIMIZE_SIZE},
    {"demi -O --half=widen", .optimization = DEMI_OPTIMIZE_SPEED, .halves = DEMI_HALVES_WIDENED},
    {"demi -O --half-check", .optimization = DEMI_OPTIMIZE_SPEED, .check = DEMI_CHECK_BY_PRINTING},
    {0},
};

static const Way flow_ways[] = {
    {.name = "demi"},
    {"demi -O", .optimization = DEMI_OPTIMIZE_SPEED},
    {"demi -Os", .optimization = DEMI_OPTIMIZE_SIZE},
    {"demi -O -gV -DFOLDED", .macro = "FOLDED", .optimization = DEMI_OPTIMIZE_SPEED, .debug = DEMI_DEBUG_FULL},
    {0},
};

typedef struct {
    const char *name;
    void (*generate)(RandomShader *shader, uint32_t seed);
    const Way *ways;
    bool is_judged_by_glslang;
} Kind;

static const Kind kinds[] = {
    {"values", random_values_shader, value_ways, true},
    {"flow", random_flow_shader, flow_ways, false},
    {"fragment", random_fragment_shader, flow_ways, false},
};

typedef struct {
    const Kind *kind;
    Trial trial;
    uint32_t agreeing;
    uint32_t unjudged; /* of those, the seeds whose module from glslang is invalid */
} Run;

/* Without a reference, the plain way's outcome is the reference. */
static bool ways_agree(Run *run, const Outcome *reference)
{
    Outcome plain = {0};
    bool agree = trial_run_demi(&run->trial, run->kind->ways, &plain);
    if (!agree || (reference && !trial_agrees(&run->trial, &plain, reference)))
        return false;

    for (const Way *way = run->kind->ways + 1; way->name; way++) {
        Outcome outcome = {0};
        agree &= trial_run_demi(&run->trial, way, &outcome) && trial_agrees(&run->trial, &outcome, &plain);
    }
    return agree;
}

/* `folder` has glslang's modules, or is null if the kind has none. */
static void run_seed(Run *run, uint32_t seed, const char *folder)
{
    run->trial.seed = seed;
    run->kind->generate(&run->trial.shader, seed);
    if (!folder) {
        run->agreeing += ways_agree(run, NULL);
        return;
    }

    Outcome reference = {0};
    GlslangResult result = glslang_run(&run->trial, folder, &reference);
    if (result != GLSLANG_FAILED && ways_agree(run, result == GLSLANG_RAN ? &reference : NULL)) {
        run->agreeing++;
        run->unjudged += result == GLSLANG_INVALID;
    }
}

static void run_batch(Run *run, uint32_t first, uint32_t count)
{
    char *folder = NULL;
    if (run->kind->is_judged_by_glslang) {
        folder = platform_make_temporary_folder();
        if (!folder) {
            perror("a temporary folder");
            return;
        }
        glslang_compile(folder, first, count);
    }

    for (uint32_t i = 0; i < count; i++) {
        run_seed(run, first + i, folder);
        fflush(stdout);
    }

    if (folder)
        platform_remove_tree(folder);
    free(folder);
}

static int run_seeds(Run *run, uint32_t first, uint32_t count)
{
    for (uint32_t done = 0; done < count; done += GLSLANG_BATCH)
        run_batch(run, first + done, count - done < GLSLANG_BATCH ? count - done : GLSLANG_BATCH);

    printf("%u seeds from %u on %s: %u agree, %u fail\n", count, first, run->trial.gpu.properties.deviceName,
           run->agreeing, count - run->agreeing);
    if (run->unjudged)
        printf("%u agree only within demi, since glslang's module is invalid\n", run->unjudged);

    bool are_most_judged = run->agreeing > 2 * run->unjudged;
    return run->agreeing == count && are_most_judged ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Kind *find_kind(const char *name)
{
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(kinds[i].name, name) == 0)
            return &kinds[i];
    return NULL;
}

int main(int argc, char **argv)
{
    static Run run;
    run.kind = argc >= 3 && argc <= 5 ? find_kind(argv[1]) : NULL;
    if (!run.kind) {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }

    uint32_t first = (uint32_t)strtoul(argv[2], NULL, 10);
    if (argc == 3) {
        run.kind->generate(&run.trial.shader, first);
        return fputs(run.trial.shader.text, stdout) < 0;
    }

    if (!glslang_is_usable())
        return skip_for_lack_of("glslc and SPIRV-Tools from 2026 or later");
    int status = gpu_open(&run.trial.gpu, argc > 4 ? argv[4] : "lavapipe", false)
                     ? skip_for_lack_of("a Vulkan 1.3 device")
                     : run_seeds(&run, first, (uint32_t)strtoul(argv[3], NULL, 10));
    gpu_close(&run.trial.gpu);
    return status;
}
