/* The implementation's limits (GLSL 7.3): the tables' values, unless the options give others. */
#include "check/checker.h"

/* A vector's component goes before the vendor: gl_MaxMeshWorkGroupSizeNV.x is MaxMeshWorkGroupSizeX_NV. */
static bool names_limit(const char *name, const BuiltinVariable *row, unsigned axis)
{
    const char *constant = word_text(row->name) + strlen("gl_");
    if (row->type.rows == 1)
        return strcmp(name, constant) == 0;
    size_t stem = strlen(constant);
    while (constant[stem - 1] <= 'Z')
        stem--;
    return strncmp(name, constant, stem) == 0 && name[stem] == "XYZ"[axis] &&
           strcmp(name + stem + 1 + (name[stem + 1] == '_'), constant + stem) == 0;
}

int32_t resource_limit(const Checker *c, unsigned word, unsigned axis)
{
    const BuiltinVariable *row = &builtin_variables[words[word].variables.first];
    for (uint32_t i = c->options->limits.count; i-- > 0;)
        if (names_limit(c->options->limits.items[i].name, row, axis))
            return c->options->limits.items[i].value;
    return row->values[axis];
}
