/* Deciding whether a gate is open, and explaining why it is not. */
#include "language/language.h"

#include <assert.h>

enum { GATE_ALWAYS_OPEN = 0 };

const char *stage_description(Stage stage)
{
    static const char descriptions[][24] = {
#define X(id, description) description,
        STAGES(X)
#undef X
    };

    assert(stage < STAGE_COUNT);
    return descriptions[stage];
}

/* The version and the extensions */

static void forget_gate_states(Language *language)
{
    memset(language->gate_states, GATE_UNKNOWN, sizeof language->gate_states);
}

bool version_is_es(unsigned long version)
{
    return version == 100 || version == 300 || version == 310 || version == 320;
}

bool version_exists(unsigned long version)
{
    static const uint16_t desktop[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};

    for (size_t i = 0; i < COUNT_OF(desktop); i++)
        if (desktop[i] == version)
            return true;
    return version_is_es(version);
}

void language_set_version(Language *language, unsigned version, bool is_es, bool is_compatibility)
{
    language->version = version;
    language->is_es = is_es;
    language->is_compatibility = is_compatibility;
    forget_gate_states(language);
}

void language_set_behavior(Language *language, ExtensionId extension, Behavior behavior)
{
    language->behaviors[extension] = (uint8_t)behavior;
    if (behavior != BEHAVIOR_DISABLE)
        language->was_requested[extension] = true;

    for (const uint16_t *implied = &gate_extensions[extensions[extension].implies]; *implied; implied++)
        language_set_behavior(language, *implied, behavior);
    forget_gate_states(language);
}

void language_set_all_behaviors(Language *language, Behavior behavior)
{
    for (int id = EXTENSION_NONE + 1; id < EXTENSION_COUNT; id++)
        if (extensions[id].is_built)
            language->behaviors[id] = (uint8_t)behavior;
    forget_gate_states(language);
}

/* Evaluating gates */

static VersionRange versions_of(const Language *language, const Gate *gate)
{
    return language->is_es ? gate->es : gate->glsl;
}

static bool suits_version(const Language *language, const Gate *gate)
{
    VersionRange range = versions_of(language, gate);
    if (range.first == 0 || language->version < range.first)
        return false;
    return language->version <= range.last || (gate->stays_in_compatibility && language->is_compatibility);
}

/* Returns the state that the version or the extensions give a gate, whatever the stage and the client. */
static GateState version_state(const Language *language, const Gate *gate)
{
    static const uint8_t states[] = {
        [BEHAVIOR_DISABLE] = GATE_CLOSED, [BEHAVIOR_WARN] = GATE_WARNS, [BEHAVIOR_ENABLE] = GATE_OPEN};

    if (suits_version(language, gate))
        return GATE_OPEN;

    Behavior best = BEHAVIOR_DISABLE;
    for (const uint16_t *extension = &gate_extensions[gate->extensions]; *extension; extension++)
        best = MAX(best, (Behavior)language->behaviors[*extension]);
    return (GateState)states[best];
}

/* Whether the client and the version of SPIR-V are right. The latter does not matter if no module is made. */
static bool suits_target(const Language *language, const Gate *gate)
{
    if (!language_is_for(language, (Clients)gate->clients))
        return false;
    return language->spirv >= gate->spirv || language->client == CLIENTS_CHECKER;
}

/* Returns the state of a gate by its own conditions, without the other gates that it refers to. */
static GateState own_state(const Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    if (!language_is_in(language, gate->stages) || !suits_target(language, gate))
        return GATE_CLOSED;
    return id == GATE_ALWAYS_OPEN ? GATE_OPEN : version_state(language, gate);
}

GateState gate_evaluate(Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    GateState state = own_state(language, id);

    for (size_t i = 0; i < COUNT_OF(gate->also); i++) {
        if (gate->also[i] && state != GATE_CLOSED) {
            GateState other = gate_state(language, gate->also[i]);
            state = MIN(state, other);
        }
    }
    if (gate->otherwise) {
        GateState alternative = gate_state(language, gate->otherwise);
        state = MAX(state, alternative);
    }

    language->gate_states[id] = (uint8_t)state;
    return state;
}

/* Whether this build has the extension, for some version of this profile. */
static bool is_offered(const Language *language, unsigned extension)
{
    const Gate *macro = &gates[extensions[extension].macro];
    return extensions[extension].is_built && versions_of(language, macro).first != 0;
}

static bool has_offered_extension(const Language *language, const Gate *gate)
{
    for (const uint16_t *extension = &gate_extensions[gate->extensions]; *extension; extension++)
        if (is_offered(language, *extension))
            return true;
    return false;
}

