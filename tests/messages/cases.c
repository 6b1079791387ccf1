/* Makes the input of each row of case_table.c, and gives it to the library. */
#include "cases.h"
#include "messages.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

enum { NO_STAGE = 99 };

static FILE *open_bytes(Captured *bytes)
{
    FILE *file = open_memstream(&bytes->text, &bytes->size);
    if (!file)
        abort();
    return file;
}

static void write_copy(FILE *file, const char *text, unsigned number)
{
    for (;;) {
        size_t length = strcspn(text, "@$");
        fwrite(text, 1, length, file);
        if (!text[length])
            return;

        fprintf(file, "%u", number + (text[length] == '$'));
        text += length + 1;
    }
}

static Captured join_pieces(const Piece *pieces)
{
    Captured bytes = {0};
    FILE *file = open_bytes(&bytes);
    for (const Piece *piece = pieces; piece < pieces + MOST_PIECES && piece->text; piece++)
        for (unsigned i = 0; i < piece->count; i++)
            write_copy(file, piece->text, i);
    fclose(file);
    return bytes;
}

/* Numbers after the last semicolon are written as they are, so that a row can give a wrong length. */
static Captured assemble(Captured text)
{
    uint32_t *words = calloc(text.size, sizeof *words);
    if (!words)
        abort();

    size_t count = 0;
    size_t start = 0; /* of the instruction in hand */
    for (char *at = text.text; *at; at += strspn(at, " ;")) {
        words[count++] = (uint32_t)strtoul(at, &at, 0);
        if (at[strspn(at, " ")] != ';')
            continue;
        if (start > 0)
            words[start] |= (uint32_t)(count - start) << 16;
        start = count;
    }

    free(text.text);
    return (Captured){(char *)words, count * sizeof *words};
}

static Captured resize(Captured bytes, size_t size)
{
    Captured resized = {calloc(size, 1), size};
    if (!resized.text)
        abort();

    memcpy(resized.text, bytes.text, size < bytes.size ? size : bytes.size);
    free(bytes.text);
    return resized;
}

static Captured input_of(const Case *row)
{
    Captured input = join_pieces(row->pieces);
    if (row->action >= INSPECT)
        input = assemble(input);
    return row->size ? resize(input, row->size) : input;
}

static const char *include_nothing(void *context, const char *name, bool is_angled, const char *requester,
                                   demi_source *found)
{
    (void)context;
    (void)is_angled;
    (void)requester;
    *found = (demi_source){name, "", 0};
    return NULL;
}

static demi_options *options_of(const Case *row)
{
    demi_options *options = demi_options_new();
    if (!options || (row->value && !demi_options_set(options, row->setting, row->value)))
        abort();

    demi_options_set(options, DEMI_IMPLICIT_INCLUDES, true);
    demi_options_set_memory_cap(options, row->memory_cap);
    if (row->action == REFLECT)
        demi_options_set(options, DEMI_REFLECT, true);
    if (row->has_includer)
        demi_options_set_includer(options, include_nothing, NULL);
    return options;
}

static demi_result *perform(Action action, const demi_options *options, Captured input)
{
    demi_stage stage = DEMI_STAGE_COMPUTE;
    switch (action) {
    case COMPILE:
        return demi_compile(options, stage, "case", input.text, input.size);
    case COMPILE_FOR_NO_STAGE:
        return demi_compile(options, (demi_stage)NO_STAGE, "case", input.text, input.size);
    case PREPROCESS:
        return demi_preprocess(options, stage, "case", input.text, input.size);
    case FIND_STAGE:
        return demi_find_stage(options, "case", input.text, input.size, &stage);
    case TRIM:
        return demi_trim(options, "case", input.text, input.size);
    default:
        return demi_inspect(options, "case", input.text, input.size);
    }
}

static bool says(const demi_result *result, const char *message)
{
    for (size_t i = 0; demi_result_diagnostic(result, i); i++)
        if (strcmp(demi_result_diagnostic(result, i)->message, message) == 0)
            return true;
    return false;
}

static bool provoke_case(const Case *row, FILE *transcript)
{
    Captured input = input_of(row);
    demi_options *options = options_of(row);
    demi_result *result = perform(row->action, options, input);

    bool is_said = says(result, row->message);
    const demi_diagnostic *first = demi_result_diagnostic(result, 0);
    if (is_said)
        fprintf(transcript, "%s\n", row->message);
    else
        printf("the case for \"%s\" gives: %s\n", row->message, first ? first->message : "no message");

    demi_result_free(result);
    demi_options_free(options);
    free(input.text);
    return is_said;
}

bool cases_provoke(FILE *transcript)
{
    bool all_pass = true;
    for (size_t i = 0; i < case_count; i++)
        all_pass &= provoke_case(&cases[i], transcript);
    return all_pass;
}
