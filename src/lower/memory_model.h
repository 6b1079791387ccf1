/* Scopes and memory operands: what an access tells the device about alignment and about other invocations. */
#ifndef DEMI_LOWER_MEMORY_MODEL_H
#define DEMI_LOWER_MEMORY_MODEL_H

#include "lower/place.h"

/* A memory scope as a constant. This also requires what the scope needs. */
Id lower_scope(Lowerer *l, uint32_t scope);

/* The scope in which memory with these qualifiers is coherent, or 0 if there is none. It is always 0 without the Vulkan
 * memory model, since a decoration then says it. */
Id lower_coherence_scope(Lowerer *l, uint64_t flags);

/* Pushes the memory operands of a load or a store, if it needs any. */
void place_push_memory_operands(Lowerer *l, const Place *place, bool is_store);

#endif
