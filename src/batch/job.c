/* Compiling one job, as the ordinary command that it is. The worker stands in for the file system: the command reads
 * from the job's folder, and writes to the output folder. */
#include "batch/worker.h"

#include "batch/path.h"

#include <errno.h>

typedef struct {
    Digest path;
    const Task *writer;
} SideFile;

static void add_probe(Worker *worker, char kind, const char *name)
{
    string_add_bytes(&worker->probes, &kind, 1);
    string_add_bytes(&worker->probes, name, strlen(name) + 1);
}

static int read_file(void *context, const char *path, demi_source *found)
{
    Worker *worker = context;
    const InputFile *file = &worker->source;
    if (!path)
        return EBADF;
    if (!is_same(path, worker->job.source)) {
        add_probe(worker, PROBE_FILE, path);
        file = inputs_get(&worker->build->inputs, path_join(&worker->pool, worker->job.folder, path));
    }
    *found = (demi_source){path, file->error ? "" : file->contents.bytes, file->contents.size};
    return file->error;
}

static bool run_tool(void *context, const ChildRequest *request, ChildResult *result)
{
    Worker *worker = context;
    add_probe(worker, PROBE_PROGRAM, request->arguments[0]);
    return tools_run(worker->build->tools, request, result);
}

bool job_claim(Worker *worker, const char *path)
{
    if (is_same(path, worker->job.output))
        return true;
    Crew *crew = worker->crew;
    SideFile ours = {digest_of_text(path), worker->task};
    platform_lock(crew->mutex);
    const SideFile *first = digest_find(&crew->side_files, ours.path);
    if (!first)
        digest_put(&crew->side_files, pool_copy(&crew->pool, &ours, sizeof ours));
    platform_unlock(crew->mutex);
    return (!first || first->writer == ours.writer) && !digest_find(&worker->build->plan.by_name, ours.path);
}

static bool is_source(Worker *worker, const char *path)
{
    const ManifestJob *job = &worker->job;
    FileStatus source, output;
    return is_same(path_name(path), path_name(job->source)) && platform_status(path, &output) &&
           platform_status(path_join(&worker->pool, job->folder, job->source), &source) &&
           source.device == output.device && source.number == output.number;
}

static int write_file(void *context, const char *name, const void *bytes, size_t size)
{
    Worker *worker = context;
    Build *build = worker->build;
    if (!name) {
        string_add_bytes(&worker->printed, bytes, size);
        return 0;
    }
    Product product = {.path = path_tidy(&worker->pool, name)};
    const char *path = path_join(&worker->pool, build->settings.output_folder, product.path);
    const char *rival = is_source(worker, path)           ? "the job's source"
                        : job_claim(worker, product.path) ? NULL
                                                          : "written by another job";
    if (rival) {
        log_complaint(&worker->log, "'%s' is %s", path, rival);
        return EEXIST;
    }
    if (!output_write(path, cache_state(build->cache).tag, bytes, size, &product.state))
        return errno;
    LIST_ADD(&worker->pool, worker->record.products, product);
    return 0;
}

static Dialect dialect_of(const ManifestJob *job)
{
    return dialect_of_program(manifest_dialect_name(job->dialect));
}

/* A build's messages have one form, whichever compilers its jobs were written for. */
static void set_style(Worker *worker, const Command *command)
{
    MessageStyle *style = &worker->log.style;
    *style = command->style;
    style->program = "demi";
    style->folder = is_same(worker->job.folder, ".") ? NULL : worker->job.folder;
    style->mark = REPORT_MARK;
    if (command->dialect != DIALECT_DEMI && style->form != FORM_JSON)
        style->form = FORM_GCC;
    if (style->colour == COLOUR_AUTO)
        style->colour = style->form == FORM_GCC && worker->crew->has_colour ? COLOUR_ALWAYS : COLOUR_NEVER;
}

static bool complain_at(Worker *worker, unsigned line, const char *message)
{
    worker->log.style.program = task_place(worker->task, line, &worker->pool);
    return log_complaint(&worker->log, "%s", message);
}

/* -o comes first, so that one among the job's flags shows. A last flag that lacks its value takes the source for it,
 * and that shows too. */
static WordList spell_arguments(Worker *worker)
{
    const ManifestJob *job = &worker->job;
    Pool *pool = &worker->pool;
    WordList words = {0};
    LIST_ADD(pool, words, "-o");
    LIST_ADD(pool, words, is_same(job->output, "-") ? "./-" : job->output);
    if (worker->build->settings.reflects)
        LIST_ADD(pool, words, pool_format(pool, "--reflect=%s" REFLECTION_SUFFIX, job->output));
    words_add(pool, &words, job->flags.items, job->flags.count);
    if (*job->source == '-')
        LIST_ADD(pool, words, "--");
    LIST_ADD(pool, words, job->source);
    return words;
}

/* The parser's own words for what is wrong with these arguments. */
static const char *explain(Worker *worker, size_t count, const char *const *arguments)
{
    static const char lead[] = ": error: ";
    Command command;
    String text = {0};
    command_parse(&command, dialect_of(&worker->job), count, (char *const *)arguments, &text);
    command_free(&command);
    char *message = string_finish(&text, &worker->pool);
    message[strcspn(message, "\n")] = '\0';
    return strstr(message, lead) ? strstr(message, lead) + strlen(lead) : message;
}

/* Blames the line of the first flag that is wrong by itself, or else the job's own line. */
static bool blame_flags(Worker *worker, WordList arguments)
{
    WordList flags = worker->job.flags;
    for (size_t i = 0, span; i < flags.count; i += span) {
        span = command_flag_span(dialect_of(&worker->job), flags.count - i, (char *const *)flags.items + i);
        if (!span || starts_with(flags.items[i], "-o"))
            return complain_at(worker, manifest_line_of_flag(worker->task->manifest, flags.items[i]),
                               span ? "-o cannot be among a job's flags: an 'output' line names the output"
                                    : explain(worker, flags.count - i, flags.items + i));
    }
    return complain_at(worker, worker->job.line, explain(worker, arguments.count, arguments.items));
}

static bool parse(Worker *worker, Command *command)
{
    WordList words = spell_arguments(worker);
    bool is_parsed =
        command_parse(command, dialect_of(&worker->job), words.count, (char *const *)words.items, &worker->messages);
    worker->messages.size = 0;
    set_style(worker, command);
    command->style = worker->log.style;
    return (is_parsed && command->output == words.items[1]) || blame_flags(worker, words);
}

static bool run(Worker *worker, Command *command)
{
    const ManifestJob *job = &worker->job;
    Pool *pool = &worker->pool;
    if (worker->source.error)
        return complain_at(worker, job->line,
                           pool_format(pool, "cannot read '%s': %s", path_join(pool, job->folder, job->source),
                                       strerror(worker->source.error)));
    slab_serve(&worker->slab, command->options);
    Host host = {
        .context = worker, .read = read_file, .write = write_file, .run = run_tool, .messages = &worker->messages};
    if (command_run(command, &host) != EXIT_OK)
        return worker->messages.size == 0 && log_complaint(&worker->log, "'%s' does not compile", job->source);
    for (size_t i = 0; i < worker->record.products.count; i++)
        if (is_same(worker->record.products.items[i].path, job->output))
            return true;
    return complain_at(worker, job->line, "the job's flags ask for no output");
}

bool job_compile(Worker *worker)
{
    Command command;
    bool is_compiled = parse(worker, &command) && run(worker, &command);
    command_free(&command);
    return is_compiled;
}
