/* The SPIR-V types of the structs and arrays in a descriptor heap that hold descriptors.
 *
 * Only the device knows how large a descriptor is. So offsets and strides are specialization constants, which follow
 * the rules of the scalar layout. A descriptor is aligned to its size, and a struct is padded to its alignment.
 *
 * spirv-val allows such a stride only on an array of descriptors. So an array of structs is declared as its first
 * element, and the others are reached by adding bytes to a pointer. */
#ifndef DEMI_LOWER_HEAP_LAYOUT_H
#define DEMI_LOWER_HEAP_LAYOUT_H

#include "lower/type.h"

/* Whether it is a struct or a heap block with descriptors among its members, at any depth. */
static inline bool heap_is_descriptor_struct(const Type *type)
{
    return type->kind == TYPE_STRUCT && type->holds & HOLDS_OPAQUE && !type_is_buffer_type(type);
}

/* The storage class of the buffer that this block describes. */
uint32_t heap_buffer_class(const Type *block);

/* An array of descriptors. `stride` is 0 for the device's own size, and `length` is 0 for a runtime array. */
Id heap_descriptor_array(Lowerer *l, const Type *element, Form form, uint32_t stride, Id length);

/* These two take a type for which heap_is_descriptor_struct is true. The size is the id of a uint constant. */
Id heap_declare_struct(Lowerer *l, const Type *type, Form form);
Id heap_struct_size(Lowerer *l, const Type *type, Form form);

#endif
