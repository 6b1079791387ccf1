#include "base/language.h"

const char *stage_description(Stage stage)
{
    static const char descriptions[][24] = {
#define X(id, description) description,
        STAGES(X)
#undef X
    };
    return descriptions[stage];
}

void language_set_version(Language *language, unsigned version, bool is_es, bool is_compatibility)
{
    language->version = version;
    language->is_es = is_es;
    language->is_compatibility = is_compatibility;
    memset(language->gate_states, GATE_UNKNOWN, sizeof language->gate_states);
}

void language_set_behavior(Language *language, ExtensionId extension, Behavior behavior)
{
    language->behaviors[extension] = (uint8_t)behavior;
    language->was_requested[extension] |= behavior != BEHAVIOR_DISABLE;
    for (const uint16_t *implied = &gate_extensions[extensions[extension].implies]; *implied; implied++)
        language_set_behavior(language, *implied, behavior);
    memset(language->gate_states, GATE_UNKNOWN, sizeof language->gate_states);
}

static VersionRange versions_of(const Language *language, const Gate *gate)
{
    return language->is_es ? gate->es : gate->glsl;
}

static GateState version_state(const Language *language, const Gate *gate)
{
    VersionRange range = versions_of(language, gate);
    bool is_kept = language->version <= range.last || (gate->stays_in_compatibility && language->is_compatibility);
    if (range.first && language->version >= range.first && is_kept)
        return GATE_OPEN;
    Behavior best = BEHAVIOR_DISABLE;
    for (const uint16_t *extension = &gate_extensions[gate->extensions]; *extension; extension++)
        best = MAX(best, (Behavior)language->behaviors[*extension]);
    return best == BEHAVIOR_ENABLE ? GATE_OPEN : best == BEHAVIOR_WARN ? GATE_WARNS : GATE_CLOSED;
}

static bool suits_target(const Language *language, const Gate *gate)
{
    return language_is_for(language, (Clients)gate->clients) &&
           (language->spirv >= gate->spirv || language->client == CLIENTS_CHECKER);
}

GateState gate_evaluate(Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    GateState state = GATE_OPEN;
    if (!language_is_in(language, gate->stages) || !suits_target(language, gate))
        state = GATE_CLOSED;
    else if (id != 0)
        state = version_state(language, gate);
    for (size_t i = 0; i < COUNT_OF(gate->also) && state != GATE_CLOSED; i++)
        if (gate->also[i])
            state = MIN(state, gate_state(language, gate->also[i]));
    if (gate->otherwise)
        state = MAX(state, gate_state(language, gate->otherwise));
    language->gate_states[id] = (uint8_t)state;
    return state;
}

static bool is_offered(const Language *language, unsigned extension)
{
    return extensions[extension].is_built && versions_of(language, &gates[extensions[extension].macro]).first;
}

bool gate_is_tolerated(Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    if (!language->is_lenient || gate_is_open(language, id))
        return gate_is_open(language, id);
    bool has_extension = false;
    for (const uint16_t *extension = &gate_extensions[gate->extensions]; *extension; extension++)
        has_extension |= is_offered(language, *extension);
    return has_extension && language_is_in(language, gate->stages) && suits_target(language, gate) &&
           gate_is_open(language, gate->also[0]) && gate_is_open(language, gate->also[1]);
}

unsigned gate_distance(Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    return 4U * !language_is_in(language, gate->stages) + 2U * !suits_target(language, gate) +
           !gate_is_open(language, id);
}

/* Names a later version, and the extensions that this profile has. */
static void explain_version(Language *language, const Gate *gate, Text *text)
{
    VersionRange range = versions_of(language, gate);
    const char *suffix = language->is_es ? " es" : "", *joint = "needs";
    if (range.first > language->version) {
        text_format(text, "needs #version %u%s", range.first, suffix);
        joint = " or";
    }
    for (const uint16_t *id = &gate_extensions[gate->extensions]; *id; id++) {
        if (is_offered(language, *id)) {
            text_format(text, "%s #extension %s", joint, word_text(extensions[*id].word));
            joint = " or";
        }
    }
    if (text->bytes.count == 0)
        text_format(text, "is not available in #version %u%s", language->version, suffix);
}

const char *gate_explain(Language *language, GateId id)
{
    const Gate *gate = &gates[id];
    Text text = {.arena = language->diagnostics->arena};
    if (!language_is_in(language, gate->stages))
        text_format(&text, "is not available in %s shaders", stage_description(language->stage));
    else if (!language_is_for(language, (Clients)gate->clients) && language_is_for(language, CLIENTS_VULKAN))
        text_add(&text, "is not available for Vulkan");
    else if (!language_is_for(language, (Clients)gate->clients))
        text_add(&text, gate->clients & CLIENTS_CHECKER    ? "is not available in SPIR-V"
                        : gate->clients & CLIENTS_GL_SPIRV ? "needs a SPIR-V target (-V or -G)"
                                                           : "needs a Vulkan target (-V)");
    else if (!suits_target(language, gate))
        text_format(&text, "needs SPIR-V 1.%u (--target-env spirv1.%u)", gate->spirv, gate->spirv);
    else if (version_state(language, gate) == GATE_CLOSED)
        explain_version(language, gate, &text);
    else
        return gate_explain(language, gate->also[gate_is_open(language, gate->also[0])]);
    return text_string(&text);
}

bool gate_require(Language *language, Location at, GateId gate, const char *subject)
{
    GateState state = gate_state(language, gate);
    if (state == GATE_CLOSED && gate_is_tolerated(language, gate))
        report_warning(language->diagnostics, WARNING_EXTENSION, at, "%s %s", subject, gate_explain(language, gate));
    else if (state == GATE_CLOSED)
        report_error(language->diagnostics, at, "%s %s", subject, gate_explain(language, gate));
    else if (state == GATE_WARNS)
        report_warning(language->diagnostics, WARNING_EXTENSION, at, "%s uses an extension that is set to warn",
                       subject);
    return gate_is_tolerated(language, gate);
}

bool gate_require_word(Language *language, Location at, GateId gate, unsigned word)
{
    if (gate_state(language, gate) == GATE_OPEN)
        return true;
    Text subject = {.arena = language->diagnostics->arena};
    text_format(&subject, "'%s'", word_text(word));
    return gate_require(language, at, gate, text_string(&subject));
}
