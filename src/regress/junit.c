/* The results as JUnit XML: a test case for each job, which is skipped if both compilers refuse it. */
#include "regress/regress.h"

#include <errno.h>

/* It suits both attributes and content. What XML 1.0 cannot hold becomes U+FFFD. */
static void add_escaped(String *xml, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        size_t length = utf8_length(at);
        bool is_noncharacter = length == 3 && at[0] == 0xEF && at[1] == 0xBF && at[2] > 0xBD;
        if (strchr("<>&\"\t\n\r", *at))
            string_format(xml, "&#%d;", *at);
        else if (*at < ' ' || !length || is_noncharacter)
            string_add(xml, "&#xFFFD;");
        else
            string_add_bytes(xml, at, length);
        at += length ? length : 1;
    }
}

/* Frees the text. */
static void add_content(String *xml, const char *start, String *text, const char *end)
{
    if (!text->size)
        return;
    string_add(xml, start);
    add_escaped(xml, text->bytes);
    string_add(xml, end);
    free(text->bytes);
}

static const Finding *first_fault(const Trial *trial)
{
    for (size_t i = 0; i < trial->findings.count; i++)
        if (trial->findings.items[i].severity == FAULT)
            return &trial->findings.items[i];
    return NULL;
}

static void add_notes(String *notes, const Settings *settings, const Trial *trial)
{
    for (size_t i = 0; i < trial->findings.count; i++) {
        const Finding *finding = &trial->findings.items[i];
        if (finding->severity != FAULT) {
            string_add(notes, finding->severity == DELIBERATE ? "deliberate" : "accepted");
            finding_add_line(notes, finding);
        }
    }
    if (settings->runs && trial->why_not_run)
        string_format(notes, "not run: %s\n", trial->why_not_run);
    string_format(notes, "demi: %zu bytes, %.3f s; the reference: %zu bytes, %.3f s\n", trial->sizes[CANDIDATE],
                  trial->seconds[CANDIDATE], trial->sizes[REFERENCE], trial->seconds[REFERENCE]);
}

static void add_case(String *xml, const Settings *settings, const Trial *trial)
{
    String faults = {0}, notes = {0};
    string_add(xml, "    <testcase classname=\"demi-regress\" name=\"");
    add_escaped(xml, trial->name);
    string_format(xml, "\" time=\"%.3f\">\n", trial->seconds[REFERENCE] + trial->seconds[CANDIDATE]);
    const Finding *fault = first_fault(trial);
    if (fault) {
        string_format(xml, "      <failure type=\"%s\" message=\"", fault->check);
        add_escaped(xml, fault->text);
        summary_add_faults(&faults, settings, trial);
        add_content(xml, "\">", &faults, "</failure>\n");
    } else if (trial->is_refused) {
        string_add(xml, "      <skipped message=\"both compilers refuse it\"/>\n");
    }
    add_notes(&notes, settings, trial);
    add_content(xml, "      <system-out>", &notes, "</system-out>\n");
    string_add(xml, "    </testcase>\n");
}

bool junit_write(const Session *session, const char *path)
{
    size_t failures = 0, skipped = 0;
    for (size_t i = 0; i < session->trials.count; i++) {
        failures += first_fault(&session->trials.items[i]) != NULL;
        skipped += session->trials.items[i].is_refused;
    }
    String xml = {0};
    string_format(&xml,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                  "  <testsuite name=\"demi-regress\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
                  session->trials.count, failures, skipped);
    for (size_t i = 0; i < session->trials.count; i++)
        add_case(&xml, &session->settings, &session->trials.items[i]);
    string_add(&xml, "  </testsuite>\n</testsuites>\n");
    bool is_written =
        platform_write(path, xml.bytes, xml.size) || complain("cannot write '%s': %s", path, strerror(errno));
    free(xml.bytes);
    return is_written;
}
