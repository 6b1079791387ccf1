/* GLSL's scalar types, as C sees them in a buffer. */
#ifndef RUN_SCALARS_H
#define RUN_SCALARS_H

#include <stdint.h>

typedef enum { SIGNED, UNSIGNED, FLOATING, BOOLEAN } Kind;

typedef struct {
    const char *name, *prefix; /* of its vectors */
    Kind kind;
    int bits;
} Scalar;

enum { INTEGER_TYPES = 8, TYPE_BOOL = INTEGER_TYPES, TYPE_FLOAT, TYPE_DOUBLE, TYPE_HALF };

static const Scalar scalars[] = {
    {"int8_t", "i8", SIGNED, 8},       {"uint8_t", "u8", UNSIGNED, 8},    {"int16_t", "i16", SIGNED, 16},
    {"uint16_t", "u16", UNSIGNED, 16}, {"int", "i", SIGNED, 32},          {"uint", "u", UNSIGNED, 32},
    {"int64_t", "i64", SIGNED, 64},    {"uint64_t", "u64", UNSIGNED, 64}, {"bool", "b", BOOLEAN, 32},
    {"float", "", FLOATING, 32},       {"double", "d", FLOATING, 64},     {"float16_t", "f16", FLOATING, 16},
};

/* The low bits that an integer type holds, extended by its sign or with zeros. */
static inline uint64_t scalar_wrap(const Scalar *type, uint64_t value)
{
    int spare = 64 - type->bits;
    return type->kind == SIGNED ? (uint64_t)((int64_t)(value << spare) >> spare) : value << spare >> spare;
}

#endif
