/* The platform layer's child programs and threads. */
#include "support/platform.h"
#include "support/suite.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#define ARGUMENTS(...)                                                                                                 \
    .arguments = (const char *[])                                                                                      \
    {                                                                                                                  \
        __VA_ARGS__, NULL                                                                                              \
    }

static ChildResult run(ChildRequest request)
{
    platform_start();
    ChildResult result;
    ck_assert_msg(platform_run(&request, &result), "%s", strerror(errno));
    return result;
}

START_TEST(arguments_arrive_as_they_are)
{
    ChildResult result = run((ChildRequest){ARGUMENTS("printf", "[%s]", "$HOME; *", "", "\"é'")});
    ck_assert(result.end == CHILD_EXITED && result.code == 0);
    ck_assert_str_eq(result.output.bytes, "[$HOME; *][][\"é']");
    ck_assert_str_eq(result.errors.bytes, "");
    platform_free_child(&result);
}

START_TEST(more_than_a_pipe_holds_passes_each_way)
{
    static char input[1 << 20];
    for (size_t i = 0; i < sizeof input; i++)
        input[i] = (char)(i % 251);
    ChildResult result = run((ChildRequest){ARGUMENTS("sh", "-c", "head -c 200000 /dev/zero >&2; cat; exit 7"),
                                            .input = input, .input_size = sizeof input});
    ck_assert(result.code == 7 && result.errors.size == 200000 && result.output.size == sizeof input);
    ck_assert_mem_eq(result.output.bytes, input, sizeof input);
    platform_free_child(&result);

    result = run((ChildRequest){ARGUMENTS("pwd"), .folder = "/", .input = input, .input_size = sizeof input});
    ck_assert_str_eq(result.output.bytes, "/\n");
    platform_free_child(&result);
}

START_TEST(each_way_of_ending_is_told_apart)
{
    ChildResult result = run((ChildRequest){ARGUMENTS("sh", "-c", "kill -PIPE $$")});
    ck_assert(result.end == CHILD_SIGNALLED && result.code == SIGPIPE);
    platform_free_child(&result);
    const char *const scripts[] = {"exec sleep 1000", "exec sleep 1000 >&- 2>&-"};
    for (int i = 0; i < 2; i++) {
        result = run((ChildRequest){ARGUMENTS("sh", "-c", scripts[i]), .time_limit = 0.05});
        ck_assert_int_eq(result.end, CHILD_TIMED_OUT);
        platform_free_child(&result);
    }
    ck_assert(!platform_run(&(ChildRequest){ARGUMENTS("no-such-program")}, &result) && errno == ENOENT);
    ck_assert(!platform_run(&(ChildRequest){ARGUMENTS("/")}, &result) && errno == EACCES);
}

enum { THREAD_COUNT = 4, STEPS = 100000 };

typedef struct {
    Mutex *mutex;
    int total;
} Counter;

static void count(void *context)
{
    Counter *counter = context;
    for (int i = 0; i < STEPS; i++) {
        platform_lock(counter->mutex);
        counter->total++;
        platform_unlock(counter->mutex);
    }
}

START_TEST(threads_take_turns_at_a_mutex)
{
    Counter counter = {platform_new_mutex(), 0};
    Thread *threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++)
        threads[i] = platform_start_thread(count, &counter);
    for (int i = 0; i < THREAD_COUNT; i++)
        platform_join_thread(threads[i]);
    ck_assert(counter.total == THREAD_COUNT * STEPS);
    platform_free_mutex(counter.mutex);
}

int main(void)
{
    return RUN_TESTS("children", arguments_arrive_as_they_are, more_than_a_pipe_holds_passes_each_way,
                     each_way_of_ending_is_told_apart, threads_take_turns_at_a_mutex);
}
