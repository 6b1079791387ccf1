/* Gathering a declaration's qualifiers (GLSL 4.12), and joining them to its type. */
#include "check/declarations.h"
#include "check/expressions.h"

Head *head_new(Checker *c)
{
    return ARENA_NEW(c->arena, Head);
}

Head *head_with_type(Checker *c, Head *qualifiers, Expr *type)
{
    Head *head = qualifiers ? qualifiers : head_new(c);
    head->type = type_expr_resolve(c, type);
    head->at = head->at ? head->at : type->at;
    head->defines_struct = type->kind == EXPR_TYPE && type->flags & IS_EXPLICIT;
    return head;
}

Head *head_from_expr(Checker *c, Expr *expr, Location next)
{
    if (expr->kind == EXPR_TYPE || expr->kind == EXPR_NAME || expr->kind == EXPR_ERROR)
        return head_with_type(c, NULL, expr);
    check_error(c, next, "expected ';' before this");
    return NULL;
}

/* Before GLSL 4.20 and ES 3.10 the order is fixed. */
static void check_order(Checker *c, Head *head, Location at, QualifierGroup group, uint64_t flag)
{
    static const uint8_t ranks[] = {[GROUP_OTHER] = 2,
                                    [GROUP_INTERPOLATION] = 3,
                                    [GROUP_AUXILIARY] = 4,
                                    [GROUP_STORAGE] = 5,
                                    [GROUP_PRECISION] = 6};
    uint8_t rank = flag == QUALIFIER_PRECISE ? 1 : ranks[group];
    if (rank && rank < head->rank)
        check_require(c, at, FEATURE_ANY_QUALIFIER_ORDER);
    head->rank = MAX(head->rank, rank);
    head->at = head->at ? head->at : at;
}

static void add_storage(Checker *c, Qualifiers *qualifiers, Location at, unsigned storage)
{
    uint32_t both = 1U << qualifiers->storage | 1U << storage;
    if (both == (STORAGES_CONST | STORAGES_IN)) {
        if (storage == STORAGE_CONST)
            check_require(c, at, FEATURE_ANY_QUALIFIER_ORDER);
        qualifiers->flags |= QUALIFIER_CONST_IN;
        storage = STORAGE_IN;
    } else if (both == (STORAGES_IN | STORAGES_OUT)) {
        storage = STORAGE_INOUT;
    } else if (qualifiers->storage) {
        check_error(c, at, "'%s' cannot be combined with '%s'", storage_spelling(storage),
                    storage_spelling(qualifiers->storage));
        return;
    }
    qualifiers->storage = (uint8_t)storage;
}

static void add_flag(Checker *c, Qualifiers *qualifiers, Location at, uint64_t flag)
{
    const uint64_t coherence = QUALIFIER_COHERENT | QUALIFIER_DEVICE_COHERENT | QUALIFIER_QUEUE_FAMILY_COHERENT |
                               QUALIFIER_WORKGROUP_COHERENT | QUALIFIER_SUBGROUP_COHERENT |
                               QUALIFIER_SHADER_CALL_COHERENT;
    uint64_t rivals = flag & QUALIFIERS_INTERPOLATION ? QUALIFIERS_INTERPOLATION
                      : flag & QUALIFIERS_AUXILIARY   ? QUALIFIERS_AUXILIARY
                      : flag & coherence              ? coherence
                                                      : flag;
    if (qualifiers->flags & rivals)
        check_error(c, at, qualifiers->flags & flag ? "'%s' is repeated" : "'%s' cannot be combined with '%s'",
                    qualifier_spelling(flag), qualifier_spelling(qualifiers->flags & rivals));
    else
        qualifiers->flags |= flag;
    c->unit->has_precise |= flag == QUALIFIER_PRECISE;
}

Head *qualifier_add(Checker *c, Head *head, Location at, const Keyword *keyword)
{
    QualifierGroup group = (QualifierGroup)keyword->group;
    uint64_t flag = group > GROUP_PRECISION ? 1ULL << keyword->value : 0;
    check_order(c, head, at, group, flag);
    if (group == GROUP_STORAGE)
        add_storage(c, &head->qualifiers, at, keyword->value);
    else if (flag)
        add_flag(c, &head->qualifiers, at, flag);
    else if (check_that(c, !head->qualifiers.precision, at, "only one precision may be given"))
        head->qualifiers.precision = keyword->value;
    return head;
}

/* Later entries go in front, where they override. */
static const LayoutItem *join(Checker *c, const LayoutItem *later, const LayoutItem *earlier)
{
    const LayoutItem *first = earlier, **slot = &first;
    for (; later; later = later->next) {
        LayoutItem *copy = arena_copy(c->arena, later, sizeof *later);
        copy->next = earlier;
        *slot = copy;
        slot = &copy->next;
    }
    return first;
}

Head *qualifier_add_layout(Checker *c, Head *head, Location at, const Head *items)
{
    if (head->qualifiers.layout)
        check_require(c, at, FEATURE_ANY_QUALIFIER_ORDER);
    head->qualifiers.layout =
        head->qualifiers.layout ? join(c, items->qualifiers.layout, head->qualifiers.layout) : items->qualifiers.layout;
    head->at = head->at ? head->at : at;
    return head;
}

bool qualifier_check_flags(Checker *c, Location at, uint64_t flags, uint64_t allowed, const char *what)
{
    allowed |= allowed & QUALIFIER_NONUNIFORM ? QUALIFIER_SUBGROUP_UNIFORM : 0;
    if (flags & ~allowed)
        check_error(c, at, "'%s' cannot qualify %s",
                    flags & ~allowed & QUALIFIER_CONST_IN ? "const in" : qualifier_spelling(flags & ~allowed), what);
    return !(flags & ~allowed);
}
