/* The rules for uniforms outside blocks, and for their layouts (GLSL 4.3.5, 4.4.6 to 4.4.8). Each function reports the
 * first rule that is broken, and returns whether none is. `element` is the variable's type without its arrays. */
#include "check/declaration/internal.h"
#include "check/qualifier/qualifier.h"

static bool is_opaque(const Type *type)
{
    return type->kind == TYPE_IMAGE || type->kind == TYPE_OPAQUE;
}

/* Vulkan has no default uniform block (GL_KHR_vulkan_glsl). */
static bool check_for_vulkan(Checker *c, const Symbol *variable, const Type *element)
{
    if (!is_opaque(element))
        return check_fail(c, variable->at, "for Vulkan, a uniform of type %T must be in a block", variable->type);
    if (variable->type->holds & HOLDS_COUNTER)
        return check_fail(c, variable->at, "Vulkan has no atomic counters");
    return true;
}

static bool check_binding(Checker *c, const Symbol *variable, const Type *element)
{
    const Type *type = variable->type;
    const LayoutItem *binding = layout_find(variable->qualifiers.layout, LAYOUT_BINDING);
    if (!binding) {
        if (type->holds & HOLDS_COUNTER)
            return check_fail(c, variable->at, "an atomic counter needs a binding");
        return true;
    }

    if (!is_opaque(element) && !(type->holds & HOLDS_OPAQUE))
        return check_fail(c, variable->at, "only a block or an opaque type has a binding");

    /* GL_ARB_shader_atomic_counters gives a binding only to counters. */
    if (!(type->holds & HOLDS_COUNTER) && !check_require(c, binding->at, FEATURE_BINDINGS))
        return false;

    /* In OpenGL each element of an array takes a texture unit of its own. */
    if (element->kind == TYPE_IMAGE && !language_is_for(c->language, CLIENTS_VULKAN)) {
        int64_t end = (int64_t)binding->value + type_element_count(type);
        if (end > resource_limit(c, KNOWN_GL_MAXCOMBINEDTEXTUREIMAGEUNITS, 0))
            return check_fail(c, variable->at, "this binding is past gl_MaxCombinedTextureImageUnits");
    }
    return true;
}

/* Reports the layout qualifiers that say where a value lies in a buffer. */
static bool check_buffer_layout(Checker *c, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    if (layout_find(layout, LAYOUT_OFFSET) && !(variable->type->holds & HOLDS_COUNTER))
        return check_fail(c, variable->at, "only an atomic counter or a block's member has an offset");
    if (layout_find(layout, LAYOUT_ORDER))
        return check_fail(c, variable->at, "only a block or its member has a matrix order");
    return true;
}

static bool check_input_attachment(Checker *c, const Symbol *variable, const Type *element)
{
    bool has_index = layout_find(variable->qualifiers.layout, LAYOUT_INPUT_ATTACHMENT_INDEX) != NULL;
    bool is_subpass_input = element->kind == TYPE_IMAGE && element->traits & IMAGE_SUBPASS;
    if (!is_subpass_input) {
        if (has_index)
            return check_fail(c, variable->at, "only a subpass input has an input_attachment_index");
        return true;
    }

    if (!check_is_in(c, STAGES_FRAGMENT))
        return check_fail(c, variable->at, "only a fragment shader has subpass inputs");
    if (c->language->behaviors[EXTENSION_EXT_SHADER_TILE_IMAGE])
        return check_fail(c, variable->at, "a shader with tile images cannot have subpass inputs");
    if (!has_index)
        return check_require(c, variable->at, FEATURE_UNINDEXED_ATTACHMENTS);
    return true;
}

/* GL_QCOM_tile_shading. */
static bool check_tile_attachment(Checker *c, const Symbol *variable, const Type *element)
{
    bool is_2d = element->kind == TYPE_IMAGE && element->traits & IMAGE_2D;
    if (!is_2d && layout_find(variable->qualifiers.layout, LAYOUT_TILE_ATTACHMENTQCOM))
        return check_fail(c, variable->at, "a tile attachment must be a 2D image, texture or sampler");
    return true;
}

/* An image2D or its like, as opposed to a sampler, a texture or an attachment. */
static bool is_storage_image(const Type *type)
{
    return type->kind == TYPE_IMAGE && type->traits & IMAGE_STORAGE &&
           !(type->traits & (IMAGE_SUBPASS | IMAGE_ATTACHMENT));
}

/* ES can both read and write an image only if its texels are single 32-bit values. */
static bool format_allows_read_write(const Checker *c, const LayoutRow *format)
{
    bool is_one_word = format->id == LAYOUT_R32F || format->id == LAYOUT_R32I || format->id == LAYOUT_R32UI;
    return is_one_word || check_has(c, FEATURE_READ_WRITE_FORMATS);
}

static bool check_image_format(Checker *c, const Symbol *variable, const Type *image)
{
    uint64_t flags = variable->qualifiers.flags;
    const LayoutItem *format = layout_find(variable->qualifiers.layout, LAYOUT_FORMAT);
    if (!format) {
        if (!(flags & QUALIFIER_WRITEONLY))
            return check_require(c, variable->at, FEATURE_UNFORMATTED_IMAGES);

        CHECK_PORTABLE(c, !check_has(c, FEATURE_ES), variable->at, "in ES even a writeonly image needs a format");
        return true;
    }

    if (format->row->scalar != scalars[image->scalar].wide)
        return check_fail(c, format->at, "the format '%s' does not suit %T", known_text(format->row->spelling), image);

    bool is_read_write = !(flags & (QUALIFIER_READONLY | QUALIFIER_WRITEONLY));
    if (is_read_write && !format_allows_read_write(c, format->row))
        return check_fail(c, format->at, "in ES an image of this format must be readonly or writeonly");
    return true;
}

/* Reports what only a storage image may have, on any other uniform. */
static bool check_no_image_qualifiers(Checker *c, const Symbol *variable)
{
    if (layout_find(variable->qualifiers.layout, LAYOUT_FORMAT))
        return check_fail(c, variable->at, "only an image has a format");

    if (type_is_opaque_of(type_without_arrays(variable->type), OPAQUE_TENSOR))
        return true;

    uint64_t allowed = ~QUALIFIERS_MEMORY | QUALIFIER_NONPRIVATE | QUALIFIER_NONTEMPORAL;
    return qualifier_check_flags(c, variable->at, variable->qualifiers.flags, allowed,
                                 "a uniform that is not an image");
}

void uniform_check_image_qualifiers(Checker *c, const Symbol *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if (is_storage_image(element))
        check_image_format(c, variable, element);
    else
        check_no_image_qualifiers(c, variable);
}

void uniform_check(Checker *c, const Symbol *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if (language_is_for(c->language, CLIENTS_VULKAN) && !check_for_vulkan(c, variable, element))
        return;
    if (!heap_check(c, variable))
        return;
    if (!check_binding(c, variable, element))
        return;
    if (!check_buffer_layout(c, variable))
        return;
    if (!check_input_attachment(c, variable, element))
        return;
    if (!check_tile_attachment(c, variable, element))
        return;

    uniform_check_image_qualifiers(c, variable);
}
