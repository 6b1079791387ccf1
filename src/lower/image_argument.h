/* Images as the first argument of a built-in function.
 *
 * OpSampledImage must be in the same block as the instruction that uses it, and the other arguments may branch. So an
 * image is evaluated in two steps: what it is made of in its turn, and the image itself after the other arguments. */
#ifndef DEMI_LOWER_IMAGE_ARGUMENT_H
#define DEMI_LOWER_IMAGE_ARGUMENT_H

#include "lower/place.h"

typedef struct {
    const Expr *expr;
    Place place; /* the image's; or the texture's, if a constructor joins one to a sampler */
    Id sampler;  /* 0 if there is no such constructor */
} ImageArgument;

/* The first step and the second. */
ImageArgument lower_image_argument(Lowerer *l, const Expr *expr);
Id lower_image_value(Lowerer *l, const ImageArgument *argument);

/* Takes the image out of `value`, which lower_image_value gave, if that is a sampled image. */
Id lower_image_without_sampler(Lowerer *l, const ImageArgument *argument, Id value);

#endif
