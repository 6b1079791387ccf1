/* run_shader DEMI SHADER: compiles a shader once for each of its `flags` lines, and holds it to what it claims. */
#include "invocation.h"
#include "script.h"
#include "spirv/module.h"
#include "support/memory.h"
#include "support/skip.h"
#include "support/spirv_tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION_BYTE = 5 };

/* With --target-env spirv1.N, the module may be newer than its client: the oldest client that takes it stands in. */
static const char *environment_for(const char *asked, Captured module)
{
    static const char *const oldest[] = {"vulkan1.0",       "vulkan1.1", "vulkan1.1", "vulkan1.1",
                                         "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"};
    static const char *const universal[] = {"opengl4.5", "spv1.1", "spv1.2", "spv1.3", "spv1.4", "spv1.5", "spv1.6"};
    size_t minor = module.size > VERSION_BYTE ? (unsigned char)module.text[VERSION_BYTE] : 0;
    if (minor >= sizeof oldest / sizeof *oldest)
        return asked;
    if (*asked == 'o')
        return universal[minor];
    return strcmp(oldest[minor], asked) > 0 ? oldest[minor] : asked;
}

/* Whatever rewrites a module relies on reading and writing to change nothing by themselves. */
static void judge_round_trip(const Run *run, Captured module)
{
    Arena arena = arena_new();
    uint32_t count = (uint32_t)(module.size / sizeof(uint32_t));
    Words words = {arena_take(&arena, module.size), count, count};
    memcpy(words.items, module.text, module.size);

    SpirvModule parts = spirv_module_read(&arena, words);
    Words written = spirv_module_write(&arena, &parts);
    if (written.count != count || memcmp(written.items, module.text, module.size) != 0)
        run_fail(run, run->flags->line, "reading the module and writing it again changes it");
    arena_release(&arena);
}

static void judge_module(Run *run, Captured module, const char *environment)
{
    if (!spirv_tools_know(environment)) {
        snprintf(run->lack, sizeof run->lack, "a spirv-val that knows %s", environment);
        return;
    }
    int failures = run->script->failures;
    const Claim *invalid = run_claim(run, SAYS_INVALID, NULL);
    Process verdict = spirv_tools_validate(module.text, module.size, environment_for(environment, module));
    if (invalid ? !verdict.status || !strstr(verdict.err.text, invalid->text) : verdict.status != 0)
        run_fail(run, run->flags->line, "spirv-val says: %s", verdict.status ? verdict.err.text : "valid");
    Process listing = spirv_tools_disassemble(module.text, module.size);
    if (listing.status != 0) {
        run_fail(run, run->flags->line, "spirv-dis says: %s", listing.err.text);
    } else {
        judge_stores(run, module);
        judge_round_trip(run, module);
    }
    judge_output(run, listing.out.text);
    if (run->script->failures > failures && getenv("DEMI_SHOW_OUTPUT"))
        fputs(listing.out.text, stdout);
    process_free(&verdict);
    process_free(&listing);
}

/* Whatever gives a valid module must give one when it is optimised too. */
static void judge_optimised(const Run *run, const Invocation *invocation, const char *level)
{
    Invocation optimising = *invocation;
    invocation_add(&optimising, level);
    Process demi = process_run(optimising.arguments, NULL, 0);
    if (demi.status != 0) {
        run_fail(run, run->flags->line, "with %s, demi exits with %d, and says:\n%s", level, demi.status,
                 demi.err.text);
        process_free(&demi);
        return;
    }

    Process verdict =
        spirv_tools_validate(demi.out.text, demi.out.size, environment_for(invocation->environment, demi.out));
    if (verdict.status != 0)
        run_fail(run, run->flags->line, "with %s, spirv-val says: %s", level, verdict.err.text);
    process_free(&verdict);
    process_free(&demi);
}

static void judge_status(const Run *run, const Process *demi)
{
    const Claim *status = run_claim(run, SAYS_STATUS, NULL);
    bool is_right = status                             ? demi->status == strtol(status->text, NULL, 10)
                    : run_claim(run, SAYS_ERROR, NULL) ? is_refusal(demi->status)
                                                       : demi->status == 0;
    if (!is_right)
        run_fail(run, run->flags->line, "demi exits with %d, and says:\n%s", demi->status, demi->err.text);
    if (demi->status != 0 && demi->out.size)
        run_fail(run, run->flags->line, "demi fails, and yet writes its output");
}

static void judge_process(Run *run, const Invocation *invocation, const Process *demi)
{
    judge_messages(run, demi->err.text);
    if (*run->lack)
        return;
    judge_status(run, demi);

    bool has_module = demi->status == 0 && invocation->environment && !invocation->is_preprocessing;
    if (!has_module) {
        if (demi->status == 0 || run_claim(run, SAYS_ERROR, NULL))
            judge_output(run, demi->out.text);
        return;
    }

    judge_module(run, demi->out, invocation->environment);
    if (!*run->lack && !invocation->is_optimising && !run_claim(run, SAYS_INVALID, NULL)) {
        judge_optimised(run, invocation, "-O");
        judge_optimised(run, invocation, "-Os");
    }
}

static bool has_tools(Run *run)
{
    static const char tool[] = "spirv-val ";
    for (const Claim *claim = NULL; (claim = run_claim(run, SAYS_NEEDS, claim));)
        if (strncmp(claim->text, tool, strlen(tool)) != 0)
            run_fail(run, claim->line, "write 'needs: spirv-val YEAR.N'");
        else if (!spirv_tools_are_at_least(claim->text + strlen(tool)))
            snprintf(run->lack, sizeof run->lack, "%s", claim->text);
    return !*run->lack;
}

static void compile(Run *run, const char *program)
{
    Invocation invocation = invocation_of_run(run, program);
    Process demi = process_run(invocation.arguments, NULL, 0);
    if (!run->extension && run_claim(run, SAYS_EXTENSION, NULL))
        judge_refusal(run, &demi);
    else
        judge_process(run, &invocation, &demi);
    process_free(&demi);
    invocation_free(&invocation);
}

/* Compiles with each extension that the run names, and then with none. */
static void perform(Run *run, const char *program)
{
    const Claim *claim = NULL;
    for (bool is_done = !has_tools(run); !is_done; is_done = !claim || *run->lack) {
        claim = run_claim(run, SAYS_EXTENSION, claim);
        run->extension = claim ? claim->text : NULL;
        compile(run, program);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: run_shader DEMI SHADER\n", stderr);
        return EXIT_FAILURE;
    }
    Script script = script_read(argv[2]);
    int code = EXIT_SUCCESS;
    for (size_t i = 0; i < script.count; i++) {
        Run run = {.script = &script, .flags = &script.claims[i]};
        if (run.flags->kind == SAYS_FLAGS)
            perform(&run, argv[1]);
        if (*run.lack)
            code = skip_for_lack_of(run.lack);
    }
    script_free(&script);
    return script.failures ? EXIT_FAILURE : code;
}
