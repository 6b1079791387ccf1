/* Putting together a job's flags and arguments. */
#include "demi/build/job_expander.h"

#include "demi/build/paths.h"
#include "support/folders.h"

JobExpander job_expander_start(const BuildOptions *options)
{
    return (JobExpander){.options = options, .arena = arena_new()};
}

void job_expander_free(JobExpander *expander)
{
    arena_release(&expander->arena);
}

Strings job_shared_flags(const BuildOptions *options, const char *folder, Arena *arena)
{
    Strings words = {0};
    for (size_t i = 0; i < options->shared_flags.count; i++) {
        SharedFlag flag = options->shared_flags.items[i];
        const char *word = flag.text;
        if (flag.path)
            word = arena_printf(arena, "%s%s", flag.text, path_seen_from(arena, folder, flag.path));
        VECTOR_PUSH(arena, words, word);
    }
    return words;
}

ManifestJob job_expand(JobExpander *expander, const Task *task, Arena *arena)
{
    ManifestJob job = manifest_job(task->manifest, task->index, arena);
    if (task->moved_output)
        job.output = task->moved_output;

    if (!expander->folder || !is_same_text(expander->folder, job.folder)) {
        arena_clear(&expander->arena);
        expander->folder = job.folder;
        expander->shared_flags = job_shared_flags(expander->options, job.folder, &expander->arena);
    }

    strings_add(arena, &job.flags, expander->shared_flags.items, expander->shared_flags.count);
    return job;
}

Strings job_arguments(const BuildOptions *options, const ManifestJob *job, Arena *arena)
{
    /* -o comes first, so that another among the job's flags overrides it, and is noticed by that. */
    Strings words = {0};
    VECTOR_PUSH(arena, words, "-o");
    VECTOR_PUSH(arena, words, is_same_text(job->output, "-") ? "./-" : job->output);
    if (options->reflects)
        VECTOR_PUSH(arena, words, arena_printf(arena, "--reflect=%s", paths_reflection(job->output, arena)));

    strings_add(arena, &words, job->flags.items, job->flags.count);

    /* The source comes last. A flag that lacks its value then takes the source for it, and the command is refused. */
    if (*job->source == '-')
        VECTOR_PUSH(arena, words, "--");
    VECTOR_PUSH(arena, words, job->source);
    return words;
}
