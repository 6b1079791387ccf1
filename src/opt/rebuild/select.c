/* Turning a small selection into selects: both arms are run, and each phi picks between their values.
 *
 * Only instructions that may run anywhere qualify. A load, an image access or an integer division never leaves its
 * guard, and neither does a derivative. */
#include "opt/rebuild/rebuilder.h"

enum { TOO_COSTLY = 1000 };

/* Costs are in half instructions. A branch costs two whole ones, and saves on average half of the arms' work. For size,
 * the branch's words are worth more, but a long arm is still left where it is. */
enum { SELECT_COST = 2, SPECULATED_COST = 1, MOST_COST_FOR_SPEED = 4, MOST_COST_FOR_SIZE = 16 };

/* Before SPIR-V 1.4 a vector needs a vector of conditions, and nothing larger can be selected. */
static bool needs_condition_vector(const Rebuilder *r, const Node *type)
{
    return ir_is_vector(type) && spirv_module_version(r->program->input) < 4;
}

static unsigned cost_of_phis(const Rebuilder *r, const Join *merge)
{
    unsigned cost = 0;
    for (uint32_t i = 0; i < merge->phi_count && cost < TOO_COSTLY; i++) {
        const Node *type = merge->phis[i] ? merge->phis[i]->type : NULL;
        if (!type)
            continue;
        if (!ir_is_scalar(type) && !ir_is_vector(type))
            return TOO_COSTLY;
        cost += needs_condition_vector(r, type) ? 2 * SELECT_COST : SELECT_COST;
    }
    return cost;
}

/* Stops counting past `allowed`. A selection within it must itself become selects. */
static unsigned cost_of(const Rebuilder *r, const Node *selection, unsigned allowed)
{
    const Construct *construct = selection->construct;
    if (construct->control & SpvSelectionControlDontFlatten || allowed < SELECT_COST)
        return TOO_COSTLY;

    unsigned cost = MAX(cost_of_phis(r, construct->merge), 1);
    for (unsigned i = 0; i < 2; i++) {
        for (const Node *node = construct->arms[i].first; !node_jumps_to(node, construct->merge); node = node->next) {
            if (cost > allowed)
                return TOO_COSTLY;
            if (node->opcode == IR_IF)
                cost += cost_of(r, node, allowed - cost);
            else if (node->effect == SPIRV_EFFECT_NONE)
                cost += SPECULATED_COST;
            else if (!(node->flags & NODE_DEBUG))
                return TOO_COSTLY;
        }
    }
    return cost;
}

static Node *build_select(Rebuilder *r, const Node *phi, Node *condition, Node *if_true, Node *if_false)
{
    Node *type = phi->type;
    if (needs_condition_vector(r, type)) {
        Node *conditions =
            node_new(r->program, SpvOpCompositeConstruct,
                     ir_vector_type(r->program, condition->type, type->facts->length), type->facts->length);
        for (uint32_t i = 0; i < conditions->count; i++)
            conditions->operands[i].node = condition;
        condition = build_value(r, conditions);
    }
    return build_value(r, DRAFT(r, SpvOpSelect, type, phi->flags, condition, if_true, if_false));
}

/* Runs both arms, and makes a select of each phi. An arm's debug values would be false outside it, and are dropped. */
static void speculate(Rebuilder *r, const Construct *construct, Node *condition)
{
    const Edge *edges[2];
    for (unsigned i = 0; i < 2; i++) {
        Node *node = construct->arms[i].first;
        for (; node->next; node = node->next) {
            if (node->opcode == IR_IF)
                speculate(r, node->construct, node_current(node_operand(node, 0)));
            else if (!(node->flags & NODE_DEBUG))
                node->replacement = build_value(r, rebuild_draft(r, node));
        }
        edges[i] = node->edge;
    }

    for (uint32_t i = 0; i < construct->merge->phi_count; i++) {
        Node *phi = construct->merge->phis[i];
        if (phi)
            phi->replacement = build_select(r, phi, condition, node_current(edges[ARM_TRUE]->arguments[i]),
                                            node_current(edges[ARM_FALSE]->arguments[i]));
    }
}

bool rebuild_as_select(Rebuilder *r, const Node *source, Node *condition)
{
    unsigned allowed = r->program->options.goal == OPT_SIZE ? MOST_COST_FOR_SIZE : MOST_COST_FOR_SPEED;
    if (cost_of(r, source, allowed) > allowed)
        return false;

    speculate(r, source->construct, condition);
    return true;
}
