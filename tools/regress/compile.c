/* Runs the two compilers on a job, and validates what they make.
 *
 * Each compiler is a child, even the demi that is built in. So a crash is a result, and the times can be compared. */
#include "regress/compile.h"

#include "base/path.h"
#include "regress/arguments.h"
#include "regress/child.h"
#include "support/quoting.h"

#include <errno.h>

static void add_program(Comparison *comparison, Side side, Strings *words)
{
    const RegressOptions *options = comparison->options;
    demi_dialect dialect = comparison->trial->job.dialect;

    if (side == REFERENCE && !options->is_against_unoptimised) {
        const char *reference = dialect == DEMI_DIALECT_GLSLC ? options->glslc : options->glslang;
        VECTOR_PUSH(&comparison->arena, *words, reference);
    } else if (options->candidate) {
        VECTOR_PUSH(&comparison->arena, *words, options->candidate);
    } else {
        const char *built_in[] = {options->own_path, "--compile", manifest_dialect_name(dialect)};
        strings_add(&comparison->arena, words, built_in, COUNT_OF(built_in));
    }
}

/* A job that names no target is only checked. */
static bool makes_module(const Comparison *comparison)
{
    return !comparison->is_parsed || comparison->command.target.client != DEMI_CLIENT_NONE;
}

static Strings command_line(Comparison *comparison, Side side, Strings added_flags, const char *module_path)
{
    Arena *arena = &comparison->arena;
    Strings words = {0};
    add_program(comparison, side, &words);

    const ManifestJob *job = &comparison->trial->job;
    Strings arguments = comparison->options->is_against_unoptimised ? arguments_for_level(arena, job, side)
                                                                    : arguments_for_side(arena, job, side);
    if (side == CANDIDATE)
        comparison->is_optimised = arguments_optimise(arguments);
    strings_add(arena, &words, arguments.items, arguments.count);
    strings_add(arena, &words, added_flags.items, added_flags.count);

    if (makes_module(comparison)) {
        VECTOR_PUSH(arena, words, "-o");
        VECTOR_PUSH(arena, words, module_path);
    }
    return words;
}

/* What spirv-val says against the module, on one line; null if it is valid. */
static const char *validate(Comparison *comparison, const Product *product)
{
    Externals externals = {.arena = &comparison->arena};
    Bytes module = {(const char *)product->words, product->word_count * sizeof(uint32_t)};
    if (external_validate(&externals, comparison->command.target, module))
        return NULL;

    char *line = arena_duplicate(&comparison->arena, externals.failure);
    for (char *at = line; *at; at++)
        if (*at == '\r' || *at == '\n')
            *at = ' ';
    return line;
}

static void read_module(Comparison *comparison, Product *product, const char *path)
{
    Contents contents;
    if (platform_read(path, &contents) && contents.size >= sizeof(uint32_t)) {
        product->words = arena_copy(&comparison->arena, contents.bytes, contents.size);
        product->word_count = contents.size / sizeof(uint32_t);
    }
    free(contents.bytes);

    /* Validation needs the target, which is known only if demi could parse the flags. */
    if (!product->words)
        product->refusal = "no module was written";
    else if (comparison->is_parsed)
        product->invalidity = validate(comparison, product);
}

static void take_product(Comparison *comparison, Product *product, const ChildResult *child, const char *module_path)
{
    if (child->end != CHILD_EXITED)
        product->crash = child_crash(&comparison->arena, child);
    else if (child->code != 0)
        product->refusal = child_complaint(&comparison->arena, child);
    else if (makes_module(comparison))
        read_module(comparison, product, module_path);
}

static void note_command(Trial *trial, Side side, Strings words)
{
    Text line = {.arena = &trial->arena};
    shell_add_words(&line, words);
    trial->commands[side] = text_string(&line);
}

static bool compile(Comparison *comparison, Side side, Strings added_flags, Product *product)
{
    Trial *trial = comparison->trial;
    const char *file = side == REFERENCE ? REFERENCE_MODULE_FILE : CANDIDATE_MODULE_FILE;
    const char *module_path = path_join(&comparison->arena, comparison->folder, file);
    Strings words = command_line(comparison, side, added_flags, module_path);
    note_command(trial, side, words);

    /* With --keep, an earlier run may have left a module here. */
    platform_remove_tree(module_path);

    ChildRequest request = {.arguments = child_arguments(&comparison->arena, words),
                            .folder = trial->job.folder,
                            .time_limit = comparison->options->time_limit};
    ChildResult child;
    bool has_run = platform_run(&request, &child);
    if (has_run) {
        take_product(comparison, product, &child, module_path);
    } else {
        const char *reason = strerror(errno);
        trial_add(trial, FAULT, "tool", "cannot run '%s' in '%s'", words.items[0], trial->job.folder);
        trial_add_detail(trial, reason);
    }

    trial->seconds[side] = child.cpu_seconds;
    platform_free_child(&child);
    return has_run;
}

/* Both compilers would refuse a source that is missing, and so would seem to agree. */
static bool check_source(Comparison *comparison)
{
    Trial *trial = comparison->trial;
    const char *source = path_join(&comparison->arena, trial->job.folder, trial->job.source);
    FileStatus status;
    if (platform_status(source, &status))
        return true;

    const char *reason = strerror(errno);
    trial_add(trial, FAULT, "tool", "cannot read '%s'", source);
    trial_add_detail(trial, reason);
    return false;
}

static bool parse_flags(Comparison *comparison)
{
    Trial *trial = comparison->trial;
    Strings arguments = arguments_for_side(&comparison->arena, &trial->job, CANDIDATE);
    comparison->is_parsed = command_parse(&comparison->command, &comparison->arena, trial->job.dialect, arguments);
    if (comparison->is_parsed || comparison->options->candidate)
        return true;

    trial_add(trial, FAULT, "verdict", "demi refuses the flags");
    trial_add_detail(trial, comparison->command.complaint);
    return false;
}

bool compile_both(Comparison *comparison)
{
    if (!check_source(comparison))
        return false;
    if (!parse_flags(comparison))
        return false;

    for (Side side = REFERENCE; side < SIDE_COUNT; side++)
        if (!compile(comparison, side, (Strings){0}, &comparison->products[side]))
            return false;
    return true;
}

bool compile_variant(Comparison *comparison, Strings added_flags, Product *product)
{
    bool is_first = !comparison->command.arena;
    if (is_first && !(check_source(comparison) && parse_flags(comparison)))
        return false;
    return compile(comparison, CANDIDATE, added_flags, product);
}
