/* The features that single instructions and execution modes need. */
#include "spirv/inspect/survey.h"

/* Says which of a capability's features the module needs. */
static void pick_feature(Survey *s, uint32_t capability, Id id, const char *cause, const char *feature)
{
    survey_add_use(s, (Use){cause, {feature, ""}, capability, id});
}

/* The width of a scalar type, or of a vector's components. 0 for a boolean, and for any other type. */
static uint32_t width_of(const Survey *s, const SpirvInstruction *type)
{
    if (type->opcode == SpvOpTypeVector)
        type = survey_part(s, type);
    return type->opcode == SpvOpTypeInt || type->opcode == SpvOpTypeFloat ? spirv_word(type, 2) : 0;
}

static const SpirvInstruction *operand_type(const Survey *s, const SpirvInstruction *instruction, uint32_t index)
{
    return survey_operand(s, survey_operand(s, instruction, index), 1);
}

static bool is_float_width(uint32_t width)
{
    return width == 16 || width == 32 || width == 64;
}

/* Every device that has subgroup operations or cooperative matrices has them in compute shaders. */
static void need_stage(Survey *s, Id id, const char *cause, const char *property)
{
    static const char bits[][28] = {
        [DEMI_STAGE_VERTEX] = "VERTEX_BIT",
        [DEMI_STAGE_TESSELLATION_CONTROL] = "TESSELLATION_CONTROL_BIT",
        [DEMI_STAGE_TESSELLATION_EVALUATION] = "TESSELLATION_EVALUATION_BIT",
        [DEMI_STAGE_GEOMETRY] = "GEOMETRY_BIT",
        [DEMI_STAGE_FRAGMENT] = "FRAGMENT_BIT",
        [DEMI_STAGE_TASK] = "TASK_BIT_EXT",
        [DEMI_STAGE_MESH] = "MESH_BIT_EXT",
        [DEMI_STAGE_RAY_GENERATION] = "RAYGEN_BIT_KHR",
        [DEMI_STAGE_INTERSECTION] = "INTERSECTION_BIT_KHR",
        [DEMI_STAGE_ANY_HIT] = "ANY_HIT_BIT_KHR",
        [DEMI_STAGE_CLOSEST_HIT] = "CLOSEST_HIT_BIT_KHR",
        [DEMI_STAGE_MISS] = "MISS_BIT_KHR",
        [DEMI_STAGE_CALLABLE] = "CALLABLE_BIT_KHR",
    };
    if (s->stage != DEMI_STAGE_COMPUTE)
        survey_add(s, id, cause, arena_format(s->arena, "VK_SHADER_STAGE_%s in %s", bits[s->stage], property));
}

static void survey_entry_point(Survey *s, const SpirvInstruction *entry_point)
{
    static const struct {
        uint32_t model, capability;
        char cause[16], feature[36];
    } rows[] = {
        {SpvExecutionModelMeshEXT, SpvCapabilityMeshShadingEXT, "a mesh shader", "meshShader"},
        {SpvExecutionModelTaskEXT, SpvCapabilityMeshShadingEXT, "a task shader", "taskShader"},
        {SpvExecutionModelMeshNV, SpvCapabilityMeshShadingNV, "a mesh shader", "meshShader of VK_NV_mesh_shader"},
        {SpvExecutionModelTaskNV, SpvCapabilityMeshShadingNV, "a task shader", "taskShader of VK_NV_mesh_shader"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].model == spirv_word(entry_point, 1))
            pick_feature(s, rows[i].capability, spirv_word(entry_point, 2), rows[i].cause, rows[i].feature);
}

