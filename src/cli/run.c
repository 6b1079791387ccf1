/* Carrying out a command: its inputs are grouped into jobs, and each is read, given to the library and written. */
#include "cli/run.h"

#include <stdlib.h>
#include <string.h>

static const char *name_of(const Command *command, const Input *input)
{
    return input->path ? input->path : command->dialect == DIALECT_GLSLC ? "<stdin>" : "stdin";
}

/* Whether the input is SPIR-V, and not GLSL. */
static bool is_module(const Command *command, const Input *input)
{
    const char *name = name_of(command, input);
    return command->action == ACTION_TRIM ||
           ((command->prints_requirements || command->reflection) && input->stage == NO_STAGE &&
            stage_of_path(name) == NO_STAGE && !path_has_suffix(name, ".glsl"));
}

static bool mentions(const demi_source *source, const char *word)
{
    size_t length = strlen(word);
    const char *end = source->text + source->size;
    for (const char *at = source->text; (at = memchr(at, *word, (size_t)(end - at))) && (size_t)(end - at) >= length;
         at++)
        if (memcmp(at, word, length) == 0)
            return true;
    return false;
}

/* The pragma may lie under an #if or in an included file, so it is sought in the preprocessed text. A source that
 * cannot be preprocessed is given some stage, so that compiling it reports why. */
static bool find_pragma(Run *run, const demi_source *source, int *stage)
{
    demi_result *result = demi_preprocess(run->options, DEMI_STAGE_VERTEX, source->name, source->text, source->size);
    bool is_clear = stage_of_pragmas(&run->log, source->name, demi_result_text(result, NULL), stage);
    if (*stage == NO_STAGE && demi_result_status(result) != DEMI_OK)
        *stage = DEMI_STAGE_VERTEX;
    demi_result_free(result);
    return is_clear;
}

/* A flag counts for more than glslc's pragma, and that for more than the suffix. */
static bool find_stage(Run *run, const Input *input, demi_input *found)
{
    const Command *command = run->command;
    bool is_glslc = command->dialect == DIALECT_GLSLC;
    int stage = input->stage != NO_STAGE ? input->stage : stage_of_path(found->source.name);
    if (is_glslc && input->stage == NO_STAGE &&
        (stage == NO_STAGE || mentions(&found->source, "#pragma shader_stage")) &&
        !find_pragma(run, &found->source, &stage))
        return false;
    found->stage = stage == NO_STAGE ? DEMI_STAGE_VERTEX : (demi_stage)stage;
    return stage != NO_STAGE || (is_glslc && command->action != ACTION_COMPILE) ||
           log_complaint(&run->log, "the stage of '%s' is not known: give it with %s, or use a suffix such as .frag",
                         found->source.name, is_glslc ? "-fshader-stage or #pragma shader_stage" : "-S");
}

static demi_result *process(const Run *run, const Job *job, const demi_input *inputs)
{
    const Command *command = run->command;
    demi_source source = inputs->source;
    if (is_module(command, job->inputs))
        return (command->action == ACTION_TRIM ? demi_trim : demi_inspect)(run->options, source.name, source.text,
                                                                           source.size);
    if (command->action == ACTION_COMPILE && command->links)
        return demi_link(run->options, inputs, job->count);
    return (command->action == ACTION_COMPILE ? demi_compile : demi_preprocess)(run->options, inputs->stage,
                                                                                source.name, source.text, source.size);
}

/* glslang names its files before their messages. When it only checks them it does all this on the standard output, and
 * calls each file 0 in its messages. */
static void report_as_glslang(Run *run, const Job *job)
{
    const Command *command = run->command;
    Log log = run->log;
    bool has_messages = demi_result_diagnostic(job->result, 0) != NULL, compiles = command->action == ACTION_COMPILE;
    if (compiles && !command->links) {
        log.text = &run->printed;
        log.style.numbered_file = name_of(command, job->inputs);
    }
    if (compiles && !command->is_quiet && !command->is_silent &&
        (command->links || has_messages || command->input_count > 1))
        for (size_t i = 0; i < job->count; i++)
            buffer_format(log.text, "%s\n", name_of(command, &job->inputs[i]));
    if (!command->is_silent)
        log_diagnostics(&log, job->result);
    if (command->client != DEMI_CLIENT_NONE && demi_result_status(job->result) != DEMI_OK)
        buffer_add(&run->printed, "SPIR-V is not generated for failed compile or link\n");
}

