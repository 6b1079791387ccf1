/* Gathers the numbers in a job's source and flags.
 *
 * The text is read by a few simple rules and not by demi's scanner, so that a fault there cannot hide itself. */
#include "regress/literals.h"

#include "base/path.h"
#include "support/inputs.h"

#include <ctype.h>
#include <errno.h>

typedef struct {
    Comparison *comparison;
    Inputs inputs;
    Literals literals;
} Gatherer;

static bool is_word_part(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static void note_word(Literals *literals, const char *word)
{
    if (starts_with(word, "float16_t") || starts_with(word, "f16vec") || starts_with(word, "f16mat"))
        literals->names[HALF] = true;
    if (starts_with(word, "bfloat16_t") || starts_with(word, "bf16vec"))
        literals->names[BFLOAT] = true;
}

static void read_text(Gatherer *gatherer, const char *text)
{
    Literals *literals = &gatherer->literals;
    text_printf(&literals->text, "%s\n", text);

    while (*text) {
        if (isdigit((unsigned char)*text) || (*text == '.' && isdigit((unsigned char)text[1]))) {
            char *end;
            double value = strtod(text, &end);
            VECTOR_PUSH(&gatherer->comparison->arena, literals->values, value);
            literals->names[HALF] |= tolower((unsigned char)*end) == 'h';
            text = end;
        } else if (!is_word_part(*text)) {
            text++;
            continue;
        }

        note_word(literals, text);
        while (is_word_part(*text))
            text++;
    }
}

/* A demi_reader. */
static int read_file(void *context, const char *path, demi_source *found)
{
    Gatherer *gatherer = context;
    Comparison *comparison = gatherer->comparison;
    if (!path)
        return EBADF;

    const InputFile *file =
        inputs_get(&gatherer->inputs, path_join(&comparison->arena, comparison->trial->job.folder, path));
    *found = (demi_source){path, file->error ? "" : file->contents.bytes, file->contents.size};
    read_text(gatherer, found->text);
    if (!file->error)
        VECTOR_PUSH(&comparison->arena, gatherer->literals.files, arena_duplicate(&comparison->arena, path));
    return file->error;
}

static void drop_repeats(Literals *literals)
{
    double *values = literals->values.items;
    if (!values)
        return;
    qsort(values, literals->values.count, sizeof *values, order_doubles);

    uint32_t kept = 1;
    for (uint32_t i = 1; i < literals->values.count; i++)
        if (values[i] != values[kept - 1])
            values[kept++] = values[i];
    literals->values.count = kept;
}

Literals literals_gather(Comparison *comparison)
{
    Gatherer gatherer = {.comparison = comparison, .inputs = inputs_start(), .literals.text.arena = &comparison->arena};
    if (comparison->is_parsed)
        command_scan(&comparison->command, read_file, &gatherer);
    inputs_free(&gatherer.inputs);

    Strings flags = comparison->trial->job.flags;
    for (size_t i = 0; i < flags.count; i++)
        read_text(&gatherer, flags.items[i]);

    drop_repeats(&gatherer.literals);
    return gatherer.literals;
}
