/* Each shader is checked in an arena of its own. One refused use spoils a whole shader, so such uses are taken out and
 * the rest is tried again. They are found by the lines of the errors, or else by halving the shader. */
#include "checks.h"

#include "compilers.h"
#include "effects.h"

#include "support/spirv_tools.h"

#include <stdio.h>

enum { MANY_FAILURES = 30 };

typedef struct {
    Arena *arena;
    Verdict *verdict;
} Checking;

typedef void ShaderCheck(Checking *checking, Shader shader);

/* Null if none of the errors is on a line of this use. */
static const char *error_of(const Use *use, const Compiled *compiled, const Strings *lines)
{
    for (uint32_t i = 0; i < compiled->errors.count; i++) {
        const CompileError *error = &compiled->errors.items[i];
        if (error->line == 0 || error->line > lines->count)
            continue;

        const char *line = lines->items[error->line - 1];
        if (line == use->definition || strings_have(use->declarations, line))
            return error->message;
    }
    return NULL;
}

static const char *source_of(Arena *arena, const Strings *lines)
{
    return arena_printf(arena, "%s\n", strings_join(arena, lines, "\n"));
}

/* The detail of a finding ends with a shader that has only this use. */
static void report(Checking *checking, Finding finding, const Use *use, const char *detail)
{
    Arena *arena = checking->arena;
    Strings lines = shader_lines(arena, &(Shader){use->setting, {&use, 1, 1}});
    const char *whole = arena_printf(arena, "%s\n    %s", detail, strings_join(arena, &lines, "\n    "));
    verdict_add(checking->verdict, finding, use->title, whole);
}

/* For a fault that names no line. This starts many programs, so it gives up once the test has failed often. */
static void find_by_halving(Checking *checking, const Shader *shader, ShaderCheck *check, Finding finding,
                            const char *message)
{
    uint32_t count = shader->uses.count;
    if (count == 1) {
        report(checking, finding, shader->uses.items[0], message);
        return;
    }
    if (checking->verdict->failures >= MANY_FAILURES) {
        verdict_add(checking->verdict, finding, "one of several uses", message);
        return;
    }

    check(checking, shader_part(shader, 0, count / 2));
    check(checking, shader_part(shader, count / 2, count - count / 2));
}

/* Returns whether the compiler accepts the shader. If it does not, this reports the uses that it refuses as `finding`,
 * and does `check` on the others. */
static bool compile(Checking *checking, const Shader *shader, Compiler *compiler, Finding finding, ShaderCheck *check,
                    Compiled *compiled)
{
    Arena *arena = checking->arena;
    Strings lines = shader_lines(arena, shader);
    *compiled = compiler(arena, &shader->setting, source_of(arena, &lines));
    if (compiled->errors.count == 0)
        return true;

    Shader rest = {.setting = shader->setting};
    for (uint32_t i = 0; i < shader->uses.count; i++) {
        const Use *use = shader->uses.items[i];
        const char *error = error_of(use, compiled, &lines);
        if (!error)
            VECTOR_PUSH(arena, rest.uses, use);
        else
            report(checking, finding, use, error);
    }

    if (rest.uses.count == shader->uses.count)
        find_by_halving(checking, shader, check, finding, compiled->errors.items[0].message);
    else if (rest.uses.count > 0)
        check(checking, rest);
    return false;
}

static void check_each_shader(Verdict *verdict, const Uses *uses, Sharing *may_share, ShaderCheck *check)
{
    Shaders shaders = shaders_of(verdict->arena, uses, may_share);
    for (uint32_t i = 0; i < shaders.count; i++) {
        Arena arena = {.escape = verdict->arena->escape};
        check(&(Checking){&arena, verdict}, shaders.items[i]);
        arena_release(&arena);
    }
}

static const char *environment_of(const Setting *setting)
{
    if (setting->client == CLIENTS_GL_SPIRV)
        return "opengl4.5";
    return setting->spirv == 4 ? "vulkan1.1spv1.4" : "vulkan1.3";
}

static void validate_shader(Checking *checking, Shader shader)
{
    Compiled compiled;
    if (!compile(checking, &shader, compile_with_demi, FINDING_DEMI_REFUSES, validate_shader, &compiled))
        return;
    if (shader.setting.client == CLIENTS_CHECKER)
        return;

    Process process = spirv_tools_validate(compiled.module, compiled.size, environment_of(&shader.setting));
    if (process.status != 0)
        find_by_halving(checking, &shader, validate_shader, FINDING_INVALID, process.err.text);
    process_free(&process);
}

/* So a row that forgets a capability does not get it from a row that names it. */
static bool needs_the_same(const Use *use, const Use *other)
{
    return settings_are_equal(&use->setting, &other->setting) && memcmp(use->need, other->need, sizeof(Need)) == 0;
}

void check_validity(Verdict *verdict, const Uses *uses)
{
    check_each_shader(verdict, uses, needs_the_same, validate_shader);
}

static bool differs_in_part(Checking *checking, const Use *use, const char *ours, const char *theirs)
{
    int index = verdict_find_exception(checking->verdict, FINDING_DIFFERS_IN_PART, use->title);
    if (index < 0)
        return false;

    const char *our_rest = exception_strip(checking->arena, &exceptions[index], ours);
    const char *their_rest = exception_strip(checking->arena, &exceptions[index], theirs);
    return is_same_text(our_rest, their_rest);
}

static void compare_use(Checking *checking, const Use *use, Listing *of_demi, Listing *of_glslang)
{
    const char *ours = listing_effects(of_demi, use->function, false);
    const char *theirs = listing_effects(of_glslang, use->function, false);
    if (*ours == '\0') {
        report(checking, FINDING_DIFFERS, use, "demi made no instruction of it");
        return;
    }
    if (is_same_text(ours, theirs))
        return;

    const char *ours_widened = listing_effects(of_demi, use->function, true);
    const char *theirs_widened = listing_effects(of_glslang, use->function, true);
    Finding finding = FINDING_DIFFERS;
    if (is_same_text(ours_widened, theirs_widened))
        finding = FINDING_WIDENS;
    else if (differs_in_part(checking, use, ours, theirs))
        finding = FINDING_DIFFERS_IN_PART;
    report(checking, finding, use, arena_printf(checking->arena, "demi:    %s\nglslang: %s", ours, theirs));
}

static void compare_shader(Checking *checking, Shader shader)
{
    Compiled ours;
    if (!compile(checking, &shader, compile_with_demi, FINDING_DEMI_REFUSES, compare_shader, &ours))
        return;

    Compiled theirs;
    if (!compile(checking, &shader, compile_with_glslang, FINDING_GLSLANG_REFUSES, compare_shader, &theirs))
        return;
    if (shader.setting.client == CLIENTS_CHECKER)
        return;

    Listing *of_demi = listing_read(checking->arena, ours.module, ours.size);
    Listing *of_glslang = listing_read(checking->arena, theirs.module, theirs.size);
    for (uint32_t i = 0; i < shader.uses.count; i++)
        compare_use(checking, shader.uses.items[i], of_demi, of_glslang);
}

/* glslang is slow to start, so it gets as few shaders as can be. */
static bool can_merge(const Use *use, const Use *other)
{
    return settings_can_merge(&use->setting, &other->setting);
}

void compare_with_glslang(Verdict *verdict, const Uses *uses)
{
    check_each_shader(verdict, uses, can_merge, compare_shader);
}
