/* A cache's folder has three files for each name: NAME.journal, NAME.lock, and NAME.busy while a build runs. Each shard
 * has a name of its own, so that shards can run at once, and their caches can be copied into one folder. A build reads
 * all the journals there, and writes only to its own. */
#include "demi/build/cache.h"

#include "base/path.h"

#include <assert.h>
#include <errno.h>
#include <time.h>

#define JOURNAL_SUFFIX ".journal"

/* The order of cache_paths. */
enum { PATH_JOURNAL, PATH_LOCK, PATH_BUSY, PATH_COUNT };

typedef struct {
    Probes probes;
    bool is_stored; /* in our own journal */
} KeptProbes;

typedef struct {
    Contents contents;
    int64_t changed; /* when the file last did */
    bool is_ours;
} Journal;

/* One journal's latest record of a job. It is decoded only when it is needed. */
typedef struct Claim {
    Digest name;
    Cursor body;
    const Journal *journal;
    const struct Claim *next; /* about the same job, from a journal that was read earlier */
} Claim;

struct Cache {
    /* These do not change once the cache is open. */
    CacheState state;
    VECTOR(Journal *) journals;
    DigestTable claims;
    size_t our_record_count; /* in our journal, as it was read */
    size_t our_claim_count;  /* of those records, the ones that no later one replaced */
    FileLock *lock;
    const char *busy_path;

    Mutex *mutex; /* for the rest */
    Arena arena;
    DigestTable probes; /* of KeptProbes */
    OpenFile *file;     /* our journal; null if nothing is stored */
    Text entries;       /* what cache_add is about to append */
    int error;          /* of the first failure to append, or 0 */
};

/* With no lock file to take a tag from, a process makes up one that another is unlikely to have. */
static uint64_t random_tag(const Cache *cache)
{
    Digester digester = digest_start();
    digest_add_number(&digester, (uint64_t)(platform_seconds() * 1e9));
    digest_add_number(&digester, (uint64_t)time(NULL));
    digest_add_number(&digester, (uintptr_t)cache);
    return digest_finish(&digester).low;
}

Cache *cache_new(void)
{
    Cache *cache = MEMORY_NEW(Cache, 1);
    cache->state.tag = random_tag(cache);
    cache->mutex = memory_check(platform_new_mutex());
    cache->arena = arena_new();
    cache->entries = (Text){.arena = &cache->arena};
    return cache;
}

CacheState cache_state(const Cache *cache)
{
    return cache->state;
}

Strings cache_paths(const char *folder, const char *name, Arena *arena)
{
    static const char suffixes[PATH_COUNT][sizeof JOURNAL_SUFFIX] = {
        [PATH_JOURNAL] = JOURNAL_SUFFIX,
        [PATH_LOCK] = ".lock",
        [PATH_BUSY] = ".busy",
    };
    const char *stem = path_join(arena, folder, name);

    Strings paths = {0};
    for (size_t i = 0; i < PATH_COUNT; i++)
        VECTOR_PUSH(arena, paths, arena_printf(arena, "%s%s", stem, suffixes[i]));
    return paths;
}

/* Lists of probes */

static KeptProbes *keep_probes(Cache *cache, Probes probes)
{
    KeptProbes *kept = digest_find(&cache->probes, probes.digest);
    if (kept)
        return kept;

    kept = ARENA_NEW(&cache->arena, KeptProbes);
    kept->probes = probes;
    kept->probes.text = arena_string(&cache->arena, probes.text, probes.size);
    digest_put(&cache->probes, kept);
    return kept;
}

const Probes *cache_keep_probes(Cache *cache, Bytes text)
{
    Probes probes = {.digest = digest_of(text.data, text.size), .text = text.data, .size = text.size};

    platform_lock(cache->mutex);
    const KeptProbes *kept = keep_probes(cache, probes);
    platform_unlock(cache->mutex);
    return &kept->probes;
}

static const Probes *probes_of_record(Cache *cache, const Record *record)
{
    platform_lock(cache->mutex);
    const KeptProbes *kept = digest_find(&cache->probes, record->probes);
    platform_unlock(cache->mutex);

    assert(kept);
    return &kept->probes;
}

