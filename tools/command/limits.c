/* The device's limits, from .conf files and -flimit: names and values, separated by white space. */
#include "command/run.h"

#define WHITE_SPACE " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Returns the next word, having ended it with a zero; "" if there is none. */
static const char *take_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, WHITE_SPACE);
    char *end = word + strcspn(word, WHITE_SPACE);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

static bool is_limit(const char *name)
{
    int32_t value;
    for (size_t i = 0; demi_limit(i, &value); i++)
        if (is_same_text(demi_limit(i, &value), name))
            return true;
    return false;
}

/* `origin` is what messages call the text. */
static bool apply_text(Run *run, demi_options *options, const char *origin, Bytes settings)
{
    char *text = arena_string(run->arena, settings.data, settings.size);
    if (starts_with(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);

    for (const char *name = take_word(&text); *name; name = take_word(&text)) {
        const char *number = take_word(&text);
        char *rest;
        long long value = strtoll(number, &rest, 10);
        bool is_number = rest > number && !*rest;
        if (!is_number || value < INT32_MIN || value > INT32_MAX)
            return log_complaint(&run->log, "%s: '%.100s' needs a number after it", origin, name);

        if (!is_limit(name))
            return log_complaint(&run->log, "%s: there is no limit '%.100s'", origin, name);
        if (!demi_options_set_limit(options, name, (int32_t)value))
            return log_complaint(&run->log, "%s: '%s 0' is not supported", origin, name);
    }
    return true;
}

bool apply_limits(Run *run, demi_options *options)
{
    for (size_t i = 0; i < run->command->limits.count; i++) {
        LimitList list = run->command->limits.items[i];
        Bytes settings = {list.text, strlen(list.text)};
        if (list.is_path && !run_read(run, list.text, &settings))
            return false;
        if (!apply_text(run, options, list.is_path ? list.text : "-flimit", settings))
            return false;
    }
    return true;
}

bool command_apply_limits(Command *command, demi_reader *read, void *context)
{
    Strings messages = {0};
    Host host = {.context = context, .read = read, .messages = &messages};
    Run run = {
        .command = command, .host = &host, .arena = command->arena, .log = {command->arena, command->style, &messages}};
    bool is_applied = apply_limits(&run, command->options);
    run_free_files(&run);

    if (!is_applied)
        command->complaint = arena_string(command->arena, messages.items[0], strcspn(messages.items[0], "\n"));
    return is_applied;
}
