/* Modules from any compiler: reading them safely, and comparing what they declare with what they need. */
#ifndef DEMI_SPIRV_FOREIGN_H
#define DEMI_SPIRV_FOREIGN_H

#include "spirv/builder.h"
#include "spirv/narrow.h"

typedef struct {
    Words words;           /* in this machine's byte order */
    Requirements declared; /* with no locations */
    NarrowNeeds needs;
    uint32_t unknown_opcode; /* the first, or SPIRV_NONE; if there is one, `needs` may be too little */
} ForeignModule;

/* Ends with a fatal error if the bytes are not a whole module. */
ForeignModule spirv_read_module(Diagnostics *diagnostics, const char *name, const void *bytes, size_t size);

/* Whether an 8- or 16-bit capability or extension could go. */
bool spirv_is_needless(const ForeignModule *module, const Requirement *declared);

/* Whether the module declares this capability, or one that implies it. */
bool spirv_declares(const Requirements *declared, uint32_t capability);

/* The module without what is needless. */
Words spirv_trim(Arena *arena, const ForeignModule *module);

#endif
