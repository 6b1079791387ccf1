/* demi-regress: compiles each job with demi and with a reference, and compares what comes out. docs/regress.md is its
 * manual, and compare.c the place to start reading. */
#ifndef DEMI_REGRESS_REGRESS_H
#define DEMI_REGRESS_REGRESS_H

#include "batch/manifest.h"
#include "cli/command.h"
#include "platform/platform.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { EXIT_NO_FAULTS, EXIT_FAULTS, EXIT_TROUBLE };

typedef enum { REFERENCE, CANDIDATE, SIDES } Side;

typedef struct {
    WordList paths, flags;
    WordList repeated; /* the arguments that a fault's command needs again */
    const char *own_path, *glslang, *glslc, *candidate, *device;
    const char *only, *baseline, *new_baseline, *junit, *keep;
    uint32_t seed, ulps, time_limit, threads;
    bool runs, is_verbose;
} Settings;

typedef enum { FAULT, DELIBERATE, ACCEPTED, SEVERITIES } Severity;

/* A baseline knows a finding by its check and its text, so what varies from one machine to the next is in `detail`. */
typedef struct {
    Severity severity;
    const char *check, *text, *detail;
} Finding;

/* A job, and what came of it. */
typedef struct {
    Pool pool;
    const char *name;
    ManifestJob job;
    LIST(Finding) findings;
    const char *commands[SIDES];
    double seconds[SIDES];
    size_t sizes[SIDES]; /* of the modules, if both were made */
    bool is_refused;     /* by both */
    const char *why_not_run;
    double most_ulps;
    bool is_done;
} Trial;

typedef struct {
    Pool pool;
    Settings settings;
    LIST(Manifest *) manifests;
    LIST(Trial) trials;
} Session;

/* findings.c */

/* The finding lasts until the next is added. */
Finding *trial_add(Trial *trial, Severity severity, const char *check, const char *pattern, ...) PRINTF_LIKE(4);
size_t trial_count(const Trial *trial, Severity severity);
void finding_add_line(String *text, const Finding *finding);

/* Prints a line on the standard error, and returns false. */
bool complain(const char *pattern, ...) PRINTF_LIKE(1);

/* options.c: false once it has complained. */
bool options_parse(Session *session, char **arguments);
void options_print_help(void);

/* jobs.c */
bool jobs_gather(Session *session);
Dialect dialect_of_manifest(ManifestDialect dialect);

/* tools.c */

/* Finds the references, SPIRV-Tools and the device, or complains. */
bool tools_find(Session *session);

/* How a child failed, with the line that tells why if it has one; null if it did not. */
const char *child_ending(Pool *pool, const ChildResult *child);
const char *child_complaint(Pool *pool, const ChildResult *child);

/* As a POSIX shell reads them. */
void add_shell_words(String *text, const char *const *words, size_t count);

/* compare.c: `folder` is the job's own. */
void compare_job(const Settings *settings, Trial *trial, const char *folder);

/* baseline.c */
typedef struct Baseline Baseline;
Baseline *baseline_read(Pool *pool, const char *path); /* null once it has complained */
void baseline_apply(Baseline *baseline, Trial *trial);
void baseline_print_unused(const Baseline *baseline);
bool baseline_write(const Session *session, const char *path);

/* summary.c */
void summary_add_faults(String *text, const Settings *settings, const Trial *trial);
void summary_print_job(const Settings *settings, const Trial *trial);
void summary_print(Session *session);

/* junit.c */
bool junit_write(const Session *session, const char *path);

/* The program's other roles. Each returns the exit code, and its arguments end with a null. */
int record_main(const char *manifest, const char *program, char **arguments);
int stand_in_main(char **argv);
int compile_main(char **arguments);
int execute_main(char **arguments);

#endif
