/* All that demi takes from GNU C: a few built-in functions and attributes, each with a fallback in standard C.
 *
 * A compiler that lacks them, such as MSVC, gets the fallbacks. Defining DEMI_STANDARD_C gives them to any compiler. */
#ifndef DEMI_BASE_COMPILER_H
#define DEMI_BASE_COMPILER_H

#include <stdint.h>

#if defined(__GNUC__) && !defined(DEMI_STANDARD_C)

/* The parameter at this position is a format of printf's, and its arguments follow. With MinGW's gcc, plain `printf`
 * would mean the older formats of Windows's C library. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#endif

#define RETURNS_NONNULL __attribute__((returns_nonnull))

/* The bits must not all be zero. */
static inline int count_trailing_zeros(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* Of all 64 bits, which must not all be zero. */
static inline int count_leading_zeros(uint64_t bits)
{
    return __builtin_clzll(bits);
}

static inline int count_set_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

#else

#define PRINTF_LIKE(position)
#define RETURNS_NONNULL

static inline int count_trailing_zeros(uint64_t bits)
{
    int count = 0;
    for (uint64_t bit = 1; bit && !(bits & bit); bit <<= 1)
        count++;
    return count;
}

static inline int count_leading_zeros(uint64_t bits)
{
    int count = 64;
    for (; bits; bits >>= 1)
        count--;
    return count;
}

static inline int count_set_bits(uint64_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

#endif

/* Compilers recognise this form, so it needs no built-in function. */
static inline uint32_t swap_bytes(uint32_t word)
{
    return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

#endif
