/* Descriptor heaps (GL_EXT_descriptor_heap and GL_EXT_structured_descriptor_heap).
 *
 * A module has one variable for the heap of resources and one for the heap of samplers, and neither has a type. Each
 * array or block that a shader declares in a heap is only a way to index that variable. A pointer into it is untyped
 * too, which its Form says. A buffer's descriptor gives an ordinary pointer to its block. */
#ifndef DEMI_LOWER_HEAP_H
#define DEMI_LOWER_HEAP_H

#include "lower/place.h"

/* The variable of the heap that `variable` lies in, which is declared on its first use. */
Id lower_heap(Lowerer *l, const Symbol *variable);

/* Adds the heap_offset of `variable`, if it has one, to `heap`, which points to the start of the heap. */
Id lower_heap_offset(Lowerer *l, const Symbol *variable, Id heap);

/* An element of an array that is declared with descriptor_heap, whose place is `heap`. */
Place lower_heap_element(Lowerer *l, const Symbol *array, Place heap, Id index);

/* An element of an array of structs that hold descriptors. */
Place lower_heap_struct_element(Lowerer *l, Place array, Id index);

/* The block whose descriptor is at this place. */
Place lower_heap_buffer(Lowerer *l, Place descriptor);

#endif
