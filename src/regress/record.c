/* Standing in for a compiler: each call goes on to the real one, and those that make a module are added to a manifest.
 * Builds read their compiler's output closely, so nothing is added to it unless the recording fails. */
#include "regress/regress.h"

#include "batch/path.h"
#include "cli/run.h"

#include <errno.h>

/* Set for the real compiler, in case it is a stand-in too. */
static const char within_variable[] = "DEMI_RECORD_WITHIN";

/* A command line, taken apart without judging it: one that demi would refuse is worth recording too. */
typedef struct {
    ManifestJob job;
    WordList sources;
    bool reads_input, makes_no_module;
} Call;

static Call read_call(Pool *pool, Dialect dialect, size_t count, char **arguments)
{
    Call call = {.job.dialect = dialect == DIALECT_GLSLC ? MANIFEST_GLSLC : MANIFEST_GLSLANG};
    for (size_t i = 0, span; i < count; i += span) {
        const char *word = arguments[i];
        span = command_flag_span(dialect, count - i, arguments + i);
        span += !span;
        call.reads_input |= is_same(word, "-") || is_same(word, "--stdin");
        call.makes_no_module |= is_same(word, "-E") || is_same(word, "-M") || is_same(word, "-MM");
        if (is_same(word, "-o") || (dialect == DIALECT_GLSLC && starts_with(word, "-o")))
            call.job.output = span > 1 ? arguments[i + 1] : word + strlen("-o");
        else if (*word != '-' && !path_has_suffix(word, ".conf"))
            LIST_ADD(pool, call.sources, word);
        else
            words_add(pool, &call.job.flags, (const char *const *)arguments + i, span);
    }
    return call;
}

/* Each source is a job of its own. */
static bool record(Pool *pool, const char *manifest, Call call)
{
    char *here = platform_real_path(".");
    bool is_recorded = here != NULL;
    bool has_output = call.job.output && *call.job.output && !is_same(call.job.output, "-") && call.sources.count == 1;
    call.job.folder = here;
    call.job.output = here && has_output ? path_join(pool, here, call.job.output) : NULL;
    for (size_t i = 0; i < call.sources.count && is_recorded; i++) {
        call.job.source = call.sources.items[i];
        is_recorded = manifest_append(manifest, &call.job);
    }
    if (!is_recorded)
        complain("cannot add to '%s': %s", manifest, strerror(errno));
    free(here);
    return is_recorded;
}

static int pass_on(const char *const *words, bool reads_input)
{
    Contents input = {0};
    ChildResult child = {0};
    int code = EXIT_TROUBLE;
    if ((reads_input && !platform_read(NULL, &input)) ||
        !platform_run(&(ChildRequest){.arguments = words, .input = input.bytes, .input_size = input.size}, &child)) {
        complain("cannot run '%s': %s", *words, strerror(errno));
    } else {
        code = child.end == CHILD_EXITED ? child.code : 128 + child.code;
        fwrite(child.output.size ? child.output.bytes : "", 1, child.output.size, stdout);
        fwrite(child.errors.size ? child.errors.bytes : "", 1, child.errors.size, stderr);
    }
    platform_free_child(&child);
    free(input.bytes);
    return code;
}

static int record_as(Dialect dialect, const char *manifest, const char *program, char **arguments)
{
    if (getenv(within_variable))
        return complain("the real compiler is a stand-in too: give its path in DEMI_RECORD_COMPILER"), EXIT_TROUBLE;
    platform_set_variable(within_variable, "1");
    Pool pool = {0};
    WordList words = {0};
    LIST_ADD(&pool, words, program);
    for (char **argument = arguments; *argument; argument++)
        LIST_ADD(&pool, words, *argument);
    Call call = read_call(&pool, dialect, words.count - 1, arguments);
    LIST_ADD(&pool, words, NULL);
    int code = pass_on(words.items, call.reads_input);
    if (code == 0 && !call.reads_input && !call.makes_no_module && !record(&pool, manifest, call))
        code = EXIT_TROUBLE;
    pool_free(&pool);
    return code;
}

int record_main(const char *manifest, const char *program, char **arguments)
{
    return record_as(dialect_of_program(program) == DIALECT_GLSLC ? DIALECT_GLSLC : DIALECT_GLSLANG, manifest, program,
                     arguments);
}

static bool is_same_file(const char *one, const char *other)
{
    FileStatus a, b;
    return platform_status(one, &a) && platform_status(other, &b) && a.device == b.device && a.number == b.number;
}

/* The first program of this name on PATH that is not this one. */
static char *find_real(Pool *pool, const char *name, const char *own_path)
{
    for (const char *folders = getenv("PATH"); folders && *folders; folders += strspn(folders, PATH_SEPARATOR)) {
        int length = (int)strcspn(folders, PATH_SEPARATOR);
        char *found = length ? platform_find_program(pool_format(pool, "%.*s/%s", length, folders, name)) : NULL;
        if (found && !is_same_file(found, own_path))
            return found;
        free(found);
        folders += length;
    }
    return NULL;
}

int stand_in_main(char **argv)
{
    Pool pool = {0};
    const char *name = path_file_name(*argv), *manifest = getenv("DEMI_RECORD"),
               *compiler = getenv("DEMI_RECORD_COMPILER");
    char *link = platform_find_program(*argv), *found = link && !compiler ? find_real(&pool, name, link) : NULL;
    int code = EXIT_TROUBLE;
    if (link && !manifest)
        manifest = path_join(&pool, path_folder(&pool, link), "jobs.demi");
    if (manifest && (compiler || found))
        code = record_as(dialect_of_program(name), manifest, compiler ? compiler : found, argv + 1);
    else
        complain("cannot find the real %s on PATH: put it there, or give its path in DEMI_RECORD_COMPILER", name);
    free(found);
    free(link);
    pool_free(&pool);
    return code;
}
