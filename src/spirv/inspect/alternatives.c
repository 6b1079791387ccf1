/* Parses the ways to meet a need, whose text vulkan.h describes, into demi_alternatives that a program can check. */
#include "spirv/inspect/vulkan.h"

typedef VECTOR(const demi_alternative *) Alternatives;

static const struct {
    char name[48];
    uint8_t position;
} bits[] = {
    {"VK_SUBGROUP_FEATURE_BASIC_BIT", 0},
    {"VK_SUBGROUP_FEATURE_VOTE_BIT", 1},
    {"VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", 2},
    {"VK_SUBGROUP_FEATURE_BALLOT_BIT", 3},
    {"VK_SUBGROUP_FEATURE_SHUFFLE_BIT", 4},
    {"VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT", 5},
    {"VK_SUBGROUP_FEATURE_CLUSTERED_BIT", 6},
    {"VK_SUBGROUP_FEATURE_QUAD_BIT", 7},
    {"VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV", 8},
    {"VK_SHADER_STAGE_VERTEX_BIT", 0},
    {"VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT", 1},
    {"VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT", 2},
    {"VK_SHADER_STAGE_GEOMETRY_BIT", 3},
    {"VK_SHADER_STAGE_FRAGMENT_BIT", 4},
    {"VK_SHADER_STAGE_TASK_BIT_EXT", 6},
    {"VK_SHADER_STAGE_MESH_BIT_EXT", 7},
    {"VK_SHADER_STAGE_RAYGEN_BIT_KHR", 8},
    {"VK_SHADER_STAGE_ANY_HIT_BIT_KHR", 9},
    {"VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR", 10},
    {"VK_SHADER_STAGE_MISS_BIT_KHR", 11},
    {"VK_SHADER_STAGE_INTERSECTION_BIT_KHR", 12},
    {"VK_SHADER_STAGE_CALLABLE_BIT_KHR", 13},
};

/* Ends the text at its first separator, and returns what follows that. Null if there is none. */
static char *cut_at(char *text, const char *separator)
{
    char *found = strstr(text, separator);
    if (!found)
        return NULL;

    *found = '\0';
    return found + strlen(separator);
}

static bool read_way(Arena *arena, char *way, demi_alternative *alternative)
{
    const char *extension = cut_at(way, " of "), *property = cut_at(way, " in ");
    *alternative = (demi_alternative){.name = way, .extension = extension, .vulkan_minor = DEMI_ABSENT};

    for (size_t i = 0; i < COUNT_OF(bits); i++) {
        if (is_same_text(bits[i].name, way)) {
            alternative->member = property ? property : "supportedOperations";
            alternative->bits = 1U << bits[i].position;
            return spirv_vulkan_find_member(arena, alternative);
        }
    }

    if (starts_with(way, "VK_VERSION_1_")) {
        alternative->kind = DEMI_VULKAN_VERSION;
        alternative->vulkan_minor = (uint32_t)(way[strlen("VK_VERSION_1_")] - '0');
        return true;
    }
    if (starts_with(way, "VK_")) {
        alternative->kind = DEMI_VULKAN_EXTENSION;
        alternative->extension = way;
        return true;
    }

    alternative->member = way;
    alternative->bits = 1;
    return spirv_vulkan_find_member(arena, alternative);
}

static void add_ways(Arena *arena, Alternatives *alternatives, const char *text)
{
    for (char *way = arena_copy(arena, text, strlen(text) + 1), *next; way && *way; way = next) {
        next = cut_at(way, " or ");
        demi_alternative *alternative = ARENA_NEW(arena, demi_alternative);
        if (read_way(arena, way, alternative))
            VECTOR_PUSH(arena, *alternatives, alternative);
    }
}

void spirv_vulkan_alternatives(Arena *arena, VulkanWays ways, demi_device_need *need)
{
    Alternatives alternatives = {0};
    add_ways(arena, &alternatives, ways.usual);
    add_ways(arena, &alternatives, ways.others);
    need->alternatives = alternatives.items;
    need->alternative_count = alternatives.count;
}
