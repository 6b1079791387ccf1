/* The rules and limits of each dialect, and the SPIR-V version that each Vulkan version takes. */
#include "dialect/dialect.h"

/* The other warnings are demi's own. A build that is silent with glslang or glslc must stay so. */
enum { REAL_TOOLS_WARNINGS = 1 << WARNING_EXTENSION | 1 << WARNING_ATTRIBUTE | 1 << WARNING_IGNORED };

static const Dialect dialects[] = {
    [DEMI_DIALECT_DEMI] = {.default_version = 100,
                           .has_implicit_includes = true,
                           .searches_includers = true,
                           .warnings = UINT32_MAX},
    [DEMI_DIALECT_GLSLANG] = {.default_version = 100, .searches_includers = true, .warnings = REAL_TOOLS_WARNINGS},
    [DEMI_DIALECT_GLSLC] = {.default_version = 110, .has_implicit_includes = true, .warnings = REAL_TOOLS_WARNINGS},
};

static const struct {
    char name[32];
    int32_t value;
} glslc_limits[] = {
    {"MaxLights", 8},
    {"MaxTextureUnits", 2},
    {"MaxTextureCoords", 8},
    {"MaxVertexAttribs", 16},
    {"MaxVaryingFloats", 60},
    {"MaxVertexTextureImageUnits", 16},
    {"MaxTextureImageUnits", 16},
    {"MaxFragmentUniformComponents", 1024},
    {"MaxDrawBuffers", 8},
    {"MaxVertexUniformVectors", 256},
    {"MaxVaryingVectors", 15},
    {"MaxFragmentUniformVectors", 256},
    {"MaxComputeUniformComponents", 512},
    {"MaxGeometryUniformComponents", 512},
    {"MaxGeometryVaryingComponents", 60},
    {"MaxFragmentAtomicCounterBuffers", 0},
    {"MaxAtomicCounterBufferSize", 32},
};

const Dialect *dialect_of(demi_dialect dialect)
{
    return &dialects[dialect];
}

const char *dialect_limit(demi_dialect dialect, size_t index, int32_t *value)
{
    if (dialect != DEMI_DIALECT_GLSLC || index >= COUNT_OF(glslc_limits))
        return NULL;

    *value = glslc_limits[index].value;
    return glslc_limits[index].name;
}

uint32_t demi_spirv_of_vulkan(uint32_t minor)
{
    static const uint8_t versions[] = {0, 3, 5, 6};
    return versions[MIN(minor, COUNT_OF(versions) - 1)];
}
