/* Types in GLSL's own spelling, for messages. */
#include "tree/expr.h"

static void spell_basic(Text *text, const Type *type)
{
    const Scalar *scalar = &scalars[type->scalar];
    if (type->kind == TYPE_SCALAR)
        text_add(text, table_text + scalar->name);
    else if (type->kind == TYPE_VECTOR)
        text_format(text, "%s%u", table_text + scalar->vector, type->rows);
    else if (type->rows == type->columns)
        text_format(text, "%s%u", table_text + scalar->matrix, type->columns);
    else
        text_format(text, "%s%ux%u", table_text + scalar->matrix, type->columns, type->rows);
}

static void spell_image(Text *text, const Type *type)
{
    /* In the order that they have in a keyword. */
    static const struct {
        uint16_t trait;
        char spelling[18];
    } parts[] = {
        {IMAGE_COMBINED, "sampler"},
        {IMAGE_TEXTURE, "texture"},
        {IMAGE_STORAGE, "image"},
        {IMAGE_SUBPASS, "subpassInput"},
        {IMAGE_ATTACHMENT, "attachmentEXT"},
        {IMAGE_EXTERNAL, "ExternalOES"},
        {IMAGE_YUV, "External2DY2YEXT"},
        {IMAGE_1D, "1D"},
        {IMAGE_2D, "2D"},
        {IMAGE_3D, "3D"},
        {IMAGE_CUBE, "Cube"},
        {IMAGE_RECT, "2DRect"},
        {IMAGE_BUFFER, "Buffer"},
        {IMAGE_MS, "MS"},
        {IMAGE_ARRAY, "Array"},
        {IMAGE_SHADOW, "Shadow"},
    };

    /* These two are storage images, but their keywords do not say "image". */
    unsigned traits = type->traits;
    if (traits & (IMAGE_SUBPASS | IMAGE_ATTACHMENT))
        traits &= ~(unsigned)IMAGE_STORAGE;

    const char *prefix = traits & IMAGE_YUV ? "__" : table_text + scalars[type->scalar].image;
    text_add(text, prefix);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (traits & parts[i].trait)
            text_add(text, parts[i].spelling);
}

/* Spells the size of an array, or a parameter of an opaque type. */
static void spell_parameter(Text *text, const Expr *parameter)
{
    if (parameter->kind == EXPR_CONSTANT && type_is_integer(parameter->type))
        text_format(text, "%D", parameter->values[0].integer);
    else if (parameter->kind == EXPR_VARIABLE)
        text_add(text, parameter->symbol->name->text);
    else
        text_add(text, "...");
}

static void spell_opaque(Text *text, const Type *type)
{
    text_add(text, type->intrinsic ? "spirv_type" : known_text(opaques[type->traits].known));
    if (type->length == 0)
        return;

    text_add(text, "<");
    if (type->scalar)
        text_format(text, "%s, ", table_text + scalars[type->scalar].name);
    for (uint32_t i = 0; i < type->length; i++) {
        if (i > 0)
            text_add(text, ", ");
        spell_parameter(text, type->parameters[i]);
    }
    text_add(text, ">");
}

static void spell_long_vector(Text *text, const Type *type)
{
    text_format(text, "%s<%s, ", known_text(opaques[type->traits].known), table_text + scalars[type->scalar].name);
    if (type->size)
        spell_parameter(text, type->size);
    else
        text_format(text, "%u", type->length);
    text_add(text, ">");
}

/* Spells any type but an array. */
static void spell_element(Text *text, const Type *type)
{
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR:
    case TYPE_MATRIX:
        spell_basic(text, type);
        break;
    case TYPE_IMAGE:
        spell_image(text, type);
        break;
    case TYPE_OPAQUE:
    case TYPE_COOPERATIVE:
        spell_opaque(text, type);
        break;
    case TYPE_LONG_VECTOR:
        spell_long_vector(text, type);
        break;
    case TYPE_REFERENCE:
        spell_element(text, type->element);
        break;
    case TYPE_STRUCT:
        text_add(text, type->structure->name ? type->structure->name->text : "struct");
        break;
    case TYPE_VOID:
        text_add(text, "void");
        break;
    case TYPE_STRING:
        text_add(text, "string");
        break;
    case TYPE_FUNCTION:
        text_add(text, "function");
        break;
    default:
        text_add(text, "?");
    }
}

void type_spell(Text *text, const void *type)
{
    spell_element(text, type_without_arrays(type));

    for (const Type *array = type; array->kind == TYPE_ARRAY; array = array->element) {
        text_add(text, "[");
        if (array->size)
            spell_parameter(text, array->size);
        else if (array->length)
            text_format(text, "%u", array->length);
        text_add(text, "]");
    }
}
