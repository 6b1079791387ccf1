/* The build's work. A task is one job of a manifest, with what came of it. There may be millions, so a task holds only
 * the job's index, and job_expander.h gives its paths and flags when they are needed. */
#ifndef DEMI_DEMI_BUILD_TASK_LIST_H
#define DEMI_DEMI_BUILD_TASK_LIST_H

#include "demi/build/options.h"
#include "support/inputs.h"

typedef enum { TASK_WAITING, TASK_COMPILED, TASK_UP_TO_DATE, TASK_FAILED } TaskState;

typedef struct {
    Digest name; /* of its output's path, which no other task has */
    const Manifest *manifest;
    const char *moved_output; /* null unless the manifest's would lie outside the output folder */
    uint32_t index;           /* among the manifest's jobs */

    /* What came of it. */
    TaskState state;
    bool has_trouble;  /* it failed over its flags or a file, and not over its shader */
    Digest module;     /* of its output's bytes */
    Digest reflection; /* of the bytes that --reflect wrote */
    const Probes *probes;
} Task;

typedef struct {
    VECTOR(Manifest *) manifests;
    Task *items; /* this shard's, in the manifests' order */
    size_t count;
    size_t other_count; /* of the other shards' tasks, which follow in `items` */
} TaskList;

/* Reads the manifests. Returns false once it has printed what is wrong. Free the list either way. */
bool task_list_make(TaskList *tasks, const BuildOptions *options, Arena *arena);
void task_list_free(TaskList *tasks);

/* A view of the other shards' tasks. */
static inline TaskList task_list_others(const TaskList *tasks)
{
    return (TaskList){.items = tasks->items + tasks->count, .count = tasks->other_count};
}

/* How many tasks are in this state. */
size_t task_list_count(const TaskList *tasks, TaskState state);

/* What the list was made from: the manifests' files, and the folders searched for shaders. Each comes once. */
Strings task_list_origins(const TaskList *tasks, Arena *arena);

/* It is absolute, or relative to the output folder. */
const char *task_output(const Task *task, Arena *arena);

/* How a message about a line of the task's manifest starts: "MANIFEST:LINE", or "demi" for line 0. */
const char *task_place(const Task *task, unsigned line, Arena *arena);

#endif
