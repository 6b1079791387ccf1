/* The optimiser's form of a program: SSA, with control flow as a tree.
 *
 * A Node is a SPIR-V instruction whose operands point to other nodes. Types, constants and global variables are nodes
 * too. There are no basic blocks. A function's body is a list of nodes, and a selection, a switch or a loop is one
 * node, a *construct*, whose *arms* are lists in their turn. So a pass cannot break SPIR-V's rules for structured
 * control flow by accident, and blocks are made up only when the module is written.
 *
 * Each list ends with its only *terminator*: a jump, or an instruction such as OpReturn. A jump goes to a *join*, which
 * is where an arm starts or a construct ends, and it carries a value for each phi of that join. It may go to:
 *
 *   - the merge of the selection whose arm it ends;
 *   - the next arm of the switch or loop whose arm it ends, which for a loop's second arm is its first;
 *   - the merge of the innermost switch or loop (a break);
 *   - the second arm of the innermost loop (a continue).
 *
 * A value may be used wherever its definition dominates, which can be after the construct that defines it. */
#ifndef DEMI_OPT_IR_H
#define DEMI_OPT_IR_H

#include "number/value.h"
#include "opt/opt.h"
#include "spirv/effects.h"

#include <assert.h>

typedef struct Node Node;
typedef VECTOR(Node *) Nodes;

/* The opcodes that stand for control flow. */
enum {
    IR_IF = SpvOpSelectionMerge, /* operand 0 is the condition, and the arms are for true and false */
    IR_SWITCH = SpvOpSwitch,     /* operand 0 is the selector. With a constant one, it is only a target for breaks */
    IR_LOOP = SpvOpLoopMerge,    /* the operands are its hints, and the arms its body and its continuing part */
    IR_JUMP = SpvOpBranch,
};

enum { ARM_TRUE, ARM_FALSE };
enum { ARM_BODY, ARM_CONTINUING };

/* The operands of an OpExtInst. */
enum { EXT_SET, EXT_INSTRUCTION, EXT_ARGUMENTS };

enum {
    NODE_GLOBAL = 1 << 0,
    NODE_CONSTANT = 1 << 1, /* its value is known, so it is not a specialization constant */
    NODE_DEBUG = 1 << 2,    /* a DebugDeclare or a DebugValue, which keeps nothing alive */
    NODE_HOISTED = 1 << 14, /* it is still to be moved to another list (rebuild/hoist.c) */

    /* Decorations that follow a value. */
    NODE_RELAXED = 1 << 3,
    NODE_PRECISE = 1 << 4,
    NODE_NONUNIFORM = 1 << 5,
    NODE_DECORATIONS = NODE_RELAXED | NODE_PRECISE | NODE_NONUNIFORM,
    NODE_ANNOTATED = 1 << 13, /* it has some other decoration, or long vectors, so it is kept as it is */

    /* What a variable is decorated as. */
    VARIABLE_VOLATILE = 1 << 6, /* or coherent */
    VARIABLE_RESTRICT = 1 << 7,
    VARIABLE_ALIASED = 1 << 8,

    /* How a Function or Private variable, or a parameter that points to one, is used (promotion.c). */
    VARIABLE_READ = 1 << 9,
    VARIABLE_WRITTEN = 1 << 10,
    VARIABLE_ADDRESSED = 1 << 11, /* in a way that needs it to be in memory */
    VARIABLE_USES = VARIABLE_READ | VARIABLE_WRITTEN | VARIABLE_ADDRESSED,
    VARIABLE_PROMOTED = 1 << 12, /* it is to become SSA values */
};

/* Kinds of memory. A store to one never changes another. */
typedef enum {
    REGION_LOCAL, /* Function and Private, which no other invocation sees */
    REGION_WORKGROUP,
    REGION_BUFFER, /* buffers, buffer references and images, which may all alias */
    REGION_OTHER,  /* outputs and payloads, some of which other invocations see */
    REGION_COUNT,
    REGION_CONSTANT = REGION_COUNT, /* nothing changes it while the shader runs */
} Region;

/* Sets of regions, a bit each. */
enum { REGIONS_ALL = (1 << REGION_COUNT) - 1, REGIONS_SHARED = REGIONS_ALL & ~(1 << REGION_LOCAL) };

