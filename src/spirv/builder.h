/* Builds a module, with a word buffer for each of its sections. It knows nothing of GLSL.
 *
 * The macros put all their operands in one initialiser, so that they are evaluated in order and the ids come out the
 * same whichever compiler built demi. */
#ifndef DEMI_SPIRV_BUILDER_H
#define DEMI_SPIRV_BUILDER_H

#include "base/diagnostics.h"
#include "base/map.h"
#include "spirv/module.h"

typedef enum {
    SECTION_IMPORTS,
    SECTION_ENTRY, /* the memory model and the entry point */
    SECTION_MODES,
    SECTION_STRINGS,
    SECTION_NAMES,
    SECTION_PROCESSES,
    SECTION_DECORATIONS,
    SECTION_GLOBALS,
    SECTION_FUNCTIONS,
    SECTION_BODY, /* of the function in hand, after its variables */
    SECTION_COUNT,
} Section;

/* A capability, or else an extension, with the place that first needed it. */
typedef struct {
    uint32_t capability;
    const char *extension;
    Location at;
} Requirement;

typedef VECTOR(Requirement) Requirements;

/* A *narrowing* is an OpCopyObject of floats that stand for halves, for src/halves to round or to check. */
enum {
    NARROWING = 1 << 0,
    NARROWING_ROUNDS = 1 << 1,
    NARROWING_IS_CHECKED = 1 << 2,   /* under --half-check */
    NARROWING_OF_OPERATION = 1 << 3, /* its operand is the result of arithmetic on halves, and not a float to convert */
};

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    unsigned version; /* the minor one */
    Location at;      /* of the source being lowered */
    Words sections[SECTION_COUNT];
    VECTOR(Location) origins; /* by id */
    Map declarations;         /* where each is in SECTION_GLOBALS, by its hash */
    Requirements requirements;
    Map narrowings;      /* their bits, by id */
    Map helpers;         /* the functions that src/halves adds, by id; they use none of the shader's buffers */
    struct Debug *debug; /* null without debug information */
    Id block;            /* 0 after a branch or return */
    Id last_result;      /* in SECTION_BODY */
    Id last_relaxed;
    Map relaxable;    /* the scalar, vector and matrix types of 32-bit numbers */
    bool relaxes;     /* operations on those types are RelaxedPrecision */
    bool specializes; /* operations become specialization constants */
    bool has_narrow_types;
    bool has_unchecked_code; /* which the shader spelled out, and which is not safe to optimise */
    bool omits_names;
} Builder;

#define SPIRV_WORDS(...)                                                                                               \
    (const uint32_t[]){__VA_ARGS__}, (uint32_t)(sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

/* Each takes an opcode and its operands, without the result's id. */
#define SPIRV_EMIT(b, section, ...) spirv_emit(b, section, SPIRV_WORDS(__VA_ARGS__))
#define SPIRV_DO(b, ...) SPIRV_EMIT(b, SECTION_BODY, __VA_ARGS__)
#define SPIRV_END_BLOCK(b, ...) (SPIRV_DO(b, __VA_ARGS__), (void)((b)->block = 0))
#define SPIRV_OP(b, ...) spirv_op(b, SPIRV_WORDS(__VA_ARGS__))
#define SPIRV_TYPE(b, ...) spirv_declare(b, false, 0, SPIRV_WORDS(__VA_ARGS__))
#define SPIRV_CONSTANT(b, ...) spirv_declare(b, true, 0, SPIRV_WORDS(__VA_ARGS__))
#define SPIRV_DECORATE(b, ...) SPIRV_EMIT(b, SECTION_DECORATIONS, SpvOpDecorate, __VA_ARGS__)

/* Appends to operands that are gathered before they are emitted. */
#define WORDS_ADD(b, words, ...) spirv_add_words(b, words, SPIRV_WORDS(__VA_ARGS__))

/* builder.c */
void spirv_init(Builder *b, Diagnostics *diagnostics, unsigned version);
Id spirv_new_id(Builder *b);
void spirv_add_words(Builder *b, Words *words, const uint32_t *added, uint32_t count);
void spirv_add_string(Builder *b, Words *words, const char *text);
void spirv_add_text(Builder *b, Words *words, const char *text, size_t length);

/* Gives its length to the instruction that was added from `start` on. */
void spirv_end_instruction(Builder *b, Words *words, uint32_t start);
void spirv_emit(Builder *b, Section section, const uint32_t *words, uint32_t count);

/* An instruction whose last operand is a string. */
void spirv_emit_with_string(Builder *b, Section section, const uint32_t *words, uint32_t count, const char *text);

/* An operation with a type and a new result. */
Id spirv_op(Builder *b, const uint32_t *words, uint32_t count);

/* Makes the last operation RelaxedPrecision, unless it is already. */
void spirv_relax_last(Builder *b);

/* `flags` are NARROWING_* bits. */
Id spirv_narrow(Builder *b, Id type, Id floats, unsigned flags);

/* An operation with the id chosen, in any section. */
Id spirv_define(Builder *b, Section section, Id id, bool has_type, const uint32_t *words, uint32_t count);

/* A type or constant, shared with any that has the same words and `variant`. */
Id spirv_declare(Builder *b, bool has_type, uint32_t variant, const uint32_t *words, uint32_t count);

/* The next id to be made. */
static inline Id spirv_bound(const Builder *b)
{
    return b->origins.count;
}

Id spirv_import(Builder *b, const char *name);
Id spirv_string(Builder *b, const char *text);
void spirv_name(Builder *b, Id id, const char *name);
void spirv_member_name(Builder *b, Id id, uint32_t member, const char *name);
void spirv_begin_block(Builder *b, Id label);

/* Does nothing if the block has ended. */
void spirv_branch(Builder *b, Id label);

/* Follows OpFunction and its parameters. Variables go to SECTION_FUNCTIONS from here on. */
void spirv_begin_body(Builder *b);
void spirv_end_function(Builder *b);

/* finish.c */

/* Declares a capability with the extension that this version needs for it. SPIRV_NONE is ignored. */
void spirv_require(Builder *b, uint32_t capability);

/* The same, without any extension. */
void spirv_require_alone(Builder *b, uint32_t capability);

/* Unless it has been core since the minor version `core`. */
void spirv_require_extension(Builder *b, const char *name, unsigned core);
bool spirv_has_capability(const Builder *b, uint32_t capability);
/* A copy of the module as it stands, without its capabilities and extensions. No function may be in hand. */
Words spirv_snapshot(Builder *b);

/* Debug information must have been ended. */
Words spirv_finish(Builder *b);

/* Forgets the requirements that this later form of the module does not declare. */
void spirv_keep_declared(Builder *b, Words module);

enum { SPIRV_NEVER_CORE = 0xFF };

#endif