static ExitCode compile(Run *run, Job job, const demi_input *inputs)
{
    const Command *command = run->command;
    demi_result *result = process(run, &job, inputs);
    job.result = result;
    if (command->dialect == DIALECT_GLSLANG && command->style.form == FORM_GLSLANG)
        report_as_glslang(run, &job);
    else if (!command->is_silent)
        log_diagnostics(&run->log, result);
    demi_status status = demi_result_status(result);
    ExitCode code = status == DEMI_LINK_ERROR ? EXIT_LINK : status != DEMI_OK ? EXIT_COMPILE : EXIT_OK;
    if (code == EXIT_OK && !write_outputs(run, &job))
        code = EXIT_USAGE;
    demi_result_free(result);
    return code;
}

static ExitCode run_job(Run *run, Job job)
{
    Buffer *texts = calloc(job.count, sizeof *texts);
    demi_input *inputs = calloc(job.count, sizeof *inputs);
    bool is_ready = texts && inputs;
    if (!is_ready)
        log_complaint(&run->log, "out of memory");
    for (size_t i = 0; is_ready && i < job.count; i++) {
        const Input *input = &job.inputs[i];
        is_ready = run_read(run, input->path, &texts[i]);
        inputs[i].source = (demi_source){name_of(run->command, input), buffer_text(&texts[i]), texts[i].size};
        is_ready = is_ready && (is_module(run->command, job.inputs) || find_stage(run, input, &inputs[i]));
    }
    ExitCode code = is_ready ? compile(run, job, inputs) : EXIT_USAGE;
    for (size_t i = 0; texts && i < job.count; i++)
        buffer_free(&texts[i]);
    free(texts);
    free(inputs);
    return code;
}

/* --requirements is about each file, and not about a program. */
static size_t job_size(const Command *command)
{
    bool is_program = command->links && command->action == ACTION_COMPILE && !is_module(command, command->inputs) &&
                      (!command->prints_requirements || command->output || command->reflection);
    return is_program ? command->input_count : 1;
}

static ExitCode run_jobs(Run *run)
{
    const Command *command = run->command;
    size_t size = job_size(command);
    if (size < command->input_count && (command->output || command->reflection)) {
        log_complaint(&run->log, "-o and --reflect take one input file here");
        return EXIT_USAGE;
    }
    ExitCode first_failure = EXIT_OK;
    for (size_t i = 0; i < command->input_count; i += size) {
        ExitCode code = run_job(run, (Job){command->inputs + i, size, NULL});
        first_failure = first_failure ? first_failure : code;
    }
    return first_failure;
}

static ExitCode run_with_options(Run *run)
{
    if (!run->host->read && run->command->limit_count == 0)
        return run_jobs(run);
    demi_options *options = demi_options_copy(run->options);
    if (!options) {
        log_complaint(&run->log, "out of memory");
        return EXIT_USAGE;
    }
    demi_options_set_reader(options, run->host->read, run->host->context);
    run->options = options;
    ExitCode code = apply_limits(run, options) ? run_jobs(run) : EXIT_USAGE;
    demi_options_free(options);
    return code;
}

ExitCode command_run(const Command *command, const Host *host)
{
    Run run = {command, host, {host->messages, command->style}, command->options, {0}};
    if (command->style.colour == COLOUR_AUTO && command->style.form == FORM_GCC && host->has_colour)
        run.log.style.colour = COLOUR_ALWAYS;
    print_about(&run);
    ExitCode code = command->about == ABOUT_FLAGS || command->input_count == 0 ? EXIT_OK : run_with_options(&run);
    /* glslang counts its help as wrong usage. */
    if ((!run_flush(&run) && code == EXIT_OK) || (command->about == ABOUT_FLAGS && command->dialect == DIALECT_GLSLANG))
        return EXIT_USAGE;
    return command->dialect == DIALECT_GLSLC && code != EXIT_OK ? EXIT_USAGE : code;
}
