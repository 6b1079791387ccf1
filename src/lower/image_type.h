/* Image and sampler types, and the capabilities that they and arrays of resources need. */
#ifndef DEMI_LOWER_IMAGE_TYPE_H
#define DEMI_LOWER_IMAGE_TYPE_H

#include "lower/type.h"

/* Declares the type. Only lower_type_in calls this, and it remembers the result. */
Id lower_image_type(Lowerer *l, const Type *type, Form form);

/* Whether the type is an OpTypeSampledImage. That is every combined sampler, except that from SPIR-V 1.6 a
 * samplerBuffer is a plain image. */
bool lower_is_sampled_image(const Lowerer *l, const Type *type);

/* The type of the image inside a sampled image: that of texture2D for sampler2D. */
Id lower_texture_type(Lowerer *l, const Type *sampler);

/* The scalar that the image's instructions read and write. */
ScalarId lower_texel_scalar(const Lowerer *l, const Type *image);

/* Notes whether any reachable code has an image atomic. It must come before lower_image_format. */
void lower_find_image_atomics(Lowerer *l);

/* The format for an image's type, where 0 is Unknown. Also requires what the format needs. */
uint8_t lower_image_format(Lowerer *l, const Qualifiers *qualifiers);

/* Requires what it takes to index an array of resources at run time. `array` may also be the element's type. */
void lower_require_indexing(Lowerer *l, const Type *array, bool is_nonuniform);

#endif
