/* What a name in an expression or a type refers to (GLSL 4.2). A built-in gets its symbol when it is first named. */
#include "check/builtin/builtin.h"
#include "check/expression/expression.h"
#include "check/lookup/lookup.h"

/* The tables list a built-in struct's fields under the struct's name. */
static bool is_builtin_struct(const Name *name)
{
    Span rows = known_names[name->known].variables;
    return rows.count && builtin_variables[rows.first].role == ROLE_FIELD;
}

Expr *type_expr_name(Checker *c, Location at, Name *name)
{
    if (!name->symbol && is_builtin_struct(name))
        builtin_variable_find(c, at, name);
    if (name->symbol && name->symbol->kind == SYMBOL_TYPE) {
        index_use(c->language->index, NOTE_SYMBOL, at, name, name->symbol);
        return type_expr(c, at, name->symbol->type);
    }

    Expr *expr = expr_new_leaf(c->arena, EXPR_NAME, at, c->types->none);
    expr->name = name;
    return expr;
}

/* Whether it can stand before the `=` in an argument of spirv_*(...). */
static bool is_intrinsic_setting(const Name *name)
{
    switch (name->known) {
    case KNOWN_ID:
    case KNOWN_SET:
    case KNOWN_EXTENSIONS:
    case KNOWN_CAPABILITIES:
        return true;
    default:
        return false;
    }
}

Expr *expr_name(Checker *c, Location at, Name *name)
{
    /* In `spirv_instruction(id = 3)`, `id` is the setting even if the shader has a variable of that name. */
    if (c->open_intrinsics && is_intrinsic_setting(name))
        return type_expr_name(c, at, name);

    /* A built-in's gate is checked at each use, so this is asked even if it has its symbol. */
    Symbol *symbol = name->symbol;
    if (known_names[name->known].variables.count && (!symbol || symbol->scope == SCOPE_LEVEL_BUILTIN))
        symbol = builtin_variable_find(c, at, name);

    if (symbol && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_MEMBER)) {
        index_use(c->language->index, NOTE_SYMBOL, at, name, symbol);
        return expr_of_symbol(c, at, symbol);
    }
    return type_expr_name(c, at, name);
}
