/* Which qualifiers suit which variables (GLSL 4.3 to 4.10). A function that returns a bool reports the first rule that
 * is broken, and returns whether none is. The rules for uniforms are in uniform_rules.c, and those for inputs and
 * outputs in interface/stage_variable.c. */
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/qualifier/qualifier.h"

static uint64_t allowed_flags(const Checker *c, unsigned storage)
{
    if (storage_is(storage, STORAGES_IN | STORAGES_OUT))
        return stage_variable_flags(c, storage);
    if (storage == STORAGE_NONE)
        return QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM;
    if (storages[storage].is_memory || storage_is(storage, STORAGES_UNIFORM | STORAGES_INTRINSIC) ||
        storage_is_heap(storage))
        return QUALIFIER_PRECISE | QUALIFIERS_MEMORY;
    return QUALIFIER_PRECISE;
}

static const char *describe_variable(unsigned storage)
{
    if (storage == STORAGE_IN)
        return "this input";
    return storage == STORAGE_OUT ? "this output" : "this variable";
}

static bool check_flags(Checker *c, Location at, const Qualifiers *qualifiers)
{
    uint64_t flags = qualifiers->flags;
    uint64_t allowed = allowed_flags(c, qualifiers->storage);

    /* glslang lets a plain global say how it is interpolated. */
    if (qualifiers->storage == STORAGE_NONE && check_is_global(c)) {
        uint64_t ignored = flags & QUALIFIERS_SAMPLING;
        CHECK_PORTABLE(c, !ignored, at, "'%s' means nothing without 'in' or 'out'", qualifier_spelling(ignored));
        allowed |= ignored;
    }

    if (!qualifier_check_flags(c, at, flags, allowed, describe_variable(qualifiers->storage)))
        return false;
    if (flags & QUALIFIER_PATCH)
        return qualifier_check_flags(c, at, flags, ~(uint64_t)QUALIFIERS_INTERPOLATION, "a patch variable");
    return true;
}

/* The keywords of the other storages have gates that name their stages. */
static bool stage_has_storage(const Checker *c, unsigned storage)
{
    switch (storage) {
    case STORAGE_IN:
        return !check_is_in(c, STAGES_COMPUTE | STAGES_TASK | STAGES_RAY);
    case STORAGE_OUT:
        return !check_is_in(c, STAGES_COMPUTE | STAGES_RAY);
    case STORAGE_SHARED:
        return check_is_in(c, STAGES_WORKGROUP);
    default:
        return true;
    }
}

void storage_check(Checker *c, Location at, const Qualifiers *qualifiers)
{
    unsigned storage = qualifiers->storage;
    if (!check_flags(c, at, qualifiers))
        return;

    /* With GL_EXT_spirv_intrinsics a shader may declare built-in inputs of its own, in any stage. */
    if (!qualifiers->intrinsics && !stage_has_storage(c, storage))
        check_error(c, at, "a %s shader has no '%s' variables", stage_description(c->language->stage),
                    storage_spelling(storage));
    if (storage == STORAGE_INOUT)
        check_error(c, at, "only a parameter can be inout");
}

bool interface_check_inner_sizes(Checker *c, Location at, const Type *array)
{
    for (const Type *inner = array->element; inner->kind == TYPE_ARRAY; inner = inner->element)
        if (inner->size)
            return check_fail(c, at, "only the outermost size of this array can be a specialization constant");
    return true;
}

bool interface_check_dimensions(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type;
    unsigned storage = variable->qualifiers.storage;
    bool is_array_of_arrays = type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY;
    if (!is_array_of_arrays || storage_is_private(storage) || storage == STORAGE_SHARED)
        return true;

    if (!interface_check_inner_sizes(c, variable->at, type))
        return false;

    if (type_is_block(type_without_arrays(type)) && !check_has(c, FEATURE_NESTED_BLOCK_ARRAYS))
        return check_fail(c, variable->at, "ES has no arrays of arrays of blocks");

    bool is_resource = storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER);
    if (is_resource && language_is_for(c->language, CLIENTS_VULKAN))
        return check_fail(c, variable->at, "Vulkan has no arrays of arrays of resources");
    return true;
}

/* Whether the variable's outermost array may be declared without a size. */
static bool may_be_unsized(Checker *c, const Symbol *variable)
{
    if (variable->type->holds & HOLDS_COUNTER)
        return false;

    if (check_has(c, FEATURE_IMPLICIT_SIZES) || unit_is_arrayed(c->unit, &variable->qualifiers))
        return true;

    /* It may be a run-time array of descriptors. */
    return symbol_is_in_heap(variable) ||
           (variable->type->holds & HOLDS_OPAQUE && check_has(c, FEATURE_INDEXED_UNSIZED));
}

