/* The demi program. */
#include "cli/command.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool write_result(const Command *command, const demi_result *result, const char *name, int stage)
{
    size_t size = 0;
    if (command->lists_requirements && !print_requirements(result, name))
        return false;
    if (command->lists_requirements && !command->output)
        return true;
    if (command->action == ACTION_PREPROCESS) {
        const char *text = demi_result_text(result, &size);
        return file_write(command->output ? command->output : "-", text, size);
    }
    const uint32_t *words = demi_result_words(result, &size);
    char usual[16];
    if (words && !command->output)
        snprintf(usual, sizeof usual, "%s.spv", stage_name(stage));
    return !words || file_write(command->output ? command->output : usual, words, size * sizeof *words);
}

static bool is_module(const Command *command, const char *name)
{
    const char *suffix = strrchr(name, '.');
    return command->action == ACTION_TRIM ||
           (command->lists_requirements && command->stage == NO_STAGE && stage_of_path(name) == NO_STAGE &&
            (!suffix || strcmp(suffix, ".glsl") != 0));
}

static demi_result *process(const Command *command, const char *name, int stage, Contents input)
{
    if (is_module(command, name))
        return (command->action == ACTION_TRIM ? demi_trim : demi_inspect)(command->options, name, input.bytes,
                                                                           input.size);
    return (command->action == ACTION_PREPROCESS ? demi_preprocess : demi_compile)(command->options, (demi_stage)stage,
                                                                                   name, input.bytes, input.size);
}

/* A null path is the standard input. */
static ExitCode run_file(const Command *command, const char *path)
{
    const char *name = path ? path : "stdin";
    int stage = command->stage != NO_STAGE ? command->stage : stage_of_path(name);
    if (stage == NO_STAGE && !is_module(command, name)) {
        complain("the stage of '%s' is not known: give it with -S, or use a suffix such as .frag", name);
        return EXIT_USAGE;
    }
    Contents input;
    ExitCode code = EXIT_USAGE;
    if (file_read(path, &input)) {
        demi_result *result = process(command, name, stage, input);
        demi_status status = demi_result_status(result);
        print_diagnostics(result);
        code = status == DEMI_LINK_ERROR                    ? EXIT_LINK
               : status != DEMI_OK                          ? EXIT_COMPILE
               : write_result(command, result, name, stage) ? EXIT_OK
                                                            : EXIT_USAGE;
        demi_result_free(result);
    }
    free(input.bytes);
    return code;
}

static ExitCode print_information(Action action)
{
    if (action == ACTION_HELP)
        command_print_help();
    else if (action == ACTION_VERSION)
        printf("demi %s\n", demi_version());
    for (size_t i = 0; action == ACTION_LIST_EXTENSIONS && demi_extension(i); i++)
        puts(demi_extension(i));
    return fflush(stdout) == 0 || complain("cannot write the standard output") ? EXIT_OK : EXIT_USAGE;
}

static ExitCode run(const Command *command)
{
    if (command->action > ACTION_PREPROCESS)
        return print_information(command->action);
    ExitCode first_failure = command->reads_stdin ? run_file(command, NULL) : EXIT_OK;
    for (size_t i = 0; i < command->input_count; i++) {
        ExitCode code = run_file(command, command->inputs[i]);
        first_failure = first_failure ? first_failure : code;
    }
    return first_failure;
}

int main(int argc, char **argv)
{
    static char message_buffer[BUFSIZ];
    setvbuf(stderr, message_buffer, _IOFBF, sizeof message_buffer);
    /* A closed pipe, or a file past its size limit, is then an error that is reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Command command;
    ExitCode code = command_parse(&command, argc, argv) ? run(&command) : EXIT_USAGE;
    demi_options_free(command.options);
    free((void *)command.inputs);
    return (int)code;
}