/* Reading journals */

static void add_claim(Cache *cache, const Journal *journal, Digest name, Cursor body)
{
    if (journal->is_ours)
        cache->our_record_count++;

    Claim *earlier = digest_find(&cache->claims, name);
    if (earlier && earlier->journal == journal) {
        earlier->body = body;
        return;
    }

    Claim *claim = ARENA_NEW(&cache->arena, Claim);
    *claim = (Claim){.name = name, .body = body, .journal = journal, .next = earlier};
    digest_put(&cache->claims, claim);
    if (journal->is_ours)
        cache->our_claim_count++;
}

static bool read_probes(Cache *cache, const Journal *journal, Cursor body)
{
    Probes probes;
    if (!journal_read_probes(body, &probes))
        return false;

    KeptProbes *kept = keep_probes(cache, probes);
    kept->is_stored |= journal->is_ours;
    return true;
}

static bool read_record(Cache *cache, const Journal *journal, Cursor body, Arena *scratch)
{
    Record record;
    if (!journal_read_record(body, &record, scratch))
        return false;
    if (!digest_find(&cache->probes, record.probes))
        return false;

    add_claim(cache, journal, record.name, body);
    return true;
}

static bool read_entries(Cache *cache, const Journal *journal, Arena *scratch)
{
    const unsigned char *bytes = (const unsigned char *)journal->contents.bytes;
    Cursor cursor = {bytes, bytes + journal->contents.size};
    if (!journal_read_heading(&cursor))
        return false;

    while (cursor.next < cursor.end) {
        EntryKind kind;
        Cursor body;
        if (!journal_read_entry(&cursor, &kind, &body))
            return false;

        bool is_read =
            kind == ENTRY_PROBES ? read_probes(cache, journal, body) : read_record(cache, journal, body, scratch);
        if (!is_read)
            return false;
        arena_clear(scratch);
    }
    return true;
}

/* Returns false if the journal is missing or damaged. The entries that come before the damage are kept. */
static bool read_journal(Cache *cache, const char *path, bool is_ours)
{
    FileStatus status;
    if (!platform_status(path, &status) || status.kind != FILE_REGULAR)
        return false;

    Journal *journal = ARENA_NEW(&cache->arena, Journal);
    *journal = (Journal){.changed = status.changed, .is_ours = is_ours};
    VECTOR_PUSH(&cache->arena, cache->journals, journal);
    if (!platform_read(path, &journal->contents))
        return false;

    Arena scratch = arena_new();
    bool is_whole = read_entries(cache, journal, &scratch);
    arena_release(&scratch);
    return is_whole;
}

static void read_other_journals(Cache *cache, const char *folder, const char *our_name)
{
    char **names = platform_list_folder(folder);
    if (!names)
        return;

    for (size_t i = 0; names[i]; i++)
        if (path_has_suffix(names[i], JOURNAL_SUFFIX) && !is_same_text(names[i], our_name))
            read_journal(cache, path_join(&cache->arena, folder, names[i]), false);
    platform_free_names(names);
}

/* Writing our journal */

/* Adds the record, after its probes if our journal lacks them. */
static void add_entries(Cache *cache, Text *journal, const Record *record)
{
    KeptProbes *kept = digest_find(&cache->probes, record->probes);
    assert(kept);
    if (!kept->is_stored)
        journal_add_probes(journal, &kept->probes);
    kept->is_stored = true;

    journal_add_record(journal, record);
}

/* Each record is written at once, so that a build that is killed loses only the jobs in hand. */
void cache_add(Cache *cache, const Record *record)
{
    platform_lock(cache->mutex);
    if (cache->file && !cache->error) {
        Text *entries = &cache->entries;
        entries->bytes.count = 0;
        add_entries(cache, entries, record);
        if (!platform_append(cache->file, entries->bytes.items, entries->bytes.count))
            cache->error = errno;
    }
    platform_unlock(cache->mutex);
}

