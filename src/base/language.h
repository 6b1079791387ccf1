/* Which GLSL is being compiled, for what, and what exists in it.
 *
 * Every keyword, built-in, layout qualifier and feature has a gate: the versions, extensions, stages and clients in
 * which it exists. The preprocessor sets the version and the extensions; everything else asks about gates. */
#ifndef DEMI_BASE_LANGUAGE_H
#define DEMI_BASE_LANGUAGE_H

#include "base/diagnostics.h"

/* Identifier and description. The order is that of the public demi_stage. */
#define STAGES(X)                                                                                                      \
    X(VERTEX, "vertex")                                                                                                \
    X(CONTROL, "tessellation control")                                                                                 \
    X(EVALUATION, "tessellation evaluation")                                                                           \
    X(GEOMETRY, "geometry")                                                                                            \
    X(FRAGMENT, "fragment")                                                                                            \
    X(COMPUTE, "compute")                                                                                              \
    X(TASK, "task")                                                                                                    \
    X(MESH, "mesh")                                                                                                    \
    X(GENERATION, "ray generation")                                                                                    \
    X(INTERSECTION, "intersection")                                                                                    \
    X(ANY_HIT, "any-hit")                                                                                              \
    X(CLOSEST_HIT, "closest-hit")                                                                                      \
    X(MISS, "miss")                                                                                                    \
    X(CALLABLE, "callable")

typedef enum {
#define X(id, description) STAGE_##id,
    STAGES(X)
#undef X
        STAGE_COUNT
} Stage;

enum {
#define X(id, description) STAGES_##id = 1 << STAGE_##id,
    STAGES(X)
#undef X
        STAGES_ALL = (1 << STAGE_COUNT) - 1,
    STAGES_TESSELLATION = STAGES_CONTROL | STAGES_EVALUATION,
    STAGES_PRERASTER = STAGES_VERTEX | STAGES_TESSELLATION | STAGES_GEOMETRY,
    STAGES_GRAPHICS = STAGES_PRERASTER | STAGES_FRAGMENT,
    STAGES_WORKGROUP = STAGES_COMPUTE | STAGES_TASK | STAGES_MESH,
    STAGES_HIT = STAGES_INTERSECTION | STAGES_ANY_HIT | STAGES_CLOSEST_HIT,
    STAGES_RAY = STAGES_GENERATION | STAGES_HIT | STAGES_MISS | STAGES_CALLABLE,
};

/* One bit each. CLIENTS_CHECKER is OpenGL's own GLSL, for which no module is made. */
typedef enum {
    CLIENTS_CHECKER = 1,
    CLIENTS_GL_SPIRV = 2,
    CLIENTS_STRICT = 4,
    CLIENTS_RELAXED = 8, /* Vulkan with GL_EXT_vulkan_glsl_relaxed */
    CLIENTS_VULKAN = CLIENTS_STRICT | CLIENTS_RELAXED,
    CLIENTS_OPENGL = CLIENTS_CHECKER | CLIENTS_GL_SPIRV,
    CLIENTS_SPIRV = CLIENTS_GL_SPIRV | CLIENTS_VULKAN,
    CLIENTS_ALL = CLIENTS_CHECKER | CLIENTS_SPIRV,
} Clients;

typedef struct {
    uint16_t first, last;
} VersionRange;

typedef uint16_t GateId;

typedef struct {
    VersionRange glsl, es;
    uint16_t stages;
    uint16_t extensions; /* offset of a list in gate_extensions: any of them stands in for the version */
    GateId also[2];      /* these must be open too */
    GateId otherwise;    /* if this is open, nothing else matters */
    uint8_t clients, spirv;
    bool stays_in_compatibility; /* past glsl.last */
} Gate;

typedef struct {
    uint16_t word;
    GateId macro;     /* where its name is predefined */
    GateId use;       /* where it may be enabled */
    uint16_t implies; /* offset of a list in gate_extensions */
    bool is_built;    /* false if this build's SPIRV-Headers predate it */
} Extension;

/* A piece of the language that has no row of its own in another table. */
typedef struct {
    GateId gate;
    uint32_t description;
} Feature;

extern const Gate gates[];
extern const uint16_t gate_extensions[];
extern const Extension extensions[];
extern const Feature features[];

typedef enum { BEHAVIOR_DISABLE, BEHAVIOR_WARN, BEHAVIOR_ENABLE } Behavior;

/* In order of preference. A gate that is open only by `#extension NAME : warn` warns at each use. */
typedef enum { GATE_UNKNOWN, GATE_CLOSED, GATE_WARNS, GATE_OPEN } GateState;

typedef enum {
    PRAGMA_STORAGE_BUFFER = 1,
    PRAGMA_VULKAN_MEMORY_MODEL = 2,
    PRAGMA_VARIABLE_POINTERS = 4,
    PRAGMA_REPLICATED_COMPOSITES = 8,
    PRAGMA_INVARIANT_ALL = 16,
} Pragma;

typedef struct {
    Diagnostics *diagnostics;
    Stage stage;
    Clients client;
    unsigned spirv; /* the minor version */
    unsigned version;
    bool is_es, is_compatibility;
    bool is_lenient; /* a missing #extension only warns */
    unsigned pragmas;
    uint8_t behaviors[EXTENSION_COUNT];
    bool was_requested[EXTENSION_COUNT]; /* by name or by implication, at any point */
    uint8_t gate_states[GATE_COUNT];     /* a cache */
} Language;

const char *stage_description(Stage stage);

void language_set_version(Language *language, unsigned version, bool is_es, bool is_compatibility);
void language_set_behavior(Language *language, ExtensionId extension, Behavior behavior);

static inline bool language_is_for(const Language *language, Clients clients)
{
    return (language->client & clients) != 0;
}

static inline bool language_is_in(const Language *language, unsigned stages)
{
    return stages >> language->stage & 1;
}

GateState gate_evaluate(Language *language, GateId id);

static inline GateState gate_state(Language *language, GateId gate)
{
    return language->gate_states[gate] ? (GateState)language->gate_states[gate] : gate_evaluate(language, gate);
}

static inline bool gate_is_open(Language *language, GateId gate)
{
    return gate_state(language, gate) != GATE_CLOSED;
}

/* It is open, or only lacks an #extension line where that is forgiven. */
bool gate_is_tolerated(Language *language, GateId id);

/* Says what would open a closed gate, as a phrase that follows its subject: "needs #version 400". */
const char *gate_explain(Language *language, GateId id);

/* How far a closed gate is from being open, for choosing the one to explain. */
unsigned gate_distance(Language *language, GateId id);

/* Reports the use of `subject` if the gate is closed or warns. Returns whether it is open. */
bool gate_require(Language *language, Location at, GateId gate, const char *subject);

/* The same, with the subject a word in quotes. */
bool gate_require_word(Language *language, Location at, GateId gate, unsigned word);

static inline bool language_has(Language *language, FeatureId feature)
{
    return gate_is_open(language, features[feature].gate);
}

static inline bool language_require(Language *language, Location at, FeatureId feature)
{
    return gate_state(language, features[feature].gate) == GATE_OPEN ||
           gate_require(language, at, features[feature].gate, table_text + features[feature].description);
}

#endif
