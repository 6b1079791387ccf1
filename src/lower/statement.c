/* Statements as structured control flow. Code that cannot be reached is left out. */
#include "base/limits.h"
#include "lower/debug.h"

/* An attribute's bit in a control mask. Those with a value are in the order that their operands take. */
static const struct {
    WordId word;
    uint32_t bit;
    uint8_t version;
    bool has_value;
} controls[] = {
    {WORD_FLATTEN, SpvSelectionControlFlatten, 0, false},
    {WORD_DONT_FLATTEN, SpvSelectionControlDontFlatten, 0, false},
    {WORD_BRANCH, SpvSelectionControlDontFlatten, 0, false},
    {WORD_UNROLL, SpvLoopControlUnroll, 0, false},
    {WORD_DONT_UNROLL, SpvLoopControlDontUnroll, 0, false},
    {WORD_LOOP, SpvLoopControlDontUnroll, 0, false},
    {WORD_DEPENDENCY_INFINITE, SpvLoopControlDependencyInfinite, 1, false},
    {WORD_DEPENDENCY_LENGTH, SpvLoopControlDependencyLength, 1, true},
    {WORD_MIN_ITERATIONS, SpvLoopControlMinIterations, 4, true},
    {WORD_MAX_ITERATIONS, SpvLoopControlMaxIterations, 4, true},
    {WORD_ITERATION_MULTIPLE, SpvLoopControlIterationMultiple, 4, true},
    {WORD_PEEL_COUNT, SpvLoopControlPeelCount, 4, true},
    {WORD_PARTIAL_COUNT, SpvLoopControlPartialCount, 4, true},
};

enum { SELECTION_CONTROL_COUNT = 3 };

/* The hints that SPIR-V does not allow beside those in `mask`. */
static uint32_t contradicting(uint32_t mask)
{
    return (mask & SpvLoopControlUnroll ? SpvLoopControlDontUnroll : 0U) |
           (mask & SpvLoopControlDontUnroll ? SpvLoopControlPeelCount | SpvLoopControlPartialCount : 0U) |
           (mask & SpvLoopControlDependencyInfinite ? SpvLoopControlDependencyLength : 0U);
}

/* Returns the mask, and pushes the values that follow it. */
static uint32_t control_mask(Lowerer *l, const Stmt *stmt)
{
    bool is_loop = stmt->kind == STMT_LOOP || stmt->kind == STMT_DO;
    uint32_t mask = 0;
    for (size_t i = is_loop ? SELECTION_CONTROL_COUNT : 0;
         stmt->attributes && i < (is_loop ? COUNT_OF(controls) : SELECTION_CONTROL_COUNT); i++) {
        const Attribute *attribute = stmt->attributes;
        while (attribute && attribute->word != controls[i].word)
            attribute = attribute->next;
        if (!attribute || l->b->version < controls[i].version || controls[i].bit & contradicting(mask))
            continue;
        mask |= controls[i].bit;
        if (controls[i].has_value)
            PUSH(l, attribute->value);
    }
    return mask;
}

static void nest(Lowerer *l)
{
    enforce_limit(l->b->diagnostics, l->b->at, ++l->flow.depth, LIMIT_BRANCH_NESTING,
                  "levels of nested branches, counting each 'else if'");
}

void lower_begin_selection(Lowerer *l, Id condition, Id otherwise, Id merge, uint32_t control)
{
    Id then = spirv_new_id(l->b);
    nest(l);
    SPIRV_DO(l->b, SpvOpSelectionMerge, merge, control);
    SPIRV_END_BLOCK(l->b, SpvOpBranchConditional, condition, then, otherwise);
    spirv_begin_block(l->b, then);
}

void lower_end_selection(Lowerer *l, Id merge)
{
    spirv_branch(l->b, merge);
    spirv_begin_block(l->b, merge);
    l->flow.depth--;
}

