/* Threads that share options and results must each get what one thread gets alone. Under ThreadSanitizer this also
 * shows that they race on nothing. The threads run first, so that anything made on first use would be made by them. */
#include "command/command.h"
#include "support/platform.h"
#include "support/suite.h"

#include <string.h>

enum { THREADS = 4, MOST_SHADERS = 4096 };

typedef enum { COMPILE, COMPILE_WITH_ALL, PREPROCESS, RUN_OUT_OF_MEMORY, WAY_COUNT } Way;

typedef struct {
    demi_input shaders[MOST_SHADERS];
    size_t count;
    demi_options *options[WAY_COUNT];
    demi_result *shared; /* which all threads read */
} Work;

typedef struct {
    const Work *work;
    size_t first; /* shader; two threads start together, and the others elsewhere */
    uint64_t digests[MOST_SHADERS][WAY_COUNT], digest_of_shared;
    size_t endings[DEMI_OUT_OF_MEMORY + 1];
} Worker;

static void mix(uint64_t *digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *digest = (*digest ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3 + 1;
}

static void mix_text(uint64_t *digest, const char *text)
{
    if (text)
        mix(digest, text, strlen(text) + 1);
}

static uint64_t digest_of(const demi_result *result)
{
    uint64_t digest = demi_result_status(result);
    const demi_module *module = demi_result_module(result, 0);
    if (module)
        mix(&digest, module->words, module->word_count * sizeof *module->words);
    for (size_t i = 0; module && module->reflection && i < module->reflection->variable_count; i++)
        mix_text(&digest, module->reflection->variables[i]->type);
    mix_text(&digest, demi_result_text(result, NULL));
    for (size_t i = 0; demi_result_diagnostic(result, i); i++) {
        const demi_diagnostic *diagnostic = demi_result_diagnostic(result, i);
        mix_text(&digest, diagnostic->message);
        mix(&digest, &diagnostic->position.line, sizeof diagnostic->position.line);
    }
    for (size_t i = 0; demi_result_requirement(result, i); i++)
        mix_text(&digest, demi_result_requirement(result, i)->name);
    for (size_t i = 0; demi_result_dependency(result, i); i++)
        mix_text(&digest, demi_result_dependency(result, i));
    return digest;
}

static demi_result *process(const Work *work, size_t index, Way way)
{
    const demi_input *shader = &work->shaders[index];
    return (way == PREPROCESS ? demi_preprocess : demi_compile)(work->options[way], shader->stage, shader->source.name,
                                                                shader->source.text, shader->source.size);
}

static void do_work(void *context)
{
    Worker *worker = context;
    const Work *work = worker->work;
    worker->digest_of_shared = work->shared ? digest_of(work->shared) : 0;
    for (size_t step = 0; step < work->count; step++) {
        size_t index = (worker->first + step) % work->count;
        for (Way way = 0; way < WAY_COUNT; way++) {
            demi_result *result = process(work, index, way);
            worker->digests[index][way] = digest_of(result);
            worker->endings[demi_result_status(result)]++;
            demi_result_free(result);
        }
    }
}

static void add_shaders(Work *work, const char *folder)
{
    char **names = platform_list_folder(folder);
    for (char **name = names; name && *name && work->count < MOST_SHADERS; name++) {
        char *path = platform_join(folder, *name);
        Contents text = {0};
        int stage = demi_stage_of_path(path);
        if (stage != DEMI_STAGE_UNKNOWN && platform_read(path, &text)) {
            work->shaders[work->count++] = (demi_input){(demi_stage)stage, {path, text.bytes, text.size}};
            continue;
        }
        add_shaders(work, path);
        free(text.bytes);
        free(path);
    }
    platform_free_names(names);
}

static Work *new_work(const char *folder)
{
    static const demi_setting all[] = {DEMI_REFLECT,       DEMI_WIDEN_HALVES, DEMI_MAP_BINDINGS,
                                       DEMI_MAP_LOCATIONS, DEMI_DUMP_TREE,    DEMI_KEEP_UNCALLED};
    Work *work = calloc(1, sizeof *work);
    add_shaders(work, folder);
    for (Way way = 0; way < WAY_COUNT; way++) {
        work->options[way] = demi_options_new();
        demi_options_set(work->options[way], DEMI_IMPLICIT_INCLUDES, true);
        demi_options_set(work->options[way], DEMI_SPIRV_MINOR, 5);
        demi_options_define(work->options[way], "SHARED_BY_THREADS", "1");
    }
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        demi_options_set(work->options[COMPILE_WITH_ALL], all[i], true);
    demi_options_set(work->options[COMPILE_WITH_ALL], DEMI_DEBUG_INFO, DEMI_DEBUG_FULL_WITH_SOURCE);
    demi_options_set_memory_cap(work->options[RUN_OUT_OF_MEMORY], 20 << 10);
    return work;
}

static void free_work(Work *work)
{
    for (size_t i = 0; i < work->count; i++) {
        free((char *)work->shaders[i].source.name);
        free((char *)work->shaders[i].source.text);
    }
    for (Way way = 0; way < WAY_COUNT; way++)
        demi_options_free(work->options[way]);
    if (work->shared)
        demi_result_free(work->shared);
    free(work);
}

/* Runs the threads, and then one more worker alone, which it returns. */
static Worker *compare_threads_with_one(const Work *work)
{
    Worker *workers = calloc(1 + THREADS, sizeof *workers), *alone = workers;
    Thread *threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        workers[1 + i] = (Worker){.work = work, .first = i < 2 ? 0 : work->count * i / THREADS};
        threads[i] = platform_start_thread(do_work, &workers[1 + i]);
        ck_assert_ptr_nonnull(threads[i]);
    }
    for (size_t i = 0; i < THREADS; i++)
        platform_join_thread(threads[i]);
    alone->work = work;
    do_work(alone);
    for (const Worker *worker = workers + 1; worker <= workers + THREADS; worker++) {
        ck_assert_uint_eq(worker->digest_of_shared, alone->digest_of_shared);
        for (size_t i = 0; i < work->count; i++)
            ck_assert_msg(memcmp(worker->digests[i], alone->digests[i], sizeof alone->digests[i]) == 0,
                          "%s has another result on a thread", work->shaders[i].source.name);
    }
    return alone;
}

START_TEST(threads_share_options)
{
    Work *work = new_work(PROJECT "/tests/shaders");
    Worker *alone = compare_threads_with_one(work);
    ck_assert_uint_gt(alone->endings[DEMI_OK], 100);
    ck_assert_uint_gt(alone->endings[DEMI_COMPILE_ERROR], 0);
    ck_assert_uint_gt(alone->endings[DEMI_OUT_OF_MEMORY], 0);
    free(alone);
    free_work(work);
}
END_TEST

START_TEST(threads_read_one_result)
{
    Work *work = new_work(PROJECT "/examples");
    work->shared = process(work, 0, COMPILE_WITH_ALL);
    ck_assert_int_eq(demi_result_status(work->shared), DEMI_OK);
    free(compare_threads_with_one(work));
    free_work(work);
}
END_TEST

int main(void)
{
    return RUN_TESTS("threads", threads_share_options, threads_read_one_result);
}
