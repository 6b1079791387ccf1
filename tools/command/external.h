/* What SPIRV-Tools and SPIRV-Cross do for demi. They are run from PATH, and get the module through a pipe. */
#ifndef DEMI_COMMAND_EXTERNAL_H
#define DEMI_COMMAND_EXTERNAL_H

#include "demi/demi.h"
#include "support/platform.h"
#include "support/strings.h"

/* What a module is for. */
typedef struct {
    demi_client client;
    int vulkan, spirv; /* minor versions */
} ModuleTarget;

/* Stands in for platform_run. */
typedef bool ChildRunner(void *context, const ChildRequest *request, ChildResult *result);

typedef struct {
    Arena *arena;
    ChildRunner *run; /* may be null */
    void *context;
    const char *failure; /* why the last call returned false; it may have several lines */
} Externals;

/* Runs a program, whose arguments end with a null, on `input`. What it prints goes to `output`, unless that is null. */
bool external_run(Externals *externals, const char *const *arguments, Bytes input, Bytes *output);

/* Whether spirv-val accepts the module, by demi's definition of valid. */
bool external_validate(Externals *externals, ModuleTarget target, Bytes module);

#endif
