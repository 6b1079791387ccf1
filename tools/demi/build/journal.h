/* The bytes of a journal, the file in which a cache keeps its records. Entries are only ever appended, and each has its
 * own checksum, so those that come before any damage can still be used.
 *
 * A number is 64 bits, little-endian. A digest (support/digest.h) is two numbers, its low half first. A path or a name
 * ends with a zero byte. A journal is the line JOURNAL_HEADING, followed by any number of entries:
 *
 *     number    the size of the kind and the body together
 *     number    the checksum: the low half of the digest of the kind and the body
 *     byte      the kind, 'P' or 'R'
 *     ...       the body
 *
 * The body of a 'P' entry is a list of probes, which is what a job looked for: 'f' and the path of each include that it
 * tried, and 'p' and the name of each program that it ran. All the records that have the same list share one entry,
 * which comes before them.
 *
 * The body of an 'R' entry is a Record:
 *
 *     digest    name
 *     digest    recipe
 *     digest    probes, which is the digest of the body of a 'P' entry
 *     digest    inputs
 *
 * and then for each of its products, of which there is at least one:
 *
 *     digest    of the file's bytes
 *     number    its size
 *     number    its stamp
 *     path */
#ifndef DEMI_DEMI_BUILD_JOURNAL_H
#define DEMI_DEMI_BUILD_JOURNAL_H

#include "demi/build/output.h"
#include "support/inputs.h"

#define JOURNAL_HEADING "demi-cache 1\n"

/* A file that a job wrote. */
typedef struct {
    const char *path; /* absolute, or relative to the output folder */
    FileState state;
} Product;

/* A claim that a recipe, with certain inputs, gives files with certain bytes. */
typedef struct {
    Digest name;   /* of the path of the job's output */
    Digest recipe; /* of the compiler, the flags and the source */
    Digest probes; /* of the list of what the job looked for */
    Digest inputs; /* of what those probes found, by inputs_digest */
    VECTOR(Product) products;
} Record;

typedef enum { ENTRY_PROBES = 'P', ENTRY_RECORD = 'R' } EntryKind;

/* What is left to read of a journal or of an entry's body. */
typedef struct {
    const unsigned char *next, *end;
} Cursor;

/* Each of these adds one entry. */
void journal_add_probes(Text *journal, const Probes *probes);
void journal_add_record(Text *journal, const Record *record);

/* These return false if the bytes are damaged. What they give points into the journal. */
bool journal_read_heading(Cursor *journal);
bool journal_read_entry(Cursor *journal, EntryKind *kind, Cursor *body);
bool journal_read_probes(Cursor body, Probes *probes);
bool journal_read_record(Cursor body, Record *record, Arena *arena);

#endif
