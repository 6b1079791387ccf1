/* --embed: the modules as C arrays, with an index. Everything is in the order of the names, so the bytes do not depend
 * on the order of the jobs. Only one module is in memory at a time. */
#include "batch/build.h"

#include "batch/path.h"

#include <ctype.h>
#include <errno.h>

enum { SPIRV_MAGIC = 0x07230203, WORDS_PER_LINE = 8, INDEX_VERSION = 1 };

/* A distinct module. */
typedef struct {
    Digest digest;
    size_t number, word_count;
} Array;

typedef struct {
    const char *name;
    const Task *task;
    const Array *array;
} Row;

typedef struct {
    Build *build;
    const char *prefix; /* of every name in C */
    Row *rows;
    size_t count;
    Pool scratch;
} Embedding;

WordList embed_paths(const Settings *settings, Pool *pool)
{
    static const char suffixes[][8] = {".c", ".h", REFLECTION_SUFFIX};
    WordList paths = {0};
    for (size_t i = 0; i < (settings->reflects ? 3U : 2U); i++)
        LIST_ADD(pool, paths, pool_format(pool, "%s%s", settings->embed, suffixes[i]));
    return paths;
}

/* Each run of other characters becomes one underscore, since C++ reserves names that have two. */
static char *spell_identifier(Pool *pool, const char *text)
{
    char *identifier = pool_take(pool, strlen(text) + 1), *end = identifier;
    for (; *text; text++) {
        if (isalnum((unsigned char)*text))
            *end++ = *text;
        else if (end > identifier && end[-1] != '_')
            *end++ = '_';
    }
    if (end > identifier && end[-1] == '_')
        end[-1] = '\0';
    return identifier;
}

static const char *plain_identifier(Pool *pool, const char *name)
{
    return spell_identifier(pool, pool_text(pool, name, strlen(name) - (ends_with(name, ".spv") ? strlen(".spv") : 0)));
}

typedef struct {
    Digest identifier;
    size_t count;
} Use;

static Use *find_use(DigestTable *uses, const char *identifier, Pool *pool)
{
    Digest key = digest_of_text(identifier);
    if (!digest_find(uses, key))
        digest_put(uses, pool_copy(pool, &(Use){key, 0}, sizeof(Use)));
    return digest_find(uses, key);
}

/* Names that come to the same identifier all get a suffix, so that adding a shader never changes what one means. */
static void add_identifiers(Embedding *embedding, OutputStream *stream)
{
    Pool *scratch = &embedding->scratch;
    DigestTable uses = {0};
    for (size_t i = 0; i < embedding->count; i++, pool_clear(scratch))
        find_use(&uses, plain_identifier(scratch, embedding->rows[i].name), &stream->pool)->count++;
    for (size_t i = 0; i < embedding->count; i++, pool_clear(scratch)) {
        const Row *row = &embedding->rows[i];
        const char *identifier = plain_identifier(scratch, row->name);
        string_format(&stream->text, "    %s_id_%s", embedding->prefix, identifier);
        if (!*identifier || find_use(&uses, identifier, &stream->pool)->count > 1)
            string_format(&stream->text, "%s%016llx", *identifier ? "_" : "", (unsigned long long)row->task->name.low);
        string_add(&stream->text, ",\n");
        output_drain(stream);
    }
    digest_free_table(&uses);
}

/* Adds the text with the prefix in the place of each @. */
static void add_template(const Embedding *embedding, String *text, const char *template)
{
    for (; *template; template += *template == '@') {
        string_add_bytes(text, template, strcspn(template, "@"));
        template += strcspn(template, "@");
        string_add(text, *template ? embedding->prefix : "");
    }
}

#define NOTICE "/* Made by demi build. Do not edit. */\n"

static bool add_header(Embedding *embedding, OutputStream *stream)
{
    add_template(embedding, &stream->text,
                 NOTICE "#ifndef DEMI_EMBEDDED_@\n"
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
                        "enum {\n");
    add_identifiers(embedding, stream);
    add_template(embedding, &stream->text,
                 "    @_count\n"
                 "};\n\n"
                 "/* In strcmp's order of their names, and then one whose name is null. */\n"
                 "extern const @_module @_modules[];\n\n"
                 "/* Null if no module has this name. */\n"
                 "const @_module *@_find(const char *name);\n\n"
                 "#ifdef __cplusplus\n"
                 "}\n"
                 "#endif\n\n"
                 "#endif\n");
    return true;
}

