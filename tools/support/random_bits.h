/* Seeded random numbers that are the same on every machine: the SplitMix64 sequence. */
#ifndef DEMI_SUPPORT_RANDOM_BITS_H
#define DEMI_SUPPORT_RANDOM_BITS_H

#include <stdint.h>

static inline uint64_t random_next(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

#endif
