/* What names are declared as. */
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
    bool needs_address : 1; /* it is indexed at run time, or passed by reference */
    bool is_redeclared : 1; /* of a built-in */
    bool is_live : 1;       /* a reachable function uses it */
    bool feeds_precise : 1;
    bool is_faulty : 1;   /* its declaration drew an error */
    bool is_compared : 1; /* a texture that a shadow sampler is made from */
    uint32_t scope;       /* how deeply nested */
    uint32_t index;       /* in order of creation */
    Location at;
    Name *name; /* null for a block without an instance name, or an unnamed parameter */
    struct Symbol *shadowed;
    const Type *type;
    Qualifiers qualifiers;
    union {
        struct {
            Expr *value;         /* of a constant or a specialization constant; a global's constant initialiser */
            Expr *default_value; /* `value`, if nothing is specialized */
            const BuiltinVariable *builtin;
            const Function *last_user;
            Indexing indexing;
        };
        struct {
            struct Symbol *block;
            uint32_t member;
        };
        Function *overloads;
    };
} Symbol;

typedef VECTOR(Symbol *) Symbols;

/* Loop, selection and function controls, from [[attributes]]. */
typedef struct Attribute {
    WordId word;
    uint32_t value;
    Location at;
    struct Attribute *next;
} Attribute;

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
    bool has_prototype, is_reachable, is_being_visited;
};

static inline Passing symbol_passing(const Symbol *parameter)
{
    const Qualifiers *qualifiers = &parameter->qualifiers;
    if (qualifiers->flags & (QUALIFIER_BY_REFERENCE | QUALIFIER_LITERAL))
        return qualifiers->flags & QUALIFIER_LITERAL ? PASS_CONST : PASS_REF;
    return qualifiers->storage == STORAGE_OUT ? PASS_OUT : qualifiers->storage == STORAGE_INOUT ? PASS_INOUT : PASS_IN;
}

/* Something outside the shader reads or writes its bytes, so its scalars are stored as declared. */
static inline bool symbol_has_external_layout(const Symbol *variable)
{
    unsigned storage = variable->qualifiers.storage;
    return !variable->is_parameter && (storage_is(storage, STORAGES_IN | STORAGES_OUT) ||
                                       (storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER | STORAGES_SHARED) &&
                                        type_is_block(type_without_arrays(variable->type))));
}

static inline bool symbol_is_specialization(const Symbol *symbol)
{
    return symbol->default_value && symbol->default_value != symbol->value;
}

#endif
