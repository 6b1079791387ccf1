#include "tree/expr.h"

#include "base/hash.h"

Expr *expr_new(Arena *arena, ExprKind kind, Location at, const Type *type, Expr *const *operands, uint32_t count)
{
    Expr *expr = arena_take(arena, sizeof *expr + count * sizeof(Expr *));
    unsigned flags = 0, precision = PRECISION_NONE, depth = 0;
    for (uint32_t i = 0; i < count; i++) {
        Expr *operand = expr->operands[i] = operands[i];
        bool continues_chain = i == 0 && kind == EXPR_BINARY && operand->kind == EXPR_BINARY;
        flags |= operand->flags & (HAS_EFFECTS | IS_NONUNIFORM);
        precision = MAX(precision, operand->precision);
        depth = MAX(depth, operand->depth + !continues_chain);
    }
    *expr = (Expr){.kind = (uint8_t)kind,
                   .flags = flags & 0x3FFF,
                   .precision = precision & 3,
                   .at = at,
                   .count = count,
                   .depth = depth,
                   .type = type};
    return expr;
}

Expr *expr_new_constant(Arena *arena, Location at, const Type *type, Value **values)
{
    Expr *expr = expr_new_leaf(arena, EXPR_CONSTANT, at, type);
    expr->values = *values = ARENA_ARRAY(arena, Value, type->components);
    return expr;
}

Expr *expr_copy(Arena *arena, const Expr *expr)
{
    return arena_copy(arena, expr, sizeof *expr + expr->count * sizeof(Expr *));
}

Expr *expr_base(const Expr *expr)
{
    while (expr_is_access(expr) && !expr_is_dereference(expr))
        expr = expr->operands[0];
    return (Expr *)expr;
}

Symbol *expr_variable(const Expr *expr)
{
    expr = expr_base(expr);
    return expr->kind == EXPR_VARIABLE ? expr->symbol : NULL;
}

Member *expr_member_of(const Expr *member_access)
{
    const Type *owner = member_access->operands[0]->type;
    return &(owner->kind == TYPE_REFERENCE ? owner->element : owner)->structure->members[member_access->member];
}

Qualifiers expr_qualifiers(const Expr *expr)
{
    uint64_t flags = 0;
    for (; expr_is_access(expr); expr = expr->operands[0]) {
        if (expr->kind == EXPR_MEMBER)
            flags |= expr_member_of(expr)->qualifiers.flags;
        if (expr_is_dereference(expr))
            return (Qualifiers){.flags = flags, .storage = STORAGE_BUFFER};
    }
    Qualifiers qualifiers = expr->kind == EXPR_VARIABLE ? expr->symbol->qualifiers : (Qualifiers){0};
    qualifiers.flags |= flags;
    return qualifiers;
}

Expr *builtin_argument(const Expr *call, WordId name)
{
    Span parameters = call->builtin->parameters;
    for (unsigned i = 0; i < parameters.count; i++)
        if (builtin_parameters[parameters.first + i].name == name)
            return call->operands[i];
    return NULL;
}

uint64_t builtin_constant_or(const Expr *call, WordId name, uint64_t otherwise)
{
    const Expr *argument = builtin_argument(call, name);
    return argument && expr_is_constant(argument) ? argument->values[0].bits : otherwise;
}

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

bool expr_is_same(const Expr *a, const Expr *b)
{
    for (; a != b; a = a->operands[0], b = b->operands[0]) {
        if (!a || !b || a->kind != b->kind || a->op != b->op || a->type != b->type || a->count != b->count ||
            !has_same_payload(a, b))
            return false;
        for (uint32_t i = 1; i < a->count; i++)
            if (!expr_is_same(a->operands[i], b->operands[i]))
                return false;
        if (a->count == 0)
            break;
    }
    return true;
}

uint64_t expr_hash(const Expr *expr)
{
    uint64_t hash = 0;
    for (; expr; expr = expr->count ? expr->operands[0] : NULL) {
        hash = hash_mix(hash, expr->kind == EXPR_CONSTANT   ? expr->values[0].bits
                              : expr->kind == EXPR_VARIABLE ? expr->symbol->index
                                                            : expr->op);
        for (uint32_t i = 1; i < expr->count; i++)
            hash = hash_mix(hash, expr_hash(expr->operands[i]));
    }
    return hash;
}

const char *operator_spelling(Operator op)
{
    static const char spellings[][3] = {
#define X(id, spelling) spelling,
        OPERATORS(X)
#undef X
    };
    return spellings[op];
}

uint64_t value_encode(ScalarId scalar, Value value)
{
    const Scalar *row = &scalars[scalar];
    return row->kind == KIND_FLOAT ? float_encode(row->format, value.real)
                                   : value.bits & UINT64_MAX >> (64 - row->width);
}

Value value_decode(ScalarId scalar, uint64_t bits)
{
    const Scalar *row = &scalars[scalar];
    unsigned unused = 64U - row->width;
    if (row->kind == KIND_FLOAT)
        return (Value){.real = float_decode(row->format, bits)};
    return row->kind == KIND_INT ? (Value){.integer = (int64_t)(bits << unused) >> unused}
                                 : (Value){.bits = bits << unused >> unused};
}

void expr_walk(Expr *expr, ExprVisitor *visit, void *context)
{
    for (; expr && visit(context, expr) && expr->count; expr = expr->operands[0])
        for (uint32_t i = 1; i < expr->count; i++)
            expr_walk(expr->operands[i], visit, context);
}
