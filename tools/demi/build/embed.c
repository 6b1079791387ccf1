/* --embed: the modules as C arrays, with an index. This file decides whether the embedded files need writing, and has
 * what their writers share. */
#include "demi/build/embed.h"

#include "base/path.h"
#include "demi/build/paths.h"

#include <ctype.h>

/* For the writers */

const char *embed_identifier(Arena *arena, const char *text)
{
    Text identifier = {.arena = arena};
    bool is_after_gap = false;
    for (; *text; text++) {
        if (!isalnum((unsigned char)*text)) {
            is_after_gap = true;
            continue;
        }

        if (is_after_gap && identifier.bytes.count > 0)
            text_add_character(&identifier, '_');
        text_add_character(&identifier, *text);
        is_after_gap = false;
    }
    return text_string(&identifier);
}

void embed_add_template(const Embedding *embedding, Text *text, const char *template)
{
    for (; *template; template ++) {
        if (*template == '@')
            text_add(text, embedding->prefix);
        else
            text_add_character(text, *template);
    }
}

bool embed_read_product(Embedding *embedding, const char *name, Digest digest, InputFile *file)
{
    const char *path = path_join(&embedding->scratch, embedding->options->output_folder, name);
    *file = input_file_read(path);
    if (file->error)
        return build_fail("cannot read '%s': %s", path, strerror(file->error));

    if (!embedding->options->is_unchecked && !digest_is_same(file->digest, digest)) {
        free(file->contents.bytes);
        return build_fail("'%s' was changed while the build ran", path);
    }
    return true;
}

/* Writing the files */

/* It comes from the files' name, and must start with a letter. */
static const char *prefix_of(const BuildOptions *options, Arena *arena)
{
    const char *prefix = embed_identifier(arena, path_name(options->embed));
    return isalpha((unsigned char)*prefix) ? prefix : arena_printf(arena, "shaders%s", prefix);
}

static int compare_jobs(const void *left, const void *right)
{
    const EmbeddedJob *one = left, *other = right;
    return strcmp(one->name, other->name);
}

static void list_jobs(Embedding *embedding, const TaskList *tasks)
{
    embedding->jobs = ARENA_ARRAY(&embedding->arena, EmbeddedJob, tasks->count);
    embedding->job_count = tasks->count;
    for (size_t i = 0; i < tasks->count; i++) {
        const char *name = task_output(&tasks->items[i], &embedding->scratch);
        embedding->jobs[i] = (EmbeddedJob){arena_duplicate(&embedding->arena, name), &tasks->items[i]};
        arena_clear(&embedding->scratch);
    }

    qsort(embedding->jobs, embedding->job_count, sizeof *embedding->jobs, compare_jobs);
}

static bool add_contents(Embedding *embedding, EmbeddedFile file, OutputStream *stream)
{
    switch (file) {
    case EMBEDDED_SOURCE:
        return embed_add_source(embedding, stream);
    case EMBEDDED_REFLECTION:
        return embed_add_reflection(embedding, stream);
    case EMBEDDED_HEADER:
        embed_add_header(embedding, stream);
        break;
    }
    return true;
}

/* Adds each file that it writes to the record's products. */
static bool write_files(Build *build, Embedding *embedding, Record *record)
{
    Strings paths = paths_embedded(&build->options, &build->arena);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        OutputStream stream;
        output_open(&stream, path, cache_state(build->cache).tag);
        if (!add_contents(embedding, (EmbeddedFile)i, &stream)) {
            output_abandon(&stream);
            return false;
        }

        Product product = {.path = path_name(path)};
        if (!output_close(&stream, &product.state))
            return build_fail_to_write(path);
        VECTOR_PUSH(&build->arena, record->products, product);
    }
    return true;
}

/* The cache, to which the embedded files are the products of one more job */

static Digest digest_of_recipe(const Build *build)
{
    Digester digester = digest_start();
    digest_add_digest(&digester, build->compiler);
    digest_add_number(&digester, build->options.reflects);
    for (size_t i = 0; i < build->tasks.count; i++) {
        const Task *task = &build->tasks.items[i];
        digest_add_digest(&digester, task->name);
        digest_add_digest(&digester, task->module);
        digest_add_digest(&digester, task->reflection);
    }
    return digest_finish(&digester);
}

static Record start_record(Build *build)
{
    /* No output's name ends in a slash, so no job has this one. */
    const char *name = arena_printf(&build->arena, "%s/", path_name(build->options.embed));
    const Probes *no_probes = cache_keep_probes(build->cache, (Bytes){"", 0});
    return (Record){.name = digest_of_text(name), .recipe = digest_of_recipe(build), .probes = no_probes->digest};
}

bool embed_is_up_to_date(Build *build)
{
    Record record = start_record(build);
    const char *folder = path_folder(&build->arena, build->options.embed);
    return cache_confirm(build->cache, &record, folder, NULL, NULL, &build->arena) != NULL;
}

bool embed_write(Build *build)
{
    if (embed_is_up_to_date(build))
        return true;

    Embedding embedding = {.options = &build->options, .arena = arena_new(), .scratch = arena_new()};
    embedding.prefix = prefix_of(&build->options, &embedding.arena);
    list_jobs(&embedding, &build->tasks);

    Record record = start_record(build);
    bool is_written = write_files(build, &embedding, &record);
    if (is_written)
        cache_add(build->cache, &record);

    arena_release(&embedding.scratch);
    arena_release(&embedding.arena);
    return is_written;
}
