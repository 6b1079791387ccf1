/* Finding a node that equals another: open addressing with linear probing, at most half full. */
#include "opt/ir.h"

#include "base/hash.h"

enum { FIRST_CAPACITY = 256 };

/* Two reads are equal only if they see the same state of memory. */
static const Node *memory_seen(const Node *node)
{
    return node->effect == SPIRV_EFFECT_LOAD || node->effect == SPIRV_EFFECT_IMAGE_READ ? node->memory : NULL;
}

static uint32_t hash_of(const Node *node)
{
    const Node *memory = memory_seen(node);
    uint64_t hash = (uint64_t)node->opcode << 32 | (node->type ? node->type->number : 0);
    if (memory)
        hash += (uint64_t)memory->number << 16;

    for (uint32_t i = 0; i < node->count; i++) {
        const NodeOperand *operand = &node->operands[i];
        hash = hash * HASH_MULTIPLIER + (node_has_literal(node, i) ? operand->literal : operand->node->number);
    }
    return (uint32_t)hash_mix(hash >> 32, hash);
}

static bool are_equal(const Node *a, const Node *b)
{
    if (a->opcode != b->opcode || a->type != b->type || a->count != b->count)
        return false;
    if ((a->flags ^ b->flags) & NODE_DECORATIONS || a->effect != b->effect || memory_seen(a) != memory_seen(b))
        return false;

    for (uint32_t i = 0; i < a->count; i++)
        if (a->operands[i].literal != b->operands[i].literal)
            return false;
    return true;
}

static Node **probe(const NodeTable *table, const Node *node)
{
    for (uint32_t index = hash_of(node);; index++) {
        Node **slot = &table->slots[index & (table->capacity - 1)];
        if (!*slot || are_equal(*slot, node))
            return slot;
    }
}

static void grow(Arena *arena, NodeTable *table)
{
    NodeTable old = *table;
    table->capacity = old.capacity ? 4 * old.capacity : FIRST_CAPACITY;
    table->slots = ARENA_ARRAY(arena, Node *, table->capacity);

    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *probe(table, old.slots[i]) = old.slots[i];
}

Node **table_slot(Arena *arena, NodeTable *table, const Node *node)
{
    if (2 * table->count >= table->capacity)
        grow(arena, table);

    Node **slot = probe(table, node);
    table->count += !*slot;
    return slot;
}
