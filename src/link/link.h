/* Work on a whole stage, between checking and lowering. */
#ifndef DEMI_LINK_LINK_H
#define DEMI_LINK_LINK_H

#include "tree/unit.h"

/* In the order of the public demi_binding_kind. */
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

typedef struct {
    BindingKind kind;
    uint32_t set, amount;
} BindingShift;

typedef struct {
    const char *name;
    uint32_t location;
} UniformLocation;

/* What the options say of one stage's bindings and uniform locations. */
typedef struct {
    VECTOR(BindingShift) shifts;
    VECTOR(UniformLocation) uniform_locations;
    uint32_t default_set, first_uniform_location;
    bool counts_kinds_apart;
} Placement;

typedef struct {
    Placement placement;
    const char *entry_point; /* the source's function */
    bool maps_bindings, maps_locations;
    bool keeps_uncalled;
    bool widens_halves;
} LinkOptions;

/* link.c: finds the entry point and all that it reaches. */
void link_unit(Unit *unit, const LinkOptions *options);

/* rules.c */
void link_check_rules(Unit *unit);

/* interface.c: reports the locations and bindings that SPIR-V needs, and that no option will give out. */
void link_check_interface(Unit *unit, const LinkOptions *options);

/* Gives out the locations and bindings that are missing, once it is known what is live. */
void link_map_interface(Unit *unit);

/* bindings.c: whether a variable takes a binding; and giving each its final set and binding. */
bool link_is_descriptor(const Symbol *variable);
void link_map_bindings(Unit *unit, const LinkOptions *options);

typedef struct {
    bool matches_inputs, drops_unread_outputs;
} StageRules;

/* stages.c: checks that a program's stages agree on what they share. It comes before link_unit, so that only the
 * layouts that were written are compared. */
void link_stages(Unit *const *units, uint32_t count, StageRules rules);

/* The bits of the public demi_listing. */
enum {
    LISTS_ALL_MEMBERS = 2,
    LISTS_ANY_STAGE = 4,
    LISTS_BUFFERS_APART = 8,
    LISTS_ARRAY_SUFFIXES = 16,
    LISTS_STRICT_ARRAYS = 32,
    LISTS_STAGE_MEMBERS = 64
};

/* listing.c: comes after link_unit. */
void link_list_interface(Text *text, Unit *const *units, uint32_t count, uint32_t style);

/* gl_type.c: 0 for a type that OpenGL has no number for. */
uint32_t link_gl_type(const Type *type);

/* precise.c: marks the operations whose results reach a precise variable. */
void link_precise(Unit *unit);

/* storage_only.c: the scalars that the reachable code only moves and converts, a bit each. */
uint32_t link_storage_only(const Unit *unit);

/* Calls `visit` on the body of each reachable function. */
typedef void FunctionVisitor(void *context, const Function *function);
void link_each_function(const Unit *unit, FunctionVisitor *visit, void *context);

#endif
