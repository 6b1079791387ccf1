/* GL_EXT_spirv_intrinsics: SPIR-V that a shader spells out itself. */
#include "check/declarations.h"
#include "check/expressions.h"

static bool take_number(Checker *c, Expr *expr, uint32_t *number)
{
    int64_t value = 0;
    bool is_valid = expr_constant_integer(c, expr, "a SPIR-V number", &value);
    *number = (uint32_t)value;
    return is_valid;
}

static Exprs take_list(Checker *c, const Expr *list, ExprKind kind)
{
    Exprs items = {0};
    for (uint32_t i = 0; i < list->count; i++)
        if (check_that(
                c, list->operands[i]->kind == kind && (kind == EXPR_STRING || type_is_integer(list->operands[i]->type)),
                list->operands[i]->at, kind == EXPR_STRING ? "expected a string" : "expected a number"))
            VECTOR_PUSH(c->arena, items, list->operands[i]);
    return items;
}

/* Returns whether it gave the id. */
static bool take_setting(Checker *c, Intrinsic *intrinsic, const Name *name, Expr *value)
{
    if (name->word == WORD_ID)
        take_number(c, value, &intrinsic->id);
    else if (name->word == WORD_SET && value->kind == EXPR_STRING)
        intrinsic->set = value->string;
    else if (name->word == WORD_EXTENSIONS && value->kind == EXPR_LIST)
        intrinsic->extensions = take_list(c, value, EXPR_STRING);
    else if (name->word == WORD_CAPABILITIES && value->kind == EXPR_LIST)
        intrinsic->capabilities = take_list(c, value, EXPR_CONSTANT);
    else
        check_error(c, value->at, "expected id = N, set = \"...\", extensions = [...] or capabilities = [...]");
    return name->word == WORD_ID;
}

Intrinsic *intrinsic_close(Checker *c, Location at, uint32_t list)
{
    Intrinsic *intrinsic = ARENA_NEW(c->arena, Intrinsic);
    Exprs arguments = list_take(c, list);
    bool has_id = false;
    c->open_intrinsics--;
    intrinsic->at = at;
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        if (argument->kind == EXPR_ASSIGN && argument->operands[0]->kind == EXPR_NAME) {
            has_id |= take_setting(c, intrinsic, argument->operands[0]->name, argument->operands[1]);
        } else if (!has_id) {
            take_number(c, argument, &intrinsic->id);
            has_id = true;
        } else if (argument->kind == EXPR_TYPE || !expr_is_error(argument = expr_operand(c, argument))) {
            VECTOR_PUSH(c->arena, intrinsic->operands, argument);
        }
    }
    check_that(c, has_id, at, "this needs the number of a SPIR-V instruction or enumerant");
    return intrinsic;
}

static Intrinsic *checked(Checker *c, const Keyword *keyword, Intrinsic *intrinsic)
{
    WordId kind = intrinsic->kind = (WordId)keyword->word;
    bool takes_ids = kind == WORD_SPIRV_DECORATE_ID || kind == WORD_SPIRV_EXECUTION_MODE_ID;
    for (uint32_t i = 0; i < intrinsic->operands.count; i++) {
        const Expr *operand = intrinsic->operands.items[i];
        bool is_literal =
            (expr_is_constant(operand) && operand->type->kind == TYPE_SCALAR) || operand->kind == EXPR_STRING;
        bool is_id = expr_is_constant_or_specialization(operand) ||
                     (operand->kind == EXPR_VARIABLE && operand->symbol->scope <= 1);
        check_that(c,
                   takes_ids ? is_id
                             : is_literal || (kind == WORD_SPIRV_TYPE &&
                                              (operand->kind == EXPR_TYPE || operand->flags & IS_SPECIALIZATION)),
                   operand->at, "%s needs a constant here", word_text(kind));
    }
    return intrinsic;
}

Head *intrinsic_add(Checker *c, Head *head, const Keyword *keyword, Intrinsic *intrinsic)
{
    checked(c, keyword, intrinsic)->next = head->qualifiers.intrinsics;
    head->qualifiers.intrinsics = intrinsic;
    if (intrinsic->kind == WORD_SPIRV_STORAGE_CLASS)
        head->qualifiers.storage = STORAGE_INTRINSIC;
    return head;
}

Expr *intrinsic_type(Checker *c, const Keyword *keyword, Intrinsic *intrinsic)
{
    checked(c, keyword, intrinsic);
    return type_expr(c, intrinsic->at,
                     type_opaque(c->types, OPAQUE_INTRINSIC, SCALAR_NONE, intrinsic->operands.items,
                                 intrinsic->operands.count, intrinsic));
}

void intrinsic_declare_mode(Checker *c, const Keyword *keyword, Intrinsic *intrinsic)
{
    checked(c, keyword, intrinsic)->next = c->unit->modes;
    c->unit->modes = intrinsic;
}
