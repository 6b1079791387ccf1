/* Gathers messages as text, in the form that the flags chose. */
#include "command/log.h"

#include "base/path.h"
#include "support/platform.h"

/* A message that the library is printing. */
typedef struct {
    Text text;
    const MessageStyle *style;
} Draft;

static void write_to_draft(void *context, const char *bytes, size_t size)
{
    text_add_bytes(&((Draft *)context)->text, bytes, size);
}

static const char *name_file(void *context, const char *file)
{
    Draft *draft = context;
    const MessageStyle *style = draft->style;
    const char *path = style->folder ? path_join(draft->text.arena, style->folder, file) : file;

    char *absolute = style->shows_absolute_paths ? platform_real_path(path) : NULL;
    if (absolute) {
        path = arena_duplicate(draft->text.arena, absolute);
        free(absolute);
        return path;
    }
    return style->numbered_file && is_same_text(style->numbered_file, file) ? "0" : path;
}

static demi_printer printer_for(Draft *draft)
{
    return (demi_printer){.write = write_to_draft,
                          .context = draft,
                          .form = draft->style->form,
                          .has_colour = draft->style->colour == COLOUR_ALWAYS,
                          .shows_columns = draft->style->shows_columns,
                          .program = draft->style->program,
                          .name_file = name_file};
}

const char *message_line(Arena *arena, MessageStyle style, demi_severity severity, const char *text)
{
    Draft draft = {{.arena = arena}, &style};
    demi_printer printer = printer_for(&draft);
    demi_print_message(&printer, severity, text);
    return text_string(&draft.text);
}

bool log_complaint(const Log *log, const char *pattern, ...)
{
    Text text = {.arena = log->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(&text, pattern, arguments);
    va_end(arguments);

    const char *line = message_line(log->arena, log->style, DEMI_ERROR, text_string(&text));
    VECTOR_PUSH(log->arena, *log->messages, line);
    return false;
}

/* Moves the draft's text, if it has any, to the log. */
static void add_draft(const Log *log, Draft *draft)
{
    if (draft->text.bytes.count)
        VECTOR_PUSH(log->arena, *log->messages, text_string(&draft->text));
    draft->text = (Text){.arena = log->arena};
}

void log_result(const Log *log, const demi_result *result)
{
    Draft draft = {{.arena = log->arena}, &log->style};
    demi_printer printer = printer_for(&draft);

    for (size_t i = 0; demi_result_diagnostic(result, i);) {
        i = demi_print_diagnostic(&printer, result, i);
        add_draft(log, &draft);
    }

    demi_print_totals(&printer, result);
    add_draft(log, &draft);
}

/* One write keeps the lines together when several compilers share a terminal. */
void print_messages(Strings messages, FILE *stream)
{
    if (messages.count == 0)
        return;

    Arena arena = arena_new();
    Text text = {.arena = &arena};
    for (size_t i = 0; i < messages.count; i++)
        text_add(&text, messages.items[i]);
    fputs(text_string(&text), stream);
    arena_release(&arena);
}

bool terminal_has_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if ((refusal && *refusal) || !terminal || is_same_text(terminal, "dumb"))
        return false;
    return platform_terminal_columns(stderr) > 0;
}
