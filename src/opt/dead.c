/* Removing what nothing needs.
 *
 * Everything starts dead but the instructions that have effects. A live node makes its operands live, and the construct
 * that it is in. A live construct makes its condition live, and the constructs that its jumps come from. So a loop or a
 * selection that computes nothing useful goes too.
 *
 * A vector is live component by component. A node's `live` has a bit for each, and any other value has all four. */
#include "opt/passes.h"

#include "opt/globals.h"

enum { MOST_LANES = 4, ALL_LANES = (1 << MOST_LANES) - 1 };

typedef struct {
    Program *program;
    Nodes constructs; /* a node's `place` is the index here of the one that it is in; the first is null */
    Nodes pending;    /* live nodes whose operands are still to be marked */
} Liveness;

static bool has_lanes(const Node *value)
{
    return ir_is_vector(value->type);
}

static void mark_lanes(Liveness *liveness, Node *node, unsigned lanes)
{
    node = node_current(node);
    if (node->flags & NODE_GLOBAL || !(lanes & ~node->live))
        return;

    node->live |= (uint8_t)lanes;
    VECTOR_PUSH(liveness->program->scratch, liveness->pending, node);
}

static void mark(Liveness *liveness, Node *node)
{
    mark_lanes(liveness, node, ALL_LANES);
}

static void mark_construct_around(Liveness *liveness, const Node *node)
{
    if (node->place && !liveness->constructs.items[node->place]->live)
        mark(liveness, liveness->constructs.items[node->place]);
}

/* Marking */

static bool has_effect(const Node *node)
{
    if (node->opcode == IR_LOOP)
        return node->construct->merge->edge_count == 0; /* it never ends */
    if (node_is_construct(node) || node->opcode == IR_JUMP || node->opcode == SpvOpUnreachable)
        return false;
    return node->effect < SPIRV_EFFECT_SUBGROUP && !(node->flags & NODE_DEBUG);
}

static void start_phis(const Join *join)
{
    for (uint32_t i = 0; join && i < join->phi_count; i++)
        join->phis[i]->place = 0;
}

static void find_effects(Liveness *liveness, Node *list, uint32_t place)
{
    for (Node *node = list; node; node = node->next) {
        node->place = place;
        if (has_effect(node))
            mark(liveness, node);
        if (!node_is_construct(node))
            continue;

        uint32_t own_place = liveness->constructs.count;
        VECTOR_PUSH(liveness->program->scratch, liveness->constructs, node);
        start_phis(node->construct->merge);
        for (uint32_t i = 0; i < node->construct->arm_count; i++) {
            start_phis(node->construct->arms[i].start);
            find_effects(liveness, node->construct->arms[i].first, own_place);
        }
    }
}

static void mark_edges(Liveness *liveness, const Join *join)
{
    for (const Edge *edge = join ? join->edges : NULL; edge; edge = edge->next)
        mark_construct_around(liveness, edge->jump);
}

static void follow_phi(Liveness *liveness, const Node *phi)
{
    mark(liveness, phi->join->owner);
    for (const Edge *edge = phi->join->edges; edge; edge = edge->next)
        mark_lanes(liveness, edge->arguments[node_literal(phi, 0)], phi->live);
}

static void follow_shuffle(Liveness *liveness, const Node *shuffle)
{
    uint32_t first_length = node_operand(shuffle, 0)->type->facts->length;
    for (uint32_t lane = 0; lane + 2 < shuffle->count; lane++) {
        uint32_t chosen = node_literal(shuffle, lane + 2);
        bool is_second = chosen >= first_length;
        if (shuffle->live >> lane & 1)
            mark_lanes(liveness, node_operand(shuffle, is_second), 1U << (is_second ? chosen - first_length : chosen));
    }
}

static void follow_construct(Liveness *liveness, const Node *vector)
{
    unsigned lanes = vector->live;
    for (uint32_t i = 0; i < vector->count; i++) {
        Node *part = node_operand(vector, i);
        uint32_t length = MAX(part->type->facts->length, 1);
        mark_lanes(liveness, part, lanes & ((1U << length) - 1));
        lanes >>= length;
    }
}

static bool is_shuffle_of_lanes(const Node *node)
{
    return node->opcode == SpvOpVectorShuffle && has_lanes(node) && has_lanes(node_operand(node, 0)) &&
           has_lanes(node_operand(node, 1));
}