/* One of a job's files, which must be as the job left it. Free its contents either way. */
static bool read_product(Embedding *embedding, const char *name, Digest digest, InputFile *file)
{
    const Settings *settings = &embedding->build->settings;
    const char *path = path_join(&embedding->scratch, settings->output_folder, name);
    *file = input_file_read(path);
    if (file->error)
        return report_failure("cannot read '%s': %s", path, strerror(file->error));
    return settings->only_embeds || digest_is_same(file->digest, digest) ||
           report_failure("'%s' was changed while the build ran", path);
}

static uint32_t word_at(const Contents *module, size_t index)
{
    uint32_t word;
    memcpy(&word, module->bytes + index * sizeof word, sizeof word);
    return word;
}

/* The digits are spelled here because printf would take longer than compiling did. */
static void add_words(String *text, const Contents *module, size_t count)
{
    char line[WORDS_PER_LINE * sizeof "0x00000000,"];
    for (size_t i = 0; i < count;) {
        char *end = line;
        for (size_t last = i + WORDS_PER_LINE; i < last && i < count; i++) {
            uint32_t word = word_at(module, i);
            int shift = 0;
            while (shift < 28 && word >> shift >> 4)
                shift += 4;
            *end++ = '0';
            *end++ = 'x';
            for (; shift >= 0; shift -= 4)
                *end++ = "0123456789abcdef"[word >> shift & 0xF];
            *end++ = ',';
        }
        *end++ = '\n';
        string_add_bytes(text, line, (size_t)(end - line));
    }
}

static bool add_array(Embedding *embedding, OutputStream *stream, Row *row, const InputFile *module,
                      DigestTable *arrays)
{
    Array array = {module->digest, arrays->count, module->contents.size / sizeof(uint32_t)};
    if (module->contents.size % sizeof(uint32_t) || !array.word_count || word_at(&module->contents, 0) != SPIRV_MAGIC)
        return report_failure("cannot embed '%s', which is not a binary SPIR-V module", row->name);
    row->array = digest_find(arrays, array.digest);
    if (row->array)
        return true;
    Array *kept = pool_copy(&stream->pool, &array, sizeof array);
    digest_put(arrays, kept);
    row->array = kept;
    string_format(&stream->text, "static const uint32_t %s_words_%zu[] = {\n", embedding->prefix, array.number);
    add_words(&stream->text, &module->contents, array.word_count);
    string_add(&stream->text, "};\n\n");
    output_drain(stream);
    return true;
}

/* A question mark could start a trigraph. */
static void add_literal(String *text, const char *name)
{
    string_add(text, "\"");
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at < ' ' || *at > '~' || strchr("\"\\?", *at))
            string_format(text, "\\%03o", *at);
        else
            string_add_bytes(text, at, 1);
    }
    string_add(text, "\"");
}

static void add_index(const Embedding *embedding, OutputStream *stream)
{
    add_template(embedding, &stream->text, "const @_module @_modules[] = {\n");
    for (const Row *row = embedding->rows; row < embedding->rows + embedding->count; row++) {
        string_add(&stream->text, "    {");
        add_literal(&stream->text, row->name);
        string_format(&stream->text, ", %s_words_%zu, %zu},\n", embedding->prefix, row->array->number,
                      row->array->word_count * sizeof(uint32_t));
        output_drain(stream);
    }
    add_template(embedding, &stream->text,
                 "    {NULL, NULL, 0}\n"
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
                 "}\n");
}

static bool add_source(Embedding *embedding, OutputStream *stream)
{
    string_format(&stream->text, NOTICE "#include \"%s.h\"\n\n#include <string.h>\n\n",
                  path_name(embedding->build->settings.embed));
    DigestTable arrays = {0};
    bool is_whole = true;
    for (Row *row = embedding->rows; is_whole && row < embedding->rows + embedding->count; row++) {
        InputFile module;
        is_whole = read_product(embedding, row->name, row->task->module, &module) &&
                   add_array(embedding, stream, row, &module, &arrays);
        free(module.contents.bytes);
        pool_clear(&embedding->scratch);
    }
    digest_free_table(&arrays);
    if (is_whole)
        add_index(embedding, stream);
    return is_whole;
}

