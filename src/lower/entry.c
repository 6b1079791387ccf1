/* The module as a whole: its stage, execution modes, memory model and entry point. */
#include "lower/debug.h"

typedef struct {
    uint32_t model, capability;
} StageRow;

static bool has_mode(const Lowerer *l, uint32_t mode)
{
    for (uint32_t i = 0; i < l->modes.count; i++)
        if (l->modes.items[i] == mode)
            return true;
    return false;
}

void lower_mode(Lowerer *l, const uint32_t *words, uint32_t count)
{
    if (has_mode(l, words[0]))
        return;
    VECTOR_PUSH(l->arena, l->modes, words[0]);
    uint32_t start = stack_mark(l);
    PUSH(l, words[0] == SpvExecutionModeLocalSizeId ? SpvOpExecutionModeId : SpvOpExecutionMode, l->entry);
    spirv_add_words(l->b, &l->stack, words, count);
    stack_emit(l, SECTION_MODES, start);
}

static StageRow stage_row(const Language *language)
{
    static const StageRow rows[STAGE_COUNT] = {
        {SpvExecutionModelVertex, SPIRV_NONE},
        {SpvExecutionModelTessellationControl, SpvCapabilityTessellation},
        {SpvExecutionModelTessellationEvaluation, SpvCapabilityTessellation},
        {SpvExecutionModelGeometry, SpvCapabilityGeometry},
        {SpvExecutionModelFragment, SPIRV_NONE},
        {SpvExecutionModelGLCompute, SPIRV_NONE},
        {SpvExecutionModelTaskEXT, SpvCapabilityMeshShadingEXT},
        {SpvExecutionModelMeshEXT, SpvCapabilityMeshShadingEXT},
        {SpvExecutionModelRayGenerationKHR, SpvCapabilityRayTracingKHR},
        {SpvExecutionModelIntersectionKHR, SpvCapabilityRayTracingKHR},
        {SpvExecutionModelAnyHitKHR, SpvCapabilityRayTracingKHR},
        {SpvExecutionModelClosestHitKHR, SpvCapabilityRayTracingKHR},
        {SpvExecutionModelMissKHR, SpvCapabilityRayTracingKHR},
        {SpvExecutionModelCallableKHR, SpvCapabilityRayTracingKHR},
    };
    StageRow row = rows[language->stage];
    if (language_is_in(language, STAGES_TASK | STAGES_MESH) && !language->was_requested[EXTENSION_EXT_MESH_SHADER])
        return (StageRow){language->stage == STAGE_TASK ? SpvExecutionModelTaskNV : SpvExecutionModelMeshNV,
                          SpvCapabilityMeshShadingNV};
    if (language_is_in(language, STAGES_RAY) && language->was_requested[EXTENSION_NV_RAY_TRACING] &&
        !language->was_requested[EXTENSION_EXT_RAY_TRACING])
        row.capability = SpvCapabilityRayTracingNV;
    return row;
}

static void declare_layout_modes(Lowerer *l, const LayoutItem *layout)
{
    for (; layout; layout = layout->next) {
        l->b->at = layout->at;
        lower_require(l, &layout->row->need);
        uint32_t words[] = {layout->row->spirv, layout->value};
        if (layout->row->effect == EFFECT_MODE)
            lower_mode(l, words, 1U + layout->row->has_value);
    }
}

static uint32_t default_size(const Expr *size, unsigned axis)
{
    if (expr_is_constant(size))
        return (uint32_t)size->values[axis].bits;
    const Expr *part = size->operands[axis];
    return (uint32_t)(expr_is_constant(part) ? part : part->symbol->default_value)->values[0].bits;
}

/* SPIR-V 1.6 retires the WorkgroupSize built-in. */
static void declare_workgroup_size(Lowerer *l, const Expr *size)
{
    if (!expr_is_constant(size) && l->b->version >= 6) {
        LOWER_MODE(l, SpvExecutionModeLocalSizeId, lower_constant(l, size->operands[0]),
                   lower_constant(l, size->operands[1]), lower_constant(l, size->operands[2]));
        return;
    }
    LOWER_MODE(l, SpvExecutionModeLocalSize, default_size(size, 0), default_size(size, 1), default_size(size, 2));
    if (!expr_is_constant(size))
        SPIRV_DECORATE(l->b, lower_constant(l, size), SpvDecorationBuiltIn, SpvBuiltInWorkgroupSize);
}

static void declare_default_modes(Lowerer *l)
{
    const Unit *unit = l->unit;
    Stage stage = l->language->stage;
    if (stage == STAGE_FRAGMENT && !has_mode(l, SpvExecutionModeOriginUpperLeft))
        LOWER_MODE(l, lower_is_for_vulkan(l) ? SpvExecutionModeOriginUpperLeft : SpvExecutionModeOriginLowerLeft);
    if (layout_find(unit->inputs, LAYOUT_POST_DEPTH_COVERAGE))
        LOWER_MODE(l, SpvExecutionModeEarlyFragmentTests);
    if (stage == STAGE_GEOMETRY)
        LOWER_MODE(l, SpvExecutionModeInvocations, 1);
    if (stage == STAGE_EVALUATION && !layout_find(unit->inputs, LAYOUT_SPACING))
        LOWER_MODE(l, SpvExecutionModeSpacingEqual);
    if (stage == STAGE_EVALUATION && !layout_find(unit->inputs, LAYOUT_WINDING))
        LOWER_MODE(l, SpvExecutionModeVertexOrderCcw);
    if (unit->has_feedback) {
        spirv_require(l->b, SpvCapabilityTransformFeedback);
        LOWER_MODE(l, SpvExecutionModeXfb);
    }
    if (unit->workgroup_size)
        declare_workgroup_size(l, unit->workgroup_size);
}

