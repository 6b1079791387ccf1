/* Picking parts of values: subscripts, members, swizzles and .length() (GLSL 5.5 to 5.7). */
#include "check/declarations.h"
#include "check/expressions.h"
#include "tree/layout.h"

/* Null for an array that is neither a variable nor a member. */
static Indexing *indexing_of(const Expr *array)
{
    if (array->kind == EXPR_VARIABLE)
        return &array->symbol->indexing;
    while (array->kind == EXPR_INDEX)
        array = array->operands[0];
    return array->kind == EXPR_MEMBER ? &expr_member_of(array)->indexing : NULL;
}

/* The last member of a buffer block takes its size from the buffer. */
static bool is_runtime_sized(const Expr *array)
{
    if (array->kind != EXPR_MEMBER || !type_is_unsized(array->type) || expr_qualifiers(array).storage != STORAGE_BUFFER)
        return false;
    const Type *owner = array->operands[0]->type;
    return array->member + 1 == (owner->kind == TYPE_REFERENCE ? owner->element : owner)->length;
}

static bool has_constant_id(const Expr *size)
{
    return size->kind == EXPR_VARIABLE && layout_find(size->symbol->qualifiers.layout, LAYOUT_CONSTANT_ID);
}

static const BuiltinVariable *builtin_of(const Expr *array)
{
    return array->kind == EXPR_VARIABLE ? array->symbol->builtin
           : array->kind == EXPR_MEMBER ? expr_member_of(array)->builtin
                                        : NULL;
}

static bool check_constant_index(Checker *c, Expr *base, Expr *index)
{
    const Type *type = base->type;
    int64_t value = 0;
    expr_constant_integer(c, index, "an index", &value);
    bool is_bounded = type->kind == TYPE_ARRAY ? type->length && (!type->size || has_constant_id(type->size))
                                               : type->kind != TYPE_COOPERATIVE;
    if (value < 0 || value >= (is_bounded ? type->length : INT32_MAX))
        return check_that(c, false, index->at, "index %D is out of range for %T", value, type);
    Indexing *indexing = type_is_unsized(type) ? indexing_of(base) : NULL;
    if (indexing)
        indexing->least_length = MAX(indexing->least_length, (uint32_t)value + 1);
    return !indexing || builtin_check_length(c, index->at, builtin_of(base), (uint32_t)value + 1);
}

static bool check_variable_index_of_unsized(Checker *c, Location at, Expr *base)
{
    Qualifiers qualifiers = expr_qualifiers(base);
    bool is_variable = base->kind == EXPR_VARIABLE;
    if (base->kind == EXPR_MEMBER && qualifiers.storage == STORAGE_UNIFORM &&
        base->member + 1 == base->operands[0]->type->length)
        return expr_member_of(base)->indexing.is_dynamic = check_require(c, at, FEATURE_UNSIZED_UNIFORMS);
    if (is_runtime_sized(base) ||
        (is_variable && unit_is_arrayed(c->unit, &qualifiers) && !check_is_in(c, STAGES_GEOMETRY)))
        return true;
    if (is_variable && base->symbol->builtin && base->symbol->builtin->builtin == SpvBuiltInSampleMask)
        return true;
    bool is_resource = type_is_block(type_without_arrays(base->type)) || base->type->holds & HOLDS_OPAQUE;
    if (!is_variable || !is_resource || !storage_is(qualifiers.storage, STORAGES_UNIFORM | STORAGES_BUFFER))
        return check_that(c, false, at, "an array needs a size before it is indexed by a variable");
    base->symbol->indexing.is_dynamic = true;
    return check_require(c, at, FEATURE_INDEXED_UNSIZED);
}

static bool check_variable_index(Checker *c, Location at, Expr *base)
{
    Symbol *variable = expr_variable(base);
    if (variable && base->type->kind != TYPE_VECTOR)
        variable->needs_address = true;
    if (base->type->kind != TYPE_ARRAY)
        return true;
    if (type_is_unsized(base->type) && !check_variable_index_of_unsized(c, at, base))
        return false;
    const Type *element = type_without_arrays(base->type);
    unsigned storage = variable ? variable->qualifiers.storage : STORAGE_NONE;
    if (c->language->is_es && storage == STORAGE_OUT && check_is_in(c, STAGES_FRAGMENT) && !variable->builtin &&
        !variable->is_parameter)
        return check_that(c, false, at, "in ES a fragment output's index must be constant");
    if (c->language->is_es && type_is_block(element) && storage == STORAGE_BUFFER)
        return check_that(c, false, at, "in ES a buffer block's index must be constant");
    bool is_resource = element->kind == TYPE_IMAGE || (type_is_block(element) && storage == STORAGE_UNIFORM);
    return !is_resource || c->language->version < 130 || check_require(c, at, FEATURE_INDEXED_OPAQUE);
}

Expr *expr_subscript(Checker *c, Location at, Expr *base, Expr *index)
{
    if (base->kind == EXPR_TYPE)
        return type_expr_array(c, at, base, index);
    base = expr_operand(c, base);
    if (!index)
        return expr_is_error(base) ? base : check_error(c, at, "expected an index");
    index = expr_value(c, index);
    if (expr_is_error(base) || expr_is_error(index))
        return c->error;
    const Type *type = base->type;
    if (index->type->kind != TYPE_SCALAR || !type_is_integer(index->type))
        return check_error(c, index->at, "an index must be an integer, not %T", index->type);
    if (type->kind == TYPE_REFERENCE)
        return expr_binary(c, at, OP_ADD, base, index);
    if (!type->element)
        return check_error(c, at, "%T cannot be indexed", type);
    if (type->kind == TYPE_VECTOR && !require_arithmetic(c, at, type))
        return c->error;
    if (!(expr_is_constant(index) ? check_constant_index(c, base, index) : check_variable_index(c, at, base)))
        return c->error;
    Expr *expr = expr_new(c->arena, EXPR_INDEX, at, type->element, (Expr *[]){base, index}, 2);
    expr->precision = base->precision;
    return c->language->client == CLIENTS_RELAXED ? lift_access(c, fold(c, expr)) : fold(c, expr);
}

