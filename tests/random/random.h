/* Random compute shaders whose every result is fixed by the specification, and exact on any device. */
#ifndef RANDOM_RANDOM_H
#define RANDOM_RANDOM_H

#include <stdint.h>

enum { RANDOM_INPUT_WORDS = 48, RANDOM_NOTES = 64, RANDOM_STATE_BYTES = 4096 };

/* Binding 0 is the inputs, 1 is the notes, where the shader adds up what it sees, and 2 is a block that it uses as
 * variables. With FOLDED defined the inputs are constants instead, and with SPECIALIZED specialization constants. */
typedef struct {
    char text[1 << 18];
    uint32_t inputs[RANDOM_INPUT_WORDS];
} RandomShader;

void random_shader(RandomShader *shader, uint32_t seed);

#endif
