/* The checker: what the grammar calls. It builds the unit in one pass, typing, converting and folding as it goes.
 *
 * An error is reported once and yields the error expression or type, which everything else accepts in silence.
 *
 * This folder is the core, which every part uses. Each folder below it is a part, with one header for the others to
 * include. A part calls only those before it in this list: expression, qualifier, interface, builtin, relaxed, lookup,
 * declaration, statement, unit. */
#ifndef DEMI_CHECK_CHECKER_H
#define DEMI_CHECK_CHECKER_H

#include "base/limits.h"
#include "check/options.h"
#include "tree/unit.h"

typedef enum {
    SCOPE_PLAIN,    /* the global scope, a branch of an if, or the body of a do */
    SCOPE_BLOCK,    /* statements in braces */
    SCOPE_FUNCTION, /* a function's parameters */
    SCOPE_LOOP,     /* a for or a while, from its header on */
    SCOPE_DO,
    SCOPE_SWITCH,
} ScopeKind;

/* The outermost values of Scope.level and Symbol.scope. */
enum { SCOPE_LEVEL_BUILTIN, SCOPE_LEVEL_GLOBAL };

/* One entry in a scope's list of default precisions. An inner scope shares the list until it changes it. */
typedef struct DefaultPrecision {
    const Type *type;
    Precision precision;
    const struct DefaultPrecision *next;
} DefaultPrecision;

typedef struct {
    ScopeKind kind;
    uint32_t level;        /* names clash within a level; a function's or loop's body shares the one around it */
    uint32_t first_symbol; /* where its symbols start in Checker.declared */
    bool is_in_loop;
    bool can_break;
    bool is_conditional;       /* it is in a branch, a switch or a loop */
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
    Expr *error; /* the one error expression */

    /* Where the parser is. */
    VECTOR(Scope) scopes; /* those that are open, the innermost last */
    Symbols declared;     /* the symbols of all open scopes, in order of declaration */
    Function *function;   /* the one being defined; outside any, the unit's initializer */
    bool has_returned;    /* that function has had a return statement */
    bool has_skipped;     /* recovery from a syntax error has skipped some of the source */

    /* What the grammar is in the middle of. Lists nest, so each kind is kept on a stack. */
    Exprs list; /* arguments, initialisers and array sizes */
    Symbols parameters;
    unsigned open_intrinsics; /* how many spirv_*( are not closed yet */

    /* What the declarations so far have left behind. */
    const LayoutItem *defaults[STORAGE_COUNT]; /* from `layout(...) uniform;` and its like */
    Map blocks;                                /* symbols, by block name and storage */
    VECTOR(Type *) block_types;                /* the blocks that are declared with buffer_reference or buffer_type */
    uint32_t interlock_calls;                  /* of the two functions that begin and end an interlock */
    uint32_t errors_in_bodies;                 /* those inside functions, which cannot hide a global declaration */

    /* How much the stage's earlier sources declared. */
    uint32_t earlier_symbol_count;
    uint32_t earlier_function_count;

    /* Each of these is defined in the file that is named, and no other file can see into it. */
    struct MemberStack *member_stack;       /* members.c */
    struct EarlierSources *earlier_sources; /* sources.c */
    struct Folding *folding;                /* expression/fold.c */
    struct Unsuffixed *unsuffixed;          /* expression/unsuffixed.c */
    struct Claims *claims;                  /* interface/claims.c */
    struct StageLayout *stage_layout;       /* interface/stage_layout.c */
    struct OverloadScratch *overloads;      /* lookup/candidate.c */
    struct ConstantIds *constant_ids;       /* declaration/initializer.c */
    struct Functions *functions;            /* declaration/function.c */
} Checker;

/* What is being compiled */

/* Whether the shader's version and extensions give it a feature of builtins/features.def. Reports nothing. */
static inline bool check_has(const Checker *c, FeatureId feature)
{
    return language_has(c->language, feature);
}

/* Like check_has, but reports a feature that is lacking, and says what would provide it. */
static inline bool check_require(Checker *c, Location at, FeatureId feature)
{
    return language_require(c->language, at, feature);
}

static inline bool check_has_doubles(Checker *c)
{
    return gate_is_open(c->language, scalars[SCALAR_DOUBLE].arithmetic);
}

/* Whether GL_ARB_bindless_texture makes this opaque type a value like any other. It does not cover atomic counters. */
static inline bool check_is_bindless(Checker *c, const Type *type)
{
    return !(type->holds & HOLDS_COUNTER) && check_has(c, FEATURE_BINDLESS);
}

/* Whether it is such an image, or an array of them. These take a format and memory qualifiers in any declaration. */
static inline bool check_is_bindless_image(Checker *c, const Type *type)
{
    const Type *element = type_without_arrays(type);
    return element->kind == TYPE_IMAGE && element->traits & IMAGE_STORAGE && check_has(c, FEATURE_BINDLESS);
}

/* Whether the shader's stage is one of `stages`, a mask of STAGES_*. */
static inline bool check_is_in(const Checker *c, unsigned stages)
{
    return language_is_in(c->language, stages);
}

/* Whether the parser is outside every function. */
static inline bool check_is_global(const Checker *c)
{
    return c->scopes.count == 1;
}

/* The stack of expression lists. The grammar knows a list by the index at which it starts. */

/* Returns the item's index, which for a first item is where its list starts. */
static inline uint32_t list_push(Checker *c, Expr *item)
{
    VECTOR_PUSH(c->arena, c->list, item);
    return c->list.count - 1;
}

/* Pops the list that starts at `start`. Its items are valid until the next push. */
static inline Exprs list_take(Checker *c, uint32_t start)
{
    Exprs list = {c->list.count ? c->list.items + start : NULL, c->list.count - start, 0};
    c->list.count = start;
    return list;
}

