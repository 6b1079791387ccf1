/* Statements. The builder's current block is 0 after a jump, which is how code is known to be unreachable. */
#include "lower/statement.h"

#include "base/limits.h"
#include "lower/constant.h"
#include "lower/debug/debug.h"
#include "lower/expression.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/position.h"

/* The constructs around the statement in hand. A loop or a switch saves this, and restores it at its end. */
struct StatementState {
    Id break_target;
    Id continue_target;
    unsigned depth;
};

static struct StatementState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->statement_state);
}

static void lower_statement(Lowerer *l, const Stmt *stmt);

static void enter_construct(Lowerer *l)
{
    state(l)->depth++;
    enforce_limit(l->b->diagnostics, l->b->at, state(l)->depth, LIMIT_BRANCH_NESTING,
                  "levels of nested branches, counting each 'else if'");
}

/* Begins a block, which the current one falls into unless it has ended. */
static void fall_into(Lowerer *l, Id label)
{
    spirv_branch(l->b, label);
    spirv_begin_block(l->b, label);
}

static void lower_body(Lowerer *l, const Stmt *owner)
{
    Id outer_scope = describe_enter(l, owner);
    lower_statements(l, owner->body);
    describe_leave(l, outer_scope);
}

/* if */

void lower_begin_selection(Lowerer *l, Id condition, Id otherwise, Id merge, uint32_t control)
{
    Id then = spirv_new_id(l->b);
    enter_construct(l);
    SPIRV_DO(l->b, SpvOpSelectionMerge, merge, control);
    SPIRV_END_BLOCK(l->b, SpvOpBranchConditional, condition, then, otherwise);
    spirv_begin_block(l->b, then);
}

void lower_end_selection(Lowerer *l, Id merge)
{
    fall_into(l, merge);
    state(l)->depth--;
}

/* Lowers an if up to its else, and leaves two words on the operand stack for end_if: the merge block, and whether
 * anything branches to it so far. */
static void begin_if(Lowerer *l, const Stmt *stmt)
{
    Builder *b = l->b;
    Id condition = lower_value(l, stmt->value);
    Id merge = spirv_new_id(b);
    Id otherwise = stmt->otherwise ? spirv_new_id(b) : merge;

    lower_begin_selection(l, condition, otherwise, merge, lower_selection_control(stmt));
    lower_body(l, stmt);

    bool is_merge_reached = b->block || !stmt->otherwise;
    PUSH(l, merge, is_merge_reached);
    spirv_branch(b, merge);
    if (stmt->otherwise)
        spirv_begin_block(b, otherwise);
}

static void end_if(Lowerer *l)
{
    bool was_merge_reached = l->stack.items[--l->stack.count];
    Id merge = l->stack.items[--l->stack.count];
    bool is_merge_reached = was_merge_reached || l->b->block;

    lower_end_selection(l, merge);
    if (!is_merge_reached)
        SPIRV_END_BLOCK(l->b, SpvOpUnreachable);
}

/* A chain of `else if` may be long, so it is walked without recursion. */
static void lower_if(Lowerer *l, const Stmt *stmt)
{
    uint32_t start = stack_mark(l);
    while (stmt && stmt->kind == STMT_IF) {
        begin_if(l, stmt);
        stmt = stmt->otherwise;
    }

    lower_statements(l, stmt);

    while (stack_mark(l) > start)
        end_if(l);
}

/* Loops */

static void emit_loop_merge(Lowerer *l, const Stmt *loop, Id merge, Id continue_target)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpLoopMerge, merge, continue_target);
    lower_push_loop_control(l, loop);
    stack_emit(l, SECTION_BODY, start);
}

/* The test at the top of a for or while loop, which goes to `merge` or begins the body's block. */
static void lower_leading_test(Lowerer *l, const Stmt *loop, Id merge)
{
    /* In `while (bool b = f())`, this is the declaration. */
    lower_statements(l, loop->otherwise);

    Id condition = lower_value(l, loop->value);
    Id body = spirv_new_id(l->b);
    SPIRV_END_BLOCK(l->b, SpvOpBranchConditional, condition, body, merge);
    spirv_begin_block(l->b, body);
}

/* The test of a do loop or the step of a for loop, and the branch back to the header. */
static void lower_back_edge(Lowerer *l, const Stmt *loop, Id header, Id merge)
{
    if (loop->kind == STMT_DO) {
        Id condition = lower_value(l, loop->value);
        SPIRV_END_BLOCK(l->b, SpvOpBranchConditional, condition, header, merge);
        return;
    }

    if (loop->step)
        lower_effects(l, loop->step);
    spirv_branch(l->b, header);
}

static void lower_loop(Lowerer *l, const Stmt *loop)
{
    Builder *b = l->b;
    Id header = spirv_new_id(b);
    Id first = spirv_new_id(b);
    Id continue_target = spirv_new_id(b);
    Id merge = spirv_new_id(b);

    struct StatementState outer = *state(l);
    state(l)->continue_target = continue_target;
    state(l)->break_target = merge;
    enter_construct(l);

    /* The header holds nothing but its merge instruction, since the test may need blocks of its own. */
    fall_into(l, header);
    emit_loop_merge(l, loop, merge, continue_target);

    fall_into(l, first);
    if (loop->kind == STMT_LOOP && loop->value)
        lower_leading_test(l, loop, merge);
    lower_body(l, loop);

    fall_into(l, continue_target);
    lower_back_edge(l, loop, header, merge);

    spirv_begin_block(b, merge);
    *state(l) = outer;
}

/* switch. Each run of consecutive case labels starts one block, and the blocks have consecutive ids. */

