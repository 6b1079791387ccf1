/* The program: which of its roles is asked for, and the sharing of jobs among threads. */
#include "regress/regress.h"

#include "batch/path.h"

#include <errno.h>

enum { MOST_THREADS = 256 };

typedef struct {
    Session *session;
    Baseline *baseline;
    const char *folder;
    Mutex *mutex;
    size_t started, printed;
} Queue;

static void run_trial(const Queue *queue, size_t index)
{
    const Settings *settings = &queue->session->settings;
    Trial *trial = &queue->session->trials.items[index];
    const char *folder = settings->keep ? path_join(&trial->pool, queue->folder, path_inner(trial->name))
                                        : pool_format(&trial->pool, "%s/%zu", queue->folder, index);
    if (platform_make_folders(folder))
        compare_job(settings, trial, folder);
    else
        trial_add(trial, FAULT, "tool", "cannot make '%s'", folder)->detail = strerror(errno);
    if (!settings->keep)
        platform_remove_tree(folder);
}

/* Jobs are printed in their order, whichever ends first. */
static void work(void *context)
{
    Queue *queue = context;
    Trial *trials = queue->session->trials.items;
    size_t count = queue->session->trials.count;
    platform_lock(queue->mutex);
    while (queue->started < count) {
        size_t index = queue->started++;
        platform_unlock(queue->mutex);
        run_trial(queue, index);
        platform_lock(queue->mutex);
        if (queue->baseline)
            baseline_apply(queue->baseline, &trials[index]);
        trials[index].is_done = true;
        while (queue->printed < count && trials[queue->printed].is_done)
            summary_print_job(&queue->session->settings, &trials[queue->printed++]);
        if (platform_terminal_columns(stderr))
            fprintf(stderr, queue->printed < count ? "%zu of %zu\r" : "                    \r", queue->printed, count);
    }
    platform_unlock(queue->mutex);
}

static bool run_queue(Session *session, Baseline *baseline)
{
    const char *keep = session->settings.keep;
    char *folder = !keep                         ? platform_make_temporary_folder()
                   : platform_make_folders(keep) ? platform_real_path(keep)
                                                 : NULL;
    if (!folder)
        return complain("cannot make %s: %s", keep ? keep : "a temporary folder", strerror(errno));
    char *absolute = memory_check(platform_real_path(folder)); /* since jobs run in other folders */
    Queue queue = {session, baseline, absolute, memory_check(platform_new_mutex()), 0, 0};
    Thread *threads[MOST_THREADS];
    size_t count = 0;
    while (count + 1 < session->settings.threads && count + 1 < session->trials.count && count < MOST_THREADS &&
           (threads[count] = platform_start_thread(work, &queue)))
        count++;
    work(&queue);
    while (count)
        platform_join_thread(threads[--count]);
    platform_free_mutex(queue.mutex);
    if (!keep)
        platform_remove_tree(folder);
    free(absolute);
    free(folder);
    return true;
}

static int run_session(Session *session)
{
    const Settings *settings = &session->settings;
    Baseline *baseline = settings->baseline ? baseline_read(&session->pool, settings->baseline) : NULL;
    if ((settings->baseline && !baseline) || !jobs_gather(session) || !tools_find(session) ||
        !run_queue(session, baseline))
        return EXIT_TROUBLE;
    if (baseline && !settings->only)
        baseline_print_unused(baseline);
    summary_print(session);
    if ((settings->junit && !junit_write(session, settings->junit)) ||
        (settings->new_baseline && !baseline_write(session, settings->new_baseline)))
        return EXIT_TROUBLE;
    for (size_t i = 0; i < session->trials.count; i++)
        if (trial_count(&session->trials.items[i], FAULT))
            return EXIT_FAULTS;
    return EXIT_NO_FAULTS;
}

static int compare_main(char **argv)
{
    Session session = {0};
    int code = options_parse(&session, argv) ? run_session(&session) : EXIT_TROUBLE;
    for (size_t i = 0; i < session.trials.count; i++)
        pool_free(&session.trials.items[i].pool);
    for (size_t i = 0; i < session.manifests.count; i++)
        manifest_free(session.manifests.items[i]);
    pool_free(&session.pool);
    return code;
}

/* --compile and --execute are how the program starts its own children. */
static int play_role(int argc, char **argv)
{
    const char *role = argc > 1 ? argv[1] : "";
    if (dialect_of_program(argv[0]) != DIALECT_DEMI)
        return stand_in_main(argv);
    if (is_same(role, "--record") && argc > 3)
        return record_main(argv[2], argv[3], argv + 4);
    if (is_same(role, "--compile") && argc > 2)
        return compile_main(argv + 2);
    if (is_same(role, "--execute") && argc > 2)
        return execute_main(argv + 2);
    if (is_same(role, "--record"))
        return complain("--record needs a manifest, and then a compiler with its arguments"), EXIT_TROUBLE;
    if (is_same(role, "--help") || is_same(role, "-h"))
        options_print_help();
    else if (is_same(role, "--version"))
        printf("demi-regress %s\n", demi_version());
    else
        return compare_main(argv);
    return EXIT_NO_FAULTS;
}

int main(int argc, char **argv)
{
    platform_start();
    int code = argc > 0 ? play_role(argc, argv) : EXIT_TROUBLE;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return code;
    complain("cannot write to the standard output");
    return EXIT_TROUBLE;
}
