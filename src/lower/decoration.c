/* Qualifiers as decorations. */
#include "lower/decoration.h"

#include "base/compiler.h"
#include "lower/intrinsic.h"
#include "lower/modes.h"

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
        LOWER_DECORATE(l, id, member, SpvDecorationRelaxedPrecision);
}

void lower_decorate_nonuniform(Lowerer *l, Id id)
{
    spirv_require(l->b, SpvCapabilityShaderNonUniform);
    SPIRV_DECORATE(l->b, id, SpvDecorationNonUniform);
}

void lower_decorate_aliasing(Lowerer *l, Id id, const Type *type, uint64_t flags, bool is_pointer)
{
    /* An array that is passed as a value is no pointer, and cannot be decorated. */
    const Type *held = is_pointer ? type_without_arrays(type) : type;
    if (held->kind != TYPE_REFERENCE)
        return;

    if (flags & QUALIFIER_RESTRICT)
        SPIRV_DECORATE(l->b, id, is_pointer ? SpvDecorationRestrictPointer : SpvDecorationRestrict);
    else
        SPIRV_DECORATE(l->b, id, is_pointer ? SpvDecorationAliasedPointer : SpvDecorationAliased);
}

/* A fragment shader that reads per-primitive inputs needs the capability that a mesh shader has for its stage. */
static void require_per_primitive(Lowerer *l)
{
    if (!language_is_in(l->language, STAGES_FRAGMENT))
        return;

    bool is_ext = l->language->was_requested[EXTENSION_EXT_MESH_SHADER];
    spirv_require(l->b, is_ext ? SpvCapabilityMeshShadingEXT : SpvCapabilityMeshShadingNV);
}

/* The qualifiers that are keywords. Under the Vulkan memory model, Coherent and Volatile are not decorations: each
 * access says them. */
static void decorate_flags(Lowerer *l, Id id, int member, uint64_t flags)
{
    if (flags & QUALIFIER_PER_PRIMITIVE)
        require_per_primitive(l);

    /* Several qualifiers imply Coherent, which may be given only once. */
    bool is_coherent = flags & QUALIFIER_VOLATILE;
    for (uint64_t rest = flags; rest; rest &= rest - 1) {
        const QualifierRow *row = &qualifier_rows[count_trailing_zeros(rest)];
        lower_require(l, &row->need);

        bool is_on_accesses = row->decoration == SpvDecorationVolatile && l->has_memory_model;
        if (row->decoration == SpvDecorationCoherent)
            is_coherent = true;
        else if (row->decoration != SPIRV_NONE && !is_on_accesses)
            LOWER_DECORATE(l, id, member, row->decoration);
    }

    if (is_coherent && !l->has_memory_model)
        LOWER_DECORATE(l, id, member, SpvDecorationCoherent);
}

/* Whether decorate_layout passes over a layout qualifier. */
static bool is_skipped(const Lowerer *l, const LayoutRow *row, unsigned storage, int member)
{
    /* A member's offset is decorated with its struct's layout. */
    if (row->id == LAYOUT_OFFSET && member != NO_MEMBER)
        return true;

    /* decorate_output gives these to the variable as a whole. */
    if (row->id == LAYOUT_XFB_BUFFER || row->id == LAYOUT_XFB_STRIDE || row->id == LAYOUT_STREAM)
        return true;

    /* A format is part of the image's type, and a hit object's record is decorated on the block's. */
    if (row->effect == EFFECT_FORMAT || row->key == LAYOUT_HIT_OBJECT_RECORD)
        return true;

    /* Only OpenGL gives locations to uniforms. */
    bool is_resource = storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER;
    return row->id == LAYOUT_LOCATION && is_resource && lower_is_for_vulkan(l);
}

static void decorate_layout(Lowerer *l, Id id, int member, const Qualifiers *qualifiers)
{
    for (const LayoutItem *item = qualifiers->layout; item; item = item->next) {
        const LayoutRow *row = item->row;
        bool is_in_force = layout_find(qualifiers->layout, (LayoutId)row->key) == item;
        if (!is_in_force || is_skipped(l, row, qualifiers->storage, member))
            continue;
        lower_require(l, &row->need);

        uint32_t words[] = {row->spirv, item->value};
        uint32_t count = row->has_value ? 2 : 1;
        if (row->effect == EFFECT_DECORATE)
            lower_decorate(l, id, member, words, count);
        else if (row->effect == EFFECT_MODE)
            lower_mode(l, words, count);
    }
}

