/* Writing the build's files, and knowing them again. A file is replaced whole or not at all, and is left untouched if
 * it already has the right bytes. A failure leaves its reason in errno. */
#ifndef DEMI_BATCH_OUTPUT_H
#define DEMI_BATCH_OUTPUT_H

#include "batch/digest.h"
#include "platform/platform.h"

typedef struct {
    Digest digest;
    uint64_t size;
    uint64_t stamp; /* stands for the file's identity and times; 0 if they are not known */
} FileState;

/* Whether the file still has those bytes. It is read only if its stamp has changed, or if it changed at or after the
 * time `trusted_before`, when a further change might have left the same stamp. Brings the stamp up to date. */
bool output_is_intact(const char *path, FileState *state, int64_t trusted_before);

/* `tag` goes into the temporary file's name, and no two processes that run at once may have the same. */
bool output_write(const char *path, uint64_t tag, const void *bytes, size_t size, FileState *state);

/* Removes the temporary file that a process with this tag left when it was killed. */
void output_clear_up(const char *path, uint64_t tag);

/* Writing a file too large to hold whole. Add to `text`, and call output_drain now and then. */
typedef struct {
    String text;
    Pool pool;
    const char *path, *temporary;
    OpenFile *file;
    Digester digester;
    int error;
} OutputStream;

OutputStream output_open(const char *path, uint64_t tag);
void output_drain(OutputStream *stream);

/* Setting `error` first abandons the file. */
bool output_close(OutputStream *stream, FileState *state);

#endif
