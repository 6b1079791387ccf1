/* The rules for what lies in a descriptor heap: arrays of resources (GL_EXT_descriptor_heap), and heap blocks with the
 * buffer types that they hold (GL_EXT_structured_descriptor_heap). */
#include "check/declaration/internal.h"

/* A matrix's layout is a decoration of its struct, so one access chain has to lead from the struct to the matrix.
 * Lowering's access chains are of limited length. */
enum { MOST_MATRIX_ARRAY_DIMENSIONS = 3 };

/* Whether a heap has descriptors for this opaque type. */
static bool has_descriptor(const Type *type)
{
    if (type->kind == TYPE_IMAGE)
        return !(type->traits & (IMAGE_COMBINED | IMAGE_SUBPASS | IMAGE_ATTACHMENT));
    return type_is_sampler(type) || type_is_opaque_of(type, OPAQUE_ACCELERATION) ||
           type_is_opaque_of(type, OPAQUE_TENSOR);
}

/* What lies in a heap has no variable to decorate, so each access must say that it is coherent or volatile. */
static void note_coherence(Checker *c, uint64_t flags)
{
    if (qualifier_coherence_scope(flags) != SPIRV_NONE)
        c->unit->needs_memory_model = true;
}

/* Arrays of resources */

static bool can_lie_in_heap(const Symbol *variable)
{
    const Type *element = type_without_arrays(variable->type);
    const LayoutItem *layout = variable->qualifiers.layout;
    if (type_is_block(element))
        return !layout_find(layout, LAYOUT_SHADER_RECORD) && !layout_find(layout, LAYOUT_BUFFER_REFERENCE);
    return has_descriptor(element) && !layout_find(layout, LAYOUT_TILE_ATTACHMENTQCOM);
}

static bool check_resource_array(Checker *c, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    if (layout_find(layout, LAYOUT_BINDING) || layout_find(layout, LAYOUT_SET))
        return check_fail(c, variable->at, "what lies in a heap has no binding or set");
    if (variable->type->kind != TYPE_ARRAY)
        return check_fail(c, variable->at, "what lies in a heap must be an array");
    if (!can_lie_in_heap(variable))
        return check_fail(c, variable->at, "%T cannot lie in a heap", type_without_arrays(variable->type));

    if (!type_is_block(variable->type->element))
        note_coherence(c, variable->qualifiers.flags);
    return true;
}

/* Heap blocks */

static bool check_dimensions(Checker *c, Location at, const Type *type)
{
    const Type *element = type_without_arrays(type);
    unsigned dimensions = (unsigned)(type->depth - element->depth);
    if (dimensions > 1 && element->holds & HOLDS_OPAQUE)
        return check_fail(c, at, "Vulkan has no arrays of arrays of resources");
    bool has_other_width = type->kind == TYPE_ARRAY && type->size && scalars[type->size->type->scalar].width != 32;
    if (has_other_width && element->holds & HOLDS_OPAQUE)
        return check_fail(c, at, "in a heap, a specialization constant that sizes resources must be an int or a uint");
    if (dimensions > MOST_MATRIX_ARRAY_DIMENSIONS && element->kind == TYPE_MATRIX)
        return check_fail(c, at, "in a heap, an array of matrices has at most %u dimensions",
                          MOST_MATRIX_ARRAY_DIMENSIONS);
    return true;
}

/* Checks the type of a heap block's member, and those of the structs within it. */
static bool check_contents(Checker *c, Location at, const Type *type, unsigned storage)
{
    const Type *element = type_without_arrays(type);
    if (!check_dimensions(c, at, type))
        return false;

    if (element->kind == TYPE_STRUCT && !type_is_block(element)) {
        for (uint32_t i = 0; i < element->length; i++)
            if (!check_contents(c, at, type_part(element, i), storage))
                return false;
        return true;
    }
    if (!(element->holds & HOLDS_OPAQUE))
        return true;

    if (!type_is_block(element) && !has_descriptor(element))
        return check_fail(c, at, "%T cannot lie in a heap", element);
    if (type_is_sampler(element) != (storage == STORAGE_SAMPLER_HEAP))
        return check_fail(c, at, "a %s block cannot hold %T", storage_spelling(storage), element);
    return true;
}

static void check_member(Checker *c, const Member *member)
{
    const Type *element = type_without_arrays(member->type);
    if (type_is_error(element) || !check_contents(c, member->at, member->type, member->qualifiers.storage))
        return;

    bool is_descriptor = element->kind == TYPE_STRUCT ? type_is_block(element) : element->holds & HOLDS_OPAQUE;
    CHECK_PORTABLE(c, is_descriptor || !layout_find(member->qualifiers.layout, LAYOUT_DESCRIPTOR_SIZE), member->at,
                   "'%s' means nothing on %T", "descriptor_size", element);

    if (is_descriptor)
        note_coherence(c, member->qualifiers.flags);
    if (is_descriptor && !type_is_block(element))
        uniform_check_image_qualifiers(
            c, &(Symbol){.at = member->at, .type = member->type, .qualifiers = member->qualifiers});
}

static bool check_heap_block(Checker *c, const Symbol *variable)
{
    const Type *block = variable->type;
    if (block->kind == TYPE_ARRAY)
        return check_fail(c, variable->at, "a heap block cannot be an array");

    for (uint32_t i = 0; i < block->length; i++)
        check_member(c, &block->structure->members[i]);
    return true;
}

bool heap_check(Checker *c, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    if (!symbol_is_in_heap(variable)) {
        if (layout_find(layout, LAYOUT_DESCRIPTOR_STRIDE))
            return check_fail(c, variable->at, "descriptor_stride needs descriptor_heap");
        if (layout_find(layout, LAYOUT_HEAP_OFFSET))
            return check_fail(c, variable->at, "only what lies in a heap has a heap_offset");
        return true;
    }

    c->unit->needs_storage_buffers = true;
    if (storage_is_heap(variable->qualifiers.storage))
        return check_heap_block(c, variable);
    return check_resource_array(c, variable);
}

/* Buffer types */

/* Refuses the qualifiers that say where a buffer is, since the heap that holds a buffer type decides that. */
static void check_no_place(Checker *c, const Structure *block)
{
    static const LayoutId keys[] = {
        LAYOUT_BINDING,         LAYOUT_SET,         LAYOUT_PUSH_CONSTANT,    LAYOUT_SHADER_RECORD,
        LAYOUT_DESCRIPTOR_HEAP, LAYOUT_HEAP_OFFSET, LAYOUT_BUFFER_REFERENCE, LAYOUT_DESCRIPTOR_STRIDE,
    };

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const LayoutItem *item = layout_find(block->qualifiers.layout, keys[i]);
        if (item)
            check_error(c, block->at, "'%s' cannot qualify a buffer type", known_text(item->row->spelling));
    }
}

void heap_declare_buffer_type(Checker *c, Structure *block, const Name *instance)
{
    if (instance)
        check_error(c, block->at, "a buffer type has no instance name");
    check_no_place(c, block);

    Type *type = type_struct(c->types, block);
    members_check_names(c, type);
    VECTOR_PUSH(c->arena, c->block_types, type);
    scope_declare(c, symbol_new(c, SYMBOL_TYPE, block->at, block->name, type));
}

bool heap_check_no_buffer_type(Checker *c, const Symbol *variable)
{
    if (variable->type->holds & HOLDS_BUFFER_TYPE)
        return check_fail(c, variable->at, "%T can only lie in a resourceheap block", variable->type);
    return true;
}
