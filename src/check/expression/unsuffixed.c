/* Keeping, beside each unsuffixed constant, the value that it has in double. */
#include "check/expression/unsuffixed.h"

#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>
#include <math.h>

/* A literal that is zero or infinite as a float, but not as a double. */
typedef struct OutOfRange {
    const Expr *literal;
    const Name *spelling;
    struct OutOfRange *next; /* in the same expression */
    bool became_double;
} OutOfRange;

/* What an inexact constant is when it is worked in double. */
typedef struct {
    const Value *values;
    OutOfRange *first, *last; /* the list of those among the literals that it was made from */
} Unrounded;

struct Unsuffixed {
    Map unrounded;                     /* an Unrounded for each inexact constant, by its address */
    VECTOR(OutOfRange *) out_of_range; /* literals that may yet become doubles */
};

static struct Unsuffixed *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->unsuffixed);
}

/* Null if the constant has the same value in double, or is not unsuffixed. */
static const Unrounded *find_unrounded(Checker *c, const Expr *constant)
{
    if (!(constant->flags & IS_INEXACT))
        return NULL;
    return map_get(&state(c)->unrounded, (uintptr_t)constant).pointer;
}

static void keep_unrounded(Checker *c, Expr *constant, Unrounded unrounded)
{
    constant->flags |= IS_INEXACT;

    Unrounded *kept = arena_copy(c->arena, &unrounded, sizeof unrounded);
    map_slot(c->arena, &state(c)->unrounded, (uintptr_t)constant)->pointer = kept;
}

void unsuffixed_note_literal(Checker *c, Expr *literal, const Name *spelling, double as_double)
{
    double as_float = literal->values[0].real;
    if (as_float == as_double)
        return;

    OutOfRange *out_of_range = NULL;
    if (as_float == 0 || isinf(as_float)) {
        out_of_range = ARENA_NEW(c->arena, OutOfRange);
        *out_of_range = (OutOfRange){.literal = literal, .spelling = spelling};
        VECTOR_PUSH(c->arena, state(c)->out_of_range, out_of_range);
    }

    const Value *values = arena_copy(c->arena, &(Value){.real = as_double}, sizeof(Value));
    keep_unrounded(c, literal, (Unrounded){values, out_of_range, out_of_range});
}

static const Type *type_in_double(Checker *c, const Type *type)
{
    return type->scalar == SCALAR_FLOAT ? type_with_scalar(c->types, type, SCALAR_DOUBLE) : type;
}

static Expr *constant_in_double(Checker *c, const Expr *constant)
{
    assert(expr_is_constant(constant));
    const Unrounded *unrounded = find_unrounded(c, constant);

    Expr *wide = expr_new_leaf(c->arena, EXPR_CONSTANT, constant->at, type_in_double(c, constant->type));
    wide->values = unrounded ? unrounded->values : constant->values;
    return wide;
}

/* Bit casts and packing functions are defined on a float's own bits. */
static bool has_double_form(const Expr *operation)
{
    static const FoldId on_bits[] = {FOLD_BITCAST,      FOLD_PACK_UNORM,   FOLD_PACK_SNORM, FOLD_PACK_HALF,
                                     FOLD_UNPACK_UNORM, FOLD_UNPACK_SNORM, FOLD_UNPACK_HALF};

    if (operation->kind != EXPR_BUILTIN)
        return true;

    for (size_t i = 0; i < COUNT_OF(on_bits); i++)
        if (operation->builtin->fold == on_bits[i])
            return false;
    return true;
}

/* Appends the out-of-range literals of `part`, which may be null, to those of `whole`. */
static void join_out_of_range(Unrounded *whole, const Unrounded *part)
{
    if (!part || !part->first)
        return;

    if (whole->last)
        whole->last->next = part->first;
    else
        whole->first = part->first;
    whole->last = part->last;
}

/* Folds the operation a second time, in double, and keeps that value if it is not the constant's own. */
static void fold_in_double(Checker *c, Expr *constant, const Expr *operation)
{
    Unrounded unrounded = {0};
    Expr *wide = expr_copy(c->arena, operation);
    wide->type = type_in_double(c, operation->type);
    for (uint32_t i = 0; i < operation->count; i++) {
        wide->operands[i] = constant_in_double(c, operation->operands[i]);
        join_out_of_range(&unrounded, find_unrounded(c, operation->operands[i]));
    }

    unrounded.values = fold(c, wide)->values;
    bool differs = memcmp(unrounded.values, constant->values, constant->type->components * sizeof(Value)) != 0;
    if (differs || unrounded.first)
        keep_unrounded(c, constant, unrounded);
}

void unsuffixed_note_fold(Checker *c, Expr *constant, const Expr *operation)
{
    unsigned flags_of_all = IS_UNSUFFIXED;
    unsigned flags_of_any = 0;
    uint32_t holds = operation->type->holds;
    for (uint32_t i = 0; i < operation->count; i++) {
        flags_of_all &= operation->operands[i]->flags;
        flags_of_any |= operation->operands[i]->flags;
        holds |= operation->operands[i]->type->holds;
    }

    bool is_constructor = operation->kind == EXPR_CONSTRUCT || operation->flags & IS_EXPLICIT;
    if (flags_of_all & IS_UNSUFFIXED && !is_constructor && type_is_basic(operation->type)) {
        constant->flags |= IS_UNSUFFIXED;
        bool may_differ = holds & 1U << SCALAR_FLOAT || flags_of_any & IS_INEXACT;
        if (may_differ && has_double_form(operation) && check_has_doubles(c))
            fold_in_double(c, constant, operation);
        return;
    }

    /* Any other float stays inexact if an operand is, so that it draws a warning if it becomes a double. The exception
     * is a scalar constructor, as float(0.1) asks for the rounding. */
    bool asks_for_rounding = is_constructor && operation->type->kind == TYPE_SCALAR;
    if (operation->type->holds & 1U << SCALAR_FLOAT && !asks_for_rounding)
        constant->flags |= flags_of_any & IS_INEXACT;
}

double unsuffixed_literal_value(Checker *c, const Expr *literal)
{
    return constant_in_double(c, literal)->values[0].real;
}

Expr *unsuffixed_as_double(Checker *c, const Expr *constant)
{
    const Unrounded *unrounded = find_unrounded(c, constant);
    if (unrounded)
        for (OutOfRange *literal = unrounded->first; literal; literal = literal->next)
            literal->became_double = true;

    return constant_in_double(c, constant);
}

void unsuffixed_report_range(Checker *c)
{
    struct Unsuffixed *unsuffixed = c->unsuffixed;
    if (!unsuffixed)
        return;

    for (uint32_t i = 0; i < unsuffixed->out_of_range.count; i++) {
        const OutOfRange *found = unsuffixed->out_of_range.items[i];
        if (!found->became_double)
            literal_warn_of_range(c, found->literal, found->spelling);
    }
    unsuffixed->out_of_range.count = 0;
}
