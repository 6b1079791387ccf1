/* Enters all of a session's files in a ledger, which finds those that clash. */
#include "regress/guard.h"

#include "command/command.h"
#include "regress/arguments.h"
#include "regress/trouble.h"
#include "support/folders.h"
#include "support/inputs.h"
#include "support/ledger.h"

#include <errno.h>

static const char *const kept_files[] = {REFERENCE_MODULE_FILE, CANDIDATE_MODULE_FILE, RUN_OUTPUT_FILE};

/* The search for the files that jobs include. */
typedef struct {
    Inputs inputs;
    Arena scratch;
    const char *folder; /* of the job that is being scanned */
} IncludeScan;

static void add_manifests(Ledger *ledger, const Session *session)
{
    for (size_t i = 0; i < session->manifests.count; i++) {
        const char *path = manifest_path(session->manifests.items[i]);
        if (path)
            ledger_add(ledger, path, ROLE_MANIFEST);
    }
}

static void add_kept_files(Ledger *ledger, Arena *scratch, const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(kept_files); i++)
        ledger_add(ledger, path_join(scratch, folder, kept_files[i]), ROLE_OUTPUT);
}

static void add_trials(Ledger *ledger, const Session *session)
{
    const char *keep = session->options.keep;
    Arena scratch = arena_new();
    for (size_t i = 0; i < session->trials.count; i++) {
        const Trial *trial = &session->trials.items[i];
        ledger_add(ledger, path_join(&scratch, trial->job.folder, trial->job.source), ROLE_SOURCE);
        if (keep)
            add_kept_files(ledger, &scratch, path_join(&scratch, keep, trial->kept_name));
        arena_clear(&scratch);
    }
    arena_release(&scratch);
}

static void add_reports(Ledger *ledger, const RegressOptions *options)
{
    /* Writing the baseline that was read is the way to bring it up to date. */
    bool is_renewed =
        options->baseline && options->new_baseline && is_same_file(options->baseline, options->new_baseline);
    if (options->baseline && !is_renewed)
        ledger_add(ledger, options->baseline, ROLE_INPUT);

    for (size_t i = 0; i < options->given.resources.count; i++)
        ledger_add(ledger, options->given.resources.items[i].path, ROLE_INPUT);

    if (options->report)
        ledger_add(ledger, options->report, ROLE_OUTPUT);
    if (options->junit)
        ledger_add(ledger, options->junit, ROLE_OUTPUT);
    if (options->new_baseline)
        ledger_add(ledger, options->new_baseline, ROLE_OUTPUT);
}

/* A demi_reader. The inputs note each path that it is asked for. */
static int read_file(void *context, const char *path, demi_source *found)
{
    IncludeScan *scan = context;
    if (!path)
        return EBADF;

    const InputFile *file = inputs_get(&scan->inputs, path_join(&scan->scratch, scan->folder, path));
    *found = (demi_source){path, file->error ? "" : file->contents.bytes, file->contents.size};
    return file->error;
}

static void scan_job(IncludeScan *scan, const ManifestJob *job)
{
    Strings arguments = {0};
    strings_add(&scan->scratch, &arguments, job->flags.items, job->flags.count);
    const char *files[] = {"-o", "unwritten", arguments_source(&scan->scratch, job)};
    strings_add(&scan->scratch, &arguments, files, COUNT_OF(files));

    Command command;
    scan->folder = job->folder;
    if (command_parse(&command, &scan->scratch, job->dialect, arguments))
        command_scan(&command, read_file, scan);
    command_free(&command);
}

static void add_includes(Ledger *ledger, const Session *session)
{
    IncludeScan scan = {.inputs = inputs_start(), .scratch = arena_new()};
    for (size_t i = 0; i < session->trials.count; i++) {
        scan_job(&scan, &session->trials.items[i].job);
        arena_clear(&scan.scratch);
    }

    for (size_t i = 0; i < scan.inputs.paths.count; i++)
        ledger_add(ledger, scan.inputs.paths.items[i], ROLE_INCLUDE);

    inputs_free(&scan.inputs);
    arena_release(&scan.scratch);
}

bool guard_session(const Session *session)
{
    Arena arena = arena_new();
    Ledger ledger = {.arena = &arena};
    add_manifests(&ledger, session);
    add_trials(&ledger, session);
    add_reports(&ledger, &session->options);

    /* Finding the includes means preprocessing every job, which is needless if no output exists yet. */
    if (ledger.replaced_count)
        add_includes(&ledger, session);

    bool is_safe = !ledger.refusal;
    if (!is_safe)
        complain("%s", ledger.refusal);
    arena_release(&arena);
    return is_safe;
}
