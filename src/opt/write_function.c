/* From a tree of constructs to blocks, with as few of them as SPIR-V allows.
 *
 * An arm that only jumps gets no block. A selection that only breaks or continues gets no merge. A loop's header holds
 * the start of its body, up to its first branch, and its last block may be its continue target. */
#include "opt/writer.h"

typedef struct {
    ModuleWriter *module;
    Words *code;
    Id block;
    bool is_plain_block; /* it is no merge, header or case, so it can serve as a continue target */

    /* The loop whose header is the current block, and whose OpLoopMerge has to wait for that block's branch. */
    const Node *open_loop;
    uint32_t *continue_word_at; /* receives the index of that instruction's continue target */

    Origin written_origin; /* the line and scope that were last written in the block */
    uint64_t phi_words;
} FunctionWriter;

/* Many variables that meet at a join of many edges make SSA form far larger than the loads and stores were. So a
 * function's phis may take PHI_WORDS, and PHI_FACTOR times the rest of its code. */
enum { PHI_WORDS = 20000, PHI_FACTOR = 4 };

static void write_list(FunctionWriter *w, Node *list, const Node *stop);

static Id id_of(const FunctionWriter *w, Node *node)
{
    return writer_id(w->module, node);
}

static Id new_label(const FunctionWriter *w)
{
    return w->module->bound++;
}

/* Returns the label that an edge from the current block goes to. */
static Id take_edge(const FunctionWriter *w, const Node *jump)
{
    Join *target = jump->edge->target;
    jump->edge->block = w->block;
    if (!target->mark)
        target->mark = new_label(w);
    return target->mark;
}

/* Lines and scopes */

static void write_scope(FunctionWriter *w, Origin origin)
{
    uint32_t start = w->code->count;
    Id type = id_of(w, origin.scope->type);
    Id result = w->module->bound++;
    WRITE(w->module, w->code, SpvOpExtInst, type, result, id_of(w, w->module->program->debug_set), SpvInfoDebugScope,
          id_of(w, origin.scope));
    if (origin.inlined_at) {
        write_word(w->module, w->code, id_of(w, origin.inlined_at));
        w->code->items[start] += 1 << 16;
    }
}

static void write_origin(FunctionWriter *w, const Node *node)
{
    if (!node->origin)
        return;

    Origin origin = w->module->program->origins.items[node->origin];
    if (origin.scope && (origin.scope != w->written_origin.scope || origin.inlined_at != w->written_origin.inlined_at))
        write_scope(w, origin);
    if (origin.line && origin.line != w->written_origin.line) {
        w->module->ids[origin.line->number] = 0; /* a DebugLine needs a new id each time that it is written */
        write_node(w->module, w->code, origin.line);
    }
    w->written_origin = origin;
}

/* Blocks */

static void begin_block(FunctionWriter *w, Id label, bool is_plain)
{
    WRITE(w->module, w->code, SpvOpLabel, label);
    w->block = label;
    w->is_plain_block = is_plain;
    w->written_origin = (Origin){0};
}

static void write_phis(FunctionWriter *w, const Join *join)
{
    for (uint32_t i = 0; i < join->phi_count; i++) {
        Node *phi = join->phis[i];
        if (!phi)
            continue;

        uint32_t start = w->code->count;
        write_word(w->module, w->code, SpvOpPhi);
        write_word(w->module, w->code, id_of(w, phi->type));
        write_word(w->module, w->code, id_of(w, phi));
        for (const Edge *edge = join->edges; edge; edge = edge->next) {
            write_word(w->module, w->code, id_of(w, edge->arguments[i]));
            write_word(w->module, w->code, edge->block);
        }
        write_end(w->module, w->code, start);
        write_decorations(w->module, phi);
        w->phi_words += w->code->count - start;
    }
}

static void begin_join(FunctionWriter *w, const Join *join)
{
    begin_block(w, join->mark, false);
    write_phis(w, join);
}

static void write_loop_merge(FunctionWriter *w)
{
    const Node *loop = w->open_loop;
    Join *continuing = loop->construct->arms[ARM_CONTINUING].start;
    uint32_t start = w->code->count;
    continuing->mark = new_label(w);

    write_word(w->module, w->code, SpvOpLoopMerge);
    write_word(w->module, w->code, loop->construct->merge->mark);
    *w->continue_word_at = w->code->count;
    write_word(w->module, w->code, continuing->mark);
    for (uint32_t i = 0; i < loop->count; i++)
        write_word(w->module, w->code, node_literal(loop, i));
    write_end(w->module, w->code, start);
    w->open_loop = NULL;
}

/* Call it just before a branch that has no merge of its own. */
static void prepare_branch(FunctionWriter *w, const Node *node)
{
    write_origin(w, node);
    if (w->open_loop)
        write_loop_merge(w);
}

