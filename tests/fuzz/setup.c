#include "setup.h"

#include <stdlib.h>
#include <string.h>

const char *const setup_suffixes[SETUP_STAGES] = {".vert", ".tesc", ".tese", ".geom",  ".frag",  ".comp",  ".task",
                                                  ".mesh", ".rgen", ".rint", ".rahit", ".rchit", ".rmiss", ".rcall"};

/* A later row overrides an earlier one. */
static const struct {
    const char *word;
    demi_setting setting;
    uint32_t value;
} flags[] = {
    {"-V", DEMI_CLIENT, DEMI_CLIENT_VULKAN},
    {"vulkan", DEMI_CLIENT, DEMI_CLIENT_VULKAN},
    {"-G", DEMI_CLIENT, DEMI_CLIENT_OPENGL},
    {"vulkan1.1", DEMI_SPIRV_MINOR, 3},
    {"vulkan1.2", DEMI_SPIRV_MINOR, 5},
    {"vulkan1.3", DEMI_SPIRV_MINOR, 6},
    {"spirv1.4", DEMI_SPIRV_MINOR, 4},
    {"-R", DEMI_RELAXED_VULKAN, 1},
    {"--amb", DEMI_MAP_BINDINGS, 1},
    {"--aml", DEMI_MAP_LOCATIONS, 1},
    {"--keep-uncalled", DEMI_KEEP_UNCALLED, 1},
    {"-g ", DEMI_DEBUG_INFO, DEMI_DEBUG_LINES},
    {"-gV", DEMI_DEBUG_INFO, DEMI_DEBUG_FULL},
    {"-gVS", DEMI_DEBUG_INFO, DEMI_DEBUG_FULL_WITH_SOURCE},
    {"-g0", DEMI_OMIT_NAMES, 1},
    {"-q", DEMI_REFLECT, 1},
    {"-i ", DEMI_DUMP_TREE, 1},
    {"--invert-y", DEMI_INVERT_Y, 1},
    {"--nan-clamp", DEMI_NAN_CLAMP, 1},
    {"-Werror", DEMI_WARNINGS_AS_ERRORS, 1},
    {"-O", DEMI_OPTIMIZE, DEMI_OPTIMIZE_SPEED},
    {"-Os", DEMI_OPTIMIZE, DEMI_OPTIMIZE_SIZE},
    {"--half=widen", DEMI_WIDEN_HALVES, DEMI_HALVES_WIDENED},
    {"--half=emulate", DEMI_WIDEN_HALVES, DEMI_HALVES_EMULATED},
    {"--half-check", DEMI_CHECK_HALVES, DEMI_CHECK_BY_PRINTING},
    {"--half-check-buffer", DEMI_CHECK_HALVES, DEMI_CHECK_INTO_BUFFER},
    {"--half-storage=packed", DEMI_PACK_HALVES, 1},
    {"--mediump=half", DEMI_MEDIUMP_HALVES, 1},
    {"--half-rounding=zero", DEMI_HALF_ROUNDING, DEMI_ROUNDING_ZERO},
    {"--half-denormals=keep", DEMI_HALF_DENORMALS, DEMI_DENORMALS_KEEP},
};

unsigned setup_stage(const char *words)
{
    unsigned found = SETUP_STAGES;
    for (const char *dot = words; (dot = strchr(dot, '.')); dot++)
        for (unsigned stage = 0; stage < SETUP_STAGES; stage++)
            if (strncmp(dot, setup_suffixes[stage], strlen(setup_suffixes[stage])) == 0)
                found = stage;
    return found;
}

const char *setup_environment(const char *words)
{
    static const char environments[][2][16] = {
        {"vulkan1.3", "vulkan1.3"}, {"vulkan1.2", "vulkan1.2"}, {"spirv1.4", "vulkan1.1spv1.4"},
        {"vulkan1.1", "vulkan1.1"}, {"-G", "opengl4.5"},        {"", "vulkan1.0"},
    };
    size_t row = 0;
    while (!strstr(words, environments[row][0]))
        row++;
    return environments[row][1];
}

demi_options *setup_options(const char *words)
{
    demi_options *options = demi_options_new();
    bool is_set = options && demi_options_set(options, DEMI_CLIENT, DEMI_CLIENT_NONE) &&
                  demi_options_set(options, DEMI_IMPLICIT_INCLUDES, 1);
    for (size_t i = 0; i < sizeof flags / sizeof *flags && is_set; i++)
        is_set = !strstr(words, flags[i].word) || demi_options_set(options, flags[i].setting, flags[i].value);
    if (!is_set)
        abort();
    return options;
}
