/* Gathering and printing the distinct messages.
 *
 * The traits of a job are the words that tell it from the other permutations of its shader: its defines, as
 * -DNAME=VALUE, and those of its choices that are not simply a define, as AXIS=LABEL. */
#include "demi/build/messages.h"

#include "demi/build/job_expander.h"

/* Without --all-messages. It counts for the messages of jobs that failed, and again for the others. */
enum { MOST_SHOWN = 50 };

typedef struct {
    Digest key; /* of the text */
    const char *text;

    /* Of the tasks that gave it, the one that comes first in the list. */
    const Task *first_task;
    size_t order; /* among that task's messages */
    MessageStyle style;

    /* All the tasks that gave it. */
    const Task *latest_task; /* so that one which gives it twice counts once */
    size_t task_count;
    Strings common_traits;
    bool has_failed_task;
} Message;

struct MessageSet {
    Arena arena;
    Arena scratch;
    DigestTable by_text;
    VECTOR(Message *) messages;
};

MessageSet *message_set_new(void)
{
    MessageSet *set = MEMORY_NEW(MessageSet, 1);
    *set = (MessageSet){.arena = arena_new(), .scratch = arena_new()};
    return set;
}

void message_set_free(MessageSet *set)
{
    digest_free_table(&set->by_text);
    arena_release(&set->scratch);
    arena_release(&set->arena);
    free(set);
}

/* Traits */

/* Whether the argument after this one is a macro's definition. */
static bool precedes_definition(const char *flag)
{
    return is_same_text(flag, "-D") || is_same_text(flag, "--define-macro") || is_same_text(flag, "--D");
}

static Strings traits_of(const ManifestJob *job, Arena *arena)
{
    Strings traits = {0};
    for (size_t i = 0; i < job->choices.count; i++) {
        const char *choice = job->choices.items[i];
        if (!strings_have(job->flags, arena_printf(arena, "-D%s", choice)))
            VECTOR_PUSH(arena, traits, choice);
    }

    for (size_t i = 0; i < job->flags.count; i++) {
        const char *flag = job->flags.items[i];
        if (i > 0 && precedes_definition(job->flags.items[i - 1]))
            VECTOR_PUSH(arena, traits, arena_printf(arena, "-D%s", flag));
        else if (starts_with(flag, "-D") && !is_same_text(flag, "-D"))
            VECTOR_PUSH(arena, traits, flag);
    }
    return traits;
}

/* Removes the traits that are not among the others. */
static void keep_common(Strings *traits, Strings others)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < traits->count; i++)
        if (strings_have(others, traits->items[i]))
            traits->items[kept++] = traits->items[i];
    traits->count = kept;
}

/* Gathering */

static Message *find_or_add(MessageSet *set, const char *text, Strings traits)
{
    Digest key = digest_of_text(text);
    Message *message = digest_find(&set->by_text, key);
    if (message)
        return message;

    Arena *arena = &set->arena;
    message = ARENA_NEW(arena, Message);
    *message = (Message){.key = key, .text = arena_duplicate(arena, text)};
    for (size_t i = 0; i < traits.count; i++)
        VECTOR_PUSH(arena, message->common_traits, arena_duplicate(arena, traits.items[i]));

    digest_put(&set->by_text, message);
    VECTOR_PUSH(arena, set->messages, message);
    return message;
}

static void count_task(Message *message, const Task *task, Strings traits)
{
    if (message->latest_task == task)
        return;

    message->latest_task = task;
    message->task_count++;
    message->has_failed_task |= task->state == TASK_FAILED;
    keep_common(&message->common_traits, traits);
}

void message_set_add(MessageSet *set, const Task *task, const ManifestJob *job, const Log *log)
{
    if (log->messages->count == 0)
        return;

    Strings traits = traits_of(job, &set->scratch);
    for (size_t order = 0; order < log->messages->count; order++) {
        Message *message = find_or_add(set, log->messages->items[order], traits);
        count_task(message, task, traits);

        if (!message->first_task || task < message->first_task) {
            message->first_task = task;
            message->order = order;
            message->style = (MessageStyle){.form = log->style.form, .colour = log->style.colour};
        }
    }
    arena_clear(&set->scratch);
}

