/* The resources that a compute module needs, and seeded inputs for them. */
#ifndef DEMI_REGRESS_PLAN_H
#define DEMI_REGRESS_PLAN_H

#include "regress/dispatch.h"
#include "regress/elements.h"

/* Each round has new inputs. In the tame ones integers are small enough to be counts and subscripts. */
enum { TAME_ROUNDS = 2, ROUNDS = 4, WORKGROUPS = 2 };

typedef struct {
    const char *name;
    unsigned char *elements; /* the Element that starts at each byte */
    bool holds_parameters;   /* and not data: it is a uniform block or the push constants */
    const Instruction *pointee;
} Layout;

typedef struct {
    Pool *pool;
    Resource resources[MOST_RESOURCES]; /* without their bytes */
    Layout layouts[MOST_RESOURCES];
    size_t count, size; /* the size is that of one round of them all */
    LIST(Pointer) pointers;
    const char *obstacle; /* why it cannot run; null if it can */
} Plan;

/* plan.c: adds the resources that the module uses and the plan lacks. */
void plan_add_module(Plan *plan, const Listing *listing);

/* images.c: sets the resource's type, shape and size. Returns its texels' components, or PADDING if there is no such
 * image to be had. */
Element plan_image(const Listing *listing, const Instruction *image, bool is_combined, Resource *resource);

/* inputs.c: each resource's rounds in turn. */
unsigned char *plan_inputs(const Plan *plan, uint32_t seed, uint32_t rounds);

/* execute.c: what the child that runs a module reads from its standard input. */
void plan_add_request(String *request, const Plan *plan, const unsigned char *inputs, uint32_t rounds);

#endif
