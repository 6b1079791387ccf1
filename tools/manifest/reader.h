/* The state of reading a manifest, which read.c and read_axes.c share. A function that returns false has recorded the
 * mistake. */
#ifndef DEMI_MANIFEST_READER_H
#define DEMI_MANIFEST_READER_H

#include "manifest/internal.h"
#include "support/digest.h"

typedef struct {
    Manifest *manifest;
    Arena *arena; /* the manifest's */
    unsigned line;
    Entry *entry;       /* which the lines add to; null before the heading */
    Axis *open_axis;    /* which `choice` lines add to; null where none may come */
    DigestTable labels; /* of every axis, for read_axes.c */
} Reader;

#define READER_FAIL(reader, ...) manifest_fail((reader)->manifest, (reader)->line, __VA_ARGS__)

/* Reads the words that follow a line's keyword. There is at least one. */
typedef bool LineReader(Reader *reader, Strings words);

/* read_axes.c */
LineReader read_axis, read_choice, read_exclude;

/* Ends the choices of the open axis, if there is one. */
bool reader_close_axis(Reader *reader);

#endif
