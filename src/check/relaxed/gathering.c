/* Vulkan has no uniforms outside blocks but opaque ones, and no atomic counters. So -R gathers plain uniforms into one
 * uniform block, and counters into a storage buffer for each binding. These blocks have no instance names, and grow
 * by a member at each declaration. */
#include "check/interface/interface.h"
#include "check/relaxed/internal.h"
#include "check/relaxed/relaxed.h"

#include <assert.h>

/* The last of the options' backings for this block, or null. */
static const BlockBacking *find_backing(const CheckOptions *options, const Name *name)
{
    const BlockBacking *found = NULL;
    for (uint32_t i = 0; i < options->backings.count; i++)
        if (strcmp(options->backings.items[i].block, name->text) == 0)
            found = &options->backings.items[i];
    return found;
}

static const LayoutItem *without_set_and_binding(Checker *c, const LayoutItem *layout)
{
    layout = layout_remove(c->arena, layout, LAYOUT_SET);
    return layout_remove(c->arena, layout, LAYOUT_BINDING);
}

static const LayoutItem *layout_for_backing(Checker *c, const LayoutItem *layout, Backing backing)
{
    layout = layout_remove(c->arena, layout, LAYOUT_PUSH_CONSTANT);
    if (backing == BACKING_PUSH_CONSTANT)
        return layout_add(c->arena, without_set_and_binding(c, layout), KNOWN_PUSH_CONSTANT, 0, 0);

    /* A uniform buffer cannot be std430 without an extension. */
    if (backing == BACKING_UNIFORM && layout_choice(layout, LAYOUT_PACKING) == LAYOUT_STD430) {
        layout = layout_remove(c->arena, layout, LAYOUT_PACKING);
        return layout_add(c->arena, layout, KNOWN_STD140, 0, 0);
    }
    return layout;
}

void relaxed_back_block(Checker *c, const Name *name, Qualifiers *qualifiers)
{
    if (c->language->client != CLIENTS_RELAXED || !storage_is(qualifiers->storage, STORAGES_UNIFORM | STORAGES_BUFFER))
        return;

    const BlockBacking *chosen = find_backing(c->options, name);
    if (!chosen)
        return;

    qualifiers->layout = layout_for_backing(c, qualifiers->layout, chosen->backing);
    qualifiers->storage = chosen->backing == BACKING_BUFFER ? STORAGE_BUFFER : STORAGE_UNIFORM;
}

/* Declares a block that has no members yet. */
static Symbol *new_block(Checker *c, Location at, Name *name, StorageId storage, GatheringBlock settings)
{
    KnownId packing = storage == STORAGE_BUFFER ? KNOWN_STD430 : KNOWN_STD140;
    Qualifiers qualifiers = {.storage = (uint8_t)storage, .layout = layout_add(c->arena, NULL, packing, 0, 0)};
    if (settings.name) {
        qualifiers.layout = layout_add(c->arena, qualifiers.layout, KNOWN_SET, settings.set, at);
        qualifiers.layout = layout_add(c->arena, qualifiers.layout, KNOWN_BINDING, settings.binding, at);
    }
    relaxed_back_block(c, name, &qualifiers);

    Structure *structure = ARENA_NEW(c->arena, Structure);
    *structure = (Structure){.name = name, .is_block = true, .is_gathered = true, .at = at, .qualifiers = qualifiers};

    Symbol *block = symbol_new(c, SYMBOL_VARIABLE, at, NULL, type_struct(c->types, structure));
    block->qualifiers = qualifiers;
    declare_global(c, block);
    return block;
}

/* Whatever its storage, a gathering block is filed among the checker's uniform blocks. */
static Symbol *find_or_add_block(Checker *c, Location at, Name *name, StorageId storage, GatheringBlock settings)
{
    uint64_t key = map_pair(name->index, STORAGE_UNIFORM);
    Symbol *block = map_get(&c->blocks, key).pointer;
    if (block)
        return block;

    block = new_block(c, at, name, storage, settings);
    map_slot(c->arena, &c->blocks, key)->pointer = block;
    return block;
}

static Symbol *block_for_uniform(Checker *c, const Symbol *variable)
{
    GatheringBlock settings = c->options->default_uniforms;
    Name *name = name_format(c, "%s", settings.name ? settings.name : "gl_DefaultUniformBlock");
    return find_or_add_block(c, variable->at, name, STORAGE_UNIFORM, settings);
}

