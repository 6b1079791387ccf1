/* Plans the resources that some modules share, and runs each module in a child process. */
#include "regress/experiment.h"

#include "base/path.h"
#include "regress/child.h"
#include "regress/execute.h"
#include "regress/locations.h"
#include "regress/sampling.h"
#include "regress/seeded_inputs.h"
#include "regress/specializations.h"

#include <errno.h>

static const struct {
    const char *model; /* as SPIR-V names the stage */
    VkExtent3D usual_extent, precision_extent;
} kinds[] = {[WORKLOAD_COMPUTE] = {"GLCompute", {2, 1, 1}, {8, 1, 1}},
             [WORKLOAD_VERTEX] = {"Vertex", {24, 1, 1}, {24, 1, 1}},
             [WORKLOAD_FRAGMENT] = {"Fragment", {16, 8, 1}, {64, 32, 1}}};

static void choose_kind(ResourcePlan *plan, const Disassembly *module, const RegressOptions *options)
{
    const char *model = operand_text(disassembly_entry_point(module), ENTRY_POINT_STAGE);
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !is_same_text(kinds[kind].model, model))
        kind++;
    if (kind == COUNT_OF(kinds)) {
        plan->obstacle = "it is not a compute, vertex or fragment shader";
        return;
    }

    plan->kind = (WorkloadKind)kind;
    plan->extent = options->measures_precision ? kinds[kind].precision_extent : kinds[kind].usual_extent;
    if (plan->given->size.width)
        plan->extent = plan->given->size;
    if (kind == WORKLOAD_FRAGMENT)
        plan->extent.depth = 1;
    if (kind == WORKLOAD_VERTEX)
        plan->extent = (VkExtent3D){(plan->extent.width + 2) / 3 * 3, 1, 1}; /* whole triangles */
}

/* A device may well have these, but a valid pipeline for them needs more than gpu/ sets up. */
static const struct {
    const char *capability, *obstacle;
} unserved_capabilities[] = {{"DescriptorHeapEXT", "it uses a descriptor heap"},
                             {"TransformFeedback", "it uses transform feedback"}};

static void check_capabilities(ResourcePlan *plan, const Disassembly *module)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (!is_op(instruction, "OpCapability"))
            continue;

        for (size_t i = 0; i < COUNT_OF(unserved_capabilities); i++)
            if (is_same_text(operand_text(instruction, 0), unserved_capabilities[i].capability))
                plan->obstacle = unserved_capabilities[i].obstacle;
    }
}

/* An input that went unused would leave the user believing that it had been tried. */
static void check_given_are_used(ResourcePlan *plan)
{
    for (size_t i = 0; i < plan->given->resources.count && !plan->obstacle; i++) {
        const GivenResource *given = &plan->given->resources.items[i];
        bool is_used = false;
        for (size_t k = 0; k < plan->count; k++)
            is_used |= plan->maps[k].given == given;

        if (!is_used)
            plan->obstacle = arena_printf(plan->arena, "it uses no resource that suits %s", given->spelling);
    }
}

Experiment *experiment_plan(Comparison *comparison, const Disassembly *const *modules, size_t count)
{
    Experiment *experiment = ARENA_NEW(&comparison->arena, Experiment);
    ResourcePlan *plan = &experiment->plan;
    experiment->comparison = comparison;
    plan->arena = &comparison->arena;
    plan->given = &comparison->options->given;

    choose_kind(plan, modules[0], comparison->options);
    if (!plan->obstacle && comparison->command.target.client != DEMI_CLIENT_VULKAN)
        plan->obstacle = "it is not for Vulkan";
    if (!plan->obstacle && !sampling_is_consistent(modules[0]))
        plan->obstacle = "it cannot be told which of its samplers compare depths";

    for (size_t i = 0; i < count && !plan->obstacle; i++) {
        check_capabilities(plan, modules[i]);
        resource_plan_add_module(plan, modules[i]);
        if (plan->kind != WORKLOAD_COMPUTE)
            locations_plan(plan, modules[i]);
    }
    if (!plan->obstacle && plan->kind != WORKLOAD_COMPUTE)
        experiment->partner = partner_plan(plan, modules[0]);

    specializations_plan(plan, modules[0]);
    check_given_are_used(plan);
    if (!plan->obstacle && plan->size == 0)
        plan->obstacle = "it has no buffer, image or output";
    return experiment;
}

void experiment_seed(Experiment *experiment, uint32_t rounds)
{
    experiment->rounds = rounds;
    experiment->inputs = seeded_inputs_make(&experiment->plan, experiment->comparison->options->seed, rounds);
    experiment->size = experiment->plan.size * rounds;
}

/* Null unless the file has the size that it should. */
static const unsigned char *read_output(Arena *arena, const char *path, size_t size)
{
    Contents contents;
    bool is_whole = platform_read(path, &contents) && contents.size == size;
    const unsigned char *output = is_whole ? arena_copy(arena, contents.bytes, size) : NULL;
    free(contents.bytes);
    return output;
}

static RunResult result_of_child(const Experiment *experiment, const ChildResult *child, const char *output_path)
{
    Arena *arena = experiment->plan.arena;
    if (child->end != CHILD_EXITED)
        return (RunResult){.failure = arena_printf(arena, "the driver %s", child_crash(arena, child)),
                           .has_crashed = true};

    const unsigned char *output = child->code == 0 ? read_output(arena, output_path, experiment->size) : NULL;
    if (!output)
        return (RunResult){.failure = child_complaint(arena, child)};

    Trial *trial = experiment->comparison->trial;
    trial->printed = arena_duplicate(&trial->arena, child_text(&child->output));
    return (RunResult){.output = output};
}

static RunResult run_child(const Experiment *experiment, Bytes input)
{
    const RegressOptions *options = experiment->comparison->options;
    const char *output_path = path_join(experiment->plan.arena, experiment->comparison->folder, RUN_OUTPUT_FILE);
    const char *arguments[] = {options->own_path,       "--execute", options->device,
                               layer_argument(options), output_path, NULL};
    ChildRequest request = {
        .arguments = arguments, .input = input.data, .input_size = input.size, .time_limit = options->time_limit};

    ChildResult child;
    RunResult result = platform_run(&request, &child) ? result_of_child(experiment, &child, output_path)
                                                      : (RunResult){.failure = strerror(errno)};
    platform_free_child(&child);
    platform_remove_tree(output_path);
    return result;
}

RunResult experiment_run(Experiment *experiment, const Disassembly *module)
{
    const ResourcePlan *plan = &experiment->plan;
    RunRequest run = {.module = {(const char *)module->words, module->word_count * sizeof(uint32_t)},
                      .entry_point = operand_string(plan->arena, disassembly_entry_point(module), ENTRY_POINT_NAME),
                      .inputs = experiment->inputs,
                      .rounds = experiment->rounds};

    if (plan->kind != WORKLOAD_COMPUTE) {
        const char *failure = partner_compile(plan, &experiment->partner, module, &run.partner);
        if (failure)
            return (RunResult){.failure = failure};
    }
    return run_child(experiment, execute_make_request(plan, &run));
}
