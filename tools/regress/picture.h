/* Pictures to and from PNG, through libpng. */
#ifndef DEMI_REGRESS_PICTURE_H
#define DEMI_REGRESS_PICTURE_H

#include "support/strings.h"

enum { PIXEL_SIZE = 4 };

typedef struct {
    uint32_t width, height;
    unsigned char *pixels; /* row after row from the top: red, green, blue and alpha */
} Picture;

static inline size_t picture_size(const Picture *picture)
{
    return (size_t)PIXEL_SIZE * picture->width * picture->height;
}

/* Returns null, or what is wrong. */
const char *picture_decode(Arena *arena, Bytes png, size_t most_bytes, Picture *picture);

/* Empty if libpng fails. */
Bytes picture_encode(Arena *arena, const Picture *picture);

#endif
