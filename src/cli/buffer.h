/* Bytes that grow, and the ways that users' text is quoted in them. */
#ifndef DEMI_CLI_BUFFER_H
#define DEMI_CLI_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(pattern) __attribute__((format(gnu_printf, pattern, (pattern) + 1)))
#else
#define PRINTF_LIKE(pattern) __attribute__((format(printf, pattern, (pattern) + 1)))
#endif

/* All zeros is an empty one. One with no capacity only borrows its bytes, and copies them if it has to grow. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool has_failed; /* memory ran out, so something is missing */
} Buffer;

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size);
void buffer_add(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);
void buffer_format_list(Buffer *buffer, const char *pattern, va_list arguments);
void buffer_free(Buffer *buffer);

/* The text that was added, with a zero after it. */
const char *buffer_text(const Buffer *buffer);

/* Of the character that starts here; 0 if none does (RFC 3629, section 4). */
size_t utf8_length(const unsigned char *text);

/* In quotes, with U+FFFD for each byte that is not UTF-8. A null text is `null`. */
void buffer_add_json(Buffer *buffer, const char *text);

/* As Make and Ninja read a path in a depfile. False if it has a line break, which they cannot. */
bool buffer_add_make_path(Buffer *buffer, const char *path);

#endif
