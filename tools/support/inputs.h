/* What jobs depend on beside their sources: the files that they include, and the programs that they run. Each is read
 * once, by whichever thread first asks for it, so all jobs see the same bytes. */
#ifndef DEMI_SUPPORT_INPUTS_H
#define DEMI_SUPPORT_INPUTS_H

#include "support/digest.h"
#include "support/platform.h"

typedef struct {
    Digest key; /* digest_of_text of its path */
    int error;  /* why it could not be read, or 0 */
    Contents contents;
    char identity[40]; /* the same for all the paths of one file */
    Digest digest;     /* of the bytes, or of the error */
} InputFile;

/* Reads a file that is not to be shared. Free its contents afterwards. */
InputFile input_file_read(const char *path);

/* The digest of a program's bytes. It is zero if `path` is null, which stands for a program that was not found. */
Digest digest_of_program(const char *path);

/* A probe is something that a job looked for, whether or not it was found. It is a string: one of these characters, and
 * then the file's path or the program's name, as the job spelled it. */
enum { PROBE_FILE = 'f', PROBE_PROGRAM = 'p' };

/* All the probes of a job. */
typedef struct {
    Digest digest;    /* of the text */
    const char *text; /* one probe after another, each with its terminating zero */
    size_t size;
} Probes;

/* These return null when there is no such probe. */
const char *probes_first(const Probes *probes);
const char *probes_next(const Probes *probes, const char *probe);

static inline const char *probe_name(const char *probe)
{
    return probe + 1;
}

typedef struct {
    Mutex *mutex; /* for the rest */
    Arena arena;
    DigestTable table; /* of InputFile */
    Strings paths;     /* of the files that have been asked for, found or not */
} Inputs;

Inputs inputs_start(void);
void inputs_free(Inputs *inputs);

/* Never null: a file that cannot be read has an `error`. It lasts until the inputs are freed. */
const InputFile *inputs_get(Inputs *inputs, const char *path);

/* A digest of what the probes find, for a job that runs in `folder`. */
Digest inputs_digest(Inputs *inputs, const char *folder, const Probes *probes, Arena *scratch);

#endif
