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
 * none of them is changing. Enumerations may grow at their ends, and so may the structs that demi hands out by pointer.
 */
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

/* A set of stages has the bit `1 << stage` for each. */
#define DEMI_ALL_STAGES UINT32_MAX

/* Stands for a number that is not given. */
#define DEMI_ABSENT UINT32_MAX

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

typedef enum demi_debug {
    DEMI_DEBUG_NONE,
    DEMI_DEBUG_LINES, /* OpLine, and the source's text */
    DEMI_DEBUG_FULL,  /* NonSemantic.Shader.DebugInfo.100 */
    DEMI_DEBUG_FULL_WITH_SOURCE
} demi_debug;

typedef enum demi_listing {
    DEMI_LIST_ACTIVE = 1,          /* the uniforms, blocks, inputs and outputs that reachable code names */
    DEMI_LIST_ALL_MEMBERS = 2,     /* of each active block */
    DEMI_LIST_ANY_STAGE = 4,       /* the first stage's inputs and the last one's outputs, whichever those are */
    DEMI_LIST_BUFFERS_APART = 8,   /* from uniforms */
    DEMI_LIST_ARRAY_SUFFIXES = 16, /* the name of an array of a basic type ends with [0] */
    DEMI_LIST_STRICT_ARRAYS = 32,  /* arrays of structs are named as OpenGL names them */
    DEMI_LIST_STAGE_MEMBERS = 64   /* of inputs and outputs that are blocks or structs */
} demi_listing;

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
    DEMI_WIDEN_HALVES,      /* compute in float, for devices without shaderFloat16 */
    DEMI_HALF_ROUNDING,     /* a demi_rounding */
    DEMI_HALF_DENORMALS,    /* a demi_denormals */
    DEMI_REFLECT,           /* describe each module's interface */
    DEMI_MATCH_INPUTS,      /* demi_link refuses an input that is read, but that the stage before does not declare */
    DEMI_BINDINGS_PER_KIND, /* DEMI_MAP_BINDINGS counts each demi_binding_kind apart */
    DEMI_FIRST_UNIFORM_LOCATION, /* where DEMI_MAP_LOCATIONS starts for OpenGL's uniforms */
    DEMI_DEBUG_INFO,             /* a demi_debug */
    DEMI_INVERT_Y,               /* negate gl_Position.y */
    DEMI_NAN_CLAMP,              /* min, max and clamp prefer the operand that is not NaN */
    DEMI_DISCARD_TERMINATES,     /* discard is not a demote, even for SPIR-V 1.6 */
    DEMI_NO_IMAGE_FORMATS,       /* storage images have the format Unknown */
    DEMI_DUMP_TREE,              /* demi_result_text gives the checked program, in a form that may change */
    DEMI_LIST_INTERFACE,         /* demi_listing bits: demi_result_text gives what glslang's -q prints */
    DEMI_RELAXED_ERRORS,         /* a missing #extension or default precision only warns */
    DEMI_RELAXED_BINDINGS,       /* sets and bindings may be as large as an int */
    DEMI_HLSL_OFFSETS,           /* in a block that names no packing, a vector need only not straddle 16 bytes */
    DEMI_DROP_UNREAD_OUTPUTS     /* demi_link leaves out outputs that the next stage does not declare */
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

/* The name of the warning at `index`; null past the last. */
DEMI_API const char *demi_warning(size_t index, bool *is_on_by_default);

/* Sets one of the device's limits, such as "MaxDrawBuffers". False if there is none of this name, or if the value is 0
 * for one of the switches, such as "whileLoops", with which an ES 100 device leaves out part of the language. */
DEMI_API bool demi_options_set_limit(demi_options *options, const char *name, int32_t value);

/* The name of the limit at `index`; null past the last. */
DEMI_API const char *demi_limit(size_t index, int32_t *usual_value);

typedef enum demi_binding_kind {
    DEMI_BINDING_SAMPLER,
    DEMI_BINDING_TEXTURE, /* input attachments too */
    DEMI_BINDING_COMBINED_SAMPLER,
    DEMI_BINDING_IMAGE,
    DEMI_BINDING_UNIFORM_BUFFER,
    DEMI_BINDING_STORAGE_BUFFER,
    DEMI_BINDING_ACCELERATION_STRUCTURE
} demi_binding_kind;

/* Adds `shift` to the bindings of one kind, which is also where DEMI_MAP_BINDINGS starts for it. `set` is the one in
 * the source, or DEMI_ABSENT for any. A shift for one set overrides a shift for any, and a later one an earlier. */
DEMI_API bool demi_options_shift_bindings(demi_options *options, uint32_t stages, demi_binding_kind kind, uint32_t set,
                                          uint32_t shift);

/* The descriptor set of resources that name none. */
DEMI_API bool demi_options_set_default_set(demi_options *options, uint32_t stages, uint32_t set);

/* The location that DEMI_MAP_LOCATIONS gives to an OpenGL uniform. */
DEMI_API bool demi_options_locate_uniform(demi_options *options, const char *name, uint32_t location);

/* With DEMI_RELAXED_VULKAN: the block that plain uniforms join, and those that atomic counters join, NAME_BINDING. */
DEMI_API bool demi_options_gather_uniforms(demi_options *options, const char *block, uint32_t set, uint32_t binding);
DEMI_API bool demi_options_gather_counters(demi_options *options, const char *block, uint32_t set);

typedef enum demi_backing { DEMI_BACKING_UNIFORM, DEMI_BACKING_BUFFER, DEMI_BACKING_PUSH_CONSTANT } demi_backing;

