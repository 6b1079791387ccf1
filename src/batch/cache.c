/* A folder has three files for each name: NAME.journal, NAME.lock, and NAME.busy while a build runs. Each shard has a
 * name of its own, so that shards can run at once, and their caches be copied into one folder. */
#include "batch/cache.h"

#include "batch/path.h"

#include <errno.h>
#include <time.h>

#define JOURNAL_SUFFIX ".journal"

typedef struct {
    Probes probes;
    bool is_stored; /* in our journal */
} KeptProbes;

typedef struct {
    Contents contents;
    int64_t changed;
    bool is_ours;
} Journal;

/* A journal's latest record of a job. */
typedef struct Claim {
    Digest name;
    Cursor body;
    const Journal *journal;
    const struct Claim *next; /* of another journal */
} Claim;

struct Cache {
    Pool pool;
    CacheState state;
    LIST(Journal *) journals;
    DigestTable claims; /* does not change once the cache is open */
    size_t our_records, our_claims;
    FileLock *lock;
    const char *busy_path;

    Mutex *mutex; /* for the pool and the rest */
    DigestTable probes;
    OpenFile *file;
    String pending;
    int error;
};

Cache *cache_new(void)
{
    Cache *cache = MEMORY_NEW(Cache, 1);
    cache->mutex = memory_check(platform_new_mutex());
    Digester digester = digest_start();
    digest_add_number(&digester, (uint64_t)(platform_seconds() * 1e9));
    digest_add_number(&digester, (uint64_t)time(NULL));
    digest_add_number(&digester, (uintptr_t)cache);
    cache->state.tag = digest_finish(&digester).low;
    return cache;
}

CacheState cache_state(const Cache *cache)
{
    return cache->state;
}

static KeptProbes *keep(Cache *cache, Probes probes)
{
    KeptProbes *kept = digest_find(&cache->probes, probes.digest);
    if (!kept) {
        probes.text = pool_text(&cache->pool, probes.text, probes.size);
        kept = pool_copy(&cache->pool, &(KeptProbes){probes, false}, sizeof *kept);
        digest_put(&cache->probes, kept);
    }
    return kept;
}

static void add_claim(Cache *cache, const Journal *journal, Digest name, Cursor body)
{
    Claim *claim = digest_find(&cache->claims, name);
    if (!claim || claim->journal != journal) {
        claim = pool_copy(&cache->pool, &(Claim){.name = name, .journal = journal, .next = claim}, sizeof *claim);
        digest_put(&cache->claims, claim);
        cache->our_claims += journal->is_ours;
    }
    claim->body = body;
    cache->our_records += journal->is_ours;
}

static bool read_entry(Cache *cache, const Journal *journal, Cursor *cursor, Pool *scratch)
{
    EntryKind kind;
    Cursor body;
    Probes probes;
    Record record;
    if (!journal_read_entry(cursor, &kind, &body))
        return false;
    if (kind == ENTRY_PROBES) {
        if (!journal_read_probes(body, &probes))
            return false;
        keep(cache, probes)->is_stored |= journal->is_ours;
        return true;
    }
    if (!journal_read_record(body, &record, scratch) || !digest_find(&cache->probes, record.probes))
        return false;
    add_claim(cache, journal, record.name, body);
    return true;
}

/* Keeps the entries before any damage. False if there is some, or no journal. */
static bool read_journal(Cache *cache, const char *path, bool is_ours)
{
    FileStatus status;
    if (!platform_status(path, &status) || status.kind != FILE_REGULAR)
        return false;
    Journal *journal =
        pool_copy(&cache->pool, &(Journal){.changed = status.changed, .is_ours = is_ours}, sizeof *journal);
    LIST_ADD(&cache->pool, cache->journals, journal);
    if (!platform_read(path, &journal->contents))
        return false;
    const unsigned char *bytes = (const unsigned char *)journal->contents.bytes;
    Cursor cursor = {bytes, bytes + journal->contents.size};
    Pool scratch = {0};
    bool is_whole = journal_read_heading(&cursor);
    for (; is_whole && cursor.next < cursor.end; pool_clear(&scratch))
        is_whole = read_entry(cache, journal, &cursor, &scratch);
    pool_free(&scratch);
    return is_whole;
}

static void read_other_journals(Cache *cache, const char *folder, const char *ours)
{
    char **names = platform_list_folder(folder);
    for (char **name = names; name && *name; name++) {
        const char *suffix = strrchr(*name, '.');
        if (suffix && is_same(suffix, JOURNAL_SUFFIX) && !is_same(*name, ours))
            read_journal(cache, path_join(&cache->pool, folder, *name), false);
    }
    platform_free_names(names);
}

static void add_entries(Cache *cache, String *journal, const Record *record)
{
    KeptProbes *kept = digest_find(&cache->probes, record->probes);
    if (!kept->is_stored)
        journal_add_probes(journal, &kept->probes);
    kept->is_stored = true;
    journal_add_record(journal, record);
}

