/* Removing early returns, so that a function can be inlined, and `continue`s, so that a loop can be unrolled.
 *
 * A function's body is put in a switch, and each return stores its value and jumps to that switch's merge. Then:
 *
 *   - `if (c) { a; jump; } b; jump;` becomes `if (c) a; else b; jump;`, which usually leaves no jump but the last;
 *   - a jump from inside a loop or another switch, which SPIR-V cannot express, sets a flag and breaks, and the flag
 *     is tested after each construct that it leaves.
 *
 * This pass runs before SSA form is built, while statements share values only through variables and can be moved. */
#include "opt/passes.h"

#include "opt/globals.h"

/* No code is moved into a selection that lies this deep in its function, so nesting grows by no more than this. */
enum { MOST_NESTED_DEPTH = 32 };

typedef struct {
    Program *program;
    Function *function;
    Join *exit;
    Node *result, *has_returned; /* variables, which are made when they are first needed */
} Returns;

static Node *new_variable(Returns *returns, Node *type)
{
    Program *program = returns->program;
    Node *variable = node_new(program, SpvOpVariable, ir_local_pointer_type(program, type), 1);
    node_set_literal(variable, 0, SpvStorageClassFunction);
    VECTOR_PUSH(program->arena, returns->function->variables, variable);
    return variable;
}

/* Puts a node before the one at `link`, with that one's origin. Returns the link to that one. */
static Node **insert(Node **link, Node *node)
{
    node->origin = (*link)->origin;
    node->next = *link;
    *link = node;
    return &node->next;
}

static void replace_terminator(Node **link, Node *terminator)
{
    insert(link, terminator);
    terminator->next = NULL;
}

static Node *new_store(Program *program, Node *variable, Node *value)
{
    Node *store = node_new(program, SpvOpStore, NULL, 2);
    store->operands[0].node = variable;
    store->operands[1].node = value;
    store->region = REGION_LOCAL;
    return store;
}

static Node *new_load(Program *program, Node *variable)
{
    Node *load = node_new(program, SpvOpLoad, ir_pointee(variable->type), 1);
    load->operands[0].node = variable;
    load->region = REGION_LOCAL;
    return load;
}

/* Whether any arm of a construct has a jump to `exit`, or with null, a return. */
static bool contains_exit(const Node *node, const Join *exit)
{
    if (!node_is_construct(node))
        return false;

    for (uint32_t i = 0; i < node->construct->arm_count; i++)
        for (const Node *inner = node->construct->arms[i].first; inner; inner = inner->next)
            if ((exit ? node_jumps_to(inner, exit) : node_is_return(inner)) || contains_exit(inner, exit))
                return true;
    return false;
}

/* Nesting */

/* Moves what follows a selection, up to the list's terminator, to the end of one of its arms. A terminator that is not
 * the list's ordinary way out moves too. */
static void move_rest_into(Program *program, Node *selection, Node **arm_end, const Join *list_end)
{
    Node *arm_jump = *arm_end;
    Node **last = list_last(&selection->next);
    Node *terminator = *last;

    if (node_jumps_to(terminator, list_end)) {
        *last = arm_jump;
    } else {
        terminator = node_new(program, SpvOpUnreachable, NULL, 0);
    }
    *arm_end = selection->next;
    selection->next = terminator;
}

/* Removes a list's jumps to `exit` where it can, by nesting what follows each in the selection's other arm. The list
 * ordinarily ends by jumping to `list_end`, from which control must reach `exit` with nothing more to do. */
static void nest_exits(Program *program, Node **list, Join *list_end, const Join *exit, unsigned depth)
{
    Node **last = list_last(list);
    if (node_jumps_to(*last, exit))
        (*last)->edge->target = list_end;

    Node *node = *list;
    while (node && !contains_exit(node, exit))
        node = node->next;
    if (!node || node->opcode != IR_IF || depth >= MOST_NESTED_DEPTH)
        return;

    Construct *construct = node->construct;
    Node **ends[] = {list_last(&construct->arms[ARM_TRUE].first), list_last(&construct->arms[ARM_FALSE].first)};
    bool true_goes_on = node_jumps_to(*ends[ARM_TRUE], construct->merge);
    bool false_goes_on = node_jumps_to(*ends[ARM_FALSE], construct->merge);
    if (true_goes_on && false_goes_on && !node_jumps_to(node->next, list_end))
        return;
    if (true_goes_on != false_goes_on)
        move_rest_into(program, node, ends[true_goes_on ? ARM_TRUE : ARM_FALSE], list_end);

    /* All the code that followed the selection is in its arms, so only the list's jump has to follow it. */
    replace_terminator(&node->next, jump_new(program, list_end));
    for (uint32_t i = 0; i < construct->arm_count; i++)
        nest_exits(program, &construct->arms[i].first, construct->merge, exit, depth + 1);
}

