/* Types, constants and operands as text that has no ids in it, so that it is the same in both modules. */
#ifndef DEMI_REGRESS_SPELLING_H
#define DEMI_REGRESS_SPELLING_H

#include "regress/disassembly.h"

/* Such as "Vector(float 4)", "a struct of 3", "16" or "constant_id 2". */
const char *spelling_of(Arena *arena, const Disassembly *module, const Instruction *type_or_constant);

/* The operands of a decoration or an execution mode, separated by spaces; "present" if there are none. */
const char *spelling_of_operands(Arena *arena, const Disassembly *module, Strings operands);

#endif
