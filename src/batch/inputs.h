/* The files that jobs include. Each is read once, by whichever thread first asks, so all jobs see the same bytes. */
#ifndef DEMI_BATCH_INPUTS_H
#define DEMI_BATCH_INPUTS_H

#include "batch/digest.h"
#include "platform/platform.h"

typedef struct {
    Digest path; /* the table's key */
    int error;   /* why it could not be read, or 0 */
    Contents contents;
    Digest digest; /* of the bytes, or of the error */
} InputFile;

/* Free its contents afterwards. */
InputFile input_file_read(const char *path);

enum { PROBE_FILE = 'f', PROBE_PROGRAM = 'p' };

/* What a job looked for, found or not: for each, its kind, its path or name as the job spelled it, and a zero. */
typedef struct {
    Digest digest; /* of the text */
    const char *text;
    size_t size;
} Probes;

/* Moves to the next probe, or from null to the first. False past the last. */
static inline bool probes_next(const Probes *probes, const char **probe)
{
    *probe = *probe ? *probe + strlen(*probe) + 1 : probes->text;
    return *probe < probes->text + probes->size;
}

/* Stands for a program's bytes, or for their absence if `path` is null. Frees `path`. */
Digest digest_of_program(char *path);

typedef struct {
    Mutex *mutex;
    Pool pool;
    DigestTable table;
} Inputs;

Inputs inputs_start(void);
void inputs_free(Inputs *inputs);
const InputFile *inputs_get(Inputs *inputs, const char *path);

/* Stands for what a job that runs in `folder` finds. */
Digest inputs_digest(Inputs *inputs, const char *folder, const Probes *probes, Pool *scratch);

#endif