/* Call it before any other end of a block, which a loop's header cannot have. */
static void leave_loop_header(FunctionWriter *w, const Node *node)
{
    if (!w->open_loop)
        return;

    Id label = new_label(w);
    prepare_branch(w, node);
    WRITE(w->module, w->code, SpvOpBranch, label);
    begin_block(w, label, true);
}

static void write_jump(FunctionWriter *w, const Node *jump)
{
    prepare_branch(w, jump);
    WRITE(w->module, w->code, SpvOpBranch, take_edge(w, jump));
}

static bool has_phis(const Join *join)
{
    for (uint32_t i = 0; i < join->phi_count; i++)
        if (join->phis[i])
            return true;
    return false;
}

/* Selections */

static bool is_back_edge(const Node *node)
{
    if (node->opcode != IR_JUMP)
        return false;
    const Node *owner = node->edge->target->owner;
    return owner->opcode == IR_LOOP && node->edge->target == owner->construct->arms[ARM_BODY].start;
}

/* Returns the last node that it wrote, since the test at the end of a loop takes the back edge with it. */
static Node *write_exit(FunctionWriter *w, Node *node, int exit)
{
    prepare_branch(w, node);
    bool ends_loop = is_back_edge(node->next);
    Id targets[2];
    targets[exit] = take_edge(w, node->construct->arms[exit].first);
    targets[!exit] = ends_loop ? take_edge(w, node->next) : new_label(w);
    WRITE(w->module, w->code, SpvOpBranchConditional, id_of(w, node_operand(node, 0)), targets[ARM_TRUE],
          targets[ARM_FALSE]);

    if (ends_loop)
        return node->next;
    begin_block(w, targets[!exit], true);
    return node;
}

static void write_if(FunctionWriter *w, const Node *node)
{
    const Construct *construct = node->construct;
    leave_loop_header(w, node);
    construct->merge->mark = new_label(w);

    /* A phi tells edges apart by the blocks that they leave, so only one may go straight from the header. */
    Id targets[2];
    bool has_block[2];
    for (unsigned i = 0; i < 2; i++) {
        const Node *first = construct->arms[i].first;
        has_block[i] = !node_jumps_to(first, construct->merge) || (i == ARM_FALSE && !has_block[ARM_TRUE]);
        targets[i] = has_block[i] ? new_label(w) : take_edge(w, first);
    }

    write_origin(w, node);
    WRITE(w->module, w->code, SpvOpSelectionMerge, construct->merge->mark, construct->control);
    WRITE(w->module, w->code, SpvOpBranchConditional, id_of(w, node_operand(node, 0)), targets[ARM_TRUE],
          targets[ARM_FALSE]);

    for (unsigned i = 0; i < 2; i++) {
        if (has_block[i]) {
            begin_block(w, targets[i], false);
            write_list(w, construct->arms[i].first, NULL);
        }
    }
    begin_join(w, construct->merge);
}

/* Switches */

/* Leaves the mark of an arm that needs no block at 0. Returns the label that its cases go to. */
static Id target_of_arm(FunctionWriter *w, const Construct *construct, const Arm *arm, bool *has_direct_edge)
{
    bool only_breaks = node_jumps_to(arm->first, construct->merge) && arm->start->edge_count == 1;
    if (!only_breaks || (*has_direct_edge && has_phis(construct->merge)))
        return take_edge(w, arm->entry);

    *has_direct_edge = true;
    return take_edge(w, arm->first);
}

static void write_switch_branch(FunctionWriter *w, const Node *node)
{
    enum { DEFAULT_WORD = 2 };
    const Construct *construct = node->construct;
    bool is_wide = node_operand(node, 0)->type->facts->number.width == 64, has_direct_edge = false;
    uint32_t start = w->code->count;
    write_word(w->module, w->code, SpvOpSwitch);
    write_word(w->module, w->code, id_of(w, node_operand(node, 0)));
    write_word(w->module, w->code, 0);

    for (const Arm *arm = construct->arms; arm < construct->arms + construct->arm_count; arm++) {
        Id target = target_of_arm(w, construct, arm, &has_direct_edge);
        if (arm->is_default)
            w->code->items[start + DEFAULT_WORD] = target;

        for (uint32_t i = 0; i < arm->case_count; i++) {
            write_word(w->module, w->code, (uint32_t)arm->cases[i]);
            if (is_wide)
                write_word(w->module, w->code, (uint32_t)(arm->cases[i] >> 32));
            write_word(w->module, w->code, target);
        }
    }
    write_end(w->module, w->code, start);
}

