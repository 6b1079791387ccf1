/* Finding the files that a command includes, without compiling it. */
#include "command/command.h"

static int write_nothing(void *context, const char *path, const void *bytes, size_t size)
{
    (void)context;
    (void)path;
    (void)bytes;
    (void)size;
    return 0;
}

void command_scan(const Command *command, demi_reader *read, void *context)
{
    Command scan = *command;
    scan.action = ACTION_PREPROCESS;
    scan.output = scan.reflection = NULL;
    scan.writes_depfile = scan.prints_requirements = false;

    Strings messages = {0};
    command_run(&scan, &(Host){.context = context, .read = read, .write = write_nothing, .messages = &messages});
}
