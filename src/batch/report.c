/* Messages are held until the last job ends. Then their order does not depend on the threads, and each can say what its
 * jobs have in common, which is usually the define at fault. */
#include "batch/report.h"

#include "cli/command.h"

#include <errno.h>

enum { MOST_SHOWN = 50 }; /* of the failed jobs' messages, and of the others' */

#define PROGRESS_SECONDS 0.1

typedef struct {
    Digest key; /* of the text */
    const char *text;
    MessageStyle style;
    const Task *first, *latest;
    size_t order; /* among the first job's messages */
    size_t job_count;
    WordList common; /* the traits that all its jobs have */
    bool is_of_failure;
} Message;

struct Report {
    const Settings *settings;
    const Plan *plan;
    unsigned columns; /* 0 if progress is not shown */

    Mutex *mutex; /* for the rest */
    Pool pool;
    DigestTable by_text;
    LIST(Message *) messages;
    size_t counts[TASK_STATE_COUNT], ended;
    double next_progress;
    int progress_width;
};

static void print_error(const char *place, const char *pattern, va_list arguments)
{
    String text = {0}, line = {0};
    string_format_list(&text, pattern, arguments);
    MessageStyle style = {.program = place, .colour = terminal_has_colour() ? COLOUR_ALWAYS : COLOUR_NEVER};
    log_complaint(&(Log){&line, style}, "%s", buffer_text(&text));
    fputs(buffer_text(&line), stderr);
    buffer_free(&text);
    buffer_free(&line);
}

bool report_failure(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    print_error("demi", pattern, arguments);
    va_end(arguments);
    return false;
}

bool report_failure_at(const char *place, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    print_error(place, pattern, arguments);
    va_end(arguments);
    return false;
}

bool report_unwritten(const char *path)
{
    return report_failure("cannot write '%s': %s", path, strerror(errno));
}

Report *report_new(const Settings *settings, const Plan *plan)
{
    Report *report = MEMORY_NEW(Report, 1);
    *report = (Report){.settings = settings,
                       .plan = plan,
                       .columns = settings->is_quiet ? 0 : platform_terminal_columns(stderr),
                       .mutex = memory_check(platform_new_mutex())};
    return report;
}

void report_free(Report *report)
{
    platform_free_mutex(report->mutex);
    digest_free_table(&report->by_text);
    pool_free(&report->pool);
    free(report);
}

/* A job's defines, and those of its choices that no define spells. */
static WordList find_traits(const ManifestJob *job, Pool *pool)
{
    WordList traits = {0};
    for (size_t i = 0; i < job->choices.count; i++)
        if (!words_have(job->flags, pool_format(pool, "-D%s", job->choices.items[i])))
            LIST_ADD(pool, traits, job->choices.items[i]);
    for (size_t i = 0; i < job->flags.count; i++) {
        const char *flag = job->flags.items[i], *before = i ? job->flags.items[i - 1] : "";
        if (is_same(before, "-D") || is_same(before, "--define-macro") || is_same(before, "--D"))
            LIST_ADD(pool, traits, pool_format(pool, "-D%s", flag));
        else if (starts_with(flag, "-D") && flag[2])
            LIST_ADD(pool, traits, flag);
    }
    return traits;
}

static void keep_shared(WordList *words, WordList others)
{
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++)
        if (words_have(others, words->items[i]))
            words->items[count++] = words->items[i];
    words->count = count;
}

static Message *find_message(Report *report, const char *text, size_t size, WordList traits)
{
    Pool *pool = &report->pool;
    Digest key = digest_of(text, size);
    Message *message = digest_find(&report->by_text, key);
    if (message)
        return message;
    message = pool_copy(pool, &(Message){.key = key, .text = pool_text(pool, text, size)}, sizeof *message);
    for (size_t i = 0; i < traits.count; i++)
        LIST_ADD(pool, message->common, pool_string(pool, traits.items[i]));
    digest_put(&report->by_text, message);
    LIST_ADD(pool, report->messages, message);
    return message;
}

static void add_messages(Report *report, const Task *task, const ManifestJob *job, const Log *log)
{
    Pool scratch = {0};
    WordList traits = find_traits(job, &scratch);
    size_t order = 0;
    for (const char *text = buffer_text(log->text); *text; order++) {
        text += *text == REPORT_MARK;
        size_t size = strcspn(text, (char[]){REPORT_MARK, '\0'});
        Message *message = find_message(report, text, size, traits);
        if (!message->first || task < message->first) {
            message->first = task;
            message->order = order;
            message->style = (MessageStyle){.form = log->style.form, .colour = log->style.colour};
        }
        message->job_count += message->latest != task;
        message->latest = task;
        message->is_of_failure |= task->state == TASK_FAILED;
        keep_shared(&message->common, traits);
        text += size;
    }
    pool_free(&scratch);
}

/* Blanks wipe the line, since not every terminal knows the escape sequence for that. */
static void set_progress(Report *report, const char *text)
{
    int width = (int)(strlen(text) < report->columns ? strlen(text) : report->columns - 1);
    if (width || report->progress_width)
        fprintf(stderr, "\r%*s\r%.*s", report->progress_width, "", width, text);
    report->progress_width = width;
}

