/* Carrying out a command: its inputs are grouped into compilations, and each is read, given to the library and written.
 */
#include "command/run.h"

#include "base/path.h"

static const char *name_of(const Command *command, const Input *input)
{
    if (input->path)
        return input->path;
    return command->dialect == DEMI_DIALECT_GLSLC ? "<stdin>" : "stdin";
}

/* Whether the input is SPIR-V, and not GLSL. */
static bool is_module(const Command *command, const Input *input)
{
    if (command->action == ACTION_TRIM)
        return true;
    if (!command->prints_requirements && !command->reflection)
        return false;

    const char *name = name_of(command, input);
    bool has_stage = input->stage != DEMI_STAGE_UNKNOWN || demi_stage_of_path(name) != DEMI_STAGE_UNKNOWN;
    return !has_stage && !path_has_suffix(name, ".glsl");
}

static bool mentions(const demi_source *source, const char *phrase)
{
    size_t length = strlen(phrase);
    const char *end = source->text + source->size;
    for (const char *at = source->text; (size_t)(end - at) >= length; at++) {
        at = memchr(at, *phrase, (size_t)(end - at) - length + 1);
        if (!at)
            return false;
        if (memcmp(at, phrase, length) == 0)
            return true;
    }
    return false;
}

static bool follow_pragma(Run *run, demi_input *input)
{
    const demi_source *source = &input->source;
    demi_result *result = demi_find_stage(run->options, source->name, source->text, source->size, &input->stage);
    bool is_clear = demi_result_status(result) == DEMI_OK;
    if (!is_clear)
        log_complaint(&run->log, "%s", demi_result_diagnostic(result, 0)->message);

    demi_result_free(result);
    return is_clear;
}

/* A flag counts for more than glslc's pragma, and that for more than the suffix. */
static bool find_stage(Run *run, demi_input *input)
{
    if (input->stage != DEMI_STAGE_UNKNOWN)
        return true;

    /* Finding the pragma costs a run of the preprocessor, which a file with a suffix is spared if it plainly has none.
     */
    bool is_glslc = run->command->dialect == DEMI_DIALECT_GLSLC;
    input->stage = demi_stage_of_path(input->source.name);
    bool seeks_pragma =
        is_glslc && (input->stage == DEMI_STAGE_UNKNOWN || mentions(&input->source, "#pragma shader_stage"));
    if (seeks_pragma && !follow_pragma(run, input))
        return false;
    if (input->stage != DEMI_STAGE_UNKNOWN)
        return true;

    /* glslc preprocesses a file of no stage. */
    input->stage = DEMI_STAGE_VERTEX;
    if (is_glslc && run->command->action != ACTION_COMPILE)
        return true;
    return log_complaint(&run->log, "the stage of '%s' is not known: give it with %s, or use a suffix such as .frag",
                         input->source.name, is_glslc ? "-fshader-stage or #pragma shader_stage" : "-S");
}

static bool read_inputs(Run *run, const Compilation *compilation, demi_input *inputs)
{
    for (size_t i = 0; i < compilation->count; i++) {
        const Input *input = &compilation->inputs[i];
        Bytes text;
        if (!run_read(run, input->path, &text))
            return false;

        inputs[i] = (demi_input){input->stage, {name_of(run->command, input), text.data, text.size}};
        if (!is_module(run->command, compilation->inputs) && !find_stage(run, &inputs[i]))
            return false;
    }
    return true;
}

static demi_result *call_library(const Run *run, const Compilation *compilation, const demi_input *inputs)
{
    const Command *command = run->command;
    demi_source source = inputs->source;

    if (command->action == ACTION_TRIM)
        return demi_trim(run->options, source.name, source.text, source.size);
    if (is_module(command, compilation->inputs))
        return demi_inspect(run->options, source.name, source.text, source.size);
    if (command->action != ACTION_COMPILE)
        return demi_preprocess(run->options, inputs->stage, source.name, source.text, source.size);
    if (command->links)
        return demi_link(run->options, inputs, compilation->count);
    return demi_compile(run->options, inputs->stage, source.name, source.text, source.size);
}

static bool glslang_names_files(const Command *command, const demi_result *result)
{
    if (command->action != ACTION_COMPILE || command->is_quiet)
        return false;
    return command->links || command->inputs.count > 1 || demi_result_diagnostic(result, 0);
}

/* glslang names its files before their messages. When it only checks them it does all this on the standard output, and
 * calls each file 0 in its messages. */
