/* Random shaders whose every result is exact on any device. There are two generators, each with a folder. */
#ifndef RANDOM_RANDOM_H
#define RANDOM_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

enum { RANDOM_INPUT_WORDS = 48, RANDOM_NOTES = 64, RANDOM_STATE_BYTES = 4096, RANDOM_SQUARE_SIDE = 4 };

/* Binding 0 is the inputs, 1 is the notes, where the shader adds up what it sees, and 2 is a block that it uses as
 * variables. With FOLDED defined the inputs are constants instead. Specialization constant N must be set to input N,
 * which its default is not. */
typedef struct {
    char text[1 << 18];
    uint32_t inputs[RANDOM_INPUT_WORDS];
    uint32_t least_spirv_minor;
    bool is_fragment; /* its notes are then its output, a uvec4 for each pixel of a square */
} RandomShader;

/* One invocation computes with every type and operator, and the specification fixes each result. With SPECIALIZED
 * defined, all the inputs are specialization constants. */
void random_values_shader(RandomShader *shader, uint32_t seed);

/* Several invocations take tangled paths through a few variables, buffers and shared memory. Results may depend on an
 * order of evaluation that the specification leaves open, so only demi's own modules need agree. */
void random_flow_shader(RandomShader *shader, uint32_t seed);

/* The same paths in a fragment shader, with derivatives and discards in place of shared memory and barriers. */
void random_fragment_shader(RandomShader *shader, uint32_t seed);

#endif
