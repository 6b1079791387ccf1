/* The bytes of a cache's journal: a heading, and then entries that each carry their own checksum. docs/build.md gives
 * the format. */
#ifndef DEMI_BATCH_JOURNAL_H
#define DEMI_BATCH_JOURNAL_H

#include "batch/inputs.h"
#include "batch/output.h"

#define JOURNAL_HEADING "demi-cache 1\n"

typedef struct {
    const char *path; /* from the output folder */
    FileState state;
} Product;

/* A claim that a recipe, with certain inputs, gives files with certain bytes. */
typedef struct {
    Digest name;   /* of the job's output */
    Digest recipe; /* of the compiler, the flags and the source */
    Digest probes; /* which list of them */
    Digest inputs; /* inputs_digest of the probes */
    LIST(Product) products;
} Record;

typedef enum { ENTRY_PROBES = 'P', ENTRY_RECORD = 'R' } EntryKind;

/* What is left to read of a journal or an entry. */
typedef struct {
    const unsigned char *next, *end;
} Cursor;

void journal_add_probes(String *journal, const Probes *probes);
void journal_add_record(String *journal, const Record *record);

/* Each of these moves on and returns true, unless the bytes are damaged. What they give points into the journal. */
bool journal_read_heading(Cursor *journal);
bool journal_read_entry(Cursor *journal, EntryKind *kind, Cursor *body);
bool journal_read_probes(Cursor body, Probes *probes);
bool journal_read_record(Cursor body, Record *record, Pool *pool);

#endif