/* A float control has a property for each width. */
static void survey_float_control(Survey *s, const SpirvInstruction *instruction)
{
    static const struct {
        uint32_t mode, capability;
        char name[28];
    } rows[] = {
        {SpvExecutionModeDenormPreserve, SpvCapabilityDenormPreserve, "DenormPreserve"},
        {SpvExecutionModeDenormFlushToZero, SpvCapabilityDenormFlushToZero, "DenormFlushToZero"},
        {SpvExecutionModeSignedZeroInfNanPreserve, SpvCapabilitySignedZeroInfNanPreserve, "SignedZeroInfNanPreserve"},
        {SpvExecutionModeRoundingModeRTE, SpvCapabilityRoundingModeRTE, "RoundingModeRTE"},
        {SpvExecutionModeRoundingModeRTZ, SpvCapabilityRoundingModeRTZ, "RoundingModeRTZ"},
    };

    uint32_t width = spirv_word(instruction, 3);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].mode == spirv_word(instruction, 2) && is_float_width(width))
            pick_feature(s, rows[i].capability, spirv_word(instruction, 1), "a float control",
                         arena_format(s->arena, "shader%sFloat%u", rows[i].name, width));
}

static void survey_mode(Survey *s, const SpirvInstruction *instruction)
{
    static const struct {
        uint32_t mode;
        char cause[36], feature[36];
    } rows[] = {
        {SpvExecutionModeLocalSizeId, "a workgroup size given by ids", "maintenance4"},
        {SpvExecutionModeSubgroupUniformControlFlowKHR, "subgroup-uniform control flow",
         "shaderSubgroupUniformControlFlow"},
        {SpvExecutionModeMaximallyReconvergesKHR, "maximal reconvergence", "shaderMaximalReconvergence"},
        {SpvExecutionModeEarlyAndLateFragmentTestsAMD, "early and late fragment tests",
         "shaderEarlyAndLateFragmentTests"},
        {SpvExecutionModeStencilRefUnchangedFrontAMD, "a stencil layout", "shaderEarlyAndLateFragmentTests"},
        {SpvExecutionModeStencilRefGreaterFrontAMD, "a stencil layout", "shaderEarlyAndLateFragmentTests"},
        {SpvExecutionModeStencilRefLessFrontAMD, "a stencil layout", "shaderEarlyAndLateFragmentTests"},
        {SpvExecutionModeStencilRefUnchangedBackAMD, "a stencil layout", "shaderEarlyAndLateFragmentTests"},
        {SpvExecutionModeStencilRefGreaterBackAMD, "a stencil layout", "shaderEarlyAndLateFragmentTests"},
        {SpvExecutionModeStencilRefLessBackAMD, "a stencil layout", "shaderEarlyAndLateFragmentTests"},
    };

    Id entry_point = spirv_word(instruction, 1);
    uint32_t mode = spirv_word(instruction, 2);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].mode == mode)
            survey_add(s, entry_point, rows[i].cause, rows[i].feature);
    survey_float_control(s, instruction);

    bool groups_derivatives =
        mode == SpvExecutionModeDerivativeGroupQuadsKHR || mode == SpvExecutionModeDerivativeGroupLinearKHR;
    if (groups_derivatives && s->stage != DEMI_STAGE_COMPUTE)
        survey_add(s, entry_point, "derivatives in a mesh or task shader", "meshAndTaskShaderDerivatives");
    if (mode == SpvExecutionModeSubgroupUniformControlFlowKHR)
        need_stage(s, entry_point, "subgroups in this stage", "supportedStages");
}

/* The word for a storage class in the names of the features for atomics. */
static const char *memory_name(uint32_t storage_class)
{
    if (storage_class == SpvStorageClassImage)
        return "Image";
    bool is_shared =
        storage_class == SpvStorageClassWorkgroup || storage_class == SpvStorageClassTaskPayloadWorkgroupEXT;
    return is_shared ? "Shared" : "Buffer";
}

