/* Child programs on POSIX systems. One loop writes the input and reads both outputs, so that no pipe stays full. */
#define _GNU_SOURCE
#include "support/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

enum { CLOSED = -1 }; /* in place of a descriptor; poll ignores it */
enum { READ_END, WRITE_END };
enum { LONGEST_POLL_MILLISECONDS = 60000, EXIT_CHECK_MICROSECONDS = 200 };

/* The arrays have an item for each standard stream of the child's. */
typedef struct {
    const ChildRequest *request;
    ChildResult *result;
    pid_t process;
    double deadline; /* as platform_seconds counts; 0 for none */

    struct pollfd our_ends[CHILD_STREAM_COUNT];
    int child_ends[CHILD_STREAM_COUNT];
    size_t capacities[CHILD_STREAM_COUNT]; /* of the result's contents */
    size_t sent;                           /* how much of the input */
} Child;

/* Finding the program */

static char *find_at(const char *path)
{
    FileStatus status;
    if (!platform_status(path, &status) || access(path, X_OK) != 0)
        return NULL;
    if (status.kind != FILE_REGULAR) {
        errno = EACCES;
        return NULL;
    }
    return strdup(path);
}

char *platform_find_program(const char *name)
{
    return strchr(name, '/') ? find_at(name) : search_path(name, find_at);
}

/* The child may run in another folder, so its path must be absolute. Links are not resolved, since a program may
 * choose what to do by the name of the link. */
static char *find_absolute(const char *name)
{
    char *path = platform_find_program(name);
    if (!path || path[0] == '/')
        return path;

    char *here = platform_real_path(".");
    char *absolute = here ? platform_join(here, path) : NULL;
    free(here);
    free(path);
    return absolute;
}

/* Starting it */

/* Leaves errno as it is. */
static void close_end(int *descriptor)
{
    int error = errno;
    if (*descriptor != CLOSED)
        close(*descriptor);
    *descriptor = CLOSED;
    errno = error;
}

/* A child must inherit no pipe but its own, even while other threads start children. macOS cannot mark a pipe for that
 * as it makes it, and has a flag of posix_spawn's instead. */
#ifdef __APPLE__
enum { INHERITANCE_FLAGS = POSIX_SPAWN_CLOEXEC_DEFAULT };

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0;
}
#else
enum { INHERITANCE_FLAGS = 0 };

static bool open_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0;
}
#endif

static bool open_pipes(Child *child)
{
    for (int stream = 0; stream < CHILD_STREAM_COUNT; stream++) {
        int ends[2];
        if (!open_pipe(ends))
            return false;

        if (stream == CHILD_INPUT) {
            child->our_ends[stream] = (struct pollfd){.fd = ends[WRITE_END], .events = POLLOUT};
            child->child_ends[stream] = ends[READ_END];
        } else {
            child->our_ends[stream] = (struct pollfd){.fd = ends[READ_END], .events = POLLIN};
            child->child_ends[stream] = ends[WRITE_END];
        }
    }
    return fcntl(child->our_ends[CHILD_INPUT].fd, F_SETFL, O_NONBLOCK) == 0;
}

/* platform_start ignores these signals, and a child would inherit that. */
static void restore_signals(posix_spawnattr_t *attributes)
{
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);

    posix_spawnattr_setsigdefault(attributes, &ignored);
}

/* Gives the child its folder and its streams. Returns 0, or an errno value. */
static int add_file_actions(const Child *child, posix_spawn_file_actions_t *actions)
{
    const char *folder = child->request->folder;
    int error = folder ? posix_spawn_file_actions_addchdir_np(actions, folder) : 0;
    for (int stream = 0; stream < CHILD_STREAM_COUNT; stream++)
        if (!error)
            error = posix_spawn_file_actions_adddup2(actions, child->child_ends[stream], stream);
    return error;
}

static bool spawn(Child *child, const char *program)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | INHERITANCE_FLAGS);
    restore_signals(&attributes);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = add_file_actions(child, &actions);

    char **arguments = (char **)child->request->arguments;
    if (!error)
        error = posix_spawn(&child->process, program, &actions, &attributes, arguments, environ);

    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    errno = error;
    return !error;
}

static bool start(Child *child)
{
    char *program = find_absolute(child->request->arguments[0]);
    if (!program)
        return false;

    bool has_pipes = open_pipes(child);
    bool is_started = has_pipes && spawn(child, program);
    free(program);

    for (int stream = 0; stream < CHILD_STREAM_COUNT; stream++)
        close_end(&child->child_ends[stream]);
    return is_started;
}

/* Its streams */

