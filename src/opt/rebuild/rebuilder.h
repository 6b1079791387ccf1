/* Rebuilding: one walk over a function that writes it anew, as an interpreter would run it.
 *
 * For each node of the old body, the *source*, the walk works out what stands for it in the new one, and records that
 * as its `replacement`. Everything that is known at that point is used at once, so one optimisation feeds the next with
 * no further pass:
 *
 *   walk.c        goes through lists, and into the functions that are inlined
 *   control.c     selections and switches; a branch whose condition is constant is just followed
 *   select.c      small selections that become OpSelect
 *   loop.c        loops; unroll.c walks a body once for each trip; writes.c finds what a loop changes
 *   slots.c       what each promoted variable holds at this point; joins.c makes phis where paths meet
 *   variables.c   loads and stores of promoted variables; memory.c those of everything else
 *   values.c      reuses a value that is already there; fold.c, algebra.c, logic.c and composites.c simplify it first
 *   hoist.c       moves such a value up, if it is in another arm
 *   debug.c       lines, scopes and variables for debuggers
 *
 * SSA form is built as by Brandis and Moessenboeck, "Single-pass generation of static single-assignment form for
 * structured languages".
 *
 * A function here that walks some source returns the terminator that it ended at, *pending*, without acting on it: a
 * jump to the merge of a selection that has been folded away is no jump at all. It returns null if it came to the
 * source's end with nothing pending, or if the end cannot be reached, in which case `tail` is null. */
#ifndef DEMI_OPT_REBUILD_REBUILDER_H
#define DEMI_OPT_REBUILD_REBUILDER_H

#include "opt/dominance.h"
#include "opt/globals.h"

/* One leaf of a promoted variable. The first REGION_COUNT slots hold the states of memory instead, and have no type. */
typedef struct {
    Node *value; /* null if it is undefined */
    Node *type;
    const Node *declaration; /* the DebugDeclare of a variable that is this one leaf */
    uint32_t epoch;          /* in which its old value was last logged */
    uint32_t stamp, column;  /* joins.c: the latest table that has it, and its place there */
    uint32_t written_in;     /* writes.c: the stamp of the latest Writes that has it */
    bool is_relaxed;
} Slot;

typedef struct {
    uint32_t slot, epoch;
    Node *value;
} Change;

/* The state of the slots as a construct begins. */
typedef struct {
    uint32_t log_length, slot_count;
    uint32_t outer_epoch, epoch;
} Checkpoint;

typedef struct {
    Node *node;
    uint32_t block; /* at whose end it is to stand */
} Hoist;

typedef struct {
    Program *program;
    Arena *scratch;
    bool may_unroll;

    /* The new function so far. */
    Nodes variables;
    Node **tail; /* where the next node goes; null if it could not be reached */
    Dominance dominance;
    NodeTable values;
    VECTOR(Hoist) hoists;

    VECTOR(Slot) slots;
    VECTOR(Change) log; /* what slots held before they were changed */
    uint32_t epoch, epoch_count, stamp;

    Nodes copied_variables; /* of the source; they have replacements only for this function */
    const Node *loop_test;  /* the source's exit at the end of a continuing part, which has to stay a branch */

    uint32_t origin;  /* of the nodes that are emitted */
    Node *inlined_at; /* the DebugInlinedAt of the current call; null outside any, or without debug information */
} Rebuilder;

/* Some shapes of code, such as a switch whose every case sets another variable, have an SSA form of quadratic size. The
 * steps that could add up to that are counted, and past a budget the optimiser gives up. */
static inline void rebuild_charge(Rebuilder *r, uint64_t steps)
{
    if (steps > r->program->work_budget)
        program_give_up(r->program);
    r->program->work_budget -= steps;
}

/* walk.c */

const Node *rebuild_list(Rebuilder *r, Node *source);

/* Acts on a pending terminator, if there is one. */
void rebuild_terminator(Rebuilder *r, const Node *pending);

/* A copy of a node that uses the replacements of its operands. It is not yet emitted. */
Node *rebuild_draft(Rebuilder *r, const Node *source);

/* control.c */

const Node *rebuild_if(Rebuilder *r, const Node *source);
const Node *rebuild_switch(Rebuilder *r, const Node *source);

/* A switch with one arm, for the source's jumps to `exit` to break from. It is removed if none breaks early. */
typedef struct Wrapper Wrapper;
Wrapper *wrapper_open(Rebuilder *r, Join *exit);
const Node *wrapper_close(Rebuilder *r, Wrapper *wrapper, const Node *pending);

/* select.c: false, having done nothing, if the selection is better left as it is. */
bool rebuild_as_select(Rebuilder *r, const Node *source, Node *condition);

/* loop.c */
const Node *rebuild_loop(Rebuilder *r, const Node *source);

/* writes.c */

/* What a stretch of source does. */
typedef struct {
    const Node *loop;       /* that it is a part of */
    VECTOR(uint32_t) slots; /* that it may change */
    uint32_t stamp;
    uint32_t size; /* in words, with what it inlines */
    uint32_t break_count, continue_count;
    bool has_switch;
    bool has_lasting_loop; /* one that is unlikely to be unrolled */
} Writes;

Writes writes_start(Rebuilder *r, const Node *loop);

/* Adds the nodes of a list from `first` up to `end`, which may be null. */
void writes_add(Rebuilder *r, Writes *writes, const Node *first, const Node *end);

/* unroll.c */

/* The node after the test with which a loop's body starts, or the first node if it starts with none. */
const Node *loop_after_test(const Node *loop);

/* A guess, for a loop that the walk has not reached: it has the hint, and tests one variable against constants. */
bool loop_looks_unrollable(const Node *loop);

