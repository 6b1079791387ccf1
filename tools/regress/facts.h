/* What a module shows to the pipeline around it, as facts that can be compared as text. */
#ifndef DEMI_REGRESS_FACTS_H
#define DEMI_REGRESS_FACTS_H

#include "regress/disassembly.h"

/* One property of one thing, such as the offset of a block's member. */
typedef struct {
    /* Such as "set 0 binding 1.2 Offset". It has no names or ids in it, so it is the same in both modules. Variables
     * that share a binding share their keys too. */
    const char *key;

    const char *label; /* the key with the shader's names, for messages */
    const char *value;
    bool is_used; /* false for a variable or a constant that no code uses */
} Fact;

typedef VECTOR(Fact) Facts;

/* Adds at least one fact. Returns false if there are too many. */
bool facts_gather(Arena *arena, const Disassembly *module, Facts *facts);

#endif
