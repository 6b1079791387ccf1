/* The simple types of a module, in GLSL's spelling. */
#include "spirv/reflect.h"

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
                           .matrix_stride = DEMI_ABSENT};
}

static const char *format(Arena *arena, const char *pattern, ...)
{
    Text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, NULL, pattern, arguments);
    va_end(arguments);
    return text_string(&text);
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

demi_variable spirv_describe_scalar(Arena *arena, const SpirvInstruction *instruction)
{
    demi_variable type = spirv_describe_nothing();
    type.scalar = instruction->opcode == SpvOpTypeBool    ? DEMI_SCALAR_BOOL
                  : instruction->opcode == SpvOpTypeFloat ? DEMI_SCALAR_FLOAT
                  : spirv_word(instruction, 3)            ? DEMI_SCALAR_INT
                                                          : DEMI_SCALAR_UINT;
    type.width = type.scalar == DEMI_SCALAR_BOOL ? 32 : spirv_word(instruction, 2);
    type.rows = type.columns = 1;
    type.size = type.width / 8;
    bool is_float = type.scalar == DEMI_SCALAR_FLOAT;
    type.type = is_float && type.width == 64
                    ? "double"
                    : format(arena, type.width == 32 ? "%s" : "%s%u_t", scalar_names[type.scalar], type.width);
    for (size_t i = 0; is_float && instruction->count > 3 && i < COUNT_OF(encodings); i++)
        type.type = encodings[i].encoding == instruction->words[3] ? encodings[i].scalar : type.type;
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
    return format(arena, part->width == 32 ? "%c" : "%c%u", scalar_names[part->scalar][0], part->width);
}

demi_variable spirv_describe_numeric(Arena *arena, const demi_variable *part, uint32_t count, bool is_matrix)
{
    demi_variable type = *part;
    *(is_matrix ? &type.columns : &type.rows) = count;
    type.size = part->size * count;
    type.type = !is_matrix ? format(arena, "%svec%u", prefix_of(arena, part), count)
                           : format(arena, count == type.rows ? "%smat%u" : "%smat%ux%u", prefix_of(arena, part), count,
                                    type.rows);
    return type;
}

demi_variable spirv_describe_image(Arena *arena, const SpirvInstruction *image, const demi_variable *texel,
                                   bool is_combined)
{
    enum { DIMENSION = 3, DEPTH, ARRAYED, MULTISAMPLED, SAMPLED };
    static const struct {
        uint32_t dimension;
        char name[8];
    } shapes[] = {{SpvDim1D, "1D"},     {SpvDim2D, "2D"},       {SpvDim3D, "3D"},
                  {SpvDimCube, "Cube"}, {SpvDimRect, "2DRect"}, {SpvDimBuffer, "Buffer"}};
    uint32_t dimension = spirv_word(image, DIMENSION);
    bool is_storage = spirv_word(image, SAMPLED) == 2, is_subpass = dimension == SpvDimSubpassData;
    const char *shape = "";
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        shape = shapes[i].dimension == dimension ? shapes[i].name : shape;

    demi_variable type = spirv_describe_nothing();
    type.type = format(arena, "%s%s%s%s%s%s", prefix_of(arena, texel),
                       is_subpass    ? "subpassInput"
                       : is_storage  ? "image"
                       : is_combined ? "sampler"
                                     : "texture",
                       shape, spirv_word(image, MULTISAMPLED) ? "MS" : "", spirv_word(image, ARRAYED) ? "Array" : "",
                       is_combined && spirv_word(image, DEPTH) == 1 ? "Shadow" : "");
    if (dimension == SpvDimBuffer)
        type.kind = is_storage ? DEMI_VARIABLE_STORAGE_TEXEL_BUFFER : DEMI_VARIABLE_UNIFORM_TEXEL_BUFFER;
    else if (is_storage)
        type.kind = is_subpass ? DEMI_VARIABLE_INPUT_ATTACHMENT : DEMI_VARIABLE_STORAGE_IMAGE;
    else
        type.kind = is_combined ? DEMI_VARIABLE_COMBINED_IMAGE_SAMPLER : DEMI_VARIABLE_SAMPLED_IMAGE;
    return type;
}