/* Emits the OpSwitch, and returns the id of the first block. */
static Id emit_switch(Lowerer *l, const Stmt *stmt, Id selector, Id merge)
{
    enum { DEFAULT_OPERAND = 2 };
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpSwitch, selector, merge);

    Id first_block = spirv_bound(l->b);
    Id block = 0; /* of the run in hand */
    for (const Stmt *inner = stmt->body; inner; inner = inner->next) {
        if (inner->kind != STMT_CASE) {
            block = 0;
            continue;
        }
        if (!block)
            block = spirv_new_id(l->b);

        const Expr *label = inner->value;
        if (label) {
            assert(expr_is_constant(label));
            lower_push_bits(l, scalars[label->type->scalar].width, label->values[0].bits);
            PUSH(l, block);
        } else {
            l->stack.items[start + DEFAULT_OPERAND] = block;
        }
    }

    stack_emit(l, SECTION_BODY, start);
    l->b->block = 0;
    return first_block;
}

static void lower_cases(Lowerer *l, const Stmt *stmt, Id first_block)
{
    Id outer_scope = describe_enter(l, stmt);
    Id next_block = first_block;
    bool follows_case = false;

    for (const Stmt *inner = stmt->body; inner; inner = inner->next) {
        bool is_case = inner->kind == STMT_CASE;
        if (!is_case)
            lower_statement(l, inner);
        else if (!follows_case)
            fall_into(l, next_block++);
        follows_case = is_case;
    }
    describe_leave(l, outer_scope);
}

static void lower_switch(Lowerer *l, const Stmt *stmt)
{
    Id selector = lower_value(l, stmt->value);
    Id merge = spirv_new_id(l->b);

    struct StatementState outer = *state(l);
    state(l)->break_target = merge;
    enter_construct(l);

    SPIRV_DO(l->b, SpvOpSelectionMerge, merge, lower_selection_control(stmt));
    Id first_block = emit_switch(l, stmt, selector, merge);
    lower_cases(l, stmt, first_block);

    fall_into(l, merge);
    *state(l) = outer;
}

/* A later case may use a variable whose declaration is never reached. The tree has `int a, b;` as a block. */
static void declare_unreached(Lowerer *l, const Stmt *stmt)
{
    if (stmt->kind == STMT_DECLARE && stmt->symbol->needs_address)
        lower_local(l, stmt->symbol);
    if (stmt->kind != STMT_BLOCK)
        return;

    for (const Stmt *inner = stmt->body; inner; inner = inner->next)
        if (inner->kind == STMT_DECLARE)
            declare_unreached(l, inner);
}

/* Jumps */

void lower_return(Lowerer *l, Id value)
{
    /* A geometry shader's vertices leave through EmitVertex, and any other's when the entry point returns. */
    if (l->is_in_entry && l->language->stage != STAGE_GEOMETRY)
        lower_invert_y(l);

    if (value)
        SPIRV_END_BLOCK(l->b, SpvOpReturnValue, value);
    else
        SPIRV_END_BLOCK(l->b, SpvOpReturn);
}

static void lower_demote(Lowerer *l)
{
    spirv_require(l->b, SpvCapabilityDemoteToHelperInvocation);
    SPIRV_DO(l->b, SpvOpDemoteToHelperInvocation);
}

static void lower_terminate_invocation(Lowerer *l)
{
    spirv_require_extension(l->b, "SPV_KHR_terminate_invocation", 6);
    SPIRV_END_BLOCK(l->b, SpvOpTerminateInvocation);
}

/* SPIR-V 1.6 deprecates OpKill. */
static void lower_discard(Lowerer *l)
{
    if (!lower_has_spirv(l, 6))
        SPIRV_END_BLOCK(l->b, SpvOpKill);
    else if (l->options->discard_terminates)
        lower_terminate_invocation(l);
    else
        lower_demote(l);
}

static void lower_jump(Lowerer *l, const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_BREAK:
        spirv_branch(l->b, state(l)->break_target);
        break;
    case STMT_CONTINUE:
        spirv_branch(l->b, state(l)->continue_target);
        break;
    case STMT_RETURN:
        lower_return(l, stmt->value ? lower_value(l, stmt->value) : 0);
        break;
    case STMT_DISCARD:
        lower_discard(l);
        break;
    case STMT_DEMOTE:
        lower_demote(l);
        break;
    case STMT_TERMINATE_INVOCATION:
        lower_terminate_invocation(l);
        break;
    case STMT_TERMINATE_RAY:
        SPIRV_END_BLOCK(l->b, SpvOpTerminateRayKHR);
        break;
    default:
        assert(stmt->kind == STMT_IGNORE_INTERSECTION);
        SPIRV_END_BLOCK(l->b, SpvOpIgnoreIntersectionKHR);
    }
}

/* Any statement */

static void lower_statement(Lowerer *l, const Stmt *stmt)
{
    l->b->at = stmt->at;
    if (!l->b->block) {
        declare_unreached(l, stmt);
        return;
    }

    switch (stmt->kind) {
    case STMT_EXPRESSION:
        lower_effects(l, stmt->value);
        break;
    case STMT_DECLARE:
        lower_declaration(l, stmt->symbol, stmt->value);
        break;
    case STMT_BLOCK:
        lower_body(l, stmt);
        break;
    case STMT_IF:
        lower_if(l, stmt);
        break;
    case STMT_LOOP:
    case STMT_DO:
        lower_loop(l, stmt);
        break;
    case STMT_SWITCH:
        lower_switch(l, stmt);
        break;
    default:
        lower_jump(l, stmt);
    }
}

void lower_statements(Lowerer *l, const Stmt *list)
{
    for (const Stmt *stmt = list; stmt; stmt = stmt->next) {
        if (!l->b->block)
            return;
        lower_statement(l, stmt);
    }
}
