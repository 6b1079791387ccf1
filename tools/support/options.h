/* The one parser of command lines. A program describes its options in a table, which also gives its help.
 *
 *     OptionParser parser = {.table = options, .arena = arena, .rest = arguments, .fields = &settings};
 *     for (OptionStep step; (step = options_next(&parser)) != OPTION_END;)
 *         ...
 *
 * Nothing here prints: a mistake is described in the parser's `complaint`. */
#ifndef DEMI_SUPPORT_OPTIONS_H
#define DEMI_SUPPORT_OPTIONS_H

#include "support/strings.h"

typedef struct OptionParser OptionParser;

/* Acts on the option in hand. Returns false once it has complained. */
typedef bool OptionHandler(OptionParser *parser);

/* For a table that serves one kind of command line. */
enum { EVERY_MODE = 0xFF };

typedef struct {
    unsigned modes;        /* a bit for each kind of command line that has it; 0 ends the table */
    const char *spellings; /* separated by ", "; null in a heading of the help */

    /* The value's name, as the help shows it; "" if there is none. A value may always be the next argument. It may also
     * follow a long spelling after '=', and a spelling of one letter directly, unless its name starts with a space. */
    const char *value;

    OptionHandler *handle;
    int target, number; /* for the handler: what to set, and to what */
    const char *help;   /* null for an option that the help leaves out */
} Option;

struct OptionParser {
    /* The program sets these. */
    const Option *table; /* the first row that fits an argument takes it */
    unsigned mode;       /* which rows count; 0 for all */
    bool ignores_case;   /* of long options */
    bool joins_letters;  /* a value may follow any spelling of one letter directly, as in -j4 */
    Arena *arena;
    Strings rest; /* the arguments that are left */
    void *fields; /* the struct that the option_store_* handlers write to */
    void *context;

    /* These describe the latest step. */
    const Option *option;
    const char *argument; /* the operand, or the argument that names the option */
    const char *value;    /* null if the option takes none */
    const char *complaint;
    bool is_past_options; /* "--" has been passed */
};

typedef enum {
    OPTION_END,
    OPTION_TAKEN,
    OPTION_OPERAND, /* `argument` is no option; "-" counts as an operand */
    OPTION_UNKNOWN, /* `argument` looks like an option, and no row has it */
    OPTION_WRONG,   /* `complaint` says why */
} OptionStep;

/* Takes the next argument, with any values that belong to it. */
OptionStep options_next(OptionParser *parser);

/* Adds a line for each option of this mode, with the help starting at `column`. */
void options_add_help(Text *text, const Option *table, unsigned mode, int column);

/* For handlers */

/* Sets the complaint, and returns false. */
bool option_fail(OptionParser *parser, const char *pattern, ...) PRINTF_LIKE(2);

/* Complains that the value is not what `wanted` describes, or with null, not what the row's value does. */
bool option_fail_value(OptionParser *parser, const char *wanted);

/* The argument that names the option, without any value after '='. */
const char *option_name(const OptionParser *parser);

/* The argument that many places on, without taking it; "" if there is none. */
const char *option_peek(const OptionParser *parser, size_t ahead);

/* Makes the next argument the value in hand. */
bool option_take_value(OptionParser *parser);

/* The row's value lists choices, as "=a|b|c". The first stands for the row's number, and the others follow it. */
bool option_choose(OptionParser *parser, int *chosen);

/* Handlers whose row's target is an offset in `fields`. They store true, the row's number as an int, the value, and the
 * number that option_choose gives. */
OptionHandler option_store_switch, option_store_number, option_store_text, option_store_choice;

#endif