static bool add_reflection(Embedding *embedding, OutputStream *stream)
{
    string_format(&stream->text, "{\"version\": %d, \"shaders\": [", INDEX_VERSION);
    bool is_whole = true;
    for (const Row *row = embedding->rows; is_whole && row < embedding->rows + embedding->count; row++) {
        InputFile file;
        is_whole = read_product(embedding, pool_format(&embedding->scratch, "%s" REFLECTION_SUFFIX, row->name),
                                row->task->reflection, &file);
        string_add(&stream->text, row > embedding->rows ? ",\n{\"name\": " : "\n{\"name\": ");
        buffer_add_json(&stream->text, row->name);
        string_add(&stream->text, ", \"reflection\": ");
        string_add_bytes(&stream->text, file.contents.bytes, file.contents.size);
        string_add(&stream->text, "}");
        output_drain(stream);
        free(file.contents.bytes);
        pool_clear(&embedding->scratch);
    }
    string_add(&stream->text, "\n]}\n");
    return is_whole;
}

static int compare_rows(const void *one, const void *other)
{
    return strcmp(((const Row *)one)->name, ((const Row *)other)->name);
}

static bool write_files(Build *build, WordList paths, Record *record)
{
    static bool (*const writers[])(Embedding *, OutputStream *) = {add_source, add_header, add_reflection};
    Pool *pool = &build->pool;
    const char *prefix = spell_identifier(pool, path_name(build->settings.embed));
    Embedding embedding = {.build = build,
                           .prefix = isalpha((unsigned char)*prefix) ? prefix : pool_format(pool, "shaders%s", prefix),
                           .rows = POOL_NEW(pool, Row, build->plan.count),
                           .count = build->plan.count};
    for (size_t i = 0; i < embedding.count; i++, pool_clear(&embedding.scratch))
        embedding.rows[i] = (Row){pool_string(pool, task_output(&build->plan.tasks[i], &embedding.scratch)),
                                  &build->plan.tasks[i], NULL};
    qsort(embedding.rows, embedding.count, sizeof(Row), compare_rows);
    bool is_written = true;
    for (size_t i = 0; is_written && i < paths.count; i++) {
        Product product = {.path = path_name(paths.items[i])};
        OutputStream stream = output_open(paths.items[i], cache_state(build->cache).tag);
        bool is_made = writers[i](&embedding, &stream);
        stream.error = is_made ? stream.error : ECANCELED;
        is_written = output_close(&stream, &product.state) || (is_made && report_unwritten(paths.items[i]));
        LIST_ADD(pool, record->products, product);
    }
    pool_free(&embedding.scratch);
    return is_written;
}

static Digest find_recipe(const Build *build)
{
    Digester digester = digest_start();
    digest_add_digest(&digester, build->compiler);
    digest_add_number(&digester, build->settings.reflects);
    for (const Task *task = build->plan.tasks; task < build->plan.tasks + build->plan.count; task++) {
        digest_add_digest(&digester, task->name);
        digest_add_digest(&digester, task->module);
        digest_add_digest(&digester, task->reflection);
    }
    return digest_finish(&digester);
}

/* The cache has the files as one more job, under a name that ends in a slash as no output does. */
bool embed_write(Build *build)
{
    Pool *pool = &build->pool;
    const Settings *settings = &build->settings;
    WordList paths = embed_paths(settings, pool);
    Record record = {.name = digest_of_text(pool_format(pool, "%s/", path_name(settings->embed))),
                     .recipe = find_recipe(build),
                     .probes = cache_keep_probes(build->cache, "", 0)->digest};
    if (cache_confirm(build->cache, &record, path_folder(pool, settings->embed), NULL, NULL, pool))
        return true;
    if (!write_files(build, paths, &record))
        return false;
    cache_add(build->cache, &record);
    return true;
}
