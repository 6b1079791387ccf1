/* Compiling one job, as the ordinary command that it is. The worker is the command's Host: the command reads from the
 * job's folder and writes to the output folder, and the worker notes each file for the cache. */
#include "demi/build/worker.h"

#include "base/path.h"
#include "command/command.h"
#include "demi/build/paths.h"
#include "support/depfile_path.h"

#include <errno.h>

/* The host */

static void add_probe(Worker *worker, char kind, const char *name)
{
    text_add_character(&worker->probes, kind);
    text_add_bytes(&worker->probes, name, strlen(name) + 1);
}

/* A job must fail if the depfile cannot name a file that it includes. Otherwise its module would pass for up to date
 * when that file changes. */
static bool check_depfile_can_name(Worker *worker, const char *path)
{
    if (!worker->build->options.depfile)
        return true;

    const char *tidy_path = path_tidy(&worker->arena, path);
    const char *obstacle = depfile_obstacle(tidy_path, DEPFILE_PREREQUISITE);
    if (obstacle)
        return log_complaint(&worker->log, DEPFILE_REFUSAL, tidy_path, obstacle);
    return true;
}

static int give_file(const InputFile *file, demi_source *found)
{
    *found = (demi_source){file->identity, file->error ? "" : file->contents.bytes, file->contents.size};
    return file->error;
}

static int read_file(void *context, const char *name, demi_source *found)
{
    Worker *worker = context;

    /* A job has no standard input. */
    if (!name)
        return EBADF;
    if (is_same_text(name, worker->job.source))
        return give_file(&worker->source, found);

    add_probe(worker, PROBE_FILE, name);
    const char *path = path_join(&worker->arena, worker->job.folder, name);
    const InputFile *file = inputs_get(&worker->build->inputs, path);
    if (!file->error && !check_depfile_can_name(worker, path))
        return EINVAL;
    return give_file(file, found);
}

static bool run_tool(void *context, const ChildRequest *request, ChildResult *result)
{
    Worker *worker = context;
    add_probe(worker, PROBE_PROGRAM, request->arguments[0]);
    return tool_cache_run(worker->build->tool_cache, request, result);
}

/* With --embed-only nothing is written, but a file that will be embedded must already hold what the job has made. */
static void compare_product(Worker *worker, const char *path, Product *product)
{
    const char *output = worker->job.output;
    bool is_embedded =
        is_same_text(product->path, output) || is_same_text(product->path, paths_reflection(output, &worker->arena));
    if (is_embedded && !output_is_intact(path, &product->state, TRUST_NO_STAMP)) {
        log_complaint(&worker->log, "'%s' is missing or out of date: build it before --embed-only", path);
        worker->task->has_trouble = true;
    }
}

static int write_file(void *context, const char *name, const void *bytes, size_t size)
{
    Worker *worker = context;
    if (!name) {
        text_add_bytes(&worker->printed, bytes, size);
        return 0;
    }

    Arena *arena = &worker->arena;
    const BuildOptions *options = &worker->build->options;
    Product product = {.path = paths_confine(options, path_tidy(arena, name), arena)};
    const char *path = path_join(arena, options->output_folder, product.path);

    if (options->only_embeds) {
        product.state = (FileState){.digest = digest_of(bytes, size), .size = size};
        compare_product(worker, path, &product);
    } else if (!output_write(path, cache_state(worker->build->cache).tag, bytes, size, &product.state)) {
        worker->task->has_trouble = true;
        return errno;
    }

    VECTOR_PUSH(arena, worker->record.products, product);
    return 0;
}

/* Parsing the command */

/* Logs a mistake that lies in this line of the manifest, and not in the shader. Returns false. */
static bool complain_at(Worker *worker, unsigned line, const char *message)
{
    worker->task->has_trouble = true;
    worker->log.style.program = task_place(worker->task, line, &worker->arena);
    return log_complaint(&worker->log, "%s", message);
}

