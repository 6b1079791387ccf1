/* Modules from any compiler: reading them safely, and comparing what they declare with what they need. */
#ifndef DEMI_SPIRV_INSPECT_FOREIGN_H
#define DEMI_SPIRV_INSPECT_FOREIGN_H

#include "spirv/builder.h"
#include "spirv/narrow.h"

typedef struct {
    SpirvModule module;    /* in this machine's byte order */
    Requirements declared; /* in the module's order, with no locations */
    NarrowNeeds needs;     /* which may be too few if the module has an unknown opcode */
} ForeignModule;

/* Ends with a fatal error if the bytes are not a whole module. */
ForeignModule spirv_read_foreign(Diagnostics *diagnostics, const char *name, const void *bytes, size_t size);

/* Whether it is an OpCapability or an OpExtension. */
bool spirv_is_declaration(const SpirvInstruction *instruction);

/* Whether the module declares this capability, or one that implies it. */
bool spirv_declares(const Requirements *declared, uint32_t capability);

/* trim.c */

/* Whether an 8- or 16-bit capability or extension could go. */
bool spirv_is_needless(const ForeignModule *foreign, const Requirement *declared);

/* Removes each such capability and extension from the module. */
void spirv_trim(ForeignModule *foreign);

#endif
