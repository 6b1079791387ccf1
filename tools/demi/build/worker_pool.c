/* The threads of a build. They are started anew for each pass, and each takes the next task until none is left. */
#include "demi/build/worker.h"

#include <stdatomic.h>

typedef struct {
    Build *build;
    const TaskList *tasks;
    Pass pass;
    bool has_colour;
    atomic_size_t next_task;
} WorkerPool;

/* Null when none is left. No two threads get the same task. */
static Task *take_task(WorkerPool *pool)
{
    const TaskList *tasks = pool->tasks;
    size_t index = atomic_fetch_add(&pool->next_task, 1);
    return index < tasks->count ? &tasks->items[index] : NULL;
}

static void work(void *context)
{
    WorkerPool *pool = context;
    Worker worker;
    worker_start(&worker, pool->build, pool->has_colour);

    for (Task *task = take_task(pool); task; task = take_task(pool))
        if (task->state == TASK_WAITING)
            worker_do_task(&worker, task, pool->pass);

    worker_free(&worker);
}

void worker_pool_run(Build *build, const TaskList *tasks, Pass pass)
{
    WorkerPool pool = {.build = build, .tasks = tasks, .pass = pass, .has_colour = terminal_has_colour()};
    size_t waiting_count = task_list_count(tasks, TASK_WAITING);
    size_t worker_count = MIN(build->options.thread_count, waiting_count);

    /* The main thread is one of the workers, so a thread that cannot be started costs only time. */
    VECTOR(Thread *) threads = {0};
    for (size_t i = 1; i < worker_count; i++) {
        Thread *thread = platform_start_thread(work, &pool);
        if (thread)
            VECTOR_PUSH(&build->arena, threads, thread);
    }
    work(&pool);

    for (size_t i = 0; i < threads.count; i++)
        platform_join_thread(threads.items[i]);
}
