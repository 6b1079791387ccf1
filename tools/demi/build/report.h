/* Where the threads tell of the tasks that they have finished. The progress and the jobs' messages go to the standard
 * error, and what jobs print to the standard output. */
#ifndef DEMI_DEMI_BUILD_REPORT_H
#define DEMI_DEMI_BUILD_REPORT_H

#include "command/log.h"
#include "demi/build/task_list.h"

typedef struct Report Report;

Report *report_new(const BuildOptions *options, size_t task_count);
void report_free(Report *report);

/* A task has finished, with the messages of this log, and this text for the standard output. Any thread may call it. */
void report_task(Report *report, const Task *task, const ManifestJob *job, const Log *log, Bytes printed);

/* The rest are for when no worker is running. */

/* Call it before printing anything else. */
void report_clear_progress(Report *report);

/* Prints each distinct message once, with the jobs that gave it. */
void report_print_messages(Report *report);

#endif
