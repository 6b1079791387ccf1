/* demi-regress's command line. */
#ifndef DEMI_REGRESS_OPTIONS_H
#define DEMI_REGRESS_OPTIONS_H

#include "regress/given_inputs.h"

/* A path or a program is null if it was not given. */
typedef struct {
    Strings paths;    /* of shaders, folders and manifests */
    Strings flags;    /* the compilers', which follow "--" */
    Strings repeated; /* the program and those of its arguments that are needed to repeat a fault */

    const char *glslang, *glslc; /* the references. programs_find makes a path of each that is needed */
    const char *candidate;       /* null for the demi that is built in */
    const char *own_path;        /* this program's; programs_find sets it */

    bool is_against_unoptimised;

    bool runs, uses_validation_layer;
    GivenInputs given;
    const char *device;
    uint32_t seed;
    uint32_t ulps;
    uint32_t time_limit; /* in seconds */

    bool measures_precision;
    double max_error; /* as a fraction; NaN if it is not given */
    const char *report;

    const char *only; /* the name of the one job to compare */
    const char *baseline;
    const char *new_baseline;
    const char *junit;
    const char *keep; /* the folder in which the modules are left */
    uint32_t threads;
    bool is_verbose;
} RegressOptions;

/* For --execute. */
static inline const char *layer_argument(const RegressOptions *options)
{
    return options->uses_validation_layer ? "validate" : "plain";
}

/* `arguments` starts with the program's name. Returns false once it has complained. */
bool regress_options_parse(RegressOptions *options, Arena *arena, Strings arguments);

void regress_options_print_help(void);

#endif
