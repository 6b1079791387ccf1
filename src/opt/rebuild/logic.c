/* Identities of comparisons, logical operators and selects. */
#include "opt/rebuild/rebuilder.h"

/* Comparisons that are true exactly when the other is false. */
static const uint32_t opposites[][2] = {
    {SpvOpIEqual, SpvOpINotEqual},
    {SpvOpLogicalEqual, SpvOpLogicalNotEqual},
    {SpvOpFOrdEqual, SpvOpFUnordNotEqual},
    {SpvOpULessThan, SpvOpUGreaterThanEqual},
    {SpvOpUGreaterThan, SpvOpULessThanEqual},
    {SpvOpSLessThan, SpvOpSGreaterThanEqual},
    {SpvOpSGreaterThan, SpvOpSLessThanEqual},
};

static Node *build_not(Rebuilder *r, Node *value)
{
    return build_value(r, DRAFT(r, SpvOpLogicalNot, value->type, 0, value));
}

static Node *simplify_not(Rebuilder *r, const Node *draft)
{
    const Node *inner = node_operand(draft, 0);
    if (inner->flags & (NODE_NONUNIFORM | NODE_PRECISE | NODE_ANNOTATED))
        return NULL;
    if (inner->opcode == SpvOpLogicalNot)
        return node_current(node_operand(inner, 0));

    for (size_t i = 0; i < COUNT_OF(opposites); i++)
        for (unsigned side = 0; side < 2; side++)
            if (inner->opcode == opposites[i][side])
                return build_value(r,
                                   DRAFT(r, opposites[i][!side], draft->type, inner->flags,
                                         node_current(node_operand(inner, 0)), node_current(node_operand(inner, 1))));
    return NULL;
}

/* For && and ||. `deciding` is the value of one operand that decides the result. */
static Node *simplify_junction(const Node *draft, bool deciding)
{
    Node *left = node_operand(draft, 0), *right = node_operand(draft, 1);
    uint64_t value;
    if (constant_is_uniform(right, &value))
        return value == deciding ? right : left;
    return left == right ? left : NULL;
}

static Node *simplify_equivalence(Rebuilder *r, const Node *draft)
{
    uint64_t value;
    if (!constant_is_uniform(node_operand(draft, 1), &value))
        return NULL;

    bool keeps_value = (value != 0) == (draft->opcode == SpvOpLogicalEqual);
    return keeps_value ? node_operand(draft, 0) : build_not(r, node_operand(draft, 0));
}

/* A bool that was turned into a number and is now tested, as in `(c ? 1 : 0) != 0`, is the bool again. */
static Node *compare_selected(Rebuilder *r, const Node *draft)
{
    const Node *select = node_operand(draft, 0);
    if (select->opcode != SpvOpSelect || !node_is_constant(node_operand(draft, 1)))
        return NULL;

    Node *results[2];
    for (unsigned i = 0; i < 2; i++) {
        results[i] = fold_constants(r->program, DRAFT(r, draft->opcode, draft->type, draft->flags,
                                                      node_operand(select, i + 1), node_operand(draft, 1)));
        if (!results[i])
            return NULL;
    }
    return build_value(
        r, DRAFT(r, SpvOpSelect, draft->type, 0, node_current(node_operand(select, 0)), results[0], results[1]));
}

/* For integers. `if_same` is the result for equal operands. */
static Node *simplify_comparison(Rebuilder *r, const Node *draft, bool if_same)
{
    if (node_operand(draft, 0) == node_operand(draft, 1))
        return constant_from_bits(r->program, draft->type, if_same);

    uint64_t bound;
    bool tests_lower_bound = draft->opcode == SpvOpULessThan || draft->opcode == SpvOpUGreaterThanEqual;
    if (tests_lower_bound && constant_is_uniform(node_operand(draft, 1), &bound) && bound == 0)
        return constant_from_bits(r->program, draft->type, if_same);
    return compare_selected(r, draft);
}

static Node *select_bools(Rebuilder *r, Node *condition, Node *if_true, Node *if_false)
{
    Node *type = condition->type;
    uint64_t value;

    if (constant_is_uniform(if_false, &value)) {
        if (!value)
            return build_value(r, DRAFT(r, SpvOpLogicalAnd, type, 0, condition, if_true));
        if (constant_is_uniform(if_true, &value))
            return build_not(r, condition);
    }
    if (if_false == condition)
        return build_value(r, DRAFT(r, SpvOpLogicalAnd, type, 0, condition, if_true));
    if (if_true == condition || (constant_is_uniform(if_true, &value) && value))
        return build_value(r, DRAFT(r, SpvOpLogicalOr, type, 0, condition, if_false));
    return NULL;
}

static Node *simplify_select(Rebuilder *r, const Node *draft)
{
    Node *condition = node_operand(draft, 0), *if_true = node_operand(draft, 1), *if_false = node_operand(draft, 2);
    uint64_t value;

    if (constant_is_uniform(condition, &value))
        return value ? if_true : if_false;
    if (if_true == if_false || if_false->opcode == SpvOpUndef)
        return if_true;
    if (if_true->opcode == SpvOpUndef)
        return if_false;

    /* A null constant and one with its zeros spelt out are different nodes, so two uniform constants may still be
     * equal. */
    uint64_t other;
    if (constant_is_uniform(if_true, &value) && constant_is_uniform(if_false, &other) && value == other)
        return if_true;

    Node *simpler = condition->type == draft->type ? select_bools(r, condition, if_true, if_false) : NULL;
    if (!simpler && condition->opcode == SpvOpLogicalNot)
        return build_value(r, DRAFT(r, SpvOpSelect, draft->type, draft->flags, node_current(node_operand(condition, 0)),
                                    if_false, if_true));
    return simpler;
}

Node *simplify_logic(Rebuilder *r, Node *draft)
{
    switch (draft->opcode) {
    case SpvOpLogicalNot:
        return simplify_not(r, draft);
    case SpvOpLogicalAnd:
    case SpvOpLogicalOr:
        return simplify_junction(draft, draft->opcode == SpvOpLogicalOr);
    case SpvOpLogicalEqual:
    case SpvOpLogicalNotEqual:
        return simplify_equivalence(r, draft);
    case SpvOpSelect:
        return simplify_select(r, draft);

    case SpvOpIEqual:
    case SpvOpULessThanEqual:
    case SpvOpSLessThanEqual:
    case SpvOpUGreaterThanEqual:
    case SpvOpSGreaterThanEqual:
        return simplify_comparison(r, draft, true);
    case SpvOpINotEqual:
    case SpvOpULessThan:
    case SpvOpSLessThan:
    case SpvOpUGreaterThan:
    case SpvOpSGreaterThan:
        return simplify_comparison(r, draft, false);
    default:
        return NULL;
    }
}
