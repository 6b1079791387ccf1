/* Flattening constructs: `if (c) { a; break; } else { b; }` becomes `if (c) { a; break; } b;`.
 *
 * The same invocations run `b`, and it needs no block of its own. rebuild/ folds the branches whose conditions are
 * known, and turns small selections into selects. */
#include "opt/passes.h"

/* For a selection only one of whose arms reaches the merge. */
static void hoist_arm(Node *selection)
{
    Construct *construct = selection->construct;
    for (uint32_t i = 0; i < construct->arm_count; i++) {
        Arm *arm = &construct->arms[i];
        Node **last = list_last(&arm->first);
        if (!node_jumps_to(*last, construct->merge) || *last == arm->first)
            continue;

        Node *jump = *last;
        *last = selection->next;
        selection->next = arm->first;
        arm->first = jump;
    }
}

/* Hoisted nodes follow their selection in the list, where the loop reaches them next. So each node is seen once. */
static void flatten(Node *list)
{
    for (Node *node = list; node; node = node->next) {
        if (node->opcode == IR_IF && node->construct->merge->edge_count == 1)
            hoist_arm(node);

        if (node_is_construct(node))
            for (uint32_t i = 0; i < node->construct->arm_count; i++)
                flatten(node->construct->arms[i].first);
    }
}

void opt_flatten_branches(Function *function)
{
    flatten(function->body);
}
