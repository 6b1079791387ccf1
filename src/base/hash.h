/* Hash functions. The generator uses hash_bytes too, so that the scanner can probe its table of known names. */
#ifndef DEMI_BASE_HASH_H
#define DEMI_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_MULTIPLIER 0x9E3779B97F4A7C15ULL /* 2^64 divided by the golden ratio */

/* Adds `value` to a hash. */
static inline uint64_t hash_mix(uint64_t state, uint64_t value)
{
    state = (state ^ value) * HASH_MULTIPLIER;
    return state ^ state >> 32;
}

/* Loads four bytes. They are little-endian on every host, so that a generator that runs on one machine can make the
 * tables of a compiler for another. */
static inline uint64_t hash_load(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Loads four to eight bytes as their first four and their last four, which may overlap. */
static inline uint64_t hash_load_ends(const unsigned char *bytes, size_t length)
{
    return hash_load(bytes) | hash_load(bytes + length - 4) << 32;
}

static inline uint32_t hash_bytes(const char *text, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (length < 4) {
        if (length == 0)
            return 0;
        return (uint32_t)hash_mix(length << 24, bytes[0] | bytes[length / 2] << 8 | bytes[length - 1] << 16);
    }
    if (length <= 8)
        return (uint32_t)hash_mix(length, hash_load_ends(bytes, length));

    uint64_t state = length;
    for (size_t done = 0; done + 8 < length; done += 8)
        state = hash_mix(state, hash_load_ends(bytes + done, 8));
    return (uint32_t)hash_mix(state, hash_load_ends(bytes + length - 8, 8));
}

#endif
