/* The simple types of a module, in GLSL's spelling. */
#include "spirv/inspect/reflect.h"

demi_variable spirv_describe_nothing(void)
{
    return (demi_variable){.kind = DEMI_VARIABLE_UNIFORM,
                           .name = "",
                           .type = "",
                           .location = DEMI_ABSENT,
                           .component = DEMI_ABSENT,
                           .index = DEMI_ABSENT,
                           .set = DEMI_ABSENT,
                           .binding = DEMI_ABSENT,
                           .attachment = DEMI_ABSENT,
                           .constant_id = DEMI_ABSENT,
                           .offset = DEMI_ABSENT,
                           .size = DEMI_ABSENT,
                           .array_stride = DEMI_ABSENT,
                           .matrix_stride = DEMI_ABSENT,
                           .reference = DEMI_ABSENT};
}

/* Floats that are not IEEE 754's. */
static const struct {
    uint32_t encoding;
    char scalar[12], prefix[6];
} encodings[] = {{SpvFPEncodingBFloat16KHR, "bfloat16_t", "bf16"},
                 {SpvFPEncodingFloat8E4M3EXT, "floate4m3_t", "fe4m3"},
                 {SpvFPEncodingFloat8E5M2EXT, "floate5m2_t", "fe5m2"}};

static const char scalar_names[][6] = {
    [DEMI_SCALAR_BOOL] = "bool", [DEMI_SCALAR_INT] = "int", [DEMI_SCALAR_UINT] = "uint", [DEMI_SCALAR_FLOAT] = "float"};

static demi_scalar scalar_kind(const SpirvInstruction *type)
{
    if (type->opcode == SpvOpTypeInt)
        return spirv_word(type, 3) ? DEMI_SCALAR_INT : DEMI_SCALAR_UINT;
    return type->opcode == SpvOpTypeBool ? DEMI_SCALAR_BOOL : DEMI_SCALAR_FLOAT;
}

static const char *scalar_name(Arena *arena, const SpirvInstruction *instruction, const demi_variable *type)
{
    bool is_float = type->scalar == DEMI_SCALAR_FLOAT;
    if (is_float && instruction->count > 3)
        for (size_t i = 0; i < COUNT_OF(encodings); i++)
            if (encodings[i].encoding == instruction->words[3])
                return encodings[i].scalar;

    if (is_float && type->width == 64)
        return "double";
    return arena_format(arena, type->width == 32 ? "%s" : "%s%u_t", scalar_names[type->scalar], type->width);
}

demi_variable spirv_describe_scalar(Arena *arena, const SpirvInstruction *instruction)
{
    demi_variable type = spirv_describe_nothing();
    type.scalar = scalar_kind(instruction);
    type.width = type.scalar == DEMI_SCALAR_BOOL ? 32 : spirv_word(instruction, 2);
    type.rows = type.columns = 1;
    type.size = type.width / 8;
    type.type = scalar_name(arena, instruction, &type);
    return type;
}

/* What comes before "vec", "mat" or "sampler". */
static const char *prefix_of(Arena *arena, const demi_variable *part)
{
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        if (part->type == encodings[i].scalar)
            return encodings[i].prefix;
    if (part->scalar == DEMI_SCALAR_NONE || (part->scalar == DEMI_SCALAR_FLOAT && part->width >= 32))
        return part->width == 64 ? "d" : "";
    return arena_format(arena, part->width == 32 ? "%c" : "%c%u", scalar_names[part->scalar][0], part->width);
}

demi_variable spirv_describe_numeric(Arena *arena, const demi_variable *part, uint32_t count, bool is_matrix)
{
    demi_variable type = *part;
    type.size = part->size * count;

    if (is_matrix) {
        type.columns = count;
        type.type = arena_format(arena, count == type.rows ? "%smat%u" : "%smat%ux%u", prefix_of(arena, part), count,
                                 type.rows);
    } else {
        type.rows = count;
        type.type = arena_format(arena, "%svec%u", prefix_of(arena, part), count);
    }
    return type;
}

