/* Which GLSL is being compiled, for what, and what exists in it.
 *
 * Every keyword, built-in, layout qualifier and feature has a gate: the versions, extensions, stages and clients in
 * which it exists. A gate is open if what it guards may be used here, and closed if not. The preprocessor sets the
 * version and the extensions; everything else asks about gates. Gate 0 is always open. */
#ifndef DEMI_LANGUAGE_LANGUAGE_H
#define DEMI_LANGUAGE_LANGUAGE_H

#include "base/diagnostics.h"
#include "base/index.h"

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

/* Sets of stages, a bit for each. */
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

/* What a shader is compiled for, a bit for each, and sets of those. */
typedef enum {
    CLIENTS_CHECKER = 1,  /* OpenGL's own GLSL, which is checked, and of which no module is made */
    CLIENTS_GL_SPIRV = 2, /* OpenGL with SPIR-V */
    CLIENTS_STRICT = 4,   /* Vulkan */
    CLIENTS_RELAXED = 8,  /* Vulkan with GL_EXT_vulkan_glsl_relaxed */
    CLIENTS_VULKAN = CLIENTS_STRICT | CLIENTS_RELAXED,
    CLIENTS_OPENGL = CLIENTS_CHECKER | CLIENTS_GL_SPIRV,
    CLIENTS_SPIRV = CLIENTS_GL_SPIRV | CLIENTS_VULKAN,
    CLIENTS_ALL = CLIENTS_CHECKER | CLIENTS_SPIRV,
} Clients;

/* Both ends are included. `first` is 0 if the range is empty. */
typedef struct {
    uint16_t first, last;
} VersionRange;

/* Later than every version. The tables give it as the first version of something that no version has. */
enum { VERSION_NEVER = 999 };

typedef uint16_t GateId;

typedef struct {
    VersionRange glsl, es;
    uint16_t stages;
    uint16_t extensions; /* offset of a list in gate_extensions: any of them stands in for the version */
    GateId also[2];      /* these must be open too */
    GateId otherwise;    /* if this is open, nothing else matters; 0 for none */
    uint8_t clients;
    uint8_t spirv;               /* the least minor version of SPIR-V */
    bool stays_in_compatibility; /* the compatibility profile keeps it after glsl.last */
} Gate;

typedef struct {
    uint16_t known;   /* its name */
    GateId macro;     /* where its name is a predefined macro */
    GateId use;       /* where it may be enabled */
    uint16_t implies; /* offset of a list in gate_extensions: those that are enabled with it */
    bool is_built;    /* false if it is missing, or this build's SPIRV-Headers predate it */
    bool is_missing;  /* glslang has it, and no build of demi does */
} Extension;

/* A piece of the language that has no row of its own in another table. */
typedef struct {
    GateId gate;
    uint32_t description; /* an offset in table_text */
} Feature;

extern const Gate gates[];
extern const uint16_t gate_extensions[]; /* lists of ExtensionIds, each ended by EXTENSION_NONE */
extern const Extension extensions[];
extern const Feature features[];

/* What #extension has said of an extension, from least to most permissive. `require` is BEHAVIOR_ENABLE too. */
typedef enum { BEHAVIOR_DISABLE, BEHAVIOR_WARN, BEHAVIOR_ENABLE } Behavior;

/* From least to most permissive. A gate that is open only by `#extension NAME : warn` warns at each use. */
typedef enum { GATE_UNKNOWN, GATE_CLOSED, GATE_WARNS, GATE_OPEN } GateState;

/* The pragmas that change the module, a bit for each. */
typedef enum {
    PRAGMA_STORAGE_BUFFER = 1,
    PRAGMA_VULKAN_MEMORY_MODEL = 2,
    PRAGMA_VARIABLE_POINTERS = 4,
    PRAGMA_REPLICATED_COMPOSITES = 8,
    PRAGMA_INVARIANT_ALL = 16,
    PRAGMA_64BIT_INDEXING = 32,
    PRAGMA_PROMOTE_INDICES = 64,
} Pragma;

/* How far the checker has come in a source. Some pragmas may stand only in some places. */
typedef enum {
    PROGRESS_AT_START, /* no variable or function has been declared */
    PROGRESS_AMONG_GLOBALS,
    PROGRESS_IN_FUNCTION,
} Progress;

typedef struct {
    Diagnostics *diagnostics;
    Stage stage;
    Clients client; /* exactly one */
    unsigned spirv; /* the minor version */
    unsigned version;
    bool is_es, is_compatibility;
    Index *index;    /* null unless one is wanted */
    bool is_lenient; /* a missing #extension only warns */
    unsigned pragmas;
    Progress progress;
    uint8_t behaviors[EXTENSION_COUNT];
    bool was_requested[EXTENSION_COUNT]; /* enabled at any point, by name or by another extension */
    uint8_t gate_states[GATE_COUNT];     /* a cache, emptied when the version or an extension changes */
} Language;

/* Returns the stage's name as messages give it, such as "tessellation control". */
const char *stage_description(Stage stage);

/* Whether GLSL or ESSL has a version of this number. */
bool version_exists(unsigned long version);

/* The number alone tells, since GLSL and ESSL have no version in common. */
bool version_is_es(unsigned long version);

void language_set_version(Language *language, unsigned version, bool is_es, bool is_compatibility);

/* Sets the behaviour of an extension, and of those that it implies. */
void language_set_behavior(Language *language, ExtensionId extension, Behavior behavior);

/* Carries out `#extension all`. */
void language_set_all_behaviors(Language *language, Behavior behavior);

/* Whether the client is one of `clients`. */
static inline bool language_is_for(const Language *language, Clients clients)
{
    return (language->client & clients) != 0;
}

/* Whether the stage is one of `stages`, a set of STAGES_* bits. */
static inline bool language_is_in(const Language *language, unsigned stages)
{
    return stages >> language->stage & 1;
}

/* The slow path of gate_state: works out a gate's state, and caches it. */
GateState gate_evaluate(Language *language, GateId id);

/* Never returns GATE_UNKNOWN. */
static inline GateState gate_state(Language *language, GateId gate)
{
    GateState cached = (GateState)language->gate_states[gate];
    return cached != GATE_UNKNOWN ? cached : gate_evaluate(language, gate);
}

/* A gate that warns counts as open. */
static inline bool gate_is_open(Language *language, GateId gate)
{
    return gate_state(language, gate) != GATE_CLOSED;
}

/* Whether a gate is open, or lacks only an #extension line and the language is lenient about that. */
bool gate_is_tolerated(Language *language, GateId id);

/* Says what would open a closed gate, as a phrase that follows its subject: "needs #version 400". */
const char *gate_explain(Language *language, GateId id);

/* Says how far a gate is from being open. Of several closed gates for one name, the nearest is the one to explain. */
unsigned gate_distance(Language *language, GateId id);

/* Reports the use of `subject` if the gate is closed or warns. Returns whether the use is tolerated. */
bool gate_require(Language *language, Location at, GateId gate, const char *subject);

/* As gate_require, with the known name in quotes as the subject. */
bool gate_require_name(Language *language, Location at, GateId gate, unsigned known);

static inline bool language_has(Language *language, FeatureId feature)
{
    return gate_is_open(language, features[feature].gate);
}

/* As gate_require, with the feature's description as the subject. */
static inline bool language_require(Language *language, Location at, FeatureId feature)
{
    if (gate_state(language, features[feature].gate) == GATE_OPEN)
        return true;
    return gate_require(language, at, features[feature].gate, table_text + features[feature].description);
}

#endif
