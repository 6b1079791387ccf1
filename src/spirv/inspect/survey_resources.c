/* The features that a module's buffers, images and shared variables need. */
#include "spirv/inspect/survey.h"

enum { IMAGE_DIMENSION = 3, IMAGE_SAMPLED = 7, IMAGE_FORMAT };

typedef enum {
    RESOURCE_NONE,
    RESOURCE_UNIFORM_BUFFER,
    RESOURCE_STORAGE_BUFFER,
    RESOURCE_SAMPLED_IMAGE, /* samplers too */
    RESOURCE_STORAGE_IMAGE,
    RESOURCE_UNIFORM_TEXEL_BUFFER,
    RESOURCE_STORAGE_TEXEL_BUFFER,
    RESOURCE_INPUT_ATTACHMENT,
} Resource;

static bool is_decorated(const Survey *s, const SpirvInstruction *definition, uint32_t decoration)
{
    return spirv_find_decoration(s->module, definition->result, decoration) != NULL;
}

static Resource image_resource(const SpirvInstruction *image)
{
    bool is_storage = spirv_word(image, IMAGE_SAMPLED) == 2;
    switch (spirv_word(image, IMAGE_DIMENSION)) {
    case SpvDimSubpassData:
        return RESOURCE_INPUT_ATTACHMENT;
    case SpvDimBuffer:
        return is_storage ? RESOURCE_STORAGE_TEXEL_BUFFER : RESOURCE_UNIFORM_TEXEL_BUFFER;
    default:
        return is_storage ? RESOURCE_STORAGE_IMAGE : RESOURCE_SAMPLED_IMAGE;
    }
}

/* `type` is that of one descriptor of the variable, which may be a parameter. */
static Resource resource_of(const Survey *s, const SpirvInstruction *variable, const SpirvInstruction *type)
{
    uint32_t storage_class = spirv_word(survey_operand(s, variable, 1), 2);
    if (storage_class == SpvStorageClassStorageBuffer)
        return RESOURCE_STORAGE_BUFFER;
    if (storage_class == SpvStorageClassUniform)
        return is_decorated(s, type, SpvDecorationBufferBlock) ? RESOURCE_STORAGE_BUFFER : RESOURCE_UNIFORM_BUFFER;
    if (storage_class != SpvStorageClassUniformConstant)
        return RESOURCE_NONE;

    if (type->opcode == SpvOpTypeSampledImage)
        type = survey_part(s, type);
    if (type->opcode == SpvOpTypeImage)
        return image_resource(type);
    return type->opcode == SpvOpTypeSampler ? RESOURCE_SAMPLED_IMAGE : RESOURCE_NONE;
}

/* A block is read-only too if all its members are. */
static bool is_read_only(const Survey *s, const SpirvInstruction *variable, const SpirvInstruction *type)
{
    if (is_decorated(s, variable, SpvDecorationNonWritable))
        return true;
    if (type->opcode != SpvOpTypeStruct)
        return false;

    uint32_t count = 0;
    const SpirvInstruction *annotation = spirv_first_annotation(s->module, type->result);
    for (; annotation; annotation = spirv_next_annotation(s->module, annotation))
        count += annotation->opcode == SpvOpMemberDecorate && spirv_word(annotation, 3) == SpvDecorationNonWritable;
    return count + 2 >= type->count;
}

/* The declaration decides, whether or not the shader writes. */
static void survey_writable(Survey *s, const SpirvInstruction *variable)
{
    const char *cause = "a buffer or image that is not readonly";
    if (s->stage == DEMI_STAGE_FRAGMENT)
        survey_add(s, variable->result, cause, "fragmentStoresAndAtomics");
    else if (s->stage <= DEMI_STAGE_GEOMETRY)
        survey_add(s, variable->result, cause, "vertexPipelineStoresAndAtomics");
}

