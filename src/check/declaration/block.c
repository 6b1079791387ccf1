/* Declaring interface blocks (GLSL 4.3.9). A block is a variable of a struct type; if it has no instance name, the
 * variable has no name, and each member is a symbol too. */
#include "check/builtin/builtin.h"
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/qualifier/qualifier.h"
#include "check/relaxed/relaxed.h"
#include "tree/locations.h"

/* Reports a kind of block that this stage or version lacks. */
static bool check_kind_exists(Checker *c, Location at, unsigned storage)
{
    if (storage == STORAGE_UNIFORM)
        return check_require(c, at, FEATURE_UNIFORM_BLOCKS);
    if (storage == STORAGE_SHARED)
        return check_require(c, at, FEATURE_SHARED_BLOCKS);
    if (!storage_is(storage, STORAGES_IN | STORAGES_OUT))
        return true;

    if (check_is_in(c, storage == STORAGE_IN ? STAGES_VERTEX : STAGES_FRAGMENT))
        return check_fail(c, at, "a %s shader has no '%s' blocks", stage_description(c->language->stage),
                          storage_spelling(storage));
    return check_require(c, at, FEATURE_STAGE_BLOCKS);
}

/* Reports what is wrong with a block's qualifiers. Returns whether a block of this storage can be declared here. */
static bool check_storage(Checker *c, Location at, const Qualifiers *qualifiers)
{
    unsigned storage = qualifiers->storage;
    if (!check_is_global(c))
        return check_fail(c, at, "a block cannot be declared in a function");
    if (storage_is_private(storage) ||
        storage_is(storage, STORAGES_ATTRIBUTE | STORAGES_VARYING | STORAGES_TASK_PAYLOAD))
        return check_fail(c, at, "a block must be uniform, buffer, in or out");

    storage_check(c, at, qualifiers);
    qualifier_check_flags(c, at, qualifiers->flags, ~(QUALIFIERS_SAMPLING | QUALIFIER_INVARIANT),
                          "a block, but only its members");
    block_check_memory_qualifiers(c, at, qualifiers);
    return check_kind_exists(c, at, storage);
}

/* `shared` and `packed` leave the offsets to an OpenGL driver, so -R drops them for the default packing. */
static const LayoutItem *without_opengl_packing(Checker *c, const LayoutItem *layout)
{
    LayoutId packing = layout_choice(layout, LAYOUT_PACKING);
    if (packing == LAYOUT_STD140 || packing == LAYOUT_STD430 || packing == LAYOUT_SCALAR)
        return layout;
    return layout_remove(c->arena, layout, LAYOUT_PACKING);
}

static void check_layout(Checker *c, Location at, const Qualifiers *qualifiers)
{
    const LayoutItem *layout = qualifiers->layout;
    bool is_push_constant = layout_find(layout, LAYOUT_PUSH_CONSTANT) != NULL;
    bool lacks_descriptor = is_push_constant || layout_find(layout, LAYOUT_SHADER_RECORD);
    if (lacks_descriptor && (layout_find(layout, LAYOUT_BINDING) || layout_find(layout, LAYOUT_SET)))
        check_error(c, at, "this kind of block has no binding or set");

    if (layout_find(layout, LAYOUT_HIT_OBJECT_RECORD) && !layout_find(layout, LAYOUT_BUFFER_REFERENCE))
        check_error(c, at, "a hit object's shader record must be a buffer_reference");

    bool is_uniform_buffer = qualifiers->storage == STORAGE_UNIFORM && !is_push_constant;
    if (is_uniform_buffer && layout_choice(layout, LAYOUT_PACKING) == LAYOUT_STD430)
        check_require(c, at, FEATURE_STD430_UNIFORMS);
}

/* Returns the block's layout, with a default packing if it names none. A default has no source location, which is how
 * interface/block_layout.c tells it from a packing that the block names. */
