/* [[attributes]] of loops, selections and functions. They are hints, so one that does not apply only warns. */
#include "check/expression/expression.h"
#include "check/qualifier/qualifier.h"

#include <assert.h>

typedef enum { ON_LOOP, ON_SELECTION, ON_FUNCTION } AttributeTarget;

typedef struct {
    KnownId known;
    AttributeTarget target;
    bool takes_value;
    uint8_t least_value;
} AttributeRow;

static const AttributeRow attribute_rows[] = {
    {KNOWN_UNROLL, .target = ON_LOOP},
    {KNOWN_LOOP, .target = ON_LOOP},
    {KNOWN_DONT_UNROLL, .target = ON_LOOP},
    {KNOWN_DEPENDENCY_INFINITE, .target = ON_LOOP},
    {KNOWN_DEPENDENCY_LENGTH, .target = ON_LOOP, .takes_value = true, .least_value = 1},
    {KNOWN_MIN_ITERATIONS, .target = ON_LOOP, .takes_value = true},
    {KNOWN_MAX_ITERATIONS, .target = ON_LOOP, .takes_value = true},
    {KNOWN_ITERATION_MULTIPLE, .target = ON_LOOP, .takes_value = true, .least_value = 1},
    {KNOWN_PEEL_COUNT, .target = ON_LOOP, .takes_value = true},
    {KNOWN_PARTIAL_COUNT, .target = ON_LOOP, .takes_value = true},

    {KNOWN_FLATTEN, .target = ON_SELECTION},
    {KNOWN_BRANCH, .target = ON_SELECTION},
    {KNOWN_DONT_FLATTEN, .target = ON_SELECTION},

    {KNOWN_SUBGROUP_UNIFORM_CONTROL_FLOW, .target = ON_FUNCTION},
    {KNOWN_MAXIMALLY_RECONVERGES, .target = ON_FUNCTION},
    {KNOWN_INLINE, .target = ON_FUNCTION},
    {KNOWN_NOINLINE, .target = ON_FUNCTION},
};

/* Null if no attribute has this name. */
static const AttributeRow *find_row(KnownId known)
{
    for (size_t i = 0; i < COUNT_OF(attribute_rows); i++)
        if (attribute_rows[i].known == known)
            return &attribute_rows[i];
    return NULL;
}

static uint32_t parse_value(Checker *c, Location at, const AttributeRow *row, Expr *argument)
{
    int64_t value = 0;
    if (!expr_constant_integer(c, argument, "an attribute's value", &value))
        return 0;

    if (value < row->least_value || value > UINT32_MAX)
        check_error(c, at, "'%s' cannot be %D", known_text(row->known), value);
    return (uint32_t)value;
}

Attribute *attribute_parse(Checker *c, Location at, const Name *name, Expr *argument)
{
    Attribute *attribute = ARENA_NEW(c->arena, Attribute);
    *attribute = (Attribute){.known = KNOWN_NONE, .at = at};

    const AttributeRow *row = find_row((KnownId)name->known);
    if (!row || row->takes_value != (argument != NULL)) {
        report_warning(c->diagnostics, WARNING_ATTRIBUTE, at, "'%N' is no attribute in this form, and is ignored",
                       name);
        return attribute;
    }

    attribute->known = row->known;
    if (argument)
        attribute->value = parse_value(c, at, row, argument);
    return attribute;
}

Attribute *attribute_join(Attribute *list, Attribute *attribute)
{
    attribute->next = list;
    return attribute;
}

static void warn_of_misplaced(Checker *c, const Attribute *attributes, AttributeTarget target)
{
    for (const Attribute *attribute = attributes; attribute; attribute = attribute->next) {
        const AttributeRow *row = find_row(attribute->known);
        if (row && row->target != target)
            report_warning(c->diagnostics, WARNING_ATTRIBUTE, attribute->at, "'%s' does not apply here, and is ignored",
                           known_text(attribute->known));
    }
}

Stmt *stmt_with_attributes(Checker *c, Stmt *stmt, const Attribute *attributes)
{
    /* A for with a first statement is a block of that statement and the loop. */
    Stmt *control = stmt->kind == STMT_BLOCK ? stmt->body->next : stmt;
    assert(control);

    bool is_loop = control->kind == STMT_LOOP || control->kind == STMT_DO;
    check_require(c, attributes->at, FEATURE_CONTROL_ATTRIBUTES);
    warn_of_misplaced(c, attributes, is_loop ? ON_LOOP : ON_SELECTION);

    control->attributes = attributes;
    return stmt;
}

static bool has_attribute(const Attribute *attributes, KnownId known)
{
    for (const Attribute *attribute = attributes; attribute; attribute = attribute->next)
        if (attribute->known == known)
            return true;
    return false;
}

void check_inlining(Checker *c, const Attribute *attributes, const Attribute *others)
{
    for (const Attribute *attribute = attributes; attribute; attribute = attribute->next) {
        if (attribute->known != KNOWN_INLINE && attribute->known != KNOWN_NOINLINE)
            continue;

        KnownId opposite = attribute->known == KNOWN_INLINE ? KNOWN_NOINLINE : KNOWN_INLINE;
        if (has_attribute(others, opposite)) {
            check_error(c, attribute->at, "a function cannot be both inline and noinline");
            return;
        }
    }
}

/* Each attribute of a function comes with an extension of its own. */
static void require_function_attribute(Checker *c, const Attribute *attribute)
{
    FeatureId feature = FEATURE_FUNCTION_ATTRIBUTES;
    if (attribute->known == KNOWN_SUBGROUP_UNIFORM_CONTROL_FLOW)
        feature = FEATURE_UNIFORM_FLOW_ATTRIBUTE;
    else if (attribute->known == KNOWN_MAXIMALLY_RECONVERGES)
        feature = FEATURE_RECONVERGENCE_ATTRIBUTE;
    else if (attribute->known == KNOWN_INLINE || attribute->known == KNOWN_NOINLINE)
        feature = FEATURE_INLINING_ATTRIBUTES;
    check_require(c, attribute->at, feature);
}

Function *function_with_attributes(Checker *c, Function *function, Attribute *attributes)
{
    for (const Attribute *attribute = attributes; attribute; attribute = attribute->next)
        require_function_attribute(c, attribute);
    warn_of_misplaced(c, attributes, ON_FUNCTION);

    /* A function may have attributes both before and after its signature. */
    Attribute *last = attributes;
    while (last->next)
        last = last->next;
    last->next = (Attribute *)function->attributes;
    function->attributes = attributes;

    check_inlining(c, attributes, attributes);
    return function;
}
