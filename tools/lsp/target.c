/* Which API a source is for, when no flag says. Vulkan is assumed, unless the source uses what Vulkan lacks. */
#include "lsp/server.h"

static const char opengl_words[] = " gl_VertexID gl_FragColor gl_FragData gl_DepthRange attribute varying atomic_uint ";

static bool has_opengl_version(RoughTokens tokens, bool is_header)
{
    size_t directive = tokens_find_directive(tokens, "version");
    if (directive + 2 >= tokens.count)
        return !is_header;

    long version = strtol(tokens.items[directive + 2].text, NULL, 10);
    return version < 140 || version == 300 || token_is(tokens, directive + 3, "compatibility");
}

/* Whether a declaration starts at this token. A layout may come just before it from a macro or a conditional group. */
static bool has_no_qualifiers(RoughTokens tokens, size_t index)
{
    while (index > 0) {
        size_t line_start = index - 1;
        while (!tokens.items[line_start].starts_line)
            line_start--;
        if (!token_is(tokens, line_start, "#") || !tokens.items[index].starts_line)
            return token_is_among(tokens, index - 1, " ; } ");
        if (!token_is_among(tokens, line_start + 1, " version extension define undef include pragma line "))
            return false;
        index = line_start;
    }
    return true;
}

/* For Vulkan, a uniform that is not a block has an opaque type and a layout that gives its binding. */
static bool is_opengl_uniform(RoughTokens tokens, size_t keyword)
{
    static const char *const plain_types[] = {"float", "int", "uint", "bool", "vec", "ivec", "uvec", "bvec", "mat"};
    size_t type = keyword + 1;
    while (token_is_among(tokens, type, " lowp mediump highp readonly writeonly restrict coherent volatile "))
        type++;
    if (type + 2 >= tokens.count || !token_is_among(tokens, type + 2, " ; , [ = "))
        return false;

    for (size_t i = 0; i < COUNT_OF(plain_types); i++)
        if (starts_with(tokens.items[type].text, plain_types[i]))
            return true;

    return has_no_qualifiers(tokens, keyword);
}

bool is_plainly_for_opengl(RoughTokens tokens, bool is_header)
{
    for (size_t i = 0; i < tokens.count; i++)
        if (token_is_among(tokens, i, opengl_words) || (token_is(tokens, i, "uniform") && is_opengl_uniform(tokens, i)))
            return true;
    return has_opengl_version(tokens, is_header);
}
