/* The numbers that OpenGL has for GLSL's types, such as GL_FLOAT_VEC4. */
#include "link/active/active.h"

/* `vector` is the number of a vector of 2. Those of 3 and 4 follow it. */
static const struct {
    uint16_t scalar, vector;
} scalar_numbers[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {0x8B56, 0x8B57},  [SCALAR_INT] = {0x1404, 0x8B53},    [SCALAR_UINT] = {0x1405, 0x8DC6},
    [SCALAR_INT64] = {0x140E, 0x8FE9}, [SCALAR_UINT64] = {0x140F, 0x8FF5}, [SCALAR_HALF] = {0x8FF8, 0x8FF9},
    [SCALAR_FLOAT] = {0x1406, 0x8B50}, [SCALAR_DOUBLE] = {0x140A, 0x8FFC}, [SCALAR_INT8] = {0x8FE0, 0x8FE1},
    [SCALAR_INT16] = {0x8FE4, 0x8FE5}, [SCALAR_UINT8] = {0x8FEC, 0x8FED},  [SCALAR_UINT16] = {0x8FF0, 0x8FF1},
};

typedef enum { TEXEL_FLOAT, TEXEL_INT, TEXEL_UINT, TEXEL_KIND_COUNT } TexelKind;

/* The samplers of each shape. OpenGL numbers its images in this order too: those of floats from GL_IMAGE_1D on, then
 * those of ints, and then those of uints. */
static const struct {
    uint16_t shape;
    uint16_t by_texel[TEXEL_KIND_COUNT];
    uint16_t shadow;
} samplers[] = {
    {IMAGE_1D, {0x8B5D, 0x8DC9, 0x8DD1}, 0x8B61},
    {IMAGE_2D, {0x8B5E, 0x8DCA, 0x8DD2}, 0x8B62},
    {IMAGE_3D, {0x8B5F, 0x8DCB, 0x8DD3}, 0},
    {IMAGE_RECT, {0x8B63, 0x8DCD, 0x8DD5}, 0x8B64},
    {IMAGE_CUBE, {0x8B60, 0x8DCC, 0x8DD4}, 0x8DC5},
    {IMAGE_BUFFER, {0x8DC2, 0x8DD0, 0x8DD8}, 0},
    {IMAGE_1D | IMAGE_ARRAY, {0x8DC0, 0x8DCE, 0x8DD6}, 0x8DC3},
    {IMAGE_2D | IMAGE_ARRAY, {0x8DC1, 0x8DCF, 0x8DD7}, 0x8DC4},
    {IMAGE_CUBE | IMAGE_ARRAY, {0x900C, 0x900E, 0x900F}, 0x900D},
    {IMAGE_2D | IMAGE_MS, {0x9108, 0x9109, 0x910A}, 0},
    {IMAGE_2D | IMAGE_MS | IMAGE_ARRAY, {0x910B, 0x910C, 0x910D}, 0},
};

enum { GL_IMAGE_1D = 0x904C, GL_SAMPLER_EXTERNAL = 0x8D66, GL_ATOMIC_COUNTER = 0x92DB };
enum { GL_FLOAT_MAT2 = 0x8B5A, GL_DOUBLE_MAT2 = 0x8F46, GL_FLOAT16_MAT2 = 0x91C5 };
enum { GL_FLOAT_MAT2X3 = 0x8B65, GL_DOUBLE_MAT2X3 = 0x8F49, GL_FLOAT16_MAT2X3 = 0x91C8 };

static TexelKind texel_kind(const Type *image)
{
    if (image->scalar == SCALAR_INT)
        return TEXEL_INT;
    return image->scalar == SCALAR_UINT ? TEXEL_UINT : TEXEL_FLOAT;
}

static uint32_t image_number(const Type *type)
{
    unsigned shape = type->traits & ~(IMAGE_SHADOW | IMAGE_COMBINED | IMAGE_TEXTURE | IMAGE_STORAGE);
    TexelKind texel = texel_kind(type);
    for (uint32_t i = 0; i < COUNT_OF(samplers); i++) {
        if (samplers[i].shape != shape)
            continue;

        if (type->traits & IMAGE_STORAGE)
            return GL_IMAGE_1D + texel * (uint32_t)COUNT_OF(samplers) + i;
        return type->traits & IMAGE_SHADOW ? samplers[i].shadow : samplers[i].by_texel[texel];
    }
    return type->traits & IMAGE_EXTERNAL ? GL_SAMPLER_EXTERNAL : 0;
}

static uint32_t matrix_number(const Type *type)
{
    /* How far each shape is from mat2 if it is square, and from mat2x3 if not, by columns and rows. */
    static const uint8_t distances[3][3] = {{0, 0, 1}, {2, 1, 3}, {4, 5, 2}};

    uint32_t distance = distances[type->columns - 2][type->rows - 2];
    bool is_square = type->rows == type->columns;
    switch (type->scalar) {
    case SCALAR_FLOAT:
        return distance + (is_square ? GL_FLOAT_MAT2 : GL_FLOAT_MAT2X3);
    case SCALAR_DOUBLE:
        return distance + (is_square ? GL_DOUBLE_MAT2 : GL_DOUBLE_MAT2X3);
    default:
        return distance + (is_square ? GL_FLOAT16_MAT2 : GL_FLOAT16_MAT2X3);
    }
}

static uint32_t vector_number(const Type *type)
{
    uint32_t of_two = scalar_numbers[type->scalar].vector;
    return of_two ? of_two + type->rows - 2 : 0;
}

uint32_t active_gl_type(const Type *type)
{
    switch (type->kind) {
    case TYPE_SCALAR:
        return scalar_numbers[type->scalar].scalar;
    case TYPE_VECTOR:
        return vector_number(type);
    case TYPE_MATRIX:
        return matrix_number(type);
    case TYPE_IMAGE:
        return image_number(type);
    default:
        return type_is_opaque_of(type, OPAQUE_COUNTER) ? GL_ATOMIC_COUNTER : 0;
    }
}
