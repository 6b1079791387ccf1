/* Drawing the line of progress. */
#include "demi/build/progress.h"

#include "support/platform.h"
#include "support/strings.h"

#define SECONDS_BETWEEN_UPDATES 0.1

Progress progress_start(size_t task_count, bool is_quiet)
{
    return (Progress){.columns = is_quiet ? 0 : platform_terminal_columns(stderr), .task_count = task_count};
}

/* Spaces wipe the earlier text, since not every terminal knows the escape sequence for that. */
static void replace_line(Progress *progress, const char *text, int width)
{
    if (width > 0 || progress->width > 0)
        fprintf(stderr, "\r%*s\r%.*s", progress->width, "", width, text);
    progress->width = width;
}

void progress_clear(Progress *progress)
{
    replace_line(progress, "", 0);
}

static void show(Progress *progress)
{
    Arena arena = arena_new();
    Text line = {.arena = &arena};
    size_t percentage = 100 * progress->finished_count / progress->task_count;
    text_printf(&line, "[%zu/%zu] %zu%%", progress->finished_count, progress->task_count, percentage);
    if (progress->failed_count > 0)
        text_printf(&line, ", %zu failed", progress->failed_count);

    /* A character in the last column could wrap the line. */
    unsigned width = MIN(line.bytes.count, progress->columns - 1);
    replace_line(progress, text_string(&line), (int)width);
    arena_release(&arena);
}

void progress_count_task(Progress *progress, bool has_failed)
{
    progress->finished_count++;
    if (has_failed)
        progress->failed_count++;
    if (progress->columns == 0)
        return;

    double now = platform_seconds();
    if (now >= progress->next_update) {
        progress->next_update = now + SECONDS_BETWEEN_UPDATES;
        show(progress);
    }
}
