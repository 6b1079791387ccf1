/* Listing a program's active resources, as glslang's -q does. A variable is active if reachable code names it, and it
 * is listed as OpenGL would list it (OpenGL 4.6, section 7.3.1.1): a struct or an array of aggregates gives a resource
 * for each of its members or elements that is active.
 *
 * Each file calls only those after it here:
 *   active.c     finds what is active
 *   variables.c  lists a variable, and its block if it is one
 *   parts.c      takes a variable apart into resources
 *   resources.c  keeps the lists, and prints them
 *   gl_type.c    gives OpenGL's numbers for types */
#ifndef DEMI_LINK_ACTIVE_ACTIVE_H
#define DEMI_LINK_ACTIVE_ACTIVE_H

#include "link/internal.h"
#include "tree/layout.h"

/* In the order that they are printed. */
typedef enum {
    LIST_UNIFORMS,
    LIST_UNIFORM_BLOCKS,
    LIST_BUFFER_VARIABLES,
    LIST_BUFFER_BLOCKS,
    LIST_INPUTS,
    LIST_OUTPUTS,
    LIST_COUNT
} ResourceList;

/* Printed for a property that a resource does not have. */
enum { NO_PROPERTY = -1 };

/* One line of the output. */
typedef struct {
    const Name *name;
    int64_t offset; /* in its block, in bytes */
    int64_t size;   /* an array's length, or a block's size in bytes */
    int64_t index;  /* the position of its block in the list of blocks */
    int64_t binding;
    uint32_t gl_type;
    uint32_t stages;                   /* that name it, a bit for each */
    uint32_t member_count;             /* of a block */
    uint64_t stride, top_level_stride; /* of an array, and of the outermost array around it */
} Resource;

typedef struct {
    Arena *arena;
    uint32_t style; /* LISTS_* */

    /* The stage in hand. */
    const Unit *unit;
    bool lists_inputs, lists_outputs;
    Exprs pending; /* a stack of the expressions that have yet to be searched */

    VECTOR(Resource) lists[LIST_COUNT];
    Names names;
    Map positions;       /* each resource's position in its list, plus 1, by list and name */
    Text name;           /* of the part in hand */
    uint32_t part_count; /* each is counted as often as it is named */

    /* With these caches, the cost of an access does not grow with the size of the types that it passes through. */
    Map extents;       /* by type and layout */
    Map offsets;       /* arrays of those of a struct's members, by type and layout */
    Map blocks;        /* the position of a block variable's first resource, plus 1, by the variable's address */
    Map listed_wholes; /* the type of each aggregate that this stage has listed whole, by list and name */
} ActiveResources;

/* The subscripts and members that code applies to a variable, from the variable outwards. */
typedef struct {
    const Expr *const *next, *const *end;
} AccessPath;

/* A variable, or a member or element within one. */
typedef struct {
    ResourceList list;
    const Type *type;
    Layout layout;
    Resource resource;        /* what is known so far of the resources in it */
    bool is_top_level_member; /* of a buffer block */
    AccessPath path;          /* what is left to apply; if that is nothing, all of the part is active */
} VariablePart;

static inline bool path_is_empty(AccessPath path)
{
    return path.next == path.end;
}

/* Returns what is left after the first access. An empty path stays empty. */
static inline AccessPath path_rest(AccessPath path)
{
    if (!path_is_empty(path))
        path.next++;
    return path;
}

/* variables.c */

/* Lists what `path` picks of a uniform or buffer variable that code names. */
void active_list_uniform(ActiveResources *active, const Symbol *variable, AccessPath path);

/* Lists a block that is active whether or not code names it. */
void active_list_declared_block(ActiveResources *active, const Symbol *variable);

/* Lists an input or output, which is always active as a whole. */
void active_list_stage_variable(ActiveResources *active, const Symbol *variable);

/* parts.c */

/* Lists the resources in a part whose name is in `active->name`. */
void active_list_part(ActiveResources *active, const VariablePart *part);

/* resources.c */

/* Returns `active->name` interned, and counts it against the limit. */
const Name *active_count_name(ActiveResources *active);

/* Adds a resource named `active->name`, or merges it into the one that has that name. Returns the one in the list. */
const Resource *active_add(ActiveResources *active, ResourceList list, Resource resource);

void active_print(const ActiveResources *active, Text *text);

/* gl_type.c */

enum { GL_TYPE_INT = 0x1404 };

/* Returns OpenGL's number for a type that is not an array, such as that of GL_FLOAT_VEC4, or 0 if it has none. */
uint32_t active_gl_type(const Type *type);

#endif
