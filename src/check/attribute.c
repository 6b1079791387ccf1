/* [[attributes]] of loops, branches and functions. They are hints, so one that does not apply only warns. */
#include "check/expressions.h"
#include "check/statements.h"

static bool takes_value(WordId word)
{
    return word >= WORD_DEPENDENCY_LENGTH && word <= WORD_PARTIAL_COUNT;
}

Attribute *attribute_parse(Checker *c, Location at, const Name *name, Expr *argument)
{
    WordId word = (WordId)name->word;
    int64_t value = 0;
    if (word < WORD_UNROLL || word > WORD_NOINLINE || takes_value(word) != (argument != NULL)) {
        report_warning(c->diagnostics, WARNING_ATTRIBUTE, at, "'%N' is no attribute in this form, and is ignored",
                       name);
        word = WORD_NONE;
    } else if (argument && expr_constant_integer(c, argument, "an attribute's value", &value)) {
        bool must_be_positive = word == WORD_DEPENDENCY_LENGTH || word == WORD_ITERATION_MULTIPLE;
        check_that(c, value >= must_be_positive && value <= UINT32_MAX, at, "'%N' cannot be %D", name, value);
    }
    return arena_copy(c->arena, &(Attribute){word, (uint32_t)value, at, NULL}, sizeof(Attribute));
}

Attribute *attribute_join(Attribute *list, Attribute *attribute)
{
    attribute->next = list;
    return attribute;
}

static void warn_of_others(Checker *c, const Attribute *attributes, WordId first, WordId last)
{
    for (; attributes; attributes = attributes->next)
        if (attributes->word && (attributes->word < first || attributes->word > last))
            report_warning(c->diagnostics, WARNING_ATTRIBUTE, attributes->at,
                           "'%s' does not apply here, and is ignored", word_text(attributes->word));
}

Stmt *stmt_with_attributes(Checker *c, Stmt *stmt, const Attribute *attributes)
{
    Stmt *control = stmt->kind == STMT_BLOCK ? stmt->body->next : stmt;
    bool is_loop = control->kind == STMT_LOOP || control->kind == STMT_DO;
    check_require(c, attributes->at, FEATURE_CONTROL_ATTRIBUTES);
    warn_of_others(c, attributes, is_loop ? WORD_UNROLL : WORD_FLATTEN,
                   is_loop ? WORD_PARTIAL_COUNT : WORD_DONT_FLATTEN);
    control->attributes = attributes;
    return stmt;
}

void check_inlining(Checker *c, const Attribute *attributes, const Attribute *others)
{
    for (; attributes; attributes = attributes->next)
        for (const Attribute *other = others; attributes->word >= WORD_INLINE && other; other = other->next)
            if (other->word >= WORD_INLINE && other->word != attributes->word) {
                check_error(c, attributes->at, "a function cannot be both inline and noinline");
                return;
            }
}

Function *function_with_attributes(Checker *c, Function *function, Attribute *attributes)
{
    check_require(c, attributes->at, FEATURE_FUNCTION_ATTRIBUTES);
    warn_of_others(c, attributes, WORD_SUBGROUP_UNIFORM_CONTROL_FLOW, WORD_NOINLINE);
    Attribute *last = attributes;
    while (last->next)
        last = last->next;
    last->next = (Attribute *)function->attributes;
    function->attributes = attributes;
    check_inlining(c, attributes, attributes);
    return function;
}
