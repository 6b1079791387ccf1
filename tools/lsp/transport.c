/* Reads and writes messages that have a Content-Length header and a JSON body. */
#include "lsp/transport.h"

#include "base/json.h"
#include "support/strings.h"

#include <ctype.h>

enum { LONGEST_HEADER = 1024 };

static const char length_field[] = "content-length:";

/* False at the end of the input. `*length` is UINT64_MAX if the header gives none. */
static bool read_header(FILE *input, uint64_t *length)
{
    char line[LONGEST_HEADER];
    *length = UINT64_MAX;
    for (bool has_lines = false; fgets(line, sizeof line, input);) {
        bool is_blank = is_same_text(line, "\r\n") || is_same_text(line, "\n");
        if (is_blank && has_lines)
            return true;
        has_lines |= !is_blank;

        /* What is left of a message whose length was wrong may come before the field. */
        for (char *next = line; *next; next++)
            *next = (char)tolower((unsigned char)*next);
        const char *field = strstr(line, length_field);
        const char *digits = field ? field + strlen(length_field) + strspn(field + strlen(length_field), " \t") : "";
        if (isdigit((unsigned char)*digits))
            *length = MIN(strtoull(digits, NULL, 10), UINT64_MAX - 1);
    }
    return false;
}

static ReadOutcome skip_body(FILE *input, uint64_t length)
{
    char skipped[BUFSIZ];
    while (length > 0) {
        size_t count = fread(skipped, 1, (size_t)MIN(length, sizeof skipped), input);
        if (count == 0)
            break;
        length -= count;
    }
    return MESSAGE_TOO_LARGE;
}

/* An editor may send bytes that are not UTF-8. Each becomes one '?', so that no column moves. */
static void mend_encoding(char *body, size_t size)
{
    for (size_t i = 0; i < size;) {
        size_t length = (unsigned char)body[i] < 0x80 ? 1 : utf8_length((const unsigned char *)body + i);
        if (length == 0)
            body[i] = '?';
        i += MAX(length, 1U);
    }
}

ReadOutcome transport_read(FILE *input, json_t **message)
{
    uint64_t length;
    if (!read_header(input, &length))
        return MESSAGE_END;
    if (length == UINT64_MAX)
        return MESSAGE_MALFORMED;
    if (length > (uint64_t)MOST_MESSAGE_MEBIBYTES << 20)
        return skip_body(input, length);

    char *body = MEMORY_NEW(char, length);
    bool is_whole = fread(body, 1, (size_t)length, input) == length;
    mend_encoding(body, is_whole ? (size_t)length : 0);
    *message = is_whole ? json_loadb(body, (size_t)length, JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL) : NULL;
    free(body);

    if (!is_whole)
        return MESSAGE_END;
    return *message ? MESSAGE_READ : MESSAGE_MALFORMED;
}

void transport_write(FILE *output, json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    char *body = memory_check(json_dumps(message, JSON_COMPACT));
    fprintf(output, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    fflush(output);

    free(body);
    json_decref(message);
}

json_t *json_of_text(const char *text)
{
    json_t *string = json_string(text);
    if (string)
        return string;

    Arena arena = arena_new();
    Text mended = {.arena = &arena};
    while (*text) {
        size_t length = utf8_length((const unsigned char *)text);
        if (length)
            text_add_bytes(&mended, text, length);
        else
            text_add(&mended, "\xEF\xBF\xBD"); /* U+FFFD, the replacement character */
        text += length ? length : 1;
    }

    string = json_string(text_string(&mended));
    arena_release(&arena);
    return string;
}

json_t *json_take_values(json_t *object)
{
    json_t *values = json_array();
    for (void *item = json_object_iter(object); item; item = json_object_iter_next(object, item))
        json_array_append(values, json_object_iter_value(item));
    json_decref(object);
    return values;
}
