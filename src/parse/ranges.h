/* Giving each message about an expression that expression's range.
 *
 * The checker reports at one location, and the tree keeps no more than that for a node. The parser knows each
 * expression's first and last token. It lists them here while a statement lasts, and each new message takes the range
 * of the expression that is located where it is. So the tree stays small, and no rule has to pass a range along. */
#ifndef DEMI_PARSE_RANGES_H
#define DEMI_PARSE_RANGES_H

#include "tree/expr.h"

typedef struct {
    Location at; /* the expression's own */
    SourceRange range;
} ExprRange;

typedef struct {
    Diagnostics *diagnostics;
    Sources *sources;
    VECTOR(ExprRange) expressions; /* of the statement in hand */
    uint32_t settled;              /* how many messages have been dealt with */
} Ranges;

/* Gives a range to each message that is new. `reduced` is that of the expression that has just been checked, or zero.
 */
void ranges_settle(Ranges *ranges, SourceRange reduced);

/* Call it with each expression as soon as it is checked. Returns `expr`. */
static inline Expr *ranges_note(Ranges *ranges, SourceRange range, Expr *expr)
{
    if (ranges->settled < ranges->diagnostics->list.count)
        ranges_settle(ranges, range);
    VECTOR_PUSH(ranges->diagnostics->arena, ranges->expressions, (ExprRange){expr->at, range});
    return expr;
}

/* Call it after each statement and each global declaration. */
static inline void ranges_forget(Ranges *ranges)
{
    if (ranges->settled < ranges->diagnostics->list.count)
        ranges_settle(ranges, (SourceRange){0});
    ranges->expressions.count = 0;
}

#endif
