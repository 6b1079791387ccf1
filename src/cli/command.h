/* A command line, once it is parsed. The program uses the library through its public header alone. */
#ifndef DEMI_CLI_COMMAND_H
#define DEMI_CLI_COMMAND_H

#include "demi/demi.h"

#include <stdio.h>

typedef enum { EXIT_OK, EXIT_USAGE, EXIT_COMPILE, EXIT_LINK } ExitCode;
typedef enum {
    ACTION_COMPILE,
    ACTION_TRIM,
    ACTION_PREPROCESS,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_LIST_EXTENSIONS
} Action;

enum { NO_STAGE = -1, NO_VERSION = -1 };

typedef struct {
    Action action;
    demi_options *options;
    const char **inputs;
    size_t input_count;
    const char *output; /* null for the stage's usual name */
    const char *entry_point, *source_entry_point;
    demi_client client;
    int stage;
    int implied_spirv, chosen_spirv; /* minor versions: of the Vulkan version, and asked for by name */
    bool reads_stdin, lists_requirements;
} Command;

/* flags.c: prints a message and returns false if the line is wrong. */
bool command_parse(Command *command, int argc, char **argv);
void command_print_help(void);

/* stage.c */
int stage_of_name(const char *name);
int stage_of_path(const char *path);
const char *stage_name(int stage);

/* messages.c: complain returns false. */
bool complain(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
void print_diagnostics(const demi_result *result);
bool print_requirements(const demi_result *result, const char *path);

/* files.c: each prints why it failed. */
typedef struct {
    char *bytes; /* from malloc */
    size_t size;
} Contents;

/* A null path is the standard input. */
bool file_read(const char *path, Contents *contents);

/* The file is replaced whole or not at all. "-" is the standard output. */
bool file_write(const char *path, const void *bytes, size_t size);

#endif