static bool check_sizes(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type;
    if (type->kind != TYPE_ARRAY) {
        if (unit_needs_array(c->unit, &variable->qualifiers))
            return check_fail(c, variable->at, "'%N' must be an array, with an element for each vertex or primitive",
                              variable->name);
        return true;
    }

    /* The inner array of a per-view variable gets its size from the number of views. */
    bool lacks_inner_size = type->element->holds & HOLDS_UNSIZED && !(variable->qualifiers.flags & QUALIFIER_PER_VIEW);
    bool lacks_outer_size = type_is_unsized(type) && !may_be_unsized(c, variable);
    if (lacks_inner_size || lacks_outer_size)
        return check_fail(c, variable->at, "'%N' needs a size", variable->name);
    return true;
}

static bool is_attachment(const Type *type)
{
    return type->kind == TYPE_IMAGE && type->traits & IMAGE_ATTACHMENT;
}

/* Some types have only one storage, and one storage has only one kind of type. */
static bool storage_suits_type(unsigned storage, const Type *type)
{
    const Type *element = type_without_arrays(type);
    if (type_is_local_opaque(element))
        return storage == STORAGE_NONE;
    if (storage == STORAGE_TILE_IMAGE)
        return is_attachment(element);
    if (element->kind == TYPE_REFERENCE)
        return storage != STORAGE_CONST;
    if (type->holds & HOLDS_COOPERATIVE)
        return storage_is_private(storage);
    return true;
}

/* Whether the type is or holds a handle to something that the application binds, such as a sampler. */
static bool is_bound_resource(Checker *c, const Type *type)
{
    if (!(type->holds & (HOLDS_OPAQUE | HOLDS_LIFTED)) || type->holds & HOLDS_COOPERATIVE)
        return false;
    return !type_is_local_opaque(type_without_arrays(type)) && !check_is_bindless(c, type);
}

static bool check_type_storage(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type;
    const Type *element = type_without_arrays(type);
    unsigned storage = variable->qualifiers.storage;
    if (!storage_suits_type(storage, type))
        return check_fail(c, variable->at, "%T cannot be qualified '%s'", element, storage_spelling(storage));

    unsigned resource_storage = is_attachment(element) ? STORAGE_TILE_IMAGE : STORAGE_UNIFORM;
    if (is_bound_resource(c, type) && storage != resource_storage)
        return check_fail(c, variable->at, "%T can only be a uniform or a parameter", type);
    return true;
}

/* Reports qualifiers that belong only on a global, a block or a function, and a location that is missing. */
static bool check_placement(Checker *c, const Symbol *variable)
{
    unsigned storage = variable->qualifiers.storage;
    bool has_global_storage = !storage_is_private(storage);
    bool has_global_layout = variable->qualifiers.layout && !check_is_bindless_image(c, variable->type);
    if (!check_is_global(c) && (has_global_storage || has_global_layout))
        return check_fail(c, variable->at, "a local variable cannot be qualified '%s'",
                          has_global_storage ? storage_spelling(storage) : "layout");

    if (storage == STORAGE_BUFFER)
        return check_fail(c, variable->at, "a buffer variable must be in a block");
    if (storage_is_heap(storage))
        return check_fail(c, variable->at, "a %s variable must be in a block", storage_spelling(storage));
    if (storage == STORAGE_TILE_IMAGE && !layout_find(variable->qualifiers.layout, LAYOUT_LOCATION))
        return check_fail(c, variable->at, "a tile image needs a location");
    if (intrinsic_find(variable->qualifiers.intrinsics, KNOWN_SPIRV_INSTRUCTION))
        return check_fail(c, variable->at, "only a function can be a spirv_instruction");
    return true;
}

/* The memory qualifiers of a buffer reference or a bindless image are about what it refers to, so they suit any
 * storage. */
static void check_own_qualifiers(Checker *c, const Symbol *variable)
{
    Qualifiers own = variable->qualifiers;
    if (type_without_arrays(variable->type)->kind == TYPE_REFERENCE) {
        if (own.flags & (QUALIFIER_COHERENT | QUALIFIER_VOLATILE))
            c->unit->needs_memory_model = true;
        own.flags &= ~QUALIFIERS_MEMORY;
    } else if (check_is_bindless_image(c, variable->type)) {
        own.flags &= ~QUALIFIERS_MEMORY;
    } else if (own.storage == STORAGE_SHARED) {
        qualifier_check_flags(c, variable->at, own.flags, ~QUALIFIERS_MEMORY, "a shared variable");
    }
    storage_check(c, variable->at, &own);
}

void variable_check(Checker *c, const Symbol *variable)
{
    if (!check_placement(c, variable))
        return;
    if (!heap_check_no_buffer_type(c, variable))
        return;
    if (!check_type_storage(c, variable))
        return;
    if (!check_sizes(c, variable))
        return;
    if (!interface_check_dimensions(c, variable))
        return;

    check_own_qualifiers(c, variable);

    const Qualifiers *qualifiers = &variable->qualifiers;
    if (qualifiers->storage == STORAGE_UNIFORM)
        uniform_check(c, variable);
    else if (storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        stage_variable_check(c, variable->at, qualifiers, variable->type, TARGET_VARIABLE);
    else
        require_arithmetic(c, variable->at, variable->type);
}
