/* Passes a build's compiler calls on, and records them in a manifest.
 *
 * Builds read their compiler's output closely, so nothing is added to that output unless the recording fails. */
#include "regress/record.h"

#include "command/command.h"
#include "manifest/manifest.h"
#include "regress/arguments.h"
#include "regress/child.h"
#include "regress/trouble.h"
#include "support/folders.h"
#include "support/ledger.h"

#include <errno.h>

/* A shell gives this plus the signal's number as the exit code of a program that a signal ends. */
enum { SIGNAL_EXIT_BASE = 128 };

/* Set while the real compiler runs. If that turns out to be a stand-in too, it stops, and does not call itself for
 * ever. */
static const char within_variable[] = "DEMI_RECORD_WITHIN";

/* A compiler's command line, taken apart without judging it: one that demi would refuse is worth recording too. */
typedef struct {
    demi_dialect dialect;
    const char *program;
    Strings arguments; /* all of them */

    Strings flags; /* all but the sources and -o */
    Strings sources;
    const char *output; /* may be null */
    bool reads_standard_input;
    bool only_preprocesses;
} CompilerCall;

/* `words` are a file, or a flag with its values. */
static void sort_argument(Arena *arena, CompilerCall *call, Strings words)
{
    const char *first = words.items[0];
    if (is_same_text(first, "-") || is_same_text(first, "--stdin"))
        call->reads_standard_input = true;
    if (is_same_text(first, "-E") || is_same_text(first, "-M") || is_same_text(first, "-MM"))
        call->only_preprocesses = true;

    /* Only glslc takes -oFILE, and glslang takes a .conf file as its limits. */
    bool is_output = call->dialect == DEMI_DIALECT_GLSLC ? starts_with(first, "-o") : is_same_text(first, "-o");
    bool is_source = *first != '-' && !path_has_suffix(first, ".conf");

    if (is_output)
        call->output = words.count > 1 ? words.items[1] : first + strlen("-o");
    else if (is_source)
        VECTOR_PUSH(arena, call->sources, first);
    else
        strings_add(arena, &call->flags, words.items, words.count);
}

/* `name` is the one that the compiler is called by, which gives the dialect. */
static CompilerCall read_call(Arena *arena, const char *name, const char *program, Strings arguments)
{
    bool is_glslc = dialect_of_program(name) == DEMI_DIALECT_GLSLC;
    CompilerCall call = {
        .dialect = is_glslc ? DEMI_DIALECT_GLSLC : DEMI_DIALECT_GLSLANG, .program = program, .arguments = arguments};

    while (arguments.count > 0) {
        Strings words = arguments_take(arena, call.dialect, &arguments);
        sort_argument(arena, &call, words);
    }
    return call;
}

static bool makes_modules(const CompilerCall *call)
{
    return call->sources.count > 0 && !call->reads_standard_input && !call->only_preprocesses;
}

static bool names_file(const CompilerCall *call, const char *path)
{
    if (call->output && is_same_file(call->output, path))
        return true;

    for (size_t i = 0; i < call->arguments.count; i++)
        if (is_same_file(call->arguments.items[i], path))
            return true;
    return false;
}

/* The manifest is added to, so it must be one, and the compiler must not write over it. */
static bool may_record(const CompilerCall *call, const char *manifest)
{
    if (names_file(call, manifest))
        return complain("cannot record in '%s', which is one of the compiler's own files", manifest);
    if (!manifest_may_append(manifest))
        return complain("cannot record in '%s', which is not a manifest", manifest);
    return true;
}

/* The file that the call's one module goes to, or null. */
static const char *job_output(Arena *arena, const CompilerCall *call, const char *here)
{
    if (!call->output || call->sources.count != 1)
        return NULL;

    bool is_file = *call->output && !is_same_text(call->output, "-");
    return is_file ? path_join(arena, here, call->output) : NULL;
}

/* Each source is a job of its own. A failure leaves its reason in errno. */
static bool append_jobs(Arena *arena, const CompilerCall *call, const char *here, const char *manifest)
{
    ManifestJob job = {
        .dialect = call->dialect, .folder = here, .output = job_output(arena, call, here), .flags = call->flags};
    for (size_t i = 0; i < call->sources.count; i++) {
        job.source = call->sources.items[i];
        if (!manifest_append(manifest, &job))
            return false;
    }
    return true;
}