bool gate_is_tolerated(Language *language, GateId id)
{
    if (gate_is_open(language, id))
        return true;

    const Gate *gate = &gates[id];
    if (!language->is_lenient || !has_offered_extension(language, gate))
        return false;
    if (!language_is_in(language, gate->stages) || !suits_target(language, gate))
        return false;
    return gate_is_open(language, gate->also[0]) && gate_is_open(language, gate->also[1]);
}

unsigned gate_distance(Language *language, GateId id)
{
    /* Each outweighs all those after it together. */
    enum { WRONG_STAGE = 4, WRONG_TARGET = 2, CLOSED = 1 };

    const Gate *gate = &gates[id];
    unsigned distance = 0;
    if (!language_is_in(language, gate->stages))
        distance += WRONG_STAGE;
    if (!suits_target(language, gate))
        distance += WRONG_TARGET;
    if (!gate_is_open(language, id))
        distance += CLOSED;
    return distance;
}

/* Explaining closed gates */

static const char *explain_client(const Language *language, const Gate *gate)
{
    if (language_is_for(language, CLIENTS_VULKAN))
        return "is not available for Vulkan";
    if (gate->clients & CLIENTS_CHECKER)
        return "is not available in SPIR-V";
    if (gate->clients & CLIENTS_GL_SPIRV)
        return "needs a SPIR-V target (-V or -G)";
    return "needs a Vulkan target (-V)";
}

/* Names the later version and the extensions of this profile that would open the gate. `text` starts empty. */
static void explain_version(const Language *language, const Gate *gate, Text *text)
{
    const char *profile = language->is_es ? " es" : "";
    VersionRange range = versions_of(language, gate);
    if (range.first > language->version && range.first != VERSION_NEVER)
        text_format(text, "needs #version %u%s", range.first, profile);

    for (const uint16_t *id = &gate_extensions[gate->extensions]; *id; id++) {
        if (is_offered(language, *id)) {
            const char *lead = text->bytes.count ? " or" : "needs";
            text_format(text, "%s #extension %s", lead, known_text(extensions[*id].known));
        }
    }

    if (text->bytes.count == 0)
        text_format(text, "is not available in #version %u%s", language->version, profile);
}

/* Returns one of the closed gates that `gate` also needs. */
static GateId closed_prerequisite(Language *language, const Gate *gate)
{
    return gate_is_open(language, gate->also[0]) ? gate->also[1] : gate->also[0];
}

const char *gate_explain(Language *language, GateId id)
{
    assert(!gate_is_open(language, id));

    const Gate *gate = &gates[id];
    Text text = {.arena = language->diagnostics->arena};
    if (!language_is_in(language, gate->stages))
        text_format(&text, "is not available in %s shaders", stage_description(language->stage));
    else if (!language_is_for(language, (Clients)gate->clients))
        text_add(&text, explain_client(language, gate));
    else if (!suits_target(language, gate))
        text_format(&text, "needs SPIR-V 1.%u (--target-env spirv1.%u)", gate->spirv, gate->spirv);
    else if (version_state(language, gate) == GATE_CLOSED)
        explain_version(language, gate, &text);
    else
        return gate_explain(language, closed_prerequisite(language, gate));
    return text_string(&text);
}

/* The extensions that gate_explain names, each followed by a space. */
static const char *missing_extensions(Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    bool suits = language_is_in(language, gate->stages) && language_is_for(language, (Clients)gate->clients);
    if (!suits || !suits_target(language, gate))
        return NULL;
    if (version_state(language, gate) != GATE_CLOSED)
        return missing_extensions(language, closed_prerequisite(language, gate));

    Text names = {.arena = language->diagnostics->arena};
    for (const uint16_t *extension = &gate_extensions[gate->extensions]; *extension; extension++)
        if (is_offered(language, *extension))
            text_format(&names, "%s ", known_text(extensions[*extension].known));
    return names.bytes.count ? text_string(&names) : NULL;
}

bool gate_require(Language *language, Location at, GateId gate, const char *subject)
{
    Diagnostics *diagnostics = language->diagnostics;
    GateState state = gate_state(language, gate);
    if (state == GATE_WARNS)
        report_warning(diagnostics, WARNING_EXTENSION, at, "%s uses an extension that is set to warn", subject);
    if (state != GATE_CLOSED)
        return true;

    const char *explanation = gate_explain(language, gate);
    if (!gate_is_tolerated(language, gate)) {
        report_error(diagnostics, at, "%s %s", subject, explanation);
        VECTOR_LAST(diagnostics->list).extensions = missing_extensions(language, gate);
        return false;
    }
    report_warning(diagnostics, WARNING_EXTENSION, at, "%s %s", subject, explanation);
    return true;
}

bool gate_require_name(Language *language, Location at, GateId gate, unsigned known)
{
    if (gate_state(language, gate) == GATE_OPEN)
        return true;

    Text subject = {.arena = language->diagnostics->arena};
    text_format(&subject, "'%s'", known_text(known));
    return gate_require(language, at, gate, text_string(&subject));
}
