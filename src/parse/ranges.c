/* Matching new messages to the expressions of the statement in hand. */
#include "parse/ranges.h"

/* Of the expressions that share a location, such as `x` and `(x)`, the last is the outermost. */
static const ExprRange *find_expression(const Ranges *ranges, Location at)
{
    if (at == 0)
        return NULL;

    for (uint32_t i = ranges->expressions.count; i-- > 0;)
        if (ranges->expressions.items[i].at == at)
            return &ranges->expressions.items[i];
    return NULL;
}

/* Tokens from different expansions have no order, so all are compared by where their files name the outermost macro. */
static bool is_within(const Sources *sources, Location at, SourceRange range)
{
    Location place = source_outermost_use(sources, at);
    return source_outermost_use(sources, range.first) <= place && place <= source_outermost_use(sources, range.last);
}

void ranges_settle(Ranges *ranges, SourceRange reduced)
{
    for (; ranges->settled < ranges->diagnostics->list.count; ranges->settled++) {
        Diagnostic *diagnostic = &ranges->diagnostics->list.items[ranges->settled];
        const ExprRange *operand = find_expression(ranges, diagnostic->at);

        /* A message that is about no operand, but lies in the new expression, is about its operator. */
        if (operand)
            diagnostic->range = operand->range;
        else if (is_within(ranges->sources, diagnostic->at, reduced))
            diagnostic->range = reduced;
    }
}
