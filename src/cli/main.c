/* The program, under any of its names. */
#include "batch/batch.h"
#include "cli/command.h"
#include "cli/slab.h"
#include "platform/platform.h"

#include <string.h>

int main(int argc, char **argv)
{
    platform_start();
    if (argc < 1)
        return EXIT_USAGE;
    Dialect dialect = dialect_of_program(argv[0]);
    if (dialect == DIALECT_DEMI && argc > 1 && strcmp(argv[1], "build") == 0)
        return batch_main(argc - 1, argv + 1);

    Buffer messages = {0};
    Slab slab = {.smallest = SLAB_PAYS_AT_ONCE};
    Command command;
    ExitCode code = EXIT_USAGE;
    if (command_parse(&command, dialect, (size_t)argc - 1, argv + 1, &messages)) {
        slab_serve(&slab, command.options);
        code = command_run(&command, &(Host){.messages = &messages, .has_colour = terminal_has_colour()});
    }
    if (messages.size)
        fwrite(messages.bytes, 1, messages.size, stderr);
    if (messages.has_failed)
        fputs("out of memory\n", stderr);
    command_free(&command);
    slab_free(&slab);
    buffer_free(&messages);
    return (int)code;
}