static void nest_continues(Program *program, Node *list, unsigned depth)
{
    for (Node *node = list; node; node = node->next) {
        if (!node_is_construct(node))
            continue;

        Arm *arms = node->construct->arms;
        if (node->opcode == IR_LOOP && node_literal(node, 0) & SpvLoopControlUnroll)
            nest_exits(program, &arms[ARM_BODY].first, arms[ARM_CONTINUING].start, arms[ARM_CONTINUING].start,
                       depth + 1);
        for (uint32_t i = 0; i < node->construct->arm_count; i++)
            nest_continues(program, arms[i].first, depth + 1);
    }
}

/* Returns */

static void replace_returns(Returns *returns, Node **list)
{
    Node **link = list;
    for (; (*link)->next; link = &(*link)->next)
        for (uint32_t i = 0; node_is_construct(*link) && i < (*link)->construct->arm_count; i++)
            replace_returns(returns, &(*link)->construct->arms[i].first);
    if (!node_is_return(*link))
        return;

    if (returns->result)
        link = insert(link, new_store(returns->program, returns->result, node_operand(*link, 0)));
    replace_terminator(link, jump_new(returns->program, returns->exit));
}

static Node *flag_of(Returns *returns)
{
    if (!returns->has_returned)
        returns->has_returned = new_variable(returns, ir_bool_type(returns->program));
    return returns->has_returned;
}

/* `innermost` is the merge that a break from the list goes to. Returns whether the list has a way to the exit. */
static bool leave_by_breaks(Returns *returns, Node **link, Join *innermost)
{
    Program *program = returns->program;
    bool has_exit = false;

    for (; (*link)->next; link = &(*link)->next) {
        Node *node = *link;
        if (!node_is_construct(node))
            continue;

        bool is_breakable = node->opcode != IR_IF, is_left = false;
        for (uint32_t i = 0; i < node->construct->arm_count; i++)
            is_left |= leave_by_breaks(returns, &node->construct->arms[i].first,
                                       is_breakable ? node->construct->merge : innermost);
        has_exit |= is_left;

        if (is_left && is_breakable) {
            Node *flag = new_load(program, flag_of(returns));
            link = insert(&node->next, flag);
            insert(link, exit_new(program, flag, true, innermost));
        }
    }

    if (!node_jumps_to(*link, returns->exit))
        return has_exit;
    if (innermost != returns->exit) {
        (*link)->edge->target = innermost;
        insert(link, new_store(program, flag_of(returns), constant_bool(program, true)));
    }
    return true;
}

/* Makes the function's body the only arm of a switch, which a plain return follows. */
static Arm *wrap_body(Returns *returns)
{
    Program *program = returns->program;
    Node *wrapper = construct_new(program, IR_SWITCH, 1, 1);
    Arm *arm = wrapper->construct->arms;
    wrapper->operands[0].node = constant_from_bits(program, ir_uint_type(program), 0);
    *arm = (Arm){returns->function->body, arm->start, jump_new(program, arm->start), .is_default = true};
    returns->exit = wrapper->construct->merge;
    returns->function->body = wrapper;

    if (!returns->result) {
        wrapper->next = node_new(program, SpvOpReturn, NULL, 0);
        return arm;
    }

    Node *value = wrapper->next = new_load(program, returns->result);
    value->next = node_new(program, SpvOpReturnValue, NULL, 1);
    value->next->operands[0].node = value;
    return arm;
}

static void merge_returns(Program *program, Function *function)
{
    Returns returns = {.program = program, .function = function};
    Node *type = function->node->type;
    if (type->opcode != SpvOpTypeVoid && type->facts->leaves == 0)
        return;
    if (type->opcode != SpvOpTypeVoid)
        returns.result = new_variable(&returns, type);

    Arm *arm = wrap_body(&returns);
    replace_returns(&returns, &arm->first);
    nest_exits(program, &arm->first, returns.exit, returns.exit, 0);
    leave_by_breaks(&returns, &arm->first, returns.exit);
    function->has_early_return = false;

    if (returns.has_returned)
        insert(&arm->first, new_store(program, returns.has_returned, constant_bool(program, false)));
}

void opt_merge_exits(Program *program)
{
    for (uint32_t i = 0; i < program->functions.count; i++) {
        Function *function = program->functions.items[i];
        for (const Node *node = function->body; node; node = node->next)
            function->has_early_return |= contains_exit(node, NULL);

        if (function->has_early_return && function != program->entry)
            merge_returns(program, function);
        nest_continues(program, function->body, 0);
    }
}
