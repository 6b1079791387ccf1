/* What earlier builds made, and from what.
 *
 * A record is only a claim. The build checks its recipe, its inputs and its products before it skips a job. So a record
 * that is stale, or that another machine wrote, can do no harm, and nothing needs to be written in any order. */
#ifndef DEMI_BATCH_CACHE_H
#define DEMI_BATCH_CACHE_H

#include "batch/journal.h"

typedef struct Cache Cache;

typedef struct {
    uint64_t tag; /* for output_write: the same from build to build, and for no other journal */
    bool was_interrupted, was_damaged;
} CacheState;

/* A cache with no files, which remembers nothing. */
Cache *cache_new(void);

/* Reads every journal in the folder, and will add to the one of this name. Waits while another build has that one, and
 * first calls `on_wait`. False, with the reason in errno, if the folder cannot be written; the cache still works. */
bool cache_open(Cache *cache, const char *folder, const char *name, void (*on_wait)(const char *folder));

/* Frees the cache. False, with the reason in errno, if a record could not be stored. */
bool cache_close(Cache *cache);

/* Any thread may call the rest. */

CacheState cache_state(const Cache *cache);

/* Whether the job that a record names would find the same inputs now. */
typedef bool InputCheck(void *context, const Record *record, const Probes *probes);

/* Looks for a record of this name and recipe, whose inputs pass the check and whose products are intact in `folder`.
 * Fills in the rest of `record` and returns its probes, or returns null. */
const Probes *cache_confirm(Cache *cache, Record *record, const char *folder, InputCheck *check, void *context,
                            Pool *pool);

/* The cache's own copy of a list, which lasts until it is closed. */
const Probes *cache_keep_probes(Cache *cache, const char *text, size_t size);

/* The record's probes must have been kept. */
void cache_add(Cache *cache, const Record *record);

#endif
