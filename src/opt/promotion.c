/* Choosing the variables that become SSA values.
 *
 * A Function or Private variable is promoted if it is only loaded and stored, and at places that are known: every index
 * is a constant, but for one into a vector. Each scalar, vector or matrix in it, a *leaf*, then becomes a value of its
 * own. A Private variable qualifies only if all the code that uses it ends up in the entry point. */
#include "opt/passes.h"

#include "opt/globals.h"

static bool is_local(const Node *root)
{
    if ((root->opcode != SpvOpVariable && root->opcode != SpvOpFunctionParameter) ||
        root->type->opcode != SpvOpTypePointer)
        return false;
    return ir_storage_class(root->type) == SpvStorageClassFunction ||
           ir_storage_class(root->type) == SpvStorageClassPrivate;
}

static bool has_known_path(const Node *chain)
{
    const Node *type = ir_pointee(node_operand(chain, 0)->type);
    for (uint32_t i = 1; i < chain->count; i++) {
        const Node *index = node_operand(chain, i);
        if (ir_is_vector(type) && !node_is_constant(index))
            return true;
        if (!constant_is_index(index, type))
            return false;
        type = ir_part_type(type, (uint32_t)constant_bits(index, 0));
    }
    return true;
}

/* How a node uses the pointer that is one of its operands. */
static uint16_t use_of(const Node *node, uint32_t index)
{
    if (node->effect == SPIRV_EFFECT_LOAD)
        return VARIABLE_READ;
    if (node->effect == SPIRV_EFFECT_STORE && index == 0)
        return VARIABLE_WRITTEN;
    if (node_is_access_chain(node))
        return has_known_path(node) ? 0 : VARIABLE_ADDRESSED;

    if (node->opcode == SpvOpFunctionCall && !node_is_access_chain(node_operand(node, index))) {
        const Function *callee = node_operand(node, 0)->function;
        if (callee->is_inlined)
            return callee->parameters.items[index - 1]->flags & VARIABLE_USES;
    }
    return VARIABLE_USES;
}

static void note_uses(const Node *list, bool is_in_entry)
{
    for (const Node *node = list; node; node = node->next) {
        if (node_is_construct(node))
            for (uint32_t i = 0; i < node->construct->arm_count; i++)
                note_uses(node->construct->arms[i].first, is_in_entry);

        /* Arithmetic, which is most of the code, takes no pointers. */
        if (node->flags & NODE_DEBUG || (node->effect == SPIRV_EFFECT_NONE && node->opcode != SpvOpCopyObject))
            continue;

        for (uint32_t i = 0; i < node->count; i++) {
            Node *root = node_has_literal(node, i) ? NULL : pointer_root(node_operand(node, i));
            if (!root || !is_local(root))
                continue;
            root->flags |= use_of(node, i);
            if (root->flags & NODE_GLOBAL && !is_in_entry)
                root->flags |= VARIABLE_ADDRESSED;
        }
    }
}

static void forget_uses(Nodes variables)
{
    for (uint32_t i = 0; i < variables.count; i++)
        variables.items[i]->flags &= (uint16_t) ~(VARIABLE_USES | VARIABLE_PROMOTED);
}

static void choose(Nodes variables)
{
    for (uint32_t i = 0; i < variables.count; i++) {
        Node *variable = variables.items[i];
        bool is_used = variable->flags & VARIABLE_USES;
        if (is_used && !(variable->flags & VARIABLE_ADDRESSED) && ir_pointee(variable->type)->facts->leaves)
            variable->flags |= VARIABLE_PROMOTED;
    }
}

/* Sets each function's mark to whether all its code ends up in the entry point. */
static void find_code_in_entry(Program *program)
{
    for (uint32_t i = 0; i < program->functions.count; i++) {
        Function *function = program->functions.items[i];
        function->mark = function->is_inlined || function == program->entry;
    }
    for (uint32_t i = 0; i < program->functions.count; i++) {
        const Function *function = program->functions.items[i];
        for (uint32_t k = 0; k < function->calls.count; k++)
            function->calls.items[k].callee->mark &= function->mark;
    }
}

void opt_choose_promotion(Program *program)
{
    find_code_in_entry(program);
    forget_uses(program->privates);

    /* An argument is used as its parameter is, so callees come first. */
    for (uint32_t i = program->functions.count; i-- > 0;) {
        Function *function = program->functions.items[i];
        forget_uses(function->parameters);
        forget_uses(function->variables);
        note_uses(function->body, function->mark);
        choose(function->variables);
    }
    choose(program->privates);
}
