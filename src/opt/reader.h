/* What read.c, which reads a module's instructions, offers to read_function.c, which finds their control flow. */
#ifndef DEMI_OPT_READER_H
#define DEMI_OPT_READER_H

#include "opt/ir.h"

/* Gives up if the id has no node yet. */
Node *read_id(const Program *program, Id id);

/* Makes the node of an instruction in a function. */
Node *read_instruction(Program *program, const SpirvInstruction *instruction);

/* The flags that an id's decorations give its node. */
uint16_t read_decorations(const Program *program, Id id);

void read_function(Program *program, const SpirvFunction *source);

#endif
