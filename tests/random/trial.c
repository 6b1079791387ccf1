#include "trial.h"

#include "support/spirv_tools.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    uint32_t spirv_minor;
} Target;

static const Target targets[] = {{"vulkan1.0", 0}, {"vulkan1.1", 3}, {"vulkan1.2", 5}, {"vulkan1.3", 6}};

bool trial_fail(const Trial *trial, const char *what, const char *detail)
{
    printf("seed %u, %s, %s: %s: %s\n", trial->seed, trial->target, trial->way_name, what, detail);
    return false;
}

static Resource buffer(uint32_t binding, void *bytes, size_t size)
{
    VkDescriptorType type = binding ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    return (Resource){.type = type, .binding = binding, .size = size, .bytes = bytes};
}

static Resource colour_target(void *bytes, size_t size)
{
    ImageShape image = {.format = VK_FORMAT_R32G32B32A32_UINT,
                        .view = VK_IMAGE_VIEW_TYPE_2D,
                        .extent = {RANDOM_SQUARE_SIDE, RANDOM_SQUARE_SIDE, 1},
                        .layers = 1,
                        .levels = 1,
                        .texel_size = 4 * sizeof(uint32_t),
                        .is_integer = true};
    VkColorComponentFlags all =
        VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;
    return (Resource){.delivery = AS_COLOUR_TARGET, .components = all, .image = image, .size = size, .bytes = bytes};
}

/* Runs the workload's module as a fragment shader, behind one triangle that covers the square. */
static const char *draw(Trial *trial, Workload workload)
{
    static const char triangle[] =
        "#version 450\n"
        "void main() { gl_Position = vec4(ivec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4 - 1, 0, 1); }\n";
    demi_options *options = demi_options_new();
    demi_result *partner = demi_compile(options, DEMI_STAGE_VERTEX, "triangle.vert", triangle, strlen(triangle));

    workload.kind = WORKLOAD_FRAGMENT;
    workload.size = (VkExtent3D){RANDOM_SQUARE_SIDE, RANDOM_SQUARE_SIDE, 1};
    workload.partner_words = demi_result_words(partner, &workload.partner_word_count);
    const char *failure = gpu_run(&trial->gpu, &workload);

    demi_result_free(partner);
    demi_options_free(options);
    return failure;
}

bool trial_run_module(Trial *trial, const uint32_t *words, size_t count, Outcome *outcome)
{
    uint32_t *inputs = trial->shader.inputs;
    Specialization specializations[RANDOM_INPUT_WORDS];
    for (uint32_t i = 0; i < RANDOM_INPUT_WORDS; i++)
        specializations[i] = (Specialization){i, sizeof *inputs, inputs[i]};

    bool is_fragment = trial->shader.is_fragment;
    const Resource resources[] = {buffer(0, inputs, sizeof trial->shader.inputs),
                                  is_fragment ? colour_target(outcome->notes, sizeof outcome->notes)
                                              : buffer(1, outcome->notes, sizeof outcome->notes),
                                  buffer(2, outcome->state, sizeof outcome->state)};
    Workload workload = {.words = words,
                         .word_count = count,
                         .entry_point = "main",
                         .size = {1, 1, 1},
                         .rounds = 1,
                         .resources = resources,
                         .resource_count = sizeof resources / sizeof *resources,
                         .specializations = specializations,
                         .specialization_count = RANDOM_INPUT_WORDS};

    const char *failure = is_fragment ? draw(trial, workload) : gpu_run(&trial->gpu, &workload);
    if (!failure && memcmp(outcome, &(Outcome){0}, sizeof *outcome) == 0)
        failure = "nothing was written";
    return !failure || trial_fail(trial, "the device failed", failure);
}

static const Target *choose_target(const Trial *trial)
{
    const Target *target = &targets[trial->seed % (sizeof targets / sizeof *targets)];
    while (target->spirv_minor < trial->shader.least_spirv_minor)
        target++;
    return target;
}

static demi_result *compile(const Trial *trial, const Way *way)
{
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_SPIRV_MINOR, choose_target(trial)->spirv_minor);
    demi_options_set(options, DEMI_OPTIMIZE, way->optimization);
    demi_options_set(options, DEMI_DEBUG_INFO, way->debug);
    demi_options_set(options, DEMI_WIDEN_HALVES, way->halves);
    demi_options_set(options, DEMI_CHECK_HALVES, way->check);
    demi_options_set(options, DEMI_NO_WARNINGS, true);
    if (way->macro)
        demi_options_define(options, way->macro, NULL);

    const char *text = trial->shader.text;
    demi_stage stage = trial->shader.is_fragment ? DEMI_STAGE_FRAGMENT : DEMI_STAGE_COMPUTE;
    demi_result *result = demi_compile(options, stage, "random.glsl", text, strlen(text));
    demi_options_free(options);
    return result;
}

static bool is_valid(const Trial *trial, const uint32_t *words, size_t count)
{
    Process check = spirv_tools_validate(words, count * sizeof *words, trial->target);
    bool is_accepted = check.status == 0 || trial_fail(trial, "the module is invalid", check.err.text);
    process_free(&check);
    return is_accepted;
}

/* An optimiser that gives up leaves the module as it was, and then its agreement would show nothing. */
static bool is_optimized_as_asked(const Trial *trial, const Way *way, const uint32_t *words, size_t count)
{
    if (way->optimization == DEMI_OPTIMIZE_NOTHING)
        return true;

    Way plain_way = *way;
    plain_way.optimization = DEMI_OPTIMIZE_NOTHING;
    demi_result *plain = compile(trial, &plain_way);
    size_t plain_count = 0;
    const uint32_t *plain_words = demi_result_words(plain, &plain_count);
    bool is_same = plain_count == count && memcmp(plain_words, words, count * sizeof *words) == 0;
    demi_result_free(plain);

    return !is_same || trial_fail(trial, "not optimised", "the module is the plain one");
}

bool trial_run_demi(Trial *trial, const Way *way, Outcome *outcome)
{
    trial->way_name = way->name;
    trial->target = choose_target(trial)->name;

    demi_result *result = compile(trial, way);
    size_t count = 0;
    const uint32_t *words = demi_result_words(result, &count);
    if (!words)
        trial_fail(trial, "refused", demi_result_diagnostic(result, 0)->message);

    bool may_run = words && is_valid(trial, words, count) && is_optimized_as_asked(trial, way, words, count);
    bool has_run = may_run && trial_run_module(trial, words, count, outcome);
    demi_result_free(result);
    return has_run;
}

static bool words_agree(const Trial *trial, const char *name, const uint32_t *ours, const uint32_t *theirs, size_t size)
{
    for (size_t i = 0; i < size / sizeof *ours; i++) {
        if (ours[i] == theirs[i])
            continue;

        char detail[80];
        snprintf(detail, sizeof detail, "%s[%zu] is 0x%08X, not 0x%08X", name, i, ours[i], theirs[i]);
        return trial_fail(trial, "differs", detail);
    }
    return true;
}

bool trial_agrees(const Trial *trial, const Outcome *outcome, const Outcome *reference)
{
    return words_agree(trial, "notes", outcome->notes, reference->notes, sizeof outcome->notes) &&
           words_agree(trial, "the state's words", outcome->state, reference->state, sizeof outcome->state);
}