/* Printing */

/* Adds a note that is `start`, and then if there are any traits, `link` and those. */
static void add_note(Text *notes, MessageStyle style, const char *start, const char *link, Strings traits)
{
    Text note = {.arena = notes->arena};
    text_add(&note, start);
    if (traits.count > 0)
        text_add(&note, link);
    for (size_t i = 0; i < traits.count; i++)
        text_printf(&note, " %s", traits.items[i]);

    text_add(notes, message_line(notes->arena, style, DEMI_NOTE, text_string(&note)));
}

/* The lines that tell which jobs gave the message. */
static const char *notes_of(const Message *message, JobExpander *expander, Arena *arena)
{
    ManifestJob job = job_expand(expander, message->first_task, arena);
    Strings traits = traits_of(&job, arena);
    size_t other_count = message->task_count - 1;

    /* A lone shader from the command line needs no note, as long as the message names it. */
    bool is_lone_shader = traits.count == 0 && other_count == 0 && job.line == 0;
    if (is_lone_shader && strstr(message->text, job.source))
        return "";

    MessageStyle style = message->style;
    style.program = task_place(message->first_task, job.line, arena);
    Text notes = {.arena = arena};
    add_note(&notes, style, arena_printf(arena, "in %s", job.output), ", with", traits);

    if (other_count > 0) {
        /* The first job's traits are filtered, since their order does not depend on the threads. */
        keep_common(&traits, message->common_traits);
        const char *start = arena_printf(arena, "and in %zu other job%s", other_count, other_count > 1 ? "s" : "");
        add_note(&notes, style, start, ", all with", traits);
    }
    return text_string(&notes);
}

/* Of messages in a row that have the same notes, only the last is followed by them. */
static void print_with_notes(Message *const *messages, size_t count, const BuildOptions *options, Arena *scratch)
{
    JobExpander expander = job_expander_start(options);
    for (size_t i = 0; i < count; i++) {
        const char *notes = notes_of(messages[i], &expander, scratch);
        bool next_has_them = i + 1 < count && is_same_text(notes, notes_of(messages[i + 1], &expander, scratch));
        fprintf(stderr, "%s%s", messages[i]->text, next_has_them ? "" : notes);
        arena_clear(scratch);
    }
    job_expander_free(&expander);
}

static void print_group(Message *const *messages, size_t count, const BuildOptions *options, Arena *scratch)
{
    size_t shown = options->shows_all_messages ? count : MIN(count, MOST_SHOWN);
    print_with_notes(messages, shown, options, scratch);
    if (shown == count)
        return;

    MessageStyle style = messages[shown]->style;
    style.program = "demi";
    const char *note = arena_printf(scratch, "%zu more distinct messages; --all-messages prints them", count - shown);
    fputs(message_line(scratch, style, DEMI_NOTE, note), stderr);
}

/* The messages of jobs that failed come last, where they are seen first. Otherwise the order is that of the tasks. */
static int compare_messages(const void *left, const void *right)
{
    const Message *one = *(Message *const *)left;
    const Message *other = *(Message *const *)right;
    if (one->has_failed_task != other->has_failed_task)
        return one->has_failed_task ? 1 : -1;
    if (one->first_task != other->first_task)
        return one->first_task < other->first_task ? -1 : 1;
    return (one->order > other->order) - (one->order < other->order);
}

void message_set_print(MessageSet *set, const BuildOptions *options)
{
    Message **messages = set->messages.items;
    size_t count = set->messages.count;
    if (count == 0)
        return;

    qsort((void *)messages, count, sizeof *messages, compare_messages);
    size_t harmless_count = 0;
    while (harmless_count < count && !messages[harmless_count]->has_failed_task)
        harmless_count++;

    print_group(messages, harmless_count, options, &set->scratch);
    print_group(messages + harmless_count, count - harmless_count, options, &set->scratch);
}
