/* The inputs that the user gives, in place of seeded ones. */
#ifndef DEMI_REGRESS_GIVEN_INPUTS_H
#define DEMI_REGRESS_GIVEN_INPUTS_H

#include "gpu/dispatch.h"
#include "support/options.h"

typedef enum { GIVEN_BUFFER, GIVEN_TEXTURE, GIVEN_PUSH } GivenKind;

/* The bytes of one resource, for every round. */
typedef struct {
    GivenKind kind;
    uint32_t set, binding;
    const char *path;
    const char *spelling; /* of its option, for messages */
    Bytes bytes;
    uint32_t width, height; /* of a texture, whose texels are four bytes: red, green, blue and alpha */
} GivenResource;

typedef struct {
    uint32_t id;
    const char *value;
} GivenConstant;

typedef struct {
    VECTOR(GivenResource) resources;
    VECTOR(GivenConstant) constants;
    VkExtent3D size; /* all zeros if it is not given */
} GivenInputs;

/* The row's target is the offset of a GivenInputs. The first reads the file, and its row's number is a GivenKind. */
OptionHandler given_store_resource, given_store_constant, given_store_size;

/* Null if nothing is given for the resource. */
const GivenResource *given_find(const GivenInputs *given, GivenKind kind, const Resource *resource);

#endif
