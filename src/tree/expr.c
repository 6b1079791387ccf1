/* Making, inspecting, comparing and walking expressions. */
#include "tree/expr.h"

#include "base/hash.h"

#include <assert.h>

enum { INHERITED_FLAGS = HAS_EFFECTS | IS_NONUNIFORM, PRECISION_MASK = 3 };

/* Making nodes */

Expr *expr_new(Arena *arena, ExprKind kind, Location at, const Type *type, Expr *const *operands, uint32_t count)
{
    Expr *expr = arena_take(arena, sizeof *expr + count * sizeof(Expr *));

    unsigned flags = 0;
    unsigned precision = PRECISION_NONE;
    unsigned depth = 0;
    for (uint32_t i = 0; i < count; i++) {
        Expr *operand = operands[i];
        expr->operands[i] = operand;

        bool continues_chain = i == 0 && kind == EXPR_BINARY && operand->kind == EXPR_BINARY;
        flags |= operand->flags;
        precision = MAX(precision, operand->precision);
        depth = MAX(depth, operand->depth + !continues_chain);
    }

    *expr = (Expr){.kind = (uint8_t)kind,
                   .flags = flags & INHERITED_FLAGS,
                   .precision = precision & PRECISION_MASK,
                   .at = at,
                   .count = count,
                   .depth = depth,
                   .type = type};
    return expr;
}

Expr *expr_new_constant(Arena *arena, Location at, const Type *type, Value **values)
{
    Expr *expr = expr_new_leaf(arena, EXPR_CONSTANT, at, type);
    *values = ARENA_ARRAY(arena, Value, type->components);
    expr->values = *values;
    return expr;
}

Expr *expr_copy(Arena *arena, const Expr *expr)
{
    return arena_copy(arena, expr, sizeof *expr + expr->count * sizeof(Expr *));
}

/* Access chains */

/* nonuniformEXT(resource) is the only unary operation on an opaque type, and is still that resource. */
static bool continues_chain(const Expr *expr)
{
    return expr_is_access(expr) || (expr->kind == EXPR_UNARY && expr->type->holds & HOLDS_OPAQUE);
}

Expr *expr_base(const Expr *expr)
{
    while (continues_chain(expr) && !expr_is_dereference(expr))
        expr = expr->operands[0];
    return (Expr *)expr;
}

Symbol *expr_variable(const Expr *expr)
{
    const Expr *base = expr_base(expr);
    return base->kind == EXPR_VARIABLE ? base->symbol : NULL;
}

bool expr_has_external_layout(const Expr *expr)
{
    const Expr *base = expr_base(expr);
    return expr_is_dereference(base) || (base->kind == EXPR_VARIABLE && symbol_has_external_layout(base->symbol));
}

Member *expr_member_of(const Expr *member_access)
{
    assert(member_access->kind == EXPR_MEMBER);

    const Type *owner = member_access->operands[0]->type;
    if (owner->kind == TYPE_REFERENCE)
        owner = owner->element;

    assert(owner->kind == TYPE_STRUCT);
    return &owner->structure->members[member_access->member];
}

/* The qualifiers of what is reached through `access`, which picks a member of a block in a heap. A buffer there has a
 * storage of its own, and an image a format. */
static Qualifiers heap_member_qualifiers(const Expr *access)
{
    const Expr *block = access->operands[0];
    Qualifiers qualifiers = expr_member_of(access)->qualifiers;
    qualifiers.flags |= expr_qualifiers(block).flags;
    return qualifiers;
}

static bool is_heap_block(const Type *type)
{
    if (!(type->holds & HOLDS_OPAQUE) || !type_is_block(type))
        return false;
    return type_is_buffer_type(type) || storage_is_heap(type->structure->qualifiers.storage);
}

Qualifiers expr_qualifiers(const Expr *expr)
{
    Qualifiers qualifiers = {0};
    uint64_t flags = 0;
    for (; continues_chain(expr); expr = expr->operands[0]) {
        if (expr->kind != EXPR_MEMBER)
            continue;

        flags |= expr_member_of(expr)->qualifiers.flags;
        if (expr_is_dereference(expr))
            return (Qualifiers){.flags = flags, .storage = STORAGE_BUFFER};
        if (is_heap_block(expr->operands[0]->type)) {
            qualifiers = heap_member_qualifiers(expr);
            break;
        }
    }

    if (expr->kind == EXPR_VARIABLE)
        qualifiers = expr->symbol->qualifiers;
    qualifiers.flags |= flags;
    return qualifiers;
}

