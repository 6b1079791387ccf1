/* A use is one statement that calls a built-in function or accesses a built-in variable, with all that it needs.
 *
 * Its arguments and its result are global variables with names such as `x_vec3`. Two compilers' instructions for it can
 * therefore be compared by what they compute from those variables. */
#ifndef DEMI_TESTS_ROWS_USE_H
#define DEMI_TESTS_ROWS_USE_H

#include "setting.h"
#include "string_list.h"

typedef struct {
    const char *title; /* as `texture(sampler2D, vec2)` or `gl_in[0].gl_Position in geometry` */
    Setting setting;
    const Need *need;             /* its row's */
    Strings declarations;         /* a line each; several uses may have the same one */
    const char *function;         /* the name of the function that holds the statement */
    const char *definition;       /* that function, on one line */
    const char *group;            /* it shares a shader only with uses of the same group; null for most */
    const char *primitive_layout; /* what a mesh shader makes; null for triangles */
} Use;

typedef VECTOR(const Use *) Uses;

/* A use that is being written. */
typedef struct {
    Arena *arena;
    Use use;
    Demands demands;
    bool is_in_main;
} Draft;

void draft_declare(Draft *draft, const char *declaration);

/* Spells a scalar, vector or matrix, and demands what its scalar needs. */
const char *draft_numeric_type(Draft *draft, unsigned scalar, unsigned rows, unsigned columns);

/* Declares a global variable that is named for `purpose` and its type, and returns that name. `qualifiers` is empty
 * or ends with a space. */
const char *draft_global(Draft *draft, const char *qualifiers, const char *type, const char *purpose);

/* Adds the use, in one of `stages`. False if no setting meets its demands. */
bool draft_finish(Draft *draft, const char *statement, unsigned stages, Uses *uses);

/* These add the uses of one row, and return how many there are. */
unsigned add_calls(Arena *arena, const BuiltinFunction *row, Uses *uses);
unsigned add_accesses(Arena *arena, const BuiltinVariable *row, Uses *uses);

#endif
