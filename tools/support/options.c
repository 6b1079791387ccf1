/* Matches arguments against a table of options, and prints the table as help. */
#include "support/options.h"

#include <ctype.h>

enum { LETTER_SPELLING = 2 }; /* the length of one such as -I */

bool option_fail(OptionParser *parser, const char *pattern, ...)
{
    Text complaint = {.arena = parser->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(&complaint, pattern, arguments);
    va_end(arguments);

    parser->complaint = text_string(&complaint);
    return false;
}

const char *option_name(const OptionParser *parser)
{
    return arena_string(parser->arena, parser->argument, strcspn(parser->argument, "="));
}

bool option_fail_value(OptionParser *parser, const char *wanted)
{
    const char *form = parser->option->value;
    if (!wanted && !strchr(" =", *form))
        return option_fail(parser, "'%s' should be %.2s%s", parser->argument, parser->argument, form);

    bool is_letter = parser->joins_letters && parser->argument[1] != '-';
    const char *name = is_letter ? parser->option->spellings : option_name(parser);
    return option_fail(parser, "%s takes %s, and not '%s'", name, wanted ? wanted : form + 1, parser->value);
}

const char *option_peek(const OptionParser *parser, size_t ahead)
{
    return ahead < parser->rest.count ? parser->rest.items[ahead] : "";
}

static const char *take_argument(OptionParser *parser)
{
    const char *argument = parser->rest.items[0];
    parser->rest = strings_after(parser->rest, 1);
    return argument;
}

bool option_take_value(OptionParser *parser)
{
    const char *form = parser->option->value;
    if (parser->rest.count == 0)
        return option_fail(parser, "%s needs %s after it", parser->argument, form + strspn(form, " ="));

    parser->value = take_argument(parser);
    return true;
}

static bool argument_starts_with(const OptionParser *parser, const char *spelling, size_t length)
{
    bool ignores_case = parser->ignores_case && spelling[1] == '-';
    for (size_t i = 0; i < length; i++) {
        int wanted = (unsigned char)spelling[i], given = (unsigned char)parser->argument[i];
        if (ignores_case ? tolower(wanted) != tolower(given) : wanted != given)
            return false;
    }
    return true;
}

/* The value that lies in the argument after a spelling of this length, as in -Ifolder or --emit=msl; null if none. */
static const char *attached_value(const OptionParser *parser, const Option *option, size_t length)
{
    const char *rest = parser->argument + length;
    if (!*rest || !*option->value)
        return NULL;
    if (length == LETTER_SPELLING)
        return *option->value != ' ' || parser->joins_letters ? rest : NULL;
    return *rest == '=' ? rest + 1 : NULL;
}

/* Whether the argument in hand names the option. If it holds the value too, that becomes the parser's. */
static bool match(OptionParser *parser, const Option *option)
{
    for (const char *spelling = option->spellings; *spelling; spelling += strspn(spelling, ", ")) {
        size_t length = strcspn(spelling, ",");
        if (argument_starts_with(parser, spelling, length)) {
            parser->value = attached_value(parser, option, length);
            if (parser->value || !parser->argument[length])
                return true;
        }
        spelling += length;
    }
    return false;
}

static bool is_in_mode(const Option *option, unsigned mode)
{
    return !mode || option->modes & mode;
}

static OptionStep take_option(OptionParser *parser)
{
    const Option *option = parser->table;
    while (option->modes && !(option->spellings && is_in_mode(option, parser->mode) && match(parser, option)))
        option++;
    if (!option->modes)
        return OPTION_UNKNOWN;

    parser->option = option;
    if (*option->value && !parser->value && !option_take_value(parser))
        return OPTION_WRONG;
    return option->handle(parser) ? OPTION_TAKEN : OPTION_WRONG;
}

OptionStep options_next(OptionParser *parser)
{
    if (!parser->is_past_options && is_same_text(option_peek(parser, 0), "--")) {
        parser->is_past_options = true;
        take_argument(parser);
    }
    if (parser->rest.count == 0)
        return OPTION_END;

    parser->argument = take_argument(parser);
    parser->option = NULL;
    parser->value = NULL;
    bool is_option = !parser->is_past_options && parser->argument[0] == '-' && parser->argument[1];
    return is_option ? take_option(parser) : OPTION_OPERAND;
}

static void add_help_line(Text *text, const Option *option, int column)
{
    uint32_t start = text->bytes.count;
    text_printf(text, "  %s%s", option->spellings, option->value);

    int width = (int)(text->bytes.count - start);
    if (width + 2 > column) {
        text_add(text, "\n");
        width = 0;
    }
    text_printf(text, "%*s%s\n", column - width, "", option->help);
}

void options_add_help(Text *text, const Option *table, unsigned mode, int column)
{
    for (const Option *option = table; option->modes; option++) {
        if (!option->spellings)
            text_printf(text, "\n%s:\n", option->help);
        else if (option->help && is_in_mode(option, mode))
            add_help_line(text, option, column);
    }
}

bool option_choose(OptionParser *parser, int *chosen)
{
    *chosen = parser->option->number;
    for (const char *separator = parser->option->value; *separator; ++*chosen) {
        const char *choice = separator + 1;
        size_t length = strcspn(choice, "|");
        if (length == strlen(parser->value) && strncmp(choice, parser->value, length) == 0)
            return true;
        separator = choice + length;
    }
    return option_fail_value(parser, NULL);
}

static bool store(const OptionParser *parser, const void *value, size_t size)
{
    memcpy((char *)parser->fields + parser->option->target, value, size);
    return true;
}

bool option_store_switch(OptionParser *parser)
{
    return store(parser, &(bool){true}, sizeof(bool));
}

bool option_store_number(OptionParser *parser)
{
    return store(parser, &parser->option->number, sizeof(int));
}

bool option_store_text(OptionParser *parser)
{
    return store(parser, (const void *)&parser->value, sizeof parser->value);
}

bool option_store_choice(OptionParser *parser)
{
    int chosen;
    return option_choose(parser, &chosen) && store(parser, &chosen, sizeof chosen);
}