typedef union {
    Node *node;
    uintptr_t literal;
} NodeOperand;

typedef struct {
    NumberType number;    /* of a scalar, or of the components of a vector or matrix; its kind is KIND_NONE otherwise */
    uint32_t length;      /* how many components, columns, elements or members it has; 0 if that is not known */
    uint32_t leaves;      /* how many SSA values a variable of it would become; 0 if it cannot be promoted */
    bool is_storage_only; /* it holds a narrow scalar that the module may load, store and convert, and no more */
    bool is_volatile;     /* a member is volatile or coherent */
    bool is_buffer_block;
} TypeFacts;

struct Node {
    Node *next;
    Node *type;        /* null if it has none */
    Node *replacement; /* see node_current */
    union {
        struct Construct *construct;
        struct Edge *edge;         /* of a jump */
        struct Join *join;         /* of a phi, whose operand 0 is its index there */
        struct Function *function; /* of an OpFunction */
        TypeFacts *facts;          /* of a type */
        Node *memory;              /* of a read or a store: the state before it (rebuild/memory.c) */
        Id annotated;              /* with NODE_ANNOTATED: the id that has the decorations in the input */
        uint32_t slot;             /* of a promoted variable (rebuild/slots.c) */
    };

    uint32_t number;   /* its id in the input, or else a new one. Hashes and orders use it, and never an address */
    uint32_t origin;   /* in Program.origins */
    uint32_t place;    /* each pass has its own meaning for it, such as the block that defines the node */
    uint32_t literals; /* a bit for each operand that is no node; the last bit stands for all that follow */
    uint16_t opcode, count, flags;
    uint8_t effect : 4, region : 4; /* a SpirvEffect; and for a load or store, a Region */
    uint8_t live;                   /* dead.c */
    NodeOperand operands[];         /* those after the type and the result */
};

typedef struct Edge {
    struct Join *target;
    Node *jump;
    Node **arguments;  /* for each of the target's phis */
    struct Edge *next; /* to the same target */
    Id block;          /* that it leaves, while a module is read or written */
} Edge;

typedef struct Join {
    Node *owner; /* the construct */
    Node **phis; /* dead.c sets those that it removes to null */
    Edge *edges; /* they are listed only once the function has been rebuilt */
    uint32_t phi_count, edge_count;
    union {
        struct Label *label; /* while it is being rebuilt */
        uint32_t mark;       /* for any other pass */
    };
} Join;

typedef struct {
    Node *first;
    Join *start;           /* null for an arm of a selection */
    Node *entry;           /* the jump by which a switch, or a loop's first arm, is entered; it is in no list */
    const uint64_t *cases; /* the values that choose an arm of a switch */
    uint32_t case_count;
    bool is_default;
} Arm;

typedef struct Construct {
    Join *merge;
    uint32_t control; /* the hints of a selection or a switch */
    uint32_t arm_count;
    Arm arms[];
} Construct;

/* Where in the source a node came from. Each member may be null. */
typedef struct {
    Node *line; /* an OpLine or a DebugLine */
    Node *scope, *inlined_at;
} Origin;

typedef struct {
    struct Function *callee;
    const Node *node;
    uint32_t depth;        /* of the constructs around it */
    bool is_in_continuing; /* of some loop */
} Call;

typedef struct Function {
    Node *node;
    Nodes parameters, variables;
    Node *body;
    Node *description; /* its DebugFunctionDefinition, or null */
    bool has_early_return;

    /* calls.c */
    VECTOR(Call) calls;  /* those that it makes; an instruction that takes a function counts as one */
    uint32_t call_count; /* of those to it */
    uint32_t size;       /* roughly, in words */
    uint32_t depth;      /* of its constructs */
    bool is_simple;      /* its only control flow is selections, and its callees' too */

    /* inlining.c */
    bool is_inlined; /* at every call */
    uint32_t inlined_size;

    uint32_t mark; /* each pass has its own meaning for it */
} Function;

/* A hash set of nodes, which are equal if they would compute the same value (table.c). */
typedef struct {
    Node **slots;
    uint32_t count, capacity;
} NodeTable;

