/* Makes and copies nodes, constructs and jumps, and answers small questions about them. */
#include "opt/ir.h"

void program_give_up(const Program *program)
{
    longjmp(*program->give_up, 1);
}

static size_t node_size(uint32_t count)
{
    return sizeof(Node) + count * sizeof(NodeOperand);
}

Node *node_new(Program *program, uint32_t opcode, Node *type, uint32_t count)
{
    Node *node = arena_take(program->arena, node_size(count));
    *node = (Node){.type = type,
                   .number = program->next_number++,
                   .opcode = (uint16_t)opcode,
                   .count = (uint16_t)count,
                   .effect = spirv_effect(opcode) & 0xF};
    return node;
}

Node *node_copy(Program *program, const Node *node)
{
    Node *copy = arena_take(program->arena, node_size(node->count));
    *copy = (Node){.type = node->type,
                   .number = program->next_number++,
                   .literals = node->literals,
                   .opcode = node->opcode,
                   .count = node->count,
                   .flags = node->flags,
                   .effect = node->effect,
                   .region = node->region};
    if (node->flags & NODE_ANNOTATED)
        copy->annotated = node->annotated;
    for (uint32_t i = 0; i < node->count; i++)
        copy->operands[i] = node->operands[i];
    return copy;
}

void node_discard(Program *program, Node *node)
{
    if (node->number + 1 == program->next_number)
        program->next_number--;
    arena_give_back(program->arena, node, node_size(node->count));
}

static Join *join_new(Program *program, Node *owner)
{
    Join *join = ARENA_NEW(program->arena, Join);
    join->owner = owner;
    return join;
}

Node *construct_new(Program *program, uint32_t opcode, uint32_t operand_count, uint32_t arm_count)
{
    Node *node = node_new(program, opcode, NULL, operand_count);
    Construct *construct = arena_allocate(program->arena, sizeof(Construct) + arm_count * sizeof(Arm));
    construct->merge = join_new(program, node);
    construct->arm_count = arm_count;
    node->construct = construct;

    if (opcode != IR_IF)
        for (uint32_t i = 0; i < arm_count; i++)
            construct->arms[i].start = join_new(program, node);
    return node;
}

Node *jump_new(Program *program, Join *target)
{
    Node *jump = node_new(program, IR_JUMP, NULL, 0);
    jump->edge = ARENA_NEW(program->arena, Edge);
    *jump->edge = (Edge){.target = target, .jump = jump};
    return jump;
}

void join_add_edge(Edge *edge)
{
    edge->next = edge->target->edges;
    edge->target->edges = edge;
    edge->target->edge_count++;
}

Node *exit_new(Program *program, Node *condition, bool when, Join *target)
{
    Node *node = construct_new(program, IR_IF, 1, 2);
    Construct *construct = node->construct;
    node->operands[0].node = condition;
    construct->arms[ARM_TRUE].first = jump_new(program, when ? target : construct->merge);
    construct->arms[ARM_FALSE].first = jump_new(program, when ? construct->merge : target);
    return node;
}

int exit_arm(const Node *node)
{
    if (node->opcode != IR_IF)
        return -1;

    const Construct *construct = node->construct;
    const Node *if_true = construct->arms[ARM_TRUE].first, *if_false = construct->arms[ARM_FALSE].first;
    if (if_true->opcode != IR_JUMP || if_false->opcode != IR_JUMP)
        return -1;

    bool true_stays = node_jumps_to(if_true, construct->merge);
    if (true_stays == node_jumps_to(if_false, construct->merge))
        return -1;
    return true_stays ? ARM_FALSE : ARM_TRUE;
}

Node **list_last(Node **list)
{
    while ((*list)->next)
        list = &(*list)->next;
    return list;
}

Node *pointer_root(Node *pointer)
{
    while (node_is_access_chain(pointer))
        pointer = node_operand(pointer, 0);
    return pointer;
}
