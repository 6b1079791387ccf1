/* --half-storage=packed. A block that holds a 16-bit scalar becomes one array of 32-bit words, with the same bytes.
 *
 *   blocks.c      finds those blocks, and declares their arrays
 *   addresses.c   turns access chains into byte offsets
 *   loads.c       puts values together from words; stores.c takes them apart
 *   packed.c      goes through the instructions
 *
 * A module that does no arithmetic in halves may have no half type afterwards. It only loads, stores and converts them,
 * so each is then *carried* as its bits, in the low end of a uint. */
#ifndef DEMI_HALVES_PACKED_PACKER_H
#define DEMI_HALVES_PACKED_PACKER_H

#include "halves/rounding.h"

enum { WORD_SIZE = 4, HALF_SIZE = 2 };

typedef struct {
    Id variable;
    uint32_t storage_class;
    bool is_in_vectors;    /* a uniform block, whose array has uvec4s */
    uint32_t first_offset; /* of its array, which for push constants need not be 0 */
    Id type;               /* the new struct */
} PackedBlock;

/* What a pointer into a packed block stands for. */
typedef struct {
    const PackedBlock *block; /* null for any other id */
    Id descriptor;            /* its index in an array of blocks, or 0 */
    Id type;                  /* that it points to, in the module as it was */

    /* The byte offset is the sum of these two. The first is 0 or an id, and is a multiple of `alignment`. */
    Id computed;
    uint32_t offset, alignment;

    uint32_t matrix_stride, component_stride; /* the second is 0 unless this is a column of a row-major matrix */
    bool is_row_major, is_nonuniform;
    Location at;
} Address;

/* The operands of a load or a store that follow its pointer and value. */
typedef struct {
    const uint32_t *words;
    uint32_t count;
} MemoryOperands;

/* A store of half a word, which waits for the other half. */
typedef struct {
    Address address;
    Id bits;
} PendingHalf;

typedef struct {
    Rewriter rewriter;
    const HalfOptions *options;
    RoundingHelpers rounding;
    bool carries_halves;
    bool *holds_16_bits, *holds_long_vector; /* by a type's id */
    Address *addresses;                      /* by id */
    VECTOR(const PackedBlock *) blocks;
    Map sums; /* the computed offsets of the current basic block, so that equal ones have one id */
    VECTOR(PendingHalf) pending;
} Packer;

/* In the module as it was before packing. Null if there is none. */
static inline const SpirvInstruction *packer_definition(const Packer *packer, Id id)
{
    return spirv_definition(&packer->rewriter.module, id);
}

/* packed.c: reports an error that completes "--half-storage=packed cannot ...", and ends the compilation. */
_Noreturn void packer_refuse(const Packer *packer, Location at, const char *what);

/* blocks.c */
void blocks_find(Packer *packer);
void blocks_replace(Packer *packer);

/* addresses.c */

/* Of a member, element, column or component. */
Address address_of_part(Packer *packer, Address whole, uint32_t index);
Address address_of_chain(Packer *packer, const SpirvInstruction *chain);

/* How many parts the type has; 0 for a scalar. */
uint32_t packer_part_count(const Packer *packer, Id type, Location at);

/* A pointer to the word that holds the addressed byte. */
Id address_word(Packer *packer, Address address);

/* How many bits into that word the byte is. */
Id address_shift(Packer *packer, Address address);

/* A bool that says at run time whether two addresses in one block, or array of blocks, are in the same word. */
Id addresses_share_word(Packer *packer, Address one, Address other);

/* For an OpArrayLength. */
Id address_array_length(Packer *packer, Address block, uint32_t member);

/* Whether its place within its word is known at compile time. */
static inline bool address_is_known_in_word(Address address)
{
    return address.alignment % WORD_SIZE == 0;
}

/* Whether the two differ only by their constant offsets. */
static inline bool addresses_have_one_base(Address one, Address other)
{
    return one.block == other.block && one.descriptor == other.descriptor && one.computed == other.computed;
}

/* loads.c */

/* The type that a value has after packing: a carried half's is uint. */
Id packed_value_type(const Packer *packer, Id type);
Id packed_load(Packer *packer, Address address, MemoryOperands operands);

/* Converts carried halves to floats of any width. */
Id packed_unpack(Packer *packer, Id bits, Shape to);

/* stores.c */
void packed_store(Packer *packer, Address address, Id value, MemoryOperands operands);

/* Converts floats of any width to carried halves. */
Id packed_pack(Packer *packer, Id floats, Shape from);

/* Refuses a store that is still waiting. */
void packed_check_pending(const Packer *packer);

#endif
