/* Gathering a declaration's qualifiers (GLSL 4.12), and joining them to its type. */
#include "check/qualifier/qualifier.h"

#include "check/expression/expression.h"

/* The order in which qualifiers must be written before GLSL 4.20 and ESSL 3.10. */
enum { RANK_ANYWHERE, RANK_PRECISE, RANK_OTHER, RANK_INTERPOLATION, RANK_AUXILIARY, RANK_STORAGE, RANK_PRECISION };

Head *head_new(Checker *c)
{
    return ARENA_NEW(c->arena, Head);
}

/* A head is located at whatever is written first. */
static void locate_head(Head *head, Location at)
{
    if (!head->at)
        head->at = at;
}

Head *head_with_type(Checker *c, Head *qualifiers, Expr *type)
{
    Head *head = qualifiers ? qualifiers : head_new(c);
    head->type = type_expr_resolve(c, type);
    locate_head(head, type->at);

    /* declare_struct marks the type expression of a definition with this flag. */
    head->defines_struct = type->kind == EXPR_TYPE && type->flags & IS_EXPLICIT;
    return head;
}

Head *head_from_expr(Checker *c, Expr *expr, Location next)
{
    if (expr->kind == EXPR_TYPE || expr->kind == EXPR_NAME || expr->kind == EXPR_ERROR)
        return head_with_type(c, NULL, expr);

    if (check_is_global(c))
        check_error(c, expr->at, "expected a declaration; statements belong in a function");
    else
        check_error(c, next, "expected ';' before this");
    return NULL;
}

static void check_order(Checker *c, Head *head, Location at, QualifierGroup group, uint64_t flag)
{
    static const uint8_t ranks[] = {
        [GROUP_STORAGE] = RANK_STORAGE,
        [GROUP_PRECISION] = RANK_PRECISION,
        [GROUP_INTERPOLATION] = RANK_INTERPOLATION,
        [GROUP_AUXILIARY] = RANK_AUXILIARY,
        [GROUP_MESH] = RANK_ANYWHERE,
        [GROUP_MEMORY] = RANK_ANYWHERE,
        [GROUP_OTHER] = RANK_OTHER,
    };

    uint8_t rank = flag == QUALIFIER_PRECISE ? RANK_PRECISE : ranks[group];
    if (rank != RANK_ANYWHERE && rank < head->rank)
        check_require(c, at, FEATURE_ANY_QUALIFIER_ORDER);
    head->rank = MAX(head->rank, rank);
}

/* A declaration has one storage qualifier, except that a parameter may be `const in` or `in out`. */
static void add_storage(Checker *c, Qualifiers *qualifiers, Location at, unsigned storage)
{
    uint32_t both = 1U << qualifiers->storage | 1U << storage;

    if (both == (STORAGES_CONST | STORAGES_IN)) {
        if (storage == STORAGE_CONST)
            check_require(c, at, FEATURE_ANY_QUALIFIER_ORDER);
        qualifiers->flags |= QUALIFIER_CONST_IN;
        qualifiers->storage = STORAGE_IN;
    } else if (both == (STORAGES_IN | STORAGES_OUT)) {
        qualifiers->storage = STORAGE_INOUT;
    } else if (qualifiers->storage != STORAGE_NONE) {
        check_error(c, at, "'%s' cannot be combined with '%s'", storage_spelling(storage),
                    storage_spelling(qualifiers->storage));
    } else {
        qualifiers->storage = (uint8_t)storage;
    }
}

static void add_precision(Checker *c, Qualifiers *qualifiers, Location at, uint8_t precision)
{
    if (qualifiers->precision != PRECISION_NONE)
        check_error(c, at, "only one precision may be given");
    else
        qualifiers->precision = precision;
}

/* The flags that cannot be given together with `flag`, which include itself. */
static uint64_t flags_excluded_by(uint64_t flag)
{
    const uint64_t coherence = QUALIFIER_COHERENT | QUALIFIER_DEVICE_COHERENT | QUALIFIER_QUEUE_FAMILY_COHERENT |
                               QUALIFIER_WORKGROUP_COHERENT | QUALIFIER_SUBGROUP_COHERENT |
                               QUALIFIER_SHADER_CALL_COHERENT;

    if (flag & QUALIFIERS_INTERPOLATION)
        return QUALIFIERS_INTERPOLATION;
    if (flag & QUALIFIERS_AUXILIARY)
        return QUALIFIERS_AUXILIARY;
    if (flag & coherence)
        return coherence;
    return flag;
}

static void add_flag(Checker *c, Qualifiers *qualifiers, Location at, uint64_t flag)
{
    uint64_t clash = qualifiers->flags & flags_excluded_by(flag);
    if (clash & flag)
        check_error(c, at, "'%s' is repeated", qualifier_spelling(flag));
    else if (clash)
        check_error(c, at, "'%s' cannot be combined with '%s'", qualifier_spelling(flag), qualifier_spelling(clash));
    else
        qualifiers->flags |= flag;

    if (flag == QUALIFIER_PRECISE)
        c->unit->has_precise = true;
}

Head *qualifier_add(Checker *c, Head *head, Location at, const Keyword *keyword)
{
    QualifierGroup group = (QualifierGroup)keyword->group;
    bool is_flag = group != GROUP_STORAGE && group != GROUP_PRECISION;
    uint64_t flag = is_flag ? 1ULL << keyword->value : 0;

    check_order(c, head, at, group, flag);
    locate_head(head, at);

    if (group == GROUP_STORAGE)
        add_storage(c, &head->qualifiers, at, keyword->value);
    else if (group == GROUP_PRECISION)
        add_precision(c, &head->qualifiers, at, keyword->value);
    else
        add_flag(c, &head->qualifiers, at, flag);
    return head;
}

/* Copies the later entries in front of the earlier ones, where they override them. */
static const LayoutItem *join_layouts(Checker *c, const LayoutItem *later, const LayoutItem *earlier)
{
    const LayoutItem *joined = earlier;
    const LayoutItem **end_of_copies = &joined;
    for (const LayoutItem *item = later; item; item = item->next) {
        LayoutItem *copy = arena_copy(c->arena, item, sizeof *item);
        copy->next = earlier;
        *end_of_copies = copy;
        end_of_copies = &copy->next;
    }
    return joined;
}

Head *qualifier_add_layout(Checker *c, Head *head, Location at, const Head *items)
{
    const LayoutItem *layout = items->qualifiers.layout;
    if (head->qualifiers.layout) {
        /* The versions that fix the order of qualifiers also allow only one layout(...). */
        check_require(c, at, FEATURE_ANY_QUALIFIER_ORDER);
        layout = join_layouts(c, layout, head->qualifiers.layout);
    }

    head->qualifiers.layout = layout;
    locate_head(head, at);
    return head;
}

bool qualifier_check_flags(Checker *c, Location at, uint64_t flags, uint64_t allowed, const char *what)
{
    if (allowed & QUALIFIER_NONUNIFORM)
        allowed |= QUALIFIER_SUBGROUP_UNIFORM;

    uint64_t refused = flags & ~allowed;
    if (!refused)
        return true;

    const char *spelling = refused & QUALIFIER_CONST_IN ? "const in" : qualifier_spelling(refused);
    return check_fail(c, at, "'%s' cannot qualify %s", spelling, what);
}
