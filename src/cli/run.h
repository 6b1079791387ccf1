/* What the files that carry out a command share. A function that returns false has said why. */
#ifndef DEMI_CLI_RUN_H
#define DEMI_CLI_RUN_H

#include "cli/command.h"

typedef struct {
    const Command *command;
    const Host *host;
    Log log;
    const demi_options *options; /* the command's, with its limits and the host's reader */
    Buffer printed;              /* for the standard output */
} Run;

/* The inputs that give one result: a file, or a whole program. */
typedef struct {
    const Input *inputs;
    size_t count;
    const demi_result *result;
} Job;

/* files.c: a null path, or "-" when writing, is the standard stream. */
bool run_read(Run *run, const char *path, Buffer *contents);
bool run_write(Run *run, const char *path, const Buffer *contents);

/* Writes what has been printed. */
bool run_flush(Run *run);

/* about.c */
void print_about(Run *run);

/* limits.c */
extern const char glslc_limits[];
bool apply_limits(Run *run, demi_options *options);
void print_limits(Run *run);

/* outputs.c */
bool write_outputs(Run *run, const Job *job);

/* formats.c: the first two replace the module. */
bool optimize_module(Run *run, Buffer *module);
bool convert_module(Run *run, Format format, Buffer *module);
bool validate_module(Run *run, const Buffer *module);

/* reflection.c */
void add_reflection(Buffer *json, const demi_result *result);
void add_requirements(Buffer *text, const demi_result *result, const char *path);

/* stage.c */

/* Sets `*stage` if the preprocessed text has a #pragma shader_stage. */
bool stage_of_pragmas(const Log *log, const char *name, const char *text, int *stage);
bool path_has_suffix(const char *path, const char *suffix);
const char *path_file_name(const char *path);

#endif
