/* The stage of a module's first entry point. */
#include "spirv/inspect/reflect.h"

demi_stage spirv_stage(Words module)
{
    static const uint32_t stages[][2] = {
        {SpvExecutionModelTessellationControl, DEMI_STAGE_TESSELLATION_CONTROL},
        {SpvExecutionModelTessellationEvaluation, DEMI_STAGE_TESSELLATION_EVALUATION},
        {SpvExecutionModelVertex, DEMI_STAGE_VERTEX},
        {SpvExecutionModelGeometry, DEMI_STAGE_GEOMETRY},
        {SpvExecutionModelFragment, DEMI_STAGE_FRAGMENT},
        {SpvExecutionModelTaskNV, DEMI_STAGE_TASK},
        {SpvExecutionModelTaskEXT, DEMI_STAGE_TASK},
        {SpvExecutionModelMeshNV, DEMI_STAGE_MESH},
        {SpvExecutionModelMeshEXT, DEMI_STAGE_MESH},
        {SpvExecutionModelRayGenerationKHR, DEMI_STAGE_RAY_GENERATION},
        {SpvExecutionModelIntersectionKHR, DEMI_STAGE_INTERSECTION},
        {SpvExecutionModelAnyHitKHR, DEMI_STAGE_ANY_HIT},
        {SpvExecutionModelClosestHitKHR, DEMI_STAGE_CLOSEST_HIT},
        {SpvExecutionModelMissKHR, DEMI_STAGE_MISS},
        {SpvExecutionModelCallableKHR, DEMI_STAGE_CALLABLE},
    };

    /* Every compilation asks, so this reads only the first few instructions. */
    uint32_t at = SPIRV_HEADER_WORDS;
    while (at < module.count && (module.items[at] & 0xFFFF) != SpvOpEntryPoint)
        at += module.items[at] >> 16;

    for (size_t i = 0; at + 1 < module.count && i < COUNT_OF(stages); i++)
        if (stages[i][0] == module.items[at + 1])
            return (demi_stage)stages[i][1];
    return DEMI_STAGE_COMPUTE;
}
