/* The digest is Aumasson and Bernstein's SipHash-1-3, with a 128-bit result and a key of zeros. It guards against
 * accidents, not against someone who makes a collision on purpose. */
#include "batch/digest.h"

#include "platform/platform.h"

enum { PIECE_BYTES = 64 << 10, FIRST_CAPACITY = 64 };

static inline uint64_t rotate(uint64_t value, int bits)
{
    return value << bits | value >> (64 - bits);
}

static inline void mix(uint64_t *v)
{
    v[0] += v[1];
    v[2] += v[3];
    v[1] = rotate(v[1], 13) ^ v[0];
    v[3] = rotate(v[3], 16) ^ v[2];
    v[2] += v[1];
    v[0] = rotate(v[0], 32) + v[3];
    v[1] = rotate(v[1], 17) ^ v[2];
    v[3] = rotate(v[3], 21) ^ v[0];
    v[2] = rotate(v[2], 32);
}

static inline void absorb(uint64_t *state, uint64_t word)
{
    state[3] ^= word;
    mix(state);
    state[0] ^= word;
}

static uint64_t squeeze(uint64_t *state)
{
    for (int round = 0; round < 3; round++)
        mix(state);
    return state[0] ^ state[1] ^ state[2] ^ state[3];
}

Digester digest_start(void)
{
    return (Digester){.state = {0x736F6D6570736575, 0x646F72616E646F6D ^ 0xEE, 0x6C7967656E657261, 0x7465646279746573}};
}

void digest_add(Digester *digester, const void *bytes, size_t size)
{
    /* A copy, which the bytes cannot alias, stays in registers. */
    Digester own = *digester;
    for (const unsigned char *next = bytes; size > 0;) {
        bool is_word = own.size % 8 == 0 && size >= 8;
        size_t step = is_word ? 8 : 1;
        own.tail |= is_word ? little_endian(next) : (uint64_t)*next << own.size % 8 * 8;
        own.size += step;
        next += step;
        size -= step;
        if (own.size % 8 == 0) {
            absorb(own.state, own.tail);
            own.tail = 0;
        }
    }
    *digester = own;
}

void digest_add_number(Digester *digester, uint64_t number)
{
    unsigned char bytes[8];
    store_little_endian(bytes, number);
    digest_add(digester, bytes, sizeof bytes);
}

void digest_add_digest(Digester *digester, Digest digest)
{
    digest_add_number(digester, digest.low);
    digest_add_number(digester, digest.high);
}

void digest_add_text(Digester *digester, const char *text)
{
    digest_add(digester, text, strlen(text) + 1);
}

Digest digest_finish(Digester *digester)
{
    absorb(digester->state, digester->tail | digester->size << 56);
    digester->state[2] ^= 0xEE;
    uint64_t low = squeeze(digester->state);
    digester->state[1] ^= 0xDD;
    return (Digest){low, squeeze(digester->state)};
}

Digest digest_of(const void *bytes, size_t size)
{
    Digester digester = digest_start();
    digest_add(&digester, bytes, size);
    return digest_finish(&digester);
}

Digest digest_of_text(const char *text)
{
    return digest_of(text, strlen(text));
}

bool digest_of_file(const char *path, uint64_t size, Digest *digest)
{
    char piece[PIECE_BYTES];
    Digester digester = digest_start();
    OpenFile *file = platform_open(path, OPEN_READ);
    bool is_read = file != NULL;
    while (is_read && digester.size < size) {
        size_t count = size - digester.size < sizeof piece ? (size_t)(size - digester.size) : sizeof piece;
        is_read = platform_read_at(file, digester.size, piece, count);
        digest_add(&digester, piece, is_read ? count : 0);
    }
    *digest = digest_finish(&digester);
    return platform_close(file) && is_read;
}

static void **find_slot(const DigestTable *table, Digest key)
{
    size_t index = (size_t)key.low & (table->capacity - 1);
    while (table->slots[index] && !digest_is_same(*(const Digest *)table->slots[index], key))
        index = (index + 1) & (table->capacity - 1);
    return &table->slots[index];
}

void *digest_find(const DigestTable *table, Digest key)
{
    return table->count ? *find_slot(table, key) : NULL;
}

static void grow(DigestTable *table)
{
    DigestTable old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    table->slots = MEMORY_NEW(void *, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *find_slot(table, *(const Digest *)old.slots[i]) = old.slots[i];
    free((void *)old.slots);
}

void *digest_put(DigestTable *table, void *item)
{
    if (2 * table->count >= table->capacity)
        grow(table);
    void **slot = find_slot(table, *(const Digest *)item);
    void *replaced = *slot;
    table->count += !replaced;
    *slot = item;
    return replaced;
}

void digest_free_table(DigestTable *table)
{
    free((void *)table->slots);
    *table = (DigestTable){0};
}
