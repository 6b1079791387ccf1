/* The lines that end a build, on the standard output. */
#include "demi/build/internal.h"

/* The task whose `module` this is. A table can then hold the tasks by their modules, with no copy of any digest. */
static const Task *task_of_module(const Digest *module)
{
    return (const Task *)(const void *)((const char *)module - offsetof(Task, module));
}

/* Counts the modules that are identical to an earlier one. If `lists`, it prints a line for each. */
static size_t find_identical(const TaskList *tasks, bool lists)
{
    size_t count = 0;
    DigestTable modules = {0};
    Arena scratch = arena_new();
    for (size_t i = 0; i < tasks->count; i++) {
        Task *task = &tasks->items[i];
        if (task->state == TASK_FAILED)
            continue;

        const Digest *earlier = digest_find(&modules, task->module);
        if (!earlier) {
            digest_put(&modules, &task->module);
            continue;
        }

        count++;
        if (lists)
            printf("%s is identical to %s\n", task_output(task, &scratch),
                   task_output(task_of_module(earlier), &scratch));
        arena_clear(&scratch);
    }

    arena_release(&scratch);
    digest_free_table(&modules);
    return count;
}

void summary_print(const Build *build, double seconds)
{
    const TaskList *tasks = &build->tasks;
    const BuildOptions *options = &build->options;
    size_t identical_count = find_identical(tasks, options->lists_identical);
    if (options->is_quiet)
        return;

    printf("%zu %s: %zu compiled, %zu up to date, %zu failed, in %.2f s\n", tasks->count,
           tasks->count == 1 ? "job" : "jobs", task_list_count(tasks, TASK_COMPILED),
           task_list_count(tasks, TASK_UP_TO_DATE), task_list_count(tasks, TASK_FAILED), seconds);

    if (identical_count > 0) {
        const char *subject = identical_count == 1 ? "module is" : "modules are";
        const char *hint = options->lists_identical ? "" : "; --list-identical names them";
        printf("%zu %s identical to an earlier one%s\n", identical_count, subject, hint);
    }
}
