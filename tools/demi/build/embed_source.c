/* The PATH.c of --embed: an array for each distinct module, the index of the jobs, and a function to search it. */
#include "demi/build/embed.h"

#include "base/path.h"

enum { SPIRV_MAGIC = 0x07230203, WORDS_PER_LINE = 8, BITS_PER_DIGIT = 4 };

/* What follows the last row of the index. */
static const char index_end[] = "    {NULL, NULL, 0}\n"
                                "};\n\n"
                                "const @_module *@_find(const char *name)\n"
                                "{\n"
                                "    size_t low = 0, high = @_count;\n"
                                "    while (low < high) {\n"
                                "        size_t middle = low + (high - low) / 2;\n"
                                "        int order = strcmp(name, @_modules[middle].name);\n"
                                "        if (order == 0)\n"
                                "            return &@_modules[middle];\n"
                                "        if (order < 0)\n"
                                "            high = middle;\n"
                                "        else\n"
                                "            low = middle + 1;\n"
                                "    }\n"
                                "    return NULL;\n"
                                "}\n";

/* The array of one distinct module. */
typedef struct {
    Digest digest; /* of the module */
    size_t number; /* in the array's name */
    size_t size;   /* in bytes */
} Array;

typedef struct {
    Embedding *embedding;
    OutputStream *stream;
    DigestTable arrays;
    const Array **array_of_job;
} SourceWriter;

static uint32_t word_at(const Contents *module, size_t index)
{
    uint32_t word;
    memcpy(&word, module->bytes + index * sizeof word, sizeof word);
    return word;
}

static bool is_binary_module(const Contents *file)
{
    return file->size > 0 && file->size % sizeof(uint32_t) == 0 && word_at(file, 0) == SPIRV_MAGIC;
}

/* Spells the word as "0x%x," does, and returns the end of that. printf would take longer than compiling did. */
static char *spell_word(char *end, uint32_t word)
{
    int digit_count = 1;
    for (uint32_t rest = word >> BITS_PER_DIGIT; rest; rest >>= BITS_PER_DIGIT)
        digit_count++;

    *end++ = '0';
    *end++ = 'x';
    for (int digit = digit_count - 1; digit >= 0; digit--)
        *end++ = "0123456789abcdef"[(word >> digit * BITS_PER_DIGIT) & 0xF];
    *end++ = ',';
    return end;
}

static void add_words(OutputStream *stream, const Contents *module)
{
    size_t count = module->size / sizeof(uint32_t);
    for (size_t first = 0; first < count; first += WORDS_PER_LINE) {
        char line[WORDS_PER_LINE * sizeof "0x00000000,"];
        char *end = line;
        for (size_t i = first; i < MIN(first + WORDS_PER_LINE, count); i++)
            end = spell_word(end, word_at(module, i));
        *end++ = '\n';

        text_add_bytes(&stream->text, line, (size_t)(end - line));
        output_drain(stream);
    }
}

/* The module's array, which is written if no earlier job had the same module. */
static const Array *find_or_add_array(SourceWriter *writer, const InputFile *module)
{
    Array *array = digest_find(&writer->arrays, module->digest);
    if (array)
        return array;

    array = ARENA_NEW(&writer->embedding->arena, Array);
    *array = (Array){.digest = module->digest, .number = writer->arrays.count, .size = module->contents.size};
    digest_put(&writer->arrays, array);

    Text *text = &writer->stream->text;
    text_printf(text, "static const uint32_t %s_words_%zu[] = {\n", writer->embedding->prefix, array->number);
    add_words(writer->stream, &module->contents);
    text_add(text, "};\n\n");
    return array;
}

static bool add_arrays(SourceWriter *writer)
{
    Embedding *embedding = writer->embedding;
    for (size_t i = 0; i < embedding->job_count; i++) {
        const EmbeddedJob *job = &embedding->jobs[i];
        InputFile module;
        if (!embed_read_product(embedding, job->name, job->task->module, &module))
            return false;

        if (!is_binary_module(&module.contents)) {
            free(module.contents.bytes);
            return build_fail("cannot embed '%s', which is not a binary SPIR-V module", job->name);
        }

        writer->array_of_job[i] = find_or_add_array(writer, &module);
        free(module.contents.bytes);
        arena_clear(&embedding->scratch);
    }
    return true;
}

static void add_string_literal(Text *text, const char *string)
{
    text_add(text, "\"");
    for (; *string; string++) {
        unsigned char byte = (unsigned char)*string;
        bool is_printable = byte >= ' ' && byte <= '~';

        /* A question mark could start a trigraph. */
        if (!is_printable || strchr("\"\\?", byte))
            text_printf(text, "\\%03o", byte);
        else
            text_add_character(text, *string);
    }
    text_add(text, "\"");
}

static void add_index(const SourceWriter *writer)
{
    const Embedding *embedding = writer->embedding;
    Text *text = &writer->stream->text;
    embed_add_template(embedding, text, "const @_module @_modules[] = {\n");

    for (size_t i = 0; i < embedding->job_count; i++) {
        const Array *array = writer->array_of_job[i];
        text_add(text, "    {");
        add_string_literal(text, embedding->jobs[i].name);
        text_printf(text, ", %s_words_%zu, %zu},\n", embedding->prefix, array->number, array->size);
        output_drain(writer->stream);
    }

    embed_add_template(embedding, text, index_end);
}

bool embed_add_source(Embedding *embedding, OutputStream *stream)
{
    const char *name = path_name(embedding->options->embed);
    text_printf(&stream->text, EMBED_NOTICE "#include \"%s.h\"\n\n#include <string.h>\n\n", name);

    SourceWriter writer = {.embedding = embedding,
                           .stream = stream,
                           .array_of_job = ARENA_ARRAY(&embedding->arena, const Array *, embedding->job_count)};
    bool has_arrays = add_arrays(&writer);
    if (has_arrays)
        add_index(&writer);

    digest_free_table(&writer.arrays);
    return has_arrays;
}
