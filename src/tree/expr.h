/* Typed expressions. Every node has the same shape, so one walk serves all. Implicit conversions are nodes too.
 *
 * The depth of a tree is limited, except along the left operands of a chain such as a + b + c + ..., which may be of
 * any length. So a walk follows first operands with a loop, and recurses only into the others.
 *
 * An access is a subscript, a member or a swizzle. An access chain is an expression such as a.b[i].xy, and its base is
 * what the accesses start from. */
#ifndef DEMI_TREE_EXPR_H
#define DEMI_TREE_EXPR_H

#include "tree/symbol.h"

/* A name in backquotes is the member of Expr's union that the kind uses. */
typedef enum {
    EXPR_ERROR,     /* stands for an expression that has had its error */
    EXPR_CONSTANT,  /* `values` */
    EXPR_NULL,      /* all zeros, from {} */
    EXPR_STRING,    /* `string` */
    EXPR_VARIABLE,  /* `symbol` */
    EXPR_INDEX,     /* the operands are what is indexed, and the index */
    EXPR_MEMBER,    /* `member`; through a reference, if the operand is one */
    EXPR_SWIZZLE,   /* `swizzle` */
    EXPR_LENGTH,    /* a .length() that is not known yet */
    EXPR_CONVERT,   /* to the node's type */
    EXPR_CONSTRUCT, /* the operands are the arguments */
    EXPR_UNARY,
    EXPR_BINARY,   /* also &&, || and the comma */
    EXPR_SELECT,   /* ?: */
    EXPR_ASSIGN,   /* its operator is OP_NONE, or what a compound assignment or an increment does */
    EXPR_CALL,     /* `function` */
    EXPR_BUILTIN,  /* `builtin`: a call of a built-in function */
    EXPR_FUNCTION, /* `function`, as an argument of a built-in function */

    /* The rest are not values, and last only until the checker sees how they are used. */
    EXPR_TYPE,
    EXPR_NAME,   /* `name`, of a function or of nothing that is declared */
    EXPR_METHOD, /* `name` */
    EXPR_LIST,   /* an initialiser in braces */
} ExprKind;

/* The bits of an Expr's `flags`. */
enum {
    IS_SPECIALIZATION = 1 << 0, /* a constant expression over specialization constants */
    IS_NONUNIFORM = 1 << 1,
    IS_PRECISE = 1 << 2,    /* its value reaches a precise variable */
    IS_POSTFIX = 1 << 3,    /* an increment that yields the old value */
    IS_EXPLICIT = 1 << 4,   /* a conversion that a constructor asks for */
    IS_LITERAL = 1 << 5,    /* a constant as it was written */
    IS_INEXACT = 1 << 6,    /* a constant that lost digits of a literal by being a float */
    HAS_EFFECTS = 1 << 7,   /* it, or an expression within it, assigns or calls */
    IS_UNSUFFIXED = 1 << 8, /* a constant that was made from unsuffixed literals alone */
};

typedef struct {
    uint8_t count, components[4];
} Swizzle;

struct Expr {
    uint8_t kind, op; /* an ExprKind and an Operator */
    uint16_t flags : 14, precision : 2;
    Location at;
    uint32_t count; /* of operands */
    uint32_t depth; /* of the recursion that a walk needs; the left operands of a chain add none */
    const Type *type;
    union {
        const Value *values; /* one for each scalar in the type */
        const char *string;
        Symbol *symbol;
        Function *function;
        const BuiltinFunction *builtin;
        Name *name;
        uint32_t member; /* its position in the struct */
        Swizzle swizzle;
    };
    Expr *operands[];
};

/* Makes a node that inherits its operands' effects and non-uniformity, and the highest of their precisions. */
Expr *expr_new(Arena *arena, ExprKind kind, Location at, const Type *type, Expr *const *operands, uint32_t count);

