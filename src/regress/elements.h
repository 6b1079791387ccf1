/* The scalars that buffers, images and constants hold, as bits. */
#ifndef DEMI_REGRESS_ELEMENTS_H
#define DEMI_REGRESS_ELEMENTS_H

#include "regress/listing.h"

/* PADDING is a byte that belongs to no scalar. A NORMAL is a texel's fraction. */
typedef enum {
    PADDING,
    INT8,
    UINT8,
    INT16,
    UINT16,
    INT32,
    UINT32,
    INT64,
    UINT64,
    NORMAL8,
    NORMAL16,
    BFLOAT,
    HALF,
    FLOAT,
    DOUBLE
} Element;

typedef struct {
    const char *name;
    unsigned size;
    bool is_signed;
    int fraction_bits; /* 0 for an integer */
} ElementRow;

extern const ElementRow elements[];

/* PADDING for a type that is no number. An 8-bit float is taken as its bits. */
Element element_of_type(const Instruction *type);

uint64_t element_load(Element element, const unsigned char *bytes);
void element_store(Element element, unsigned char *bytes, uint64_t bits);

double float_value(Element element, uint64_t bits);

/* Where a value lies among a format's numbers, counted from zero: a whole number if the format has it. */
double float_place(Element element, double value);

/* Of a value that the format has. */
uint64_t float_bits(Element element, double value);

/* How many of its values apart two floats or fractions are. Other unequal elements are infinitely far apart. */
double element_distance(Element element, uint64_t one, uint64_t other);

/* As "0.30004883 (0x34CD)". */
const char *element_text(Pool *pool, Element element, uint64_t bits);

#endif
