/* The entries of layout(...) (GLSL 4.4).
 *
 * A name may have several rows in builtins/layouts.def, and which one applies depends on the rest of the declaration.
 * So layout_parse gives an entry the first row of its name, and layout_settle later picks the right one. */
#include "check/expression/expression.h"
#include "check/qualifier/qualifier.h"

#include <ctype.h>

/* The row of an entry that drew an error. The entry stays in its list, so that later rules can see that something was
 * refused, and do not also report that a location or a binding is missing. */
static const LayoutRow refused_row = {.id = LAYOUT_NONE, .key = LAYOUT_NONE};

/* Layout names ignore case. */
static Span rows_of(Checker *c, const Name *name)
{
    if (known_names[name->known].layouts.count)
        return known_names[name->known].layouts;

    char *text = arena_string(c->arena, name->text, name->length);
    for (char *character = text; *character; character++)
        *character = (char)tolower((unsigned char)*character);

    const Name *lower_case = name_intern(c->names, text, name->length);
    return known_names[lower_case->known].layouts;
}

/* Null after an error. */
static const LayoutRow *first_row(Checker *c, Location at, const Name *name, bool has_value)
{
    Span rows = rows_of(c, name);
    if (rows.count == 0) {
        explain_unknown_layout(c, at, name);
        return NULL;
    }

    const LayoutRow *row = &layout_rows[rows.first];
    if (row->has_value != has_value) {
        check_error(c, at, has_value ? "'%N' takes no value" : "'%N' needs a value", name);
        return NULL;
    }
    return row;
}

/* Sets `*result` only if the value is valid. */
static bool parse_value(Checker *c, Location at, const Name *name, Expr *value, uint32_t *result)
{
    int64_t number = 0;
    if (!expr_constant_integer(c, value, "a layout qualifier's value", &number))
        return false;
    if (!expr_is_constant(value))
        return check_fail(c, at, "'%N' cannot be a specialization constant", name);
    if (number < 0 || number > INT32_MAX)
        return check_fail(c, at, "'%N' cannot be %D", name, number);

    if (!(value->flags & IS_LITERAL))
        check_require(c, at, FEATURE_CONSTANT_LAYOUTS);
    *result = (uint32_t)number;
    return true;
}

/* Whether it is a global that cannot change, or a part of one that constant indices pick. */
static bool is_fixed_global(const Expr *expr)
{
    for (const Expr *access = expr; expr_is_access(access); access = access->operands[0])
        if (expr_is_dereference(access) || (access->kind == EXPR_INDEX && !expr_is_constant(access->operands[1])))
            return false;

    const Symbol *variable = expr_variable(expr);
    if (!variable || !symbol_is_global(variable) || symbol_is_in_heap(variable))
        return false;

    Qualifiers qualifiers = expr_qualifiers(expr);
    return storage_is(qualifiers.storage, STORAGES_UNIFORM | STORAGES_IN) || qualifiers.flags & QUALIFIER_READONLY;
}

/* Unlike any other qualifier's, this value need not be constant. `*index` is its place in the unit's list. */
static bool parse_heap_offset(Checker *c, Location at, Expr *value, uint32_t *index)
{
    value = expr_value(c, value);
    if (expr_is_error(value))
        return false;

    if (!type_is_scalar_of(value->type, SCALAR_INT) && !type_is_scalar_of(value->type, SCALAR_UINT))
        return check_fail(c, at, "a heap_offset must be an int or a uint, not %T", value->type);
    if (!expr_is_constant_or_specialization(value) && !is_fixed_global(value))
        return check_fail(c, at, "a heap_offset must be a constant, or a global that cannot be written");
    if (expr_is_constant(value) && value->values[0].integer < 0)
        return check_fail(c, at, "a heap_offset cannot be negative");

    *index = c->unit->heap_offsets.count;
    VECTOR_PUSH(c->arena, c->unit->heap_offsets, value);
    return true;
}

static const LayoutItem *prepend(Checker *c, const LayoutItem *layout, const LayoutRow *row, uint32_t value,
                                 Location at)
{
    LayoutItem item = {.row = row, .next = layout, .value = value, .at = at};
    return arena_copy(c->arena, &item, sizeof item);
}

Head *layout_parse(Checker *c, Head *head, Location at, Name *name, Expr *value)
{
    const LayoutRow *row = first_row(c, at, name, value != NULL);
    uint32_t number = 0;
    bool is_valid = row != NULL;
    if (is_valid && row->id == LAYOUT_HEAP_OFFSET)
        is_valid = parse_heap_offset(c, at, value, &number);
    else if (is_valid && value)
        is_valid = parse_value(c, at, name, value, &number);

    head->qualifiers.layout = prepend(c, head->qualifiers.layout, is_valid ? row : &refused_row, number, at);
    return head;
}

/* Reports a value past the gl_Max... constant that bounds it. */
static bool check_device_limit(Checker *c, const LayoutRow *row, const LayoutItem *item)
{
    int64_t most = (int64_t)resource_limit(c, row->limit.known, row->limit.axis) * row->limit.scale;
    if (row->limit.is_exclusive)
        most--;

    if (item->value > most)
        return check_fail(c, item->at, "'%s' can be at most %D, which follows from %s", known_text(row->spelling), most,
                          known_text(row->limit.known));
    return true;
}

