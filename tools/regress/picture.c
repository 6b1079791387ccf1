/* Decodes and encodes PNG in memory, with libpng's simplified API. */
#include "regress/picture.h"

#include <png.h>

const char *picture_decode(Arena *arena, Bytes png, size_t most_bytes, Picture *picture)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, png.data, png.size))
        return arena_duplicate(arena, image.message);

    *picture = (Picture){.width = image.width, .height = image.height};
    if (picture_size(picture) > most_bytes) {
        png_image_free(&image);
        return arena_printf(arena, "its pixels are past the limit of %zu MiB", most_bytes >> 20);
    }

    image.format = PNG_FORMAT_RGBA;
    picture->pixels = arena_allocate(arena, picture_size(picture));
    if (!png_image_finish_read(&image, NULL, picture->pixels, 0, NULL))
        return arena_duplicate(arena, image.message);
    return NULL;
}

Bytes picture_encode(Arena *arena, const Picture *picture)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = picture->width, .height = picture->height, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = arena_allocate(arena, size);
    bool is_written = png_image_write_to_memory(&image, bytes, &size, false, picture->pixels, 0, NULL);
    return (Bytes){bytes, is_written ? size : 0};
}