/* Constructors and calls */

bool constructor_has_whole_parts(const Expr *constructor)
{
    const Type *type = constructor->type;
    bool is_copy = constructor->count == 1 && constructor->operands[0]->type == type;
    if (type_is_aggregate(type) || is_copy)
        return true;

    for (uint32_t i = 0; i < constructor->count; i++)
        if (constructor->operands[i]->type != type->element)
            return false;
    return constructor->count == type->length;
}

Passing builtin_passing(const Expr *call, uint32_t index)
{
    assert(call->kind == EXPR_BUILTIN);

    /* A variadic function has more arguments than parameters. */
    Span parameters = call->builtin->parameters;
    if (index >= parameters.count)
        return PASS_IN;
    return (Passing)builtin_parameters[parameters.first + index].passing;
}

Expr *builtin_argument(const Expr *call, KnownId name)
{
    assert(call->kind == EXPR_BUILTIN);

    Span parameters = call->builtin->parameters;
    for (unsigned i = 0; i < parameters.count; i++)
        if (builtin_parameters[parameters.first + i].name == name)
            return call->operands[i];
    return NULL;
}

uint64_t builtin_constant_or(const Expr *call, KnownId name, uint64_t otherwise)
{
    const Expr *argument = builtin_argument(call, name);
    return argument && expr_is_constant(argument) ? argument->values[0].bits : otherwise;
}

/* Comparing and hashing */

/* Compares what two nodes of one kind and type keep in their union. */
static bool has_same_payload(const Expr *a, const Expr *b)
{
    switch (a->kind) {
    case EXPR_CONSTANT:
        return memcmp(a->values, b->values, a->type->components * sizeof(Value)) == 0;
    case EXPR_STRING:
        return strcmp(a->string, b->string) == 0;
    case EXPR_VARIABLE:
        return a->symbol == b->symbol;
    case EXPR_MEMBER:
        return a->member == b->member;
    case EXPR_SWIZZLE:
        return memcmp(&a->swizzle, &b->swizzle, sizeof a->swizzle) == 0;
    default:
        return true;
    }
}

/* Compares two nodes, but not their operands. */
static bool is_same_node(const Expr *a, const Expr *b)
{
    if (a->kind != b->kind || a->op != b->op)
        return false;
    return a->type == b->type && a->count == b->count && has_same_payload(a, b);
}

bool expr_is_same(const Expr *a, const Expr *b)
{
    while (a != b) {
        if (!a || !b || !is_same_node(a, b))
            return false;
        if (a->count == 0)
            return true;

        for (uint32_t i = 1; i < a->count; i++)
            if (!expr_is_same(a->operands[i], b->operands[i]))
                return false;
        a = a->operands[0];
        b = b->operands[0];
    }
    return true;
}

/* Returns a number that equal nodes share, and that most others do not. */
static uint64_t node_key(const Expr *expr)
{
    if (expr->kind == EXPR_CONSTANT)
        return expr->values[0].bits;
    return expr->kind == EXPR_VARIABLE ? expr->symbol->index : expr->op;
}

uint64_t expr_hash(const Expr *expr)
{
    uint64_t hash = 0;
    while (expr) {
        hash = hash_mix(hash, node_key(expr));
        for (uint32_t i = 1; i < expr->count; i++)
            hash = hash_mix(hash, expr_hash(expr->operands[i]));
        expr = expr->count ? expr->operands[0] : NULL;
    }
    return hash;
}

/* Spelling and walking */

const char *operator_spelling(Operator op)
{
    static const char spellings[][3] = {
#define X(id, spelling) spelling,
        OPERATORS(X)
#undef X
    };
    return spellings[op];
}

void expr_walk(Expr *expr, ExprVisitor *visit, void *context)
{
    while (expr) {
        bool wants_operands = visit(context, expr);
        if (!wants_operands || expr->count == 0)
            return;

        for (uint32_t i = 1; i < expr->count; i++)
            expr_walk(expr->operands[i], visit, context);
        expr = expr->operands[0];
    }
}
