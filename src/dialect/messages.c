/* Messages in the forms that other tools read: gcc's, glslang's, glslc's and JSON. Nothing here allocates. */
#include "dialect/dialect.h"

#include "base/json.h"

#include <stdio.h>

enum { WIDEST_EXCERPT = 200, LONGEST_NUMBERS = 100 };

#define BOLD "\33[1m"
#define GREEN "\33[1;32m"
#define PLAIN "\33[0m"

static const struct {
    char name[8], capitals[8], colour[8];
} severities[] = {
    [DEMI_ERROR] = {"error", "ERROR", "\33[1;31m"},
    [DEMI_WARNING] = {"warning", "WARNING", "\33[1;35m"},
    [DEMI_NOTE] = {"note", "NOTE", "\33[1;36m"},
};

static void print(const demi_printer *printer, const char *text)
{
    printer->write(printer->context, text, strlen(text));
}

/* For short patterns with numbers alone. Returns how many bytes it printed. */
static int print_numbers(const demi_printer *printer, const char *pattern, ...)
{
    char text[LONGEST_NUMBERS];
    va_list arguments;
    va_start(arguments, pattern);
    int length = vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);

    print(printer, text);
    return length;
}

static void paint(const demi_printer *printer, const char *colour)
{
    if (printer->has_colour)
        print(printer, colour);
}

/* A control character would move the cursor, or start a line that looks like another message, so it becomes a space. */
static void print_user_bytes(const demi_printer *printer, const char *text, size_t size)
{
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] >= ' ' || text[i] == '\t')
            continue;
        printer->write(printer->context, text + start, i - start);
        print(printer, " ");
        start = i + 1;
    }
    printer->write(printer->context, text + start, size - start);
}

static void print_user_text(const demi_printer *printer, const char *text)
{
    print_user_bytes(printer, text, strlen(text));
}

static const char *file_name(const demi_printer *printer, const demi_position *position)
{
    return printer->name_file ? printer->name_file(printer->context, position->file) : position->file;
}

static void print_place(const demi_printer *printer, const demi_position *position)
{
    print_user_text(printer, file_name(printer, position));
    print_numbers(printer, ":%u:", position->line);
    if (printer->shows_columns || printer->form == DEMI_FORM_GCC)
        print_numbers(printer, "%u:", position->column);
}

/* Marks the bytes of the line from `start` to `end`: a caret at the position, and tildes under the rest of the range.
 */
static void print_underline(const demi_printer *printer, const demi_diagnostic *diagnostic, uint32_t start,
                            uint32_t end)
{
    const demi_position *position = &diagnostic->position;
    const demi_range *range = &diagnostic->range;
    const char *line = position->line_text;
    uint32_t caret = MIN(position->column - 1, position->line_length);

    /* A range that goes beyond this line is underlined to the line's ends, but not under its indentation. */
    uint32_t first = range->line == position->line ? range->column - 1 : (uint32_t)strspn(line, " \t");
    uint32_t last = range->end_line == position->line ? MIN(range->end_column - 1, end) : end;
    first = MAX(MIN(first, caret), start);

    for (uint32_t i = start; i < MAX(last, caret + 1); i++) {
        if (i == first)
            paint(printer, GREEN);

        bool continues_character = i != caret && (line[i] & 0xC0) == 0x80;
        if (continues_character)
            continue;
        if (i == caret)
            print(printer, "^");
        else if (line[i] == '\t')
            print(printer, "\t");
        else
            print(printer, i < first ? " " : "~");
    }
    paint(printer, PLAIN);
}

/* Of a long line, only the part around the position is shown. */
static void print_excerpt(const demi_printer *printer, const demi_diagnostic *diagnostic)
{
    const demi_position *position = &diagnostic->position;
    uint32_t length = position->line_length;
    uint32_t caret = MIN(position->column - 1, length);
    uint32_t start = length > WIDEST_EXCERPT && caret > WIDEST_EXCERPT / 2 ? caret - WIDEST_EXCERPT / 2 : 0;
    uint32_t end = MIN(length, start + WIDEST_EXCERPT);

    int margin = print_numbers(printer, "%5u", position->line);
    print(printer, " | ");
    print_user_bytes(printer, position->line_text + start, end - start);

    print_numbers(printer, "\n%*s | ", margin, "");
    print_underline(printer, diagnostic, start, end);
    print(printer, "\n");
}

/* Editors know glslc's messages by the shape `'TOKEN' : TEXT`, and take the severity to reach to the last colon but
 * one. So a message that has a colon of its own is left as it is. */
static void print_token(const demi_printer *printer, const demi_diagnostic *diagnostic)
{
    const demi_position *position = &diagnostic->position;
    if (strstr(diagnostic->message, ": "))
        return;

    uint32_t start = MIN(position->column - 1, position->line_length);
    uint32_t length = MIN(position->length, position->line_length - start);
    print(printer, "'");
    if (length && length <= WIDEST_EXCERPT)
        print_user_bytes(printer, position->line_text + start, length);
    print(printer, "' : ");
}

