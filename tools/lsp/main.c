/* demi-lsp's command line. server.h is the place to start reading. */
#include "lsp/server.h"
#include "support/platform.h"

static const char usage[] = "Usage: demi-lsp [--stdio]\n"
                            "\n"
                            "A language server for GLSL, which an editor starts and talks to on its standard streams.\n"
                            "\n"
                            "Flags:\n"
                            "  --stdio     serve, as it does with no flag\n"
                            "  --help      print this\n"
                            "  --version   print the version\n";

static int serve(void)
{
    Server server = server_new(stdout);
    while (server_step(&server, stdin))
        continue;

    server_free(&server);
    return !server.is_shut_down;
}

int main(int argc, char **argv)
{
    platform_start();
    const char *flag = argc > 1 ? argv[1] : "--stdio";
    if (argc <= 2 && is_same_text(flag, "--stdio"))
        return serve();
    if (is_same_text(flag, "--version"))
        return printf("demi-lsp %s\n", demi_version()) < 0;

    bool is_asked_for = is_same_text(flag, "--help");
    fputs(usage, is_asked_for ? stdout : stderr);
    return !is_asked_for;
}