/* Vulkan wants each access aligned to its widest scalar. A block that promises less is reported once. */
static void check_reference_alignment(Checker *c, Structure *block, const Member *member)
{
    const Type *type = type_without_arrays(member->type);
    uint32_t widest = !type_is_basic(type) ? 1 : layout_feedback_extent(type).alignment;
    if (!check_that(c, layout_reference_alignment(block) >= widest, block->at,
                    "buffer_reference_align must be at least %u for '%N' to be used", widest, member->name))
        block->qualifiers.layout = layout_remove(c->arena, block->qualifiers.layout, LAYOUT_BUFFER_REFERENCE_ALIGN);
}

Expr *expr_member(Checker *c, Location at, Expr *base, uint32_t index)
{
    Expr *expr = expr_new(c->arena, EXPR_MEMBER, at, NULL, &base, 1);
    expr->member = index;
    Member *member = expr_member_of(expr);
    if (member->builtin && !gate_require_word(c->language, at, member->builtin->gate, member->name->word))
        return c->error;
    if (base->type->kind == TYPE_REFERENCE)
        check_reference_alignment(c, base->type->element->structure, member);
    member->is_used = true;
    expr->type = member->type;
    expr->precision = member->qualifiers.precision & 3;
    return expr_is_error(expr) ? c->error : member->lifted ? lift_access(c, expr) : fold(c, expr);
}

/* The count is 0 if the letters are no swizzle. */
static Swizzle parse_swizzle(const Name *name)
{
    static const char sets[][5] = {"xyzw", "rgba", "stpq"};
    Swizzle swizzle = {0};
    for (size_t set = 0; set < COUNT_OF(sets) && !swizzle.count && name->length <= 4; set++)
        if (strspn(name->text, sets[set]) == name->length)
            for (; swizzle.count < name->length; swizzle.count++)
                swizzle.components[swizzle.count] = (uint8_t)(strchr(sets[set], name->text[swizzle.count]) - sets[set]);
    return swizzle;
}

static Expr *expr_swizzle(Checker *c, Location at, Expr *base, const Name *name)
{
    Swizzle swizzle = parse_swizzle(name);
    bool fits = swizzle.count > 0;
    for (unsigned i = 0; i < swizzle.count; i++)
        fits &= swizzle.components[i] < base->type->rows;
    if (!fits)
        return check_error(c, at, "%T has no components '%N'", base->type, name);
    if ((base->type->kind == TYPE_SCALAR && !check_require(c, at, FEATURE_SCALAR_SWIZZLE)) ||
        (swizzle.count > 1 && !require_arithmetic(c, at, base->type)))
        return c->error;
    Expr *expr = expr_new(c->arena, EXPR_SWIZZLE, at,
                          type_vector(c->types, (ScalarId)base->type->scalar, swizzle.count), &base, 1);
    expr->swizzle = swizzle;
    return fold(c, expr);
}

Expr *expr_field(Checker *c, Location at, Expr *base, Name *name)
{
    base = expr_operand(c, base);
    const Type *type = base->type->kind == TYPE_REFERENCE ? base->type->element : base->type;
    if (expr_is_error(base))
        return c->error;
    if (type->kind == TYPE_STRUCT) {
        int index = type_find_member(type, name);
        if (index < 0 && type->holds & HOLDS_LIFTED)
            index = type_find_member(type, lifted_name(c, name));
        return index < 0 ? explain_unknown_member(c, at, type, name) : expr_member(c, at, base, (uint32_t)index);
    }
    if (name->word == WORD_LENGTH && type->element)
        return expr_new(c->arena, EXPR_METHOD, at, c->types->none, &base, 1);
    if (type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR)
        return expr_swizzle(c, at, base, name);
    return check_error(c, at, "%T has no member '%N'", type, name);
}

Expr *expr_length(Checker *c, Location at, Expr *base)
{
    const Type *type = base->type;
    if (type->kind != TYPE_COOPERATIVE &&
        !check_require(c, at, type->kind == TYPE_ARRAY ? FEATURE_ARRAY_VALUES : FEATURE_VECTOR_LENGTH))
        return c->error;
    if (type->kind == TYPE_ARRAY && type->size)
        return expr_convert_scalars(c, type->size, SCALAR_INT, IS_EXPLICIT);
    if (type->kind != TYPE_COOPERATIVE && type->length)
        return expr_scalar(c, at, SCALAR_INT, (Value){.integer = type->length});
    if (c->language->is_es && builtin_of(base) && builtin_of(base)->builtin == SpvBuiltInSampleMask)
        return expr_scalar(c, at, SCALAR_INT, (Value){.integer = builtin_sample_mask_length(c)});
    if (type->kind == TYPE_ARRAY && expr_is_dereference(base))
        return check_error(c, at, "an array behind a buffer reference has no length to ask for");
    if (type->kind == TYPE_ARRAY && !is_runtime_sized(base))
        return check_error(c, at, "this array's size is not known yet");
    Expr *expr = expr_new(c->arena, EXPR_LENGTH, at, type_scalar(c->types, SCALAR_INT), &base, 1);
    expr->precision = PRECISION_HIGHP;
    if (type->kind == TYPE_COOPERATIVE)
        expr->flags = IS_SPECIALIZATION;
    return expr;
}
