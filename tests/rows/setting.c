#include "setting.h"

/* The targets and versions that are tried, best first. */
static const struct {
    Clients client;
    unsigned spirv, version;
    Profile profile;
} candidates[] = {
    {CLIENTS_STRICT, 4, 460, PROFILE_CORE}, /* the first SPIR-V with ray tracing; it has rows that 1.5 replaces */
    {CLIENTS_STRICT, 6, 460, PROFILE_CORE},
    {CLIENTS_GL_SPIRV, 0, 450, PROFILE_CORE}, /* in 460, glslang lacks atomicCounterAddARB and its like */
    {CLIENTS_GL_SPIRV, 0, 460, PROFILE_CORE},
    {CLIENTS_RELAXED, 4, 460, PROFILE_CORE},
    {CLIENTS_STRICT, 4, 320, PROFILE_ES},
    {CLIENTS_GL_SPIRV, 0, 320, PROFILE_ES},
    {CLIENTS_CHECKER, 0, 460, PROFILE_COMPATIBILITY},
    {CLIENTS_CHECKER, 0, 100, PROFILE_ES},
    {CLIENTS_CHECKER, 0, 300, PROFILE_ES},
};

/* These change what other built-ins mean, or cannot be enabled beside their successors. */
static const ExtensionId unsociable_extensions[] = {EXTENSION_NV_GPU_SHADER5, EXTENSION_NV_MESH_SHADER,
                                                    EXTENSION_NV_RAY_TRACING};

void demand_gate(Arena *arena, Demands *demands, GateId gate)
{
    VECTOR_PUSH(arena, demands->gates, gate);
}

void demand_extension(Arena *arena, Demands *demands, ExtensionId extension)
{
    VECTOR_PUSH(arena, demands->extensions, extension);
}

static bool has_version(const Setting *setting, const Gate *gate)
{
    VersionRange range = setting->profile == PROFILE_ES ? gate->es : gate->glsl;
    if (!range.first || setting->version < range.first)
        return false;
    return setting->version <= range.last ||
           (gate->stays_in_compatibility && setting->profile == PROFILE_COMPATIBILITY);
}

static bool has_target(const Setting *setting, const Gate *gate)
{
    return gate->clients & setting->client && setting->spirv >= gate->spirv;
}

/* False if the setting's version or target has no such extension. */
static bool enable(Setting *setting, ExtensionId id)
{
    const Extension *extension = &extensions[id];
    if (!has_version(setting, &gates[extension->macro]) || !has_target(setting, &gates[extension->use]))
        return false;

    /* glslang has this one only from SPIR-V 1.6. */
    if (id == EXTENSION_NV_COOPERATIVE_MATRIX2 && setting->spirv < 6)
        return false;

    setting->enables[id] = true;
    return true;
}

/* `list` ends with 0. */
static bool enable_any(Setting *setting, const uint16_t *list)
{
    for (const uint16_t *id = list; *id; id++)
        if (setting->enables[*id])
            return true;

    for (const uint16_t *id = list; *id; id++)
        if (enable(setting, (ExtensionId)*id))
            return true;
    return false;
}

static bool open_gate(Setting *setting, GateId id);

/* Leaves the gate's `otherwise` aside. */
static bool meet_conditions(Setting *setting, const Gate *gate)
{
    if (!(gate->stages >> setting->stage & 1) || !has_target(setting, gate))
        return false;
    if (!has_version(setting, gate) && !enable_any(setting, &gate_extensions[gate->extensions]))
        return false;

    for (size_t i = 0; i < COUNT_OF(gate->also); i++)
        if (!open_gate(setting, gate->also[i]))
            return false;
    return true;
}

/* Enables the extensions that the gate needs. False if that cannot open it. */
static bool open_gate(Setting *setting, GateId id)
{
    if (id == 0)
        return true;

    Setting changed = *setting;
    if (meet_conditions(&changed, &gates[id])) {
        *setting = changed;
        return true;
    }
    return gates[id].otherwise && open_gate(setting, gates[id].otherwise);
}

/* Enables the extension that the stage comes from, unless a gate has chosen NVIDIA's older one. */
static bool open_stage(Setting *setting)
{
    unsigned stage = 1U << setting->stage;
    if (stage & (STAGES_TASK | STAGES_MESH))
        return setting->enables[EXTENSION_NV_MESH_SHADER] || enable(setting, EXTENSION_EXT_MESH_SHADER);
    if (stage & STAGES_RAY)
        return setting->enables[EXTENSION_NV_RAY_TRACING] || enable(setting, EXTENSION_EXT_RAY_TRACING);
    return true;
}

/* Mesh and ray tracing stages are tried only for Vulkan, and old versions of ESSL have only two stages. */
static unsigned stages_of(const Setting *setting)
{
    if (setting->client == CLIENTS_STRICT && setting->profile != PROFILE_ES)
        return STAGES_ALL;
    return setting->version < 320 ? STAGES_VERTEX | STAGES_FRAGMENT : STAGES_GRAPHICS | STAGES_COMPUTE;
}

static bool meet_demands(Setting *setting, const Demands *demands)
{
    if (demands->excludes_vulkan && setting->client & CLIENTS_VULKAN)
        return false;

    for (uint32_t i = 0; i < demands->extensions.count; i++)
        if (!enable(setting, demands->extensions.items[i]))
            return false;

    for (uint32_t i = 0; i < demands->gates.count; i++)
        if (!open_gate(setting, demands->gates.items[i]))
            return false;
    return open_stage(setting);
}

bool setting_find(const Demands *demands, unsigned stages, Setting *setting)
{
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        /* The fragment stage has the most built-ins, so the search starts there and wraps around. */
        for (int step = 0; step < STAGE_COUNT; step++) {
            *setting = (Setting){.client = candidates[i].client,
                                 .spirv = candidates[i].spirv,
                                 .version = candidates[i].version,
                                 .profile = candidates[i].profile,
                                 .stage = (Stage)((STAGE_FRAGMENT + step) % STAGE_COUNT)};
            bool is_wanted = (stages & stages_of(setting)) >> setting->stage & 1;
            if (is_wanted && meet_demands(setting, demands))
                return true;
        }
    }
    return false;
}

static bool differ_only_in_extensions(const Setting *a, const Setting *b)
{
    bool is_same_target = a->client == b->client && a->spirv == b->spirv;
    bool is_same_version = a->version == b->version && a->profile == b->profile;
    return is_same_target && is_same_version && a->stage == b->stage;
}

bool settings_are_equal(const Setting *a, const Setting *b)
{
    return differ_only_in_extensions(a, b) && memcmp(a->enables, b->enables, sizeof a->enables) == 0;
}

bool settings_can_merge(const Setting *a, const Setting *b)
{
    for (size_t i = 0; i < COUNT_OF(unsociable_extensions); i++)
        if (a->enables[unsociable_extensions[i]] != b->enables[unsociable_extensions[i]])
            return false;
    return differ_only_in_extensions(a, b);
}

void setting_merge(Setting *into, const Setting *other)
{
    for (int i = 0; i < EXTENSION_COUNT; i++)
        into->enables[i] |= other->enables[i];
}
