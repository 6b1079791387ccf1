/* The entries of layout(...) (GLSL 4.4). What an entry means depends on the rest of its declaration, so it is first
 * filed under any row of its name, and settled later. */
#include "check/declarations.h"
#include "check/expressions.h"

#include <ctype.h>

/* Layout names ignore case. */
static Span rows_of(Checker *c, const Name *name)
{
    if (words[name->word].layouts.count)
        return words[name->word].layouts;
    char *text = arena_string(c->arena, name->text, name->length);
    for (char *character = text; *character; character++)
        *character = (char)tolower((unsigned char)*character);
    return words[name_intern(c->names, text, name->length)->word].layouts;
}

/* Takes the place of an entry that was refused, so that what it may have said is not missed as well. */
static const LayoutRow refused_row = {.id = LAYOUT_NONE, .key = LAYOUT_NONE};

static const LayoutRow *first_row(Checker *c, Location at, const Name *name, bool has_value)
{
    Span rows = rows_of(c, name);
    if (!rows.count) {
        explain_unknown_layout(c, at, name);
        return NULL;
    }
    const LayoutRow *row = &layout_rows[rows.first];
    return check_that(c, row->has_value == has_value, at, has_value ? "'%N' takes no value" : "'%N' needs a value",
                      name)
               ? row
               : NULL;
}

static bool parse_value(Checker *c, Location at, const Name *name, Expr *value, int64_t *number)
{
    if (!expr_constant_integer(c, value, "a layout qualifier's value", number) ||
        !check_that(c, expr_is_constant(value), at, "'%N' cannot be a specialization constant", name) ||
        !check_that(c, *number >= 0 && *number <= INT32_MAX, at, "'%N' cannot be %D", name, *number))
        return false;
    if (!(value->flags & IS_LITERAL))
        check_require(c, at, FEATURE_CONSTANT_LAYOUTS);
    return true;
}

Head *layout_parse(Checker *c, Head *head, Location at, Name *name, Expr *value)
{
    const LayoutRow *row = first_row(c, at, name, value != NULL);
    int64_t number = 0;
    LayoutItem item = row && (!value || parse_value(c, at, name, value, &number))
                          ? (LayoutItem){row, head->qualifiers.layout, (uint32_t)number, at}
                          : (LayoutItem){&refused_row, head->qualifiers.layout, 0, at};
    head->qualifiers.layout = arena_copy(c->arena, &item, sizeof item);
    return head;
}

static bool check_limit(Checker *c, const LayoutRow *row, const LayoutItem *item)
{
    int64_t most =
        (int64_t)resource_limit(c, row->limit.word, row->limit.axis) * row->limit.scale - row->limit.is_exclusive;
    return check_that(c, item->value <= most, item->at, "'%s' can be at most %D, which follows from %s",
                      word_text(row->spelling), most, word_text(row->limit.word));
}

static bool check_value(Checker *c, const LayoutRow *row, const LayoutItem *item)
{
    const char *name = word_text(row->spelling);
    int32_t value = (int32_t)item->value;
    if (!row->has_value || (c->options->relaxes_binding_limits && (row->id == LAYOUT_BINDING || row->id == LAYOUT_SET)))
        return true;
    return (!row->limit.word || check_limit(c, row, item)) &&
           check_that(c, value >= row->minimum && value <= row->maximum, item->at,
                      row->maximum == INT32_MAX ? "'%s' must be at least %d" : "'%s' must be from %d to %d", name,
                      row->minimum, row->maximum) &&
           check_that(c, !row->is_power_of_two || (value & (value - 1)) == 0, item->at, "'%s' must be a power of two",
                      name);
}

static void report_misplaced(Checker *c, const LayoutItem *item, unsigned storage, LayoutTarget target)
{
    const char *what = target == TARGET_VARIABLE ? "variable"
                       : target == TARGET_BLOCK  ? "block"
                       : target == TARGET_MEMBER ? "block's member"
                                                 : "declaration without a name";
    check_error(c, item->at, "'%s' cannot qualify this %s%s%s", word_text(item->row->spelling),
                storage ? storage_spelling(storage) : "", storage ? " " : "", what);
}

static const LayoutRow *settle_row(Checker *c, const LayoutItem *item, unsigned storage, LayoutTarget target)
{
    if (item->row == &refused_row)
        return &refused_row;
    Span rows = words[item->row->word].layouts;
    const LayoutRow *best = NULL;
    for (const LayoutRow *row = &layout_rows[rows.first]; row < &layout_rows[rows.first + rows.count]; row++)
        if (row->targets & target && storage_is(storage, row->storages) &&
            (!best || gate_distance(c->language, row->gate) < gate_distance(c->language, best->gate)))
            best = row;
    if (!best)
        report_misplaced(c, item, storage, target);
    return best && gate_require_word(c->language, item->at, best->gate, best->spelling) && check_value(c, best, item)
               ? best
               : &refused_row;
}

const LayoutItem *layout_settle(Checker *c, const LayoutItem *layout, unsigned storage, LayoutTarget target)
{
    const LayoutItem *settled = NULL;
    for (const LayoutItem *item = layout; item; item = item->next) {
        const LayoutRow *row = settle_row(c, item, storage, target);
        const LayoutItem *later = layout_find(settled, (LayoutId)row->key);
        if (later && row->key == LAYOUT_DERIVATIVES)
            check_that(c, later->row == row, later->at, "'%s' contradicts '%s'", word_text(later->row->spelling),
                       word_text(row->spelling));
        if (!later)
            settled = arena_copy(c->arena, &(LayoutItem){row, settled, row == &refused_row ? 0 : item->value, item->at},
                                 sizeof *item);
    }
    return settled;
}

void layout_check_owner(Checker *c, const LayoutItem *layout, const Name *name)
{
    for (; layout; layout = layout->next)
        check_that(c, !layout->row->only || layout->row->only == name->word, layout->at, "'%s' can only qualify %s",
                   word_text(layout->row->spelling), word_text(layout->row->only));
}
