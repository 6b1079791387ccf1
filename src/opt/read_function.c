/* From a function's blocks to a tree of constructs.
 *
 * The blocks are followed from the first. A branch to the merge, continue target or case of a construct that is being
 * read becomes a jump; any other branch just leads on. This takes the control flow that demi's lowering makes, in which
 * a loop's header block is empty, and gives up on any other. */
#include "opt/reader.h"

#include "base/map.h"
#include "opt/globals.h"

typedef struct {
    Program *program;
    Function *function;
    Id block;      /* the current one */
    Origin origin; /* as the latest line and scope say */
    Map joins;     /* by label */
} FunctionReader;

static void read_list(FunctionReader *reader, Node **tail, Id label);

static const SpirvInstruction *block_of(const FunctionReader *reader, Id label)
{
    const SpirvInstruction *instruction = spirv_definition(reader->program->input, label);
    if (!instruction || instruction->opcode != SpvOpLabel)
        program_give_up(reader->program);
    return instruction;
}

static Join *open_join(const FunctionReader *reader, Id label)
{
    return map_get(&reader->joins, label).pointer;
}

static void set_join(FunctionReader *reader, Id label, Join *join)
{
    map_slot(reader->program->scratch, &reader->joins, label)->pointer = join;
}

static Node **append(const FunctionReader *reader, Node **tail, Node *node)
{
    node->origin = reader->program->origins.count - 1;
    *tail = node;
    return &node->next;
}

/* The edge is listed for now, so that the join's phis can be matched to it. */
static void note_edge(const FunctionReader *reader, Node *jump)
{
    jump->origin = reader->program->origins.count - 1;
    jump->edge->block = reader->block;
    join_add_edge(jump->edge);
}

static Node *new_jump(const FunctionReader *reader, Join *target)
{
    Node *jump = jump_new(reader->program, target);
    note_edge(reader, jump);
    return jump;
}

static Node *phi_argument(const Program *program, const SpirvInstruction *phi, Id block)
{
    for (uint32_t i = 3; i + 1 < phi->count; i += 2)
        if (phi->words[i + 1] == block)
            return read_id(program, phi->words[i]);
    program_give_up(program);
}

/* Reads the phis of a selection's merge, all of whose edges are known. */
static void read_phis(FunctionReader *reader, Join *join, Id label)
{
    Program *program = reader->program;
    const SpirvInstruction *phis = block_of(reader, label) + 1;
    while (phis[join->phi_count].opcode == SpvOpPhi)
        join->phi_count++;
    if (join->phi_count == 0)
        return;

    join->phis = ARENA_ARRAY(program->arena, Node *, join->phi_count);
    for (Edge *edge = join->edges; edge; edge = edge->next)
        edge->arguments = ARENA_ARRAY(program->arena, Node *, join->phi_count);

    for (uint32_t i = 0; i < join->phi_count; i++) {
        Node *phi = join->phis[i] = node_new(program, SpvOpPhi, read_id(program, phis[i].type), 1);
        phi->flags = read_decorations(program, phis[i].result);
        phi->join = join;
        node_set_literal(phi, 0, i);
        program->inputs[phis[i].result] = phi;
        for (Edge *edge = join->edges; edge; edge = edge->next)
            edge->arguments[i] = phi_argument(program, &phis[i], edge->block);
    }
}

/* Reads what a branch from the current block leads to. */
static void read_target(FunctionReader *reader, Node **tail, Id label)
{
    Join *join = open_join(reader, label);
    if (join)
        *tail = new_jump(reader, join);
    else
        read_list(reader, tail, label);
}

static void read_if(FunctionReader *reader, Node *node, const SpirvInstruction *branch)
{
    Id header = reader->block;
    read_target(reader, &node->construct->arms[ARM_TRUE].first, spirv_word(branch, 2));
    reader->block = header;
    read_target(reader, &node->construct->arms[ARM_FALSE].first, spirv_word(branch, 3));
}

