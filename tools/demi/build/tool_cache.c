/* The outputs of the tools that succeeded. When they pass the limit, all are dropped at once. */
#include "demi/build/tool_cache.h"

#include "support/digest.h"

enum { MOST_KEPT_BYTES = 16 << 20 };

typedef struct {
    Digest request; /* of the arguments and the input */
    Bytes bytes;
} KeptOutput;

struct ToolCache {
    Mutex *mutex; /* for the rest */
    Arena arena;
    DigestTable outputs;
    size_t kept_bytes;
};

ToolCache *tool_cache_new(void)
{
    ToolCache *cache = MEMORY_NEW(ToolCache, 1);
    *cache = (ToolCache){.mutex = memory_check(platform_new_mutex()), .arena = arena_new()};
    return cache;
}

void tool_cache_free(ToolCache *cache)
{
    digest_free_table(&cache->outputs);
    arena_release(&cache->arena);
    platform_free_mutex(cache->mutex);
    free(cache);
}

static Digest digest_of_request(const ChildRequest *request)
{
    Digester digester = digest_start();
    digest_add_digest(&digester, digest_of(request->input, request->input_size));
    for (const char *const *argument = request->arguments; *argument; argument++)
        digest_add_text(&digester, *argument);
    return digest_finish(&digester);
}

static bool find_output(ToolCache *cache, Digest request, ChildResult *result)
{
    platform_lock(cache->mutex);
    const KeptOutput *kept = digest_find(&cache->outputs, request);
    if (kept) {
        /* The caller frees a result, so it gets a copy. MEMORY_NEW leaves a zero after the last byte. */
        char *copy = MEMORY_NEW(char, kept->bytes.size);
        memcpy(copy, kept->bytes.data, kept->bytes.size);
        *result = (ChildResult){.end = CHILD_EXITED, .output = {copy, kept->bytes.size}};
    }
    platform_unlock(cache->mutex);
    return kept != NULL;
}

static void keep_output(ToolCache *cache, Digest request, const Contents *output)
{
    platform_lock(cache->mutex);
    if (cache->kept_bytes > MOST_KEPT_BYTES) {
        digest_free_table(&cache->outputs);
        arena_clear(&cache->arena);
        cache->kept_bytes = 0;
    }

    KeptOutput *kept = ARENA_NEW(&cache->arena, KeptOutput);
    kept->request = request;
    kept->bytes = (Bytes){arena_copy(&cache->arena, output->bytes, output->size), output->size};
    digest_put(&cache->outputs, kept);
    cache->kept_bytes += sizeof *kept + output->size;
    platform_unlock(cache->mutex);
}

bool tool_cache_run(ToolCache *cache, const ChildRequest *request, ChildResult *result)
{
    Digest key = digest_of_request(request);
    if (find_output(cache, key, result))
        return true;

    if (!platform_run(request, result))
        return false;
    if (result->end == CHILD_EXITED && result->code == 0)
        keep_output(cache, key, &result->output);
    return true;
}
