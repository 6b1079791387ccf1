/* Compiling a job with both compilers. Each is a child, so a crash is a result and the times can be compared. */
#include "regress/comparison.h"

#include "batch/path.h"
#include "cli/run.h"

#include <errno.h>

enum { GLSLANG = DIALECT_DEMI | DIALECT_GLSLANG, ANY = GLSLANG | DIALECT_GLSLC };

/* Flags that are left out: those that write other files or other forms, and, for the reference, demi's own. */
static const struct {
    const char *names;
    unsigned dialects;
    bool is_for_demi;
} dropped[] = {
    {" --depfile -MD -MF -MT -mfmt --emit --reflect --requirements --vn --variable-name -H --spirv-dis ", ANY, false},
    {" -x -s --spirv-val ", GLSLANG, false},
    {" -S ", DIALECT_GLSLC, false},
    {" --half --half-rounding --half-denormals --deny --diagnostics --color -W ", ANY, true},
    {" -O -O0 -Werror -fpreserve-bindings ", GLSLANG, true},
};

static bool is_dropped(Comparison *c, Side side, Dialect dialect, const char *flag)
{
    int length = starts_with(flag, "-W") && !is_same(flag, "-Werror") ? 2 : (int)strcspn(flag, "=");
    const char *name = pool_format(&c->pool, " %.*s ", length, flag);
    for (size_t i = 0; i < COUNT_OF(dropped); i++)
        if (dropped[i].dialects & dialect && strstr(dropped[i].names, name))
            return side == REFERENCE || !dropped[i].is_for_demi;
    return false;
}

static WordList job_arguments(Comparison *c, Side side)
{
    const ManifestJob *job = &c->trial->job;
    Dialect dialect = dialect_of_manifest(job->dialect);
    WordList arguments = {0};
    for (size_t i = 0, span; i < job->flags.count; i += span) {
        span = command_flag_span(dialect, job->flags.count - i, (char *const *)job->flags.items + i);
        span += !span;
        if (!is_dropped(c, side, dialect, job->flags.items[i]))
            words_add(&c->pool, &arguments, job->flags.items + i, span);
    }
    if (side == REFERENCE && dialect == DIALECT_DEMI)
        LIST_ADD(&c->pool, arguments, "-P#extension GL_GOOGLE_include_directive : enable");
    LIST_ADD(&c->pool, arguments, *job->source == '-' ? pool_format(&c->pool, "./%s", job->source) : job->source);
    return arguments;
}

static WordList program_words(Comparison *c, Side side)
{
    const Settings *settings = c->settings;
    ManifestDialect dialect = c->trial->job.dialect;
    WordList words = {0};
    if (side == REFERENCE)
        LIST_ADD(&c->pool, words, dialect == MANIFEST_GLSLC ? settings->glslc : settings->glslang);
    else if (settings->candidate)
        LIST_ADD(&c->pool, words, settings->candidate);
    else
        words_add(&c->pool, &words, (const char *[]){settings->own_path, "--compile", manifest_dialect_name(dialect)},
                  3);
    return words;
}

static const char *find_flaw(Comparison *c, const Product *product)
{
    Buffer said = {0}, module = {.bytes = (char *)product->words, .size = product->word_count * sizeof(uint32_t)};
    Run run = {.command = &c->command, .host = &(Host){0}, .log = {&said, {.program = "", .form = FORM_GLSLC}}};
    const char *flaw = NULL;
    if (!validate_module(&run, &module)) {
        const char *text = strstr(buffer_text(&said), "spirv-val");
        flaw = text ? pool_text(&c->trial->pool, text, strcspn(text, "\r\n")) : "spirv-val cannot be run";
    }
    buffer_free(&said);
    return flaw;
}

static void read_module(Comparison *c, Product *product, const char *path)
{
    Contents contents;
    if (platform_read(path, &contents) && contents.size >= sizeof(uint32_t)) {
        product->words = pool_copy(&c->pool, contents.bytes, contents.size);
        product->word_count = contents.size / sizeof(uint32_t);
        product->flaw = c->is_parsed ? find_flaw(c, product) : NULL;
    } else {
        product->refusal = "no module was written";
    }
    free(contents.bytes);
}

static void compile(Comparison *c, Side side)
{
    Trial *trial = c->trial;
    Product *product = &c->products[side];
    WordList words = program_words(c, side), arguments = job_arguments(c, side);
    const char *path = pool_format(&c->pool, "%s/%s.spv", c->folder, side == REFERENCE ? "reference" : "demi");
    bool makes_module = !c->is_parsed || c->command.client != DEMI_CLIENT_NONE;
    words_add(&c->pool, &words, arguments.items, arguments.count);
    words_add(&c->pool, &words, (const char *[]){"-o", path}, makes_module ? 2 : 0);
    String line = {0};
    add_shell_words(&line, words.items, words.count);
    trial->commands[side] = string_finish(&line, &trial->pool);
    LIST_ADD(&c->pool, words, NULL);

    platform_remove_tree(path);
    ChildResult child;
    if (!platform_run(&(ChildRequest){.arguments = words.items,
                                      .folder = trial->job.folder,
                                      .time_limit = c->settings->time_limit},
                      &child)) {
        const char *reason = strerror(errno);
        trial_add(trial, FAULT, "tool", "cannot run '%s' in '%s'", words.items[0], trial->job.folder)->detail = reason;
    } else if (!(product->ending = child_ending(&trial->pool, &child)) && child.code) {
        product->refusal = child_complaint(&trial->pool, &child);
    } else if (!product->ending && makes_module) {
        read_module(c, product, path);
    }
    trial->seconds[side] = child.cpu_seconds;
    platform_free_child(&child);
}

void compile_both(Comparison *c)
{
    const ManifestJob *job = &c->trial->job;
    FileStatus status;
    const char *source = path_join(&c->pool, job->folder, job->source);
    if (!platform_status(source, &status)) { /* or both would refuse it, and so agree */
        const char *reason = strerror(errno);
        trial_add(c->trial, FAULT, "tool", "cannot read '%s'", source)->detail = reason;
        return;
    }
    WordList arguments = job_arguments(c, CANDIDATE);
    Buffer messages = {0};
    c->is_parsed = command_parse(&c->command, dialect_of_manifest(job->dialect), arguments.count,
                                 (char *const *)arguments.items, &messages);
    if (!c->is_parsed && !c->settings->candidate)
        trial_add(c->trial, FAULT, "verdict", "demi refuses the flags")->detail =
            pool_text(&c->trial->pool, buffer_text(&messages), strcspn(buffer_text(&messages), "\n"));
    buffer_free(&messages);
    for (Side side = REFERENCE; side < SIDES && !c->trial->findings.count; side++)
        compile(c, side);
}

int compile_main(char **arguments)
{
    size_t count = 0;
    while (arguments[count + 1])
        count++;
    Buffer messages = {0};
    Command command;
    ExitCode code = command_parse(&command, dialect_of_program(*arguments), count, arguments + 1, &messages)
                        ? command_run(&command, &(Host){.messages = &messages})
                        : EXIT_USAGE;
    fputs(buffer_text(&messages), stderr);
    command_free(&command);
    buffer_free(&messages);
    return (int)code;
}
