/* The module as a whole: the order in which its parts are lowered, its execution model and its entry point. */
#include "lower/lower.h"

#include "lower/debug/debug.h"
#include "lower/function.h"
#include "lower/global.h"
#include "lower/image_type.h"
#include "lower/modes.h"

typedef struct {
    uint32_t model;
    uint32_t capability;
} ExecutionModel;

static const ExecutionModel models[STAGE_COUNT] = {
    [STAGE_VERTEX] = {SpvExecutionModelVertex, SPIRV_NONE},
    [STAGE_CONTROL] = {SpvExecutionModelTessellationControl, SpvCapabilityTessellation},
    [STAGE_EVALUATION] = {SpvExecutionModelTessellationEvaluation, SpvCapabilityTessellation},
    [STAGE_GEOMETRY] = {SpvExecutionModelGeometry, SpvCapabilityGeometry},
    [STAGE_FRAGMENT] = {SpvExecutionModelFragment, SPIRV_NONE},
    [STAGE_COMPUTE] = {SpvExecutionModelGLCompute, SPIRV_NONE},
    [STAGE_TASK] = {SpvExecutionModelTaskEXT, SpvCapabilityMeshShadingEXT},
    [STAGE_MESH] = {SpvExecutionModelMeshEXT, SpvCapabilityMeshShadingEXT},
    [STAGE_GENERATION] = {SpvExecutionModelRayGenerationKHR, SpvCapabilityRayTracingKHR},
    [STAGE_INTERSECTION] = {SpvExecutionModelIntersectionKHR, SpvCapabilityRayTracingKHR},
    [STAGE_ANY_HIT] = {SpvExecutionModelAnyHitKHR, SpvCapabilityRayTracingKHR},
    [STAGE_CLOSEST_HIT] = {SpvExecutionModelClosestHitKHR, SpvCapabilityRayTracingKHR},
    [STAGE_MISS] = {SpvExecutionModelMissKHR, SpvCapabilityRayTracingKHR},
    [STAGE_CALLABLE] = {SpvExecutionModelCallableKHR, SpvCapabilityRayTracingKHR},
};

/* Mesh shading and ray tracing also have NVIDIA's forms, for a shader that does not ask for the EXT ones. */
static ExecutionModel execution_model(const Language *language)
{
    bool is_nv_mesh = !language->was_requested[EXTENSION_EXT_MESH_SHADER];
    if (language->stage == STAGE_TASK && is_nv_mesh)
        return (ExecutionModel){SpvExecutionModelTaskNV, SpvCapabilityMeshShadingNV};
    if (language->stage == STAGE_MESH && is_nv_mesh)
        return (ExecutionModel){SpvExecutionModelMeshNV, SpvCapabilityMeshShadingNV};

    ExecutionModel execution = models[language->stage];
    bool is_nv_rays =
        language->was_requested[EXTENSION_NV_RAY_TRACING] && !language->was_requested[EXTENSION_EXT_RAY_TRACING];
    if (language_is_in(language, STAGES_RAY) && is_nv_rays)
        execution.capability = SpvCapabilityRayTracingNV;
    return execution;
}

static void require_module_capabilities(Lowerer *l, ExecutionModel execution)
{
    spirv_require(l->b, SpvCapabilityShader);
    spirv_require(l->b, execution.capability);
    if (l->has_memory_model)
        spirv_require(l->b, SpvCapabilityVulkanMemoryModel);
    if (l->language->pragmas & PRAGMA_VARIABLE_POINTERS)
        spirv_require(l->b, SpvCapabilityVariablePointers);
}

static void declare_source(Lowerer *l)
{
    const LowerOptions *options = l->options;
    uint32_t language = l->language->is_es ? SpvSourceLanguageESSL : SpvSourceLanguageGLSL;
    uint32_t version = l->language->version;

    /* For DEBUG_LINES the builder writes its own OpSource, with the file's name and text. */
    if (options->debug != DEBUG_LINES && !l->b->omits_names)
        SPIRV_EMIT(l->b, SECTION_STRINGS, SpvOpSource, language, version);

    if (options->debug != DEBUG_NONE) {
        Debug debug = {.level = options->debug,
                       .sources = options->sources,
                       .language = language,
                       .version = version,
                       .arguments = options->arguments};
        spirv_begin_debug(l->b, debug, l->unit->entry->at);
    }
    describe_unit(l);
}

/* The models follow from the capabilities, so this comes after all the code. */
static void declare_memory_model(Lowerer *l)
{
    if (l->unit->needs_addresses)
        spirv_require(l->b, SpvCapabilityPhysicalStorageBufferAddresses);

    bool has_references = spirv_has_capability(l->b, SpvCapabilityPhysicalStorageBufferAddresses);
    uint32_t addressing = has_references ? SpvAddressingModelPhysicalStorageBuffer64 : SpvAddressingModelLogical;

    bool is_vulkan_model = spirv_has_capability(l->b, SpvCapabilityVulkanMemoryModel);
    uint32_t memory = is_vulkan_model ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450;

    SPIRV_EMIT(l->b, SECTION_ENTRY, SpvOpMemoryModel, addressing, memory);
}

static void declare_entry_point(Lowerer *l, ExecutionModel execution)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpEntryPoint, execution.model, l->entry);
    spirv_add_string(l->b, &l->stack, l->options->entry_point);
    spirv_add_words(l->b, &l->stack, l->interface.items, l->interface.count);
    stack_emit(l, SECTION_ENTRY, start);
}

void lower_unit(Builder *builder, Unit *unit, const LowerOptions *options)
{
    assert(unit->entry);
    Lowerer lowerer = {
        .b = builder,
        .arena = unit->arena,
        .unit = unit,
        .types = &unit->types,
        .language = unit->language,
        .options = options,
        .bindings = ARENA_ARRAY(unit->arena, Binding, unit->symbol_count),
        .has_memory_model = unit_has_memory_model(unit),
        .has_derivatives = unit_has_derivatives(unit),
    };
    Lowerer *l = &lowerer;

    ExecutionModel execution = execution_model(unit->language);
    builder->at = unit->entry->at;
    require_module_capabilities(l, execution);
    l->entry = spirv_new_id(builder);
    declare_source(l);

    lower_find_image_atomics(l);
    lower_globals(l);
    lower_functions(l);

    lower_stage_modes(l);
    declare_memory_model(l);
    declare_entry_point(l, execution);
    assert(l->stack.count == 0);
}
