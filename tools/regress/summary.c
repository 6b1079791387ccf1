/* The report on the standard output. */
#include "regress/summary.h"

#include "support/quoting.h"

#include <math.h>
#include <stdio.h>

/* Without --verbose, lists are cut to these lengths. */
enum { MOST_FAULTS = 10, MOST_JOB_NAMES = 5 };

/* A line that is said of a job. Equal lines are printed once, with the names of their jobs below. */
typedef struct {
    const char *line;
    const char *job;
    size_t trial_index;
} Remark;

typedef VECTOR(Remark) Remarks;

typedef struct {
    size_t trials_with[SEVERITY_COUNT];
    size_t refused, run; /* how many trials */
    size_t sizes[SIDE_COUNT];
    double seconds[SIDE_COUNT];
    double most_ulps;
} Totals;

/* How many items of a list are shown. */
static size_t shown_count(const RegressOptions *options, size_t count, size_t most)
{
    return options->is_verbose ? count : MIN(count, most);
}

static void add_repeat_command(Text *text, const RegressOptions *options, const Trial *trial)
{
    text_add(text, "  repeat:");
    shell_add_words(text, options->repeated);
    shell_add_word(text, "--only");
    shell_add_word(text, trial->name);
    if (options->flags.count) {
        shell_add_word(text, "--");
        shell_add_words(text, options->flags);
    }
    text_add(text, "\n");
}

void summary_add_faults(Text *text, const RegressOptions *options, const Trial *trial)
{
    size_t count = trial_count(trial, FAULT);
    if (count == 0)
        return;

    size_t shown = shown_count(options, count, MOST_FAULTS);
    size_t added = 0;
    for (size_t i = 0; added < shown; i++) {
        if (trial->findings.items[i].severity == FAULT) {
            finding_add_line(text, &trial->findings.items[i]);
            added++;
        }
    }
    if (shown < count)
        text_printf(text, "  and %zu more, which --verbose lists\n", count - shown);

    for (size_t i = 0; i < trial->hints.count; i++)
        text_printf(text, "  may be deliberate: see \"%s\" in docs/migrating.md\n", trial->hints.items[i]);
    add_repeat_command(text, options, trial);
}

static void add_commands(Text *text, const Trial *trial)
{
    for (Side side = REFERENCE; side < SIDE_COUNT; side++)
        if (trial->commands[side])
            text_printf(text, "  in %s, %.3f s, %zu bytes:%s\n", trial->job.folder, trial->seconds[side],
                        trial->sizes[side], trial->commands[side]);
}

void summary_print_trial(const RegressOptions *options, const Trial *trial)
{
    bool has_faults = trial_count(trial, FAULT) > 0;
    if (!has_faults && !options->is_verbose && !trial->measurements)
        return;

    Arena arena = arena_new();
    Text text = {.arena = &arena};
    const char *verdict = trial->measurements ? "Measured" : "ok";
    text_printf(&text, "\n%s %s\n", has_faults ? "FAULT" : verdict, trial->name);
    if (trial->measurements)
        text_add(&text, trial->measurements);
    summary_add_faults(&text, options, trial);
    if (options->is_verbose)
        add_commands(&text, trial);
    if (options->is_verbose && trial->printed)
        text_add(&text, trial->printed);

    fputs(text_string(&text), stdout);
    fflush(stdout);
    arena_release(&arena);
}

static int order_remarks(const void *left, const void *right)
{
    const Remark *one = left, *other = right;
    int by_line = strcmp(one->line, other->line);
    if (by_line)
        return by_line;
    return (one->trial_index > other->trial_index) - (one->trial_index < other->trial_index);
}

/* The remarks all have the same line. */
static void print_group(const RegressOptions *options, const Remark *remarks, size_t count)
{
    fputs(remarks[0].line, stdout);

    size_t shown = shown_count(options, count, MOST_JOB_NAMES);
    for (size_t i = 0; i < shown; i++)
        printf("      %s\n", remarks[i].job);
    if (shown < count)
        printf("      and %zu more, which --verbose lists\n", count - shown);
}

