/* What the files that carry out a command share. Only this folder includes it. A function that returns false has said
 * why. */
#ifndef DEMI_COMMAND_RUN_H
#define DEMI_COMMAND_RUN_H

#include "command/command.h"
#include "support/ledger.h"

/* A file to write. A path of "-" is the standard output. */
typedef struct {
    const char *path;
    Bytes contents;
} Output;

typedef VECTOR(Output) Outputs;

typedef struct {
    const Command *command;
    const Host *host;
    Arena *arena;
    Log log;
    const demi_options *options; /* the command's, with its limits and the host's reader */
    Text printed;                /* for the standard output */
    VECTOR(char *) read_files;   /* the contents that were read for the compilation in hand, which are from malloc */
    Ledger ledger;
    Outputs pending;
} Run;

/* The inputs that give one result: a file, or a whole program. */
typedef struct {
    const Input *inputs;
    size_t count;
    const demi_result *result;
} Compilation;

/* files.c */

/* A null path is the standard input. The contents last until run_free_files. */
bool run_read(Run *run, const char *path, Bytes *contents);
void run_free_files(Run *run);
bool run_write(Run *run, Output output);

/* Writes what has been printed. */
bool run_flush(Run *run);

/* about.c */
void print_about(Run *run);

/* depfile.c: adds the rule by which `target` depends on every file that the compilation read. */
bool add_depfile_rule(Run *run, const Compilation *compilation, Text *text, const char *target);

/* limits.c */
bool apply_limits(Run *run, demi_options *options);

/* outputs.c: prints what the result gives for the standard output, and adds its files to the pending ones. */
bool write_outputs(Run *run, const Compilation *compilation);

/* pending.c */

/* These tell which files no output may replace. */
void note_inputs(Run *run);
void note_includes(Run *run, const demi_result *result);

/* The contents are copied. */
void pending_add(Run *run, Output output);

/* Writes nothing if an output would replace an input or another output. */
bool pending_write(Run *run);

/* formats.c: the first replaces the module. */
bool convert_module(Run *run, Format format, Bytes *module);
bool validate_module(Run *run, Bytes module);

/* reflection.c */
void add_reflection(Text *json, const demi_result *result);
void add_requirements(Text *text, const demi_result *result, const char *path);

#endif
