/* Typed expressions. Every node has the same shape, so one walk serves all; implicit conversions are nodes too. */
#ifndef DEMI_TREE_EXPR_H
#define DEMI_TREE_EXPR_H

#include "tree/symbol.h"

/* One component of a constant, holding a value of its own type: a float is already rounded to its format, and an
 * integer is extended from its width by its sign. A bool is 0 or 1. */
typedef union {
    double real;
    int64_t integer;
    uint64_t bits;
} Value;

typedef enum {
    EXPR_ERROR,
    EXPR_CONSTANT,
    EXPR_NULL, /* all zeros, from {} */
    EXPR_STRING,
    EXPR_VARIABLE,
    EXPR_INDEX,
    EXPR_MEMBER, /* through a reference, if the operand is one */
    EXPR_SWIZZLE,
    EXPR_LENGTH, /* when it is not known yet */
    EXPR_CONVERT,
    EXPR_CONSTRUCT,
    EXPR_UNARY,
    EXPR_BINARY, /* with && and || and the comma */
    EXPR_SELECT,
    EXPR_ASSIGN, /* `op` is OP_NONE, or what a compound assignment or an increment does */
    EXPR_CALL,
    EXPR_BUILTIN,
    EXPR_FUNCTION, /* as an argument of a built-in */
    /* The rest are not values, and last only until the checker sees how they are used. */
    EXPR_TYPE,
    EXPR_NAME, /* of a function, or of nothing */
    EXPR_METHOD,
    EXPR_LIST, /* an initialiser in braces */
} ExprKind;

/* clang-format off */
#define OPERATORS(X) \
    X(NONE, "") \
    X(ADD, "+") X(SUBTRACT, "-") X(MULTIPLY, "*") X(DIVIDE, "/") X(REMAINDER, "%") \
    X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") X(BIT_AND, "&") X(BIT_OR, "|") X(BIT_XOR, "^") \
    X(LESS, "<") X(GREATER, ">") X(LESS_EQUAL, "<=") X(GREATER_EQUAL, ">=") X(EQUAL, "==") X(NOT_EQUAL, "!=") \
    X(AND, "&&") X(OR, "||") X(XOR, "^^") X(COMMA, ",") \
    X(PLUS, "+") X(NEGATE, "-") X(NOT, "!") X(COMPLEMENT, "~")
/* clang-format on */

typedef enum {
#define X(id, spelling) OP_##id,
    OPERATORS(X)
#undef X
        OP_COUNT
} Operator;

enum {
    IS_SPECIALIZATION = 1 << 0, /* a constant expression over specialization constants */
    IS_NONUNIFORM = 1 << 1,
    IS_PRECISE = 1 << 2,
    IS_POSTFIX = 1 << 3,  /* an increment that yields the old value */
    IS_EXPLICIT = 1 << 4, /* a conversion that a constructor asks for */
    IS_LITERAL = 1 << 5,  /* a constant as it was written */
    IS_INEXACT = 1 << 6,  /* a float literal that a double would hold more closely */
    HAS_EFFECTS = 1 << 7, /* it assigns or calls */
};

typedef struct {
    uint8_t count, components[4];
} Swizzle;

struct Expr {
    uint8_t kind, op;
    uint16_t flags : 14, precision : 2;
    Location at;
    uint32_t count;
    uint32_t depth; /* of the recursion that a walk needs; the left operands of a chain cost none */
    const Type *type;
    union {
        const Value *values;
        const char *string;
        Symbol *symbol;
        Function *function;
        const BuiltinFunction *builtin;
        Name *name;
        uint32_t member;
        Swizzle swizzle;
    };
    Expr *operands[];
};

/* Takes over the operands' depth, effects and non-uniformity, and their highest precision. */
Expr *expr_new(Arena *arena, ExprKind kind, Location at, const Type *type, Expr *const *operands, uint32_t count);

static inline Expr *expr_new_leaf(Arena *arena, ExprKind kind, Location at, const Type *type)
{
    Expr *expr = arena_take(arena, sizeof *expr);
    *expr = (Expr){.kind = (uint8_t)kind, .at = at, .type = type};
    return expr;
}

/* A constant whose values, zero for now, the caller fills in through `*values`. */
Expr *expr_new_constant(Arena *arena, Location at, const Type *type, Value **values);

Expr *expr_copy(Arena *arena, const Expr *expr);

static inline bool expr_is_constant(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT;
}

static inline bool expr_is_constant_or_specialization(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT || expr->flags & IS_SPECIALIZATION;
}

/* It picks a part of its first operand. */
static inline bool expr_is_access(const Expr *expr)
{
    return expr->kind == EXPR_INDEX || expr->kind == EXPR_MEMBER || expr->kind == EXPR_SWIZZLE;
}

static inline bool expr_is_dereference(const Expr *expr)
{
    return expr->kind == EXPR_MEMBER && expr->operands[0]->type->kind == TYPE_REFERENCE;
}

/* The start of a run of accesses: a variable, a dereference or a computed value. */
Expr *expr_base(const Expr *expr);

/* The variable that a run of accesses starts from, or null. */
Symbol *expr_variable(const Expr *expr);

Member *expr_member_of(const Expr *member_access);

/* The storage, and all the flags, of the variable and members that a run of accesses passes through. */
Qualifiers expr_qualifiers(const Expr *expr);

/* The argument for the built-in's parameter of this name, or null. */
Expr *builtin_argument(const Expr *call, WordId name);

/* Its value, if the call has it and it is a plain constant. */
uint64_t builtin_constant_or(const Expr *call, WordId name, uint64_t otherwise);

/* A constant's component; a scalar stands for all of them. */
static inline Value expr_component(const Expr *constant, uint32_t index)
{
    return constant->values[constant->type->components == 1 ? 0 : index];
}

/* Equality and hashing of constant expressions, which may be null, by what they say. */
bool expr_is_same(const Expr *a, const Expr *b);
uint64_t expr_hash(const Expr *expr);

const char *operator_spelling(Operator op);

static inline bool operator_compares(Operator op)
{
    return op >= OP_LESS && op <= OP_NOT_EQUAL;
}

/* A product of linear algebra, and not of components. */
static inline bool operator_is_linear_product(Operator op, const Type *left, const Type *right)
{
    return op == OP_MULTIPLY && (left->holds | right->holds) & HOLDS_MATRIX && left->kind != TYPE_SCALAR &&
           right->kind != TYPE_SCALAR;
}

/* The bits that a module stores for `value`, and back. */
uint64_t value_encode(ScalarId scalar, Value value);
Value value_decode(ScalarId scalar, uint64_t bits);

/* Calls `visit` on each node, parents first, except below those for which it returns false. */
typedef bool ExprVisitor(void *context, Expr *expr);
void expr_walk(Expr *expr, ExprVisitor *visit, void *context);

#endif
