/* The PATH.h of --embed: the declarations, and a constant for each job's place in the index. */
#include "demi/build/embed.h"

static const char before_constants[] = EMBED_NOTICE "#ifndef DEMI_EMBEDDED_@\n"
                                                    "#define DEMI_EMBEDDED_@\n\n"
                                                    "#include <stddef.h>\n"
                                                    "#include <stdint.h>\n\n"
                                                    "#ifdef __cplusplus\n"
                                                    "extern \"C\" {\n"
                                                    "#endif\n\n"
                                                    "typedef struct @_module {\n"
                                                    "    const char *name;\n"
                                                    "    const uint32_t *words; /* identical modules share them */\n"
                                                    "    size_t size;           /* in bytes */\n"
                                                    "} @_module;\n\n"
                                                    "/* Places in @_modules. */\n"
                                                    "enum {\n";

static const char after_constants[] = "    @_count\n"
                                      "};\n\n"
                                      "/* In strcmp's order of their names, and then one whose name is null. */\n"
                                      "extern const @_module @_modules[];\n\n"
                                      "/* Null if no module has this name. */\n"
                                      "const @_module *@_find(const char *name);\n\n"
                                      "#ifdef __cplusplus\n"
                                      "}\n"
                                      "#endif\n\n"
                                      "#endif\n";

/* How many jobs have names that come to one identifier. */
typedef struct {
    Digest identifier;
    size_t count;
} IdentifierUse;

static const char *identifier_of(const EmbeddedJob *job, Arena *arena)
{
    size_t length = strlen(job->name);
    if (ends_with(job->name, ".spv"))
        length -= strlen(".spv");
    return embed_identifier(arena, arena_string(arena, job->name, length));
}

static DigestTable count_uses(Embedding *embedding)
{
    DigestTable uses = {0};
    for (size_t i = 0; i < embedding->job_count; i++) {
        Digest key = digest_of_text(identifier_of(&embedding->jobs[i], &embedding->scratch));
        IdentifierUse *use = digest_find(&uses, key);
        if (!use) {
            use = ARENA_NEW(&embedding->arena, IdentifierUse);
            use->identifier = key;
            digest_put(&uses, use);
        }

        use->count++;
        arena_clear(&embedding->scratch);
    }
    return uses;
}

/* If several names come to the same identifier, they all get a suffix from their digests. So adding a shader never
 * makes an existing constant stand for another module. */
static void add_constant(Embedding *embedding, Text *text, const EmbeddedJob *job, const DigestTable *uses)
{
    const char *identifier = identifier_of(job, &embedding->scratch);
    const IdentifierUse *use = digest_find(uses, digest_of_text(identifier));
    unsigned long long suffix = job->task->name.low;

    text_printf(text, "    %s_id_%s", embedding->prefix, identifier);
    if (!*identifier)
        text_printf(text, "%016llx", suffix);
    else if (use->count > 1)
        text_printf(text, "_%016llx", suffix);
    text_add(text, ",\n");
}

void embed_add_header(Embedding *embedding, OutputStream *stream)
{
    embed_add_template(embedding, &stream->text, before_constants);

    DigestTable uses = count_uses(embedding);
    for (size_t i = 0; i < embedding->job_count; i++) {
        add_constant(embedding, &stream->text, &embedding->jobs[i], &uses);
        output_drain(stream);
        arena_clear(&embedding->scratch);
    }
    digest_free_table(&uses);

    embed_add_template(embedding, &stream->text, after_constants);
}
