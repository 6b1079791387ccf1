/* The numbers that OpenGL has for GLSL's types, such as GL_FLOAT_VEC4. */
#include "link/link.h"

/* Vectors of 3 and 4 follow that of 2. */
static const struct {
    uint16_t scalar, vector;
} numbers[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {0x8B56, 0x8B57},  [SCALAR_INT] = {0x1404, 0x8B53},    [SCALAR_UINT] = {0x1405, 0x8DC6},
    [SCALAR_INT64] = {0x140E, 0x8FE9}, [SCALAR_UINT64] = {0x140F, 0x8FF5}, [SCALAR_HALF] = {0x8FF8, 0x8FF9},
    [SCALAR_FLOAT] = {0x1406, 0x8B50}, [SCALAR_DOUBLE] = {0x140A, 0x8FFC}, [SCALAR_INT8] = {0x8FE0, 0x8FE1},
    [SCALAR_INT16] = {0x8FE4, 0x8FE5}, [SCALAR_UINT8] = {0x8FEC, 0x8FED},  [SCALAR_UINT16] = {0x8FF0, 0x8FF1},
};

/* In the order of OpenGL's image types. */
static const struct {
    uint16_t traits, of_float, of_int, of_uint, shadow;
} samplers[] = {
    {IMAGE_1D, 0x8B5D, 0x8DC9, 0x8DD1, 0x8B61},
    {IMAGE_2D, 0x8B5E, 0x8DCA, 0x8DD2, 0x8B62},
    {IMAGE_3D, 0x8B5F, 0x8DCB, 0x8DD3, 0},
    {IMAGE_RECT, 0x8B63, 0x8DCD, 0x8DD5, 0x8B64},
    {IMAGE_CUBE, 0x8B60, 0x8DCC, 0x8DD4, 0x8DC5},
    {IMAGE_BUFFER, 0x8DC2, 0x8DD0, 0x8DD8, 0},
    {IMAGE_1D | IMAGE_ARRAY, 0x8DC0, 0x8DCE, 0x8DD6, 0x8DC3},
    {IMAGE_2D | IMAGE_ARRAY, 0x8DC1, 0x8DCF, 0x8DD7, 0x8DC4},
    {IMAGE_CUBE | IMAGE_ARRAY, 0x900C, 0x900E, 0x900F, 0x900D},
    {IMAGE_2D | IMAGE_MS, 0x9108, 0x9109, 0x910A, 0},
    {IMAGE_2D | IMAGE_MS | IMAGE_ARRAY, 0x910B, 0x910C, 0x910D, 0},
};

enum { GL_IMAGE_1D = 0x904C, GL_SAMPLER_EXTERNAL = 0x8D66, GL_ATOMIC_COUNTER = 0x92DB };
enum { GL_FLOAT_MAT2 = 0x8B5A, GL_FLOAT_MAT2X3 = 0x8B65, GL_DOUBLE_MAT2 = 0x8F46, GL_FLOAT16_MAT2 = 0x91C5 };

static uint32_t image_number(const Type *type)
{
    unsigned shape = type->traits & ~(IMAGE_SHADOW | IMAGE_COMBINED | IMAGE_TEXTURE | IMAGE_STORAGE);
    uint32_t texel = type->scalar == SCALAR_INT ? 1 : type->scalar == SCALAR_UINT ? 2 : 0;
    for (uint32_t i = 0; i < COUNT_OF(samplers); i++) {
        if (samplers[i].traits != shape)
            continue;
        if (type->traits & IMAGE_STORAGE)
            return GL_IMAGE_1D + texel * (uint32_t)COUNT_OF(samplers) + i;
        if (type->traits & IMAGE_SHADOW)
            return samplers[i].shadow;
        return texel == 0 ? samplers[i].of_float : texel == 1 ? samplers[i].of_int : samplers[i].of_uint;
    }
    return type->traits & IMAGE_EXTERNAL ? GL_SAMPLER_EXTERNAL : 0;
}

/* The three square ones come first, and then 2x3, 2x4, 3x2, 3x4, 4x2 and 4x3. */
static uint32_t matrix_number(const Type *type)
{
    uint32_t first = type->scalar == SCALAR_FLOAT    ? GL_FLOAT_MAT2
                     : type->scalar == SCALAR_DOUBLE ? GL_DOUBLE_MAT2
                                                     : GL_FLOAT16_MAT2;
    if (type->rows == type->columns)
        return first + type->rows - 2;
    first = type->scalar == SCALAR_FLOAT ? GL_FLOAT_MAT2X3 : first + 3;
    return first + (type->columns - 2U) * 2 + type->rows - 2 - (type->rows > type->columns);
}

uint32_t link_gl_type(const Type *type)
{
    switch (type->kind) {
    case TYPE_SCALAR:
        return numbers[type->scalar].scalar;
    case TYPE_VECTOR:
        return numbers[type->scalar].vector ? numbers[type->scalar].vector + type->rows - 2U : 0;
    case TYPE_MATRIX:
        return matrix_number(type);
    case TYPE_IMAGE:
        return image_number(type);
    default:
        return type_is_opaque_of(type, OPAQUE_COUNTER) ? GL_ATOMIC_COUNTER : 0;
    }
}
