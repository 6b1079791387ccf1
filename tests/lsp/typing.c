/* Types each example shader a character at a time, with requests at random places. Each must be answered, and the
 * server must hold no more memory afterwards than it did for the whole text before. DEMI_SEED chooses other places. */
#include "expect.h"

#include "base/path.h"
#include "support/platform.h"

#if defined(__SANITIZE_ADDRESS__)
#define HAS_SANITIZER 1
#elif defined(__has_feature)
#define HAS_SANITIZER (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define HAS_SANITIZER 0
#endif

#if HAS_SANITIZER
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gcc has no header for it */
size_t __sanitizer_get_current_allocated_bytes(void);

static size_t bytes_in_use(void)
{
    return __sanitizer_get_current_allocated_bytes();
}
#else
#include <malloc.h>

static size_t bytes_in_use(void)
{
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}
#endif

/* malloc's own rounding varies. A leak of its smallest block with each character would be more than this. */
enum { SLACK_BYTES = 8192 };

static const char *const methods[] = {
    "textDocument/hover",      "textDocument/definition",     "textDocument/references",
    "textDocument/rename",     "textDocument/completion",     "textDocument/signatureHelp",
    "textDocument/codeAction", "textDocument/documentSymbol", "textDocument/semanticTokens/full"};

static uint32_t random_below(uint64_t *state, size_t bound)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*state >> 33) % bound);
}

/* Half are at the end of what has been typed. The rest are anywhere, even past the end of a line or of the text. */
static void ask_at_random(Client *client, const char *uri, uint64_t *state, int last_line)
{
    bool is_at_end = random_below(state, 2);
    int line = is_at_end ? last_line : (int)random_below(state, (size_t)last_line + 2);
    int character = is_at_end ? 1000 : (int)random_below(state, 60);
    const char *method = methods[random_below(state, COUNT_OF(methods))];

    json_t *position = json_pack("{sisi}", "line", line, "character", character);
    json_t *reply = client_request(client, method,
                                   json_pack("{s{ss}s{sOsO}soss}", "textDocument", "uri", uri, "range", "start",
                                             position, "end", position, "position", position, "newName", "renamed"));

    /* Only a rename may be refused. */
    const json_t *code = json_object_get(reply, "code");
    if (code && json_integer_value(code) != ERROR_FAILED)
        ck_abort_msg("%s: %s", method, client_show(client, reply));
}

/* The first `size` bytes go in. The last `kept` stay after them, as when one types in the middle of a file. */
static void set_text(Client *client, const char *uri, Contents whole, size_t size, size_t kept)
{
    Arena arena = arena_new();
    client_edit(client, uri, arena_printf(&arena, "%.*s%s", (int)size, whole.bytes, whole.bytes + whole.size - kept));
    arena_release(&arena);
}

static void type_example(const char *name, uint64_t *state)
{
    Client *client = client_start(NULL, NULL);
    const char *uri = client_uri(client, name);
    Contents whole;
    ck_assert(platform_read(path_join(&client->arena, EXAMPLES, name), &whole));

    client_edit(client, uri, whole.bytes);
    size_t before = bytes_in_use();

    int last_line = 0;
    for (size_t size = 1; size <= whole.size; size++) {
        size_t kept = random_below(state, 4) ? 0 : random_below(state, whole.size - size + 1);
        last_line += whole.bytes[size - 1] == '\n';
        set_text(client, uri, whole, size, kept);
        ask_at_random(client, uri, state, last_line);
    }

    client_edit(client, uri, whole.bytes);
    size_t after = bytes_in_use();
    ck_assert_msg(before > 0 && after <= before + SLACK_BYTES, "%s: %zu bytes grew to %zu", name, before, after);
    EXPECT_CLEAN(client, uri);

    free(whole.bytes);
    client_free(client);
}

START_TEST(typing_causes_no_fault_and_no_growth)
{
    const char *seed = getenv("DEMI_SEED");
    uint64_t state = seed ? strtoull(seed, NULL, 10) : 1;
    size_t count = 0;

    char **names = memory_check(platform_list_folder(EXAMPLES));
    for (char **name = names; *name; name++) {
        if (demi_stage_of_path(*name) != DEMI_STAGE_UNKNOWN) {
            type_example(*name, &state);
            count++;
        }
    }
    platform_free_names(names);
    ck_assert_uint_gt(count, 0);
}
END_TEST

int main(void)
{
    return RUN_TESTS("typing", typing_causes_no_fault_and_no_growth);
}