/* checker.c: reporting. A pattern is that of text_format. */

/* Reports an error and returns the error expression. */
Expr *check_error(Checker *c, Location at, const char *pattern, ...);

/* Reports an error and returns false. */
bool check_fail(Checker *c, Location at, const char *pattern, ...);

/* Reports an error unless `holds`, and returns `holds`. It is for a rule after which checking goes on either way. */
bool check_that(Checker *c, bool holds, Location at, const char *pattern, ...);

/* Warns unless `holds`. It is for a rule of the specifications that glslang does not enforce, and shaders break. */
#define CHECK_PORTABLE(c, holds, at, ...)                                                                              \
    ((holds) ? (void)0 : report_warning((c)->diagnostics, WARNING_PORTABILITY, at, __VA_ARGS__))

/* Ends the compilation if the type is too deep or too large (base/limits.h). */
void type_check_limits(Checker *c, Location at, const Type *type);

/* Interns the name that the pattern spells. */
Name *name_format(Checker *c, const char *pattern, ...);

/* scope.c: scopes and their symbols */

/* Returns the new scope's depth, for scope_close. */
uint32_t scope_open(Checker *c, ScopeKind kind);

/* Closes the scope at this depth, and any that a syntax error left open inside it. It may be closed already. */
void scope_close(Checker *c, uint32_t depth);

/* A symbol at the level of the innermost scope. Its name does not refer to it until it is declared. */
Symbol *symbol_new(Checker *c, SymbolKind kind, Location at, Name *name, const Type *type);

/* Makes the symbol's name refer to it. Returns false after reporting that the name is taken, or that it is reserved; a
 * reserved name is declared all the same. */
bool scope_declare(Checker *c, Symbol *symbol);

/* Declares a built-in outside all of the shader's scopes, so that it outlasts the one in which it is first named. */
void scope_declare_builtin(Symbol *symbol);

/* Declares each member of a block that has no instance name. */
void block_expose_members(Checker *c, Symbol *block);

/* Reports a name that a shader may not declare (GLSL 3.7). */
bool scope_check_name(Checker *c, Location at, const Name *name);

/* The same for a struct, a struct's member or a function. glslang lets those start with gl_, so that only warns. */
void scope_check_tolerated_name(Checker *c, Location at, const Name *name);

/* The name's symbol if the innermost level declares it, or else null. */
Symbol *scope_find_here(const Checker *c, const Name *name);

/* Gives an undeclared name the error type until the scope closes, so that its further uses are not reported. */
void scope_poison(Checker *c, Name *name);

/* members.c: the member lists of structs and blocks */

/* Returns where the new list starts, for members_take. */
uint32_t members_begin(Checker *c);
void members_push(Checker *c, Member member);

/* Pops the list that starts at `members`, and makes a structure of it. `name` may be null. */
Structure *members_take(Checker *c, Location at, Name *name, uint32_t members);

/* Reports the members of a struct or block whose names are repeated or reserved, and enforces the limits on types. */
void members_check_names(Checker *c, const Type *type);

/* device_limits.c: the gl_Max... constants */

/* The value of the constant whose KnownId is `known`, or of its component `axis` if it is a vector. */
int32_t resource_limit(const Checker *c, unsigned known, unsigned axis);

/* How many elements gl_SampleMask needs for gl_MaxSamples. */
uint32_t builtin_sample_mask_length(const Checker *c);

/* Reports more elements than a built-in array may have. `row` is null for any other array, which always passes. */
bool builtin_check_length(Checker *c, Location at, const BuiltinVariable *row, uint32_t length);

/* sources.c: a stage that is made of several sources */

/* Hides what the last source declared and defined. Call it before the next one's preprocessor is opened. */
void checker_forget_source(Checker *c);

/* Whether an earlier source declared the symbol, which may be null. */
static inline bool sources_declared(const Checker *c, const Symbol *symbol)
{
    return symbol && symbol->index < c->earlier_symbol_count;
}

/* The earlier source's symbol that a new declaration of `name` would repeat, or else null. `name` may be null. */
Symbol *sources_find(const Checker *c, const Name *name, SymbolKind kind);

/* Merges a global variable or block into `earlier`, if that is from another source and the two agree. The name then
 * refers to `earlier`, which is returned. Otherwise returns null, after reporting any difference. */
Symbol *sources_merge_variable(Checker *c, const Symbol *variable, Symbol *earlier);

/* Notes that this source has `declared` a built-in variable or block again, and reports a block whose members differ
 * from those in an earlier source. `builtin` may be null. */
void sources_redeclare_builtin(Checker *c, const Symbol *declared, const Symbol *builtin);

/* At a source's end, reports the built-ins that it uses, and should have declared again as an earlier source has. */
void sources_check_builtins(Checker *c);

/* Reports the members of a new block without an instance name that an earlier source has in another such block. */
void sources_check_members(Checker *c, const Symbol *block);

/* The same struct from an earlier source, or else `type`. */
const Type *sources_merge_struct(Checker *c, const Type *type);

/* unknown.c: errors for names that are not found. Those that return an expression return the error expression. */

/* Reports that `name` is not a `what` ("value", "type" or "function"), with the likeliest reason. */
Expr *explain_unknown(Checker *c, Location at, Name *name, const char *what);
Expr *explain_unknown_member(Checker *c, Location at, const Type *type, const Name *name);
void explain_unknown_layout(Checker *c, Location at, const Name *name);

/* If `name` would be a keyword in another version or with an extension, reports that and returns true. */
bool explain_closed_keyword(Checker *c, Location at, const Name *name);

#endif
