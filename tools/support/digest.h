/* 128-bit digests, which stand for a file's bytes or a job's flags, and a hash table that has them as keys. A digest is
 * the same on every machine. It guards against accidents, not against someone who makes a collision on purpose. */
#ifndef DEMI_SUPPORT_DIGEST_H
#define DEMI_SUPPORT_DIGEST_H

#include "support/strings.h"

typedef struct {
    uint64_t low, high;
} Digest;

/* A digest that is being computed. */
typedef struct {
    uint64_t state[4];
    uint64_t tail; /* the bytes that do not yet fill a word */
    uint64_t size; /* of all that has been added */
} Digester;

Digester digest_start(void);
void digest_add(Digester *digester, const void *bytes, size_t size);
void digest_add_number(Digester *digester, uint64_t number);
void digest_add_digest(Digester *digester, Digest digest);

/* Adds the terminating zero too, so that two texts cannot run together. */
void digest_add_text(Digester *digester, const char *text);

/* Nothing may be added afterwards. */
Digest digest_finish(Digester *digester);

Digest digest_of(const void *bytes, size_t size);
Digest digest_of_text(const char *text);

/* Reads the first `size` bytes of the file, a piece at a time. A failure leaves its reason in errno. */
bool digest_of_file(const char *path, uint64_t size, Digest *digest);

static inline bool digest_is_same(Digest one, Digest other)
{
    return one.low == other.low && one.high == other.high;
}

/* Eight bytes, the lowest first. Compilers turn this into one load. */
static inline uint64_t load_little_endian(const unsigned char *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 | (uint64_t)bytes[3] << 24 |
           (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static inline void store_little_endian(unsigned char *bytes, uint64_t number)
{
    for (size_t i = 0; i < sizeof number; i++)
        bytes[i] = (unsigned char)(number >> 8 * i);
}

/* digest_table.c */

/* It holds pointers to items, each of which starts with the Digest that is its key. A zeroed table is empty. */
typedef struct {
    void **slots; /* from malloc; those that are not in use are null */
    size_t count, capacity;
} DigestTable;

/* Null if no item has this key. */
void *digest_find(const DigestTable *table, Digest key);

/* Returns the item of the same key that it replaces, if there was one. */
void *digest_put(DigestTable *table, void *item);

/* For a table that serves as a set: adds a copy of the key as an item. False if the table had that key already. */
bool digest_put_key(DigestTable *table, Digest key, Arena *arena);

/* Leaves the table empty, and fit to use again. The items are not freed. */
void digest_free_table(DigestTable *table);

#endif
