/* Telling a shader that somebody wrote from an earlier output that was given a shader's suffix. */
#include "base/path.h"
#include "demi/demi.h"
#include "support/ledger.h"
#include "support/platform.h"

/* How much of a file is judged. */
enum { ENOUGH_BYTES = 1 << 20 };

/* A piece of text that gives away the kind of a file. */
typedef char Mark[16];

/* What only a module that was written as C, MSL or HLSL has in it. */
static const Mark output_marks[] = {"0x07230203", "<metal_stdlib>", "SPIRV_Cross_", "[numthreads("};

/* What GLSL has in it, and a depfile hardly ever does. */
static const Mark glsl_marks[] = {"#define", "#include", "#extension", "main(", ";"};

/* The suffixes that shaders and their headers have, beside those of the stages. */
static const char other_suffixes[][sizeof ".glslh"] = {".glsl", ".glslh", ".vs", ".fs", ".gs", ".vsh", ".fsh", ".gsh"};

static bool has_any_mark(const char *text, const Mark *marks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(text, marks[i]))
            return true;
    return false;
}

/* A binary module has a zero in its fifth byte, so as a string it is too short to have any mark. */
static bool is_glsl(const char *text)
{
    /* JSON and SPIR-V assembly, which start with these, may quote a shader. */
    if (*text == '{' || *text == ';')
        return false;

    if (strstr(text, "#version"))
        return true;
    if (has_any_mark(text, output_marks, COUNT_OF(output_marks)))
        return false;
    return has_any_mark(text, glsl_marks, COUNT_OF(glsl_marks));
}

static bool has_shader_suffix(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(other_suffixes); i++)
        if (path_has_suffix(path, other_suffixes[i]))
            return true;
    return demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN;
}

bool is_shader_file(const char *path)
{
    char *target = platform_follow_links(path);
    bool has_suffix = has_shader_suffix(path) || (target && has_shader_suffix(target));
    free(target);
    if (!has_suffix)
        return false;

    Contents contents;
    bool is_read = platform_read_some(path, ENOUGH_BYTES, &contents);
    bool is_shader = is_read && is_glsl(contents.bytes);
    free(contents.bytes);
    return is_shader;
}