/* Whether the number of trips is known, and unrolling is wanted. `body` is about the body from loop_after_test on. */
bool loop_should_unroll(Rebuilder *r, const Node *loop, const Writes *body);
const Node *rebuild_unrolled(Rebuilder *r, const Node *loop, const Writes *body);

/* slots.c */

/* Returns the index of a new slot, which is undefined. Lowering `slots.count` frees it. */
uint32_t slot_new(Rebuilder *r, Node *type, bool is_relaxed);
void slot_set(Rebuilder *r, uint32_t index, Node *value);

static inline Node *slot_get(const Rebuilder *r, uint32_t slot)
{
    Node *value = r->slots.items[slot].value;
    return value ? node_current(value) : NULL;
}

/* The same, with OpUndef for null. */
Node *slot_value(Rebuilder *r, uint32_t slot);

Checkpoint slots_checkpoint(Rebuilder *r);

/* Gives each slot the value that it had at the checkpoint. */
void slots_undo(Rebuilder *r, const Checkpoint *checkpoint);

/* Keeps the slots as they are, and ends the checkpoint. */
void slots_release(Rebuilder *r, const Checkpoint *checkpoint);

/* joins.c */

/* A join of the new function that is still being jumped to. */
typedef struct Label {
    Join *source, *join;
    Checkpoint checkpoint; /* of its construct */
    uint32_t dominator;    /* of all the jumps so far */
    struct Arrival *arrivals;
} Label;

/* From now on, the source's jumps to `source` go to `join`. */
Label *label_new(Rebuilder *r, Join *source, Join *join, Checkpoint checkpoint);

/* Makes the jump that stands for one of the source's, from the current block. It is not emitted. */
Node *label_jump(Rebuilder *r, const Node *source);

/* Goes on from the start of an arm, or from a construct's merge. The second ends the checkpoint. */
void label_enter_arm(Rebuilder *r, Label *label, Arm *arm);
void label_enter_merge(Rebuilder *r, Label *label);

/* For a jump of the source that is the only way to its target, and so need not be made. */
void follow_jump(const Node *source);

Node *phi_new(Rebuilder *r, Join *join, uint32_t index, Node *type, uint16_t flags);

/* variables.c */

/* Gives slots to the promoted variables among these, and puts copies of the other Function ones in the new function. */
void variables_begin(Rebuilder *r, Nodes variables);

/* Whether a pointer of the source leads into a promoted variable. */
static inline bool pointer_is_promoted(Node *pointer)
{
    return (node_current(pointer_root(pointer))->flags & VARIABLE_PROMOTED) != 0;
}

/* Where such a pointer leads. */
typedef struct {
    uint32_t slot;    /* its first */
    Node *type;       /* of what it points to */
    Node *indices[2]; /* of the source, if it points into a leaf: a column, a component, or both */
    uint32_t index_count;
} Address;

Address variable_address(Node *pointer);
Node *variable_load(Rebuilder *r, Node *pointer);
void variable_store(Rebuilder *r, Node *pointer, Node *value);

/* memory.c */

/* These take drafts. The first is for a load or an image read. */
Node *memory_read(Rebuilder *r, Node *read);
void memory_store(Rebuilder *r, Node *store);

/* The regions that a node other than a plain store may change. */
unsigned memory_regions_changed(const Node *node);
void memory_forget(Rebuilder *r, unsigned regions);

/* A state of memory of which nothing is known. */
Node *memory_unknown(Rebuilder *r);

/* values.c */

/* Adds a node to the new function as it is. */
Node *rebuild_emit(Rebuilder *r, Node *node);

/* Returns a node that has the draft's value: a simpler one, an equal one that is already there, or else the draft,
 * which it emits. The draft must have no effect. */
Node *build_value(Rebuilder *r, Node *draft);

/* The same, without trying to simplify it. */
Node *build_as_is(Rebuilder *r, Node *draft);

/* A copy of a constant. It hides a value that spirv-val refuses even in code that never runs, such as a negative index.
 */
Node *build_hidden(Rebuilder *r, Node *constant);

/* A draft with these operands. */
Node *draft_new(Rebuilder *r, uint32_t opcode, Node *type, uint16_t flags, Node *const *operands, uint32_t count);
#define DRAFT(r, opcode, type, flags, ...)                                                                             \
    draft_new(r, opcode, type, flags, (Node *const[]){__VA_ARGS__}, sizeof((Node *[]){__VA_ARGS__}) / sizeof(Node *))

Node *build_extract(Rebuilder *r, Node *composite, uint32_t index);

/* Each of these returns null if it finds nothing simpler. The last two may also improve the draft in place. */
Node *fold_constants(Program *program, const Node *draft); /* fold.c */
Node *simplify_algebra(Rebuilder *r, Node *draft);         /* algebra.c */
Node *simplify_composite(Rebuilder *r, Node *draft);       /* composites.c */

/* logic.c, for algebra.c: comparisons, logical operators and selects. */
Node *simplify_logic(Rebuilder *r, Node *draft);

/* hoist.c */

/* Makes a node that has been emitted available at this point too. False if it may not be moved. */
bool hoist_value(Rebuilder *r, Node *node);

/* Until this is called on the finished body, a hoisted node has only changed its `place`. */
void hoists_finish(Rebuilder *r, Node **body);

/* debug.c */

void debug_set_origin(Rebuilder *r, const Node *source);

/* Returns the DebugInlinedAt for the code of a call that is inlined here, or null if there is no debug information. */
Node *debug_inlined_at(Rebuilder *r);

/* For a DebugDeclare or a DebugValue. */
void debug_rebuild(Rebuilder *r, const Node *source);

/* Tells debuggers what a slot that has a declaration holds from here on. */
void debug_describe_slot(Rebuilder *r, uint32_t slot);

#endif