/* Null for Unknown. */
static const char *format_name(uint32_t image_format)
{
    static const char names[][16] = {
        [SpvImageFormatRgba32f] = "rgba32f",
        [SpvImageFormatRgba16f] = "rgba16f",
        [SpvImageFormatR32f] = "r32f",
        [SpvImageFormatRgba8] = "rgba8",
        [SpvImageFormatRgba8Snorm] = "rgba8_snorm",
        [SpvImageFormatRg32f] = "rg32f",
        [SpvImageFormatRg16f] = "rg16f",
        [SpvImageFormatR11fG11fB10f] = "r11f_g11f_b10f",
        [SpvImageFormatR16f] = "r16f",
        [SpvImageFormatRgba16] = "rgba16",
        [SpvImageFormatRgb10A2] = "rgb10_a2",
        [SpvImageFormatRg16] = "rg16",
        [SpvImageFormatRg8] = "rg8",
        [SpvImageFormatR16] = "r16",
        [SpvImageFormatR8] = "r8",
        [SpvImageFormatRgba16Snorm] = "rgba16_snorm",
        [SpvImageFormatRg16Snorm] = "rg16_snorm",
        [SpvImageFormatRg8Snorm] = "rg8_snorm",
        [SpvImageFormatR16Snorm] = "r16_snorm",
        [SpvImageFormatR8Snorm] = "r8_snorm",
        [SpvImageFormatRgba32i] = "rgba32i",
        [SpvImageFormatRgba16i] = "rgba16i",
        [SpvImageFormatRgba8i] = "rgba8i",
        [SpvImageFormatR32i] = "r32i",
        [SpvImageFormatRg32i] = "rg32i",
        [SpvImageFormatRg16i] = "rg16i",
        [SpvImageFormatRg8i] = "rg8i",
        [SpvImageFormatR16i] = "r16i",
        [SpvImageFormatR8i] = "r8i",
        [SpvImageFormatRgba32ui] = "rgba32ui",
        [SpvImageFormatRgba16ui] = "rgba16ui",
        [SpvImageFormatRgba8ui] = "rgba8ui",
        [SpvImageFormatR32ui] = "r32ui",
        [SpvImageFormatRgb10a2ui] = "rgb10_a2ui",
        [SpvImageFormatRg32ui] = "rg32ui",
        [SpvImageFormatRg16ui] = "rg16ui",
        [SpvImageFormatRg8ui] = "rg8ui",
        [SpvImageFormatR16ui] = "r16ui",
        [SpvImageFormatR8ui] = "r8ui",
        [SpvImageFormatR64ui] = "r64ui",
        [SpvImageFormatR64i] = "r64i",
    };
    return image_format < COUNT_OF(names) && *names[image_format] ? names[image_format] : NULL;
}

/* Empty for a dimension that GLSL's names do not spell. */
static const char *dimension_name(uint32_t dimension)
{
    static const struct {
        uint32_t dimension;
        char name[8];
    } rows[] = {{SpvDim1D, "1D"},     {SpvDim2D, "2D"},       {SpvDim3D, "3D"},
                {SpvDimCube, "Cube"}, {SpvDimRect, "2DRect"}, {SpvDimBuffer, "Buffer"}};

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].dimension == dimension)
            return rows[i].name;
    return "";
}

demi_variable spirv_describe_image(Arena *arena, const SpirvInstruction *image, const demi_variable *texel,
                                   bool is_combined)
{
    enum { DIMENSION = 3, DEPTH, ARRAYED, MULTISAMPLED, SAMPLED, FORMAT };
    uint32_t dimension = spirv_word(image, DIMENSION);
    bool is_storage = spirv_word(image, SAMPLED) == 2, is_subpass = dimension == SpvDimSubpassData;

    const char *family = is_combined ? "sampler" : "texture";
    if (is_storage || is_subpass)
        family = is_subpass ? "subpassInput" : "image";
    const char *shape = dimension_name(dimension);
    const char *multisampled = spirv_word(image, MULTISAMPLED) ? "MS" : "";
    const char *arrayed = spirv_word(image, ARRAYED) ? "Array" : "";
    const char *shadow = is_combined && spirv_word(image, DEPTH) == 1 ? "Shadow" : "";

    demi_variable type = spirv_describe_nothing();
    type.type =
        arena_format(arena, "%s%s%s%s%s%s", prefix_of(arena, texel), family, shape, multisampled, arrayed, shadow);
    type.format = format_name(spirv_word(image, FORMAT));

    if (dimension == SpvDimBuffer)
        type.kind = is_storage ? DEMI_VARIABLE_STORAGE_TEXEL_BUFFER : DEMI_VARIABLE_UNIFORM_TEXEL_BUFFER;
    else if (is_storage)
        type.kind = is_subpass ? DEMI_VARIABLE_INPUT_ATTACHMENT : DEMI_VARIABLE_STORAGE_IMAGE;
    else
        type.kind = is_combined ? DEMI_VARIABLE_COMBINED_IMAGE_SAMPLER : DEMI_VARIABLE_SAMPLED_IMAGE;
    return type;
}
