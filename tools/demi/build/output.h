/* Writing the build's files, and telling later whether they have changed. A file is replaced whole or not at all, and
 * is left untouched if it already has the right bytes. A failure leaves its reason in errno.
 *
 * A file is written under a temporary name that has a `tag` in it. Processes that run at once need different tags. */
#ifndef DEMI_DEMI_BUILD_OUTPUT_H
#define DEMI_DEMI_BUILD_OUTPUT_H

#include "support/digest.h"
#include "support/platform.h"

typedef struct {
    Digest digest;
    uint64_t size;
    uint64_t stamp; /* a hash of the file's identity and times; 0 if they are not known */
} FileState;

/* As `trusted_before`, it has the file read whatever its stamp. */
enum { TRUST_NO_STAMP = 0 };

/* Whether the file still has the bytes that the state describes. This also brings the state's stamp up to date.
 *
 * The file is not read if its stamp is the same and it last changed before `trusted_before`, the time when the stamp
 * was stored. A file that is no older than that could have changed again within one tick of the clock. */
bool output_is_intact(const char *path, FileState *state, int64_t trusted_before);

/* Makes the file's folders too, and describes the file in `state`. */
bool output_write(const char *path, uint64_t tag, const void *bytes, size_t size, FileState *state);

/* Removes the temporary file that a process with this tag may have left for this path when it was killed. */
void output_remove_temporary(const char *path, uint64_t tag);

/* A file that may be too large to hold whole. Add to `text`, and call output_drain now and then. A failure is reported
 * when the stream is closed. It points into itself, so it must not be moved. */
typedef struct {
    Text text; /* what has not been written yet */

    /* The rest is output.c's. */
    Arena arena;
    const char *path;      /* after following links */
    const char *temporary; /* null if the file is written in place */
    OpenFile *file;
    Digester digester;
    int error; /* of the first failure, or 0 */
} OutputStream;

void output_open(OutputStream *stream, const char *path, uint64_t tag);

/* Writes the text and empties it, if there is enough to be worth a system call. */
void output_drain(OutputStream *stream);

/* One of these ends the stream. The first puts the file in its place, and describes it in `state` unless that is null.
 * The second leaves the earlier file as it is. */
bool output_close(OutputStream *stream, FileState *state);
void output_abandon(OutputStream *stream);

#endif
