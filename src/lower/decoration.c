/* Qualifiers as decorations. The tables say which; this says where they go. */
#include "lower/lowerer.h"

void lower_decorate(Lowerer *l, Id id, int member, const uint32_t *words, uint32_t count)
{
    uint32_t start = stack_mark(l);
    if (member == NO_MEMBER)
        PUSH(l, SpvOpDecorate, id);
    else
        PUSH(l, SpvOpMemberDecorate, id, (uint32_t)member);
    spirv_add_words(l->b, &l->stack, words, count);
    stack_emit(l, SECTION_DECORATIONS, start);
}

void lower_decorate_precision(Lowerer *l, Id id, int member, unsigned precision)
{
    if (precision == PRECISION_LOWP || precision == PRECISION_MEDIUMP)
        lower_decorate(l, id, member, SPIRV_WORDS(SpvDecorationRelaxedPrecision));
}

Id lower_decorate_nonuniform(Lowerer *l, Id id)
{
    spirv_require(l->b, SpvCapabilityShaderNonUniform);
    SPIRV_DECORATE(l->b, id, SpvDecorationNonUniform);
    return id;
}

void lower_decorate_aliasing(Lowerer *l, Id id, const Type *type, uint64_t flags, bool is_pointer)
{
    if (type_without_arrays(type)->kind != TYPE_REFERENCE)
        return;
    if (flags & QUALIFIER_RESTRICT)
        SPIRV_DECORATE(l->b, id, is_pointer ? SpvDecorationRestrictPointer : SpvDecorationRestrict);
    else
        SPIRV_DECORATE(l->b, id, is_pointer ? SpvDecorationAliasedPointer : SpvDecorationAliased);
}

/* Under Vulkan's memory model each access says what these decorations would. */
static void decorate_flags(Lowerer *l, Id id, int member, uint64_t flags)
{
    bool is_coherent = flags & QUALIFIER_VOLATILE;
    if (flags & QUALIFIER_PER_PRIMITIVE && language_is_in(l->language, STAGES_FRAGMENT))
        spirv_require(l->b, l->language->was_requested[EXTENSION_EXT_MESH_SHADER] ? SpvCapabilityMeshShadingEXT
                                                                                  : SpvCapabilityMeshShadingNV);
    for (; flags; flags &= flags - 1) {
        const QualifierRow *row = &qualifier_rows[__builtin_ctzll(flags)];
        lower_require(l, &row->need);
        if (row->decoration == SpvDecorationCoherent)
            is_coherent = true;
        else if (row->decoration != SPIRV_NONE && !(row->decoration == SpvDecorationVolatile && l->has_memory_model))
            lower_decorate(l, id, member, SPIRV_WORDS(row->decoration));
    }
    if (is_coherent && !l->has_memory_model)
        lower_decorate(l, id, member, SPIRV_WORDS(SpvDecorationCoherent));
}

static void decorate_layout(Lowerer *l, Id id, int member, const Qualifiers *qualifiers)
{
    bool is_vulkan_resource = language_is_for(l->language, CLIENTS_VULKAN) &&
                              (qualifiers->storage == STORAGE_UNIFORM || qualifiers->storage == STORAGE_BUFFER);
    for (const LayoutItem *layout = qualifiers->layout; layout; layout = layout->next) {
        const LayoutRow *row = layout->row;
        if (row->id == LAYOUT_XFB_BUFFER || row->id == LAYOUT_XFB_STRIDE || row->id == LAYOUT_STREAM ||
            row->effect == EFFECT_FORMAT || (row->id == LAYOUT_LOCATION && is_vulkan_resource))
            continue;
        lower_require(l, &row->need);
        uint32_t words[] = {row->spirv, layout->value};
        if (row->effect == EFFECT_DECORATE)
            lower_decorate(l, id, member, words, 1U + row->has_value);
        else if (row->effect == EFFECT_MODE)
            lower_mode(l, words, 1U + row->has_value);
    }
}

