/* Loops that stay loops.
 *
 * What a slot will hold on the next trip is not known while the body is walked. So each slot that the loop may change
 * gets a phi at its start, and those that turn out not to change are replaced afterwards. */
#include "opt/rebuild/rebuilder.h"

/* A value that goes round the loop: a phi of the source, or a slot. */
typedef struct {
    const Node *source;
    uint32_t slot;
} Carried;

typedef struct {
    const Construct *source;
    Node *node;
    VECTOR(Carried) carried; /* for each new phi */
} Loop;

/* Makes a jump to the loop's start, with the values as they are now. */
static Node *jump_to_start(Rebuilder *r, const Loop *loop, const Node *source_jump)
{
    Node *jump = jump_new(r->program, loop->node->construct->arms[ARM_BODY].start);
    Node **arguments = jump->edge->arguments = arena_take(r->program->arena, loop->carried.count * sizeof(Node *));
    join_add_edge(jump->edge);

    for (uint32_t i = 0; i < loop->carried.count; i++) {
        Carried carried = loop->carried.items[i];
        arguments[i] = carried.source ? node_current(source_jump->edge->arguments[node_literal(carried.source, 0)])
                                      : slot_value(r, carried.slot);
    }
    return jump;
}

static void find_carried(Rebuilder *r, Loop *loop, const Writes *writes)
{
    const Join *start = loop->source->arms[ARM_BODY].start;
    for (uint32_t i = 0; i < start->phi_count; i++)
        if (start->phis[i])
            VECTOR_PUSH(r->scratch, loop->carried, (Carried){.source = start->phis[i]});

    for (uint32_t i = 0; i < writes->slots.count; i++) {
        uint32_t slot = writes->slots.items[i];
        if (slot < REGION_COUNT)
            slot_set(r, slot, memory_unknown(r));
        else
            VECTOR_PUSH(r->scratch, loop->carried, (Carried){.slot = slot});
    }
    rebuild_charge(r, loop->carried.count);
}

static void make_phis(Rebuilder *r, const Loop *loop)
{
    Join *start = loop->node->construct->arms[ARM_BODY].start;
    start->phi_count = loop->carried.count;
    start->phis = arena_take(r->program->arena, start->phi_count * sizeof(Node *));

    for (uint32_t i = 0; i < start->phi_count; i++) {
        Carried carried = loop->carried.items[i];
        if (carried.source) {
            Node *source = loop->source->arms[ARM_BODY].start->phis[node_literal(carried.source, 0)];
            start->phis[i] = source->replacement = phi_new(r, start, i, source->type, source->flags);
        } else {
            const Slot *slot = &r->slots.items[carried.slot];
            start->phis[i] = phi_new(r, start, i, slot->type, slot->is_relaxed ? NODE_RELAXED : 0);
            slot_set(r, carried.slot, start->phis[i]);
        }
    }
}

/* `back` is null if the loop never goes round. */
static void replace_unchanging_phis(const Arm *body, const Node *back)
{
    for (uint32_t i = 0; i < body->start->phi_count; i++) {
        Node *phi = body->start->phis[i], *initial = node_current(body->entry->edge->arguments[i]);
        const Node *next = back ? node_current(back->edge->arguments[i]) : phi;
        if (next == phi || next == initial)
            phi->replacement = initial;
    }
}

/* A loop that never goes round becomes a switch of one arm, for its breaks to leave. */
static void turn_into_switch(Rebuilder *r, Node *loop)
{
    loop->opcode = IR_SWITCH;
    loop->count = 1;
    loop->literals = 0;
    loop->operands[0].node = constant_from_bits(r->program, ir_uint_type(r->program), 0);
    loop->construct->arm_count = 1;
    loop->construct->arms->is_default = true;
    loop->construct->arms->start->phi_count = 0;
}

/* Returns the jump back to the start. A continuing part must end with that jump, so a test there is not folded. */
static Node *rebuild_continuing(Rebuilder *r, const Loop *loop, Label *label)
{
    Node *source = loop->source->arms[ARM_CONTINUING].first;
    const Node *outer_test = r->loop_test;
    for (const Node *node = source; node->next; node = node->next)
        if (exit_arm(node) >= 0)
            r->loop_test = node;

    label_enter_arm(r, label, &loop->node->construct->arms[ARM_CONTINUING]);
    const Node *pending = rebuild_list(r, source);
    if (!pending || !node_jumps_to(pending, loop->source->arms[ARM_BODY].start))
        program_give_up(r->program); /* only an intrinsic can end an invocation there */

    r->loop_test = outer_test;
    return rebuild_emit(r, jump_to_start(r, loop, pending));
}

static Loop *begin_loop(Rebuilder *r, const Node *source, const Writes *writes)
{
    Loop *loop = ARENA_NEW(r->scratch, Loop);
    loop->source = source->construct;
    loop->node = construct_new(r->program, IR_LOOP, source->count, 2);
    for (uint32_t i = 0; i < source->count; i++)
        node_set_literal(loop->node, i, node_literal(source, i));
    rebuild_emit(r, loop->node);

    Arm *body = &loop->node->construct->arms[ARM_BODY];
    find_carried(r, loop, writes);
    body->entry = jump_to_start(r, loop, loop->source->arms[ARM_BODY].entry);
    dominance_begin_block(&r->dominance, loop->node->place);
    make_phis(r, loop);
    r->tail = &body->first;
    return loop;
}

static void rebuild_as_loop(Rebuilder *r, const Loop *loop)
{
    const Construct *source = loop->source;
    Arm *arms = loop->node->construct->arms;
    Label *merge = label_new(r, source->merge, loop->node->construct->merge, slots_checkpoint(r));
    Label *continuing = label_new(r, source->arms[ARM_CONTINUING].start, arms[ARM_CONTINUING].start, merge->checkpoint);

    rebuild_terminator(r, rebuild_list(r, source->arms[ARM_BODY].first));
    const Node *back = continuing->arrivals ? rebuild_continuing(r, loop, continuing) : NULL;

    replace_unchanging_phis(&arms[ARM_BODY], back);
    if (!back)
        turn_into_switch(r, loop->node);
    label_enter_merge(r, merge);
}

const Node *rebuild_loop(Rebuilder *r, const Node *source)
{
    const Arm *arms = source->construct->arms;
    const Node *after_test = loop_after_test(source);
    Writes *writes = arena_take(r->scratch, sizeof *writes);
    *writes = writes_start(r, source);
    writes_add(r, writes, after_test, NULL);

    if (r->may_unroll && loop_should_unroll(r, source, writes))
        return rebuild_unrolled(r, source, writes);

    writes_add(r, writes, arms[ARM_BODY].first, after_test);
    writes_add(r, writes, arms[ARM_CONTINUING].first, NULL);
    rebuild_as_loop(r, begin_loop(r, source, writes));
    return NULL;
}
