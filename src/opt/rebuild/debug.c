/* Keeping debug information true: the call that inlined code came through, and the values of promoted variables. */
#include "opt/rebuild/rebuilder.h"

/* The operands of a DebugDeclare or a DebugValue, and the first line of a DebugLine. */
enum { LOCAL_VARIABLE = EXT_ARGUMENTS, DESCRIBED, LINE_NUMBER = EXT_ARGUMENTS + 1 };

void debug_set_origin(Rebuilder *r, const Node *source)
{
    Program *program = r->program;
    if (!r->inlined_at) {
        r->origin = source->origin;
        return;
    }

    /* There is one round of inlining, so the source has not itself been inlined. */
    Origin origin = program->origins.items[source->origin], last = program->origins.items[r->origin];
    origin.inlined_at = r->inlined_at;
    if (origin.line == last.line && origin.scope == last.scope && origin.inlined_at == last.inlined_at)
        return;

    r->origin = program->origins.count;
    VECTOR_PUSH(program->arena, program->origins, origin);
}

Node *debug_inlined_at(Rebuilder *r)
{
    Program *program = r->program;
    Origin call = program->origins.items[r->origin];
    if (!call.scope || !call.line)
        return NULL;

    Node *operands[] = {program->debug_set, NULL, node_operand(call.line, LINE_NUMBER), call.scope, call.inlined_at};
    Node *node = draft_new(r, SpvOpExtInst, call.scope->type, 0, operands, COUNT_OF(operands) - !call.inlined_at);
    node_set_literal(node, EXT_INSTRUCTION, SpvInfoDebugInlinedAt);

    /* Two calls on one line are still two, so it is not shared with an equal one. */
    node->flags = NODE_GLOBAL;
    VECTOR_PUSH(program->arena, program->globals, node);
    return node;
}

void debug_describe_slot(Rebuilder *r, uint32_t slot)
{
    Node *value = slot_get(r, slot);
    if (!value)
        return;

    Node *note = node_copy(r->program, r->slots.items[slot].declaration);
    node_set_literal(note, EXT_INSTRUCTION, SpvInfoDebugValue);
    note->operands[DESCRIBED].node = value;
    rebuild_emit(r, note);
}

/* A struct or an array that has been split is not described. */
void debug_rebuild(Rebuilder *r, const Node *source)
{
    const Node *described = node_current(node_operand(source, DESCRIBED));
    if (described->flags & VARIABLE_PROMOTED) {
        if (!ir_is_aggregate(ir_pointee(described->type))) {
            r->slots.items[described->slot].declaration = source;
            debug_describe_slot(r, described->slot);
        }
        return;
    }

    bool is_declaration = node_literal(source, EXT_INSTRUCTION) == SpvInfoDebugDeclare;
    bool is_variable = described->opcode == SpvOpVariable || described->opcode == SpvOpFunctionParameter;
    if (!is_declaration || (is_variable && !(described->flags & NODE_GLOBAL)))
        rebuild_emit(r, rebuild_draft(r, source));
}
