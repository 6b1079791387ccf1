/* The image that is made for each type of image that a shader declares. */
#ifndef DEMI_REGRESS_IMAGES_H
#define DEMI_REGRESS_IMAGES_H

#include "gpu/dispatch.h"
#include "regress/scalars.h"

/* Sets the resource's type of descriptor, shape and size, and gives the format of its texels' components. Returns false
 * if `type` is neither an image nor a sampled image, or is one that cannot be made. An input attachment has the size
 * of the `target`. An image is for depth if its type or the resource says so. */
bool images_describe(const Disassembly *module, const Instruction *type, VkExtent3D target, Resource *resource,
                     ScalarFormat *component);

/* Makes a described image hold a picture of four bytes a texel. False unless it is a plain 2D texture of floats. */
bool images_take_picture(Resource *resource, uint32_t width, uint32_t height);

/* The shape of a target or an attribute with four 32-bit components of this format. */
ImageShape images_of_four(ScalarFormat component, VkExtent3D extent);

#endif
