/* Scopes (GLSL 4.2). A name points at its innermost symbol, which points at the one that it hides, so looking a name
 * up costs nothing. Closing a scope gives each of its names back the symbol that was hidden. */
#include "check/checker.h"

/* The braces of a loop's or a function's body start no new level, so what they declare clashes with the loop's
 * variable or with a parameter. */
static bool shares_level(Checker *c, ScopeKind outer, ScopeKind inner)
{
    if (inner != SCOPE_BLOCK)
        return false;
    if (outer == SCOPE_FUNCTION)
        return check_has(c, FEATURE_BODY_IN_PARAMETER_SCOPE);
    return outer == SCOPE_LOOP;
}

uint32_t scope_open(Checker *c, ScopeKind kind)
{
    Scope scope = VECTOR_LAST(c->scopes);
    if (!shares_level(c, scope.kind, kind))
        scope.level++;
    scope.kind = kind;
    scope.first_symbol = c->declared.count;

    bool is_loop = kind == SCOPE_LOOP || kind == SCOPE_DO;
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

    if (c->language->index)
        index_close_scopes(c->language->index, c->declared.count);
    c->scopes.count = depth;
    if (check_is_global(c)) {
        c->function = &c->unit->initializer;
        c->language->progress = PROGRESS_AMONG_GLOBALS;
    }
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
    if (!symbol || symbol->scope != VECTOR_LAST(c->scopes).level)
        return NULL;

    /* A symbol from scope_poison has no location. It is passed over, so that a real declaration may follow it. */
    return symbol->at ? symbol : NULL;
}

/* Whether this version reserves a word that the scanner leaves as a name, since it is a layout qualifier or since
 * glslang accepts it (GLSL 3.6). */
static bool is_reserved_word(const Checker *c, const Name *name)
{
    switch (name->known) {
    case KNOWN_PACKED:
        return check_has(c, FEATURE_RESERVED_PACKED);
    case KNOWN_ROW_MAJOR:
        return check_has(c, FEATURE_RESERVED_ROW_MAJOR);
    case KNOWN_IMAGE1DSHADOW:
    case KNOWN_IMAGE2DSHADOW:
    case KNOWN_IMAGE1DARRAYSHADOW:
    case KNOWN_IMAGE2DARRAYSHADOW:
        return check_has(c, FEATURE_RESERVED_SHADOW_IMAGES);
    case KNOWN_LOWP:
    case KNOWN_MEDIUMP:
    case KNOWN_HIGHP:
    case KNOWN_PRECISION:
        return check_has(c, FEATURE_RESERVED_PRECISIONS);
    default:
        return false;
    }
}

static bool check_reserved_word(Checker *c, Location at, const Name *name)
{
    if (!is_reserved_word(c, name))
        return true;
    if (name->known == KNOWN_PACKED && !check_has(c, FEATURE_SINCE_140))
        return check_fail(c, at, "'%N' is a reserved word", name);

    report_warning(c->diagnostics, WARNING_PORTABILITY, at, "'%N' is a reserved word", name);
    return true;
}

static bool has_reserved_prefix(const Checker *c, const Name *name)
{
    return strncmp(name->text, "gl_", strlen("gl_")) == 0 && !check_has(c, FEATURE_RESERVED_NAMES);
}

bool scope_check_name(Checker *c, Location at, const Name *name)
{
    enforce_limit(c->diagnostics, at, name->length, LIMIT_NAME_LENGTH, "characters in a name");

    if (has_reserved_prefix(c, name))
        return check_fail(c, at, "'%N' is reserved: it starts with gl_", name);
    if (!check_has(c, FEATURE_DOUBLE_UNDERSCORES) && strstr(name->text, "__"))
        return check_fail(c, at, "'%N' is reserved: it holds two underscores in a row", name);
    return !name->known || check_reserved_word(c, at, name);
}

void scope_check_tolerated_name(Checker *c, Location at, const Name *name)
{
    if (has_reserved_prefix(c, name))
        report_warning(c->diagnostics, WARNING_PORTABILITY, at, "'%N' is reserved: it starts with gl_", name);
    else
        scope_check_name(c, at, name);
}

/* Makes the symbol's name refer to it until the innermost scope closes. */
static void scope_bind(Checker *c, Symbol *symbol)
{
    symbol->shadowed = symbol->name->symbol;
    symbol->name->symbol = symbol;
    VECTOR_PUSH(c->arena, c->declared, symbol);
    index_declare(c->language->index, NOTE_SYMBOL, symbol->at, symbol->name, symbol);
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

    /* A built-in struct's name is no name for the shader to take. */
    bool is_callable = symbol->kind == SYMBOL_TYPE || symbol->kind == SYMBOL_FUNCTION;
    if (is_callable && !known_names[symbol->name->known].variables.count) {
        scope_check_tolerated_name(c, symbol->at, symbol->name);
        return true;
    }
    return scope_check_name(c, symbol->at, symbol->name);
}

void scope_declare_builtin(Symbol *symbol)
{
    Symbol **slot = &symbol->name->symbol;
    while (*slot && (*slot)->scope > SCOPE_LEVEL_BUILTIN)
        slot = &(*slot)->shadowed;

    symbol->scope = SCOPE_LEVEL_BUILTIN;
    *slot = symbol;
}

void block_expose_members(Checker *c, Symbol *block)
{
    for (uint32_t i = 0; i < block->type->length; i++) {
        const Member *member = &block->type->structure->members[i];
        Symbol *symbol = symbol_new(c, SYMBOL_MEMBER, member->at, member->name, member->type);
        symbol->block = block;
        symbol->member = i;

        const Symbol *earlier = scope_find_here(c, member->name);
        if (member->builtin) {
            scope_declare_builtin(symbol);
        } else if (!earlier) {
            scope_bind(c, symbol);
        } else if (type_find_member(block->type, member->name) == (int)i) {
            /* A name that the block itself repeats has been reported by members_check_names. */
            check_error(c, block->at, "this block has no instance name, and its member '%N' is already declared",
                        member->name);
            report_note(c->diagnostics, earlier->at, "the earlier declaration");
        }
    }
}

void scope_poison(Checker *c, Name *name)
{
    const KnownName *known = &known_names[name->known];
    bool is_builtin = known->functions.count || known->variables.count || known->keywords.count;
    if (name->symbol || is_builtin)
        return;

    scope_bind(c, symbol_new(c, SYMBOL_VARIABLE, 0, name, c->types->error));
}
