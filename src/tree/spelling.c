/* Types in GLSL's own spelling, for messages. */
#include "tree/expr.h"

static void spell_basic(Text *text, const Type *type)
{
    const Scalar *scalar = &scalars[type->scalar];
    if (type->kind == TYPE_SCALAR)
        text_add(text, table_text + scalar->name);
    else if (type->kind == TYPE_VECTOR)
        text_format(text, "%s%u", table_text + scalar->vector, type->rows);
    else
        text_format(text, type->rows == type->columns ? "%s%u" : "%s%ux%u", table_text + scalar->matrix, type->columns,
                    type->rows);
}

static void spell_image(Text *text, const Type *type)
{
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
    unsigned traits = type->traits & (IMAGE_SUBPASS | IMAGE_ATTACHMENT) ? type->traits & ~IMAGE_STORAGE : type->traits;
    text_add(text, traits & IMAGE_YUV ? "__" : table_text + scalars[type->scalar].image);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (traits & parts[i].trait)
            text_add(text, parts[i].spelling);
}

static void spell_size(Text *text, const Expr *size)
{
    if (size->kind == EXPR_CONSTANT && type_is_integer(size->type))
        text_format(text, "%D", size->values[0].integer);
    else
        text_add(text, size->kind == EXPR_VARIABLE ? size->symbol->name->text : "...");
}

static void spell_opaque(Text *text, const Type *type)
{
    text_add(text, type->intrinsic ? "spirv_type" : word_text(opaques[type->traits].word));
    if (type->length == 0)
        return;
    text_format(text, "<%s", type->scalar ? table_text + scalars[type->scalar].name : "");
    for (uint32_t i = 0; i < type->length; i++) {
        text_add(text, i || type->scalar ? ", " : "");
        spell_size(text, type->parameters[i]);
    }
    text_add(text, ">");
}

static void spell_element(Text *text, const Type *type)
{
    if (type_is_basic(type))
        spell_basic(text, type);
    else if (type->kind == TYPE_IMAGE)
        spell_image(text, type);
    else if (type->kind == TYPE_OPAQUE || type->kind == TYPE_COOPERATIVE)
        spell_opaque(text, type);
    else if (type->kind == TYPE_REFERENCE)
        spell_element(text, type->element);
    else if (type->kind == TYPE_STRUCT)
        text_add(text, type->structure->name ? type->structure->name->text : "struct");
    else
        text_add(text, type->kind == TYPE_VOID       ? "void"
                       : type->kind == TYPE_STRING   ? "string"
                       : type->kind == TYPE_FUNCTION ? "function"
                                                     : "?");
}

void type_spell(Text *text, const void *type)
{
    spell_element(text, type_without_arrays(type));
    for (const Type *array = type; array->kind == TYPE_ARRAY; array = array->element) {
        text_add(text, "[");
        if (array->size)
            spell_size(text, array->size);
        else if (array->length)
            text_format(text, "%u", array->length);
        text_add(text, "]");
    }
}
