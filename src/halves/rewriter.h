/* What the rewrites share. A rewrite reads the module as it was, and emits every function anew into the builder's
 * body, mostly by copying. New types and constants go to the builder as usual. */
#ifndef DEMI_HALVES_REWRITER_H
#define DEMI_HALVES_REWRITER_H

#include "halves/halves.h"

typedef struct {
    Builder *b;
    SpirvModule module;     /* knows only the ids that there were at the start */
    Id glsl_set, debug_set; /* 0 if the module did not import them */
} Rewriter;

/* A scalar, vector or matrix type. Its width is 0 for any other type. */
typedef struct {
    bool is_float, is_signed;
    uint8_t width, rows, columns;
} Shape;

Rewriter rewriter_begin(Builder *b);
void rewriter_end(Rewriter *rewriter);

/* Emits the instruction as it is. */
void rewriter_copy(Rewriter *rewriter, const SpirvInstruction *instruction);

/* Makes the instruction's place in the source the place of what is emitted next. */
void rewriter_locate(Rewriter *rewriter, const SpirvInstruction *instruction);

/* Lists a new global variable in the entry point, where this version of SPIR-V wants that. */
void rewriter_add_to_interface(Rewriter *rewriter, Id variable);

/* Removes the instructions of a section for which `goes` is true. */
typedef bool InstructionTest(void *context, const uint32_t *words);
void rewriter_filter(Rewriter *rewriter, Section section, InstructionTest *goes, void *context);

Id type_of_value(const Rewriter *rewriter, Id value);
Shape shape_of_type(const Rewriter *rewriter, Id type);
Shape shape_of_value(const Rewriter *rewriter, Id value);

/* The type that a pointer value points to. */
Id pointee_of(const Rewriter *rewriter, Id pointer);

/* Whether it computes a float from the values of numbers, and so may round. Moving one does not count. */
bool is_float_arithmetic(const Rewriter *rewriter, const SpirvInstruction *instruction);

/* Whether the opcode only picks, rearranges or negates its operands. */
bool only_moves(uint32_t opcode);

/* The word at which an arithmetic instruction's operands start. */
static inline uint32_t first_value_word(const SpirvInstruction *instruction)
{
    return instruction->opcode == SpvOpExtInst ? 5 : 3;
}

static inline bool is_access_chain(const SpirvInstruction *instruction)
{
    return instruction->opcode == SpvOpAccessChain || instruction->opcode == SpvOpInBoundsAccessChain;
}

static inline bool shape_is_float(Shape shape, unsigned width)
{
    return shape.is_float && shape.width == width;
}

static inline Shape shape_with_width(Shape shape, unsigned width)
{
    shape.width = (uint8_t)width;
    return shape;
}

static inline Shape shape_of_column(Shape shape)
{
    shape.columns = 1;
    return shape;
}

/* debug.c */

/* The word of a DebugDeclare that has its variable. */
enum { DECLARED_VARIABLE_WORD = 6 };

bool is_debug_declaration(const Rewriter *rewriter, const SpirvInstruction *instruction);

/* Changes a DebugDeclare of floats, in the module that is being read, to one of halves. */
void debug_declare_halves(Rewriter *rewriter, const SpirvInstruction *declaration);

/* emit.c */

Id emit_type(Builder *b, Shape shape);
Id emit_uint_type(Builder *b, unsigned size);
Id emit_float_type(Builder *b, unsigned size);
Id emit_bool_type(Builder *b, unsigned size);

/* A scalar constant, or a vector with it in each of `size` components. */
Id emit_uints(Builder *b, unsigned size, uint32_t bits);
Id emit_floats(Builder *b, unsigned size, double value);

static inline Id emit_uint(Builder *b, uint32_t bits)
{
    return emit_uints(b, 1, bits);
}

Id emit_glsl_set(Builder *b);

/* Changes the width of floats. A matrix goes column by column. */
Id emit_resize(Builder *b, Id value, Shape from, unsigned width);

/* A function that is called before it is defined. Its id is 0 until the first call. */
typedef struct {
    Id id;
} Helper;

Id emit_call(Builder *b, Helper *helper, Id result_type, const Id *arguments, uint32_t count);

/* Starts a helper's definition, and replaces each parameter's type in `parameters` by its id. */
void emit_function(Builder *b, const Helper *helper, Id result_type, Id *parameters, uint32_t count);

/* Returns the merge block, to end the selection with. */
Id emit_if(Builder *b, Id condition);
void emit_end_if(Builder *b, Id merge);

#endif
