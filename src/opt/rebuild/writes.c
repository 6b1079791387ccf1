/* Looking ahead through a loop of the source, for the slots that it may change and for the ways out of it. */
#include "opt/rebuild/rebuilder.h"

Writes writes_start(Rebuilder *r, const Node *loop)
{
    /* It also marks functions, so it has to differ from any mark that they have. */
    return (Writes){.loop = loop, .stamp = r->program->next_number++};
}

static void add_slots(Rebuilder *r, Writes *writes, uint32_t first, uint32_t count)
{
    for (uint32_t index = first; index < first + count; index++) {
        Slot *slot = &r->slots.items[index];
        if (slot->written_in != writes->stamp)
            VECTOR_PUSH(r->scratch, writes->slots, index);
        slot->written_in = writes->stamp;
    }
}

static void add_regions(Rebuilder *r, Writes *writes, unsigned regions)
{
    for (Region region = 0; region < REGION_COUNT; region++)
        add_slots(r, writes, region, regions >> region & 1);
}

/* A callee's own variables do not outlast it, and what its parameters point to is noted at the call. */
static void add_local_pointer(Rebuilder *r, Writes *writes, Node *pointer, bool is_in_callee)
{
    const Node *root = pointer_root(pointer);
    if (is_in_callee && !(root->flags & NODE_GLOBAL)) {
        if (root->opcode == SpvOpVariable && !(root->flags & VARIABLE_PROMOTED))
            add_slots(r, writes, REGION_LOCAL, 1);
    } else if (pointer_is_promoted(pointer)) {
        Address address = variable_address(pointer);
        add_slots(r, writes, address.slot, address.index_count ? 1 : address.type->facts->leaves);
    } else {
        add_slots(r, writes, REGION_LOCAL, 1);
    }
}

static void add_list(Rebuilder *r, Writes *writes, const Node *first, const Node *end, bool is_in_callee);

static void add_inlined_call(Rebuilder *r, Writes *writes, const Node *call, bool is_in_callee)
{
    Function *callee = node_operand(call, 0)->function;
    for (uint32_t i = 0; i < callee->parameters.count; i++)
        if (callee->parameters.items[i]->flags & VARIABLE_WRITTEN)
            add_local_pointer(r, writes, node_operand(call, i + 1), is_in_callee);

    if (!is_in_callee)
        writes->size += callee->inlined_size;
    if (callee->mark != writes->stamp) {
        callee->mark = writes->stamp;
        add_list(r, writes, callee->body, NULL, true);
    }
}

static void add_node(Rebuilder *r, Writes *writes, const Node *node, bool is_in_callee)
{
    const Construct *loop = writes->loop->construct;
    if (node_is_construct(node)) {
        writes->has_switch |= node->opcode == IR_SWITCH && !is_in_callee;
        writes->has_lasting_loop |= node->opcode == IR_LOOP && !loop_looks_unrollable(node);
        for (uint32_t i = 0; i < node->construct->arm_count; i++)
            add_list(r, writes, node->construct->arms[i].first, NULL, is_in_callee);
    } else if (node->opcode == IR_JUMP) {
        writes->break_count += node->edge->target == loop->merge;
        writes->continue_count += node->edge->target == loop->arms[ARM_CONTINUING].start;
    } else if (node->opcode == SpvOpFunctionCall && node_operand(node, 0)->function->is_inlined) {
        add_inlined_call(r, writes, node, is_in_callee);
    } else if (node->effect == SPIRV_EFFECT_STORE && node->region == REGION_LOCAL) {
        add_local_pointer(r, writes, node_operand(node, 0), is_in_callee);
    } else if (node->effect == SPIRV_EFFECT_STORE) {
        add_regions(r, writes, 1U << node->region);
    } else if (!(node->flags & NODE_DEBUG)) {
        add_regions(r, writes, memory_regions_changed(node));
    }
}

static void add_list(Rebuilder *r, Writes *writes, const Node *first, const Node *end, bool is_in_callee)
{
    uint32_t steps = 0;
    for (const Node *node = first; node != end; node = node->next, steps++) {
        if (!is_in_callee && !(node->flags & NODE_DEBUG))
            writes->size += 3U + node->count;
        if (node->effect < SPIRV_EFFECT_CONVERGENT)
            add_node(r, writes, node, is_in_callee);
    }
    rebuild_charge(r, steps);
}

void writes_add(Rebuilder *r, Writes *writes, const Node *first, const Node *end)
{
    add_list(r, writes, first, end, false);
}
