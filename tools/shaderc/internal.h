/* libshaderc's interface, over demi's. It is built against shaderc's own header, so that the two are binary compatible.
 *
 * As in the real library, no function prints or ends the process, and one that has no memory returns null. */
#ifndef DEMI_SHADERC_INTERNAL_H
#define DEMI_SHADERC_INTERNAL_H

#include "demi/demi.h"

#define SHADERC_SHAREDLIB
#define SHADERC_IMPLEMENTATION
#include <shaderc/shaderc.h>

/* A later definition of a macro replaces an earlier one, which demi's own options would refuse. */
typedef struct Definition {
    struct Definition *next;
    const char *value; /* it follows the name in `name` */
    char name[];
} Definition;

struct shaderc_compile_options {
    demi_options *own; /* has all that maps onto it directly */
    Definition *definitions;
    bool is_out_of_memory; /* a setter could not do its work, so every compilation fails */

    shaderc_target_env environment;
    uint32_t environment_version;
    uint32_t spirv_version; /* 0 for the environment's */
    shaderc_optimization_level level;
    bool is_hlsl, has_debug_info, combines_samplers;
    int forced_version; /* 0 for none */
    shaderc_profile forced_profile;

    shaderc_include_resolve_fn resolve;
    shaderc_include_result_release_fn release;
    void *include_context;
};

/* Its bytes are followed by a zero, unless they are null. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool is_out_of_memory;
} Buffer;

struct shaderc_compilation_result {
    shaderc_compilation_status status;
    Buffer output, messages;
    size_t error_count, warning_count;
};

/* options.c */

/* False for a kind that names no stage. `*is_default` tells whether #pragma shader_stage may override it. */
bool stage_of_kind(shaderc_shader_kind kind, demi_stage *stage, bool *is_default);

/* The N of the SPIR-V 1.N that is targeted. */
uint32_t options_spirv_minor(const struct shaderc_compile_options *options);

/* result.c */

/* Adds to the Buffer `context`. It is also a `write` for a demi_printer. */
void buffer_add(void *context, const char *bytes, size_t size);

/* Adds the line "NAME: error: MESSAGE", or the message alone with no name. */
void result_fail(shaderc_compilation_result_t result, shaderc_compilation_status status, const char *name,
                 const char *message);

/* Adds a compilation's messages. Returns whether it succeeded, and sets the status if not. */
bool result_take_messages(shaderc_compilation_result_t result, const demi_result *compilation, const char *name,
                          shaderc_compilation_status failure);

/* Returns the result; or null, having released it, if memory ran out. */
shaderc_compilation_result_t result_finish(shaderc_compilation_result_t result);

/* includes.c */

/* A file that has been included, and how deep it lay when it last was. */
typedef struct IncludedFile {
    struct IncludedFile *next;
    size_t depth;
    char name[];
} IncludedFile;

/* It starts zeroed, but for its first member. */
typedef struct {
    const struct shaderc_compile_options *options;
    shaderc_include_result *held; /* the latest answer, until demi has copied it */
    IncludedFile *files;
    Buffer failure;
} Includes;

demi_includer includes_answer;
void includes_end(Includes *includes);

/* assembly.c: each replaces the result's output. */
void assembly_from_words(shaderc_compilation_result_t result);
void assembly_to_words(shaderc_compilation_result_t result, const char *text, size_t size);

#endif
