/* What a program tells its user. The library spells the messages; this gathers them, in the style that the flags chose.
 */
#ifndef DEMI_COMMAND_LOG_H
#define DEMI_COMMAND_LOG_H

#include "demi/demi.h"
#include "support/strings.h"

#include <stdio.h>

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } Colour;

typedef struct {
    const char *program; /* which signs the messages that have no place in a file */
    demi_form form;
    Colour colour;
    bool shows_columns, shows_absolute_paths;
    const char *numbered_file; /* is called "0", as glslang does when it only checks */
    const char *folder;        /* that relative paths start from; null for the current one */
} MessageStyle;

typedef struct {
    Arena *arena;
    MessageStyle style;
    Strings *messages; /* each is whole lines, and an error or warning is one with its notes */
} Log;

/* A message that is not about a shader's text, as a line in this style. */
const char *message_line(Arena *arena, MessageStyle style, demi_severity severity, const char *text);

/* Adds such an error, and returns false. */
bool log_complaint(const Log *log, const char *pattern, ...) PRINTF_LIKE(2);

/* Adds each of the result's diagnostics, and then its totals. */
void log_result(const Log *log, const demi_result *result);

void print_messages(Strings messages, FILE *stream);

/* Whether the standard error is a terminal, and its user wants colour. */
bool terminal_has_colour(void);

#endif