/* The labels of a switch's arms, in the order of their blocks, which is the order in which they fall through. */
static Words find_arm_labels(const FunctionReader *reader, const SpirvInstruction *branch, uint32_t step)
{
    Arena *scratch = reader->program->scratch;
    Id default_label = spirv_word(branch, 2);
    Words labels = {0};
    bool has_default = false;

    for (uint32_t i = 2 + step; i < branch->count; i += step) {
        Id label = branch->words[i];
        if (!has_default && block_of(reader, default_label) <= block_of(reader, label)) {
            VECTOR_PUSH(scratch, labels, default_label);
            has_default = true;
        }
        if (labels.count == 0 || VECTOR_LAST(labels) != label)
            VECTOR_PUSH(scratch, labels, label);
    }
    if (!has_default)
        VECTOR_PUSH(scratch, labels, default_label);
    return labels;
}

/* Each arm's cases are consecutive in the instruction. */
static void read_cases(Program *program, Construct *construct, Words labels, const SpirvInstruction *branch,
                       uint32_t step)
{
    uint64_t *values = ARENA_ARRAY(program->arena, uint64_t, (branch->count - 3) / step);
    uint32_t word = 3;

    for (uint32_t i = 0; i < labels.count; i++) {
        Arm *arm = &construct->arms[i];
        arm->is_default = labels.items[i] == spirv_word(branch, 2);
        arm->cases = values;
        for (; word < branch->count && branch->words[word + step - 1] == labels.items[i]; word += step) {
            uint64_t high = step == 3 ? branch->words[word + 1] : 0;
            *values++ = high << 32 | branch->words[word];
            arm->case_count++;
        }
    }
}

static Node *read_switch(FunctionReader *reader, const SpirvInstruction *branch, Id merge)
{
    Program *program = reader->program;
    uint32_t step = read_id(program, spirv_word(branch, 1))->type->facts->number.width == 64 ? 3 : 2;
    Words labels = find_arm_labels(reader, branch, step);
    Node *node = construct_new(program, IR_SWITCH, 1, labels.count);
    Arm *arms = node->construct->arms;
    read_cases(program, node->construct, labels, branch, step);

    for (uint32_t i = 0; i < labels.count; i++) {
        arms[i].entry = new_jump(reader, arms[i].start);
        set_join(reader, labels.items[i], arms[i].start);
    }
    set_join(reader, merge, node->construct->merge);

    /* With no `default` in the source, the default target is the merge. */
    for (uint32_t i = 0; i < labels.count; i++) {
        if (labels.items[i] == merge)
            arms[i].first = new_jump(reader, node->construct->merge);
        else
            read_list(reader, &arms[i].first, labels.items[i]);
    }
    return node;
}

static Node *read_selection(FunctionReader *reader, const SpirvInstruction *header)
{
    const SpirvInstruction *branch = header + 1;
    Id merge = spirv_word(header, 1);
    Node *node;

    if (branch->opcode == SpvOpSwitch) {
        node = read_switch(reader, branch, merge);
    } else {
        node = construct_new(reader->program, IR_IF, 1, 2);
        set_join(reader, merge, node->construct->merge);
        read_if(reader, node, branch);
        read_phis(reader, node->construct->merge, merge);
    }

    node->operands[0].node = read_id(reader->program, spirv_word(branch, 1));
    node->construct->control = spirv_word(header, 2);
    return node;
}

static Node *read_loop(FunctionReader *reader, const SpirvInstruction *header)
{
    enum { MERGE = 1, CONTINUE_TARGET, HINTS };
    Node *node = construct_new(reader->program, IR_LOOP, header->count - HINTS, 2);
    Arm *arms = node->construct->arms;
    for (uint32_t i = 0; i < node->count; i++)
        node_set_literal(node, i, header->words[HINTS + i]);
    if (header[1].opcode != SpvOpBranch)
        program_give_up(reader->program);

    set_join(reader, reader->block, arms[ARM_BODY].start);
    set_join(reader, header->words[CONTINUE_TARGET], arms[ARM_CONTINUING].start);
    set_join(reader, header->words[MERGE], node->construct->merge);

    arms[ARM_BODY].entry = new_jump(reader, arms[ARM_BODY].start);
    read_target(reader, &arms[ARM_BODY].first, spirv_word(header + 1, 1));
    read_list(reader, &arms[ARM_CONTINUING].first, header->words[CONTINUE_TARGET]);
    return node;
}