static void decorate_builtin(Lowerer *l, Id id, int member, const BuiltinVariable *row, bool is_used)
{
    if (!row || row->builtin == SPIRV_NONE)
        return;
    /* These three may be declared without their capabilities. */
    if (is_used || (row->builtin != SpvBuiltInPointSize && row->builtin != SpvBuiltInClipDistance &&
                    row->builtin != SpvBuiltInCullDistance))
        lower_require(l, &row->need);
    lower_decorate(l, id, member, SPIRV_WORDS(SpvDecorationBuiltIn, row->builtin));
}

static uint64_t implied_flags(const Lowerer *l, const Qualifiers *qualifiers)
{
    return qualifiers->storage == STORAGE_OUT && l->language->pragmas & PRAGMA_INVARIANT_ALL ? QUALIFIER_INVARIANT : 0;
}

void lower_decorate_member(Lowerer *l, Id id, const Type *type, uint32_t index)
{
    const Member *member = &type->structure->members[index];
    lower_decorate_precision(l, id, (int)index, member->qualifiers.precision);
    if (!type_is_block(type))
        return;
    decorate_builtin(l, id, (int)index, member->builtin, member->is_used);
    decorate_flags(l, id, (int)index, member->qualifiers.flags | implied_flags(l, &member->qualifiers));
    decorate_layout(l, id, (int)index, &member->qualifiers);
    lower_intrinsic_decorations(l, id, (int)index, member->qualifiers.intrinsics);
}

static void decorate_output(Lowerer *l, Id id, const LayoutItem *layout)
{
    uint32_t buffer = layout_value_or(layout, LAYOUT_XFB_BUFFER, 0);
    if (l->unit->has_feedback) {
        SPIRV_DECORATE(l->b, id, SpvDecorationXfbBuffer, buffer);
        SPIRV_DECORATE(l->b, id, SpvDecorationXfbStride, l->unit->feedback[buffer].stride);
    }
    if (l->unit->has_streams) {
        spirv_require(l->b, SpvCapabilityGeometryStreams);
        SPIRV_DECORATE(l->b, id, SpvDecorationStream, layout_value_or(layout, LAYOUT_STREAM, 0));
    }
}

void lower_decorate_variable(Lowerer *l, Id id, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *element = type_without_arrays(variable->type);
    uint64_t memory = QUALIFIERS_MEMORY, flags = qualifiers->flags;
    if (type_is_block(element))
        flags &= (qualifiers->storage == STORAGE_BUFFER ? memory : 0) | QUALIFIER_PATCH | QUALIFIER_PER_VERTEX |
                 QUALIFIER_PER_VERTEX_NV;
    else
        flags = (flags | implied_flags(l, qualifiers)) & (element->kind == TYPE_IMAGE ? UINT64_MAX : ~memory);
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        flags &= ~(QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY);
    if ((variable->builtin || flags & QUALIFIER_EXPLICIT) && qualifiers->storage == STORAGE_IN &&
        language_is_in(l->language, STAGES_FRAGMENT) && element->holds & (SCALARS_INTEGERS | 1 << SCALAR_DOUBLE))
        flags |= QUALIFIER_FLAT;
    /* The index arrays are per primitive by nature, and do not say so. */
    if (variable->builtin)
        flags &= ~QUALIFIER_PER_PRIMITIVE;
    lower_decorate_precision(l, id, NO_MEMBER, qualifiers->precision);
    decorate_builtin(l, id, NO_MEMBER, variable->builtin, true);
    decorate_flags(l, id, NO_MEMBER, flags);
    decorate_layout(l, id, NO_MEMBER, qualifiers);
    if (qualifiers->storage == STORAGE_OUT)
        decorate_output(l, id, qualifiers->layout);
    lower_decorate_aliasing(l, id, variable->type, qualifiers->flags, true);
    lower_intrinsic_decorations(l, id, NO_MEMBER, qualifiers->intrinsics);
}
