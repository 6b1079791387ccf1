/* Reads, applies and writes baselines. Their words are quoted as a manifest's are. */
#include "regress/baseline.h"

#include "manifest/words.h"
#include "regress/pattern.h"
#include "regress/trouble.h"
#include "support/platform.h"

#include <errno.h>

#define HEADING "demi-baseline"
enum { VERSION = 1, MOST_MEBIBYTES = 64, MOST_BYTES = MOST_MEBIBYTES << 20 };

/* A line of the form: accept JOB CHECK TEXT */
typedef struct {
    const char *job; /* in these three, a star stands for any text */
    const char *check;
    const char *text;
    unsigned line;
    bool is_used;
} Acceptance;

typedef struct {
    const char *text;
    const char *job; /* null unless it is an acceptance */
} BaselineLine;

struct Baseline {
    const char *path;
    VECTOR(BaselineLine) lines;
    VECTOR(Acceptance) acceptances;
    bool has_heading;
};

/* The functions that read a line return null, or what is wrong with it. */

static const char *read_heading(Arena *arena, Strings words)
{
    if (words.count != 2 || !is_same_text(words.items[0], HEADING))
        return arena_printf(arena, "a baseline is UTF-8 text that starts with '%s %d'", HEADING, VERSION);

    const char *version = words.items[1];
    if (!is_same_text(version, arena_printf(arena, "%d", VERSION)))
        return arena_printf(arena, "this is a baseline of version %s, and this demi-regress reads version %d", version,
                            VERSION);
    return NULL;
}

static const char *read_acceptance(Arena *arena, Baseline *baseline, Strings words, unsigned line)
{
    if (words.count != 4 || !is_same_text(words.items[0], "accept"))
        return "expected 'accept JOB CHECK TEXT'; put a word with blanks in double quotes";

    Acceptance acceptance = {.job = words.items[1], .check = words.items[2], .text = words.items[3], .line = line};
    VECTOR_PUSH(arena, baseline->acceptances, acceptance);
    return NULL;
}

/* Moves `*text` to the end of the line. */
static const char *read_line(Arena *arena, Baseline *baseline, const char **text, const char *end, unsigned line)
{
    Strings words = {0};
    BaselineLine kept = {.text = arena_string(arena, *text, strcspn(*text, "\r\n"))};
    const char *mistake = manifest_split_line(arena, text, &words);
    if (mistake)
        return mistake;

    kept.job = baseline->has_heading && words.count > 1 ? words.items[1] : NULL;
    VECTOR_PUSH(arena, baseline->lines, kept);

    /* A zero byte ends a line too, but does not make a blank one: a file of zeros is no baseline. */
    bool has_zero_byte = *text < end && !**text;
    if (words.count == 0 && !has_zero_byte)
        return NULL;

    if (baseline->has_heading)
        return read_acceptance(arena, baseline, words, line);
    baseline->has_heading = true;
    return read_heading(arena, words);
}

static bool refuse_line(const Baseline *baseline, unsigned line, const char *mistake)
{
    fprintf(stderr, "%s:%u: error: %s\n", baseline->path, line, mistake);
    return false;
}

static bool read_lines(Arena *arena, Baseline *baseline, const Contents *contents)
{
    const char *end = contents->bytes + contents->size;
    unsigned line = 1;
    for (const char *text = manifest_first_line(contents->bytes); text < end; text = manifest_next_line(text)) {
        const char *mistake = read_line(arena, baseline, &text, end, line);
        if (mistake)
            return refuse_line(baseline, line, mistake);
        line++;
    }

    if (!baseline->has_heading)
        return refuse_line(baseline, 1, read_heading(arena, (Strings){0}));
    return true;
}

/* The caller frees the contents either way. */
static bool read_file(Arena *arena, Baseline *baseline, Contents *contents)
{
    if (!platform_read_some(baseline->path, MOST_BYTES + 1, contents))
        return complain("cannot read '%s': %s", baseline->path, strerror(errno));
    if (contents->size > MOST_BYTES)
        return complain("'%s' is past the limit of %d MiB for a baseline", baseline->path, MOST_MEBIBYTES);
    return read_lines(arena, baseline, contents);
}

Baseline *baseline_read(Arena *arena, const char *path)
{
    Baseline *baseline = ARENA_NEW(arena, Baseline);
    baseline->path = path;

    Contents contents;
    bool is_read = read_file(arena, baseline, &contents);
    free(contents.bytes);
    return is_read ? baseline : NULL;
}

static bool accepts(const Acceptance *acceptance, const Trial *trial, const Finding *finding)
{
    return pattern_matches(acceptance->job, trial->name) && pattern_matches(acceptance->check, finding->check) &&
           pattern_matches(acceptance->text, finding->text);
}

void baseline_apply(Baseline *baseline, Trial *trial)
{
    for (size_t i = 0; i < trial->findings.count; i++) {
        Finding *finding = &trial->findings.items[i];
        if (finding->severity == DELIBERATE)
            continue;

        /* Every line that fits counts as used, and not only the first. */
        for (size_t j = 0; j < baseline->acceptances.count; j++) {
            Acceptance *acceptance = &baseline->acceptances.items[j];
            if (accepts(acceptance, trial, finding)) {
                finding->severity = ACCEPTED;
                acceptance->is_used = true;
            }
        }
    }
}

void baseline_print_unused(const Baseline *baseline)
{
    for (size_t i = 0; i < baseline->acceptances.count; i++) {
        const Acceptance *acceptance = &baseline->acceptances.items[i];
        if (!acceptance->is_used)
            printf("%s:%u: note: no difference fits this line\n", baseline->path, acceptance->line);
    }
}

static void add_acceptances(Text *text, const Trial *trial)
{
    for (size_t i = 0; i < trial->findings.count; i++) {
        const Finding *finding = &trial->findings.items[i];
        if (finding->severity == DELIBERATE)
            continue;

        text_add(text, "accept");
        manifest_add_word(text, trial->name);
        manifest_add_word(text, finding->check);
        manifest_add_word(text, finding->text);
        text_add(text, "\n");
    }
}

/* With --only, the other jobs' lines are kept: those of the file that is replaced, or else those of --baseline. */
static bool add_other_jobs(Text *text, const RegressOptions *options)
{
    FileStatus status;
    bool is_replacing = platform_status(options->new_baseline, &status) && status.kind == FILE_REGULAR && status.size;
    const char *path = is_replacing ? options->new_baseline : options->baseline;
    if (!options->only || !path)
        return true;

    const Baseline *old = baseline_read(text->arena, path);
    for (size_t i = 0; old && i < old->lines.count; i++) {
        BaselineLine line = old->lines.items[i];
        if (!line.job || !is_same_text(line.job, options->only))
            text_printf(text, "%s\n", line.text);
    }
    return old != NULL;
}

bool baseline_write(const Session *session, const char *path)
{
    Arena arena = arena_new();
    Text text = {.arena = &arena};
    bool is_read = add_other_jobs(&text, &session->options);
    if (text.bytes.count == 0)
        text_printf(&text, "%s %d\n", HEADING, VERSION);
    for (size_t i = 0; i < session->trials.count; i++)
        add_acceptances(&text, &session->trials.items[i]);

    bool is_written = is_read && write_or_complain(path, &text);
    arena_release(&arena);
    return is_written;
}
