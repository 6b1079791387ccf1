/* GL_EXT_vulkan_glsl_relaxed (-R): plain uniforms join one block, and atomic counters a buffer for each binding. */
#include "check/declarations.h"

void relaxed_back_block(Checker *c, const Name *name, Qualifiers *qualifiers)
{
    const BlockBacking *chosen = NULL;
    for (uint32_t i = 0; i < c->options->backings.count; i++)
        if (strcmp(c->options->backings.items[i].block, name->text) == 0)
            chosen = &c->options->backings.items[i];
    if (!chosen || c->language->client != CLIENTS_RELAXED ||
        !storage_is(qualifiers->storage, STORAGES_UNIFORM | STORAGES_BUFFER))
        return;
    const LayoutItem *layout = layout_remove(c->arena, qualifiers->layout, LAYOUT_PUSH_CONSTANT);
    if (chosen->backing == BACKING_PUSH_CONSTANT) {
        layout = layout_remove(c->arena, layout_remove(c->arena, layout, LAYOUT_SET), LAYOUT_BINDING);
        layout = layout_add(c->arena, layout, WORD_PUSH_CONSTANT, 0, 0);
    }
    if (chosen->backing == BACKING_UNIFORM && layout_choice(layout, LAYOUT_PACKING) == LAYOUT_STD430)
        layout = layout_add(c->arena, layout_remove(c->arena, layout, LAYOUT_PACKING), WORD_STD140, 0, 0);
    qualifiers->layout = layout;
    qualifiers->storage = chosen->backing == BACKING_BUFFER ? STORAGE_BUFFER : STORAGE_UNIFORM;
}

static Symbol *new_block(Checker *c, Location at, Name *name, StorageId storage, GatheringBlock place)
{
    Structure *structure = ARENA_NEW(c->arena, Structure);
    const LayoutItem *layout = layout_add(c->arena, NULL, storage == STORAGE_BUFFER ? WORD_STD430 : WORD_STD140, 0, 0);
    if (place.name)
        layout = layout_add(c->arena, layout_add(c->arena, layout, WORD_SET, place.set, at), WORD_BINDING,
                            place.binding, at);
    *structure = (Structure){
        .name = name, .is_block = true, .at = at, .qualifiers = {.storage = (uint8_t)storage, .layout = layout}};
    relaxed_back_block(c, name, &structure->qualifiers);
    Symbol *block = symbol_new(c, SYMBOL_VARIABLE, at, NULL, type_struct(c->types, structure));
    block->qualifiers = structure->qualifiers;
    declare_global(c, block);
    return block;
}

static Symbol *block_for(Checker *c, const Symbol *variable)
{
    bool is_counter = variable->type->holds & HOLDS_COUNTER;
    GatheringBlock place = is_counter ? c->options->atomic_counters : c->options->default_uniforms;
    Text text = {.arena = c->arena};
    text_add(&text, place.name ? place.name : is_counter ? "gl_AtomicCounterBlock" : "gl_DefaultUniformBlock");
    if (is_counter)
        text_format(&text, "_%u", place.binding = layout_value_or(variable->qualifiers.layout, LAYOUT_BINDING, 0));
    Name *name = name_intern(c->names, text.bytes.items, text.bytes.count);
    uint64_t key = map_pair(name->index, STORAGE_UNIFORM);
    Symbol *block = map_get(&c->blocks, key).pointer;
    if (!block) {
        block = new_block(c, variable->at, name, is_counter ? STORAGE_BUFFER : STORAGE_UNIFORM, place);
        map_slot(c->arena, &c->blocks, key)->pointer = block;
    }
    return block;
}

static void add_member(Checker *c, Symbol *block, const Symbol *variable)
{
    Structure *structure = block->type->structure;
    uint32_t count = structure->member_count++;
    enforce_limit(c->diagnostics, variable->at, count + 1, LIMIT_RELAXED_UNIFORMS, "uniforms outside blocks");
    if ((count & (count - 1)) == 0)
        structure->members = arena_resize(c->arena, structure->members, count * sizeof(Member),
                                          (size_t)MAX(2 * count, 1) * sizeof(Member));
    Qualifiers qualifiers = structure->qualifiers;
    qualifiers.layout = layout_remove(c->arena, layout_remove(c->arena, qualifiers.layout, LAYOUT_SET), LAYOUT_BINDING);
    qualifiers.precision = variable->qualifiers.precision;
    qualifiers.flags = variable->type->holds & HOLDS_COUNTER ? QUALIFIER_COHERENT | QUALIFIER_VOLATILE : 0;
    structure->members[count] =
        (Member){.name = variable->name, .type = variable->type, .qualifiers = qualifiers, .at = variable->at};
    type_summarize(c->types, (Type *)block->type);
    block_lay_out(c, structure);
}

bool relaxed_declare(Checker *c, Symbol *variable, const Expr *initializer)
{
    const Type *type = variable->type;
    if (c->language->client != CLIENTS_RELAXED || variable->qualifiers.storage != STORAGE_UNIFORM ||
        !check_is_global(c) || type_is_error(type) ||
        (type->holds & HOLDS_OPAQUE && !type_is_opaque_of(type_without_arrays(type), OPAQUE_COUNTER)))
        return false;
    if (sources_merge_variable(c, variable, sources_find(c, variable->name, SYMBOL_MEMBER)))
        return true;
    if (initializer)
        report_warning(c->diagnostics, WARNING_IGNORED, variable->at,
                       "Vulkan has no initial values for uniforms, so this one is ignored");
    if (!check_that(c, !(type->holds & HOLDS_UNSIZED), variable->at, "'%N' needs a size", variable->name) ||
        !scope_check_name(c, variable->at, variable->name)) {
        scope_poison(c, variable->name);
        return true;
    }
    Symbol *block = block_for(c, variable), *member = symbol_new(c, SYMBOL_MEMBER, variable->at, variable->name, type);
    member->block = block;
    member->member = block->type->length;
    if (scope_declare(c, member)) {
        add_member(c, block, variable);
        lift_uniform(c, variable);
    }
    return true;
}
