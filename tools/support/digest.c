/* The digest is Aumasson and Bernstein's SipHash-1-3, with a 128-bit result and a key of zeros. */
#include "support/digest.h"

#include "support/platform.h"

enum { WORD_BYTES = 8, FINAL_ROUNDS = 3, PIECE_BYTES = 64 << 10 };

static inline uint64_t rotate_left(uint64_t value, int bits)
{
    return value << bits | value >> (64 - bits);
}

static inline void sip_round(uint64_t *state)
{
    state[0] += state[1];
    state[2] += state[3];
    state[1] = rotate_left(state[1], 13) ^ state[0];
    state[3] = rotate_left(state[3], 16) ^ state[2];

    state[2] += state[1];
    state[0] = rotate_left(state[0], 32) + state[3];
    state[1] = rotate_left(state[1], 17) ^ state[2];
    state[3] = rotate_left(state[3], 21) ^ state[0];
    state[2] = rotate_left(state[2], 32);
}

static inline void compress(uint64_t *state, uint64_t word)
{
    state[3] ^= word;
    sip_round(state);
    state[0] ^= word;
}

/* Gives one half of the result. */
static uint64_t finalize(uint64_t *state)
{
    for (int round = 0; round < FINAL_ROUNDS; round++)
        sip_round(state);
    return state[0] ^ state[1] ^ state[2] ^ state[3];
}

Digester digest_start(void)
{
    return (Digester){.state = {0x736F6D6570736575, 0x646F72616E646F6D ^ 0xEE, 0x6C7967656E657261, 0x7465646279746573}};
}

static inline void add_byte(Digester *digester, unsigned char byte)
{
    digester->tail |= (uint64_t)byte << (digester->size % WORD_BYTES * 8);
    digester->size++;

    if (digester->size % WORD_BYTES == 0) {
        compress(digester->state, digester->tail);
        digester->tail = 0;
    }
}

void digest_add(Digester *digester, const void *bytes, size_t size)
{
    /* The bytes cannot alias a local copy, so it stays in registers. */
    Digester copy = *digester;
    const unsigned char *data = bytes;
    size_t done = 0;
    while (done < size) {
        if (copy.size % WORD_BYTES == 0 && size - done >= WORD_BYTES) {
            compress(copy.state, load_little_endian(data + done));
            copy.size += WORD_BYTES;
            done += WORD_BYTES;
        } else {
            add_byte(&copy, data[done]);
            done++;
        }
    }
    *digester = copy;
}

void digest_add_number(Digester *digester, uint64_t number)
{
    unsigned char bytes[sizeof number];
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
    /* The last word has the size, modulo 256, in its highest byte. */
    compress(digester->state, digester->tail | digester->size << 56);

    digester->state[2] ^= 0xEE;
    uint64_t low = finalize(digester->state);
    digester->state[1] ^= 0xDD;
    uint64_t high = finalize(digester->state);
    return (Digest){low, high};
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

static bool add_file(Digester *digester, OpenFile *file, uint64_t size)
{
    char piece[PIECE_BYTES];
    for (uint64_t offset = 0; offset < size; offset += sizeof piece) {
        size_t count = (size_t)MIN(size - offset, sizeof piece);
        if (!platform_read_at(file, offset, piece, count))
            return false;
        digest_add(digester, piece, count);
    }
    return true;
}

bool digest_of_file(const char *path, uint64_t size, Digest *digest)
{
    Digester digester = digest_start();
    OpenFile *file = platform_open(path, OPEN_READ);
    bool is_read = file && add_file(&digester, file, size);
    bool is_closed = platform_close(file);

    *digest = digest_finish(&digester);
    return is_read && is_closed;
}
