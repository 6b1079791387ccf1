/* demi: a GLSL to SPIR-V compiler.
 *
 *     demi_options *options = demi_options_new();
 *     demi_result *result = demi_compile(options, DEMI_STAGE_FRAGMENT, "tonemap.frag", text, size);
 *     if (demi_result_status(result) == DEMI_OK)
 *         words = demi_result_words(result, &count);
 *     demi_result_free(result);
 *     demi_options_free(options);
 *
 * There is no initialisation and no global state. Any number of threads may compile at once, and may share options that
 * none of them is changing. Enumerations and the structs that demi hands out may grow at their ends. */
#ifndef DEMI_DEMI_H
#define DEMI_DEMI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define DEMI_API __attribute__((visibility("default")))
#else
#define DEMI_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* As "1.2.3". */
DEMI_API const char *demi_version(void);

/* The name of the extension at `index` among those that this build has; null past the last. */
DEMI_API const char *demi_extension(size_t index);

typedef enum demi_stage {
    DEMI_STAGE_VERTEX,
    DEMI_STAGE_TESSELLATION_CONTROL,
    DEMI_STAGE_TESSELLATION_EVALUATION,
    DEMI_STAGE_GEOMETRY,
    DEMI_STAGE_FRAGMENT,
    DEMI_STAGE_COMPUTE,
    DEMI_STAGE_TASK,
    DEMI_STAGE_MESH,
    DEMI_STAGE_RAY_GENERATION,
    DEMI_STAGE_INTERSECTION,
    DEMI_STAGE_ANY_HIT,
    DEMI_STAGE_CLOSEST_HIT,
    DEMI_STAGE_MISS,
    DEMI_STAGE_CALLABLE
} demi_stage;

/* Options. A function that returns false has run out of memory or been given a value that is out of range, and has
 * changed nothing. Text is copied. */

typedef struct demi_options demi_options;

typedef enum demi_client {
    DEMI_CLIENT_VULKAN,
    DEMI_CLIENT_OPENGL,
    DEMI_CLIENT_NONE /* check the source as OpenGL's own GLSL, and make no module */
} demi_client;

typedef enum demi_rounding { DEMI_ROUNDING_ANY, DEMI_ROUNDING_NEAREST, DEMI_ROUNDING_ZERO } demi_rounding;
typedef enum demi_denormals { DEMI_DENORMALS_ANY, DEMI_DENORMALS_KEEP, DEMI_DENORMALS_FLUSH } demi_denormals;

/* Each is 0 to begin with, but for DEMI_DEFAULT_VERSION. */
typedef enum demi_setting {
    DEMI_CLIENT,            /* a demi_client */
    DEMI_SPIRV_MINOR,       /* the N of SPIR-V 1.N */
    DEMI_DEFAULT_VERSION,   /* of a source without #version; 100 to begin with */
    DEMI_FORCED_VERSION,    /* overrides #version, unless it is 0 */
    DEMI_RELAXED_VULKAN,    /* GL_EXT_vulkan_glsl_relaxed */
    DEMI_IMPLICIT_INCLUDES, /* #include needs no #extension */
    DEMI_MAP_BINDINGS,      /* give a binding to each resource that has none */
    DEMI_MAP_LOCATIONS,     /* and a location to each stage variable */
    DEMI_KEEP_UNCALLED,     /* keep functions that nothing calls */
    DEMI_OMIT_NAMES,        /* no OpName */
    DEMI_NO_WARNINGS,
    DEMI_WARNINGS_AS_ERRORS,
    DEMI_WIDEN_HALVES,  /* compute in float, for devices without shaderFloat16 */
    DEMI_HALF_ROUNDING, /* a demi_rounding */
    DEMI_HALF_DENORMALS /* a demi_denormals */
} demi_setting;

/* Null if there is no memory. */
DEMI_API demi_options *demi_options_new(void);
DEMI_API demi_options *demi_options_copy(const demi_options *options);
DEMI_API void demi_options_free(demi_options *options);
DEMI_API bool demi_options_set(demi_options *options, demi_setting setting, uint32_t value);

/* A null value defines the macro as 1. */
DEMI_API bool demi_options_define(demi_options *options, const char *name, const char *value);
DEMI_API bool demi_options_undefine(demi_options *options, const char *name);