static void lower_body(Lowerer *l, const Stmt *owner)
{
    Id outer = describe_enter(l, owner);
    lower_statements(l, owner->body);
    describe_leave(l, outer);
}

/* A chain of `else if` leaves each merge block on the stack, with whether the branch before it gets there. */
static void lower_if(Lowerer *l, const Stmt *stmt)
{
    Builder *b = l->b;
    uint32_t start = stack_mark(l);
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise) {
        Id condition = lower_value(l, stmt->value), merge = spirv_new_id(b),
           otherwise = stmt->otherwise ? spirv_new_id(b) : merge;
        lower_begin_selection(l, condition, otherwise, merge, control_mask(l, stmt));
        lower_body(l, stmt);
        PUSH(l, merge, b->block || !stmt->otherwise);
        spirv_branch(b, merge);
        if (stmt->otherwise)
            spirv_begin_block(b, otherwise);
    }
    lower_statements(l, stmt);
    for (; l->stack.count > start; l->stack.count -= 2) {
        bool is_reached = b->block || l->stack.items[l->stack.count - 1];
        lower_end_selection(l, l->stack.items[l->stack.count - 2]);
        if (!is_reached)
            SPIRV_END_BLOCK(b, SpvOpUnreachable);
    }
}

static void lower_loop(Lowerer *l, const Stmt *stmt)
{
    Builder *b = l->b;
    Flow outer = l->flow;
    Id header = spirv_new_id(b), first = spirv_new_id(b), next = l->flow.continue_label = spirv_new_id(b),
       merge = l->flow.break_label = spirv_new_id(b);
    nest(l);
    spirv_branch(b, header);
    spirv_begin_block(b, header);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpLoopMerge, merge, next, 0);
    uint32_t mask = control_mask(l, stmt);
    l->stack.items[start + 3] = mask;
    stack_emit(l, SECTION_BODY, start);
    spirv_branch(b, first);
    spirv_begin_block(b, first);
    if (stmt->kind == STMT_LOOP && stmt->value) {
        lower_statements(l, stmt->otherwise);
        Id condition = lower_value(l, stmt->value), body = spirv_new_id(b);
        SPIRV_END_BLOCK(b, SpvOpBranchConditional, condition, body, merge);
        spirv_begin_block(b, body);
    }
    lower_body(l, stmt);
    spirv_branch(b, next);
    spirv_begin_block(b, next);
    if (stmt->kind == STMT_DO)
        SPIRV_END_BLOCK(b, SpvOpBranchConditional, lower_value(l, stmt->value), header, merge);
    else if (stmt->step)
        lower_effects(l, stmt->step);
    spirv_branch(b, header);
    spirv_begin_block(b, merge);
    l->flow = outer;
}

/* Each run of labels has one block. Their ids follow one another from the one returned. */
static Id emit_switch(Lowerer *l, const Stmt *stmt, Id selector)
{
    uint32_t start = stack_mark(l);
    Id first = spirv_bound(l->b), label = 0;
    PUSH(l, SpvOpSwitch, selector, l->flow.break_label);
    for (const Stmt *inner = stmt->body; inner; inner = inner->next) {
        label = inner->kind != STMT_CASE ? 0 : label ? label : spirv_new_id(l->b);
        if (label && !inner->value)
            l->stack.items[start + 2] = label;
        else if (label && scalars[inner->value->type->scalar].width == 64)
            PUSH(l, (uint32_t)inner->value->values[0].bits, (uint32_t)(inner->value->values[0].bits >> 32), label);
        else if (label)
            PUSH(l, (uint32_t)inner->value->values[0].bits, label);
    }
    stack_emit(l, SECTION_BODY, start);
    l->b->block = 0;
    return first;
}

static void lower_statement(Lowerer *l, const Stmt *stmt);

