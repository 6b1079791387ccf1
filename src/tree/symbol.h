/* What a shader declares: variables, types and functions. */
#ifndef DEMI_TREE_SYMBOL_H
#define DEMI_TREE_SYMBOL_H

#include "tree/type.h"

typedef struct Function Function;

typedef enum {
    SYMBOL_VARIABLE,
    SYMBOL_MEMBER, /* of a block that has no instance name */
    SYMBOL_TYPE,
    SYMBOL_FUNCTION,
    SYMBOL_BLOCK_NAME, /* only reserves the name */
} SymbolKind;

typedef struct Symbol {
    uint8_t kind;
    bool is_parameter : 1;
    bool is_used : 1, is_written : 1;
    bool needs_address : 1;     /* it is indexed at run time, or passed by reference */
    bool is_redeclared : 1;     /* it is built in, and the shader has declared it again */
    bool is_live : 1;           /* a reachable function uses it */
    bool feeds_precise : 1;     /* its value reaches a precise variable */
    bool is_moved : 1;          /* a half in this local is stored as a half again, with no arithmetic */
    bool is_moved_in_parts : 1; /* that half is taken out of its vector on the way */
    bool is_computed : 1;       /* a global const whose value the entry point computes */
    bool is_faulty : 1;         /* its declaration drew an error */
    bool is_sampled : 1;        /* a texture that has been combined with a sampler */
    bool is_compared : 1;       /* the first such sampler was a samplerShadow */
    uint32_t scope;             /* 0 if it is built in, 1 if it is global, and more the deeper it is nested */
    uint32_t index;             /* in order of creation */
    Location at;
    Name *name;              /* null for a block without an instance name, or an unnamed parameter */
    struct Symbol *shadowed; /* what the name means outside this symbol's scope */
    const Type *type;
    Qualifiers qualifiers;
    union {
        /* SYMBOL_VARIABLE */
        struct {
            Expr *value;         /* of a constant or a specialization constant; a global's constant initialiser */
            Expr *default_value; /* the constant that `value` comes to when nothing is specialized */
            const BuiltinVariable *builtin;
            const Function *last_user; /* the last function to put this global in its `globals` */
            Indexing indexing;
        };

        /* SYMBOL_MEMBER */
        struct {
            struct Symbol *block;
            uint32_t member;
        };

        /* SYMBOL_FUNCTION */
        Function *overloads;
    };
} Symbol;

typedef VECTOR(Symbol *) Symbols;

/* Whether it lies in a descriptor heap: it is a heap block, or an array of resources that says so. */
static inline bool symbol_is_in_heap(const Symbol *symbol)
{
    return storage_is_heap(symbol->qualifiers.storage) ||
           layout_find(symbol->qualifiers.layout, LAYOUT_DESCRIPTOR_HEAP);
}

/* Whether it is declared outside all functions, or is built in. */
static inline bool symbol_is_global(const Symbol *symbol)
{
    return symbol->scope <= 1;
}

/* Loop, selection and function controls, from [[attributes]]. */
typedef struct Attribute {
    KnownId known;
    uint32_t value;
    Location at;
    struct Attribute *next;
} Attribute;

/* An edge of the call graph. */
typedef struct {
    Function *callee;
    Location at;
} Call;

struct Function {
    Name *name;
    Location at;
    uint32_t index;
    const Type *result;
    Qualifiers qualifiers; /* of the result */
    Symbols parameters;
    const Attribute *attributes;
    struct Stmt *body; /* null until it is defined */
    Function *next_overload;
    VECTOR(Call) calls;
    Symbols globals; /* that it names */
    bool has_prototype;
    bool is_reachable;     /* the module will hold it */
    bool is_visited;       /* the search of the call graph has come to it */
    bool is_being_visited; /* and has not left it yet */
};

/* The spirv_instruction that the function stands for, or null if it is an ordinary function. */
static inline const Intrinsic *function_instruction(const Function *function)
{
    return intrinsic_find(function->qualifiers.intrinsics, KNOWN_SPIRV_INSTRUCTION);
}

static inline Passing symbol_passing(const Symbol *parameter)
{
    const Qualifiers *qualifiers = &parameter->qualifiers;
    if (qualifiers->flags & (QUALIFIER_BY_REFERENCE | QUALIFIER_LITERAL))
        return qualifiers->flags & QUALIFIER_LITERAL ? PASS_CONST : PASS_REF;
    if (qualifiers->storage == STORAGE_OUT)
        return PASS_OUT;
    return qualifiers->storage == STORAGE_INOUT ? PASS_INOUT : PASS_IN;
}

/* Whether the variable is an input, an output or a block. Its bytes have a layout that others rely on, so its scalars
 * are stored as they are declared, and are never widened. */
static inline bool symbol_has_external_layout(const Symbol *variable)
{
    if (variable->is_parameter)
        return false;

    unsigned storage = variable->qualifiers.storage;
    if (storage_is(storage, STORAGES_IN | STORAGES_OUT) || storage_is_heap(storage))
        return true;
    return storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER | STORAGES_SHARED) &&
           type_is_block(type_without_arrays(variable->type));
}

/* Three kinds of built-in have another type in SPIR-V: a 64-bit mask is a uvec4, a 3x4 matrix is transposed, and AMD's
 * size of a subgroup is unsigned like the others. */
static inline bool symbol_has_other_spirv_type(const Symbol *variable)
{
    if (!variable->builtin)
        return false;

    const Type *type = variable->type;
    bool is_transposed = type->kind == TYPE_MATRIX && type->columns == 3;
    bool is_signed_size = variable->builtin->builtin == SpvBuiltInSubgroupSize && type->scalar == SCALAR_INT;
    return is_transposed || is_signed_size || type_is_scalar_of(type, SCALAR_UINT64);
}

/* Lowering carries a value when it keeps the ids of the value's pieces, and does not store it in a variable. That costs
 * an instruction for each piece, so only values of up to this many scalars are carried. */
enum { MOST_CARRIED_COMPONENTS = 256 };

static inline bool type_can_be_carried(const Type *type)
{
    return type->components <= MOST_CARRIED_COMPONENTS && !(type->holds & (HOLDS_SPECIALIZED | HOLDS_UNSIZED));
}

/* A local needs no variable if it keeps its initial value, and nothing needs a pointer to it. */
static inline bool symbol_can_be_carried(const Symbol *local)
{
    return !local->is_written && !local->needs_address && type_can_be_carried(local->type);
}

/* Whether it is a specialization constant, or a constant that is computed from one. */
static inline bool symbol_is_specialization(const Symbol *symbol)
{
    return symbol->default_value && symbol->default_value != symbol->value;
}

#endif