static void report_as_glslang(Run *run, const Compilation *compilation)
{
    const Command *command = run->command;
    Log log = run->log;
    Strings printed = {0};
    if (command->action == ACTION_COMPILE && !command->links) {
        log.messages = &printed;
        log.style.numbered_file = name_of(command, compilation->inputs);
    }

    if (glslang_names_files(command, compilation->result)) {
        Text names = {.arena = run->arena};
        for (size_t i = 0; i < compilation->count; i++)
            text_format(&names, "%s\n", name_of(command, &compilation->inputs[i]));
        VECTOR_PUSH(run->arena, *log.messages, text_string(&names));
    }
    log_result(&log, compilation->result);

    for (size_t i = 0; i < printed.count; i++)
        text_add(&run->printed, printed.items[i]);
}

static void report(Run *run, const Compilation *compilation)
{
    const Command *command = run->command;
    bool is_glslang = command->dialect == DEMI_DIALECT_GLSLANG && command->style.form == DEMI_FORM_GLSLANG;
    if (!command->is_silent && is_glslang)
        report_as_glslang(run, compilation);
    else if (!command->is_silent)
        log_result(&run->log, compilation->result);

    if (is_glslang && command->target.client != DEMI_CLIENT_NONE && demi_result_status(compilation->result) != DEMI_OK)
        text_add(&run->printed, "SPIR-V is not generated for failed compile or link\n");
}

static ExitCode conclude(Run *run, const Compilation *compilation)
{
    note_includes(run, compilation->result);
    report(run, compilation);

    switch (demi_result_status(compilation->result)) {
    case DEMI_OK:
        return write_outputs(run, compilation) ? EXIT_OK : EXIT_USAGE;
    case DEMI_LINK_ERROR:
        return EXIT_LINK;
    default:
        return EXIT_COMPILE;
    }
}

static ExitCode run_compilation(Run *run, Compilation compilation)
{
    demi_input *inputs = ARENA_ARRAY(run->arena, demi_input, compilation.count);
    ExitCode code = EXIT_USAGE;

    if (read_inputs(run, &compilation, inputs)) {
        demi_result *result = call_library(run, &compilation, inputs);
        compilation.result = result;
        code = conclude(run, &compilation);
        demi_result_free(result);
    }

    run_free_files(run);
    return code;
}

/* Whether the inputs are compiled together. --requirements by itself is about each file, and not about a program. */
static bool is_program(const Command *command)
{
    if (!command->links || command->action != ACTION_COMPILE || is_module(command, command->inputs.items))
        return false;
    return !command->prints_requirements || command->output || command->reflection;
}

static ExitCode run_compilations(Run *run)
{
    const Command *command = run->command;
    size_t size = is_program(command) ? command->inputs.count : 1;
    if (size < command->inputs.count && (command->output || command->reflection)) {
        log_complaint(&run->log, "-o and --reflect take one input file here");
        return EXIT_USAGE;
    }

    note_inputs(run);
    ExitCode first_failure = EXIT_OK;
    for (size_t i = 0; i < command->inputs.count; i += size) {
        ExitCode code = run_compilation(run, (Compilation){command->inputs.items + i, size, NULL});
        if (first_failure == EXIT_OK)
            first_failure = code;
    }

    if (!pending_write(run) && first_failure == EXIT_OK)
        return EXIT_USAGE;
    return first_failure;
}

/* The command is not changed by running it, so what the run adds to the options goes in a copy. */
static ExitCode run_with_options(Run *run)
{
    if (!run->host->read && run->command->limits.count == 0)
        return run_compilations(run);

    demi_options *options = memory_check(demi_options_copy(run->options));
    demi_options_set_reader(options, run->host->read, run->host->context);
    run->options = options;

    ExitCode code = apply_limits(run, options) ? run_compilations(run) : EXIT_USAGE;
    run_free_files(run);
    demi_options_free(options);
    return code;
}

ExitCode command_run(const Command *command, const Host *host)
{
    Run run = {.command = command,
               .host = host,
               .arena = command->arena,
               .log = {command->arena, command->style, host->messages},
               .options = command->options,
               .printed = {.arena = command->arena},
               .ledger = {.arena = command->arena}};
    if (command->style.colour == COLOUR_AUTO && command->style.form == DEMI_FORM_GCC && host->has_colour)
        run.log.style.colour = COLOUR_ALWAYS;

    print_about(&run);
    bool is_help = command->about == ABOUT_FLAGS;
    ExitCode code = is_help || command->inputs.count == 0 ? EXIT_OK : run_with_options(&run);
    if (!run_flush(&run) && code == EXIT_OK)
        return EXIT_USAGE;

    /* glslang counts its help as wrong usage, and glslc has one code for every failure. */
    if (is_help && command->dialect == DEMI_DIALECT_GLSLANG)
        return EXIT_USAGE;
    return command->dialect == DEMI_DIALECT_GLSLC && code != EXIT_OK ? EXIT_USAGE : code;
}