typedef struct {
    Arena *arena;   /* for the program */
    Arena *scratch; /* for one pass over one function */
    jmp_buf *give_up;
    OptOptions options;
    const SpirvModule *input;

    Node **inputs; /* by id in the input */
    uint32_t next_number;
    Nodes globals; /* each after those that it uses, but for forward pointers */
    NodeTable known_globals;
    Nodes privates;               /* the Private variables */
    VECTOR(Function *) functions; /* after calls.c, those that are reached, each before those that it calls */
    Function *entry;
    VECTOR(Origin) origins; /* the first is nowhere */
    Node *glsl_set, *debug_set;
    uint32_t unrolling_budget; /* in words */
    uint64_t work_budget;      /* see rebuild_charge */

    bool has_float_controls; /* an execution mode says how floats round, or what becomes of subnormals */
    bool has_invariants;
    bool has_long_vectors;
    bool has_volatile_images; /* or coherent ones */
} Program;

/* ir.c */

/* Abandons the optimisation, so that the module stays as it was. */
_Noreturn void program_give_up(const Program *program);

/* Its operands are nodes, and are not yet set. Its effect is the opcode's. */
Node *node_new(Program *program, uint32_t opcode, Node *type, uint32_t count);

/* The copy has a number of its own, and is in no list. */
Node *node_copy(Program *program, const Node *node);

/* For a node that nothing points to. */
void node_discard(Program *program, Node *node);

/* Its operands are not yet set, and its arms are empty. */
Node *construct_new(Program *program, uint32_t opcode, uint32_t operand_count, uint32_t arm_count);

/* The jump is not yet among its target's edges. */
Node *jump_new(Program *program, Join *target);
void join_add_edge(Edge *edge);

/* A selection that jumps to `target` if the condition has this value, and otherwise does nothing. */
Node *exit_new(Program *program, Node *condition, bool when, Join *target);

/* If the node is such a selection, returns its arm that jumps away; otherwise -1. */
int exit_arm(const Node *node);

/* The link that points to a list's terminator. */
Node **list_last(Node **list);

/* The variable, parameter or other value that a chain of accesses starts from. */
Node *pointer_root(Node *pointer);

/* What stands for a node now. A pass that replaces a node only sets its `replacement`, and its users look here. */
static inline Node *node_current(Node *node)
{
    while (node->replacement)
        node = node->replacement;
    return node;
}

static inline bool node_has_literal(const Node *node, uint32_t index)
{
    return node->literals >> MIN(index, 31) & 1;
}

static inline Node *node_operand(const Node *node, uint32_t index)
{
    assert(index < node->count && !node_has_literal(node, index));
    return node->operands[index].node;
}

static inline uint32_t node_literal(const Node *node, uint32_t index)
{
    assert(index < node->count && node_has_literal(node, index));
    return (uint32_t)node->operands[index].literal;
}

static inline void node_set_literal(Node *node, uint32_t index, uint32_t literal)
{
    node->operands[index].literal = literal;
    node->literals |= 1U << MIN(index, 31);
}

static inline bool node_is_constant(const Node *node)
{
    return (node->flags & NODE_CONSTANT) != 0;
}

static inline bool node_is_construct(const Node *node)
{
    return node->opcode == IR_IF || node->opcode == IR_SWITCH || node->opcode == IR_LOOP;
}

/* An image or a sampler is loaded or made in the block that uses it. SPIR-V demands that of a sampled image, and
 * drivers trace each of them back to its descriptor. */
static inline bool node_is_image_or_sampler(const Node *node)
{
    uint32_t type = node->type->opcode;
    return type == SpvOpTypeImage || type == SpvOpTypeSampler || type == SpvOpTypeSampledImage;
}

static inline bool node_is_access_chain(const Node *node)
{
    return node->opcode == SpvOpAccessChain || node->opcode == SpvOpInBoundsAccessChain;
}

static inline bool node_is_return(const Node *node)
{
    return node->opcode == SpvOpReturn || node->opcode == SpvOpReturnValue;
}

static inline bool node_jumps_to(const Node *node, const Join *target)
{
    return node->opcode == IR_JUMP && node->edge->target == target;
}

/* table.c: returns where the table holds a node equal to this one, or else the empty slot where it would. The pointer
 * lasts until the next call. */
Node **table_slot(Arena *arena, NodeTable *table, const Node *node);

#endif
