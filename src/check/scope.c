/* Scopes. A name points at its innermost symbol, which points at the one that it hides; closing a scope undoes that.
 * Built-ins are at level 0 and globals at level 1. */
#include "check/checker.h"

uint32_t scope_open(Checker *c, ScopeKind kind)
{
    Scope scope = VECTOR_LAST(c->scopes);
    bool is_loop = kind == SCOPE_LOOP || kind == SCOPE_DO;
    bool is_body = kind == SCOPE_BLOCK && (scope.kind == SCOPE_LOOP || scope.kind == SCOPE_FUNCTION);
    bool is_es100_body = scope.kind == SCOPE_FUNCTION && c->language->version == 100;
    scope.level += !is_body || is_es100_body;
    scope.kind = kind;
    scope.first_symbol = c->declared.count;
    scope.is_in_loop |= is_loop;
    scope.can_break |= is_loop;
    scope.is_conditional |= is_loop || kind == SCOPE_PLAIN;
    VECTOR_PUSH(c->arena, c->scopes, scope);
    return c->scopes.count - 1;
}

void scope_close(Checker *c, uint32_t depth)
{
    if (depth >= c->scopes.count)
        return;
    while (c->declared.count > c->scopes.items[depth].first_symbol) {
        const Symbol *symbol = c->declared.items[--c->declared.count];
        symbol->name->symbol = symbol->shadowed;
    }
    c->scopes.count = depth;
    if (check_is_global(c))
        c->function = &c->unit->initializer;
}

Symbol *symbol_new(Checker *c, SymbolKind kind, Location at, Name *name, const Type *type)
{
    Symbol *symbol = ARENA_NEW(c->arena, Symbol);
    symbol->kind = (uint8_t)kind;
    symbol->scope = VECTOR_LAST(c->scopes).level;
    symbol->index = c->unit->symbol_count++;
    symbol->at = at;
    symbol->name = name;
    symbol->type = type;
    return symbol;
}

Symbol *scope_find_here(const Checker *c, const Name *name)
{
    Symbol *symbol = name->symbol;
    return symbol && symbol->scope == VECTOR_LAST(c->scopes).level && symbol->at ? symbol : NULL;
}

bool scope_check_name(Checker *c, Location at, const Name *name)
{
    enforce_limit(c->diagnostics, at, name->length, LIMIT_NAME_LENGTH, "characters in a name");
    if (strncmp(name->text, "gl_", 3) == 0 && !check_has(c, FEATURE_RESERVED_NAMES))
        return check_that(c, false, at, "'%N' is reserved: it starts with gl_", name);
    return check_that(c, c->language->version != 100 || !strstr(name->text, "__"), at,
                      "'%N' is reserved: it holds two underscores in a row", name);
}

void scope_bind(Checker *c, Symbol *symbol)
{
    symbol->shadowed = symbol->name->symbol;
    symbol->name->symbol = symbol;
    VECTOR_PUSH(c->arena, c->declared, symbol);
}

bool scope_declare(Checker *c, Symbol *symbol)
{
    const Symbol *earlier = scope_find_here(c, symbol->name);
    if (earlier) {
        check_error(c, symbol->at, "'%N' is already declared", symbol->name);
        report_note(c->diagnostics, earlier->at, "the earlier declaration");
        return false;
    }
    scope_bind(c, symbol);
    return scope_check_name(c, symbol->at, symbol->name);
}

/* Built-ins appear when first named, and outlast the scope that named them. */
void scope_declare_builtin(Symbol *symbol)
{
    Symbol **slot = &symbol->name->symbol;
    while (*slot && (*slot)->scope > 0)
        slot = &(*slot)->shadowed;
    symbol->scope = 0;
    *slot = symbol;
}

/* A poisoned symbol has no location, so that a real declaration may follow it. */
void scope_poison(Checker *c, Name *name)
{
    const Word *word = &words[name->word];
    if (!name->symbol && word->functions.count == 0 && word->variables.count == 0 && word->keywords.count == 0)
        scope_bind(c, symbol_new(c, SYMBOL_VARIABLE, 0, name, c->types->error));
}
