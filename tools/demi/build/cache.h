/* What earlier builds made, and from what.
 *
 * A record is only a claim. The build checks its recipe, its inputs and its products before it skips a job. So a record
 * that is stale, or that another machine wrote, can do no harm, and nothing needs to be written in any order. */
#ifndef DEMI_DEMI_BUILD_CACHE_H
#define DEMI_DEMI_BUILD_CACHE_H

#include "demi/build/journal.h"

typedef struct Cache Cache;

typedef struct {
    /* For output.h. Once the cache is open, it is the same from build to build, and no other journal has it. */
    uint64_t tag;

    bool was_interrupted; /* the last build with this journal was killed */
    bool was_damaged;
} CacheState;

/* Until it is opened, a cache has no records and stores none. */
Cache *cache_new(void);

/* Reads every journal in the folder, and will add to the one of this name. If another build has that one, it calls
 * `on_wait` and waits. Returns false, with the reason in errno, if the folder cannot be written. The cache can still be
 * used then, but stores nothing. */
bool cache_open(Cache *cache, const char *folder, const char *name, void (*on_wait)(const char *folder));

/* The files that a cache of this name writes. */
Strings cache_paths(const char *folder, const char *name, Arena *arena);

/* Frees the cache. Returns false, with the reason in errno, if a record could not be stored. */
bool cache_close(Cache *cache);

/* Any thread may call the rest. */

CacheState cache_state(const Cache *cache);

/* Whether these probes, which are the record's, still find the record's inputs. */
typedef bool InputCheck(void *context, const Record *record, const Probes *probes);

/* Looks for a record with the name and recipe of `record`, whose inputs pass the check and whose products are intact in
 * `folder`. If there is one, it fills in the rest of `record` and returns its probes; otherwise it returns null.
 * `check` may be null. */
const Probes *cache_confirm(Cache *cache, Record *record, const char *folder, InputCheck *check, void *context,
                            Arena *arena);

/* The cache's one copy of the list of probes that has this text. It lasts until the cache is closed. */
const Probes *cache_keep_probes(Cache *cache, Bytes text);

/* The record's probes must have been kept. */
void cache_add(Cache *cache, const Record *record);

#endif
