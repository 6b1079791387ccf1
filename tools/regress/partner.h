/* The second stage that a draw needs, which is written in GLSL to match the shader.
 *
 * A fragment shader gets a vertex stage, which reads the values of its inputs from a buffer. A vertex shader gets a
 * geometry stage, which writes its outputs to a buffer. So the shader's own module runs just as it was compiled. */
#ifndef DEMI_REGRESS_PARTNER_H
#define DEMI_REGRESS_PARTNER_H

#include "regress/resource_plan.h"

/* Each scalar of a vertex has this many bytes in the buffer. */
enum { PARTNER_SLOT_SIZE = 8, PARTNER_CORNERS = 3 };

typedef struct {
    Text declarations, statements;
} Partner;

/* Adds the buffer to the plan, which must have all its other resources. */
Partner partner_plan(ResourcePlan *plan, const Disassembly *module);

/* How much each corner of a fragment shader's triangle adds to a smooth input at a pixel, counted row by row. */
void partner_weights(const ResourcePlan *plan, size_t pixel, double *weights);

/* The partner's module, for a module with the same variables as was planned for. Returns null, or what went wrong. */
const char *partner_compile(const ResourcePlan *plan, Partner *partner, const Disassembly *module, Bytes *compiled);

#endif
