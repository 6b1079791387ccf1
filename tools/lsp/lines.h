/* The lines of a file, and places in them. demi counts lines and bytes from 1. The protocol counts lines from 0, and
 * the units of the encoding that the client has agreed to. */
#ifndef DEMI_LSP_LINES_H
#define DEMI_LSP_LINES_H

#include "support/strings.h"

#include <jansson.h>

typedef enum { ENCODING_UTF16, ENCODING_UTF8, ENCODING_UTF32 } Encoding;

typedef struct {
    Bytes text;
    VECTOR(uint32_t) starts; /* of each line, as an offset. A byte order mark is in no line */
    bool counts_mark;        /* the editor holds the byte order mark as a character, as it does if it sent one */
} Lines;

/* As demi counts. */
typedef struct {
    uint32_t line, column;
} Point;

Lines lines_of(Arena *arena, Bytes text, bool is_open);

/* A point past the end of its line or file stands for that end. */
size_t lines_offset(const Lines *lines, Point point);
Point lines_point_at(const Lines *lines, size_t offset);
json_t *lines_range(const Lines *lines, Encoding encoding, Point start, Point end);

/* False unless `position` is one of the protocol's. */
bool lines_point(const Lines *lines, Encoding encoding, const json_t *position, Point *point);

/* The length of a line in the encoding's units, without its ending. */
uint32_t lines_width(const Lines *lines, Encoding encoding, uint32_t line);

/* Whether every editor would find the point at the same position. They differ over a CR with no LF, and over how to
 * decode a file that is not UTF-8. */
bool lines_is_unambiguous(const Lines *lines, Point point);

static inline bool point_is_before(Point one, Point other)
{
    return one.line < other.line || (one.line == other.line && one.column < other.column);
}

#endif
