/* Tells whether two paths name one file, and whether their roles allow that. */
#include "support/ledger.h"

#include "base/path.h"
#include "support/platform.h"

enum { MOST_STEPS = 256 }; /* links and folders that are followed for one path */

/* A file that exists has an empty `rest`. Any other is known by the nearest folder that does, and the way from there.
 */
typedef struct {
    FileStatus status;
    const char *rest;
} Identity;

typedef struct Entry {
    Identity identity;
    FileRole role;
    const char *path;         /* null for the standard input */
    const struct Entry *next; /* with the same hash */
} Entry;

static const char role_names[][20] = {
    [ROLE_SOURCE] = "the source", [ROLE_INCLUDE] = "the included file", [ROLE_MANIFEST] = "the manifest",
    [ROLE_INPUT] = "the input",   [ROLE_OUTPUT] = "the output",         [ROLE_GLSL_OUTPUT] = "the output"};

static bool is_output(FileRole role)
{
    return role == ROLE_OUTPUT || role == ROLE_GLSL_OUTPUT;
}

/* Null if the links lead nowhere. */
static const char *follow_links(Arena *arena, const char *path)
{
    char *end = platform_follow_links(path);
    const char *copy = end ? arena_duplicate(arena, end) : NULL;
    free(end);
    return copy;
}

static const char *comparable_path(Arena *arena, const char *path)
{
    char *comparable = memory_check(platform_comparable_path(path));
    const char *copy = arena_duplicate(arena, comparable);
    free(comparable);
    return copy;
}

/* Fills in the identity, whose `rest` will have no links, "." or ".." in it. Returns the part of the path that exists,
 * or null if the path leads nowhere. */
static const char *resolve(Arena *arena, const char *path, Identity *identity, int steps)
{
    identity->rest = "";
    if (platform_status(path, &identity->status))
        return path;

    const char *target = steps < MOST_STEPS ? follow_links(arena, path) : NULL;
    if (!target)
        return NULL;

    const char *existing = resolve(arena, path_folder(arena, target), identity, steps + 1);
    const char *name = path_name(target), *rest = identity->rest;
    if (!existing || !*name || is_same_text(name, "."))
        return existing;

    if (*rest && is_same_text(name, "..")) {
        identity->rest = arena_string(arena, rest, (size_t)(path_name(rest) - rest) - 1);
        return existing;
    }

    /* A ".." after a folder that is yet to be made may have led back to where files exist. */
    if (!*rest) {
        const char *joined = path_join(arena, existing, name);
        if (!is_same_text(joined, target))
            return resolve(arena, joined, identity, steps + 1);
    }

    Text longer = {.arena = arena};
    text_format(&longer, "%s/%s", rest, name);
    identity->rest = text_string(&longer);
    return existing;
}

/* False for a device, a pipe, a folder or a path that leads nowhere. */
static bool identify(Arena *arena, const char *path, Identity *identity)
{
    *identity = (Identity){.rest = ""};
    bool is_known = path ? resolve(arena, path, identity, 0) != NULL : platform_status(NULL, &identity->status);
    if (!is_known)
        return false;
    if (!*identity->rest)
        return identity->status.kind == FILE_REGULAR;

    identity->rest = comparable_path(arena, identity->rest);
    return identity->status.kind == FILE_FOLDER;
}

static bool is_same_identity(const Identity *one, const Identity *other)
{
    return one->status.device == other->status.device && one->status.number == other->status.number &&
           is_same_text(one->rest, other->rest);
}

bool is_same_file(const char *one, const char *other)
{
    Arena arena = arena_new();
    Identity first, second;
    bool is_same =
        identify(&arena, one, &first) && identify(&arena, other, &second) && is_same_identity(&first, &second);
    arena_release(&arena);
    return is_same;
}

static uint64_t hash_of(const Identity *identity)
{
    static const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = (identity->status.device * odd ^ identity->status.number) * odd;
    for (const char *at = identity->rest; *at; at++)
        hash = (hash ^ (unsigned char)*at) * odd;
    return hash;
}

/* Of two entries for one file. */
static bool may_share(const Entry *first, const Entry *second)
{
    if (!is_output(first->role) && !is_output(second->role))
        return true;

    /* Outputs follow one another in a stream, and none replaces another. */
    bool are_outputs = is_output(first->role) && is_output(second->role);
    if (are_outputs && platform_is_stream(first->path) && platform_is_stream(second->path))
        return true;

    /* Another process may have replaced the first file since, and the system given its number to the second. */
    return !is_same_file(first->path, second->path);
}

/* Why the entry is refused, or null. `earlier` is any other entry for the same file. */
static const char *find_objection(Arena *arena, const Entry *entry, const Entry *earlier)
{
    if (earlier && !may_share(earlier, entry)) {
        const Entry *output = is_output(entry->role) ? entry : earlier;
        const Entry *other = output == entry ? earlier : entry;
        return arena_printf(arena, "the output '%s' would replace %s '%s'", output->path, role_names[other->role],
                            other->path ? other->path : "<stdin>");
    }

    bool exists = !*entry->identity.rest;
    if (entry->role == ROLE_OUTPUT && exists && is_shader_file(entry->path))
        return arena_printf(arena, "the output '%s' would replace a GLSL shader; delete that first if it is not wanted",
                            entry->path);
    return NULL;
}

bool ledger_add(Ledger *ledger, const char *path, FileRole role)
{
    Entry entry = {.role = role, .path = path};
    if (!identify(ledger->arena, path, &entry.identity))
        return true;
    ledger->replaced_count += is_output(role) && !*entry.identity.rest;

    MapValue *alike = map_slot(ledger->arena, &ledger->entries, hash_of(&entry.identity));
    const Entry *earlier = alike->pointer;
    while (earlier && !is_same_identity(&earlier->identity, &entry.identity))
        earlier = earlier->next;

    if (!earlier) {
        entry.path = path ? arena_duplicate(ledger->arena, path) : NULL;
        entry.next = alike->pointer;
        alike->pointer = arena_copy(ledger->arena, &entry, sizeof entry);
    }

    const char *objection = find_objection(ledger->arena, &entry, earlier);
    if (!ledger->refusal)
        ledger->refusal = objection;
    return !objection;
}
