/* What the writers of the embedded files share: embed_source.c, embed_header.c and embed_reflection.c.
 *
 * Everything is written in the order of the outputs' names, so the bytes do not depend on the order of the jobs. Only
 * one job's file is in memory at a time. */
#ifndef DEMI_DEMI_BUILD_EMBED_H
#define DEMI_DEMI_BUILD_EMBED_H

#include "demi/build/internal.h"

#define EMBED_NOTICE "/* Made by demi build. Do not edit. */\n"

/* One job, which is one row of the index. */
typedef struct {
    const char *name; /* its output */
    const Task *task;
} EmbeddedJob;

typedef struct {
    const BuildOptions *options;
    const char *prefix; /* of every name in C */
    EmbeddedJob *jobs;  /* sorted by name */
    size_t job_count;
    Arena arena;   /* lasts until all the files are written */
    Arena scratch; /* a writer clears it after each job */
} Embedding;

/* embed.c */

/* The letters and digits of the text, with one underscore for each run of other characters between them. Two in a row
 * would make a name that C++ reserves. */
const char *embed_identifier(Arena *arena, const char *text);

/* Adds the template, with the prefix in the place of each @. */
void embed_add_template(const Embedding *embedding, Text *text, const char *template);

/* Reads a file that a job wrote, which must still have this digest unless the build is --unchecked. After a success,
 * free the file's contents. */
bool embed_read_product(Embedding *embedding, const char *name, Digest digest, InputFile *file);

/* Each of these adds the whole of one file to the stream. Those that can fail print why. */
bool embed_add_source(Embedding *embedding, OutputStream *stream);
void embed_add_header(Embedding *embedding, OutputStream *stream);
bool embed_add_reflection(Embedding *embedding, OutputStream *stream);

#endif
