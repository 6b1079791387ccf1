/* Emitting nodes, and value numbering: a node that equals one whose definition dominates it is that one. */
#include "opt/rebuild/rebuilder.h"

Node *rebuild_emit(Rebuilder *r, Node *node)
{
    node->place = dominance_current(&r->dominance);
    node->origin = r->origin;
    *r->tail = node;
    r->tail = &node->next;
    return node;
}

static bool is_available(const Rebuilder *r, const Node *node)
{
    if (node_is_image_or_sampler(node))
        return node->place == dominance_current(&r->dominance);
    return dominance_holds(&r->dominance, node->place);
}

Node *build_as_is(Rebuilder *r, Node *draft)
{
    assert(draft->effect >= SPIRV_EFFECT_LOAD);
    Node **known = table_slot(r->scratch, &r->values, draft);
    if (*known && (is_available(r, *known) || hoist_value(r, *known))) {
        node_discard(r->program, draft);
        return *known;
    }

    *known = draft;
    return rebuild_emit(r, draft);
}

static Node *simplify(Rebuilder *r, Node *draft)
{
    /* A NonUniform decoration has to stay on the very value that has it. A narrow scalar that may only be stored cannot
     * be a constant, or take part in anything but its conversion. */
    if (draft->flags & NODE_NONUNIFORM || draft->type->facts->is_storage_only)
        return NULL;

    switch (draft->opcode) {
    case SpvOpCompositeConstruct:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpVectorShuffle:
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorInsertDynamic:
        return simplify_composite(r, draft);
    default: {
        Node *constant = fold_constants(r->program, draft);
        return constant ? constant : simplify_algebra(r, draft);
    }
    }
}

Node *build_hidden(Rebuilder *r, Node *constant)
{
    return build_as_is(r, DRAFT(r, SpvOpCopyObject, constant->type, 0, constant));
}

static void hide_negative_indices(Rebuilder *r, Node *chain)
{
    for (uint32_t i = 1; i < chain->count; i++) {
        Node *index = node_operand(chain, i);
        if (node_is_constant(index) && constant_bits(index, 0) >> (index->type->facts->number.width - 1))
            chain->operands[i].node = build_hidden(r, index);
    }
}

Node *build_value(Rebuilder *r, Node *draft)
{
    Node *simpler = simplify(r, draft);
    if (simpler) {
        assert(simpler->type == draft->type);
        node_discard(r->program, draft);
        return simpler;
    }

    if (node_is_access_chain(draft))
        hide_negative_indices(r, draft);
    return build_as_is(r, draft);
}

Node *draft_new(Rebuilder *r, uint32_t opcode, Node *type, uint16_t flags, Node *const *operands, uint32_t count)
{
    Node *draft = node_new(r->program, opcode, type, count);
    draft->flags = flags & NODE_DECORATIONS;
    for (uint32_t i = 0; i < count; i++)
        draft->operands[i].node = operands[i];
    return draft;
}

Node *build_extract(Rebuilder *r, Node *composite, uint32_t index)
{
    Node *extract = DRAFT(r, SpvOpCompositeExtract, ir_part_type(composite->type, index), 0, composite, NULL);
    node_set_literal(extract, 1, index);
    return build_value(r, extract);
}
