#include "cli/messages.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_EXCERPT = 200 };

#define BOLD "\33[1m"
#define GREEN "\33[1;32m"
#define PLAIN "\33[0m"

static const struct {
    char name[8], capitals[8], colour[8];
} severities[] = {[DEMI_ERROR] = {"error", "ERROR", "\33[1;31m"},
                  [DEMI_WARNING] = {"warning", "WARNING", "\33[1;35m"},
                  [DEMI_NOTE] = {"note", "NOTE", "\33[1;36m"}};

static void paint(const Log *log, const char *colour)
{
    if (log->style.colour == COLOUR_ALWAYS)
        buffer_add(log->text, colour);
}

/* A control character would move the cursor, or start a line that looks like another message. */
static void add_printable(const Log *log, const char *text, size_t size)
{
    size_t start = log->text->size;
    buffer_add_bytes(log->text, text, size);
    for (size_t i = start; i < log->text->size; i++)
        if ((unsigned char)log->text->bytes[i] < ' ' && log->text->bytes[i] != '\t')
            log->text->bytes[i] = ' ';
}

static void add_text(const Log *log, const char *text)
{
    add_printable(log, text, strlen(text));
}

/* Free it. */
static Buffer path_to_show(const MessageStyle *style, const char *file)
{
    Buffer path = {0};
    bool is_absolute = *file == '/' || *file == '\\' || (*file && file[1] == ':');
    if (style->folder && *style->folder && !is_absolute)
        buffer_format(&path, "%s/", style->folder);
    buffer_add(&path, file);
    char *absolute = style->shows_absolute_paths ? platform_real_path(buffer_text(&path)) : NULL;
    if (absolute || (style->numbered_file && strcmp(style->numbered_file, file) == 0)) {
        buffer_free(&path);
        buffer_add(&path, absolute ? absolute : "0");
    }
    free(absolute);
    return path;
}

static void add_place(const Log *log, const demi_position *position)
{
    Buffer path = path_to_show(&log->style, position->file);
    add_text(log, buffer_text(&path));
    buffer_format(log->text, ":%u:", position->line);
    if (log->style.shows_columns || log->style.form == FORM_GCC)
        buffer_format(log->text, "%u:", position->column);
    buffer_free(&path);
}

/* Of a long line, only the part around the column. */
static void add_excerpt(const Log *log, const demi_position *position)
{
    uint32_t length = position->line_length, column = position->column - 1 < length ? position->column - 1 : length;
    uint32_t start = column > WIDEST_EXCERPT / 2 && length > WIDEST_EXCERPT ? column - WIDEST_EXCERPT / 2 : 0;
    uint32_t end = length - start > WIDEST_EXCERPT ? start + WIDEST_EXCERPT : length;
    size_t before = log->text->size;
    buffer_format(log->text, "%5u", position->line);
    int margin = (int)(log->text->size - before);
    buffer_add(log->text, " | ");
    add_printable(log, position->line_text + start, end - start);
    buffer_format(log->text, "\n%*s | ", margin, "");
    for (uint32_t i = start; i < column; i++)
        if ((position->line_text[i] & 0xC0) != 0x80)
            buffer_add(log->text, position->line_text[i] == '\t' ? "\t" : " ");
    paint(log, GREEN);
    for (uint32_t i = 0; i == 0 || (i < position->length && column + i < end); i++)
        buffer_add(log->text, i ? "~" : "^");
    paint(log, PLAIN);
    buffer_add(log->text, "\n");
}

static void add_gcc_form(const Log *log, const demi_diagnostic *diagnostic)
{
    paint(log, BOLD);
    if (diagnostic->position.file)
        add_place(log, &diagnostic->position);
    else
        buffer_format(log->text, "%s:", log->style.program);
    paint(log, severities[diagnostic->severity].colour);
    buffer_format(log->text, " %s: ", severities[diagnostic->severity].name);
    paint(log, PLAIN);
    add_text(log, diagnostic->message);
    if (diagnostic->warning)
        buffer_format(log->text, " [-W%s]", diagnostic->warning);
    buffer_add(log->text, "\n");
    if (diagnostic->position.file && log->style.form == FORM_GCC)
        add_excerpt(log, &diagnostic->position);
}

