/* The checker: what the grammar calls. It builds the unit in one pass, typing, converting and folding as it goes.
 *
 * An error is reported once and yields the error expression or type, which everything else accepts in silence. */
#ifndef DEMI_CHECK_CHECKER_H
#define DEMI_CHECK_CHECKER_H

#include "base/limits.h"
#include "check/options.h"
#include "tree/unit.h"

typedef enum { SCOPE_PLAIN, SCOPE_BLOCK, SCOPE_FUNCTION, SCOPE_LOOP, SCOPE_DO, SCOPE_SWITCH } ScopeKind;

typedef struct DefaultPrecision {
    const Type *type;
    Precision precision;
    const struct DefaultPrecision *next;
} DefaultPrecision;

typedef struct {
    ScopeKind kind;
    uint32_t level;        /* a function's or loop's body shares its level with the scope around it */
    uint32_t first_symbol; /* in `declared` */
    bool is_in_loop, can_break, is_conditional;
    struct SwitchCases *cases; /* of a SCOPE_SWITCH */
    const DefaultPrecision *precisions;
} Scope;

typedef struct Checker {
    Arena *arena;
    Language *language;
    Diagnostics *diagnostics;
    Names *names;
    Unit *unit;
    Types *types;
    const CheckOptions *options;
    Expr *error;

    VECTOR(Scope) scopes;
    Symbols declared;   /* all that open scopes hold */
    Function *function; /* the unit's initializer, outside any */
    bool has_returned;  /* the function has a return statement so far */
    bool has_skipped;   /* a syntax error has hidden some of the source */

    /* Stacks of the lists that the grammar is in the middle of. */
    Exprs list;
    VECTOR(Member) members;
    Symbols parameters;
    unsigned open_intrinsics;

    VECTOR(struct Candidate) candidates;       /* scratch space for overload resolution */
    const LayoutItem *defaults[STORAGE_COUNT]; /* from layout(...) uniform; and its like */
    Map blocks;                                /* symbols, by block name and storage */
    Map functions;                             /* symbols, by name */
    Map counter_offsets;                       /* the next atomic counter's, by binding */
    Map counter_bytes, captured_bytes;         /* those that are taken, by binding or buffer, and offset */
    Map constant_ids;
    Symbol *workgroup_sizes[3]; /* those that are specialization constants */
    uint64_t folded_components;
    VECTOR(Type *) reference_blocks;

    /* What the stage's earlier sources declared. */
    Map earlier_globals; /* symbols, by name */
    uint32_t earlier_symbol_count, earlier_function_count;
} Checker;

/* A stage is checker_init, then parse_source for each source with checker_forget_source between them, then
 * checker_finish. */
void checker_init(Checker *c, Names *names, Unit *unit, const CheckOptions *options);
void checker_begin_source(Checker *c);
void checker_end_source(Checker *c);
void checker_finish(Checker *c);

/* Reports an error and returns the error expression. */
Expr *check_error(Checker *c, Location at, const char *pattern, ...);

/* Reports an error unless `holds`, and returns `holds`. */
bool check_that(Checker *c, bool holds, Location at, const char *pattern, ...);

/* For a rule of the specifications that glslang does not enforce, so that shaders in use break it: only warns. */
#define CHECK_PORTABLE(c, holds, at, ...)                                                                              \
    ((holds) ? (void)0 : report_warning((c)->diagnostics, WARNING_PORTABILITY, at, __VA_ARGS__))

static inline bool check_has(Checker *c, FeatureId feature)
{
    return language_has(c->language, feature);
}

static inline bool check_require(Checker *c, Location at, FeatureId feature)
{
    return language_require(c->language, at, feature);
}

static inline bool check_is_global(const Checker *c)
{
    return c->scopes.count == 1;
}

static inline bool check_is_in(const Checker *c, unsigned stages)
{
    return language_is_in(c->language, stages);
}

/* GL_ARB_bindless_texture makes samplers and images values like any other. */
static inline bool check_is_bindless(Checker *c, const Type *type)
{
    return !(type->holds & HOLDS_COUNTER) && check_has(c, FEATURE_BINDLESS);
}

/* Returns the item's index, which for a first item is where its list starts. */
static inline uint32_t list_push(Checker *c, Expr *item)
{
    VECTOR_PUSH(c->arena, c->list, item);
    return c->list.count - 1;
}

/* Pops a list. Its items last until the next push. */
static inline Exprs list_take(Checker *c, uint32_t start)
{
    Exprs list = {c->list.count ? c->list.items + start : NULL, c->list.count - start, 0};
    c->list.count = start;
    return list;
}

/* scope.c */

/* Returns what scope_close needs to close it, with any that were left open inside it. */
uint32_t scope_open(Checker *c, ScopeKind kind);
void scope_close(Checker *c, uint32_t depth);
Symbol *symbol_new(Checker *c, SymbolKind kind, Location at, Name *name, const Type *type);

/* Makes the symbol's name mean it. Reports a clash, or a reserved name; the second is bound all the same. */
bool scope_declare(Checker *c, Symbol *symbol);
void scope_bind(Checker *c, Symbol *symbol); /* the same, unchecked */
void scope_declare_builtin(Symbol *symbol);
bool scope_check_name(Checker *c, Location at, const Name *name);

/* The name's symbol if the innermost scope declares it. */
Symbol *scope_find_here(const Checker *c, const Name *name);

/* Keeps a name from being reported as undeclared. */
void scope_poison(Checker *c, Name *name);

/* resources.c: the value of a gl_Max... constant, or of one of its components. */
int32_t resource_limit(const Checker *c, unsigned word, unsigned axis);

/* implicit_size.c */
void size_implicit_arrays(Checker *c);

/* sources.c */

/* Hides what the last source declared and defined. Call it before the next one's preprocessor is opened. */
void checker_forget_source(Checker *c);

/* If `earlier` is from another source and agrees with this global variable or block, makes the name mean that one, and
 * returns it. Reports any difference. */
Symbol *sources_merge_variable(Checker *c, const Symbol *variable, Symbol *earlier);
Symbol *sources_find(const Checker *c, const Name *name, SymbolKind kind);

/* The same struct from an earlier source, or else `type`. */
const Type *sources_merge_struct(Checker *c, const Type *type);

static inline bool sources_declared(const Checker *c, const Symbol *symbol)
{
    return symbol && symbol->index < c->earlier_symbol_count;
}

/* unknown.c */

/* Reports that `name` is no `what` ("name", "type" or "function"), with the likeliest reason. */
Expr *explain_unknown(Checker *c, Location at, Name *name, const char *what);
void explain_unknown_layout(Checker *c, Location at, const Name *name);
Expr *explain_unknown_member(Checker *c, Location at, const Type *type, const Name *name);

/* If `name` would be a keyword in another version or with an extension, reports that. */
bool explain_closed_keyword(Checker *c, Location at, const Name *name);

#endif
