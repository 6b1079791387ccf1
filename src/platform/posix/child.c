/* Child programs on POSIX systems. One loop feeds the input and drains both outputs, so that no pipe stays full. */
#define _GNU_SOURCE
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3, LONGEST_POLL_MILLISECONDS = 60000 };

typedef struct {
    pid_t process;
    struct pollfd ours[STREAM_COUNT]; /* by the number that the child knows the other end as; -1 once closed */
    int theirs[STREAM_COUNT];
    double deadline; /* 0 for none */
} Child;

static char *find_at(const char *path)
{
    FileStatus status;
    if (!platform_status(path, &status) || access(path, X_OK) != 0)
        return NULL;
    errno = EACCES;
    return status.kind == FILE_REGULAR ? strdup(path) : NULL;
}

char *platform_find_program(const char *name)
{
    return strchr(name, '/') ? find_at(name) : search_path(name, ':', find_at);
}

/* The path holds in any folder. Its last part stays as it is, since a program may go by the name of a link. */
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

static void close_end(int *descriptor)
{
    int error = errno;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
    errno = error;
}

static bool open_pipes(Child *child)
{
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            return false;
        bool is_input = stream == STDIN_FILENO;
        child->ours[stream] = (struct pollfd){ends[is_input], is_input ? POLLOUT : POLLIN, 0};
        child->theirs[stream] = ends[!is_input];
    }
    return fcntl(child->ours[STDIN_FILENO].fd, F_SETFL, O_NONBLOCK) == 0;
}

static bool spawn(Child *child, const char *program, const ChildRequest *request)
{
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t actions;
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_init(&actions);
    int error = request->folder ? posix_spawn_file_actions_addchdir_np(&actions, request->folder) : 0;
    for (int stream = 0; stream < STREAM_COUNT && !error; stream++)
        error = posix_spawn_file_actions_adddup2(&actions, child->theirs[stream], stream);
    if (!error)
        error = posix_spawn(&child->process, program, &actions, &attributes, (char **)request->arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    errno = error;
    return !error;
}

/* A child may stop reading: what becomes of it then is its own affair. */
static void feed(struct pollfd *end, const ChildRequest *request, size_t *sent)
{
    size_t left = request->input_size - *sent;
    ssize_t count = left ? write(end->fd, (const char *)request->input + *sent, left) : 0;
    *sent += count > 0 ? (size_t)count : 0;
    if (*sent == request->input_size || (count < 0 && errno != EAGAIN))
        close_end(&end->fd);
}

static bool drain(struct pollfd *end, Contents *contents, size_t *capacity)
{
    if (!contents_grow(contents, capacity))
        return false;
    ssize_t count = read(end->fd, contents->bytes + contents->size, *capacity - contents->size);
    if (count <= 0) {
        close_end(&end->fd);
        return count == 0;
    }
    contents->size += (size_t)count;
    contents->bytes[contents->size] = '\0';
    return true;
}

static int milliseconds_left(const Child *child)
{
    double left = child->deadline ? (child->deadline - platform_seconds()) * 1000 : LONGEST_POLL_MILLISECONDS;
    return left <= 0 ? 0 : left < LONGEST_POLL_MILLISECONDS ? (int)left + 1 : LONGEST_POLL_MILLISECONDS;
}

static bool converse(Child *child, const ChildRequest *request, ChildResult *result)
{
    Contents *outputs[STREAM_COUNT] = {NULL, &result->output, &result->errors};
    size_t sent = 0, capacities[STREAM_COUNT] = {0};
    struct pollfd *ends = child->ours;
    for (int stream = STDOUT_FILENO; stream < STREAM_COUNT; stream++)
        if (!contents_grow(outputs[stream], &capacities[stream]))
            return false;
    for (int wait; (ends[0].fd >= 0 || ends[1].fd >= 0 || ends[2].fd >= 0) && (wait = milliseconds_left(child));) {
        if (poll(ends, STREAM_COUNT, wait) < 0) {
            if (errno == EINTR)
                continue;
            return false;
        }
        if (ends[STDIN_FILENO].revents)
            feed(&ends[STDIN_FILENO], request, &sent);
        for (int stream = STDOUT_FILENO; stream < STREAM_COUNT; stream++)
            if (ends[stream].revents && !drain(&ends[stream], outputs[stream], &capacities[stream]))
                return false;
    }
    return true;
}

/* A child that has closed its outputs is nearly always about to end, so the deadline is checked by polling. */
static bool reap(const Child *child, ChildResult *result)
{
    int status = 0;
    struct rusage usage;
    bool is_late = false;
    for (pid_t ended = 0; ended <= 0;) {
        ended = wait4(child->process, &status, child->deadline && !is_late ? WNOHANG : 0, &usage);
        if (ended < 0 && errno != EINTR)
            return false;
        if (ended == 0 && (is_late = !milliseconds_left(child)))
            kill(child->process, SIGKILL);
        else if (ended == 0)
            usleep(200);
    }
    result->end = is_late ? CHILD_TIMED_OUT : WIFSIGNALED(status) ? CHILD_SIGNALLED : CHILD_EXITED;
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    result->cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                          (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    return true;
}

static bool see_through(Child *child, const ChildRequest *request, ChildResult *result)
{
    if (converse(child, request, result))
        return reap(child, result);
    int error = errno;
    kill(child->process, SIGKILL);
    reap(child, result);
    errno = error;
    return false;
}

bool platform_run(const ChildRequest *request, ChildResult *result)
{
    *result = (ChildResult){0};
    Child child = {.ours = {{.fd = -1}, {.fd = -1}, {.fd = -1}},
                   .theirs = {-1, -1, -1},
                   .deadline = request->time_limit > 0 ? platform_seconds() + request->time_limit : 0};
    char *program = find_absolute(request->arguments[0]);
    bool is_started = program && open_pipes(&child) && spawn(&child, program, request);
    free(program);
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        close_end(&child.theirs[stream]);
    bool has_run = is_started && see_through(&child, request, result);
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        close_end(&child.ours[stream].fd);
    return has_run;
}
