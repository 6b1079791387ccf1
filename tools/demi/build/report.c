/* The lock that lets all the threads share one line of progress and one set of messages. */
#include "demi/build/report.h"

#include "demi/build/messages.h"
#include "demi/build/progress.h"

struct Report {
    const BuildOptions *options;

    Mutex *mutex; /* for the rest, and for the standard streams */
    Progress progress;
    MessageSet *messages;
};

Report *report_new(const BuildOptions *options, size_t task_count)
{
    Report *report = MEMORY_NEW(Report, 1);
    *report = (Report){.options = options,
                       .mutex = memory_check(platform_new_mutex()),
                       .progress = progress_start(task_count, options->is_quiet),
                       .messages = message_set_new()};
    return report;
}

void report_free(Report *report)
{
    message_set_free(report->messages);
    platform_free_mutex(report->mutex);
    free(report);
}

void report_task(Report *report, const Task *task, const ManifestJob *job, const Log *log, Bytes printed)
{
    platform_lock(report->mutex);
    message_set_add(report->messages, task, job, log);

    if (printed.size > 0) {
        progress_clear(&report->progress);
        fwrite(printed.data, 1, printed.size, stdout);
    }

    progress_count_task(&report->progress, task->state == TASK_FAILED);
    platform_unlock(report->mutex);
}

void report_clear_progress(Report *report)
{
    progress_clear(&report->progress);
}

void report_print_messages(Report *report)
{
    progress_clear(&report->progress);
    message_set_print(report->messages, report->options);
}