/* Writes our journal anew, without its damage and the records that later ones have replaced. */
static bool rewrite_journal(Cache *cache, const char *path)
{
    for (size_t i = 0; i < cache->probes.capacity; i++) {
        KeptProbes *kept = cache->probes.slots[i];
        if (kept)
            kept->is_stored = false;
    }

    OutputStream stream;
    output_open(&stream, path, cache->state.tag);
    text_add(&stream.text, JOURNAL_HEADING);

    Arena scratch = arena_new();
    for (size_t i = 0; i < cache->claims.capacity; i++) {
        const Claim *claim = cache->claims.slots[i];
        if (!claim || !claim->journal->is_ours)
            continue;

        Record record;
        if (journal_read_record(claim->body, &record, &scratch))
            add_entries(cache, &stream.text, &record);
        output_drain(&stream);
        arena_clear(&scratch);
    }

    arena_release(&scratch);
    return output_close(&stream, NULL);
}

/* Opening and closing */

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

    /* Only one process holds this lock at a time, so the file's identity makes a tag that no other process is using. */
    uint64_t identity[] = {status.device, status.number};
    cache->state.tag = digest_of(identity, sizeof identity).low;
    return true;
}

static bool file_exists(const char *path)
{
    FileStatus status;
    return platform_status(path, &status);
}

/* A build removes NAME.busy when it ends, so one that is found here was left by a build that was killed. */
static void mark_busy(Cache *cache, const char *busy_path, const char *journal_path)
{
    cache->busy_path = busy_path;
    cache->state.was_interrupted = file_exists(busy_path);
    if (cache->state.was_interrupted)
        output_remove_temporary(journal_path, cache->state.tag);
    else
        platform_close(platform_open(busy_path, OPEN_APPEND));
}

bool cache_open(Cache *cache, const char *folder, const char *name, void (*on_wait)(const char *folder))
{
    Strings paths = cache_paths(folder, name, &cache->arena);
    const char *journal_path = paths.items[PATH_JOURNAL];
    if (!take_lock(cache, folder, paths.items[PATH_LOCK], on_wait))
        return false;
    mark_busy(cache, paths.items[PATH_BUSY], journal_path);

    /* Ours is read last, so that its claims are tried first. */
    read_other_journals(cache, folder, path_name(journal_path));
    bool is_whole = read_journal(cache, journal_path, true);
    cache->state.was_damaged = !is_whole && file_exists(journal_path);

    bool is_mostly_replaced = cache->our_record_count > 2 * cache->our_claim_count;
    if ((!is_whole || is_mostly_replaced) && !rewrite_journal(cache, journal_path))
        return false;

    cache->file = platform_open(journal_path, OPEN_APPEND);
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
    platform_free_mutex(cache->mutex);
    arena_release(&cache->arena);
    free(cache);

    errno = error;
    return !error;
}

/* Checking claims */

/* Whether all the record's products are intact. If any was only moved or touched, the record is stored again with the
 * new stamps, so that the next build need not read the files. */
static bool confirm_products(Cache *cache, const Journal *journal, Record *record, const char *folder, Arena *arena)
{
    bool has_new_stamp = false;
    for (size_t i = 0; i < record->products.count; i++) {
        Product *product = &record->products.items[i];
        uint64_t stored_stamp = product->state.stamp;
        if (!output_is_intact(path_join(arena, folder, product->path), &product->state, journal->changed))
            return false;
        has_new_stamp |= product->state.stamp != stored_stamp;
    }

    if (has_new_stamp)
        cache_add(cache, record);
    return true;
}

const Probes *cache_confirm(Cache *cache, Record *record, const char *folder, InputCheck *check, void *context,
                            Arena *arena)
{
    for (const Claim *claim = digest_find(&cache->claims, record->name); claim; claim = claim->next) {
        Record claimed;
        if (!journal_read_record(claim->body, &claimed, arena) || !digest_is_same(claimed.recipe, record->recipe))
            continue;

        const Probes *probes = probes_of_record(cache, &claimed);
        if (check && !check(context, &claimed, probes))
            continue;

        if (confirm_products(cache, claim->journal, &claimed, folder, arena)) {
            *record = claimed;
            return probes;
        }
    }
    return NULL;
}
