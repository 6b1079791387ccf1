/* What the program tells its user, in each of the forms that other tools read. */
#ifndef DEMI_CLI_MESSAGES_H
#define DEMI_CLI_MESSAGES_H

#include "cli/buffer.h"
#include "demi/demi.h"

typedef enum {
    FORM_GCC,     /* file:line:column: error: text, and then the line with a caret under it */
    FORM_GLSLANG, /* ERROR: file:line: text */
    FORM_GLSLC,   /* file:line: error: text */
    FORM_JSON,    /* an object on each line */
} MessageForm;

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } Colour;

typedef struct {
    const char *program; /* which signs the messages that have no place in a file */
    MessageForm form;
    Colour colour;
    bool shows_columns, shows_absolute_paths;
    const char *numbered_file; /* is called "0", as glslang does when it only checks */
    const char *folder;        /* that relative paths start from; null for the current one */
    char mark;                 /* unless 0, it comes before each error or warning, for a host to part them by */
} MessageStyle;

typedef struct {
    Buffer *text;
    MessageStyle style;
} Log;

/* An error that is not about a shader's text. It returns false. */
bool log_complaint(const Log *log, const char *pattern, ...) PRINTF_LIKE(2);
void log_note(const Log *log, const char *text);
void log_diagnostics(const Log *log, const demi_result *result);

#endif
