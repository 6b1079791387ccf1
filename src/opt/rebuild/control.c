/* Selections and switches. */
#include "opt/rebuild/rebuilder.h"

struct Wrapper {
    Node **link; /* that points to the switch */
    Label *exit;
};

/* Walks the one arm that is taken, as a part of the current list. */
static const Node *follow_arm(Rebuilder *r, const Construct *source, unsigned arm)
{
    const Node *pending = rebuild_list(r, source->arms[arm].first);
    if (!pending || !node_jumps_to(pending, source->merge))
        return pending;

    follow_jump(pending);
    return NULL;
}

const Node *rebuild_if(Rebuilder *r, const Node *source)
{
    Node *condition = node_current(node_operand(source, 0));
    if (node_is_constant(condition) && source != r->loop_test)
        return follow_arm(r, source->construct, constant_bits(condition, 0) ? ARM_TRUE : ARM_FALSE);
    if (rebuild_as_select(r, source, condition))
        return NULL;

    bool is_negated = condition->opcode == SpvOpLogicalNot;
    Node *node = construct_new(r->program, IR_IF, 1, 2);
    node->operands[0].node = is_negated ? node_operand(condition, 0) : condition;
    node->construct->control = source->construct->control;
    rebuild_emit(r, node);

    Label *merge = label_new(r, source->construct->merge, node->construct->merge, slots_checkpoint(r));
    for (unsigned i = 0; i < 2; i++) {
        slots_undo(r, &merge->checkpoint);
        dominance_begin_block(&r->dominance, node->place);
        r->tail = &node->construct->arms[i].first;
        rebuild_terminator(r, rebuild_list(r, source->construct->arms[i ^ is_negated].first));
    }

    label_enter_merge(r, merge);
    return NULL;
}

Wrapper *wrapper_open(Rebuilder *r, Join *exit)
{
    Program *program = r->program;
    Node *node = construct_new(program, IR_SWITCH, 1, 1);
    Arm *arm = node->construct->arms;
    node->operands[0].node = constant_from_bits(program, ir_uint_type(program), 0);
    arm->is_default = true;
    arm->entry = jump_new(program, arm->start);
    join_add_edge(arm->entry->edge);

    Wrapper *wrapper = arena_take(r->scratch, sizeof *wrapper);
    wrapper->link = r->tail;
    rebuild_emit(r, node);
    wrapper->exit = label_new(r, exit, node->construct->merge, slots_checkpoint(r));

    dominance_begin_block(&r->dominance, node->place);
    r->tail = &arm->first;
    return wrapper;
}

const Node *wrapper_close(Rebuilder *r, Wrapper *wrapper, const Node *pending)
{
    Label *exit = wrapper->exit;
    if (exit->arrivals) {
        rebuild_terminator(r, pending);
        label_enter_merge(r, exit);
        return NULL;
    }

    /* Nothing broke out early, so the arm takes the switch's place. */
    Node *contents = exit->join->owner->construct->arms->first;
    *wrapper->link = contents;
    if (!contents)
        r->tail = wrapper->link;
    slots_release(r, &exit->checkpoint);

    if (!pending || !node_jumps_to(pending, exit->source))
        return pending;
    follow_jump(pending);
    return NULL;
}

static uint32_t chosen_arm(const Construct *construct, const Node *selector)
{
    uint64_t mask = UINT64_MAX >> (64 - selector->type->facts->number.width);
    uint32_t chosen = 0;

    for (uint32_t i = 0; i < construct->arm_count; i++) {
        const Arm *arm = &construct->arms[i];
        if (arm->is_default)
            chosen = i;
        for (uint32_t k = 0; k < arm->case_count; k++)
            if ((arm->cases[k] & mask) == constant_bits(selector, 0))
                return i;
    }
    return chosen;
}

/* Walks the arm that is chosen, and those that it falls through to. */
static const Node *follow_switch(Rebuilder *r, const Construct *source, const Node *selector)
{
    Wrapper *wrapper = wrapper_open(r, source->merge);
    uint32_t index = chosen_arm(source, selector);
    rebuild_charge(r, source->arm_count);

    const Node *pending = source->arms[index].entry;
    for (; pending && index < source->arm_count && node_jumps_to(pending, source->arms[index].start); index++) {
        follow_jump(pending);
        pending = rebuild_list(r, source->arms[index].first);
    }
    return wrapper_close(r, wrapper, pending);
}

const Node *rebuild_switch(Rebuilder *r, const Node *source)
{
    const Construct *old = source->construct;
    Node *selector = node_current(node_operand(source, 0));
    if (node_is_constant(selector))
        return follow_switch(r, old, selector);

    Node *node = construct_new(r->program, IR_SWITCH, 1, old->arm_count);
    Arm *arms = node->construct->arms;
    node->operands[0].node = selector;
    node->construct->control = old->control;
    rebuild_emit(r, node);

    Label *merge = label_new(r, old->merge, node->construct->merge, slots_checkpoint(r));
    for (uint32_t i = 0; i < old->arm_count; i++) {
        label_new(r, old->arms[i].start, arms[i].start, merge->checkpoint);
        arms[i].entry = label_jump(r, old->arms[i].entry);
        arms[i].cases = old->arms[i].cases;
        arms[i].case_count = old->arms[i].case_count;
        arms[i].is_default = old->arms[i].is_default;
    }

    for (uint32_t i = 0; i < old->arm_count; i++) {
        label_enter_arm(r, old->arms[i].start->label, &arms[i]);
        rebuild_terminator(r, rebuild_list(r, old->arms[i].first));
    }
    label_enter_merge(r, merge);
    return NULL;
}
