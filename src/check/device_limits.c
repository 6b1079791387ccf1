/* The implementation's limits (GLSL 7.3): the tables' values, unless the options give others. */
#include "check/checker.h"

#include <assert.h>

enum { SAMPLES_PER_MASK_ELEMENT = 32 };

/* The length of a constant's name without the capitals that end it, which name a vendor. */
static size_t length_without_vendor(const char *constant)
{
    size_t length = strlen(constant);
    while (constant[length - 1] <= 'Z')
        length--;
    return length;
}

/* Whether `option` is a .conf file's name for this component of a constant. The component's letter goes before the
 * vendor, so gl_MaxMeshWorkGroupSizeNV.x is MaxMeshWorkGroupSizeX_NV. */
static bool is_option_for(const char *option, const BuiltinVariable *row, unsigned axis)
{
    const char *constant = known_text(row->name) + strlen("gl_");
    if (row->type.rows == 1)
        return strcmp(option, constant) == 0;

    size_t stem = length_without_vendor(constant);
    if (strncmp(option, constant, stem) != 0 || option[stem] != "XYZ"[axis])
        return false;

    const char *vendor = option + stem + 1;
    if (*vendor == '_')
        vendor++;
    return strcmp(vendor, constant + stem) == 0;
}

int32_t resource_limit(const Checker *c, unsigned known, unsigned axis)
{
    const BuiltinVariable *row = &builtin_variables[known_names[known].variables.first];
    assert(axis < COUNT_OF(row->values));

    for (uint32_t i = c->options->limits.count; i-- > 0;) {
        const ResourceLimit *limit = &c->options->limits.items[i];
        if (is_option_for(limit->name, row, axis))
            return limit->value;
    }
    return row->values[axis];
}

uint32_t builtin_sample_mask_length(const Checker *c)
{
    int32_t samples = resource_limit(c, KNOWN_GL_MAXSAMPLES, 0);
    return ((uint32_t)MAX(samples, 1) + SAMPLES_PER_MASK_ELEMENT - 1) / SAMPLES_PER_MASK_ELEMENT;
}

bool builtin_check_length(Checker *c, Location at, const BuiltinVariable *row, uint32_t length)
{
    if (!row)
        return true;

    if (row->builtin == SpvBuiltInSampleMask) {
        uint32_t most = builtin_sample_mask_length(c);
        if (length > most)
            return check_fail(c, at, "'%s' has at most %u elements", known_text(row->name), most);
        return true;
    }

    if (row->size_constant && (int64_t)length > resource_limit(c, row->size_constant, 0))
        return check_fail(c, at, "'%s' has at most %s elements", known_text(row->name), known_text(row->size_constant));
    return true;
}
