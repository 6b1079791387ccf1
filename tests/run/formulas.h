/* Vulkan's bounds on the half built-ins whose precision is more than a count of ULPs. */
#ifndef RUN_FORMULAS_H
#define RUN_FORMULAS_H

#include "range.h"

typedef struct {
    Range parts[4];
    int size;
} Vector;

Range root(Range x);
Range exponential(double (*function)(double), Range x);
Range logarithm(double (*function)(double), Range x);
Range wave(double (*function)(double), double x);
Range arctangent(Range y, Range x);
Range other_leg(double x); /* sqrt(1 - x * x) */
Range hyperbolic(Range (*combine)(Range, Range), double x);
Range inverse_hyperbolic(double x, double one);
Range inverse_tanh(double x);
Range modulo(double x, double y);
Range blend(double x, double y, double a);
Range smooth_step(double edge0, double edge1, double x);

Range dot(Vector a, Vector b);
Range distance(Vector a, Vector b);
Range cross(Vector a, Vector b, int i);
Range face_forward(double n, Range facing);
Range reflection(Vector incident, Vector normal, int i);
Range refraction(Vector incident, Vector normal, double eta, int i);

#endif
