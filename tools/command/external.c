/* Runs an external tool on a module, and describes how it failed if it did. */
#include "command/external.h"

#include <errno.h>

enum { MOST_QUOTED = 2000 }; /* bytes of a program's complaint */

static const char *describe_start_failure(Arena *arena, const char *program, int error)
{
    if (error != ENOENT)
        return arena_printf(arena, "cannot run %s: %s", program, strerror(error));

    const char *package = is_same_text(program, "spirv-cross") ? "SPIRV-Cross" : "SPIRV-Tools";
    return arena_printf(arena, "cannot find %s on PATH: install %s", program, package);
}

static const char *describe_exit(Arena *arena, const char *program, const ChildResult *child)
{
    const Contents *said = child->errors.size ? &child->errors : &child->output;
    int length = (int)MIN(said->size, MOST_QUOTED);
    while (length && said->bytes[length - 1] == '\n')
        length--;

    Text text = {.arena = arena};
    text_printf(&text, "%s failed with %s %d", program, child->end == CHILD_EXITED ? "exit code" : "signal",
                child->code);
    if (length)
        text_printf(&text, ": %.*s", length, said->bytes);
    return text_string(&text);
}

bool external_run(Externals *externals, const char *const *arguments, Bytes input, Bytes *output)
{
    Arena *arena = externals->arena;
    const char *program = arguments[0];
    ChildRequest request = {.arguments = arguments, .input = input.data, .input_size = input.size};
    ChildResult child;
    bool has_run =
        externals->run ? externals->run(externals->context, &request, &child) : platform_run(&request, &child);

    externals->failure = NULL;
    if (!has_run)
        externals->failure = describe_start_failure(arena, program, errno);
    else if (child.end != CHILD_EXITED || child.code != 0)
        externals->failure = describe_exit(arena, program, &child);
    else if (output && child.output.size == 0)
        externals->failure = arena_printf(arena, "%s gave no output", program);
    else if (output)
        *output = (Bytes){arena_string(arena, child.output.bytes, child.output.size), child.output.size};

    platform_free_child(&child);
    return !externals->failure;
}

/* The first environment that has the target's version of SPIR-V, as SPIRV-Tools names it. */
static const char *external_environment(ModuleTarget target)
{
    static const char names[][16] = {"vulkan1.0", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"};
    static const char opengl_names[][12] = {"opengl4.5", "spv1.1", "spv1.2", "spv1.3", "spv1.4", "spv1.5", "spv1.6"};
    static const int of_spirv[] = {0, 1, 1, 1, 2, 3, 4}, of_vulkan[] = {0, 1, 3, 4, 4};

    if (target.client == DEMI_CLIENT_OPENGL)
        return opengl_names[target.spirv];
    return names[MAX(of_spirv[target.spirv], of_vulkan[target.vulkan])];
}

/* A spirv-val from before 2025, such as Debian 12's, lacks one of the flags and refuses to run with it. */
bool external_validate(Externals *externals, ModuleTarget target, Bytes module)
{
    static const char newer_flag[] = "--allow-offset-texture-operand";
    Bytes help = {"", 0};
    if (!external_run(externals, (const char *[]){"spirv-val", "--help", NULL}, (Bytes){0}, &help))
        return false;

    const char *arguments[] = {"spirv-val",
                               "--target-env",
                               external_environment(target),
                               "--scalar-block-layout",
                               "--workgroup-scalar-block-layout",
                               "-",
                               strstr(help.data, newer_flag) ? newer_flag : NULL,
                               NULL};
    return external_run(externals, arguments, module, NULL);
}