static Symbol *block_for_counter(Checker *c, const Symbol *variable)
{
    GatheringBlock settings = c->options->atomic_counters;
    settings.binding = layout_value_or(variable->qualifiers.layout, LAYOUT_BINDING, 0);
    Name *name = name_format(c, "%s_%u", settings.name ? settings.name : "gl_AtomicCounterBlock", settings.binding);
    return find_or_add_block(c, variable->at, name, STORAGE_BUFFER, settings);
}

/* Returns the place of a new last member. The array's capacity is its count, rounded up to a power of two. */
static Member *grow_members(Checker *c, Structure *structure)
{
    size_t count = structure->member_count;
    bool is_full = (count & (count - 1)) == 0;
    if (is_full) {
        size_t capacity = MAX(2 * count, 1);
        structure->members =
            arena_resize(c->arena, structure->members, count * sizeof(Member), capacity * sizeof(Member));
    }

    structure->member_count++;
    return &structure->members[count];
}

/* A uniform keeps what says where and how it lies in the block, and takes the rest from the block. */
static const LayoutItem *member_layout(Checker *c, const LayoutItem *own, const LayoutItem *of_block)
{
    const LayoutItem *layout = without_set_and_binding(c, of_block);
    layout = layout_inherit(c->arena, layout, own, LAYOUT_OFFSET);
    return layout_inherit(c->arena, layout, own, LAYOUT_ORDER);
}

static void add_member(Checker *c, Symbol *block, const Symbol *variable)
{
    assert(type_is_block(block->type));
    Structure *structure = block->type->structure;
    enforce_limit(c->diagnostics, variable->at, structure->member_count + 1, LIMIT_RELAXED_UNIFORMS,
                  "uniforms outside blocks");

    Qualifiers qualifiers = structure->qualifiers;
    qualifiers.layout = member_layout(c, variable->qualifiers.layout, qualifiers.layout);
    qualifiers.precision = variable->qualifiers.precision;
    qualifiers.flags = variable->type->holds & HOLDS_COUNTER ? QUALIFIER_COHERENT | QUALIFIER_VOLATILE : 0;

    Member *member = grow_members(c, structure);
    *member = (Member){.name = variable->name, .type = variable->type, .qualifiers = qualifiers, .at = variable->at};
    type_summarize(c->types, (Type *)block->type);

    /* After an error, laying the block out again could report the same mistake twice. */
    if (c->diagnostics->error_count == 0)
        block_lay_out(c, structure);
}

static bool must_be_gathered(const Checker *c, const Symbol *variable)
{
    if (c->language->client != CLIENTS_RELAXED || variable->qualifiers.storage != STORAGE_UNIFORM)
        return false;

    const Type *type = variable->type;
    if (!check_is_global(c) || type_is_error(type))
        return false;
    return !(type->holds & HOLDS_OPAQUE) || type_is_opaque_of(type_without_arrays(type), OPAQUE_COUNTER);
}

static bool check_uniform(Checker *c, const Symbol *variable)
{
    if (variable->type->holds & HOLDS_UNSIZED)
        return check_fail(c, variable->at, "'%N' needs a size", variable->name);
    return scope_check_name(c, variable->at, variable->name);
}

static void gather_uniform(Checker *c, const Symbol *variable)
{
    Symbol *member = symbol_new(c, SYMBOL_MEMBER, variable->at, variable->name, variable->type);
    if (!scope_declare(c, member))
        return;

    /* A struct's samplers are declared before a new block is, so that --amb numbers them as glslang does. */
    lift_uniform(c, variable);

    bool is_counter = variable->type->holds & HOLDS_COUNTER;
    member->block = is_counter ? block_for_counter(c, variable) : block_for_uniform(c, variable);
    member->member = member->block->type->length;
    add_member(c, member->block, variable);
}

bool relaxed_declare(Checker *c, Symbol *variable, const Expr *initializer)
{
    if (!must_be_gathered(c, variable))
        return false;
    if (sources_merge_variable(c, variable, sources_find(c, variable->name, SYMBOL_MEMBER)))
        return true;

    if (initializer)
        report_warning(c->diagnostics, WARNING_IGNORED, variable->at,
                       "Vulkan has no initial values for uniforms, so this one is ignored");

    if (check_uniform(c, variable))
        gather_uniform(c, variable);
    else
        scope_poison(c, variable->name);
    return true;
}
