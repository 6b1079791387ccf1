/* GL_EXT_spirv_intrinsics: SPIR-V that a shader spells out itself.
 *
 * An argument of spirv_*(...) is a setting such as `id = 3`, which arrives as an assignment to an EXPR_NAME, or an
 * operand. If no setting has given the id, the first argument that is not a setting gives it. */
#include "check/expression/expression.h"
#include "check/qualifier/qualifier.h"

#include <assert.h>

/* 0 after an error. */
static uint32_t read_id(Checker *c, Expr *expr)
{
    int64_t value = 0;
    expr_constant_integer(c, expr, "a SPIR-V number", &value);
    return (uint32_t)value;
}

static Exprs read_strings(Checker *c, const Expr *list)
{
    Exprs strings = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        Expr *item = list->operands[i];
        if (item->kind == EXPR_STRING)
            VECTOR_PUSH(c->arena, strings, item);
        else
            check_error(c, item->at, "expected a string");
    }
    return strings;
}

static Exprs read_numbers(Checker *c, const Expr *list)
{
    Exprs numbers = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        Expr *item = list->operands[i];
        if (expr_is_constant(item) && type_is_integer(item->type))
            VECTOR_PUSH(c->arena, numbers, item);
        else
            check_error(c, item->at, "expected a number");
    }
    return numbers;
}

static bool is_setting(const Expr *argument)
{
    return argument->kind == EXPR_ASSIGN && argument->operands[0]->kind == EXPR_NAME;
}

static bool is_set_already(const Intrinsic *intrinsic, KnownId setting)
{
    switch (setting) {
    case KNOWN_ID:
        return intrinsic->id != 0;
    case KNOWN_SET:
        return intrinsic->set != NULL;
    case KNOWN_EXTENSIONS:
        return intrinsic->extensions.count > 0;
    default:
        return setting == KNOWN_CAPABILITIES && intrinsic->capabilities.count > 0;
    }
}

/* Returns the setting's name. */
static KnownId read_setting(Checker *c, Intrinsic *intrinsic, const Expr *setting)
{
    assert(is_setting(setting));
    KnownId name = (KnownId)setting->operands[0]->name->known;
    Expr *value = setting->operands[1];

    if (is_set_already(intrinsic, name))
        check_error(c, value->at, "'%s' is repeated", known_text(name));
    else if (name == KNOWN_ID)
        intrinsic->id = read_id(c, value);
    else if (name == KNOWN_SET && value->kind == EXPR_STRING)
        intrinsic->set = *value->string ? value->string : NULL;
    else if (name == KNOWN_EXTENSIONS && value->kind == EXPR_LIST)
        intrinsic->extensions = read_strings(c, value);
    else if (name == KNOWN_CAPABILITIES && value->kind == EXPR_LIST)
        intrinsic->capabilities = read_numbers(c, value);
    else
        check_error(c, value->at, "expected id = N, set = \"...\", extensions = [...] or capabilities = [...]");
    return name;
}

/* An operand is a value or, for spirv_type, a type. */
static void add_operand(Checker *c, Intrinsic *intrinsic, Expr *operand)
{
    if (operand->kind != EXPR_TYPE) {
        operand = expr_operand(c, operand);
        if (expr_is_error(operand))
            return;
    }
    VECTOR_PUSH(c->arena, intrinsic->operands, operand);
}

Intrinsic *intrinsic_close(Checker *c, Location at, uint32_t list)
{
    Exprs arguments = list_take(c, list);
    c->open_intrinsics--;

    Intrinsic *intrinsic = ARENA_NEW(c->arena, Intrinsic);
    intrinsic->at = at;

    bool has_id = false;
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        if (is_setting(argument)) {
            KnownId name = read_setting(c, intrinsic, argument);
            has_id |= name == KNOWN_ID;
        } else if (!has_id) {
            intrinsic->id = read_id(c, argument);
            has_id = true;
        } else {
            add_operand(c, intrinsic, argument);
        }
    }

    check_that(c, has_id, at, "this needs the number of a SPIR-V instruction or enumerant");
    return intrinsic;
}

/* Whether the module can give the operand as literal words. */
static bool is_literal_operand(const Expr *operand)
{
    return operand->kind == EXPR_STRING || (expr_is_constant(operand) && operand->type->kind == TYPE_SCALAR);
}

/* Whether the operand has an id outside any function. */
static bool is_id_operand(const Expr *operand)
{
    if (expr_is_constant_or_specialization(operand))
        return true;
    return operand->kind == EXPR_VARIABLE && operand->symbol->scope <= SCOPE_LEVEL_GLOBAL;
}

static bool takes_operand(KnownId keyword, const Expr *operand)
{
    switch (keyword) {
    case KNOWN_SPIRV_DECORATE_ID:
    case KNOWN_SPIRV_EXECUTION_MODE_ID:
        return is_id_operand(operand);
    case KNOWN_SPIRV_TYPE:
        return is_literal_operand(operand) || operand->kind == EXPR_TYPE || operand->flags & IS_SPECIALIZATION;
    default:
        return is_literal_operand(operand);
    }
}

/* Records which spirv_* keyword the arguments belong to, and reports the operands that it cannot take. */
static void apply_keyword(Checker *c, Intrinsic *intrinsic, const Keyword *keyword)
{
    intrinsic->kind = (KnownId)keyword->known;
    for (uint32_t i = 0; i < intrinsic->operands.count; i++) {
        const Expr *operand = intrinsic->operands.items[i];
        if (!takes_operand(intrinsic->kind, operand))
            check_error(c, operand->at, "%s needs a constant here", known_text(intrinsic->kind));
    }
}

Head *intrinsic_add(Checker *c, Head *head, const Keyword *keyword, Intrinsic *intrinsic)
{
    apply_keyword(c, intrinsic, keyword);

    intrinsic->next = head->qualifiers.intrinsics;
    head->qualifiers.intrinsics = intrinsic;
    if (intrinsic->kind == KNOWN_SPIRV_STORAGE_CLASS)
        head->qualifiers.storage = STORAGE_INTRINSIC;
    return head;
}

Expr *intrinsic_type(Checker *c, const Keyword *keyword, Intrinsic *intrinsic)
{
    apply_keyword(c, intrinsic, keyword);

    Exprs operands = intrinsic->operands;
    const Type *type = type_opaque(c->types, OPAQUE_INTRINSIC, SCALAR_NONE, operands.items, operands.count, intrinsic);
    return type_expr(c, intrinsic->at, type);
}

void intrinsic_declare_mode(Checker *c, const Keyword *keyword, Intrinsic *intrinsic)
{
    apply_keyword(c, intrinsic, keyword);

    intrinsic->next = c->unit->modes;
    c->unit->modes = intrinsic;
}
