/* A command line of demi, glslangValidator or glslc: parsing it, and carrying it out.
 *
 * Only command_main prints, and nothing has state of its own, so many threads may each run a command. */
#ifndef DEMI_COMMAND_COMMAND_H
#define DEMI_COMMAND_COMMAND_H

#include "command/external.h"
#include "command/log.h"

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

enum { NO_VERSION = -1 };

typedef struct {
    const char *path; /* null for the standard input */
    demi_stage stage; /* unknown unless a flag gives it */
} Input;

typedef struct {
    const char *text; /* pairs of a name and a value, or the path of a file of them */
    bool is_path;
} LimitList;

/* Its texts lie in its arena, or in the arguments that it was parsed from. */
typedef struct {
    Arena *arena;          /* for parsing it and running it */
    const char *complaint; /* what is wrong with the line, if it could not be parsed */

    demi_dialect dialect; /* whose flags, messages and exit codes */
    Action action;
    About about; /* to print first */
    MessageStyle style;
    demi_options *options;
    VECTOR(Input) inputs;
    VECTOR(LimitList) limits;

    ModuleTarget target;
    bool links, is_quiet, is_silent;
    bool compiles_apart; /* glslc's -c */

    bool validates;

    bool writes_modules, writes_depfile;
    Format format;
    const char *output, *variable_name, *depfile, *depfile_target, *reflection; /* each may be null */
    bool prints_assembly, prints_requirements;
} Command;

/* The dialect that a program has by its name. */
demi_dialect dialect_of_program(const char *path);

/* `arguments` lacks the program's name. False if the line is wrong. Free the command either way. */
bool command_parse(Command *command, Arena *arena, demi_dialect dialect, Strings arguments);
void command_free(Command *command);

/* How many arguments the first takes up, with its values: 1 for a file, and 0 for a flag that is unknown or wrong. */
size_t command_flag_span(Arena *arena, demi_dialect dialect, Strings arguments);

/* Where a command's files come from and go to. With null functions they are the real ones. In `read` and `write`, a
 * null path is the standard stream. */
typedef struct {
    void *context;
    demi_reader *read; /* for sources, includes and limits; their text must last until command_run returns */
    int (*write)(void *context, const char *path, const void *bytes, size_t size); /* 0, or an errno value */
    ChildRunner *run;
    Strings *messages; /* for the standard error; they lie in the command's arena */
    bool has_colour;
} Host;

/* Nothing is written for a shader unless all of its outputs could be made. */
ExitCode command_run(const Command *command, const Host *host);

/* Preprocesses the command's sources, only so that `read` is asked for each file that it would read. */
void command_scan(const Command *command, demi_reader *read, void *context);

/* For a caller that compiles with the options itself: sets the command's limits in them, or else its complaint. */
bool command_apply_limits(Command *command, demi_reader *read, void *context);

/* Parses and runs a command with the real files, and prints its messages. Returns the exit code. */
int command_main(demi_dialect dialect, Strings arguments);

#endif