static void lower_switch(Lowerer *l, const Stmt *stmt)
{
    Builder *b = l->b;
    Flow outer = l->flow;
    Id selector = lower_value(l, stmt->value), merge = l->flow.break_label = spirv_new_id(b);
    nest(l);
    SPIRV_DO(b, SpvOpSelectionMerge, merge, control_mask(l, stmt));
    Id label = emit_switch(l, stmt, selector), scope = describe_enter(l, stmt);
    for (const Stmt *inner = stmt->body, *previous = NULL; inner; previous = inner, inner = inner->next) {
        if (inner->kind != STMT_CASE) {
            lower_statement(l, inner);
        } else if (!previous || previous->kind != STMT_CASE) {
            spirv_branch(b, label);
            spirv_begin_block(b, label++);
        }
    }
    describe_leave(l, scope);
    spirv_branch(b, merge);
    spirv_begin_block(b, merge);
    l->flow = outer;
}

static void lower_jump(Lowerer *l, StmtKind kind)
{
    Builder *b = l->b;
    if (kind == STMT_DISCARD && b->version >= 6)
        kind = l->options->discard_terminates ? STMT_TERMINATE_INVOCATION : STMT_DEMOTE;
    if (kind == STMT_BREAK || kind == STMT_CONTINUE) {
        spirv_branch(b, kind == STMT_BREAK ? l->flow.break_label : l->flow.continue_label);
    } else if (kind == STMT_DEMOTE) {
        spirv_require(b, SpvCapabilityDemoteToHelperInvocation);
        SPIRV_DO(b, SpvOpDemoteToHelperInvocation);
    } else if (kind == STMT_TERMINATE_INVOCATION) {
        spirv_require_extension(b, "SPV_KHR_terminate_invocation", 6);
        SPIRV_END_BLOCK(b, SpvOpTerminateInvocation);
    } else {
        SPIRV_END_BLOCK(b, kind == STMT_DISCARD         ? SpvOpKill
                           : kind == STMT_TERMINATE_RAY ? SpvOpTerminateRayKHR
                                                        : SpvOpIgnoreIntersectionKHR);
    }
}

void lower_return(Lowerer *l, Id value)
{
    if (l->is_in_entry && l->language->stage != STAGE_GEOMETRY)
        lower_invert_y(l);
    if (value)
        SPIRV_END_BLOCK(l->b, SpvOpReturnValue, value);
    else
        SPIRV_END_BLOCK(l->b, SpvOpReturn);
}

/* A later case may use a variable whose declaration is never reached. */
static void declare_unreached(Lowerer *l, const Stmt *stmt)
{
    for (const Stmt *inner = stmt->kind == STMT_BLOCK ? stmt->body : stmt; inner;
         inner = stmt->kind == STMT_BLOCK ? inner->next : NULL)
        if (inner->kind == STMT_DECLARE && inner->symbol->needs_address)
            lower_local(l, inner->symbol);
}

static void lower_statement(Lowerer *l, const Stmt *stmt)
{
    l->b->at = stmt->at;
    if (!l->b->block)
        declare_unreached(l, stmt);
    else if (stmt->kind == STMT_EXPRESSION)
        lower_effects(l, stmt->value);
    else if (stmt->kind == STMT_DECLARE)
        lower_declaration(l, stmt->symbol, stmt->value);
    else if (stmt->kind == STMT_BLOCK)
        lower_body(l, stmt);
    else if (stmt->kind == STMT_IF)
        lower_if(l, stmt);
    else if (stmt->kind == STMT_LOOP || stmt->kind == STMT_DO)
        lower_loop(l, stmt);
    else if (stmt->kind == STMT_SWITCH)
        lower_switch(l, stmt);
    else if (stmt->kind == STMT_RETURN)
        lower_return(l, stmt->value ? lower_value(l, stmt->value) : 0);
    else
        lower_jump(l, (StmtKind)stmt->kind);
}

void lower_statements(Lowerer *l, const Stmt *list)
{
    for (; list && l->b->block; list = list->next)
        lower_statement(l, list);
}
