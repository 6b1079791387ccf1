/* Loads, stores and copies: where a value changes between its stored form and the plain one. */
#include "lower/lowerer.h"

/* An array with more components than this changes form in a loop, and not piece by piece. */
enum { MOST_UNROLLED_COMPONENTS = 64 };

/* Vulkan gives a control shader a workgroup's memory only under its own memory model. */
static bool stage_has_scope(const Lowerer *l, uint32_t scope)
{
    if (scope == SpvScopeWorkgroup)
        return language_is_in(l->language, STAGES_WORKGROUP | (l->has_memory_model ? STAGES_CONTROL : 0));
    return scope != SpvScopeShaderCallKHR || language_is_in(l->language, STAGES_RAY);
}

Id lower_scope(Lowerer *l, uint32_t scope)
{
    if (lower_is_for_vulkan(l) && !stage_has_scope(l, scope))
        report_error(l->b->diagnostics, l->b->at, "a %s shader has no %s scope for memory",
                     stage_description(l->language->stage), scope == SpvScopeWorkgroup ? "workgroup" : "shader call");
    /* Vulkan 1.0 has subgroups only through one of these. */
    if (scope == SpvScopeSubgroup && lower_is_for_vulkan(l) && l->b->version < 3)
        spirv_require(l->b, l->language->was_requested[EXTENSION_ARB_SHADER_BALLOT] ? SpvCapabilitySubgroupBallotKHR
                                                                                    : SpvCapabilitySubgroupVoteKHR);
    if (scope == SpvScopeDevice && l->has_memory_model)
        spirv_require(l->b, SpvCapabilityVulkanMemoryModelDeviceScope);
    return lower_uint(l, scope);
}

Id lower_coherence_scope(Lowerer *l, uint64_t flags)
{
    static const struct {
        uint64_t flags;
        uint32_t scope;
    } rows[] = {
        {QUALIFIER_VOLATILE | QUALIFIER_COHERENT, SpvScopeQueueFamily},
        {QUALIFIER_DEVICE_COHERENT, SpvScopeDevice},
        {QUALIFIER_QUEUE_FAMILY_COHERENT, SpvScopeQueueFamily},
        {QUALIFIER_WORKGROUP_COHERENT, SpvScopeWorkgroup},
        {QUALIFIER_SUBGROUP_COHERENT, SpvScopeSubgroup},
        {QUALIFIER_SHADER_CALL_COHERENT, SpvScopeShaderCallKHR},
    };
    for (size_t i = 0; i < COUNT_OF(rows) && l->has_memory_model; i++)
        if (flags & rows[i].flags)
            return lower_scope(l, rows[i].scope);
    return 0;
}

void place_push_access(Lowerer *l, const Place *place, bool is_store)
{
    if (!place->alignment && !l->has_memory_model && !(place->flags & QUALIFIER_NONTEMPORAL))
        return;
    uint32_t class = place->class;
    bool is_shared = class == SpvStorageClassUniform || class == SpvStorageClassWorkgroup ||
                     class == SpvStorageClassStorageBuffer || class == SpvStorageClassPhysicalStorageBuffer;
    Id scope = is_shared ? lower_coherence_scope(l, place->flags) : 0;
    uint32_t mask = place->alignment ? SpvMemoryAccessAligned : 0;
    if (scope)
        mask |= is_store ? SpvMemoryAccessMakePointerAvailable : SpvMemoryAccessMakePointerVisible;
    if (scope || (is_shared && l->has_memory_model && place->flags & QUALIFIER_NONPRIVATE))
        mask |= SpvMemoryAccessNonPrivatePointer;
    if (place->flags & QUALIFIER_VOLATILE)
        mask |= SpvMemoryAccessVolatile;
    if (is_shared && place->flags & QUALIFIER_NONTEMPORAL)
        mask |= SpvMemoryAccessNontemporal;
    if (mask)
        PUSH(l, mask);
    if (place->alignment)
        PUSH(l, MAX(place->alignment & -place->alignment, layout_feedback_extent(place->type).alignment));
    if (scope)
        PUSH(l, scope);
}

static Id load_as_stored(Lowerer *l, Place place)
{
    if (place.class == SPIRV_NONE)
        return place.base;
    if (place.class == SpvStorageClassOutput && language_is_in(l->language, STAGES_MESH) &&
        l->language->was_requested[EXTENSION_EXT_MESH_SHADER])
        report_error(l->b->diagnostics, l->b->at, "a mesh shader cannot read its outputs");
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpLoad, lower_type_in(l, place.type, place.form), place_pointer(l, &place));
    place_push_access(l, &place, false);
    Id value = stack_op(l, start);
    return place.is_nonuniform ? lower_decorate_nonuniform(l, value) : value;
}