/* It is no error for a child to stop reading, so a write that fails only closes the pipe. */
static void send_input(Child *child)
{
    const ChildRequest *request = child->request;
    int *descriptor = &child->our_ends[CHILD_INPUT].fd;

    size_t left = request->input_size - child->sent;
    ssize_t count = left ? write(*descriptor, (const char *)request->input + child->sent, left) : 0;
    if (count > 0)
        child->sent += (size_t)count;

    bool has_failed = count < 0 && errno != EAGAIN;
    if (has_failed || child->sent == request->input_size)
        close_end(descriptor);
}

static Contents *contents_of(const Child *child, int stream)
{
    return stream == CHILD_OUTPUT ? &child->result->output : &child->result->errors;
}

static bool receive_output(Child *child, int stream)
{
    Contents *contents = contents_of(child, stream);
    size_t *capacity = &child->capacities[stream];
    if (!contents_grow(contents, capacity))
        return false;

    int *descriptor = &child->our_ends[stream].fd;
    ssize_t count = read(*descriptor, contents->bytes + contents->size, *capacity - contents->size);
    if (count <= 0) {
        close_end(descriptor);
        return count == 0;
    }

    contents_extend(contents, (size_t)count);
    return true;
}

static bool serve_ready_pipes(Child *child)
{
    if (child->our_ends[CHILD_INPUT].revents)
        send_input(child);

    for (int stream = CHILD_OUTPUT; stream <= CHILD_ERRORS; stream++)
        if (child->our_ends[stream].revents && !receive_output(child, stream))
            return false;
    return true;
}

static bool has_open_pipe(const Child *child)
{
    for (int stream = 0; stream < CHILD_STREAM_COUNT; stream++)
        if (child->our_ends[stream].fd != CLOSED)
            return true;
    return false;
}

/* How long the next poll may wait; 0 once the deadline has passed. */
static int milliseconds_to_wait(const Child *child)
{
    if (!child->deadline)
        return LONGEST_POLL_MILLISECONDS;

    double left = (child->deadline - platform_seconds()) * 1000;
    if (left <= 0)
        return 0;
    return left < LONGEST_POLL_MILLISECONDS ? (int)left + 1 : LONGEST_POLL_MILLISECONDS;
}

/* Goes on until all the pipes are closed or the deadline passes. */
static bool communicate(Child *child)
{
    /* An output that stays empty has its zero too. */
    for (int stream = CHILD_OUTPUT; stream <= CHILD_ERRORS; stream++)
        if (!contents_grow(contents_of(child, stream), &child->capacities[stream]))
            return false;

    while (has_open_pipe(child)) {
        int milliseconds = milliseconds_to_wait(child);
        if (milliseconds == 0)
            break;

        int ready = poll(child->our_ends, CHILD_STREAM_COUNT, milliseconds);
        if (ready < 0 && errno == EINTR)
            continue;
        if (ready < 0 || !serve_ready_pipes(child))
            return false;
    }
    return true;
}

/* Its end */

static void note_end(ChildResult *result, int status, const struct rusage *usage, bool is_late)
{
    result->end = WIFSIGNALED(status) ? CHILD_SIGNALLED : CHILD_EXITED;
    if (is_late)
        result->end = CHILD_TIMED_OUT;

    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    result->cpu_seconds = (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
                          (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

/* Waits for the child to end, and kills it at the deadline. wait4 has no time limit, so it is called again and again.
 * That costs little, since a child that has closed its outputs is nearly always about to end. */
static bool reap(const Child *child)
{
    bool is_late = false;
    for (;;) {
        int status = 0;
        struct rusage usage;
        bool watches_clock = child->deadline && !is_late;
        pid_t ended = wait4(child->process, &status, watches_clock ? WNOHANG : 0, &usage);
        if (ended > 0) {
            note_end(child->result, status, &usage, is_late);
            return true;
        }
        if (ended < 0 && errno == EINTR)
            continue;
        if (ended < 0)
            return false;

        is_late = milliseconds_to_wait(child) == 0;
        if (is_late)
            kill(child->process, SIGKILL);
        else
            usleep(EXIT_CHECK_MICROSECONDS);
    }
}

static bool run_to_end(Child *child)
{
    if (communicate(child))
        return reap(child);

    int error = errno;
    kill(child->process, SIGKILL);
    reap(child);
    errno = error;
    return false;
}

bool platform_run(const ChildRequest *request, ChildResult *result)
{
    *result = (ChildResult){0};
    Child child = {.request = request,
                   .result = result,
                   .deadline = request->time_limit > 0 ? platform_seconds() + request->time_limit : 0,
                   .our_ends = {{.fd = CLOSED}, {.fd = CLOSED}, {.fd = CLOSED}},
                   .child_ends = {CLOSED, CLOSED, CLOSED}};

    bool is_started = start(&child);
    bool has_run = is_started && run_to_end(&child);

    for (int stream = 0; stream < CHILD_STREAM_COUNT; stream++)
        close_end(&child.our_ends[stream].fd);
    return has_run;
}
