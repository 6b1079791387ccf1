/* Checks that a rebuilt function is as ir.h describes. It has no effect in a build without asserts. */
#include "opt/passes.h"

#include "opt/dominance.h"

#ifndef NDEBUG

/* Where a list's jumps may go. Each may be null. */
typedef struct {
    const Join *next, *breaks, *continues;
} Targets;

typedef struct {
    Dominance dominance;
    uint32_t *blocks; /* by a node's number: the block that defines it, or 0 if none does so far */
    struct {
        uint32_t dominator, count;
    } * arrivals; /* by a join's mark */
    uint32_t join_count;
} Verifier;

static void define(Verifier *verifier, const Node *node)
{
    assert(!verifier->blocks[node->number]);
    verifier->blocks[node->number] = dominance_current(&verifier->dominance);
}

static void verify_use(const Verifier *verifier, Node *value)
{
    value = node_current(value);
    if (value->flags & NODE_GLOBAL)
        return;

    assert(value->type);
    assert(verifier->blocks[value->number]);
    assert(dominance_holds(&verifier->dominance, verifier->blocks[value->number]));
}

static void verify_jump(Verifier *verifier, const Node *jump)
{
    const Join *target = jump->edge->target;
    assert(jump->edge->jump == jump);
    for (uint32_t i = 0; i < target->phi_count; i++) {
        if (!target->phis[i])
            continue;
        assert(jump->edge->arguments[i]->type == target->phis[i]->type);
        verify_use(verifier, jump->edge->arguments[i]);
    }

    uint32_t *dominator = &verifier->arrivals[target->mark].dominator;
    bool is_first = verifier->arrivals[target->mark].count++ == 0;
    *dominator = is_first ? dominance_current(&verifier->dominance) : dominance_meet(&verifier->dominance, *dominator);
}

static void enter(Verifier *verifier, const Join *join)
{
    dominance_begin_block(&verifier->dominance, verifier->arrivals[join->mark].dominator);
    for (uint32_t i = 0; i < join->phi_count; i++) {
        if (!join->phis[i])
            continue;
        assert(join->phis[i]->join == join && node_literal(join->phis[i], 0) == i);
        define(verifier, join->phis[i]);
    }
}

static void verify_list(Verifier *verifier, Node *list, Targets targets);

static Targets targets_of_arm(const Node *node, uint32_t index, Targets outer)
{
    const Construct *construct = node->construct;
    if (node->opcode == IR_IF)
        return (Targets){construct->merge, outer.breaks, outer.continues};
    if (node->opcode == IR_SWITCH)
        return (Targets){index + 1 < construct->arm_count ? construct->arms[index + 1].start : NULL, construct->merge,
                         outer.continues};
    if (index == ARM_BODY)
        return (Targets){NULL, construct->merge, construct->arms[ARM_CONTINUING].start};
    return (Targets){construct->arms[ARM_BODY].start, construct->merge, NULL};
}

static void verify_construct(Verifier *verifier, Node *node, Targets outer)
{
    Construct *construct = node->construct;
    uint32_t header = dominance_current(&verifier->dominance);
    assert(construct->merge->owner == node);
    construct->merge->mark = verifier->join_count++;

    for (uint32_t i = 0; i < construct->arm_count; i++) {
        if (construct->arms[i].start)
            construct->arms[i].start->mark = verifier->join_count++;
        if (construct->arms[i].entry)
            verify_jump(verifier, construct->arms[i].entry);
    }

    for (uint32_t i = 0; i < construct->arm_count; i++) {
        if (construct->arms[i].start)
            enter(verifier, construct->arms[i].start);
        else
            dominance_begin_block(&verifier->dominance, header);
        verify_list(verifier, construct->arms[i].first, targets_of_arm(node, i, outer));
    }

    assert(verifier->arrivals[construct->merge->mark].count == construct->merge->edge_count);
    assert(construct->merge->edge_count || node->next->opcode == SpvOpUnreachable);
    enter(verifier, construct->merge);
}

static void verify_list(Verifier *verifier, Node *list, Targets targets)
{
    assert(list);
    for (Node *node = list; node; node = node->next) {
        bool is_terminator = node->opcode == IR_JUMP || node->effect == SPIRV_EFFECT_ENDS;
        assert(is_terminator == !node->next && node->opcode != SpvOpPhi && node->opcode != SpvOpVariable);
        for (uint32_t i = 0; i < node->count; i++)
            if (!node_has_literal(node, i))
                verify_use(verifier, node_operand(node, i));
        define(verifier, node);

        if (node_is_construct(node)) {
            verify_construct(verifier, node, targets);
        } else if (node->opcode == IR_JUMP) {
            const Join *target = node->edge->target;
            assert(target == targets.next || target == targets.breaks || target == targets.continues);
            verify_jump(verifier, node);
        }
    }
}

void opt_verify(Program *program, Function *function)
{
    /* There are fewer joins than nodes, since each arm has a terminator. */
    Arena *scratch = program->scratch;
    Verifier verifier = {.dominance = dominance_start(scratch),
                         .blocks = ARENA_ARRAY(scratch, uint32_t, program->next_number),
                         .arrivals = arena_allocate(scratch, program->next_number * sizeof *verifier.arrivals)};

    dominance_begin_block(&verifier.dominance, 0);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        define(&verifier, function->parameters.items[i]);
    for (uint32_t i = 0; i < function->variables.count; i++)
        define(&verifier, function->variables.items[i]);
    verify_list(&verifier, function->body, (Targets){0});
}

#endif
