/* The walk over a function's lists, and into the functions that it inlines. */
#include "opt/rebuild/rebuilder.h"

#include "opt/passes.h"

Node *rebuild_draft(Rebuilder *r, const Node *source)
{
    Node *draft = node_copy(r->program, source);
    for (uint32_t i = 0; i < draft->count; i++)
        if (!node_has_literal(draft, i))
            draft->operands[i].node = node_current(draft->operands[i].node);
    return draft;
}

void rebuild_terminator(Rebuilder *r, const Node *pending)
{
    if (!pending)
        return;

    rebuild_emit(r, pending->opcode == IR_JUMP ? label_jump(r, pending) : rebuild_draft(r, pending));
    r->tail = NULL;
}

/* A mesh's counts that have become constants may pass its limits, in code that never runs. */
static Node *hide_mesh_counts(Rebuilder *r, const Node *source, Node *draft)
{
    for (uint32_t i = 0; draft->opcode == SpvOpSetMeshOutputsEXT && i < draft->count; i++)
        if (node_is_constant(node_operand(draft, i)) && !node_is_constant(node_operand(source, i)))
            draft->operands[i].node = build_hidden(r, node_operand(draft, i));
    return draft;
}

static void rebuild_instruction(Rebuilder *r, Node *source)
{
    switch (source->effect) {
    case SPIRV_EFFECT_GUARDED:
        /* The loads and stores of a promoted variable follow its chains themselves. */
        if (node_is_access_chain(source) && pointer_is_promoted(source))
            return;
        /* fall through */
    case SPIRV_EFFECT_NONE:
        source->replacement = build_value(r, rebuild_draft(r, source));
        return;

    case SPIRV_EFFECT_LOAD:
        if (source->region == REGION_LOCAL && pointer_is_promoted(node_operand(source, 0))) {
            source->replacement = variable_load(r, node_operand(source, 0));
            return;
        }
        /* fall through */
    case SPIRV_EFFECT_IMAGE_READ:
        source->replacement = memory_read(r, rebuild_draft(r, source));
        return;

    case SPIRV_EFFECT_STORE:
        if (source->region == REGION_LOCAL && pointer_is_promoted(node_operand(source, 0)))
            variable_store(r, node_operand(source, 0), node_current(node_operand(source, 1)));
        else
            memory_store(r, rebuild_draft(r, source));
        return;

    default:
        if (source->flags & NODE_DEBUG) {
            debug_rebuild(r, source);
            return;
        }
        source->replacement = rebuild_emit(r, hide_mesh_counts(r, source, rebuild_draft(r, source)));
        memory_forget(r, memory_regions_changed(source->replacement));
    }
}

/* The callee returns only at its end (exits.c), so its body can simply be walked here. */
static void inline_call(Rebuilder *r, Node *call, const Function *callee)
{
    uint32_t slot_count = r->slots.count;
    Node *outer_call = r->inlined_at;
    for (uint32_t i = 0; i < callee->parameters.count; i++)
        callee->parameters.items[i]->replacement = node_current(node_operand(call, i + 1));
    r->inlined_at = debug_inlined_at(r);
    variables_begin(r, callee->variables);

    const Node *pending = rebuild_list(r, callee->body);
    if (pending && pending->opcode == SpvOpReturnValue)
        call->replacement = node_current(node_operand(pending, 0));
    else if (pending && pending->opcode != SpvOpReturn)
        rebuild_terminator(r, pending);

    r->inlined_at = outer_call;
    r->slots.count = slot_count;
}

static const Node *rebuild_node(Rebuilder *r, Node *source)
{
    switch (source->opcode) {
    case IR_IF:
        return rebuild_if(r, source);
    case IR_SWITCH:
        return rebuild_switch(r, source);
    case IR_LOOP:
        return rebuild_loop(r, source);
    case SpvOpFunctionCall:
        if (node_operand(source, 0)->function->is_inlined) {
            inline_call(r, source, node_operand(source, 0)->function);
            return NULL;
        }

        /* A later round may inline it and so end the block, which an image or a sampler must not outlive. */
        rebuild_instruction(r, source);
        dominance_begin_block(&r->dominance, dominance_current(&r->dominance));
        return NULL;
    default:
        rebuild_instruction(r, source);
        return NULL;
    }
}

const Node *rebuild_list(Rebuilder *r, Node *source)
{
    for (;; source = source->next) {
        if (source->origin)
            debug_set_origin(r, source);
        if (!source->next)
            return source;

        const Node *pending = rebuild_node(r, source);
        if (pending || !r->tail)
            return pending;
    }
}

void opt_rebuild(Program *program, Function *function, bool may_unroll)
{
    Node *body = NULL;
    Rebuilder r = {.program = program,
                   .scratch = program->scratch,
                   .may_unroll = may_unroll,
                   .tail = &body,
                   .dominance = dominance_start(program->scratch)};

    for (Region region = 0; region < REGION_COUNT; region++)
        slot_new(&r, NULL, false);
    if (function == program->entry)
        variables_begin(&r, program->privates);
    variables_begin(&r, function->variables);

    rebuild_terminator(&r, rebuild_list(&r, function->body));
    hoists_finish(&r, &body);

    for (uint32_t i = 0; i < r.copied_variables.count; i++)
        r.copied_variables.items[i]->replacement = NULL;
    function->body = body;
    function->variables = r.variables;
}