/* If the node only rearranges the components of vectors, marks those that it needs and returns true. */
static bool follow_lanes(Liveness *liveness, const Node *node)
{
    if (node->opcode == SpvOpCompositeExtract && has_lanes(node_operand(node, 0))) {
        mark_lanes(liveness, node_operand(node, 0), 1U << node_literal(node, 1));
    } else if (node->opcode == SpvOpCompositeInsert && has_lanes(node)) {
        unsigned lane = 1U << node_literal(node, 2), own_lanes = (1U << node->type->facts->length) - 1;
        mark_lanes(liveness, node_operand(node, 0), node->live & lane ? ALL_LANES : 0);
        mark_lanes(liveness, node_operand(node, 1), node->live & own_lanes & ~lane);
    } else if (is_shuffle_of_lanes(node)) {
        follow_shuffle(liveness, node);
    } else if (node->opcode == SpvOpCompositeConstruct && has_lanes(node)) {
        follow_construct(liveness, node);
    } else {
        return false;
    }
    return true;
}

static void follow(Liveness *liveness, const Node *node)
{
    mark_construct_around(liveness, node);
    if (node->opcode == SpvOpPhi) {
        follow_phi(liveness, node);
        return;
    }
    if (follow_lanes(liveness, node))
        return;

    for (uint32_t i = 0; i < node->count; i++)
        if (!node_has_literal(node, i))
            mark(liveness, node_operand(node, i));

    if (node_is_construct(node)) {
        mark_edges(liveness, node->construct->merge);
        for (uint32_t i = 0; i < node->construct->arm_count; i++)
            mark_edges(liveness, node->construct->arms[i].start);
    }
}

/* Sweeping */

static bool is_live(const Node *node)
{
    return node->live || node->flags & NODE_GLOBAL;
}

/* Returns the operand, or OpUndef if it is dead. A live node's operand is dead only if its components go unread. */
static Node *surviving(Program *program, Node *operand)
{
    operand = node_current(operand);
    return is_live(operand) ? operand : constant_undefined(program, operand->type);
}

static bool stays(Node *node)
{
    enum { DESCRIBED = EXT_ARGUMENTS + 1 };
    if (node->flags & NODE_DEBUG)
        return is_live(node_current(node_operand(node, DESCRIBED)));

    /* An insert into a component that nothing reads is replaced by the vector that it inserts into. */
    bool is_live_insert = node->live && node->opcode == SpvOpCompositeInsert && has_lanes(node);
    if (is_live_insert && !(node->live >> node_literal(node, 2) & 1)) {
        node->replacement = node_current(node_operand(node, 1));
        return false;
    }
    return node->live || !node->next;
}

static void sweep_phis(Join *join)
{
    for (uint32_t i = 0; join && i < join->phi_count; i++)
        if (!join->phis[i]->live)
            join->phis[i] = NULL;
}

static void sweep_arguments(Program *program, const Node *jump)
{
    const Edge *edge = jump->edge;
    for (uint32_t i = 0; i < edge->target->phi_count; i++)
        if (edge->target->phis[i])
            edge->arguments[i] = surviving(program, edge->arguments[i]);
}

static void sweep(Program *program, Node **link);

static void sweep_construct(Program *program, Construct *construct)
{
    sweep_phis(construct->merge);
    for (uint32_t i = 0; i < construct->arm_count; i++)
        sweep_phis(construct->arms[i].start);

    for (uint32_t i = 0; i < construct->arm_count; i++) {
        if (construct->arms[i].entry)
            sweep_arguments(program, construct->arms[i].entry);
        sweep(program, &construct->arms[i].first);
    }
}

static void sweep(Program *program, Node **link)
{
    while (*link) {
        Node *node = *link;
        if (!stays(node)) {
            *link = node->next;
            continue;
        }

        for (uint32_t i = 0; i < node->count; i++)
            if (!node_has_literal(node, i))
                node->operands[i].node = surviving(program, node_operand(node, i));

        if (node->opcode == IR_JUMP)
            sweep_arguments(program, node);
        else if (node_is_construct(node))
            sweep_construct(program, node->construct);
        link = &node->next;
    }
}

static void sweep_variables(Nodes *variables)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < variables->count; i++)
        if (variables->items[i]->live)
            variables->items[kept++] = variables->items[i];
    variables->count = kept;
}

void opt_remove_dead_code(Program *program, Function *function)
{
    Liveness liveness = {.program = program};
    VECTOR_PUSH(program->scratch, liveness.constructs, NULL);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        function->parameters.items[i]->live = ALL_LANES;

    find_effects(&liveness, function->body, 0);
    while (liveness.pending.count)
        follow(&liveness, liveness.pending.items[--liveness.pending.count]);

    sweep(program, &function->body);
    sweep_variables(&function->variables);
}