static bool check_value(Checker *c, const LayoutRow *row, const LayoutItem *item)
{
    if (!row->has_value)
        return true;
    if (c->options->relaxes_binding_limits && (row->id == LAYOUT_BINDING || row->id == LAYOUT_SET))
        return true;
    if (row->limit.known && !check_device_limit(c, row, item))
        return false;

    const char *name = known_text(row->spelling);
    int32_t value = (int32_t)item->value;
    if (value < row->minimum && row->maximum == INT32_MAX)
        return check_fail(c, item->at, "'%s' must be at least %d", name, row->minimum);
    if (value < row->minimum || value > row->maximum)
        return check_fail(c, item->at, "'%s' must be from %d to %d", name, row->minimum, row->maximum);
    if (row->is_power_of_two && (value & (value - 1)) != 0)
        return check_fail(c, item->at, "'%s' must be a power of two", name);
    return true;
}

static const char *describe_target(LayoutTarget target)
{
    switch (target) {
    case TARGET_VARIABLE:
        return "variable";
    case TARGET_BLOCK:
        return "block";
    case TARGET_MEMBER:
        return "block's member";
    default:
        return "declaration without a name";
    }
}

static void report_misplaced(Checker *c, const LayoutItem *item, unsigned storage, LayoutTarget target)
{
    const char *name = known_text(item->row->spelling);
    const char *what = describe_target(target);
    if (storage == STORAGE_NONE)
        check_error(c, item->at, "'%s' cannot qualify this %s", name, what);
    else
        check_error(c, item->at, "'%s' cannot qualify this %s %s", name, storage_spelling(storage), what);
}

/* Of a name's rows that suit the declaration, the first whose gate is open, or else the one that is nearest to open.
 * Null if none suits it. */
static const LayoutRow *best_row(Checker *c, Span rows, unsigned storage, LayoutTarget target)
{
    const LayoutRow *best = NULL;
    for (unsigned i = 0; i < rows.count; i++) {
        const LayoutRow *row = &layout_rows[rows.first + i];
        if (!(row->targets & target) || !storage_is(storage, row->storages))
            continue;

        if (!best || gate_distance(c->language, row->gate) < gate_distance(c->language, best->gate))
            best = row;
    }
    return best;
}

static const LayoutRow *settle_row(Checker *c, const LayoutItem *item, unsigned storage, LayoutTarget target)
{
    if (item->row == &refused_row)
        return &refused_row;

    const LayoutRow *row = best_row(c, known_names[item->row->known].layouts, storage, target);
    if (!row) {
        report_misplaced(c, item, storage, target);
        return &refused_row;
    }

    if (!gate_require_name(c->language, item->at, row->gate, row->spelling))
        return &refused_row;
    return check_value(c, row, item) ? row : &refused_row;
}

const LayoutItem *layout_settle(Checker *c, const LayoutItem *layout, unsigned storage, LayoutTarget target)
{
    /* The list runs from the last entry that was written to the first. */
    const LayoutItem *settled = NULL;
    for (const LayoutItem *item = layout; item; item = item->next) {
        const LayoutRow *row = settle_row(c, item, storage, target);
        const LayoutItem *later = layout_find(settled, (LayoutId)row->key);

        if (!later) {
            uint32_t value = row == &refused_row ? 0 : item->value;
            settled = prepend(c, settled, row, value, item->at);
        } else if (row->key == LAYOUT_DERIVATIVES && later->row != row) {
            /* Only in this group does a later entry not override an earlier one. */
            check_error(c, later->at, "'%s' contradicts '%s'", known_text(later->row->spelling),
                        known_text(row->spelling));
        }
    }
    return settled;
}

/* A format such as size4x32 has a row for each scalar. Returns the format with the row of the image's texels. */
static const LayoutItem *suit_format(Checker *c, const LayoutItem *format, const Type *type)
{
    unsigned scalar = scalars[type_without_arrays(type)->scalar].wide;
    Span rows = known_names[format->row->known].layouts;
    for (const LayoutRow *row = &layout_rows[rows.first]; row < &layout_rows[rows.first + rows.count]; row++)
        if (row->scalar == scalar)
            return prepend(c, NULL, row, 0, format->at);
    return format;
}

const LayoutItem *layout_settle_for(Checker *c, const Qualifiers *qualifiers, LayoutTarget target, const Type *type)
{
    const LayoutItem *layout = qualifiers->layout;
    bool is_in_heap = storage_is_heap(qualifiers->storage) && type_without_arrays(type)->kind == TYPE_IMAGE;
    bool may_have_format = is_in_heap || (qualifiers->storage == STORAGE_UNIFORM && target == TARGET_VARIABLE);
    if (!layout_find(layout, LAYOUT_FORMAT) || !(may_have_format || check_is_bindless_image(c, type)))
        return layout_settle(c, layout, qualifiers->storage, target);

    const LayoutItem *format = layout_inherit(c->arena, NULL, layout, LAYOUT_FORMAT);
    const LayoutItem *others = layout_remove(c->arena, layout, LAYOUT_FORMAT);
    format = layout_settle(c, format, STORAGE_UNIFORM, TARGET_VARIABLE);
    others = layout_settle(c, others, qualifiers->storage, target);

    /* A refused format stays in the list, so that its absence is not reported too. */
    if (format->row == &refused_row)
        return prepend(c, others, &refused_row, 0, format->at);
    return layout_inherit(c->arena, others, suit_format(c, format, type), LAYOUT_FORMAT);
}

void layout_check_owner(Checker *c, const LayoutItem *layout, const Name *name)
{
    for (const LayoutItem *item = layout; item; item = item->next) {
        const LayoutRow *row = item->row;
        if (row->only && row->only != name->known)
            check_error(c, item->at, "'%s' can only qualify %s", known_text(row->spelling), known_text(row->only));
    }
}
