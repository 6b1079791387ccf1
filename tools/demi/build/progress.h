/* The line that shows how far a build has come, as in "[30/120] 25%, 2 failed". It is shown only if the standard error
 * is a terminal. Only one thread may use it at a time. */
#ifndef DEMI_DEMI_BUILD_PROGRESS_H
#define DEMI_DEMI_BUILD_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    unsigned columns; /* of the terminal; 0 if nothing is shown */
    size_t task_count;
    size_t finished_count;
    size_t failed_count;
    double next_update; /* by platform_seconds */
    int width;          /* of the text that is on the screen */
} Progress;

Progress progress_start(size_t task_count, bool is_quiet);

/* Counts a task that has finished, and updates the line if that is due. */
void progress_count_task(Progress *progress, bool has_failed);

/* Wipes the line, so that something else can be printed. */
void progress_clear(Progress *progress);

#endif
