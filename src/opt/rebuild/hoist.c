/* Sharing a value between two places, neither of which dominates the other, such as the arms of a selection.
 *
 * The earlier node moves up to the nearest block that dominates both. Its operands dominate both places, so they are
 * available there. That block ends with a selection or a switch, since paths part at it. */
#include "opt/rebuild/rebuilder.h"

/* Finding the place takes a step for each block that the node moves past. */
enum { MOST_BLOCKS_PASSED = 256 };

static bool has_constant_indices(const Node *pointer)
{
    for (; node_is_access_chain(pointer); pointer = node_operand(pointer, 0))
        for (uint32_t i = 1; i < pointer->count; i++)
            if (!node_is_constant(node_operand(pointer, i)))
                return false;
    return pointer->opcode == SpvOpVariable;
}

/* Any other load has to stay under its guard: a descriptor may be unbound, and a patch may have fewer vertices. */
static bool is_always_readable(Node *pointer)
{
    if (!has_constant_indices(pointer))
        return false;

    const Node *type = pointer_root(pointer)->type;
    if (ir_storage_class(type) == SpvStorageClassInput)
        return !ir_is_aggregate(ir_pointee(type));
    return ir_storage_class(type) == SpvStorageClassPushConstant;
}

static bool may_run_anywhere(Node *node)
{
    if (node->flags & NODE_NONUNIFORM || node_is_image_or_sampler(node))
        return false;
    if (node_is_access_chain(node))
        return is_always_readable(node);
    if (node->effect == SPIRV_EFFECT_LOAD)
        return is_always_readable(node_operand(node, 0));
    return node->effect == SPIRV_EFFECT_NONE;
}

bool hoist_value(Rebuilder *r, Node *node)
{
    if (!may_run_anywhere(node))
        return false;

    uint32_t block = node->place;
    for (unsigned passed = 0; !dominance_holds(&r->dominance, block); passed++) {
        if (passed == MOST_BLOCKS_PASSED)
            return false;
        block = r->dominance.blocks.items[block].dominator;
    }

    node->place = block;
    node->flags |= NODE_HOISTED;
    VECTOR_PUSH(r->scratch, r->hoists, (Hoist){node, node->place});
    return true;
}

/* Takes the hoisted nodes out of a list. For each block that a construct ends, `ends` gets that construct's link. */
static void unlink_hoisted(Node **link, Node ***ends)
{
    while (*link) {
        Node *node = *link;
        if (node->flags & NODE_HOISTED) {
            node->flags &= (uint16_t)~NODE_HOISTED;
            *link = node->next;
            continue;
        }

        if (node_is_construct(node)) {
            ends[node->place] = link;
            for (uint32_t i = 0; i < node->construct->arm_count; i++)
                unlink_hoisted(&node->construct->arms[i].first, ends);
        }
        link = &node->next;
    }
}

void hoists_finish(Rebuilder *r, Node **body)
{
    if (r->hoists.count == 0)
        return;

    Node ***ends = ARENA_ARRAY(r->scratch, Node **, r->dominance.blocks.count);
    unlink_hoisted(body, ends);

    /* A node was hoisted after its operands, and only its last move counts. */
    for (uint32_t i = 0; i < r->hoists.count; i++) {
        Hoist move = r->hoists.items[i];
        if (move.node->place != move.block)
            continue;

        assert(ends[move.block]);
        move.node->next = *ends[move.block];
        *ends[move.block] = move.node;
        ends[move.block] = &move.node->next;
    }
}
