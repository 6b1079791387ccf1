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

/* The version of this header. DEMI_VERSION_NUMBER suits comparisons: 1.2.3 is 1002003. */
#define DEMI_VERSION "0.1.0"
#define DEMI_VERSION_NUMBER 1000

/* The version of the library, as "1.2.3". */
DEMI_API const char *demi_version(void);

/* The name of the extension at `index` among those that this build has; null past the last. */
DEMI_API const char *demi_extension(size_t index);

typedef enum demi_stage {
    DEMI_STAGE_UNKNOWN = -1, /* only the functions that look for a stage know this one */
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

/* The stage with this name ("fragment") or suffix ("frag"), and that of a path such as "a.frag" or "a.frag.glsl". */
DEMI_API demi_stage demi_stage_named(const char *name);
DEMI_API demi_stage demi_stage_of_path(const char *path);

/* Null if it is no stage. */
DEMI_API const char *demi_stage_suffix(demi_stage stage);

/* The N of the latest SPIR-V 1.N that every device of Vulkan 1.`minor` takes. */
DEMI_API uint32_t demi_spirv_of_vulkan(uint32_t minor);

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

typedef enum demi_dialect { DEMI_DIALECT_DEMI, DEMI_DIALECT_GLSLANG, DEMI_DIALECT_GLSLC } demi_dialect;

typedef enum demi_optimization { DEMI_OPTIMIZE_NOTHING, DEMI_OPTIMIZE_SPEED, DEMI_OPTIMIZE_SIZE } demi_optimization;

typedef enum demi_halves { DEMI_HALVES_NATIVE, DEMI_HALVES_WIDENED, DEMI_HALVES_EMULATED } demi_halves;
typedef enum demi_half_check { DEMI_CHECK_NOTHING, DEMI_CHECK_BY_PRINTING, DEMI_CHECK_INTO_BUFFER } demi_half_check;
typedef enum demi_half_fault { DEMI_HALF_OVERFLOW, DEMI_HALF_FLUSH, DEMI_HALF_NAN } demi_half_fault;

/* With DEMI_CHECK_INTO_BUFFER, a module that computes halves has a storage buffer of this name in set 0, after its
 * other bindings. It is an array of records, which must start as zeros. */
#define DEMI_HALF_RECORDS "demi_half_records"

typedef struct demi_half_record {
    uint32_t count; /* of the invocations whose first fault on this line is of this kind; if 0, the rest is unset */
    uint32_t fault; /* a demi_half_fault */
    uint32_t line;
    uint8_t operand_sizes[4]; /* how many components each operand has; 0 for none */
    float operands[3][4];     /* in one of those invocations. A matrix gives the greatest magnitude in each row */
    char file[256];           /* the end of its name, if that is longer */
} demi_half_record;

typedef enum demi_rounding { DEMI_ROUNDING_ANY, DEMI_ROUNDING_NEAREST, DEMI_ROUNDING_ZERO } demi_rounding;
typedef enum demi_denormals { DEMI_DENORMALS_ANY, DEMI_DENORMALS_KEEP, DEMI_DENORMALS_FLUSH } demi_denormals;

typedef enum demi_debug {
    DEMI_DEBUG_NONE,
    DEMI_DEBUG_LINES, /* OpLine, and the source's text */
    DEMI_DEBUG_FULL,  /* NonSemantic.Shader.DebugInfo.100 */
    DEMI_DEBUG_FULL_WITH_SOURCE
} demi_debug;

typedef enum demi_listing {
    DEMI_LIST_ACTIVE = 1,                /* the uniforms, blocks, inputs and outputs that reachable code names */
    DEMI_LIST_ALL_MEMBERS = 2,           /* of each active block */
    DEMI_LIST_ANY_STAGE = 4,             /* the first stage's inputs and the last one's outputs, whichever those are */
    DEMI_LIST_BUFFERS_APART = 8,         /* from uniforms */
    DEMI_LIST_ARRAY_SUFFIXES = 16,       /* the name of an array of a basic type ends with [0] */
    DEMI_LIST_STRICT_ARRAYS = 32,        /* arrays of structs are named as OpenGL names them */
    DEMI_LIST_STAGE_MEMBERS = 64,        /* of inputs and outputs that are blocks or structs */
    DEMI_LIST_ALL_STAGE_VARIABLES = 128, /* inputs and outputs that no code names, too */
    DEMI_LIST_STANDARD_BUFFERS = 256,    /* all of each std140 or shared buffer block, named or not */
    DEMI_LIST_STANDARD_UNIFORMS = 512    /* and of each such uniform block */
} demi_listing;

/* Each is 0 to begin with, but for DEMI_DEFAULT_VERSION. */
typedef enum demi_setting {
    DEMI_CLIENT,            /* a demi_client */
    DEMI_SPIRV_MINOR,       /* the N of SPIR-V 1.N */
    DEMI_DEFAULT_VERSION,   /* of a source without #version; 100 to begin with. It must be one that exists */
    DEMI_FORCED_VERSION,    /* overrides #version, unless it is 0. It too must exist */
    DEMI_RELAXED_VULKAN,    /* GL_EXT_vulkan_glsl_relaxed */
    DEMI_IMPLICIT_INCLUDES, /* #include needs no #extension */
    DEMI_MAP_BINDINGS,      /* give a binding to each resource that has none */
    DEMI_MAP_LOCATIONS,     /* and a location to each stage variable */
    DEMI_KEEP_UNCALLED,     /* keep functions that nothing calls */
    DEMI_OMIT_NAMES,        /* no OpName, and no OpSource */
    DEMI_NO_WARNINGS,
    DEMI_WARNINGS_AS_ERRORS,
    DEMI_WIDEN_HALVES,      /* a demi_halves: compute in float, for devices without shaderFloat16 */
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
    DEMI_DROP_UNREAD_OUTPUTS,    /* demi_link leaves out outputs that the next stage does not declare */
    DEMI_INCLUDE_ANYWHERE,       /* #include may read any file, and not only those below the include paths */
    DEMI_OPTIMIZE,               /* a demi_optimization */
    DEMI_PRESERVE_BINDINGS,      /* when optimising, keep the resources that no code uses */
    DEMI_CHECK_HALVES,           /* a demi_half_check: the module reports the lines at which halves leave their range */
    DEMI_MEDIUMP_HALVES,         /* mediump and lowp arithmetic is done in halves */
    DEMI_PACK_HALVES,            /* halves in blocks are reached through 32-bit words */
    DEMI_INDEX                   /* demi_compile also makes what demi_result_index gives */
} demi_setting;

/* Null if there is no memory. */
DEMI_API demi_options *demi_options_new(void);
DEMI_API demi_options *demi_options_copy(const demi_options *options);
DEMI_API void demi_options_free(demi_options *options);
DEMI_API bool demi_options_set(demi_options *options, demi_setting setting, uint32_t value);

/* Makes the options behave as that compiler does: in its order of searching for includes, its usual limits, its default
 * version, its need of an #extension for #include, and its warnings. Call it before setting any of those. */
DEMI_API bool demi_options_set_dialect(demi_options *options, demi_dialect dialect);

/* A null value defines the macro as 1. */
DEMI_API bool demi_options_define(demi_options *options, const char *name, const char *value);
DEMI_API bool demi_options_undefine(demi_options *options, const char *name);

/* A line to read just after #version. These, and definitions, come in the order that they were added. */
DEMI_API bool demi_options_add_preamble(demi_options *options, const char *line);

/* Unless there is a callback or DEMI_INCLUDE_ANYWHERE is set, #include reads only regular files below these folders. */
DEMI_API bool demi_options_add_include_path(demi_options *options, const char *folder);

/* The entry point's name in the module, and the function that it is in the source. Null means "main". */
DEMI_API bool demi_options_set_entry_point(demi_options *options, const char *name, const char *source_name);

/* False if there is no warning of this name. */
DEMI_API bool demi_options_set_warning(demi_options *options, const char *name, bool is_enabled);

/* The name of the warning at `index`; null past the last. */
DEMI_API const char *demi_warning(size_t index, bool *is_on_by_default);

DEMI_API bool demi_options_has_warning(const demi_options *options, const char *name);

/* Sets one of the device's limits, such as "MaxDrawBuffers". False if there is none of this name, or if the value is 0
 * for one of the switches, such as "whileLoops", with which an ES 100 device leaves out part of the language. */
DEMI_API bool demi_options_set_limit(demi_options *options, const char *name, int32_t value);

/* The name of the limit at `index`; null past the last. */
DEMI_API const char *demi_limit(size_t index, int32_t *usual_value);

/* The value that the options give a limit; 0 if there is none of this name. */
DEMI_API int32_t demi_options_limit(const demi_options *options, const char *name);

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
 * need last only until it is called again, or the compilation ends. #pragma once knows a file by the name in `found`.
 */
typedef const char *demi_includer(void *context, const char *name, bool is_angled, const char *requester,
                                  demi_source *found);
DEMI_API void demi_options_set_includer(demi_options *options, demi_includer *includer, void *context);

/* Stands in for the file system while demi searches for an included file. Fills `found`, whose text is kept as an
 * includer's is, and returns 0; or returns an errno value, which is ENOENT if there is no such file. #pragma once
 * knows a file by the name in `found`, which is `path` to begin with: give one name for all the paths of a file. */
typedef int demi_reader(void *context, const char *path, demi_source *found);
DEMI_API void demi_options_set_reader(demi_options *options, demi_reader *reader, void *context);

/* Where compilations and their results take their memory from. `allocate` may return null. */
DEMI_API void demi_options_set_allocator(demi_options *options, void *(*allocate)(void *context, size_t size),
                                         void (*release)(void *context, void *block), void *context);

/* The most bytes that one compilation may take; 0 for no cap. */
DEMI_API void demi_options_set_memory_cap(demi_options *options, size_t bytes);

/* Compiling. The result is never null, and owns all that its functions return. Null options mean the defaults, and a
 * name may be null. */

typedef struct demi_result demi_result;

typedef enum demi_status { DEMI_OK, DEMI_COMPILE_ERROR, DEMI_LINK_ERROR, DEMI_OUT_OF_MEMORY } demi_status;

DEMI_API demi_result *demi_compile(const demi_options *options, demi_stage stage, const char *name, const char *text,
                                   size_t size);
DEMI_API demi_result *demi_preprocess(const demi_options *options, demi_stage stage, const char *name, const char *text,
                                      size_t size);

/* The same for one source that comes as several strings, which are joined with nothing between them. If `sizes` is
 * null, each string ends with a zero. */
DEMI_API demi_result *demi_compile_strings(const demi_options *options, demi_stage stage, const char *name,
                                           const char *const *texts, const size_t *sizes, size_t count);

/* Sets `*stage` to what the source's `#pragma shader_stage` says, as glslc does, and leaves it if there is none. The
 * result only has an error if the pragma is wrong. A source that cannot be preprocessed is given a stage even so, so
 * that compiling it reports why. */
DEMI_API demi_result *demi_find_stage(const demi_options *options, const char *name, const char *text, size_t size,
                                      demi_stage *stage);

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

/* A stretch of one file. `end_column` is just past its last byte. All are 0 where there is no position. */
typedef struct demi_range {
    uint32_t line, column;
    uint32_t end_line, end_column;
} demi_range;

typedef enum demi_severity { DEMI_ERROR, DEMI_WARNING, DEMI_NOTE } demi_severity;

/* A note belongs to the error or warning before it. */
typedef struct demi_diagnostic {
    demi_severity severity;
    const char *message;
    const char *warning; /* its name, if it is or was a warning */
    demi_position position;
    demi_range range; /* around the position: the expression that the message is about, or else the one token */

    /* A fix: the text to put in place of `range`. Null if there is none. */
    const char *replacement;

    /* Another fix: enabling any one of these extensions. Each name is followed by a space. Null if there are none. */
    const char *extensions;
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
    DEMI_VARIABLE_MEMBER,
    DEMI_VARIABLE_TENSOR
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

    const char *format; /* of an image, as in GLSL: "rgba16f". Null if it has none */
    uint32_t reference; /* of a buffer reference: its block's index in demi_reflection's `references`; or DEMI_ABSENT */
} demi_variable;

typedef enum demi_alternative_kind {
    DEMI_VULKAN_VERSION,
    DEMI_VULKAN_EXTENSION,
    DEMI_VULKAN_FEATURE,
    DEMI_VULKAN_PROPERTY
} demi_alternative_kind;

/* One way for a Vulkan device to meet a need. The device must be of Vulkan 1.`vulkan_minor` or later, or else have
 * `extension`. For a feature or a property, the member must then have all of `bits` too. */
typedef struct demi_alternative {
    demi_alternative_kind kind;
    const char *name;      /* "VK_VERSION_1_2", "VK_KHR_spirv_1_4", "shaderFloat16" or "VK_SUBGROUP_FEATURE_VOTE_BIT" */
    uint32_t vulkan_minor; /* DEMI_ABSENT if no version will do */
    const char *extension; /* null if none will do */

    /* Only of a feature or a property. VkPhysicalDeviceFeatures has the type of VkPhysicalDeviceFeatures2. */
    const char *structure, *member; /* "VkPhysicalDeviceSubgroupProperties" and "supportedOperations" */
    uint32_t structure_type;        /* its VkStructureType */
    uint32_t member_index;          /* among the members after pNext, which all have 32 bits and are at most 64 */
    uint32_t bits;                  /* 1 for a VkBool32 */
} demi_alternative;

/* Something that a module needs of a Vulkan device. Any one alternative meets it; with none, demi knows of no way. */
typedef struct demi_device_need {
    const char *cause;  /* a capability's or a SPIR-V extension's name, or words such as "a scalar layout" */
    bool is_declared;   /* the cause is the name of a demi_requirement */
    const char *vulkan; /* the usual alternatives, as text for people; may be null if there are none */
    const demi_alternative *const *alternatives;
    size_t alternative_count;
    demi_position position;
} demi_device_need;

typedef struct demi_reflection {
    const char *entry_point;
    uint32_t workgroup_size[3];     /* zeros in a stage without workgroups */
    uint32_t workgroup_size_ids[3]; /* the constant_id that sets each, or DEMI_ABSENT */
    const demi_variable *const *variables;
    size_t variable_count;

    /* Of the shared variables that some function names, with specialization constants at their defaults. DEMI_ABSENT
     * if demi cannot tell. */
    uint32_t shared_bytes;

    /* A device must meet all of these. There are none with DEMI_CLIENT_OPENGL. */
    const demi_device_need *const *device_needs;
    size_t device_need_count;

    /* The blocks that buffer references point to, each described as a storage buffer with no name. */
    const demi_variable *const *references;
    size_t reference_count;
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

/* The index, for editors. */

/* A token as it lies in a file, whatever #line says. One that a macro yields lies in the macro's definition. */
typedef struct demi_place {
    const char *file; /* null for no place */
    uint32_t line, column, length;
} demi_place;

typedef enum demi_symbol_kind {
    DEMI_SYMBOL_VARIABLE,
    DEMI_SYMBOL_CONSTANT,
    DEMI_SYMBOL_MEMBER,
    DEMI_SYMBOL_TYPE,
    DEMI_SYMBOL_FUNCTION, /* one overload of the shader's, or all those of a built-in */
    DEMI_SYMBOL_MACRO,    /* one definition */
    DEMI_SYMBOL_KEYWORD,
    DEMI_SYMBOL_LITERAL /* of a float type */
} demi_symbol_kind;

typedef struct demi_symbol {
    demi_symbol_kind kind;
    const char *name;
    const char *code;       /* its declaration as GLSL; for a built-in function, a line for each family of overloads */
    const char *remarks;    /* such as a member's offset or a half's bits; may be empty */
    demi_place declaration; /* none if it is built in. Of a function, the last */
    demi_place scope_end;   /* none if it can be named up to the end */
    bool is_nameable;       /* by itself, as a member of a struct is not */
} demi_symbol;

typedef struct demi_use {
    demi_place place;
    const demi_symbol *symbol;
    bool is_declaration;
    bool is_pasted; /* the name was made by ##, so it is not what stands at the place */
} demi_use;

/* A name after a dot that is not a member or a swizzle there, with all that would be. */
typedef struct demi_choice {
    demi_place place;
    const demi_symbol *const *symbols;
    size_t symbol_count;
} demi_choice;

/* The lines that #if and its kin leave out. */
typedef struct demi_inactive {
    const char *file;
    uint32_t first_line, last_line;
    bool is_repeated; /* the file has been included before */
} demi_inactive;

typedef struct demi_index {
    const demi_symbol *const *symbols; /* with each built-in and keyword that the version, stage and extensions have */
    const demi_use *const *uses;
    const demi_choice *const *choices;
    const demi_inactive *const *inactive;
    size_t symbol_count, use_count, choice_count, inactive_count;
} demi_index;

/* Null without DEMI_INDEX. It is made even if there are errors. */
DEMI_API const demi_index *demi_result_index(const demi_result *result);

/* Printing messages. */

typedef enum demi_form {
    DEMI_FORM_GCC,     /* file:line:column: error: text, and then the line with the range underlined */
    DEMI_FORM_GLSLANG, /* ERROR: file:line: text */
    DEMI_FORM_GLSLC,   /* file:line: error: 'token' : text */
    DEMI_FORM_JSON     /* an object on each line */
} demi_form;

/* Only `write` is needed. Zero the rest to begin with. */
typedef struct demi_printer {
    void (*write)(void *context, const char *bytes, size_t size);
    void *context;
    demi_form form;
    bool has_colour;     /* ANSI escape sequences, in the forms of gcc and glslc */
    bool shows_columns;  /* in the forms of glslang and glslc too */
    const char *program; /* signs the messages that have no position; null for "demi" */

    /* What to call a file. The name need last only until the next call. */
    const char *(*name_file)(void *context, const char *file);
} demi_printer;

/* Prints all of a result's messages, and then its totals. */
DEMI_API void demi_print_result(const demi_printer *printer, const demi_result *result);

/* Prints the diagnostic at `index` with its notes. Returns the index after them, or 0 if there is no such diagnostic.
 */
DEMI_API size_t demi_print_diagnostic(const demi_printer *printer, const demi_result *result, size_t index);

/* Prints the count of errors with which glslang and glslc end, in their forms; in the other forms, nothing. */
DEMI_API void demi_print_totals(const demi_printer *printer, const demi_result *result);

/* Prints a message of the program's own, which has no position. */
DEMI_API void demi_print_message(const demi_printer *printer, demi_severity severity, const char *message);

#ifdef __cplusplus
}
#endif

#endif