static bool record(Arena *arena, const CompilerCall *call, const char *manifest)
{
    char *here = platform_real_path(".");
    bool is_recorded = here && append_jobs(arena, call, here, manifest);
    if (!is_recorded)
        complain("cannot add to '%s': %s", manifest, strerror(errno));

    free(here);
    return is_recorded;
}

/* The caller frees the input and the child either way. */
static bool run_compiler(Arena *arena, const CompilerCall *call, Contents *input, ChildResult *child)
{
    if (call->reads_standard_input && !platform_read(NULL, input))
        return false;

    Strings words = {0};
    VECTOR_PUSH(arena, words, call->program);
    strings_add(arena, &words, call->arguments.items, call->arguments.count);

    ChildRequest request = {
        .arguments = child_arguments(arena, words), .input = input->bytes, .input_size = input->size};
    return platform_run(&request, child);
}

/* Runs the real compiler, and passes on what it prints. Returns its exit code. */
static int pass_on(Arena *arena, const CompilerCall *call)
{
    Contents input = {0};
    ChildResult child = {0};
    int code = EXIT_TROUBLE;
    if (run_compiler(arena, call, &input, &child)) {
        fwrite(child_text(&child.output), 1, child.output.size, stdout);
        fwrite(child_text(&child.errors), 1, child.errors.size, stderr);
        code = child.end == CHILD_EXITED ? child.code : SIGNAL_EXIT_BASE + child.code;
    } else {
        complain("cannot run '%s': %s", call->program, strerror(errno));
    }

    platform_free_child(&child);
    free(input.bytes);
    return code;
}

static int pass_on_and_record(Arena *arena, const CompilerCall *call, const char *manifest)
{
    if (getenv(within_variable)) {
        complain("the real compiler is a stand-in too: give its path in DEMI_RECORD_COMPILER");
        return EXIT_TROUBLE;
    }
    platform_set_variable(within_variable, "1");

    if (!makes_modules(call))
        return pass_on(arena, call);
    if (!may_record(call, manifest))
        return EXIT_TROUBLE;

    int code = pass_on(arena, call);
    if (code != 0)
        return code;
    return record(arena, call, manifest) ? 0 : EXIT_TROUBLE;
}

int record_main(Strings arguments)
{
    if (arguments.count < 2) {
        complain("--record needs a manifest, and then a compiler with its arguments");
        return EXIT_TROUBLE;
    }
    const char *manifest = arguments.items[0];
    const char *compiler = arguments.items[1];

    Arena arena = arena_new();
    CompilerCall call = read_call(&arena, compiler, compiler, strings_after(arguments, 2));
    int code = pass_on_and_record(&arena, &call, manifest);
    arena_release(&arena);
    return code;
}

/* The first program of this name on PATH that is not the link; null if there is none. */
static const char *find_real_compiler(Arena *arena, const char *name, const char *link)
{
    const char *folders = getenv("PATH");
    if (!folders)
        return NULL;

    while (*folders) {
        int length = (int)strcspn(folders, PATH_SEPARATOR);
        const char *found = length ? child_find(arena, arena_printf(arena, "%.*s/%s", length, folders, name)) : NULL;
        if (found && !is_same_file(found, link))
            return found;

        folders += length;
        folders += strspn(folders, PATH_SEPARATOR);
    }
    return NULL;
}

static int stand_in(Arena *arena, Strings arguments)
{
    const char *name = path_name(arguments.items[0]);
    const char *link = child_find(arena, arguments.items[0]);

    const char *compiler = getenv("DEMI_RECORD_COMPILER");
    if (!compiler && link)
        compiler = find_real_compiler(arena, name, link);

    const char *manifest = getenv("DEMI_RECORD");
    if (!manifest && link)
        manifest = path_join(arena, path_folder(arena, link), "jobs.demi");

    if (!compiler || !manifest) {
        complain("cannot find the real %s on PATH: put it there, or give its path in DEMI_RECORD_COMPILER", name);
        return EXIT_TROUBLE;
    }

    CompilerCall call = read_call(arena, name, compiler, strings_after(arguments, 1));
    return pass_on_and_record(arena, &call, manifest);
}

int record_stand_in_main(Strings arguments)
{
    Arena arena = arena_new();
    int code = stand_in(&arena, arguments);
    arena_release(&arena);
    return code;
}
