/* The program, under any of its names. */
#include "command/command.h"
#include "demi/build/build.h"

int main(int argc, char **argv)
{
    platform_start();
    if (argc < 1)
        return EXIT_USAGE;

    demi_dialect dialect = dialect_of_program(argv[0]);
    Strings arguments = strings_of((const char *const *)argv + 1, (size_t)argc - 1);
    if (dialect == DEMI_DIALECT_DEMI && arguments.count > 0 && is_same_text(arguments.items[0], "build"))
        return build_main(strings_after(arguments, 1));
    return command_main(dialect, arguments);
}