static void write_switch(FunctionWriter *w, const Node *node)
{
    const Construct *construct = node->construct;
    leave_loop_header(w, node);
    construct->merge->mark = new_label(w);
    for (uint32_t i = 0; i < construct->arm_count; i++)
        construct->arms[i].start->mark = 0;

    write_origin(w, node);
    WRITE(w->module, w->code, SpvOpSelectionMerge, construct->merge->mark, construct->control);
    write_switch_branch(w, node);

    for (uint32_t i = 0; i < construct->arm_count; i++) {
        if (construct->arms[i].start->mark) {
            begin_join(w, construct->arms[i].start);
            write_list(w, construct->arms[i].first, NULL);
        }
    }
    begin_join(w, construct->merge);
}

/* Loops */

/* The header's phis were written before the block of the back edge was known. */
static void complete_phis(const FunctionWriter *w, uint32_t first_phi, const Join *start)
{
    enum { FIRST_PARENT = 4 };
    for (uint32_t *phi = w->code->items + first_phi; (*phi & 0xFFFF) == SpvOpPhi; phi += *phi >> 16) {
        uint32_t word = FIRST_PARENT;
        for (const Edge *edge = start->edges; edge; edge = edge->next, word += 2)
            phi[word] = edge->block;
    }
}

static void write_loop(FunctionWriter *w, const Node *node)
{
    enum { LABEL_WORDS = 2 };
    Arm *arms = node->construct->arms;
    Join *continuing = arms[ARM_CONTINUING].start;
    uint32_t continue_word = 0;

    arms[ARM_BODY].start->mark = 0;
    arms[ARM_BODY].entry->origin = node->origin;
    write_jump(w, arms[ARM_BODY].entry);
    uint32_t first_phi = w->code->count + LABEL_WORDS;
    begin_join(w, arms[ARM_BODY].start);

    node->construct->merge->mark = new_label(w);
    w->open_loop = node;
    w->continue_word_at = &continue_word;

    /* A plain last block that is the only way to the continuing part becomes the continue target itself. */
    Node *last = *list_last(&arms[ARM_BODY].first);
    write_list(w, arms[ARM_BODY].first, last);
    if (w->is_plain_block && node_jumps_to(last, continuing) && continuing->edge_count == 1) {
        w->code->items[continue_word] = w->block;
    } else {
        write_list(w, last, NULL);
        begin_join(w, continuing);
    }

    write_list(w, arms[ARM_CONTINUING].first, NULL);
    complete_phis(w, first_phi, arms[ARM_BODY].start);
    w->continue_word_at = NULL;
    begin_join(w, node->construct->merge);
}

/* Returns the last node that it wrote. */
static Node *write_statement(FunctionWriter *w, Node *node)
{
    int exit = exit_arm(node);
    if (exit >= 0)
        return write_exit(w, node, exit);

    if (node->opcode == IR_IF) {
        write_if(w, node);
    } else if (node->opcode == IR_SWITCH) {
        write_switch(w, node);
    } else if (node->opcode == IR_LOOP) {
        write_loop(w, node);
    } else if (node->opcode == IR_JUMP) {
        write_jump(w, node);
    } else {
        if (node->effect == SPIRV_EFFECT_ENDS)
            leave_loop_header(w, node);
        write_origin(w, node);
        write_node(w->module, w->code, node);
        if (node->flags & (NODE_DECORATIONS | NODE_ANNOTATED))
            write_decorations(w->module, node);
    }
    return node;
}

static void write_list(FunctionWriter *w, Node *list, const Node *stop)
{
    for (Node *node = list; node != stop; node = node->next)
        node = write_statement(w, node);
}

/* A variable keeps its number when its function is inlined, so another function may have had it. */
static void write_locals(FunctionWriter *w, Nodes locals)
{
    for (uint32_t i = 0; i < locals.count; i++) {
        Node *local = locals.items[i];
        w->module->ids[local->number] = 0;
        write_node(w->module, w->code, local);
        write_annotations(w->module, local->number, id_of(w, local));
    }
}

void write_function(ModuleWriter *writer, const Function *function)
{
    /* Removing early returns and `continue`s adds a few levels. */
    if (function->depth > SPIRV_MOST_NESTING)
        program_give_up(writer->program);

    FunctionWriter w = {.module = writer, .code = &writer->code};
    uint32_t start = w.code->count;
    write_node(writer, w.code, function->node);
    write_locals(&w, function->parameters);
    begin_block(&w, new_label(&w), false);
    write_locals(&w, function->variables);

    if (function->description) {
        w.written_origin.scope = node_operand(function->description, EXT_ARGUMENTS);
        write_scope(&w, w.written_origin);
        write_node(writer, w.code, function->description);
    }

    write_list(&w, function->body, NULL);
    WRITE(writer, w.code, SpvOpFunctionEnd);

    uint64_t other_words = w.code->count - start - w.phi_words;
    if (w.phi_words > PHI_WORDS + PHI_FACTOR * other_words)
        program_give_up(writer->program);
}