/* A line to read just after #version. These, and definitions, come in the order that they were added. */
DEMI_API bool demi_options_add_preamble(demi_options *options, const char *line);
DEMI_API bool demi_options_add_include_path(demi_options *options, const char *folder);

/* The entry point's name in the module, and the function that it is in the source. Null means "main". */
DEMI_API bool demi_options_set_entry_point(demi_options *options, const char *name, const char *source_name);

/* False if there is no warning of this name. */
DEMI_API bool demi_options_set_warning(demi_options *options, const char *name, bool is_enabled);

/* Makes it an error to need this SPIR-V capability or extension. False if it is neither. */
DEMI_API bool demi_options_deny(demi_options *options, const char *name);

typedef struct demi_source {
    const char *name;
    const char *text;
    size_t size;
} demi_source;

/* Answers an #include in `requester`. Returns null and fills `found`, or returns the reason why not. What it hands over
 * need last only until it is called again, or the compilation ends. Without one, demi reads files. */
typedef const char *demi_includer(void *context, const char *name, bool is_angled, const char *requester,
                                  demi_source *found);
DEMI_API void demi_options_set_includer(demi_options *options, demi_includer *includer, void *context);

/* Where compilations and their results take their memory from. `allocate` may return null. */
DEMI_API void demi_options_set_allocator(demi_options *options, void *(*allocate)(void *context, size_t size),
                                         void (*release)(void *context, void *block), void *context);

/* The most bytes that one compilation may take; 0 for no cap. */
DEMI_API void demi_options_set_memory_cap(demi_options *options, size_t bytes);

/* Compiling. The result is never null, and owns all that its functions return. */

typedef struct demi_result demi_result;

typedef enum demi_status { DEMI_OK, DEMI_COMPILE_ERROR, DEMI_LINK_ERROR, DEMI_OUT_OF_MEMORY } demi_status;

DEMI_API demi_result *demi_compile(const demi_options *options, demi_stage stage, const char *name, const char *text,
                                   size_t size);
DEMI_API demi_result *demi_preprocess(const demi_options *options, demi_stage stage, const char *name, const char *text,
                                      size_t size);

/* These take a module from any compiler, and list its requirements. demi_trim also gives it back without the 8- and
 * 16-bit capabilities that it does not need. */
DEMI_API demi_result *demi_inspect(const demi_options *options, const char *name, const void *module, size_t size);
DEMI_API demi_result *demi_trim(const demi_options *options, const char *name, const void *module, size_t size);

DEMI_API void demi_result_free(demi_result *result);
DEMI_API demi_status demi_result_status(const demi_result *result);

/* The module; null if there is none. */
DEMI_API const uint32_t *demi_result_words(const demi_result *result, size_t *count);

/* What demi_preprocess made; null if there is nothing. `size` may be null. */
DEMI_API const char *demi_result_text(const demi_result *result, size_t *size);

/* A place in the source. `file` is null for none. Lines and columns count from 1, and columns count bytes. */
typedef struct demi_position {
    const char *file;
    uint32_t line, column;
    const char *line_text; /* not terminated */
    uint32_t line_length;
    uint32_t length; /* of the token there */
} demi_position;

typedef enum demi_severity { DEMI_ERROR, DEMI_WARNING, DEMI_NOTE } demi_severity;

/* A note belongs to the error or warning before it. */
typedef struct demi_diagnostic {
    demi_severity severity;
    const char *message;
    const char *warning; /* its name, if it is or was a warning */
    demi_position position;
} demi_diagnostic;

/* Only a module that demi did not make has the last two, and only among the 8- and 16-bit capabilities. */
typedef enum demi_need { DEMI_NEEDED, DEMI_NEEDLESS, DEMI_UNDECLARED } demi_need;

/* A SPIR-V capability or extension. */
typedef struct demi_requirement {
    const char *name;
    bool is_extension;
    demi_need need;
    const char *vulkan;     /* the feature or extension behind it; null if every device has it, or demi knows of none */
    demi_position position; /* where the source first needs it */
} demi_requirement;

/* Each of these returns null past the last. */
DEMI_API const demi_diagnostic *demi_result_diagnostic(const demi_result *result, size_t index);
DEMI_API const demi_requirement *demi_result_requirement(const demi_result *result, size_t index);

/* The files that were included, each once. */
DEMI_API const char *demi_result_dependency(const demi_result *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
