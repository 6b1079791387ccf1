/* Where a module's code came from: its sources, and the line and scope of each instruction in a function.
 *
 * There are two forms. One is OpSource and OpLine. The other is the instruction set
 * NonSemantic.Shader.DebugInfo.100, in which every operand is an id, even a number. */
#ifndef DEMI_SPIRV_DEBUG_H
#define DEMI_SPIRV_DEBUG_H

#include "spirv/builder.h"

typedef enum { DEBUG_NONE, DEBUG_LINES, DEBUG_FULL, DEBUG_FULL_WITH_SOURCE } DebugLevel;

/* The compiler's flags, each with its values, as in "--target-env vulkan1.2". */
typedef VECTOR(const char *) DebugArguments;

/* `source` is an OpString for DEBUG_LINES, and otherwise a DebugSource. */
typedef struct {
    Id source;
    uint32_t line, column;
} DebugPosition;

typedef struct Debug {
    DebugLevel level;
    Sources *sources;
    uint32_t language, version; /* as OpSource takes them */
    DebugArguments arguments;
    Id set, void_type, uint_type;
    Id main_source;
    Map strings, files, texts, renamed;
    Id scope; /* of the code that is being emitted */

    /* What the block in hand has said so far. */
    Id marked_scope;
    Location marked_at;
    DebugPosition marked;
    bool follows_merge;
} Debug;

/* `settings` has the first five members. The main source is the file that holds or includes `entry`. */
void spirv_begin_debug(Builder *b, Debug settings, Location entry);

/* Adds the arguments, and the included files that no code came from, so that a debugger can compile the shader again.
 * What is emitted afterwards gets no lines or scopes of its own. It does nothing without debug information. */
void spirv_end_debug(Builder *b);

/* The builder calls this before each instruction of a function's body. */
void spirv_mark_origin(Builder *b, uint32_t opcode);

/* Nowhere is line 0 of the main source. */
DebugPosition spirv_debug_position(Builder *b, Location at);
Id spirv_debug_string(Builder *b, const char *text);
Id spirv_debug_number(Builder *b, uint32_t number);

/* An OpString of all the arguments. It is empty if they do not fit in one. */
Id spirv_debug_command_line(Builder *b);

/* Takes the instruction's number and its operands. */
Id spirv_debug_instruction(Builder *b, Section section, const uint32_t *words, uint32_t count);
#define SPIRV_DEBUG(b, section, ...) spirv_debug_instruction(b, section, SPIRV_WORDS(__VA_ARGS__))

#endif
