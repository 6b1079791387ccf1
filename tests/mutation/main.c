/* Usage: test_mutation [--optimised] MUTANTS SEED FOLDER...
 *
 * Changes the shaders in the folders token by token, and checks that whatever demi accepts is a valid module. It prints
 * one reduced shader for each kind of fault. The same arguments and files give the same mutants. With --optimised,
 * each mutant is compiled under -O or -Os. */
#include "../fuzz/setup.h"
#include "support/memory.h"
#include "support/process.h"
#include "support/skip.h"
#include "support/spirv_tools.h"
#include "trial.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

static const char targets[][48] = {"-V",
                                   "--target-env vulkan1.1",
                                   "--target-env vulkan1.1 --target-env spirv1.4",
                                   "--target-env vulkan1.2",
                                   "--target-env vulkan1.3",
                                   "-G",
                                   "-V -R"};
static const char extras[][24] = {"--half=widen",
                                  "--keep-uncalled",
                                  "--half-rounding=zero",
                                  "-g0",
                                  "-g",
                                  "-gV",
                                  "-gVS",
                                  "-q",
                                  "--invert-y",
                                  "--nan-clamp",
                                  "--half=emulate",
                                  "--half-check",
                                  "--half-check-buffer",
                                  "--half-storage=packed",
                                  "--mediump=half"};

typedef struct {
    const char *path;
    Tokens tokens;
    size_t errors[COUNT_OF(targets)], fewest_errors;
} Shader;

typedef struct {
    Arena arena;
    Pool pool;
    Judge judge;
    VECTOR(Shader) shaders;
    Names faults;
    bool optimizes;
} Run;

static const char *flags_for(Arena *arena, const char *path, const char *target, const char *more)
{
    Text flags = {.arena = arena};
    text_format(&flags, "%s %s %s ", strrchr(path, '.'), target, more);
    return text_string(&flags);
}

static void add_shader(Run *run, const char *path)
{
    Captured text = bytes_of_file(path);
    Shader shader = {path, mutant_read(&run->pool, text.text, text.size), .fewest_errors = SIZE_MAX};
    free(text.text);
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        Arena scratch = arena_new();
        Trial trial = {path, flags_for(&scratch, path, targets[i], "--amb --aml"), shader.tokens};
        shader.errors[i] = trial_count_errors(&scratch, &trial);
        shader.fewest_errors = MIN(shader.fewest_errors, shader.errors[i]);
        arena_release(&scratch);
    }
    if (shader.tokens.count)
        VECTOR_PUSH(&run->arena, run->shaders, shader);
}

static void add_shaders(Run *run, const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0 && strrchr(path, '.') && setup_stage(strrchr(path, '.')) < SETUP_STAGES)
        add_shader(run, path);
    for (int i = 0; i < count; i++) {
        Text inner = {.arena = &run->arena};
        text_format(&inner, "%s/%s", path, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.')
            add_shaders(run, text_string(&inner));
        free(entries[i]);
    }
    if (count >= 0)
        free((void *)entries);
}

/* Mostly the shader's own stage, and a target that suits it. */
static const char *draw_flags(Run *run, Arena *scratch, const Shader *shader)
{
    Pool *pool = &run->pool;
    uint32_t target;
    do
        target = pool_draw(pool, COUNT_OF(targets));
    while (shader->errors[target] > shader->fewest_errors && pool_draw(pool, 10));

    Text more = {.arena = scratch};
    if (run->optimizes)
        text_add(&more, pool_draw(pool, 2) ? "-O " : "-Os ");
    if (pool_draw(pool, 8))
        text_add(&more, "--amb --aml ");
    if (pool_draw(pool, 4) == 0)
        text_add(&more, extras[pool_draw(pool, COUNT_OF(extras))]);

    const char *suffix = pool_draw(pool, 12) ? shader->path : setup_suffixes[pool_draw(pool, SETUP_STAGES)];
    return flags_for(scratch, suffix, targets[target], text_string(&more));
}

static void try_mutant(Run *run, const Shader *shader)
{
    Arena scratch = arena_new();
    Trial trial = {shader->path, draw_flags(run, &scratch, shader), shader->tokens};
    do
        trial.tokens = mutant_change(&run->pool, &scratch, trial.tokens);
    while (pool_draw(&run->pool, 2));
    trial_heal(&scratch, &trial);
    const char *fault = trial_judge(&run->judge, &scratch, &trial);
    uint32_t kinds = run->faults.count;
    if (fault && name_intern(&run->faults, fault, strlen(fault))->index == kinds) {
        Judge before = run->judge;
        trial_reduce(&run->judge, &trial, fault);
        run->judge.accepted = before.accepted, run->judge.validated = before.validated;
        printf("// %s\n// from %s, as %s\n%s\n", fault, trial.path, trial.flags, mutant_write(&scratch, trial.tokens));
        fflush(stdout);
    }
    arena_release(&scratch);
}

int main(int count, char **arguments)
{
    if (!spirv_tools_are_at_least("2026.1"))
        return skip_for_lack_of("spirv-val 2026.1");
    trial_watch_for_crashes();
    static Run run;
    run.arena = arena_new();
    run.pool.names.arena = run.judge.arena = run.faults.arena = &run.arena;

    run.optimizes = count > 1 && strcmp(arguments[1], "--optimised") == 0;
    count -= run.optimizes;
    arguments += run.optimizes;
    for (int i = 3; i < count; i++)
        add_shaders(&run, arguments[i]);
    if (run.shaders.count == 0) {
        fputs("No shaders. Usage: test_mutation [--optimised] MUTANTS SEED FOLDER...\n", stderr);
        return EXIT_FAILURE;
    }
    size_t mutants = strtoul(arguments[1], NULL, 10);
    run.pool.random = strtoull(arguments[2], NULL, 10);
    for (size_t i = 0; i < mutants; i++)
        try_mutant(&run, &run.shaders.items[i % run.shaders.count]);
    printf("%zu mutants of %u shaders: %zu accepted, %zu different modules, %u kinds of fault\n", mutants,
           run.shaders.count, run.judge.accepted, run.judge.validated, run.faults.count);
    return run.faults.count == 0 && run.judge.validated ? EXIT_SUCCESS : EXIT_FAILURE;
}
