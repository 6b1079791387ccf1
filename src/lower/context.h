/* The state that all of lowering shares, and the stack on which an instruction's operands are gathered.
 *
 * Lowering is one recursive walk, so its files call one another freely. Each has a header with what it offers.
 *
 * Ids are numbered in the order that they are made, and a module must not depend on which compiler built demi. C leaves
 * the order of a call's arguments open, so at most one argument of a call may emit or declare anything. The operands of
 * PUSH and of the SPIRV_ macros are exempt: they form one braced list, which gcc and clang evaluate left to right. */
#ifndef DEMI_LOWER_CONTEXT_H
#define DEMI_LOWER_CONTEXT_H

#include <assert.h>

#include "lower/lower.h"
#include "tree/layout.h"

/* The most components in a vector, columns in a matrix, and components in a matrix. */
enum { MOST_ROWS = 4, MOST_COLUMNS = 4, MOST_MATRIX_COMPONENTS = MOST_ROWS * MOST_COLUMNS };

typedef struct {
    Builder *b;
    Arena *arena;
    Unit *unit;
    Types *types;
    Language *language;
    const LowerOptions *options;

    struct Binding *bindings; /* what each symbol has become, by the symbol's index */
    Id entry;                 /* the entry point's function */
    Id glsl_set;              /* 0 until lower_glsl_set imports it */
    Words interface;          /* the variables that OpEntryPoint lists */
    Words stack;              /* the operands that are being gathered */
    bool is_in_entry;         /* the function being lowered is the entry point */
    bool has_image_atomics;   /* worked out only if the options omit image formats */
    bool has_memory_model;    /* the module uses the Vulkan memory model */
    bool has_derivatives;     /* the stage can sample with an implicit level of detail */

    /* Each of these is defined in the file that it is named after, and no other file can see into it. */
    struct TypeState *type_state;
    struct ConstantState *constant_state;
    struct SpecializationState *specialization_state;
    struct GlobalState *global_state;
    struct HeapState *heap_state;
    struct HeapLayoutState *heap_layout_state;
    struct PlaceState *place_state;
    struct FunctionState *function_state;
    struct ExpressionState *expression_state;
    struct StatementState *statement_state;
    struct PositionState *position_state;
    struct ModesState *modes_state;
    struct ImageProcessingState *image_processing_state;
    struct Description *description; /* belongs to debug/; null unless the options ask for full debug information */
} Lowerer;

/* A value in the module, with its GLSL type. */
typedef struct {
    const Type *type;
    Id id;
} Operand;

/* The operand stack
 *
 * To emit an instruction whose length varies, take a mark, push the opcode and the operands, and give the mark to one
 * of the functions below, which emits the words and pops them. Working out an operand may emit other instructions in
 * the same way. That may move the stack's words, so keep an index into it and never a pointer. */

#define PUSH(l, ...) WORDS_ADD((l)->b, &(l)->stack, __VA_ARGS__)

static inline uint32_t stack_mark(const Lowerer *l)
{
    return l->stack.count;
}

/* Emits an operation that has a type and a result. */
static inline Id stack_op(Lowerer *l, uint32_t start)
{
    Id id = spirv_op(l->b, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

/* Emits an instruction that has no result. */
static inline void stack_emit(Lowerer *l, Section section, uint32_t start)
{
    spirv_emit(l->b, section, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
}

/* Declares a type or a constant, or finds the equal one that the module already has. */
static inline Id stack_declare(Lowerer *l, bool has_type, uint32_t start)
{
    Id id = spirv_declare(l->b, has_type, 0, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

/* Declares a type or a constant that is distinct from every other, so that it can have decorations of its own. */
static inline Id stack_declare_distinct(Lowerer *l, bool has_type, uint32_t start)
{
    Id id = spirv_new_id(l->b);
    spirv_define(l->b, SECTION_GLOBALS, id, has_type, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

/* The target */

static inline bool lower_is_for_vulkan(const Lowerer *l)
{
    return language_is_for(l->language, CLIENTS_VULKAN);
}

/* Whether the target is SPIR-V 1.`minor` or later. */
static inline bool lower_has_spirv(const Lowerer *l, unsigned minor)
{
    return l->b->version >= minor;
}

/* Whether buffer blocks are in the StorageBuffer class. Otherwise they are in Uniform, decorated BufferBlock. */
bool lower_has_storage_buffers(const Lowerer *l);

/* Declares the capabilities and the extension that a row of the tables needs. */
void lower_require(Lowerer *l, const Need *need);

/* The GLSL.std.450 instruction set, which is imported on its first use. */
Id lower_glsl_set(Lowerer *l);

/* Scalars
 *
 * An 8- or 16-bit scalar is widened if the module is to do no arithmetic in it. Memory that is shared with the outside
 * holds it at its declared width, and everything else holds it in 32 bits. */

/* Whether the type is or contains a widened scalar. */
static inline bool lower_is_widened(const Lowerer *l, const Type *type)
{
    return (type->holds & l->unit->widened) != 0;
}

/* The scalar that values of `scalar` are computed in. */
static inline ScalarId lower_working_scalar(const Lowerer *l, unsigned scalar)
{
    bool is_widened = (l->unit->widened >> scalar) & 1;
    return (ScalarId)(is_widened ? scalars[scalar].wide : scalar);
}

static inline bool is_scalar_or_vector(const Type *type)
{
    return type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
}

#endif