static void store_as_stored(Lowerer *l, Place place, Id value)
{
    if (place.class == SpvStorageClassUniformConstant)
        report_error(l->b->diagnostics, l->b->at,
                     "cannot assign to a member of a parameter that holds a sampler or image");
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpStore, place_pointer(l, &place), value);
    place_push_access(l, &place, true);
    stack_emit(l, SECTION_BODY, start);
}

static bool is_leaf(const Type *type)
{
    return type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
}

static bool is_narrow(const Lowerer *l, const Place *place)
{
    return place->form.is_stored && lower_is_widened(l, place->type);
}

/* Whether one load or store moves the whole of it, with at most an OpCopyLogical. */
static bool moves_whole(Lowerer *l, const Place *place)
{
    const Type *type = place->type;
    if (is_narrow(l, place) || (place->form.layout.packing && type->holds & 1 << SCALAR_BOOL))
        return false;
    return !type_is_aggregate(type) || !place->form.layout.packing || l->b->version >= 4;
}

static Id change_layout(Lowerer *l, const Place *place, Id value, Form to)
{
    return place->form.layout.packing && type_is_aggregate(place->type)
               ? SPIRV_OP(l->b, SpvOpCopyLogical, lower_type_in(l, place->type, to), value)
               : value;
}

static bool needs_loop(const Type *type)
{
    return type->kind == TYPE_ARRAY && (type->size || type->components > MOST_UNROLLED_COMPONENTS);
}

static Id load_in_pieces(Lowerer *l, Place place)
{
    const Type *type = place.type;
    if (is_leaf(type) && type->scalar == SCALAR_BOOL)
        return lower_convert(l, (Operand){type_with_scalar(l->types, type, SCALAR_UINT), load_as_stored(l, place)},
                             type);
    if (is_leaf(type))
        return lower_resize(l, load_as_stored(l, place), (ScalarId)type->scalar, (ScalarId)scalars[type->scalar].wide,
                            type->rows);
    if (needs_loop(type)) {
        Place temporary = lower_temporary(l, type);
        place_copy(l, temporary, place);
        return load_as_stored(l, temporary);
    }
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t i = 0; i < type->length; i++)
        PUSH(l, place_load(l, place_part(l, place, i)));
    return stack_op(l, start);
}

Id place_load(Lowerer *l, Place place)
{
    Id value = moves_whole(l, &place) ? change_layout(l, &place, load_as_stored(l, place), FORM_PLAIN)
                                      : load_in_pieces(l, place);
    return place.swizzle.count ? lower_swizzle(l, (Operand){place.type, value}, place.swizzle) : value;
}

/* The components of a swizzle are stored one by one, since another invocation may be writing the others. */
static void store_in_pieces(Lowerer *l, Place place, Id value)
{
    const Type *type =
        place.swizzle.count ? type_vector(l->types, (ScalarId)place.type->scalar, place.swizzle.count) : place.type;
    if (needs_loop(type)) {
        Place temporary = lower_temporary(l, type);
        store_as_stored(l, temporary, value);
        place_copy(l, place, temporary);
        return;
    }
    for (uint32_t i = 0; i < type->length; i++) {
        Id part = lower_extract(l, (Operand){type, value}, i);
        place_store(l, place_part(l, place, i), part);
    }
}

void place_store(Lowerer *l, Place place, Id value)
{
    const Type *type = place.type;
    if (!place.swizzle.count && moves_whole(l, &place))
        store_as_stored(l, place, change_layout(l, &place, value, place.form));
    else if (place.swizzle.count || !is_leaf(type))
        store_in_pieces(l, place, value);
    else if (type->scalar == SCALAR_BOOL)
        store_as_stored(l, place,
                        lower_convert(l, (Operand){type, value}, type_with_scalar(l->types, type, SCALAR_UINT)));
    else
        store_as_stored(
            l, place, lower_resize(l, value, (ScalarId)scalars[type->scalar].wide, (ScalarId)type->scalar, type->rows));
}