static inline Expr *expr_new_leaf(Arena *arena, ExprKind kind, Location at, const Type *type)
{
    Expr *expr = arena_take(arena, sizeof *expr);
    *expr = (Expr){.kind = (uint8_t)kind, .at = at, .type = type};
    return expr;
}

/* Makes a constant of all zeros, and points `*values` at them for the caller to fill in. */
Expr *expr_new_constant(Arena *arena, Location at, const Type *type, Value **values);

/* Copies one node. The copy shares its operands. */
Expr *expr_copy(Arena *arena, const Expr *expr);

static inline bool expr_is_constant(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT;
}

static inline bool expr_is_constant_or_specialization(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT || expr->flags & IS_SPECIALIZATION;
}

/* Whether it picks a part of its first operand. */
static inline bool expr_is_access(const Expr *expr)
{
    return expr->kind == EXPR_INDEX || expr->kind == EXPR_MEMBER || expr->kind == EXPR_SWIZZLE;
}

/* Whether it takes a member through a buffer reference. */
static inline bool expr_is_dereference(const Expr *expr)
{
    return expr->kind == EXPR_MEMBER && expr->operands[0]->type->kind == TYPE_REFERENCE;
}

/* Returns the base of an access chain: a variable, a dereference or a computed value. */
Expr *expr_base(const Expr *expr);

/* Returns the variable that is the base of an access chain, or null if the base is something else. */
Symbol *expr_variable(const Expr *expr);

/* Whether it lies in a block, in a stage variable or behind a reference. See symbol_has_external_layout. */
bool expr_has_external_layout(const Expr *expr);

/* Returns the member that an EXPR_MEMBER picks. */
Member *expr_member_of(const Expr *member_access);

/* Returns the qualifiers of an access chain's base, with the flags of all the members that the chain passes through. In
 * a heap that holds descriptors, the innermost block's member takes the place of the base. */
Qualifiers expr_qualifiers(const Expr *expr);

/* Whether a constructor's operands are the members, elements or columns of its result, or the result itself. */
bool constructor_has_whole_parts(const Expr *constructor);

/* Returns how a call of a built-in function passes its argument at `index`. */
Passing builtin_passing(const Expr *call, uint32_t index);

/* Returns the argument for the parameter that the function's row calls `name`, or null if it has no such parameter. */
Expr *builtin_argument(const Expr *call, KnownId name);

/* Returns the value of that argument, or `otherwise` if there is none or it is not an EXPR_CONSTANT. */
uint64_t builtin_constant_or(const Expr *call, KnownId name, uint64_t otherwise);

/* Whether a call of a built-in function matches blocks within a window that its samplers give. */
static inline bool builtin_searches_window(const Expr *call)
{
    uint32_t opcode = call->builtin->instruction;
    return opcode == SpvOpImageBlockMatchWindowSADQCOM || opcode == SpvOpImageBlockMatchWindowSSDQCOM;
}

/* Returns a component of a constant. A scalar gives its one value for any index, as it does beside a vector. */
static inline Value expr_component(const Expr *constant, uint32_t index)
{
    return constant->values[constant->type->components == 1 ? 0 : index];
}

/* Compare and hash constant expressions, such as the sizes of arrays, by their structure. They may be null. */
bool expr_is_same(const Expr *a, const Expr *b);
uint64_t expr_hash(const Expr *expr);

const char *operator_spelling(Operator op);

/* Whether this is a product of linear algebra, such as a matrix times a vector, and not one of components. */
static inline bool operator_is_linear_product(Operator op, const Type *left, const Type *right)
{
    if (op != OP_MULTIPLY || !((left->holds | right->holds) & HOLDS_MATRIX))
        return false;
    return left->kind != TYPE_SCALAR && right->kind != TYPE_SCALAR;
}

/* Calls `visit` on a node, and then walks its operands if that returned true. The first operand is walked last. `expr`
 * may be null. */
typedef bool ExprVisitor(void *context, Expr *expr);
void expr_walk(Expr *expr, ExprVisitor *visit, void *context);

#endif
