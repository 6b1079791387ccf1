/* 128-bit digests, which stand for a file's bytes or a job's flags, and a table that has them as keys. */
#ifndef DEMI_BATCH_DIGEST_H
#define DEMI_BATCH_DIGEST_H

#include "batch/memory.h"

typedef struct {
    uint64_t low, high;
} Digest;

typedef struct {
    uint64_t state[4], tail, size;
} Digester;

Digester digest_start(void);
void digest_add(Digester *digester, const void *bytes, size_t size);
void digest_add_number(Digester *digester, uint64_t number);
void digest_add_digest(Digester *digester, Digest digest);
void digest_add_text(Digester *digester, const char *text); /* with its zero, so that texts cannot run together */
Digest digest_finish(Digester *digester);

Digest digest_of(const void *bytes, size_t size);
Digest digest_of_text(const char *text);

/* Reads a piece at a time. A failure leaves its reason in errno. */
bool digest_of_file(const char *path, uint64_t size, Digest *digest);

static inline bool digest_is_same(Digest one, Digest other)
{
    return one.low == other.low && one.high == other.high;
}

/* Eight bytes, the lowest first. Compilers make one load of this. */
static inline uint64_t little_endian(const unsigned char *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 | (uint64_t)bytes[3] << 24 |
           (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static inline void store_little_endian(unsigned char *bytes, uint64_t number)
{
    for (int i = 0; i < 8; i++)
        bytes[i] = (unsigned char)(number >> 8 * i);
}

/* It holds pointers to items that start with their key. All zeros is an empty table. */
typedef struct {
    void **slots; /* from malloc */
    size_t count, capacity;
} DigestTable;

void *digest_find(const DigestTable *table, Digest key);

/* Returns the item of the same key that it replaces, if there was one. */
void *digest_put(DigestTable *table, void *item);

/* Leaves it empty. The items are not freed. */
void digest_free_table(DigestTable *table);

#endif
