/* What a build tells its user. Messages and progress go to the standard error, and the summary to the standard output.
 */
#ifndef DEMI_BATCH_REPORT_H
#define DEMI_BATCH_REPORT_H

#include "batch/plan.h"
#include "cli/messages.h"

/* Comes before each message in a job's text. No message has a control character. */
#define REPORT_MARK '\1'

/* These print at once, and return false. */
bool report_failure(const char *pattern, ...) PRINTF_LIKE(1);
bool report_failure_at(const char *place, const char *pattern, ...) PRINTF_LIKE(2);
bool report_unwritten(const char *path); /* with the reason in errno */

typedef struct Report Report;

Report *report_new(const Settings *settings, const Plan *plan);
void report_free(Report *report);

/* A job has ended, with these messages in this style, and this text for the standard output. Any thread may call it. */
void report_job(Report *report, const Task *task, const ManifestJob *job, const Log *messages, const String *printed);

/* Prints each distinct message once, with the jobs that gave it. */
void report_messages(Report *report);

/* Prints how many jobs came to what, and which modules are identical. */
void report_summary(const Report *report, double seconds);

#endif