static void copy_in_loop(Lowerer *l, Place to, Place from)
{
    Builder *b = l->b;
    const Type *type = to.type;
    const Type *index_type = type->size ? type->size->type : type_scalar(l->types, SCALAR_UINT);
    Id length = type->size ? lower_constant(l, type->size) : lower_uint(l, type->length);
    Id header = spirv_new_id(b), body = spirv_new_id(b), next = spirv_new_id(b), merge = spirv_new_id(b);
    Place counter = lower_temporary(l, index_type);
    place_store(l, counter, lower_number(l, index_type, 0));
    spirv_branch(b, header);
    spirv_begin_block(b, header);
    Id index = place_load(l, counter),
       goes_on = SPIRV_OP(b, SpvOpULessThan, lower_vector_type(l, SCALAR_BOOL, 1), index, length);
    SPIRV_DO(b, SpvOpLoopMerge, merge, next, SpvLoopControlNone);
    SPIRV_END_BLOCK(b, SpvOpBranchConditional, goes_on, body, merge);
    spirv_begin_block(b, body);
    to = place_element(l, to, index);
    place_copy(l, to, place_element(l, from, index));
    spirv_branch(b, next);
    spirv_begin_block(b, next);
    place_store(l, counter, SPIRV_OP(b, SpvOpIAdd, lower_type(l, index_type), index, lower_number(l, index_type, 1)));
    spirv_branch(b, header);
    spirv_begin_block(b, merge);
}

void place_copy(Lowerer *l, Place to, Place from)
{
    bool are_narrow = is_narrow(l, &to) && is_narrow(l, &from), is_swizzled = to.swizzle.count || from.swizzle.count;
    bool are_alike = !is_swizzled && !is_narrow(l, &to) &&
                     lower_type_in(l, to.type, to.form) == lower_type_in(l, from.type, from.form);
    if (are_alike || (are_narrow && is_leaf(to.type) && !is_swizzled))
        store_as_stored(l, to, load_as_stored(l, from));
    else if (is_leaf(to.type) || from.class == SPIRV_NONE || (moves_whole(l, &to) && moves_whole(l, &from)))
        place_store(l, to, place_load(l, from));
    else if (needs_loop(to.type))
        copy_in_loop(l, to, from);
    else
        for (uint32_t i = 0; i < to.type->length; i++) {
            Place part = place_part(l, to, i);
            place_copy(l, part, place_part(l, from, i));
        }
}

/* Narrowing that is asked for goes straight to the declared width, in one step. */
static bool is_direct_narrowing(const Lowerer *l, const Expr *expr)
{
    const Type *from = expr->kind == EXPR_CONVERT ? expr->operands[0]->type : NULL;
    return from && is_leaf(from) && lower_is_widened(l, expr->type) && from->scalar != SCALAR_BOOL &&
           type_is_float(from) == type_is_float(expr->type) && !scalars[from->scalar].is_conversion_only;
}

Id lower_stored(Lowerer *l, const Expr *expr)
{
    const Type *type = expr->type;
    if (is_direct_narrowing(l, expr))
        return lower_resize(l, lower_value(l, expr->operands[0]),
                            lower_working_scalar(l, expr->operands[0]->type->scalar), (ScalarId)type->scalar,
                            type->rows);
    Place place = lower_place(l, expr);
    if (is_narrow(l, &place) && !place.swizzle.count)
        return load_as_stored(l, place);
    return lower_resize(l, place_load(l, place), lower_working_scalar(l, type->scalar), (ScalarId)type->scalar,
                        type->rows);
}

void place_assign(Lowerer *l, Place place, const Expr *value)
{
    if (is_narrow(l, &place) && is_leaf(place.type) && !place.swizzle.count)
        store_as_stored(l, place, lower_stored(l, value));
    else if (is_leaf(place.type))
        place_store(l, place, lower_value(l, value));
    else
        place_copy(l, place, lower_place(l, value));
}

Id lower_widening(Lowerer *l, const Expr *conversion)
{
    const Type *from = conversion->operands[0]->type, *to = conversion->type;
    Place place = lower_place(l, conversion->operands[0]);
    l->b->at = conversion->at;
    if (is_narrow(l, &place) && !place.swizzle.count && is_leaf(from) &&
        type_scalar_kind(from) == type_scalar_kind(to) && scalars[to->scalar].width == 64)
        return lower_resize(l, load_as_stored(l, place), (ScalarId)from->scalar, (ScalarId)to->scalar, to->rows);
    return lower_convert(l, (Operand){from, place_load(l, place)}, to);
}