/* With DEMI_RELAXED_VULKAN: what the block of this name is, whatever the source declares it as. */
DEMI_API bool demi_options_back_block(demi_options *options, const char *block, demi_backing backing);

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

/* Stands in for the file system while demi searches for an included file. Fills `found`, whose text is kept as an
 * includer's is, and returns 0; or returns an errno value, which is ENOENT if there is no such file. */
typedef int demi_reader(void *context, const char *path, demi_source *found);
DEMI_API void demi_options_set_reader(demi_options *options, demi_reader *reader, void *context);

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

typedef struct demi_input {
    demi_stage stage;
    demi_source source;
} demi_input;

/* Compiles a program, with a module for each stage, and checks that the stages fit together. With DEMI_CLIENT_NONE it
 * checks all that linking does, which demi_compile then leaves out. */
DEMI_API demi_result *demi_link(const demi_options *options, const demi_input *inputs, size_t count);

/* These take a module from any compiler, and list its requirements. demi_inspect gives it back as it is, so that it
 * can be reflected, and demi_trim without the 8- and 16-bit capabilities that it does not need. */
DEMI_API demi_result *demi_inspect(const demi_options *options, const char *name, const void *module, size_t size);
DEMI_API demi_result *demi_trim(const demi_options *options, const char *name, const void *module, size_t size);

DEMI_API void demi_result_free(demi_result *result);
DEMI_API demi_status demi_result_status(const demi_result *result);

/* The first module; null if there is none. */
DEMI_API const uint32_t *demi_result_words(const demi_result *result, size_t *count);

/* What demi_preprocess, DEMI_DUMP_TREE or DEMI_LIST_INTERFACE made; null if there is nothing. `size` may be null. */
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
    size_t module;          /* its index */
} demi_requirement;

/* Reflection. */

typedef enum demi_variable_kind {
    DEMI_VARIABLE_INPUT,
    DEMI_VARIABLE_OUTPUT,
    DEMI_VARIABLE_UNIFORM_BUFFER,
    DEMI_VARIABLE_STORAGE_BUFFER,
    DEMI_VARIABLE_SAMPLER,
    DEMI_VARIABLE_COMBINED_IMAGE_SAMPLER,
    DEMI_VARIABLE_SAMPLED_IMAGE,
    DEMI_VARIABLE_STORAGE_IMAGE,
    DEMI_VARIABLE_UNIFORM_TEXEL_BUFFER,
    DEMI_VARIABLE_STORAGE_TEXEL_BUFFER,
    DEMI_VARIABLE_INPUT_ATTACHMENT,
    DEMI_VARIABLE_ACCELERATION_STRUCTURE,
    DEMI_VARIABLE_ATOMIC_COUNTER,
    DEMI_VARIABLE_UNIFORM, /* any other uniform outside a block */
    DEMI_VARIABLE_PUSH_CONSTANTS,
    DEMI_VARIABLE_SHADER_RECORD,
    DEMI_VARIABLE_SPECIALIZATION_CONSTANT,
    DEMI_VARIABLE_MEMBER
} demi_variable_kind;

typedef enum demi_scalar {
    DEMI_SCALAR_NONE,
    DEMI_SCALAR_BOOL,
    DEMI_SCALAR_INT,
    DEMI_SCALAR_UINT,
    DEMI_SCALAR_FLOAT
} demi_scalar;

/* Something that a module declares for the outside world, other than a built-in; or a member of it. */
typedef struct demi_variable {
    demi_variable_kind kind;
    const char *name;   /* empty if the module has none */
    const char *type;   /* without arrays, as in GLSL: "f16vec4", "sampler2D", or the name of a struct or block */
    demi_scalar scalar; /* of a scalar, vector or matrix, with the next three */
    uint32_t width, rows, columns;

    /* Outermost first. 0 is unsized. A specialization constant gives its default; an expression of them, DEMI_ABSENT.
     */
    const uint32_t *array_sizes;
    size_t array_depth;
    const struct demi_variable *const *members;
    size_t member_count;

    /* Each of these may be DEMI_ABSENT. Sizes are in bytes. A block's is that of one element, less an unsized array. */
    uint32_t location, component, index, set, binding, attachment, constant_id;
    uint32_t offset, size, array_stride, matrix_stride;

    uint64_t default_bits; /* of a specialization constant */
    bool is_row_major, is_read_only, is_write_only;
    bool is_used; /* some function names it; false for members */
} demi_variable;

typedef struct demi_reflection {
    const char *entry_point;
    uint32_t workgroup_size[3];     /* zeros in a stage without workgroups */
    uint32_t workgroup_size_ids[3]; /* the constant_id that sets each, or DEMI_ABSENT */
    const demi_variable *const *variables;
    size_t variable_count;
} demi_reflection;

typedef struct demi_module {
    demi_stage stage;
    const uint32_t *words;
    size_t word_count;
    const demi_reflection *reflection; /* null without DEMI_REFLECT */
} demi_module;

/* Each of these returns null past the last. Modules come in the order of their stages. */
DEMI_API const demi_module *demi_result_module(const demi_result *result, size_t index);
DEMI_API const demi_diagnostic *demi_result_diagnostic(const demi_result *result, size_t index);
DEMI_API const demi_requirement *demi_result_requirement(const demi_result *result, size_t index);

/* The files that were included, each once. */
DEMI_API const char *demi_result_dependency(const demi_result *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
