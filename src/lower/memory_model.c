/* Scopes and memory operands. */
#include "lower/memory_model.h"

#include "lower/constant.h"

Id lower_scope(Lowerer *l, uint32_t scope)
{
    /* Vulkan 1.0 has the subgroup scope only through one of these two extensions. */
    if (scope == SpvScopeSubgroup && lower_is_for_vulkan(l) && !lower_has_spirv(l, 3)) {
        bool has_ballot = l->language->was_requested[EXTENSION_ARB_SHADER_BALLOT];
        spirv_require(l->b, has_ballot ? SpvCapabilitySubgroupBallotKHR : SpvCapabilitySubgroupVoteKHR);
    }
    if (scope == SpvScopeDevice && l->has_memory_model)
        spirv_require(l->b, SpvCapabilityVulkanMemoryModelDeviceScope);

    return lower_uint(l, scope);
}

Id lower_coherence_scope(Lowerer *l, uint64_t flags)
{
    if (!l->has_memory_model)
        return 0;

    uint32_t scope = qualifier_coherence_scope(flags);
    return scope == SPIRV_NONE ? 0 : lower_scope(l, scope);
}

/* Whether other invocations can see the memory. */
static bool is_shared(const Place *place)
{
    uint32_t storage_class = place->storage_class;
    bool is_descriptor = storage_class == SpvStorageClassUniform || storage_class == SpvStorageClassStorageBuffer;
    return is_descriptor || storage_class == SpvStorageClassPhysicalStorageBuffer ||
           storage_class == SpvStorageClassWorkgroup;
}

static uint32_t access_mask(const Lowerer *l, const Place *place, bool is_store, bool is_coherent)
{
    uint32_t mask = SpvMemoryAccessNone;
    if (place->alignment)
        mask |= SpvMemoryAccessAligned;
    if (place->flags & QUALIFIER_VOLATILE)
        mask |= SpvMemoryAccessVolatile;
    if (!is_shared(place))
        return mask;

    if (is_coherent)
        mask |= is_store ? SpvMemoryAccessMakePointerAvailable : SpvMemoryAccessMakePointerVisible;
    if (is_coherent || (l->has_memory_model && (place->flags & QUALIFIER_NONPRIVATE)))
        mask |= SpvMemoryAccessNonPrivatePointer;
    if (place->flags & QUALIFIER_NONTEMPORAL)
        mask |= SpvMemoryAccessNontemporal;
    return mask;
}

/* Vulkan demands at least the alignment of the largest scalar that is accessed. */
static uint32_t access_alignment(const Place *place)
{
    uint32_t lowest_bit = place->alignment & -place->alignment;
    uint32_t of_scalars = layout_feedback_extent(place->type).alignment;
    return MAX(lowest_bit, of_scalars);
}

void place_push_memory_operands(Lowerer *l, const Place *place, bool is_store)
{
    if (!place->alignment && !l->has_memory_model && !(place->flags & QUALIFIER_NONTEMPORAL))
        return;

    Id scope = is_shared(place) ? lower_coherence_scope(l, place->flags) : 0;
    uint32_t mask = access_mask(l, place, is_store, scope != 0);

    if (mask)
        PUSH(l, mask);
    if (place->alignment)
        PUSH(l, access_alignment(place));
    if (scope)
        PUSH(l, scope);
}