static const LayoutItem *with_default_packing(Checker *c, const Qualifiers *qualifiers)
{
    const LayoutItem *layout = qualifiers->layout;
    if (storage_is_heap(qualifiers->storage))
        return layout_add(c->arena, layout, KNOWN_SCALAR, 0, 0);
    if (layout_find(layout, LAYOUT_PACKING))
        return layout;
    if (layout_find(layout, LAYOUT_PUSH_CONSTANT) || qualifiers->flags & QUALIFIER_PER_TASK)
        return layout_add(c->arena, layout, KNOWN_STD430, 0, 0);

    const LayoutItem *packing = layout_find(c->defaults[qualifiers->storage], LAYOUT_PACKING);
    return packing ? layout_add(c->arena, layout, packing->row->spelling, 0, 0) : layout;
}

static Qualifiers settle_qualifiers(Checker *c, const Head *head, Location at, const Name *name)
{
    Qualifiers qualifiers = head->qualifiers;
    qualifiers.precision = PRECISION_NONE; /* glslang allows one, and it means nothing */

    qualifiers.layout = layout_settle(c, qualifiers.layout, qualifiers.storage, TARGET_BLOCK);
    if (c->language->client == CLIENTS_RELAXED)
        qualifiers.layout = without_opengl_packing(c, qualifiers.layout);
    check_layout(c, at, &qualifiers);

    relaxed_back_block(c, name, &qualifiers);
    qualifiers.layout = with_default_packing(c, &qualifiers);
    qualifiers.layout = layout_inherit(c->arena, qualifiers.layout, c->defaults[qualifiers.storage], LAYOUT_ORDER);
    return qualifiers;
}

/* The key of a block in the checker's `blocks`. */
static uint64_t block_key(const Name *name, const Symbol *variable)
{
    return map_pair(name->index, variable->qualifiers.storage);
}

/* A block's name may be used again only for a block of another storage. */
static void reserve_name(Checker *c, Symbol *variable, Name *name)
{
    if (name->length == 0)
        return;

    MapValue *earlier = map_slot(c->arena, &c->blocks, block_key(name, variable));
    if (earlier->pointer && !sources_declared(c, earlier->pointer)) {
        check_error(c, variable->at, "there is already a %s block named '%N'",
                    storage_spelling(variable->qualifiers.storage), name);
        return;
    }
    earlier->pointer = variable;

    const Symbol *holder = scope_find_here(c, name);
    bool is_reserved = holder && (holder->kind == SYMBOL_BLOCK_NAME || holder->type->kind == TYPE_REFERENCE);
    if (!is_reserved)
        scope_declare(c, symbol_new(c, SYMBOL_BLOCK_NAME, variable->at, name, c->types->none));
}

static bool has_inner_sizes(const Type *array)
{
    for (const Type *inner = array->element; inner->kind == TYPE_ARRAY; inner = inner->element)
        if (type_is_unsized(inner))
            return false;
    return true;
}

/* `is_arrayed` says that the outermost array has an element for each vertex or primitive. */
static bool check_block_array(Checker *c, const Symbol *variable, bool is_arrayed)
{
    const Type *type = variable->type;
    if (layout_find(variable->qualifiers.layout, LAYOUT_PUSH_CONSTANT))
        return check_fail(c, variable->at, "a push constant block cannot be an array");

    bool may_be_unsized = check_has(c, FEATURE_IMPLICIT_SIZES) || is_arrayed || check_has(c, FEATURE_INDEXED_UNSIZED);
    if (!has_inner_sizes(type) || (type_is_unsized(type) && !may_be_unsized && !symbol_is_in_heap(variable)))
        return check_fail(c, variable->at, "'%N' needs a size", variable->name);

    if (!interface_check_dimensions(c, variable))
        return false;

    /* Every element would claim the same locations. */
    bool has_several_instances = !is_arrayed || type->element->kind == TYPE_ARRAY;
    if (has_several_instances && type_has_located_members(type))
        return check_fail(c, variable->at, "in an array of blocks, members cannot have locations");
    return true;
}

