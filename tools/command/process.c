/* A command as a whole process. */
#include "command/command.h"

int command_main(demi_dialect dialect, Strings arguments)
{
    Arena arena = arena_new();
    Strings messages = {0};
    Command command;
    ExitCode code = EXIT_USAGE;

    if (command_parse(&command, &arena, dialect, arguments))
        code = command_run(&command, &(Host){.messages = &messages, .has_colour = terminal_has_colour()});
    else
        log_complaint(&(Log){&arena, command.style, &messages}, "%s", command.complaint);
    print_messages(messages, stderr);

    command_free(&command);
    arena_release(&arena);
    return (int)code;
}
