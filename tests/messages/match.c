/* Decides which literals a message was made from. A loose pattern such as "%s needs a location" also matches what other
 * patterns print, so of the whole patterns that match, only those with the most fixed text count. */
#include "messages.h"

#include <string.h>

static bool is_directive(const char *pattern)
{
    return pattern[0] == '%' && pattern[1] && pattern[1] != '%';
}

/* Whether the pattern matches the start of `text`, or all of it if `to_end`. */
static bool matches(const char *pattern, const char *text, bool to_end)
{
    for (; *pattern && !is_directive(pattern); pattern++, text++) {
        pattern += pattern[0] == '%' && pattern[1];
        if (*pattern != *text)
            return false;
    }
    if (!*pattern)
        return !to_end || !*text;

    for (size_t skipped = 0, length = strlen(text); skipped <= length; skipped++)
        if (matches(pattern + 2, text + skipped, to_end))
            return true;
    return false;
}

static bool matches_inside(const char *pattern, const char *text, bool to_end)
{
    for (; *text; text++)
        if (matches(pattern, text, to_end))
            return true;
    return false;
}

static size_t fixed_length(const char *pattern)
{
    size_t length = 0;
    for (; *pattern; pattern++) {
        length += !is_directive(pattern);
        pattern += pattern[0] == '%' && pattern[1];
    }
    return length;
}

/* Empty if no whole pattern matches, as when the message came through a wrapper. */
static const char *closest_pattern(const Literals *literals, const char *message)
{
    const char *closest = "";
    for (const Literal *literal = literals->items; literal < literals->items + literals->count; literal++) {
        if (literal->extent != EXTENT_WHOLE || !matches(literal->text, message, true))
            continue;
        if (fixed_length(literal->text) > fixed_length(closest))
            closest = literal->text;
    }
    return closest;
}

static bool is_made_from(const char *message, const char *closest, const Literal *literal)
{
    if (literal->extent == EXTENT_WHOLE)
        return matches(literal->text, message, true) && fixed_length(literal->text) == fixed_length(closest);

    /* A part does not count where it only repeats some words of the message's own pattern. */
    bool is_in_pattern = strstr(closest, literal->text) && strcmp(closest, literal->text) != 0;
    return !is_in_pattern && matches_inside(literal->text, message, literal->extent == EXTENT_ENDING);
}

void match_message(Literals *literals, const char *message)
{
    const char *closest = closest_pattern(literals, message);
    for (Literal *literal = literals->items; literal < literals->items + literals->count; literal++)
        if (!literal->is_provoked)
            literal->is_provoked = is_made_from(message, closest, literal);
}
