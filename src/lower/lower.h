/* Lowering: turns the tree of a checked and linked unit into SPIR-V instructions. */
#ifndef DEMI_LOWER_LOWER_H
#define DEMI_LOWER_LOWER_H

#include "spirv/debug.h"
#include "tree/unit.h"

/* In the order of the public demi_rounding and demi_denormals. */
enum { HALF_ROUNDING_ANY, HALF_ROUNDING_NEAREST, HALF_ROUNDING_ZERO };
enum { HALF_DENORMALS_ANY, HALF_DENORMALS_KEEP, HALF_DENORMALS_FLUSH };

typedef struct {
    const char *entry_point; /* its name in the module */
    Sources *sources;
    DebugLevel debug;
    const char *compiler;        /* the command that a debugger should run to compile the shader again */
    DebugArguments arguments;    /* and what to give it */
    bool widens_halves;          /* halves are computed as floats, even if the shader enables half arithmetic */
    bool emulates_halves;        /* and the result of each operation is rounded to a half */
    bool checks_halves;          /* each such result is checked against the range of halves */
    bool inverts_y;              /* gl_Position.y is negated as each vertex leaves */
    bool prefers_numbers_to_nan; /* min, max and clamp become NMin, NMax and NClamp */
    bool discard_terminates;     /* for SPIR-V 1.6, discard is OpTerminateInvocation and not a demote */
    bool omits_image_formats;    /* storage images have the format Unknown, unless an atomic may need it */
    uint8_t half_rounding;       /* a HALF_ROUNDING_* */
    uint8_t half_denormals;      /* a HALF_DENORMALS_* */
} LowerOptions;

/* Emits the whole module into `builder`, for spirv_finish to join. The unit must be free of errors. */
void lower_unit(Builder *builder, Unit *unit, const LowerOptions *options);

#endif