static void declare_attribute_modes(Lowerer *l)
{
    for (const Attribute *attribute = l->unit->entry->attributes; attribute; attribute = attribute->next) {
        bool is_maximal = attribute->word == WORD_MAXIMALLY_RECONVERGES;
        if (!is_maximal && attribute->word != WORD_SUBGROUP_UNIFORM_CONTROL_FLOW)
            continue;
        spirv_require_extension(l->b,
                                is_maximal ? "SPV_KHR_maximal_reconvergence" : "SPV_KHR_subgroup_uniform_control_flow",
                                SPIRV_NEVER_CORE);
        LOWER_MODE(l, is_maximal ? SpvExecutionModeMaximallyReconvergesKHR
                                 : SpvExecutionModeSubgroupUniformControlFlowKHR);
    }
}

static void declare_float_controls(Lowerer *l)
{
    static const uint32_t controls[2][2][2] = {
        {{SpvExecutionModeRoundingModeRTE, SpvCapabilityRoundingModeRTE},
         {SpvExecutionModeRoundingModeRTZ, SpvCapabilityRoundingModeRTZ}},
        {{SpvExecutionModeDenormPreserve, SpvCapabilityDenormPreserve},
         {SpvExecutionModeDenormFlushToZero, SpvCapabilityDenormFlushToZero}},
    };
    const uint8_t choices[] = {l->options->half_rounding, l->options->half_denormals};
    Id half = l->numeric_types[SCALAR_HALF][0];
    l->b->at = l->b->origins.items[half];
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i] && half) {
            spirv_require(l->b, controls[i][choices[i] - 1][1]);
            LOWER_MODE(l, controls[i][choices[i] - 1][0], scalars[SCALAR_HALF].width);
        }
    }
}

static void declare_entry_point(Lowerer *l, uint32_t model)
{
    Builder *b = l->b;
    SPIRV_EMIT(b, SECTION_ENTRY, SpvOpMemoryModel,
               spirv_has_capability(b, SpvCapabilityPhysicalStorageBufferAddresses)
                   ? SpvAddressingModelPhysicalStorageBuffer64
                   : SpvAddressingModelLogical,
               spirv_has_capability(b, SpvCapabilityVulkanMemoryModel) ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpEntryPoint, model, l->entry);
    spirv_add_string(b, &l->stack, l->options->entry_point);
    spirv_add_words(b, &l->stack, l->interface.items, l->interface.count);
    stack_emit(l, SECTION_ENTRY, start);
}

static void declare_source(Lowerer *l)
{
    const LowerOptions *options = l->options;
    uint32_t language = l->language->is_es ? SpvSourceLanguageESSL : SpvSourceLanguageGLSL,
             version = l->language->version;
    if (options->debug != DEBUG_LINES)
        SPIRV_EMIT(l->b, SECTION_STRINGS, SpvOpSource, language, version);
    if (options->debug != DEBUG_NONE)
        spirv_begin_debug(
            l->b,
            (Debug){.level = options->debug, .sources = options->sources, .language = language, .version = version},
            l->unit->entry->at);
    describe_unit(l);
}

void lower_unit(Builder *builder, Unit *unit, const LowerOptions *options)
{
    Language *language = unit->language;
    Lowerer lowerer = {.b = builder,
                       .arena = unit->arena,
                       .unit = unit,
                       .types = &unit->types,
                       .language = language,
                       .options = options,
                       .bindings = ARENA_ARRAY(unit->arena, Binding, unit->symbol_count),
                       .has_memory_model = language->pragmas & PRAGMA_VULKAN_MEMORY_MODEL,
                       .has_derivatives =
                           language->stage == STAGE_FRAGMENT || layout_find(unit->inputs, LAYOUT_DERIVATIVES)};
    Lowerer *l = &lowerer;
    StageRow stage = stage_row(language);
    builder->at = unit->entry->at;
    spirv_require(builder, SpvCapabilityShader);
    spirv_require(builder, stage.capability);

    spirv_require(builder, l->has_memory_model ? SpvCapabilityVulkanMemoryModel : SPIRV_NONE);
    spirv_require(builder, language->pragmas & PRAGMA_VARIABLE_POINTERS ? SpvCapabilityVariablePointers : SPIRV_NONE);
    l->entry = spirv_new_id(builder);
    declare_source(l);
    lower_find_image_atomics(l);
    for (uint32_t i = 0; i < unit->globals.count; i++)
        lower_global(l, unit->globals.items[i]);
    lower_queue_reachable(l);
    lower_queued_functions(l);
    declare_layout_modes(l, unit->inputs);
    declare_layout_modes(l, unit->outputs);
    declare_default_modes(l);
    declare_attribute_modes(l);
    declare_float_controls(l);
    lower_intrinsic_modes(l);
    declare_entry_point(l, stage.model);
}
