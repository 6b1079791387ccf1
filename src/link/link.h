/* The linker: work on a whole stage, or on a whole program, between checking and lowering.
 *
 * The functions below are called in the order that they are declared. Those that check may be given a unit that has
 * errors, so that one run reports as many as it can. */
#ifndef DEMI_LINK_LINK_H
#define DEMI_LINK_LINK_H

#include "tree/unit.h"

/* The kinds of resource that the options tell apart, in the order of the public demi_binding_kind. */
typedef enum {
    BINDING_SAMPLER,
    BINDING_TEXTURE,
    BINDING_COMBINED,
    BINDING_IMAGE,
    BINDING_UNIFORM_BUFFER,
    BINDING_STORAGE_BUFFER,
    BINDING_ACCELERATION,
    BINDING_OTHER,
    BINDING_KIND_COUNT
} BindingKind;

#define ANY_SET UINT32_MAX

/* Adds `amount` to the binding of each resource of one kind, in one descriptor set or in ANY_SET. */
typedef struct {
    BindingKind kind;
    uint32_t set, amount;
} BindingShift;

/* The location that an option gives to the OpenGL uniform of this name. */
typedef struct {
    const char *name;
    uint32_t location;
} UniformLocation;

/* What the options say of one stage's bindings and uniform locations. */
typedef struct {
    VECTOR(BindingShift) shifts;
    VECTOR(UniformLocation) uniform_locations;
    uint32_t default_set, first_uniform_location;
    bool counts_kinds_apart; /* resources of different kinds may be given the same binding */
} Placement;

typedef struct {
    Placement placement;
    const char *entry_point;            /* the name of the source's function */
    bool maps_bindings, maps_locations; /* those that are missing are given out, and are no error */
    bool keeps_uncalled;                /* every function that has a body counts as reachable */
    bool widens_halves;                 /* --half=widen */
} LinkOptions;

/* Reports the locations and bindings that SPIR-V needs, and that neither the shader nor the options provide. */
void link_check_interface(Unit *unit, const LinkOptions *options);

typedef struct {
    bool matches_inputs;       /* an input that is read must be an output of the stage before */
    bool drops_unread_outputs; /* an output that the next stage does not declare becomes a private variable */
} StageRules;

/* Checks that a program's stages agree on what they share. Only the layouts that were written are compared. It also
 * merges the blocks that -R has made. */
void link_stages(Unit *const *units, uint32_t count, StageRules rules);

/* Finds the entry point and all that it reaches, and checks the rules that only a whole stage can break. */
void link_check_unit(Unit *unit, const LinkOptions *options);

/* Reports what GLSL allows, but no valid module for this target can say. */
void link_check_target(const Unit *unit, const LinkOptions *options);

/* Works out what lowering needs to know: locations, bindings, what is precise, and which scalars are widened. The unit
 * must have no errors. */
void link_complete_unit(Unit *unit, const LinkOptions *options);

/* The bits of the public demi_listing, which explains them. */
enum {
    LISTS_ALL_MEMBERS = 2,
    LISTS_ANY_STAGE = 4,
    LISTS_BUFFERS_APART = 8,
    LISTS_ARRAY_SUFFIXES = 16,
    LISTS_STRICT_ARRAYS = 32,
    LISTS_STAGE_MEMBERS = 64,
    LISTS_ALL_STAGE_VARIABLES = 128,
    LISTS_STANDARD_BUFFERS = 256,
    LISTS_STANDARD_UNIFORMS = 512
};

/* Appends the program's active resources, as glslang's -q prints them. `style` is a set of LISTS_* bits. The units must
 * have no errors. */
void link_list_interface(Text *text, Unit *const *units, uint32_t count, uint32_t style);

#endif
