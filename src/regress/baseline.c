/* Baselines: files of known differences. Words are quoted as in a manifest, and docs/regress.md has the format. */
#include "regress/regress.h"

#include "batch/manifest_parts.h"

#include <errno.h>

#define HEADING "demi-baseline"
enum { VERSION = 1, MOST_BYTES = 64 << 20 };

typedef struct {
    const char *job, *check, *text;
    unsigned line;
    bool is_used;
} Acceptance;

struct Baseline {
    const char *path;
    LIST(Acceptance) acceptances;
    bool has_heading;
};

/* Returns null, or what is wrong. */
static const char *read_line(Pool *pool, Baseline *baseline, WordList words, unsigned line)
{
    if (baseline->has_heading) {
        if (words.count != 4 || !is_same(words.items[0], "accept"))
            return "expected 'accept JOB CHECK TEXT'; put a word with blanks in double quotes";
        LIST_ADD(pool, baseline->acceptances,
                 (Acceptance){words.items[1], words.items[2], words.items[3], line, false});
        return NULL;
    }
    baseline->has_heading = true;
    if (words.count != 2 || !is_same(words.items[0], HEADING))
        return pool_format(pool, "a baseline is UTF-8 text that starts with '%s %d'", HEADING, VERSION);
    if (!is_same(words.items[1], pool_format(pool, "%d", VERSION)))
        return pool_format(pool, "this is a baseline of version %s, and this demi-regress reads version %d",
                           words.items[1], VERSION);
    return NULL;
}

static bool read_text(Pool *pool, Baseline *baseline, const char *text, const char *end)
{
    const char *mistake = NULL;
    unsigned line = 0;
    for (text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0; text < end && !mistake;
         text += starts_with(text, "\r\n") ? 2 : 1) {
        WordList words = {0};
        line++;
        mistake = manifest_split_line(pool, &text, &words);
        if (!mistake && (words.count || (!*text && text < end)))
            mistake = read_line(pool, baseline, words, line);
    }
    if (!mistake && !baseline->has_heading)
        mistake = read_line(pool, baseline, (WordList){0}, line = 1);
    if (mistake)
        fprintf(stderr, "%s:%u: error: %s\n", baseline->path, line, mistake);
    return !mistake;
}

Baseline *baseline_read(Pool *pool, const char *path)
{
    Baseline *baseline = POOL_NEW(pool, Baseline, 1);
    baseline->path = path;
    Contents contents;
    bool is_read = (platform_read_some(path, MOST_BYTES + 1, &contents) ||
                    complain("cannot read '%s': %s", path, strerror(errno))) &&
                   (contents.size <= MOST_BYTES ||
                    complain("'%s' is past the limit of %d MiB for a baseline", path, MOST_BYTES >> 20)) &&
                   read_text(pool, baseline, contents.bytes, contents.bytes + contents.size);
    free(contents.bytes);
    return is_read ? baseline : NULL;
}

/* A star stands for any text. */
static bool matches(const char *pattern, const char *text)
{
    const char *after_star = NULL, *resumed = text;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resumed = text;
        } else if (*pattern == *text) {
            pattern++, text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++resumed;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

void baseline_apply(Baseline *baseline, Trial *trial)
{
    for (size_t i = 0; i < trial->findings.count; i++) {
        Finding *finding = &trial->findings.items[i];
        for (size_t j = 0; j < baseline->acceptances.count && finding->severity != DELIBERATE; j++) {
            Acceptance *known = &baseline->acceptances.items[j];
            if (matches(known->job, trial->name) && matches(known->check, finding->check) &&
                matches(known->text, finding->text)) {
                finding->severity = ACCEPTED;
                known->is_used = true;
            }
        }
    }
}

void baseline_print_unused(const Baseline *baseline)
{
    for (size_t i = 0; i < baseline->acceptances.count; i++)
        if (!baseline->acceptances.items[i].is_used)
            printf("%s:%u: note: no difference fits this line\n", baseline->path, baseline->acceptances.items[i].line);
}

bool baseline_write(const Session *session, const char *path)
{
    String text = {0};
    string_format(&text, "%s %d\n", HEADING, VERSION);
    for (const Trial *trial = session->trials.items; trial < session->trials.items + session->trials.count; trial++) {
        for (size_t i = 0; i < trial->findings.count; i++) {
            const Finding *finding = &trial->findings.items[i];
            if (finding->severity == DELIBERATE)
                continue;
            string_add(&text, "accept");
            manifest_add_word(&text, trial->name);
            manifest_add_word(&text, finding->check);
            manifest_add_word(&text, finding->text);
            string_add(&text, "\n");
        }
    }
    bool is_written =
        platform_write(path, text.bytes, text.size) || complain("cannot write '%s': %s", path, strerror(errno));
    free(text.bytes);
    return is_written;
}