static void decorate_builtin(Lowerer *l, Id id, int member, const BuiltinVariable *row, bool is_used)
{
    if (!row || row->builtin == SPIRV_NONE)
        return;

    /* gl_PerVertex has these three whether or not the shader uses them, and SPIR-V asks a capability only for a use. */
    bool is_free_to_declare = row->builtin == SpvBuiltInPointSize || row->builtin == SpvBuiltInClipDistance ||
                              row->builtin == SpvBuiltInCullDistance;
    if (is_used || !is_free_to_declare)
        lower_require(l, &row->need);

    LOWER_DECORATE(l, id, member, SpvDecorationBuiltIn, row->builtin);
}

/* The qualifiers' flags, with `invariant` added to an output by #pragma STDGL invariant(all). */
static uint64_t flags_with_pragmas(const Lowerer *l, const Qualifiers *qualifiers)
{
    if (qualifiers->storage == STORAGE_OUT && (l->language->pragmas & PRAGMA_INVARIANT_ALL))
        return qualifiers->flags | QUALIFIER_INVARIANT;
    return qualifiers->flags;
}

void lower_decorate_member(Lowerer *l, Id structure, const Type *type, uint32_t index)
{
    assert(type->kind == TYPE_STRUCT);
    const Member *member = &type->structure->members[index];
    const Qualifiers *qualifiers = &member->qualifiers;

    lower_decorate_precision(l, structure, (int)index, qualifiers->precision);
    if (!type_is_block(type))
        return;

    decorate_builtin(l, structure, (int)index, member->builtin, member->is_used);
    decorate_flags(l, structure, (int)index, flags_with_pragmas(l, qualifiers));
    decorate_layout(l, structure, (int)index, qualifiers);
    lower_intrinsic_decorations(l, structure, (int)index, qualifiers);
}

/* A block's members inherit its qualifiers and are decorated with them. Only these few go on the variable too. */
static uint64_t block_flags(const Qualifiers *qualifiers)
{
    uint64_t kept = QUALIFIER_PATCH | QUALIFIER_PER_VERTEX | QUALIFIER_PER_VERTEX_NV;
    if (qualifiers->storage == STORAGE_BUFFER)
        kept |= QUALIFIERS_MEMORY;
    return qualifiers->flags & kept;
}

/* Vulkan demands Flat on a fragment shader's integer and double inputs, even on those for which GLSL does not. */
static bool is_implicitly_flat(const Lowerer *l, const Symbol *variable, uint64_t flags)
{
    if (!variable->builtin && !(flags & QUALIFIER_EXPLICIT))
        return false;
    if (variable->qualifiers.storage != STORAGE_IN || !language_is_in(l->language, STAGES_FRAGMENT))
        return false;
    return type_without_arrays(variable->type)->holds & (SCALARS_INTEGERS | 1 << SCALAR_DOUBLE);
}

/* The keyword qualifiers that become decorations of the variable itself. */
static uint64_t variable_flags(const Lowerer *l, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *element = type_without_arrays(variable->type);

    uint64_t flags = type_is_block(element) ? block_flags(qualifiers) : flags_with_pragmas(l, qualifiers);
    if (!type_is_block(element) && !type_has_elements_in_memory(element))
        flags &= ~(uint64_t)QUALIFIERS_MEMORY;
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        flags &= ~(QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY);

    if (is_implicitly_flat(l, variable, flags))
        flags |= QUALIFIER_FLAT;

    /* A mesh shader's built-in index arrays are per primitive by nature, and take no decoration to say so. */
    if (variable->builtin)
        flags &= ~QUALIFIER_PER_PRIMITIVE;
    return flags;
}

/* Once a shader uses transform feedback or streams, each of its outputs names its buffer or stream. */
static void decorate_output(Lowerer *l, Id id, const LayoutItem *layout)
{
    if (l->unit->has_feedback) {
        uint32_t buffer = layout_value_or(layout, LAYOUT_XFB_BUFFER, 0);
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

    lower_decorate_precision(l, id, NO_MEMBER, qualifiers->precision);
    decorate_builtin(l, id, NO_MEMBER, variable->builtin, true);
    decorate_flags(l, id, NO_MEMBER, variable_flags(l, variable));
    decorate_layout(l, id, NO_MEMBER, qualifiers);
    if (qualifiers->storage == STORAGE_OUT)
        decorate_output(l, id, qualifiers->layout);
    lower_decorate_aliasing(l, id, variable->type, qualifiers->flags, true);
    lower_intrinsic_decorations(l, id, NO_MEMBER, qualifiers);
}

void lower_decorate_image_parameter(Lowerer *l, Id id, const Symbol *parameter)
{
    uint64_t flags = parameter->qualifiers.flags & (QUALIFIER_COHERENT | QUALIFIER_VOLATILE);
    if (flags && type_has_elements_in_memory(type_without_arrays(parameter->type)))
        decorate_flags(l, id, NO_MEMBER, flags);
}
