/* The rules for calls of texture functions (GLSL 8.9) and image functions (8.12). */
#include "check/builtin/builtin.h"
#include "check/builtin/call_rules.h"

bool check_samplerless(Checker *c, Expr *call)
{
    unsigned traits = call->operands[0]->type->traits;
    if (!(traits & IMAGE_TEXTURE))
        return true;

    /* GL_KHR_vulkan_glsl itself allows texelFetch from a textureBuffer. */
    if (traits & IMAGE_BUFFER && call->builtin->lowering == LOWERING_FETCH)
        return true;
    return check_require(c, call->at, FEATURE_SAMPLERLESS);
}

static bool check_texel_offset(Checker *c, const Expr *offset)
{
    if (!expr_is_constant_or_specialization(offset))
        return check_require(c, offset->at, FEATURE_VARIABLE_OFFSETS);
    if (!expr_is_constant(offset))
        return true;

    int32_t least = resource_limit(c, KNOWN_GL_MINPROGRAMTEXELOFFSET, 0);
    int32_t greatest = resource_limit(c, KNOWN_GL_MAXPROGRAMTEXELOFFSET, 0);
    for (uint32_t i = 0; i < offset->type->components; i++)
        if (offset->values[i].integer < least || offset->values[i].integer > greatest)
            return check_fail(c, offset->at, "a texel offset must be from %d to %d", least, greatest);
    return true;
}

bool check_texture(Checker *c, Expr *call)
{
    const Expr *offset = builtin_argument(call, KNOWN_OFFSET);
    if (offset && !check_texel_offset(c, offset))
        return false;
    return check_samplerless(c, call);
}

bool check_gather(Checker *c, Expr *call)
{
    enum { TEXEL_COMPONENTS = 4 };

    const Expr *component = builtin_argument(call, KNOWN_COMP);
    if (component && expr_is_constant(component) && component->values[0].bits >= TEXEL_COMPONENTS)
        return check_fail(c, component->at, "the component to gather must be from 0 to 3");

    const Expr *offset = builtin_argument(call, KNOWN_OFFSET);
    if (offset && !expr_is_constant_or_specialization(offset))
        return check_require(c, offset->at, FEATURE_VARIABLE_GATHER_OFFSETS);
    return true;
}

/* GL_NV_shader_texture_footprint. */
bool check_footprint(Checker *c, Expr *call)
{
    bool is_3d = call->operands[0]->type->traits & IMAGE_3D;
    Name *name = name_of_known(c->names, is_3d ? KNOWN_GL_TEXTUREFOOTPRINT3DNV : KNOWN_GL_TEXTUREFOOTPRINT2DNV);
    const Symbol *wanted = builtin_variable_find(c, call->at, name);

    for (uint32_t i = 0; i < call->count; i++) {
        const Expr *argument = call->operands[i];
        if (builtin_passing(call, i) == PASS_OUT && (!wanted || argument->type != wanted->type))
            return check_fail(c, argument->at, "this sampler's footprint must be a %N", name);
    }
    return true;
}

/* Where no module is made, glslang lets desktop GLSL exchange floats in an image that has no format. */
static bool may_lack_atomic_format(const Checker *c, const Expr *call)
{
    bool is_float_exchange = call->builtin->instruction == SpvOpAtomicExchange && type_is_float(call->type);
    return is_float_exchange && check_has(c, FEATURE_UNFORMATTED_EXCHANGE);
}

/* `format` is null if the image has none. */
static bool check_atomic_format(Checker *c, const Expr *call, const LayoutItem *format)
{
    bool is_one_word = format && format_atomic_components(format->row->spirv) == 1;
    if (!is_one_word && may_lack_atomic_format(c, call)) {
        report_warning(c->diagnostics, WARNING_PORTABILITY, call->at, "%s needs an image of the format r32f",
                       builtin_call_name(call));
        return true;
    }

    /* A parameter cannot declare a format. */
    const Symbol *variable = expr_variable(call->operands[0]);
    if (variable && variable->is_parameter)
        return true;

    unsigned components = format ? format_atomic_components(format->row->spirv) : 0;
    bool is_half_vector = call->type->scalar == SCALAR_HALF && components > 1;
    if (components != 1 && !is_half_vector)
        return check_fail(c, call->at, "%s needs an image of one 32- or 64-bit component, such as r32i",
                          builtin_call_name(call));
    return true;
}

bool check_image(Checker *c, Expr *call)
{
    const BuiltinFunction *row = call->builtin;
    bool is_atomic = row->lowering == LOWERING_ATOMIC;
    bool reads = is_atomic ? row->instruction != SpvOpAtomicStore : row->lowering == LOWERING_IMAGE_READ;
    bool writes = is_atomic ? row->instruction != SpvOpAtomicLoad : row->lowering == LOWERING_IMAGE_WRITE;

    Qualifiers image = expr_qualifiers(call->operands[0]);
    if (reads && image.flags & QUALIFIER_WRITEONLY)
        return check_fail(c, call->at, "%s cannot read a writeonly image", builtin_call_name(call));
    if (writes && image.flags & QUALIFIER_READONLY)
        return check_fail(c, call->at, "%s cannot write a readonly image", builtin_call_name(call));
    if (!is_atomic)
        return true;

    if (!check_atomic_format(c, call, layout_find(image.layout, LAYOUT_FORMAT)))
        return false;
    return check_atomic_operands(c, call);
}
