/* Each thread takes the next trial that has not been started. A trial belongs to its thread until it is done. */
#include "regress/workers.h"

#include "base/path.h"
#include "regress/compare.h"
#include "regress/summary.h"
#include "regress/trouble.h"
#include "support/platform.h"

#include <errno.h>

enum { MOST_EXTRA_THREADS = 256, PROGRESS_WIDTH = 20 };

typedef struct {
    Session *session;
    const char *folder; /* holds the trials' folders. It is absolute, since the compilers run in other folders */

    Mutex *mutex; /* guards the rest, and the standard streams */
    Baseline *baseline;
    bool *is_done;                     /* for each trial */
    size_t started, finished, printed; /* how many trials */
} TrialQueue;

static void run_trial(const TrialQueue *queue, size_t index)
{
    const RegressOptions *options = &queue->session->options;
    Trial *trial = &queue->session->trials.items[index];
    const char *name = options->keep ? trial->kept_name : arena_printf(&trial->arena, "%zu", index);
    const char *folder = path_join(&trial->arena, queue->folder, name);

    if (platform_make_folders(folder)) {
        compare_job(options, trial, folder);
    } else {
        const char *reason = strerror(errno);
        trial_add(trial, FAULT, "tool", "cannot make '%s'", folder);
        trial_add_detail(trial, reason);
    }

    if (!options->keep)
        platform_remove_tree(folder);
}

/* On a terminal, a line of progress is drawn after each job. It is erased before anything else is printed. */
static void show_progress(const TrialQueue *queue)
{
    size_t total = queue->session->trials.count;
    if (platform_terminal_columns(stderr) && queue->finished < total)
        fprintf(stderr, "%zu of %zu\r", queue->finished, total);
}

static void erase_progress(void)
{
    if (platform_terminal_columns(stderr))
        fprintf(stderr, "%*s\r", PROGRESS_WIDTH, "");
}

/* The caller holds the mutex. */
static void finish_trial(TrialQueue *queue, size_t index)
{
    const Session *session = queue->session;
    if (queue->baseline)
        baseline_apply(queue->baseline, &session->trials.items[index]);
    queue->is_done[index] = true;
    queue->finished++;

    erase_progress();
    while (queue->printed < session->trials.count && queue->is_done[queue->printed]) {
        summary_print_trial(&session->options, &session->trials.items[queue->printed]);
        queue->printed++;
    }
    show_progress(queue);
}

static void work(void *context)
{
    TrialQueue *queue = context;
    platform_lock(queue->mutex);
    while (queue->started < queue->session->trials.count) {
        size_t index = queue->started++;

        platform_unlock(queue->mutex);
        run_trial(queue, index);
        platform_lock(queue->mutex);

        finish_trial(queue, index);
    }
    platform_unlock(queue->mutex);
}

/* The calling thread works too, so it does no harm if others cannot be started. */
static void work_on_threads(TrialQueue *queue)
{
    size_t wanted = MIN(queue->session->options.threads, queue->session->trials.count);
    size_t extra = MIN(wanted - 1, (size_t)MOST_EXTRA_THREADS);

    Thread *threads[MOST_EXTRA_THREADS];
    size_t started = 0;
    for (; started < extra; started++) {
        threads[started] = platform_start_thread(work, queue);
        if (!threads[started])
            break;
    }

    work(queue);
    for (size_t i = 0; i < started; i++)
        platform_join_thread(threads[i]);
}

/* The folder of --keep, or else a temporary one. The caller frees the path. */
static char *make_folder(const char *keep)
{
    if (!keep)
        return platform_make_temporary_folder();
    return platform_make_folders(keep) ? platform_real_path(keep) : NULL;
}

bool workers_run_trials(Session *session, Baseline *baseline)
{
    const char *keep = session->options.keep;
    char *folder = make_folder(keep);
    if (!folder)
        return complain("cannot make %s: %s", keep ? keep : "a temporary folder", strerror(errno));

    char *absolute = memory_check(platform_real_path(folder));
    TrialQueue queue = {.session = session,
                        .folder = absolute,
                        .mutex = memory_check(platform_new_mutex()),
                        .baseline = baseline,
                        .is_done = ARENA_ARRAY(&session->arena, bool, session->trials.count)};
    show_progress(&queue);
    work_on_threads(&queue);
    platform_free_mutex(queue.mutex);

    if (!keep)
        platform_remove_tree(folder);
    free(absolute);
    free(folder);
    return true;
}
