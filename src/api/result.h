/* A compilation, which becomes its own result. It lies in its own arena. */
#ifndef DEMI_API_RESULT_H
#define DEMI_API_RESULT_H

#include "api/options.h"
#include "preprocess/preprocessor.h"
#include "spirv/builder.h"
#include "tree/unit.h"

#include <stdio.h>

/* What messages call a source or a module that is given no name. */
#define UNNAMED_SOURCE "<source>"

struct demi_result {
    Arena arena;
    demi_status status;
    const demi_options *options; /* only while it runs */
    Sources sources;
    Diagnostics diagnostics;
    FILE *open_file; /* which has to be closed if memory runs out */
    Text file_text;

    VECTOR(demi_module) modules;
    Text listing;
    VECTOR(demi_diagnostic) messages;
    VECTOR(demi_requirement) requirements;
    VECTOR(const char *) dependencies;
    Names dependency_names;

    const Unit *indexed_unit; /* null without an index */
    const demi_index *index;
};

/* result.c */

/* Runs `work` on a new result. A fatal error, or running out of memory, ends it early. */
typedef void ResultWork(demi_result *result, const void *input);
demi_result *result_run(const demi_options *options, ResultWork *work, const void *input);
demi_position result_position(demi_result *result, Location at);

/* Adds a module, with its reflection if the options ask for that. `builder` is null if demi did not make it. The
 * variables that are reflected are those of `reflected`, unless that is empty. */
void result_add_module(demi_result *result, Words words, Words reflected, const Builder *builder);

/* requirements.c: reports those that the options deny. */
void result_add_requirements(demi_result *result, const Requirements *requirements);
const char *result_requirement_name(demi_result *result, const Requirement *requirement);

/* device_needs.c: completes the reflection of the module that is about to be added, after its requirements. */
void result_add_device_needs(demi_result *result, demi_reflection *reflection, const SpirvModule *module,
                             demi_stage stage, const Builder *builder);

/* index/publish.c: makes the public index, if the compilation took notes. */
void result_publish_index(demi_result *result);

/* include/demi's GLSL files, which the build embeds. The last has no name. */
extern const SourceText embedded_files[];

/* include.c: an Includer, whose context is the result. */
const char *result_include(void *context, const IncludeRequest *request, SourceText *found);

/* include.c: an Identifier, whose context is the result. */
const char *result_identify(void *context, const char *name);

#endif
