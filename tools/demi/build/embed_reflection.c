/* The PATH.json of --embed with --reflect: every job's reflection, under the name of its output. */
#include "demi/build/embed.h"

#include "base/json.h"
#include "demi/build/paths.h"

enum { FORMAT_VERSION = 1 };

static bool add_job(Embedding *embedding, Text *text, const EmbeddedJob *job)
{
    const char *name = paths_reflection(job->name, &embedding->scratch);
    InputFile reflection;
    if (!embed_read_product(embedding, name, job->task->reflection, &reflection))
        return false;

    text_add(text, "\n{\"name\": ");
    text_add_json(text, job->name);
    text_add(text, ", \"reflection\": ");
    text_add_bytes(text, reflection.contents.bytes, reflection.contents.size);
    text_add(text, "}");

    free(reflection.contents.bytes);
    return true;
}

bool embed_add_reflection(Embedding *embedding, OutputStream *stream)
{
    text_printf(&stream->text, "{\"version\": %d, \"shaders\": [", FORMAT_VERSION);
    for (size_t i = 0; i < embedding->job_count; i++) {
        if (i > 0)
            text_add(&stream->text, ",");
        if (!add_job(embedding, &stream->text, &embedding->jobs[i]))
            return false;

        output_drain(stream);
        arena_clear(&embedding->scratch);
    }

    text_add(&stream->text, "\n]}\n");
    return true;
}
