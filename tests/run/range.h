/* The halves that Vulkan allows as a result ("Precision and Operation of SPIR-V Instructions"). Where an operation
 * inherits its precision from a formula, the formula is worked in ranges. None of this uses the compiler's code. */
#ifndef RUN_RANGE_H
#define RUN_RANGE_H

#include <stdbool.h>
#include <stdint.h>

#define HALF_MAX 65504.0
#define HALF_MIN_NORMAL 0x1p-14

double half_value(uint16_t bits);
uint16_t half_bits(double value); /* of the nearest, with ties to even */
double half_nearest(double value);
double half_flushed(double value);

typedef struct {
    double low, high;
} Range;

/* A range that is not finite judges nothing, as a device may assume that infinities and NaNs do not arise. The zeros
 * count as equal, as it may ignore their signs. */
bool range_is_finite(Range range);
bool range_holds(Range range, double value);

/* DenormPreserve binds only some instructions. This says whether those that are judged from now on are among them. */
void range_set_denormals_bound(bool are_bound);
bool range_keeps_denormals(void);

/* These allow zero for a subnormal, unless denormals are kept. */
Range exact(double value);
Range correct(double value); /* either neighbour, unless the device promises the nearest */
Range within(Range range, double error);
Range within_ulps(Range range, double ulps);

Range either(Range a, Range b);
Range image(double (*monotonic)(double), Range x);

/* Steps of a formula, which may round either way or not at all. */
Range plus(Range a, Range b);
Range minus(Range a, Range b);
Range times(Range a, Range b);
Range over(Range a, Range b);

#endif