static void survey_formatless(Survey *s, const SpirvInstruction *variable)
{
    static const struct {
        uint32_t unless;
        char capability[32], cause[48];
    } rows[] = {
        {SpvDecorationNonReadable, "StorageImageReadWithoutFormat", "an image with no format that is not writeonly"},
        {SpvDecorationNonWritable, "StorageImageWriteWithoutFormat", "an image with no format that is not readonly"},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Use use = {.cause = rows[i].cause, .capability = SPIRV_NONE, .id = variable->result};
        if (!is_decorated(s, variable, rows[i].unless) && spirv_vulkan_ways(rows[i].capability, &use.ways))
            survey_add_use(s, use);
    }
}

static bool ends_unsized(const Survey *s, const SpirvInstruction *block)
{
    return block->count > 2 && survey_operand(s, block, block->count - 1U)->opcode == SpvOpTypeRuntimeArray;
}

void survey_variable(Survey *s, const SpirvInstruction *variable)
{
    enum { INITIALIZER = 4 };
    Id id = variable->result;
    if (spirv_word(variable, 3) == SpvStorageClassWorkgroup && variable->count > INITIALIZER)
        survey_add(s, id, "a shared variable with an initializer", "shaderZeroInitializeWorkgroupMemory");

    const SpirvInstruction *type = survey_without_arrays(s, survey_held_type(s, variable));
    Resource resource = resource_of(s, variable, type);
    if (resource == RESOURCE_UNIFORM_BUFFER && ends_unsized(s, type))
        survey_add(s, id, "an unsized array in a uniform block", "shaderUniformBufferUnsizedArray");
    if (resource == RESOURCE_INPUT_ATTACHMENT && !is_decorated(s, variable, SpvDecorationInputAttachmentIndex))
        survey_add(s, id, "an input attachment with no index", "dynamicRenderingLocalRead");

    /* A resource that no function names is no part of the stage. */
    if (id >= s->module->bound || !s->is_named[id])
        return;

    bool is_storage_image = resource == RESOURCE_STORAGE_IMAGE || resource == RESOURCE_STORAGE_TEXEL_BUFFER;
    if ((is_storage_image || resource == RESOURCE_STORAGE_BUFFER) && !is_read_only(s, variable, type))
        survey_writable(s, variable);
    if (is_storage_image && spirv_word(type, IMAGE_FORMAT) == SpvImageFormatUnknown)
        survey_formatless(s, variable);
}

/* Compilers leave out the first four of these features' capabilities, so the instructions have to tell. */
void survey_access_chain(Survey *s, const SpirvInstruction *chain)
{
    static const char features[][48] = {
        [RESOURCE_UNIFORM_BUFFER] = "shaderUniformBufferArrayDynamicIndexing",
        [RESOURCE_STORAGE_BUFFER] = "shaderStorageBufferArrayDynamicIndexing",
        [RESOURCE_SAMPLED_IMAGE] = "shaderSampledImageArrayDynamicIndexing",
        [RESOURCE_STORAGE_IMAGE] = "shaderStorageImageArrayDynamicIndexing",
        [RESOURCE_UNIFORM_TEXEL_BUFFER] = "shaderUniformTexelBufferArrayDynamicIndexing",
        [RESOURCE_STORAGE_TEXEL_BUFFER] = "shaderStorageTexelBufferArrayDynamicIndexing",
        [RESOURCE_INPUT_ATTACHMENT] = "shaderInputAttachmentArrayDynamicIndexing",
    };

    const SpirvInstruction *variable = survey_operand(s, chain, 3);
    if (variable->opcode != SpvOpVariable && variable->opcode != SpvOpFunctionParameter)
        return;

    /* Constants are defined before the code. */
    bool is_dynamic = false;
    const SpirvInstruction *type = survey_held_type(s, variable);
    for (uint32_t i = 4; i < 4 + LIMIT_TYPE_DEPTH && survey_is_array(type); i++, type = survey_part(s, type)) {
        const SpirvInstruction *index = spirv_definition(s->module, spirv_word(chain, i));
        is_dynamic |= index && index >= s->module->code;
    }

    Resource resource = is_dynamic ? resource_of(s, variable, type) : RESOURCE_NONE;
    if (resource != RESOURCE_NONE)
        survey_add(s, chain->result, "an index into descriptors that is not constant", features[resource]);
}
