/* The initialisers of variables, constants and specialization constants (GLSL 4.3.3, 4.11). */
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"

#include <assert.h>

struct ConstantIds {
    Map owners; /* symbols, by constant_id */
};

static struct ConstantIds *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->constant_ids);
}

/* An id belongs to one constant, though each source of the stage may declare that constant. */
static void claim_constant_id(Checker *c, Symbol *constant, const LayoutItem *id)
{
    MapValue *owner = map_slot(c->arena, &state(c)->owners, id->value);
    if (!owner->pointer)
        owner->pointer = constant;
    else if (owner->pointer != sources_find(c, constant->name, SYMBOL_VARIABLE))
        check_error(c, id->at, "constant_id %u is already used", id->value);
}

static void initialize_specialization(Checker *c, Symbol *constant, const LayoutItem *id, Expr *value)
{
    claim_constant_id(c, constant, id);
    if (value->type->kind != TYPE_SCALAR)
        check_error(c, id->at, "only a scalar can have a constant_id");
    if (!expr_is_constant(value))
        check_error(c, id->at,
                    "a constant_id needs a plain default, not one that follows from another specialization constant");

    /* The default is a copy, because symbol_is_specialization looks for two different pointers. */
    constant->value = fold_default(c, value);
    constant->default_value = expr_copy(c->arena, constant->value);
}

static void initialize_constant(Checker *c, Symbol *constant, Expr *value)
{
    assert(expr_is_constant_or_specialization(value));

    const LayoutItem *id = layout_find(constant->qualifiers.layout, LAYOUT_CONSTANT_ID);
    if (id) {
        initialize_specialization(c, constant, id, value);
    } else {
        constant->value = value;
        constant->default_value = fold_default(c, value);
    }

    if (symbol_is_specialization(constant) && !sources_find(c, constant->name, SYMBOL_VARIABLE))
        declare_global(c, constant);
}

void variable_specialize(Checker *c, Location at, Symbol *constant, const LayoutItem *id)
{
    if (symbol_is_specialization(constant)) {
        check_error(c, at, "'%N' is already a specialization constant", constant->name);
        return;
    }
    CHECK_PORTABLE(c, constant->builtin && !constant->is_used, at,
                   "only a built-in constant that is not yet used can be given a constant_id afterwards");

    constant->qualifiers.layout = layout_inherit(c->arena, constant->qualifiers.layout, id, LAYOUT_CONSTANT_ID);
    initialize_specialization(c, constant, id, constant->value);

    /* A built-in constant that needs a capability is among the globals already. */
    if (!constant->builtin || constant->builtin->need.capabilities[0] == SPIRV_NONE)
        declare_global(c, constant);
}

/* Some constant expressions can be neither folded nor specialized, so the entry point computes them. They start from an
 * operation on long vectors or cooperative matrices, or from choosing or comparing composites by specialization
 * constants. Float arithmetic on specialization constants is no such start, since GL_KHR_vulkan_glsl leaves it out. */
static bool starts_computed_constant(const Expr *expr)
{
    if (expr->kind == EXPR_VARIABLE)
        return expr->symbol->qualifiers.storage == STORAGE_CONST;

    for (uint32_t i = 0; i < expr->count; i++)
        if (!type_is_basic(expr->operands[i]->type))
            return true;
    return expr_is_access(expr) || expr->kind == EXPR_SELECT;
}

/* An ExprVisitor, whose context is a bool. It clears that if the node cannot be part of a computed constant. */
static bool check_computed_part(void *context, Expr *expr)
{
    if (expr_is_constant_or_specialization(expr))
        return false;

    bool is_start = true;
    for (uint32_t i = 0; i < expr->count; i++)
        is_start &= expr_is_constant_or_specialization(expr->operands[i]);

    bool is_operator = !(expr->flags & HAS_EFFECTS) && expr->kind != EXPR_BUILTIN && expr->op != OP_COMMA;
    bool *is_allowed = context;
    *is_allowed &= is_operator && !expr_is_dereference(expr) && (!is_start || starts_computed_constant(expr));
    return *is_allowed;
}

static bool is_computed_constant(Expr *value)
{
    bool is_allowed = true;
    expr_walk(value, check_computed_part, &is_allowed);
    return is_allowed;
}

/* A `const` whose initialiser is no constant expression is a read-only variable, where that is allowed. */
static bool check_read_only_initializer(Checker *c, const Symbol *variable, Expr *value)
{
    if (!check_is_global(c))
        return check_require(c, value->at, FEATURE_VARIABLE_CONST);

    bool has_id = layout_find(variable->qualifiers.layout, LAYOUT_CONSTANT_ID) != NULL;
    if (has_id || (value->kind != EXPR_NULL && !is_computed_constant(value)))
        return check_fail(c, value->at, "a global const needs a constant initialiser");
    return true;
}

/* Returns the value to assign at run time, or null. */
static Expr *initialize_const(Checker *c, Symbol *variable, Expr *value)
{
    if (expr_is_constant_or_specialization(value)) {
        initialize_constant(c, variable, value);
        return NULL;
    }

    if (!check_read_only_initializer(c, variable, value))
        variable->type = c->types->error;
    variable->is_computed = check_is_global(c) && value->kind != EXPR_NULL;
    return value;
}

/* Whether the value can be the initialiser of an OpVariable. A reference is always made by an instruction. */
static bool is_static(const Expr *value)
{
    return value->kind == EXPR_NULL || (expr_is_constant(value) && value->type->kind != TYPE_REFERENCE);
}

/* Reports an initialiser that a global with this storage qualifier cannot have. */
static bool check_qualified_initializer(Checker *c, unsigned storage, const Expr *value)
{
    if (storage == STORAGE_UNIFORM) {
        if (!check_require(c, value->at, FEATURE_UNIFORM_INITIALIZERS))
            return false;
        if (!is_static(value))
            return check_fail(c, value->at, "a uniform's initialiser must be constant");
        return true;
    }

    /* GL_EXT_null_initializer lets shared memory start as zeros. */
    if (storage == STORAGE_SHARED && value->kind == EXPR_NULL)
        return true;
    return check_fail(c, value->at, "this %s variable cannot have an initialiser", storage_spelling(storage));
}

/* Returns the value to assign at run time, or null. */
static Expr *initialize_global(Checker *c, Symbol *variable, Expr *value)
{
    unsigned storage = variable->qualifiers.storage;
    if (storage != STORAGE_NONE && !check_qualified_initializer(c, storage, value))
        return value;

    if (is_static(value)) {
        variable->value = value;
        return NULL;
    }

    if (!(value->flags & IS_SPECIALIZATION))
        check_require(c, value->at, FEATURE_VARIABLE_GLOBALS);
    return value;
}

Expr *variable_initialize(Checker *c, Symbol *variable, Expr *initializer)
{
    bool is_const = variable->qualifiers.storage == STORAGE_CONST;
    if (!initializer) {
        if (is_const) {
            check_error(c, variable->at, "a const needs an initialiser");
            variable->type = c->types->error;
        }
        return NULL;
    }

    /* A variable outlives a bad initialiser, unless it needed that for its value or its size. */
    Expr *value = expr_initializer(c, variable->type, initializer);
    if (expr_is_error(value)) {
        if (is_const || variable->type->holds & HOLDS_UNSIZED)
            variable->type = value->type;
        return NULL;
    }

    variable->type = value->type;
    if (is_const)
        return initialize_const(c, variable, value);
    if (check_is_global(c))
        return initialize_global(c, variable, value);
    return value;
}
