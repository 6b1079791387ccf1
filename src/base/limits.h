/* What demi refuses as too large. docs/limits.md gives the reasons; together they bound time, memory and stack. */
#ifndef DEMI_BASE_LIMITS_H
#define DEMI_BASE_LIMITS_H

enum {
    LIMIT_SOURCE_BYTES = 64 << 20, /* all files together, each counted as often as it is included */
    LIMIT_INCLUSIONS = 65536,
    LIMIT_INCLUDE_DEPTH = 200,
    LIMIT_NAME_LENGTH = 1024,
    LIMIT_STRING_LENGTH = 65536,
    LIMIT_EXPANDED_TOKENS = 4 << 20,
    LIMIT_EXPANDED_BYTES = 256 << 20, /* of macros' bodies, each counted as often as it is expanded */
    LIMIT_MACRO_NESTING = 256,
    LIMIT_NESTING = 500, /* of expressions, and of statements */
    LIMIT_PARSER_DEPTH = 10000,
    LIMIT_BRANCH_NESTING = 1023, /* SPIR-V's; each `else if` counts */
    LIMIT_TYPE_DEPTH = 64,
    LIMIT_TYPE_MEMBERS = 65536,   /* of a struct and all that it nests */
    LIMIT_STRUCT_MEMBERS = 16383, /* SPIR-V's */
    LIMIT_TYPE_COMPONENTS = 1 << 28,
    LIMIT_CONSTANT_COMPONENTS = 1 << 24, /* of all folded constants together */
    LIMIT_VECTOR_COMPONENTS = 4096,
    LIMIT_PARAMETERS = 255, /* SPIR-V's */
    LIMIT_OVERLOADS = 4096,
    LIMIT_RELAXED_UNIFORMS = 4096,
    LIMIT_SWITCH_CASES = 16383, /* SPIR-V's */
    LIMIT_MESSAGES = 1000,
    LIMIT_DECLARATIONS = 1000, /* of capabilities and extensions, in a module that is read */
};

#endif