static void add_glslang_form(const Log *log, const demi_diagnostic *diagnostic)
{
    buffer_format(log->text, "%s: ", severities[diagnostic->severity].capitals);
    if (diagnostic->position.file) {
        add_place(log, &diagnostic->position);
        buffer_add(log->text, " ");
    }
    add_text(log, diagnostic->message);
    buffer_add(log->text, "\n");
}

/* All but the closing brace. */
static void open_object(const Log *log, const demi_diagnostic *diagnostic)
{
    const demi_position *position = &diagnostic->position;
    buffer_format(log->text, "{\"severity\": \"%s\", \"message\": ", severities[diagnostic->severity].name);
    buffer_add_json(log->text, diagnostic->message);
    if (diagnostic->warning)
        buffer_format(log->text, ", \"warning\": \"%s\"", diagnostic->warning);
    if (!position->file)
        return;
    Buffer path = path_to_show(&log->style, position->file);
    buffer_add(log->text, ", \"file\": ");
    buffer_add_json(log->text, buffer_text(&path));
    buffer_format(log->text, ", \"line\": %u, \"column\": %u, \"length\": %u", position->line, position->column,
                  position->length);
    buffer_free(&path);
}

/* Its notes, if it has any, are the result's from `index` on. */
static void add_json_form(const Log *log, const demi_diagnostic *diagnostic, const demi_result *result, size_t index)
{
    open_object(log, diagnostic);
    buffer_add(log->text, ", \"notes\": [");
    const demi_diagnostic *note;
    for (size_t i = index; result && (note = demi_result_diagnostic(result, i)) && note->severity == DEMI_NOTE; i++) {
        buffer_add(log->text, i > index ? ", " : "");
        open_object(log, note);
        buffer_add(log->text, "}");
    }
    buffer_add(log->text, "]}\n");
}

static void add_mark(const Log *log, demi_severity severity)
{
    if (log->style.mark && severity != DEMI_NOTE)
        buffer_add_bytes(log->text, &log->style.mark, 1);
}

static void add_unplaced(const Log *log, demi_severity severity, const char *message)
{
    demi_diagnostic diagnostic = {.severity = severity, .message = message};
    add_mark(log, severity);
    if (log->style.form == FORM_JSON)
        add_json_form(log, &diagnostic, NULL, 0);
    else
        add_gcc_form(log, &diagnostic);
}

void log_note(const Log *log, const char *text)
{
    add_unplaced(log, DEMI_NOTE, text);
}

bool log_complaint(const Log *log, const char *pattern, ...)
{
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, pattern);
    buffer_format_list(&message, pattern, arguments);
    va_end(arguments);
    add_unplaced(log, DEMI_ERROR, message.has_failed ? "out of memory" : buffer_text(&message));
    buffer_free(&message);
    return false;
}

static void add_totals(const Log *log, unsigned errors, unsigned warnings, demi_status status)
{
    if (log->style.form == FORM_GLSLANG && status == DEMI_COMPILE_ERROR)
        buffer_format(log->text, "ERROR: %u compilation errors.  No code generated.\n", errors);
    if (log->style.form != FORM_GLSLC || errors + warnings == 0)
        return;
    if (warnings)
        buffer_format(log->text, "%u warning%s %s", warnings, warnings == 1 ? "" : "s", errors ? "and " : "");
    if (errors)
        buffer_format(log->text, "%u error%s ", errors, errors == 1 ? "" : "s");
    buffer_add(log->text, "generated.\n");
}

void log_diagnostics(const Log *log, const demi_result *result)
{
    unsigned counts[DEMI_NOTE + 1] = {0};
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++) {
        counts[diagnostic->severity]++;
        add_mark(log, diagnostic->severity);
        if (log->style.form == FORM_GLSLANG)
            add_glslang_form(log, diagnostic);
        else if (log->style.form != FORM_JSON)
            add_gcc_form(log, diagnostic);
        else if (diagnostic->severity != DEMI_NOTE)
            add_json_form(log, diagnostic, result, i + 1);
    }
    add_totals(log, counts[DEMI_ERROR], counts[DEMI_WARNING], demi_result_status(result));
}
