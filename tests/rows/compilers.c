/* Both compilers are asked to choose the bindings and locations, so that the uses need not agree on any. */
#include "compilers.h"

#include "demi/demi.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void add_error(Arena *arena, Compiled *compiled, uint32_t line, const char *message)
{
    CompileError error = {line, arena_string(arena, message, strlen(message))};
    VECTOR_PUSH(arena, compiled->errors, error);
}

static demi_client client_of(const Setting *setting)
{
    if (setting->client & CLIENTS_VULKAN)
        return DEMI_CLIENT_VULKAN;
    return setting->client == CLIENTS_GL_SPIRV ? DEMI_CLIENT_OPENGL : DEMI_CLIENT_NONE;
}

Compiled compile_with_demi(Arena *arena, const Setting *setting, const char *source)
{
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_CLIENT, client_of(setting));
    demi_options_set(options, DEMI_SPIRV_MINOR, setting->spirv);
    demi_options_set(options, DEMI_RELAXED_VULKAN, setting->client == CLIENTS_RELAXED);
    demi_options_set(options, DEMI_MAP_BINDINGS, true);
    demi_options_set(options, DEMI_MAP_LOCATIONS, true);
    demi_result *result = demi_compile(options, (demi_stage)setting->stage, "rows", source, strlen(source));

    Compiled compiled = {0};
    for (size_t i = 0; demi_result_diagnostic(result, i); i++) {
        const demi_diagnostic *diagnostic = demi_result_diagnostic(result, i);
        if (diagnostic->severity == DEMI_ERROR)
            add_error(arena, &compiled, diagnostic->position.line, diagnostic->message);
    }
    if (demi_result_status(result) != DEMI_OK && compiled.errors.count == 0)
        add_error(arena, &compiled, 0, "it failed without an error");

    size_t count = 0;
    const uint32_t *words = demi_result_words(result, &count);
    compiled.size = count * sizeof *words;
    compiled.module = words ? arena_copy(arena, words, compiled.size) : NULL;

    demi_result_free(result);
    demi_options_free(options);
    return compiled;
}

bool has_glslang(void)
{
    Process process = process_run((const char *[]){"glslangValidator", "--version", NULL}, NULL, 0);
    bool is_followed = starts_with(process.out.text, "Glslang Version: 11:16.6.");
    process_free(&process);
    return is_followed;
}

/* With -C, glslang goes on after an error. The list ends with null. */
static Strings glslang_arguments(Arena *arena, const Setting *setting, const char *output)
{
    static const char *const stages[STAGE_COUNT] = {"vert", "tesc", "tese", "geom",  "frag",  "comp",  "task",
                                                    "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall"};

    const char *target = "";
    if (setting->client == CLIENTS_GL_SPIRV)
        target = "-G";
    else if (setting->client == CLIENTS_RELAXED)
        target = "-V -R --target-env vulkan1.1 --target-env spirv1.4";
    else if (setting->client == CLIENTS_STRICT && setting->spirv == 4)
        target = "-V --target-env vulkan1.1 --target-env spirv1.4";
    else if (setting->client == CLIENTS_STRICT)
        target = "-V --target-env vulkan1.3";

    const char *command = arena_printf(arena, "glslangValidator -C --stdin -S %s %s", stages[setting->stage], target);
    Strings arguments = string_split(arena, command, " ");
    if (setting->client != CLIENTS_CHECKER) {
        const char *more[] = {"--amb", "--aml", "-o", output};
        for (size_t i = 0; i < COUNT_OF(more); i++)
            VECTOR_PUSH(arena, arguments, more[i]);
    }
    VECTOR_PUSH(arena, arguments, NULL);
    return arguments;
}

/* An error that has a line reads `ERROR: stdin:LINE: MESSAGE`, or has 0 for the file's name if no module is made. */
static void add_glslang_errors(Arena *arena, Compiled *compiled, const Process *process)
{
    const char *output = arena_printf(arena, "%s\n%s", process->out.text, process->err.text);
    Strings lines = string_split(arena, output, "\n");
    for (uint32_t i = 0; i < lines.count; i++) {
        const char *text = lines.items[i];
        if (!starts_with(text, "ERROR: stdin:") && !starts_with(text, "ERROR: 0:"))
            continue;

        const char *after_file = strchr(text + strlen("ERROR: "), ':') + 1;
        char *message;
        unsigned long line = strtoul(after_file, &message, 10);
        add_error(arena, compiled, (uint32_t)line, message + strspn(message, ": "));
    }

    if (compiled->errors.count == 0)
        add_error(arena, compiled, 0, arena_printf(arena, "exit code %d: %s", process->status, output));
}

Compiled compile_with_glslang(Arena *arena, const Setting *setting, const char *source)
{
    const char *output = arena_printf(arena, "glslang-%ld.spv", (long)getpid());
    Strings arguments = glslang_arguments(arena, setting, output);
    Process process = process_run(arguments.items, source, strlen(source));

    Compiled compiled = {0};
    if (process.status != 0) {
        add_glslang_errors(arena, &compiled, &process);
    } else if (setting->client != CLIENTS_CHECKER) {
        Captured module = bytes_of_file(output);
        compiled.module = arena_copy(arena, module.text, module.size);
        compiled.size = module.size;
        free(module.text);
    }

    remove(output);
    process_free(&process);
    return compiled;
}
