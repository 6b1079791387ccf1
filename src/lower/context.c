/* What the module as a whole declares and imports. */
#include "lower/context.h"

bool lower_has_storage_buffers(const Lowerer *l)
{
    bool is_asked_for = l->language->pragmas & (PRAGMA_STORAGE_BUFFER | PRAGMA_VARIABLE_POINTERS);
    return lower_has_spirv(l, 3) || is_asked_for || l->unit->needs_storage_buffers;
}

void lower_require(Lowerer *l, const Need *need)
{
    if (!need->extension) {
        spirv_require(l->b, need->capabilities[0]);
        spirv_require(l->b, need->capabilities[1]);
        return;
    }

    /* The row's extension takes the place of the one that SPIR-V's grammar gives for the first capability. */
    spirv_require_alone(l->b, need->capabilities[0]);
    spirv_require(l->b, need->capabilities[1]);
    spirv_require_extension(l->b, table_text + need->extension, SPIRV_NEVER_CORE);
}

Id lower_glsl_set(Lowerer *l)
{
    if (!l->glsl_set)
        l->glsl_set = spirv_import(l->b, "GLSL.std.450");
    return l->glsl_set;
}
