/* A command line: parsing it, and carrying it out. Nothing here prints, exits or has state of its own, so many threads
 * may each run a command. The library is used through its public header alone. */
#ifndef DEMI_CLI_COMMAND_H
#define DEMI_CLI_COMMAND_H

#include "cli/messages.h"
#include "platform/platform.h"

/* Whose flags, messages and exit codes. One bit each. */
typedef enum { DIALECT_DEMI = 1, DIALECT_GLSLANG = 2, DIALECT_GLSLC = 4 } Dialect;

typedef enum { EXIT_OK, EXIT_USAGE, EXIT_COMPILE, EXIT_LINK } ExitCode;
typedef enum { ACTION_COMPILE, ACTION_PREPROCESS, ACTION_LIST_DEPENDENCIES, ACTION_TRIM } Action;
typedef enum {
    ABOUT_NOTHING,
    ABOUT_FLAGS,
    ABOUT_VERSION,
    ABOUT_BARE_VERSION,
    ABOUT_EXTENSIONS,
    ABOUT_WARNINGS,
    ABOUT_LIMITS
} About;
typedef enum { OPTIMIZE_NOTHING, OPTIMIZE_SPEED, OPTIMIZE_SIZE } Optimization;

/* The first four are the choices of --emit. Then come -x, -mfmt=c and -mfmt=num. */
typedef enum {
    FORMAT_SPIRV,
    FORMAT_ASSEMBLY,
    FORMAT_MSL,
    FORMAT_HLSL,
    FORMAT_HEX,
    FORMAT_INITIALIZER,
    FORMAT_NUMBERS
} Format;

enum { NO_STAGE = -1, NO_VERSION = -1 };

typedef struct {
    const char *path; /* null for the standard input */
    int stage;        /* NO_STAGE unless a flag gives it */
} Input;

typedef struct {
    const char *text; /* pairs of a name and a value, or the path of a file of them */
    bool is_path;
} LimitList;

/* Its texts lie in the arguments that it was parsed from. */
typedef struct {
    Dialect dialect;
    Action action;
    About about; /* to print first */
    MessageStyle style;
    demi_options *options;
    Input *inputs;
    LimitList *limits;
    size_t input_count, limit_count;

    demi_client client;
    int vulkan, spirv; /* minor versions */
    bool links, is_quiet, is_silent, has_debug_info;
    bool compiles_apart; /* glslc's -c */

    Optimization optimization;
    bool validates, preserves_bindings;

    bool writes_modules, writes_depfile;
    Format format;
    const char *output, *variable_name, *depfile, *depfile_target, *reflection; /* each may be null */
    bool prints_assembly, prints_requirements;

} Command;

/* parse.c */

/* By the program's name. */
Dialect dialect_of_program(const char *path);

/* `arguments` lacks the program's name. False, with a message, if the line is wrong. Free the command either way. */
bool command_parse(Command *command, Dialect dialect, size_t count, char *const *arguments, Buffer *messages);
void command_free(Command *command);

/* How many arguments the first takes up, with its values: 1 for a file, and 0 for a flag that is unknown or wrong. */
size_t command_flag_span(Dialect dialect, size_t count, char *const *arguments);

/* run.c */

/* Where a command's files come from and go to. With null functions they are the real ones. */
typedef struct {
    void *context;
    demi_reader *read; /* for sources, includes and limits; their text must last until command_run returns */
    int (*write)(void *context, const char *path, const void *bytes, size_t size); /* 0, or an errno value */
    Buffer *messages;                                                              /* for the standard error */
    bool has_colour;
    bool (*run)(void *context, const ChildRequest *request, ChildResult *result); /* as platform_run */
} Host;

/* A null path, in `read` or `write`, is the standard stream. Nothing is written for a shader unless all of its outputs
 * could be made. */
ExitCode command_run(const Command *command, const Host *host);

/* Whether the standard error is a terminal, and its user wants colour. */
bool terminal_has_colour(void);

/* stage.c: the first two return a demi_stage or NO_STAGE. */
int stage_of_name(const char *name);
int stage_of_path(const char *path);
const char *stage_name(int stage);

#endif