static void check_instance(Checker *c, const Symbol *variable)
{
    if (!heap_check(c, variable))
        return;

    bool is_arrayed = unit_is_arrayed(c->unit, &variable->qualifiers);
    if (variable->type->kind == TYPE_ARRAY)
        check_block_array(c, variable, is_arrayed);
    else if (unit_needs_array(c->unit, &variable->qualifiers))
        check_error(c, variable->at, "this block must be an array, with an element for each vertex or primitive");
}

/* Adds the variable of a block whose type is `block`, unless it is a built-in or an earlier source has declared it. */
static void add_instance(Checker *c, Symbol *variable, const Type *block)
{
    Name *name = block->structure->name;
    if (builtin_block_redeclare(c, variable)) {
        sources_redeclare_builtin(c, variable, map_get(&c->blocks, block_key(name, variable)).pointer);
        return;
    }
    if (sources_merge_variable(c, variable, map_get(&c->blocks, block_key(name, variable)).pointer))
        return;

    reserve_name(c, variable, name);
    members_check_names(c, block);
    check_instance(c, variable);

    if (variable->name) {
        scope_declare(c, variable);
    } else {
        sources_check_members(c, variable);
        block_expose_members(c, variable);
    }
    declare_global(c, variable);
}

/* Pops the members of a block, and settles their qualifiers and its own. */
static Structure *take_block(Checker *c, const Head *head, Location at, Name *name, uint32_t members)
{
    Structure *structure = members_take(c, at, name, members);
    structure->is_block = true;
    structure->qualifiers = settle_qualifiers(c, head, at, name);
    block_settle_members(c, structure);
    return structure;
}

static Name *empty_name(Checker *c)
{
    return name_intern(c->names, "", 0);
}

Head *declare_inline_reference(Checker *c, Head *head, Location at, uint32_t members)
{
    check_storage(c, at, &head->qualifiers);
    const Structure *block = take_block(c, head, at, empty_name(c), members);

    /* The member keeps `buffer_reference`, which any block but a heap's then refuses. */
    const LayoutItem *mark = layout_inherit(c->arena, NULL, block->qualifiers.layout, LAYOUT_BUFFER_REFERENCE);
    head->qualifiers = (Qualifiers){.layout = mark};
    head->type = mark ? reference_define_unnamed(c, block) : c->types->error;
    if (!mark)
        check_error(c, at, "only a buffer_reference block can be defined within another block");
    return head;
}

void declare_block(Checker *c, const Head *head, Location at, Name *name, uint32_t members, Name *instance,
                   uint32_t sizes)
{
    if (!name && !storage_is_heap(head->qualifiers.storage))
        check_error(c, at, "this block needs a name");

    bool has_valid_storage = check_storage(c, at, &head->qualifiers);
    Structure *structure = take_block(c, head, at, name ? name : empty_name(c), members);
    if (layout_find(structure->qualifiers.layout, LAYOUT_BUFFER_TYPE)) {
        list_take(c, sizes);
        heap_declare_buffer_type(c, structure, instance);
        return;
    }

    /* A buffer reference that has an instance name is an ordinary buffer too. */
    if (layout_find(structure->qualifiers.layout, LAYOUT_BUFFER_REFERENCE)) {
        reference_define(c, structure);
        if (!instance)
            return;
        structure->qualifiers.layout = layout_remove(c->arena, structure->qualifiers.layout, LAYOUT_BUFFER_REFERENCE);
        c->unit->needs_addresses = true;
    }

    /* One bad member must not make the whole block an error, which would hide mistakes in uses of the others. */
    Type *block = type_struct(c->types, structure);
    block->holds &= ~(uint32_t)HOLDS_ERROR;

    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, instance, type_with_sizes(c, at, block, sizes));
    variable->qualifiers = structure->qualifiers;
    variable->is_faulty = !has_valid_storage;
    add_instance(c, variable, block);
}
