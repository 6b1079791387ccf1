/* Compares what two runs left in their resources, scalar by scalar. */
#ifndef DEMI_REGRESS_MISMATCHES_H
#define DEMI_REGRESS_MISMATCHES_H

#include "regress/resource_plan.h"

/* A scalar that differs by more than is allowed. */
typedef struct {
    size_t resource; /* its index */
    uint32_t round;
    size_t offset;
    ScalarFormat format;
    uint64_t our_bits, their_bits;
    double ulps; /* may be infinite */
} Mismatch;

typedef struct {
    size_t count;
    Mismatch first;   /* of the earliest round that has any */
    double most_ulps; /* the largest difference among the scalars that do match */
} Mismatches;

/* Both runs' bytes are laid out as their inputs were. */
Mismatches mismatches_find(const ResourcePlan *plan, uint32_t rounds, uint32_t allowed_ulps, const unsigned char *ours,
                           const unsigned char *theirs);

/* A sentence about the first mismatch, and how many there are. */
const char *mismatches_describe(const ResourcePlan *plan, const Mismatches *mismatches);

/* Words such as "at byte 12", for an offset in the resource of this index. */
const char *mismatches_name_place(const ResourcePlan *plan, size_t index, size_t offset);

/* Whether a run has written anything but NaNs. All NaNs count as equal, so they are no evidence of agreement. */
bool mismatches_could_show(const ResourcePlan *plan, uint32_t rounds, const unsigned char *before,
                           const unsigned char *after);

#endif