/* There is a feature for each kind of memory, type and group of operations. */
static void survey_atomic(Survey *s, const SpirvInstruction *atomic)
{
    static const struct {
        char name[16];
        uint32_t capabilities[3]; /* for 16, 32 and 64 bits */
    } groups[] = {
        {"Atomics", {SPIRV_NONE, SPIRV_NONE, SPIRV_NONE}},
        {"AtomicAdd",
         {SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat32AddEXT, SpvCapabilityAtomicFloat64AddEXT}},
        {"AtomicMinMax",
         {SpvCapabilityAtomicFloat16MinMaxEXT, SpvCapabilityAtomicFloat32MinMaxEXT,
          SpvCapabilityAtomicFloat64MinMaxEXT}},
    };

    const SpirvInstruction *pointer = operand_type(s, atomic, spirv_first_operand(atomic));
    const SpirvInstruction *type = atomic->type ? survey_operand(s, atomic, 1) : operand_type(s, atomic, 4);
    const char *memory = memory_name(spirv_word(pointer, 2));
    uint32_t width = width_of(s, type);
    Id id = atomic->result ? atomic->result : spirv_word(atomic, 1);

    if (type->opcode == SpvOpTypeInt && width == 64)
        pick_feature(s, SpvCapabilityInt64Atomics, id, "a 64-bit atomic operation",
                     arena_format(s->arena, "shader%sInt64Atomics", memory));
    if (type->opcode != SpvOpTypeFloat || !is_float_width(width))
        return;

    bool is_min_or_max = atomic->opcode == SpvOpAtomicFMinEXT || atomic->opcode == SpvOpAtomicFMaxEXT;
    size_t group = is_min_or_max ? 2 : atomic->opcode == SpvOpAtomicFAddEXT;
    pick_feature(s, groups[group].capabilities[width / 32], id, "an atomic operation on a float",
                 arena_format(s->arena, "shader%sFloat%u%s", memory, width, groups[group].name));
}

static bool is_constant(const SpirvInstruction *value)
{
    return value->opcode >= SpvOpConstantTrue && value->opcode <= SpvOpSpecConstantOp;
}

static void survey_subgroup_operation(Survey *s, const SpirvInstruction *operation)
{
    enum { VALUE = 4, INVOCATION, CLUSTER_SIZE };
    uint32_t opcode = operation->opcode;
    Id id = operation->result;
    need_stage(s, id, "subgroups in this stage", "supportedStages");

    /* These two give a boolean or a mask, whatever they are given. */
    const SpirvInstruction *type = survey_operand(s, operation, 1);
    if (opcode == SpvOpGroupNonUniformAllEqual)
        type = operand_type(s, operation, VALUE);
    if (opcode == SpvOpGroupNonUniformPartitionNV)
        type = operand_type(s, operation, 3);

    bool is_double =
        width_of(s, type) == 64 && (type->opcode == SpvOpTypeFloat || survey_part(s, type)->opcode == SpvOpTypeFloat);
    if (width_of(s, type) != 0 && width_of(s, type) != 32 && !is_double)
        survey_add(s, id, "a subgroup operation on 8, 16 or 64 bits", "shaderSubgroupExtendedTypes");

    bool is_broadcast = opcode == SpvOpGroupNonUniformBroadcast || opcode == SpvOpGroupNonUniformQuadBroadcast;
    if (is_broadcast && !is_constant(survey_operand(s, operation, INVOCATION)))
        survey_add(s, id, "a broadcast from an invocation that is not constant", "subgroupBroadcastDynamicId");

    bool is_quad = opcode == SpvOpGroupNonUniformQuadBroadcast || opcode == SpvOpGroupNonUniformQuadSwap;
    if (is_quad && s->stage != DEMI_STAGE_FRAGMENT && s->stage != DEMI_STAGE_COMPUTE)
        survey_add(s, id, "a quad operation in this stage", "quadOperationsInAllStages");
    if (opcode == SpvOpGroupNonUniformRotateKHR && operation->count > CLUSTER_SIZE)
        survey_add(s, id, "a clustered rotation", "shaderSubgroupRotateClustered");
}