/* Writes our journal anew, without its damage and the records that later ones have replaced. */
static bool rewrite(Cache *cache, const char *path)
{
    for (size_t i = 0; i < cache->probes.capacity; i++)
        if (cache->probes.slots[i])
            ((KeptProbes *)cache->probes.slots[i])->is_stored = false;
    OutputStream stream = output_open(path, cache->state.tag);
    string_add(&stream.text, JOURNAL_HEADING);
    Pool scratch = {0};
    for (size_t i = 0; i < cache->claims.capacity; i++, pool_clear(&scratch)) {
        const Claim *claim = cache->claims.slots[i];
        Record record;
        if (claim && claim->journal->is_ours && journal_read_record(claim->body, &record, &scratch))
            add_entries(cache, &stream.text, &record);
        output_drain(&stream);
    }
    pool_free(&scratch);
    return output_close(&stream, &(FileState){0});
}

static bool take_lock(Cache *cache, const char *folder, const char *path, void (*on_wait)(const char *folder))
{
    if (!platform_make_folders(folder))
        return false;
    cache->lock = platform_try_lock_file(path);
    if (!cache->lock && errno == EAGAIN) {
        on_wait(folder);
        cache->lock = platform_lock_file(path);
    }
    FileStatus status;
    if (!cache->lock || !platform_status(path, &status))
        return false;
    cache->state.tag = digest_of((uint64_t[]){status.device, status.number}, 2 * sizeof(uint64_t)).low;
    return true;
}

bool cache_open(Cache *cache, const char *folder, const char *name, void (*on_wait)(const char *folder))
{
    Pool *pool = &cache->pool;
    const char *stem = path_join(pool, folder, name), *path = pool_format(pool, "%s" JOURNAL_SUFFIX, stem);
    if (!take_lock(cache, folder, pool_format(pool, "%s.lock", stem), on_wait))
        return false;
    FileStatus status;
    cache->busy_path = pool_format(pool, "%s.busy", stem);
    cache->state.was_interrupted = platform_status(cache->busy_path, &status);
    if (cache->state.was_interrupted)
        output_clear_up(path, cache->state.tag);
    else
        platform_close(platform_open(cache->busy_path, OPEN_APPEND));

    /* Ours is read last, so that its claims are tried first. */
    read_other_journals(cache, folder, path_name(path));
    bool is_whole = read_journal(cache, path, true);
    cache->state.was_damaged = !is_whole && platform_status(path, &status);
    if ((!is_whole || cache->our_records > 2 * cache->our_claims) && !rewrite(cache, path))
        return false;
    cache->file = platform_open(path, OPEN_APPEND);
    return cache->file != NULL;
}

bool cache_close(Cache *cache)
{
    int error = platform_close(cache->file) ? cache->error : errno;
    if (cache->busy_path)
        platform_remove_tree(cache->busy_path);
    platform_unlock_file(cache->lock);
    for (size_t i = 0; i < cache->journals.count; i++)
        free(cache->journals.items[i]->contents.bytes);
    digest_free_table(&cache->claims);
    digest_free_table(&cache->probes);
    buffer_free(&cache->pending);
    platform_free_mutex(cache->mutex);
    pool_free(&cache->pool);
    free(cache);
    errno = error;
    return !error;
}

const Probes *cache_keep_probes(Cache *cache, const char *text, size_t size)
{
    Probes probes = {digest_of(text, size), text, size};
    platform_lock(cache->mutex);
    const KeptProbes *kept = keep(cache, probes);
    platform_unlock(cache->mutex);
    return &kept->probes;
}

/* Each record is written at once, so that a build that is killed loses only the jobs in hand. */
void cache_add(Cache *cache, const Record *record)
{
    platform_lock(cache->mutex);
    if (cache->file && !cache->error) {
        cache->pending.size = 0;
        add_entries(cache, &cache->pending, record);
        if (!platform_append(cache->file, cache->pending.bytes, cache->pending.size))
            cache->error = errno;
    }
    platform_unlock(cache->mutex);
}

/* Files that were only moved or touched are recorded again, so that the next build need not read them. */
static bool has_products(Cache *cache, const Journal *journal, Record *record, const char *folder, Pool *pool)
{
    bool has_new_stamp = false;
    for (size_t i = 0; i < record->products.count; i++) {
        Product *product = &record->products.items[i];
        uint64_t stamp = product->state.stamp;
        if (!output_is_intact(path_join(pool, folder, product->path), &product->state, journal->changed))
            return false;
        has_new_stamp |= product->state.stamp != stamp;
    }
    if (has_new_stamp)
        cache_add(cache, record);
    return true;
}

const Probes *cache_confirm(Cache *cache, Record *record, const char *folder, InputCheck *check, void *context,
                            Pool *pool)
{
    for (const Claim *claim = digest_find(&cache->claims, record->name); claim; claim = claim->next) {
        Record claimed;
        if (!journal_read_record(claim->body, &claimed, pool) || !digest_is_same(claimed.recipe, record->recipe))
            continue;
        platform_lock(cache->mutex);
        const KeptProbes *kept = digest_find(&cache->probes, claimed.probes);
        platform_unlock(cache->mutex);
        if ((!check || check(context, &claimed, &kept->probes)) &&
            has_products(cache, claim->journal, &claimed, folder, pool)) {
            *record = claimed;
            return &kept->probes;
        }
    }
    return NULL;
}