static void show_progress(Report *report)
{
    double now = platform_seconds();
    if (now < report->next_progress)
        return;
    report->next_progress = now + PROGRESS_SECONDS;
    String text = {0};
    string_format(&text, "[%zu/%zu] %zu%%", report->ended, report->plan->count,
                  100 * report->ended / report->plan->count);
    if (report->counts[TASK_FAILED])
        string_format(&text, ", %zu failed", report->counts[TASK_FAILED]);
    set_progress(report, text.bytes);
    buffer_free(&text);
}

void report_job(Report *report, const Task *task, const ManifestJob *job, const Log *messages, const String *printed)
{
    platform_lock(report->mutex);
    report->counts[task->state]++;
    report->ended++;
    if (messages->text->size)
        add_messages(report, task, job, messages);
    if (printed->size) {
        set_progress(report, "");
        fwrite(printed->bytes, 1, printed->size, stdout);
    }
    if (report->columns)
        show_progress(report);
    platform_unlock(report->mutex);
}

static int compare_messages(const void *left, const void *right)
{
    const Message *one = *(Message *const *)left, *other = *(Message *const *)right;
    if (one->is_of_failure != other->is_of_failure)
        return one->is_of_failure ? 1 : -1;
    if (one->first != other->first)
        return one->first < other->first ? -1 : 1;
    return (one->order > other->order) - (one->order < other->order);
}

static void add_note(String *text, MessageStyle style, const char *start, const char *joint, WordList traits)
{
    String note = {0};
    string_add(&note, start);
    for (size_t i = 0; i < traits.count; i++)
        string_format(&note, "%s %s", i ? "" : joint, traits.items[i]);
    log_note(&(Log){text, style}, note.bytes);
    buffer_free(&note);
}

/* Which jobs gave the message. A plain shader's own messages say enough. */
static const char *spell_notes(const Message *message, Speller *speller, Pool *pool)
{
    ManifestJob job = task_job(message->first, speller, pool);
    WordList traits = find_traits(&job, pool);
    MessageStyle style = message->style;
    style.program = task_place(message->first, job.line, pool);
    size_t others = message->job_count - 1;
    String text = {0};
    if (traits.count || others || job.line || !strstr(message->text, job.source))
        add_note(&text, style, pool_format(pool, "in %s", job.output), ", with", traits);
    keep_shared(&traits, message->common);
    if (others)
        add_note(&text, style, pool_format(pool, "and in %zu other job%s", others, others > 1 ? "s" : ""), ", all with",
                 traits);
    return string_finish(&text, pool);
}

/* Messages in a row that have the same notes share them. */
static void print_messages(const Report *report, Message *const *messages, size_t count)
{
    size_t shown = report->settings->shows_all || count < MOST_SHOWN ? count : MOST_SHOWN;
    Speller speller = {.settings = report->settings};
    Pool pool = {0};
    for (size_t i = 0; i < shown; i++, pool_clear(&pool)) {
        const char *notes = spell_notes(messages[i], &speller, &pool);
        bool is_shared = i + 1 < shown && is_same(notes, spell_notes(messages[i + 1], &speller, &pool));
        fprintf(stderr, "%s%s", messages[i]->text, is_shared ? "" : notes);
    }
    if (shown < count) {
        String text = {0};
        MessageStyle style = messages[shown]->style;
        style.program = "demi";
        log_note(&(Log){&text, style},
                 pool_format(&pool, "%zu more distinct messages; --all-messages prints them", count - shown));
        fputs(string_finish(&text, &pool), stderr);
    }
    pool_free(&pool);
    pool_free(&speller.pool);
}

/* Those of the jobs that failed come last, where the eye lands. */
void report_messages(Report *report)
{
    set_progress(report, "");
    Message **messages = report->messages.items;
    size_t count = report->messages.count, harmless = 0;
    if (count == 0)
        return;
    qsort((void *)messages, count, sizeof *messages, compare_messages);
    while (harmless < count && !messages[harmless]->is_of_failure)
        harmless++;
    print_messages(report, messages, harmless);
    print_messages(report, messages + harmless, count - harmless);
}

void report_summary(const Report *report, double seconds)
{
    const Plan *plan = report->plan;
    const size_t *counts = report->counts;
    const Task **twins = plan_find_twins(plan);
    Pool pool = {0};
    size_t repeats = 0;
    for (size_t i = 0; i < plan->count; i++, pool_clear(&pool)) {
        repeats += twins[i] != NULL;
        if (twins[i] && report->settings->lists_identical)
            printf("%s is identical to %s\n", task_output(&plan->tasks[i], &pool), task_output(twins[i], &pool));
    }
    pool_free(&pool);
    free((void *)twins);
    if (report->settings->is_quiet)
        return;
    printf("%zu job%s: %zu compiled, %zu up to date, %zu failed, in %.2f s\n", plan->count, plan->count == 1 ? "" : "s",
           counts[TASK_COMPILED], counts[TASK_UP_TO_DATE], counts[TASK_FAILED], seconds);
    if (repeats)
        printf("%zu module%s identical to an earlier one%s\n", repeats, repeats == 1 ? " is" : "s are",
               report->settings->lists_identical ? "" : "; --list-identical names them");
}