/* glslc's form is gcc's, with the token in place of the column and the excerpt. */
static void print_gcc_form(const demi_printer *printer, const demi_diagnostic *diagnostic)
{
    paint(printer, BOLD);
    if (diagnostic->position.file) {
        print_place(printer, &diagnostic->position);
    } else {
        print(printer, printer->program ? printer->program : "demi");
        print(printer, ":");
    }

    paint(printer, severities[diagnostic->severity].colour);
    print(printer, " ");
    print(printer, severities[diagnostic->severity].name);
    print(printer, ": ");
    paint(printer, PLAIN);

    if (diagnostic->position.file && printer->form == DEMI_FORM_GLSLC)
        print_token(printer, diagnostic);
    print_user_text(printer, diagnostic->message);
    if (diagnostic->warning) {
        print(printer, " [-W");
        print(printer, diagnostic->warning);
        print(printer, "]");
    }
    print(printer, "\n");

    if (diagnostic->position.file && printer->form == DEMI_FORM_GCC)
        print_excerpt(printer, diagnostic);
}

static void print_glslang_form(const demi_printer *printer, const demi_diagnostic *diagnostic)
{
    print(printer, severities[diagnostic->severity].capitals);
    print(printer, ": ");
    if (diagnostic->position.file) {
        print_place(printer, &diagnostic->position);
        print(printer, " ");
    }
    print_user_text(printer, diagnostic->message);
    print(printer, "\n");
}

/* glslang and glslc have no notes, so editors take any line in their forms for an error or a warning. */
static void print_plain_note(const demi_printer *printer, const demi_diagnostic *note)
{
    print(printer, "    note: ");
    print_user_text(printer, note->message);
    if (note->position.file) {
        print(printer, " (");
        print_user_text(printer, file_name(printer, &note->position));
        print_numbers(printer, printer->shows_columns ? ":%u:%u)" : ":%u)", note->position.line, note->position.column);
    }
    print(printer, "\n");
}

static void print_json_string(const demi_printer *printer, const char *before, const char *text)
{
    print(printer, before);
    json_write_string(printer->write, printer->context, text);
}

/* Prints all of the object but its closing brace. */
static void open_json_object(const demi_printer *printer, const demi_diagnostic *diagnostic)
{
    print_json_string(printer, "{\"severity\": ", severities[diagnostic->severity].name);
    print_json_string(printer, ", \"message\": ", diagnostic->message);
    if (diagnostic->warning)
        print_json_string(printer, ", \"warning\": ", diagnostic->warning);

    const demi_position *position = &diagnostic->position;
    const demi_range *range = &diagnostic->range;
    if (!position->file)
        return;

    print_json_string(printer, ", \"file\": ", file_name(printer, position));
    print_numbers(printer, ", \"line\": %u, \"column\": %u, \"length\": %u", position->line, position->column,
                  position->length);
    print_numbers(printer, ", \"range\": [%u, %u, %u, %u]", range->line, range->column, range->end_line,
                  range->end_column);
    if (diagnostic->replacement)
        print_json_string(printer, ", \"replacement\": ", diagnostic->replacement);
}

static void print_json_form(const demi_printer *printer, const demi_diagnostic *diagnostic, size_t note_count)
{
    open_json_object(printer, diagnostic);
    print(printer, ", \"notes\": [");
    for (size_t i = 1; i <= note_count; i++) {
        print(printer, i > 1 ? ", " : "");
        open_json_object(printer, &diagnostic[i]);
        print(printer, "}");
    }
    print(printer, "]}\n");
}

void dialect_print_message(const demi_printer *printer, const demi_diagnostic *diagnostic, size_t note_count)
{
    if (printer->form == DEMI_FORM_JSON) {
        print_json_form(printer, diagnostic, note_count);
        return;
    }

    for (size_t i = 0; i <= note_count; i++) {
        if (i > 0 && printer->form != DEMI_FORM_GCC)
            print_plain_note(printer, &diagnostic[i]);
        else if (printer->form == DEMI_FORM_GLSLANG)
            print_glslang_form(printer, &diagnostic[i]);
        else
            print_gcc_form(printer, &diagnostic[i]);
    }
}

void dialect_print_totals(const demi_printer *printer, demi_status status, unsigned errors, unsigned warnings)
{
    if (printer->form == DEMI_FORM_GLSLANG && status == DEMI_COMPILE_ERROR)
        print_numbers(printer, "ERROR: %u compilation errors.  No code generated.\n", errors);
    if (printer->form != DEMI_FORM_GLSLC || errors + warnings == 0)
        return;

    if (warnings)
        print_numbers(printer, warnings == 1 ? "%u warning " : "%u warnings ", warnings);
    if (warnings && errors)
        print(printer, "and ");
    if (errors)
        print_numbers(printer, errors == 1 ? "%u error " : "%u errors ", errors);
    print(printer, "generated.\n");
}
