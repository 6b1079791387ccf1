/* What is printed: each job's faults as it ends, and then the other findings and the totals. */
#include "regress/regress.h"

#include <math.h>

/* Without --verbose. */
enum { MOST_FAULTS = 10, MOST_NAMES = 5 };

/* Something that is said of a job, and perhaps of many. */
typedef struct {
    const char *line, *job;
    size_t index;
} Remark;

typedef LIST(Remark) Remarks;

static void add_repeat(String *text, const Settings *settings, const Trial *trial)
{
    string_add(text, "  repeat:");
    add_shell_words(text, settings->repeated.items, settings->repeated.count);
    add_shell_words(text, (const char *[]){"--only", trial->name, "--"}, settings->flags.count ? 3 : 2);
    add_shell_words(text, settings->flags.items, settings->flags.count);
    string_add(text, "\n");
}

void summary_add_faults(String *text, const Settings *settings, const Trial *trial)
{
    size_t count = 0;
    for (size_t i = 0; i < trial->findings.count; i++)
        if (trial->findings.items[i].severity == FAULT && (count++ < MOST_FAULTS || settings->is_verbose))
            finding_add_line(text, &trial->findings.items[i]);
    if (count > MOST_FAULTS && !settings->is_verbose)
        string_format(text, "  and %zu more, which --verbose lists\n", count - MOST_FAULTS);
    if (count)
        add_repeat(text, settings, trial);
}

void summary_print_job(const Settings *settings, const Trial *trial)
{
    bool has_faults = trial_count(trial, FAULT) > 0;
    if (!has_faults && !settings->is_verbose)
        return;
    String text = {0};
    string_format(&text, "\n%s %s\n", has_faults ? "FAULT" : "ok", trial->name);
    summary_add_faults(&text, settings, trial);
    for (Side side = REFERENCE; side < SIDES && settings->is_verbose && trial->commands[side]; side++)
        string_format(&text, "  in %s, %.3f s, %zu bytes:%s\n", trial->job.folder, trial->seconds[side],
                      trial->sizes[side], trial->commands[side]);
    fputs(text.bytes, stdout);
    fflush(stdout);
    free(text.bytes);
}

static int order(const void *left, const void *right)
{
    const Remark *one = left, *other = right;
    int by_line = strcmp(one->line, other->line);
    return by_line ? by_line : (one->index > other->index) - (one->index < other->index);
}

static void print_remarks(const Settings *settings, const char *heading, Remarks remarks)
{
    if (!remarks.count)
        return;
    printf("\n%s:\n", heading);
    qsort(remarks.items, remarks.count, sizeof(Remark), order);
    for (size_t start = 0, end = 0; start < remarks.count; start = end) {
        fputs(remarks.items[start].line, stdout);
        for (; end < remarks.count && is_same(remarks.items[end].line, remarks.items[start].line); end++)
            if (end - start < MOST_NAMES || settings->is_verbose)
                printf("      %s\n", remarks.items[end].job);
        if (end - start > MOST_NAMES && !settings->is_verbose)
            printf("      and %zu more, which --verbose lists\n", end - start - MOST_NAMES);
    }
}

static Remarks findings_of(Session *session, Severity severity)
{
    Remarks remarks = {0};
    for (size_t i = 0; i < session->trials.count; i++) {
        const Trial *trial = &session->trials.items[i];
        for (size_t j = 0; j < trial->findings.count; j++) {
            if (trial->findings.items[j].severity != severity)
                continue;
            String line = {0};
            finding_add_line(&line, &trial->findings.items[j]);
            LIST_ADD(&session->pool, remarks, (Remark){string_finish(&line, &session->pool), trial->name, i});
        }
    }
    return remarks;
}

/* A job that both compilers refuse is listed too, since wrong flags would make every job agree in that way. */
static Remarks jobs_not_run(Session *session)
{
    Remarks remarks = {0};
    for (size_t i = 0; i < session->trials.count; i++) {
        const Trial *trial = &session->trials.items[i];
        const char *reason = trial->is_refused        ? "both compilers refuse it"
                             : session->settings.runs ? trial->why_not_run
                                                      : NULL;
        if (reason)
            LIST_ADD(&session->pool, remarks, (Remark){pool_format(&session->pool, "  %s\n", reason), trial->name, i});
    }
    return remarks;
}

static void print_totals(const Session *session)
{
    size_t counts[SEVERITIES] = {0}, sizes[SIDES] = {0}, refused = 0, run = 0, total = session->trials.count;
    double seconds[SIDES] = {0}, most_ulps = 0;
    for (const Trial *trial = session->trials.items; trial < session->trials.items + total; trial++) {
        for (Severity severity = FAULT; severity < SEVERITIES; severity++)
            counts[severity] += trial_count(trial, severity) > 0;
        for (Side side = REFERENCE; side < SIDES; side++) {
            sizes[side] += trial->sizes[side];
            seconds[side] += trial->seconds[side];
        }
        refused += trial->is_refused;
        run += !trial->why_not_run;
        most_ulps = fmax(most_ulps, trial->most_ulps);
    }
    printf("\nSize: %zu bytes from demi, %zu from the reference\n", sizes[CANDIDATE], sizes[REFERENCE]);
    printf("Time: %.2f s of CPU for demi, %.2f s for the reference\n", seconds[CANDIDATE], seconds[REFERENCE]);
    if (session->settings.runs)
        printf("Runs: %zu compared, %zu not; where they agree, floats are at most %.0f ulps apart\n", run, total - run,
               most_ulps);
    printf("Jobs: %zu; %zu with faults, %zu with accepted differences, %zu with deliberate ones, %zu refused by both\n",
           total, counts[FAULT], counts[ACCEPTED], counts[DELIBERATE], refused);
}

void summary_print(Session *session)
{
    const Settings *settings = &session->settings;
    print_remarks(settings, "Deliberate differences", findings_of(session, DELIBERATE));
    print_remarks(settings, "Accepted by the baseline", findings_of(session, ACCEPTED));
    print_remarks(settings, settings->runs ? "Not run" : "No modules to compare", jobs_not_run(session));
    print_totals(session);
}