/* What the job's dialect finds wrong with these arguments. */
static const char *complaint_about(Worker *worker, Strings arguments)
{
    Command command;
    command_parse(&command, &worker->arena, worker->job.dialect, arguments);
    command_free(&command);
    return command.complaint ? command.complaint : "the job's flags cannot be used";
}

static bool complain_at_flag(Worker *worker, const char *flag, const char *message)
{
    return complain_at(worker, manifest_line_of_flag(worker->task->manifest, flag), message);
}

/* Complains at the line of the first flag that is wrong by itself, or else at the job's own line. */
static bool complain_of_arguments(Worker *worker, Strings arguments)
{
    Strings flags = worker->job.flags;
    while (flags.count > 0) {
        const char *flag = flags.items[0];
        size_t span = command_flag_span(&worker->arena, worker->job.dialect, flags);
        if (span == 0)
            return complain_at_flag(worker, flag, complaint_about(worker, flags));
        if (starts_with(flag, "-o"))
            return complain_at_flag(worker, flag,
                                    "-o cannot be among a job's flags: an 'output' line names the output");

        flags = strings_after(flags, span);
    }
    return complain_at(worker, worker->job.line, complaint_about(worker, arguments));
}

/* A build's messages have one form, whichever compilers its jobs were written for. */
static MessageStyle style_in_build(const Worker *worker, const Command *command)
{
    MessageStyle style = command->style;
    style.program = "demi";
    style.folder = is_same_text(worker->job.folder, ".") ? NULL : worker->job.folder;

    if (command->dialect != DEMI_DIALECT_DEMI && style.form != DEMI_FORM_JSON)
        style.form = DEMI_FORM_GCC;
    if (style.colour == COLOUR_AUTO)
        style.colour = style.form == DEMI_FORM_GCC && worker->has_colour ? COLOUR_ALWAYS : COLOUR_NEVER;
    return style;
}

/* Free the command either way. */
static bool parse(Worker *worker, Command *command)
{
    Strings arguments = job_arguments(&worker->build->options, &worker->job, &worker->arena);
    bool is_parsed = command_parse(command, &worker->arena, worker->job.dialect, arguments);
    command->style = style_in_build(worker, command);
    worker->log.style = command->style;

    /* The output is some other string if one of the job's flags is -o. */
    const char *given_output = arguments.items[1];
    if (!is_parsed || command->output != given_output)
        return complain_of_arguments(worker, arguments);

    slab_serve(&worker->slab, command->options);
    return true;
}

/* Running it */

static bool has_made_output(const Worker *worker)
{
    for (size_t i = 0; i < worker->record.products.count; i++)
        if (is_same_text(worker->record.products.items[i].path, worker->job.output))
            return true;
    return false;
}

static bool run(Worker *worker, const Command *command)
{
    const ManifestJob *job = &worker->job;
    Arena *arena = &worker->arena;
    if (worker->source.error) {
        const char *path = path_join(arena, job->folder, job->source);
        const char *reason = strerror(worker->source.error);
        return complain_at(worker, job->line, arena_printf(arena, "cannot read '%s': %s", path, reason));
    }

    Host host = {
        .context = worker, .read = read_file, .write = write_file, .run = run_tool, .messages = &worker->messages};
    if (command_run(command, &host) != EXIT_OK) {
        /* A flag may have silenced the compiler, but a build always says which job failed. */
        if (worker->messages.count == 0)
            log_complaint(&worker->log, "'%s' does not compile", job->source);
        return false;
    }

    if (!has_made_output(worker))
        return complain_at(worker, job->line, "the job's flags ask for no output");
    return !worker->task->has_trouble;
}

bool job_compile(Worker *worker)
{
    Command command;
    bool is_compiled = false;
    if (parse(worker, &command))
        is_compiled = run(worker, &command);
    command_free(&command);
    return is_compiled;
}

void job_scan(Worker *worker)
{
    Command command;
    if (parse(worker, &command))
        command_scan(&command, read_file, worker);
    command_free(&command);
}
