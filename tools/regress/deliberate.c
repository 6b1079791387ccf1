/* One row for each way in which a deliberate difference can show. docs/migrating.md explains them, and the test
 * regress/deliberate_list checks that the two lists agree. */
#include "regress/deliberate.h"

#include "regress/literals.h"
#include "regress/pattern.h"

typedef enum {
    SHOWN,     /* a finding that fits is this difference, so it is no fault */
    SUSPECTED, /* a finding that fits may have another cause, or asks for a step from the user */
    UNSEEN     /* no check looks at it */
} Evidence;

typedef struct {
    char words[64]; /* of its item in docs/migrating.md, or the heading of a whole section */
    Evidence evidence;
    char check[16], text[96]; /* the finding's; the text is a pattern */
    char sign[32];            /* what the source or the flags must contain as well */
} Difference;

/* clang-format off */
static const Difference differences[] = {
    /* Values. constants.c and runs.c give the first two findings only once they have the proof. */
    {"truncates half literals", SHOWN,
     "constant", "a * is rounded to nearest at each step*", ""},
    {"truncates half literals", SHOWN,
     "run", "* differs, but agrees in a second run*", ""},
    {"divides a matrix by a scalar", SUSPECTED,
     "run", "* differs", "mat"},
    {"expands a macro's name again", SUSPECTED,
     "run", "* differs", "define"},
    {"reads an argument that is a variable too late", SUSPECTED,
     "run", "* differs", "++"},
    {"reads an argument that is a variable too late", SUSPECTED,
     "run", "* differs", "--)"},
    {"reads an argument that is a variable too late", SUSPECTED,
     "run", "* differs", "inout"},
    {"takes `mix` of 64-bit integers through double", SUSPECTED,
     "run", "* differs", "mix"},

    /* Layout */
    {"sized by an expression of specialization constants", SUSPECTED,
     "interface", "* Offset: *", "constant_id"},

    /* Capabilities and decorations */
    {"for shaders that only move such values", SHOWN,
     "capability", "demi does without *", ""},
    {"buffer reference types that nothing uses", SHOWN,
     "capability", "demi does without *", ""},
    {"declares only `ShaderNonUniform`", SHOWN,
     "capability", "demi declares *, which the reference leaves out", ""},
    {"leaves out the `OpExtension`", SHOWN,
     "capability", "demi declares SPV_AMD_shader_trinary_minmax,*", "GL_AMD_shader_trinary_minmax"},
    {"leaves out the `OpExtension`", SHOWN,
     "capability", "demi declares SPV_AMD_gcn_shader,*", "GL_AMD_gcn_shader"},
    {"leaves out the `OpExtension`", SHOWN,
     "capability", "demi declares SPV_AMD_shader_ballot,*", "GL_AMD_shader_ballot"},
    {"leaves out the `OpExtension`", SHOWN,
     "interface", "Input * Flat: demi present, the reference none", "__explicitInterpAMD"},
    {"declares `RayTraversalPrimitiveCullingKHR` only", SHOWN,
     "capability", "demi declares RayTraversalPrimitiveCullingKHR,*", "gl_RayFlagsSkip"},
    {"leaves out `RayTracingMotionBlurNV`", SHOWN,
     "capability", "demi declares RayTracingMotionBlurNV,*", "hitObject"},
    {"leaves out `RayTracingMotionBlurNV`", SHOWN,
     "capability", "demi declares SPV_NV_ray_tracing_motion_blur,*", "hitObject"},
    {"ignores `workgroupcoherent`", SHOWN,
     "interface", "* Coherent: demi present, the reference none", "groupcoherent"},
    {"ignores `workgroupcoherent`", SHOWN,
     "interface", "* Coherent: demi present, the reference none", "devicecoherent"},
    {"ignores `workgroupcoherent`", SHOWN,
     "interface", "* Coherent: demi present, the reference none", "queuefamilycoherent"},
    {"ignores `workgroupcoherent`", SHOWN,
     "interface", "* Coherent: demi present, the reference none", "shadercallcoherent"},
    {"leaves `Volatile` off atomics", UNSEEN,
     "", "", ""},
    {"may give a desktop built-in variable", SHOWN,
     "interface", "* gl_* RelaxedPrecision: demi none, the reference present", "#version 1"},
    {"may give a desktop built-in variable", SHOWN,
     "interface", "* gl_* RelaxedPrecision: demi none, the reference present", "#version 330"},
    {"may give a desktop built-in variable", SHOWN,
     "interface", "* gl_* RelaxedPrecision: demi none, the reference present", "#version 4"},
    {"gives a plain uniform struct a binding", SHOWN,
     "interface", "UniformConstant location * Binding: demi none, the reference *", "--amb"},

    {"Where glslang's module is invalid", SHOWN,
     "validity", "demi's module is valid, and the reference's is not", ""},
    {"Where glslang's module is invalid", SHOWN,
     "verdict", "demi refuses what the reference makes an invalid module of", ""},
    {"What only demi accepts", SUSPECTED,
     "verdict", "demi accepts what the reference refuses", ""},
    {"What only glslang accepts", SUSPECTED,
     "verdict", "demi refuses *", ""},
    {"Messages", UNSEEN,
     "", "", ""},
};
/* clang-format on */

static bool fits(const Difference *difference, const Finding *finding, const char *source)
{
    return is_same_text(difference->check, finding->check) && pattern_matches(difference->text, finding->text) &&
           strstr(source, difference->sign);
}

static bool is_shown(const Finding *finding, const char *source)
{
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i].evidence == SHOWN && fits(&differences[i], finding, source))
            return true;
    return false;
}

static void add_hints(Trial *trial, const Finding *finding, const char *source)
{
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        const Difference *difference = &differences[i];
        if (fits(difference, finding, source) && !strings_have(trial->hints, difference->words))
            VECTOR_PUSH(&trial->arena, trial->hints, difference->words);
    }
}

void deliberate_judge(Comparison *comparison)
{
    /* With --against-unoptimised both modules are demi's, so no difference is deliberate. */
    Trial *trial = comparison->trial;
    if (trial_count(trial, FAULT) == 0 || comparison->options->is_against_unoptimised)
        return;

    Literals literals = literals_gather(comparison);
    const char *source = text_string(&literals.text);
    for (size_t i = 0; i < trial->findings.count; i++) {
        Finding *finding = &trial->findings.items[i];
        if (finding->severity != FAULT)
            continue;

        if (is_shown(finding, source))
            finding->severity = DELIBERATE;
        else
            add_hints(trial, finding, source);
    }
}
