#include "glslang.h"

#include "support/platform.h"
#include "support/spirv_tools.h"
#include "support/strings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The target is fixed, since below SPIR-V 1.4 glslang makes an invalid OpSelect of some arrays. */
static const char target[] = "vulkan1.2";

/* Releases before 2026 have more faults of their own. */
bool glslang_is_usable(void)
{
    char *glslc = platform_find_program("glslc");
    bool has_glslc = glslc != NULL;
    free(glslc);
    return has_glslc && spirv_tools_are_at_least("2026.1");
}

void glslang_compile(const char *folder, uint32_t first, uint32_t count)
{
    Arena arena = arena_new();
    RandomShader *shader = ARENA_NEW(&arena, RandomShader);
    const char *arguments[GLSLANG_BATCH + 4] = {"glslc", "-c", arena_printf(&arena, "--target-env=%s", target)};
    for (uint32_t i = 0; i < count; i++) {
        const char *path = arguments[3 + i] = arena_printf(&arena, "%s/%u.comp", folder, first + i);
        random_values_shader(shader, first + i);
        if (!platform_write(path, shader->text, strlen(shader->text)))
            perror(path);
    }

    ChildResult result;
    if (platform_run(&(ChildRequest){.arguments = arguments, .folder = folder}, &result) && result.code)
        printf("%s", result.errors.bytes);
    platform_free_child(&result);
    arena_release(&arena);
}

/* It is empty if glslang refuses the shader. */
static Contents read_module(const char *folder, uint32_t seed)
{
    Arena arena = arena_new();
    const char *path = arena_printf(&arena, "%s/%u.comp.spv", folder, seed);
    Contents module;
    if (!platform_read(path, &module)) {
        free(module.bytes);
        glslang_compile(folder, seed, 1); /* another file may have ended the batch */
        platform_read(path, &module);
    }
    arena_release(&arena);
    return module;
}

static GlslangResult run_module(Trial *trial, Contents module, Outcome *outcome)
{
    if (!module.size) {
        trial_fail(trial, "refused", "see above");
        return GLSLANG_FAILED;
    }

    Process check = spirv_tools_validate(module.bytes, module.size, target);
    bool is_valid = check.status == 0;
    process_free(&check);
    if (!is_valid)
        return GLSLANG_INVALID;

    bool has_run = trial_run_module(trial, (const uint32_t *)module.bytes, module.size / sizeof(uint32_t), outcome);
    return has_run ? GLSLANG_RAN : GLSLANG_FAILED;
}

GlslangResult glslang_run(Trial *trial, const char *folder, Outcome *outcome)
{
    trial->way_name = "glslang";
    trial->target = target;

    Contents module = read_module(folder, trial->seed);
    GlslangResult result = run_module(trial, module, outcome);
    free(module.bytes);
    return result;
}