static void print_remarks(const RegressOptions *options, const char *heading, Remarks remarks)
{
    if (remarks.count == 0)
        return;

    printf("\n%s:\n", heading);
    qsort(remarks.items, remarks.count, sizeof(Remark), order_remarks);

    size_t start = 0;
    for (size_t end = 1; end <= remarks.count; end++) {
        bool continues = end < remarks.count && is_same_text(remarks.items[end].line, remarks.items[start].line);
        if (!continues) {
            print_group(options, &remarks.items[start], end - start);
            start = end;
        }
    }
}

static void add_remark(Session *session, Remarks *remarks, size_t trial_index, const char *line)
{
    Remark remark = {.line = line, .job = session->trials.items[trial_index].name, .trial_index = trial_index};
    VECTOR_PUSH(&session->arena, *remarks, remark);
}

static Remarks findings_of(Session *session, Severity severity)
{
    Remarks remarks = {0};
    for (size_t i = 0; i < session->trials.count; i++) {
        const Trial *trial = &session->trials.items[i];
        for (size_t j = 0; j < trial->findings.count; j++) {
            if (trial->findings.items[j].severity != severity)
                continue;

            Text line = {.arena = &session->arena};
            finding_add_line(&line, &trial->findings.items[j]);
            add_remark(session, &remarks, i, text_string(&line));
        }
    }
    return remarks;
}

/* A job that both compilers refuse is listed even without --run, since wrong flags would make every job agree in that
 * way. */
static const char *reason_not_run(const RegressOptions *options, const Trial *trial)
{
    if (trial->refusal)
        return "both compilers refuse it";
    return options->runs ? trial->why_not_run : NULL;
}

static Remarks jobs_not_run(Session *session)
{
    Remarks remarks = {0};
    for (size_t i = 0; i < session->trials.count; i++) {
        const char *reason = reason_not_run(&session->options, &session->trials.items[i]);
        if (reason)
            add_remark(session, &remarks, i, arena_printf(&session->arena, "  %s\n", reason));
    }
    return remarks;
}

static void add_to_totals(Totals *totals, const Trial *trial)
{
    for (Severity severity = FAULT; severity < SEVERITY_COUNT; severity++)
        if (trial_count(trial, severity) > 0)
            totals->trials_with[severity]++;

    for (Side side = REFERENCE; side < SIDE_COUNT; side++) {
        totals->sizes[side] += trial->sizes[side];
        totals->seconds[side] += trial->seconds[side];
    }

    if (trial->refusal)
        totals->refused++;
    if (!trial->why_not_run)
        totals->run++;
    totals->most_ulps = fmax(totals->most_ulps, trial->most_ulps);
}

static void print_totals(const Session *session)
{
    size_t count = session->trials.count;
    Totals totals = {0};
    for (size_t i = 0; i < count; i++)
        add_to_totals(&totals, &session->trials.items[i]);

    if (session->options.measures_precision) {
        printf("\nJobs: %zu; %zu measured, %zu with faults\n", count, totals.run, totals.trials_with[FAULT]);
        return;
    }

    printf("\nSize: %zu bytes from demi, %zu from the reference\n", totals.sizes[CANDIDATE], totals.sizes[REFERENCE]);
    printf("Time: %.2f s of CPU for demi, %.2f s for the reference\n", totals.seconds[CANDIDATE],
           totals.seconds[REFERENCE]);
    if (session->options.runs)
        printf("Runs: %zu compared, %zu not; where they agree, floats are at most %.0f ulps apart\n", totals.run,
               count - totals.run, totals.most_ulps);
    printf("Jobs: %zu; %zu with faults, %zu with accepted differences, %zu with deliberate ones, %zu refused by both\n",
           count, totals.trials_with[FAULT], totals.trials_with[ACCEPTED], totals.trials_with[DELIBERATE],
           totals.refused);
}

void summary_print(Session *session)
{
    const RegressOptions *options = &session->options;
    print_remarks(options, "Deliberate differences", findings_of(session, DELIBERATE));
    print_remarks(options, "Accepted by the baseline", findings_of(session, ACCEPTED));
    print_remarks(options, options->runs ? "Not run" : "No modules to compare", jobs_not_run(session));
    print_totals(session);
}
