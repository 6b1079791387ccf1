/* Printing a build's own errors. */
#include "demi/build/errors.h"

#include "command/log.h"

#include <errno.h>

static void print_error(const char *place, const char *pattern, va_list arguments)
{
    Arena arena = arena_new();
    Text text = {.arena = &arena};
    text_printf_list(&text, pattern, arguments);

    MessageStyle style = {.program = place, .colour = terminal_has_colour() ? COLOUR_ALWAYS : COLOUR_NEVER};
    fputs(message_line(&arena, style, DEMI_ERROR, text_string(&text)), stderr);
    arena_release(&arena);
}

bool build_fail(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    print_error("demi", pattern, arguments);
    va_end(arguments);
    return false;
}

bool build_fail_at(const char *place, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    print_error(place, pattern, arguments);
    va_end(arguments);
    return false;
}

bool build_fail_to_write(const char *path)
{
    return build_fail("cannot write '%s': %s", path, strerror(errno));
}
