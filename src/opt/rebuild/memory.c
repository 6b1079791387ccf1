/* Loads and stores of what stays in memory.
 *
 * Each region has a *state*, which is kept in a slot as a variable's value is: the latest store, which points to the
 * state before it, or else a node that stands for "nothing is known". A load looks back through the stores that cannot
 * have touched what it reads. If it finds one through the same pointer it takes that value, and otherwise it equals any
 * earlier load that stopped at the same state.
 *
 * A barrier, an atomic, a call or a volatile access makes the state unknown, so nothing is carried across one. No store
 * to memory that another invocation can see is ever removed. */
#include "opt/rebuild/rebuilder.h"

enum { MOST_STORES_PASSED = 12 };

Node *memory_unknown(Rebuilder *r)
{
    Node *state = ARENA_NEW(r->scratch, Node);
    state->opcode = SpvOpNop;
    state->number = r->program->next_number++;
    return state;
}

static bool can_reach_locals(const Node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        const Node *operand = node_has_literal(node, i) ? NULL : node_operand(node, i);
        if (!operand || !operand->type)
            continue;
        if (operand->opcode == SpvOpFunction)
            return true;

        uint32_t class = operand->type->opcode == SpvOpTypePointer ? ir_storage_class(operand->type) : SPIRV_NONE;
        if (class == SpvStorageClassFunction || class == SpvStorageClassPrivate)
            return true;
    }
    return false;
}

unsigned memory_regions_changed(const Node *node)
{
    switch (node->effect) {
    case SPIRV_EFFECT_ANY:
        return can_reach_locals(node) ? REGIONS_ALL : REGIONS_SHARED;
    case SPIRV_EFFECT_SUBGROUP:
        return REGIONS_SHARED;
    case SPIRV_EFFECT_IMAGE_WRITE:
        return 1U << REGION_BUFFER;
    default:
        return 0;
    }
}

void memory_forget(Rebuilder *r, unsigned regions)
{
    if (!regions)
        return;

    Node *unknown = memory_unknown(r);
    for (Region region = 0; region < REGION_COUNT; region++)
        if (regions >> region & 1)
            slot_set(r, region, unknown);
}

/* Buffers may alias, even across bindings. So may what a parameter or a reference points to. */
static bool are_separate_variables(const Node *a, const Node *b)
{
    if (a == b || a->opcode != SpvOpVariable || b->opcode != SpvOpVariable)
        return false;
    if ((a->flags | b->flags) & VARIABLE_RESTRICT)
        return true;

    switch (ir_storage_class(a->type)) {
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate:
    case SpvStorageClassWorkgroup:
    case SpvStorageClassOutput:
        return !((a->flags | b->flags) & VARIABLE_ALIASED);
    default:
        return false;
    }
}

/* How many leading indices of a chain from this base choose among things that may overlap: the descriptors of an array,
 * or the parts of an Aliased variable. */
static uint32_t count_block_indices(const Node *base, Region region)
{
    if (region != REGION_BUFFER)
        return (base->flags & VARIABLE_ALIASED) != 0;

    uint32_t count = 0;
    const Node *type = ir_pointee(base->type);
    for (; type->opcode == SpvOpTypeArray || type->opcode == SpvOpTypeRuntimeArray; type = ir_part_type(type, 0))
        count++;
    return count;
}

/* Whether two chains from one base differ at some constant index. */
static bool are_separate_parts(const Node *a, const Node *b, Region region)
{
    const Node *base = node_operand(a, 0);
    if (base != node_operand(b, 0))
        return false;

    /* Two descriptors of an array may be bound to the same buffer. */
    uint32_t block_indices = count_block_indices(base, region);
    for (uint32_t i = 1; i < MIN(a->count, b->count); i++) {
        const Node *one = node_operand(a, i), *other = node_operand(b, i);
        if (i <= block_indices && one != other)
            return false;
        if (node_is_constant(one) && node_is_constant(other) && constant_bits(one, 0) != constant_bits(other, 0))
            return true;
    }
    return false;
}

static bool cannot_alias(Node *a, Node *b, Region region)
{
    if (are_separate_variables(pointer_root(a), pointer_root(b)))
        return true;
    return node_is_access_chain(a) && node_is_access_chain(b) && are_separate_parts(a, b, region);
}

/* A Private variable that nothing writes is a table of constants. Null if the element is not known. */
static Node *read_table(Program *program, Node *pointer)
{
    if (pointer->opcode == SpvOpVariable) {
        bool is_table = pointer->count > 1 && !(pointer->flags & VARIABLE_WRITTEN);
        return is_table && node_is_constant(node_operand(pointer, 1)) ? node_operand(pointer, 1) : NULL;
    }

    Node *value = node_is_access_chain(pointer) ? read_table(program, node_operand(pointer, 0)) : NULL;
    for (uint32_t i = 1; value && i < pointer->count; i++) {
        const Node *index = node_operand(pointer, i);
        value = constant_is_index(index, value->type) ? constant_part(program, value, (uint32_t)constant_bits(index, 0))
                                                      : NULL;
    }
    return value;
}

/* Returns the value that the load must give, or null once it has noted the state that the load sees. */
static Node *look_back(Rebuilder *r, Node *load)
{
    Node *pointer = node_operand(load, 0);
    Node *state = slot_get(r, load->region);

    for (unsigned passed = 0; state && state->opcode == SpvOpStore && passed < MOST_STORES_PASSED; passed++) {
        if (node_operand(state, 0) == pointer)
            return node_current(node_operand(state, 1));
        if (!cannot_alias(node_operand(state, 0), pointer, load->region))
            break;
        state = state->memory;
    }

    load->memory = state;
    return load->region == REGION_LOCAL ? read_table(r->program, pointer) : NULL;
}

Node *memory_read(Rebuilder *r, Node *read)
{
    Node *known = NULL;
    if (read->effect == SPIRV_EFFECT_IMAGE_READ)
        read->memory = slot_get(r, REGION_BUFFER);
    else if (read->region != REGION_CONSTANT)
        known = look_back(r, read);

    if (!known)
        return build_as_is(r, read);
    node_discard(r->program, read);
    return known;
}

void memory_store(Rebuilder *r, Node *store)
{
    const Node *root = pointer_root(node_operand(store, 0));
    if (store->region == REGION_LOCAL && root->opcode == SpvOpVariable && !(root->flags & VARIABLE_READ))
        return;

    /* Only an intrinsic can store to what should be constant. */
    if (store->region == REGION_CONSTANT)
        program_give_up(r->program);

    store->memory = slot_get(r, store->region);
    slot_set(r, store->region, rebuild_emit(r, store));
}
