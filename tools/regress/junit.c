/* Writes JUnit XML. */
#include "regress/junit.h"

#include "regress/markup.h"
#include "regress/summary.h"
#include "regress/trouble.h"

static const Finding *first_fault(const Trial *trial)
{
    for (size_t i = 0; i < trial->findings.count; i++)
        if (trial->findings.items[i].severity == FAULT)
            return &trial->findings.items[i];
    return NULL;
}

static void add_failure(Text *xml, const RegressOptions *options, const Trial *trial, const Finding *first)
{
    Text faults = {.arena = xml->arena};
    summary_add_faults(&faults, options, trial);

    text_printf(xml, "      <failure type=\"%s\" message=\"", first->check);
    markup_add_text(xml, first->text);
    text_add(xml, "\">");
    markup_add_text(xml, text_string(&faults));
    text_add(xml, "</failure>\n");
}

/* All that is known of a trial besides its faults. */
static const char *notes_of(Arena *arena, const RegressOptions *options, const Trial *trial)
{
    Text notes = {.arena = arena};
    for (size_t i = 0; i < trial->findings.count; i++) {
        const Finding *finding = &trial->findings.items[i];
        if (finding->severity == FAULT)
            continue;

        text_add(&notes, finding->severity == DELIBERATE ? "deliberate" : "accepted");
        finding_add_line(&notes, finding);
    }

    if (options->runs && trial->why_not_run)
        text_printf(&notes, "not run: %s\n", trial->why_not_run);
    text_printf(&notes, "demi: %zu bytes, %.3f s; the reference: %zu bytes, %.3f s\n", trial->sizes[CANDIDATE],
                trial->seconds[CANDIDATE], trial->sizes[REFERENCE], trial->seconds[REFERENCE]);
    return text_string(&notes);
}

static void add_case(Text *xml, const RegressOptions *options, const Trial *trial)
{
    text_add(xml, "    <testcase classname=\"demi-regress\" name=\"");
    markup_add_text(xml, trial->name);
    text_printf(xml, "\" time=\"%.3f\">\n", trial->seconds[REFERENCE] + trial->seconds[CANDIDATE]);

    const Finding *fault = first_fault(trial);
    if (fault)
        add_failure(xml, options, trial, fault);
    else if (trial->refusal)
        text_add(xml, "      <skipped message=\"both compilers refuse it\"/>\n");

    text_add(xml, "      <system-out>");
    markup_add_text(xml, notes_of(xml->arena, options, trial));
    text_add(xml, "</system-out>\n");
    text_add(xml, "    </testcase>\n");
}

static void add_suite(Text *xml, const Session *session)
{
    size_t failures = 0, skipped = 0;
    for (size_t i = 0; i < session->trials.count; i++) {
        if (first_fault(&session->trials.items[i]))
            failures++;
        if (session->trials.items[i].refusal)
            skipped++;
    }

    text_printf(xml, "  <testsuite name=\"demi-regress\" tests=\"%u\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
                session->trials.count, failures, skipped);
    for (size_t i = 0; i < session->trials.count; i++)
        add_case(xml, &session->options, &session->trials.items[i]);
    text_add(xml, "  </testsuite>\n");
}

bool junit_write(const Session *session, const char *path)
{
    Arena arena = arena_new();
    Text xml = {.arena = &arena};
    text_add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    add_suite(&xml, session);
    text_add(&xml, "</testsuites>\n");

    bool is_written = write_or_complain(path, &xml);
    arena_release(&arena);
    return is_written;
}