/* The image operands' mask is the first operand that is not an id. */
static void survey_texel_offset(Survey *s, const SpirvInstruction *access)
{
    const SpirvOperandInfo *operands = &spirv_operands[access->info->operands.first];
    uint32_t index = 0;
    while (index < access->info->operands.count && spirv_operand_kinds[operands[index].kind].shape != SPIRV_SHAPE_MASK)
        index++;

    if (spirv_word(access, index + 1) & SpvImageOperandsOffset)
        survey_add(s, access->result, "a texel offset that is not constant", "maintenance8");
}

static void survey_clock(Survey *s, const SpirvInstruction *read)
{
    bool is_device = survey_value(s, spirv_word(read, 3)) == SpvScopeDevice;
    pick_feature(s, SpvCapabilityShaderClockKHR, read->result, "a clock",
                 is_device ? "shaderDeviceClock" : "shaderSubgroupClock");
}

static void survey_fma(Survey *s, const SpirvInstruction *fma)
{
    uint32_t width = width_of(s, survey_operand(s, fma, 1));
    if (is_float_width(width))
        pick_feature(s, SpvCapabilityFMAKHR, fma->result, "a fused multiply-add",
                     arena_format(s->arena, "shaderFmaFloat%u", width));
}

static void survey_cooperative_matrix(Survey *s, const SpirvInstruction *type)
{
    need_stage(s, type->result, "a cooperative matrix in this stage", "cooperativeMatrixSupportedStages");
    if (survey_value(s, spirv_word(type, 3)) == SpvScopeWorkgroup)
        survey_add(s, type->result, "a cooperative matrix of a workgroup", "cooperativeMatrixWorkgroupScope");
}

static void survey_bit_operation(Survey *s, const SpirvInstruction *operation)
{
    if (width_of(s, operand_type(s, operation, 3)) != 32)
        survey_add(s, operation->result, "a bit operation on 8, 16 or 64 bits", "maintenance9");
}

/* The operations of one family are told by their names, since their opcodes are scattered. */
static void survey_family(Survey *s, const SpirvInstruction *instruction)
{
    const char *name = spirv_text + instruction->info->name;
    name += starts_with(name, "Op") ? 2 : 0;

    bool samples = starts_with(name, "ImageSample") || starts_with(name, "ImageSparseSample");
    bool fetches = instruction->opcode == SpvOpImageFetch || instruction->opcode == SpvOpImageSparseFetch;
    if (samples || fetches)
        survey_texel_offset(s, instruction);
    else if (starts_with(name, "Atomic"))
        survey_atomic(s, instruction);
    else if (starts_with(name, "GroupNonUniform"))
        survey_subgroup_operation(s, instruction);
}

void survey_instruction(Survey *s, const SpirvInstruction *instruction)
{
    if (!instruction->info)
        return;

    switch ((uint32_t)instruction->opcode) {
    case SpvOpEntryPoint:
        survey_entry_point(s, instruction);
        break;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId:
        survey_mode(s, instruction);
        break;
    case SpvOpVariable:
        survey_variable(s, instruction);
        break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
        survey_access_chain(s, instruction);
        break;
    case SpvOpTypeCooperativeMatrixKHR:
        survey_cooperative_matrix(s, instruction);
        break;
    case SpvOpReadClockKHR:
        survey_clock(s, instruction);
        break;
    case SpvOpFmaKHR:
        survey_fma(s, instruction);
        break;
    case SpvOpBitCount:
    case SpvOpBitReverse:
    case SpvOpBitFieldInsert:
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract:
        survey_bit_operation(s, instruction);
        break;
    case SpvOpTerminateInvocation:
        survey_add(s, 0, "terminating an invocation", "shaderTerminateInvocation");
        break;
    case SpvOpExtInstWithForwardRefsKHR:
        survey_add(s, instruction->result, "a forward reference in debug information",
                   "shaderRelaxedExtendedInstruction");
        break;
    default:
        survey_family(s, instruction);
    }
}