/* A conditional branch with no merge leaves a loop by one of its targets. Returns the other, where the list goes on. */
static Id read_exit(FunctionReader *reader, Node ***tail, const SpirvInstruction *branch)
{
    Program *program = reader->program;
    Join *exit = open_join(reader, spirv_word(branch, 3));
    if (!exit || exit != exit->owner->construct->merge)
        program_give_up(program);

    Node *node = exit_new(program, read_id(program, spirv_word(branch, 1)), false, exit);
    note_edge(reader, node->construct->arms[ARM_TRUE].first);
    note_edge(reader, node->construct->arms[ARM_FALSE].first);
    *tail = append(reader, *tail, node);
    return spirv_word(branch, 2);
}

static void move_origin(FunctionReader *reader, Origin origin)
{
    reader->origin = origin;
    VECTOR_PUSH(reader->program->arena, reader->program->origins, origin);
}

/* Lines and scopes become the nodes' origins. False for a node that belongs in the list. */
static bool read_debug_note(FunctionReader *reader, Node *node)
{
    bool is_debug = node->opcode == SpvOpExtInst && node_operand(node, EXT_SET) == reader->program->debug_set;
    if (!is_debug && node->opcode != SpvOpLine)
        return false;

    uint32_t instruction = is_debug ? node_literal(node, EXT_INSTRUCTION) : SpvInfoDebugLine;
    if (instruction == SpvInfoDebugLine)
        move_origin(reader, (Origin){.line = node, .scope = reader->origin.scope});
    else if (instruction == SpvInfoDebugScope)
        move_origin(reader, (Origin){.line = reader->origin.line, .scope = node_operand(node, EXT_ARGUMENTS)});
    else if (instruction == SpvInfoDebugFunctionDefinition)
        reader->function->description = node;
    else if (instruction == SpvInfoDebugDeclare || instruction == SpvInfoDebugValue)
        node->flags |= NODE_DEBUG;
    else
        program_give_up(reader->program);
    return !(node->flags & NODE_DEBUG);
}

static bool is_control(uint32_t opcode)
{
    return opcode == SpvOpSelectionMerge || opcode == SpvOpLoopMerge || opcode == SpvOpBranch ||
           opcode == SpvOpBranchConditional;
}

/* Reads a block up to its merge or its branch, and returns that; or null if the block ends in another way. */
static const SpirvInstruction *read_block(FunctionReader *reader, Node ***tail)
{
    Program *program = reader->program;
    const SpirvInstruction *next = block_of(reader, reader->block) + 1;
    for (; !is_control(next->opcode); next++) {
        if (next->opcode == SpvOpPhi && program->inputs[next->result])
            continue;
        if (next->opcode == SpvOpPhi || next->opcode == SpvOpLabel || next->opcode == SpvOpFunctionEnd)
            program_give_up(program);

        Node *node = read_instruction(program, next);
        if (node->opcode == SpvOpVariable)
            VECTOR_PUSH(program->arena, reader->function->variables, node);
        else if (!read_debug_note(reader, node))
            *tail = append(reader, *tail, node);

        if (node->effect == SPIRV_EFFECT_ENDS)
            return NULL;
    }
    return next;
}

/* Reads on from a block until control leaves the list. */
static void read_list(FunctionReader *reader, Node **tail, Id label)
{
    for (;;) {
        Node **start = tail;
        reader->block = label;
        const SpirvInstruction *control = read_block(reader, &tail);
        if (!control)
            return;

        if (control->opcode == SpvOpBranch || control->opcode == SpvOpBranchConditional) {
            label = control->opcode == SpvOpBranch ? spirv_word(control, 1) : read_exit(reader, &tail, control);
            if (!open_join(reader, label))
                continue;
            *tail = new_jump(reader, open_join(reader, label));
            return;
        }

        bool is_loop = control->opcode == SpvOpLoopMerge;
        if (is_loop && tail != start)
            program_give_up(reader->program);

        uint32_t origin = reader->program->origins.count - 1;
        Node *construct = is_loop ? read_loop(reader, control) : read_selection(reader, control);
        tail = append(reader, tail, construct);
        construct->origin = origin;
        label = spirv_word(control, 1);
    }
}

void read_function(Program *program, const SpirvFunction *source)
{
    FunctionReader reader = {.program = program, .function = read_id(program, source->first->result)->function};
    const SpirvInstruction *next = source->first + 1;
    for (; next->opcode == SpvOpFunctionParameter; next++) {
        Node *parameter = read_instruction(program, next);
        VECTOR_PUSH(program->arena, reader.function->parameters, parameter);
    }

    read_list(&reader, &reader.function->body, next->result);
    arena_clear(program->scratch);
}
