/* The resources that a module needs in order to run, and where the scalars lie in each. */
#ifndef DEMI_REGRESS_RESOURCE_PLAN_H
#define DEMI_REGRESS_RESOURCE_PLAN_H

#include "gpu/dispatch.h"
#include "regress/given_inputs.h"
#include "regress/scalars.h"

/* What the bytes of one resource mean. */
typedef struct {
    const char *name;           /* of the resource, for messages */
    unsigned char *formats;     /* for each byte, the ScalarFormat of the scalar that starts there, or PADDING */
    bool holds_parameters;      /* it is a uniform block or the push constants; other resources hold data */
    const Instruction *pointee; /* for the target of buffer references, its type; otherwise null */
    bool starts_zeroed;         /* and is not seeded */
    const GivenResource *given; /* null if it is seeded */
    Strings labels;             /* for the values that pass between stages, the name of each in a vertex; else none */
    bool holds_half_records;    /* it is the buffer of --half-check-buffer */
    uint32_t array_offset, array_stride; /* of the array that ends a buffer; the second is 0 if none does */
} ScalarMap;

/* It starts zeroed, but for its first two members. */
typedef struct {
    Arena *arena;
    const GivenInputs *given;
    WorkloadKind kind;
    VkExtent3D extent;                  /* as a Workload's size */
    Resource resources[MOST_RESOURCES]; /* without their bytes */
    ScalarMap maps[MOST_RESOURCES];     /* one for each resource */
    size_t count;
    size_t size; /* of all the resources together, for one round */
    VECTOR(Pointer) pointers;
    VECTOR(Specialization) specializations;
    bool has_binary_integers; /* seeded integers are then 0 or 1 */
    const char *obstacle;     /* why a module cannot run; null if it can */
} ResourcePlan;

/* Gives the resource a map that is all padding. Returns false if the plan has an obstacle. */
bool resource_plan_add(ResourcePlan *plan, Resource resource, ScalarMap map);

/* The same for a resource that holds scalars of one format from end to end. */
void resource_plan_add_uniformly(ResourcePlan *plan, Resource resource, ScalarMap map, ScalarFormat format);

/* The first resource that is delivered in the same way and at the same place, or null. */
Resource *resource_plan_find(ResourcePlan *plan, const Resource *resource);

/* Adds the resources that a valid module uses, and that the plan lacks. */
void resource_plan_add_module(ResourcePlan *plan, const Disassembly *module);

#endif
