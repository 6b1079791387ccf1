/* The files that one run of a program reads and writes, so that no output replaces an input or another output.
 *
 * A file is known by what it is, and not by its path: links and other spellings are seen through, also for a file that
 * does not exist yet. Devices and pipes hold nothing that could be lost, so they clash with nothing. Adding a file that
 * exists takes one system call. A program adds all its files, in any order, before it writes one. */
#ifndef DEMI_SUPPORT_LEDGER_H
#define DEMI_SUPPORT_LEDGER_H

#include "base/map.h"
#include "support/strings.h"

typedef enum {
    ROLE_SOURCE,
    ROLE_INCLUDE,
    ROLE_MANIFEST,
    ROLE_INPUT,       /* any other file that is read */
    ROLE_OUTPUT,      /* it may not replace a shader either, even one that this run does not read */
    ROLE_GLSL_OUTPUT, /* preprocessed text, which may */
} FileRole;

/* It starts zeroed, but for its arena. */
typedef struct {
    Arena *arena;
    Map entries;           /* lists of them, by the hash of a file's identity */
    size_t replaced_count; /* of the outputs that exist already */
    const char *refusal;   /* a sentence about the first file that was refused; null if none was */
} Ledger;

/* False if the file is refused. A null path is the standard input. */
bool ledger_add(Ledger *ledger, const char *path, FileRole role);

/* Whether two paths lead to one regular file, or would once it is written. */
bool is_same_file(const char *one, const char *other);

/* shader_files.c: whether the file has a shader's suffix and holds GLSL. */
bool is_shader_file(const char *path);

#endif
