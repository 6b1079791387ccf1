/* Types and constants: asking about them, and making new ones. Equal ones are the same node. */
#ifndef DEMI_OPT_GLOBALS_H
#define DEMI_OPT_GLOBALS_H

#include "opt/ir.h"

/* A variable that would become more SSA values than this stays in memory. */
enum { MOST_LEAVES = 256 };

/* Returns the global that equals this new node, having added it to the program if there was none. */
Node *global_intern(Program *program, Node *node);

/* Works out the facts that follow from a type's operands. */
void ir_type_describe(Program *program, Node *type);

Node *ir_bool_type(Program *program);
Node *ir_uint_type(Program *program);
Node *ir_vector_type(Program *program, Node *component, uint32_t length);
Node *ir_local_pointer_type(Program *program, Node *pointee);

/* A cooperative vector, or a vector of more than four components. To the passes it is one value, with no parts. */
static inline bool ir_is_long_vector(const Node *type)
{
    if (type->opcode == SpvOpTypeVector)
        return node_literal(type, 1) > 4;
    return (uint32_t)type->opcode == SpvOpTypeCooperativeVectorNV;
}

/* Of two to four components. */
static inline bool ir_is_vector(const Node *type)
{
    return type->opcode == SpvOpTypeVector && !ir_is_long_vector(type);
}

static inline bool ir_is_scalar(const Node *type)
{
    return type->opcode == SpvOpTypeInt || type->opcode == SpvOpTypeFloat || type->opcode == SpvOpTypeBool;
}

static inline bool ir_is_aggregate(const Node *type)
{
    return type->opcode == SpvOpTypeStruct || type->opcode == SpvOpTypeArray;
}

/* The type of a member, element, column or component. */
static inline Node *ir_part_type(const Node *type, uint32_t index)
{
    return node_operand(type, type->opcode == SpvOpTypeStruct ? index : 0);
}

static inline uint32_t ir_storage_class(const Node *pointer_type)
{
    return node_literal(pointer_type, 0);
}

static inline Node *ir_pointee(const Node *pointer_type)
{
    return node_operand(pointer_type, 1);
}

Node *constant_undefined(Program *program, Node *type);
Node *constant_bool(Program *program, bool value);

/* A scalar with these bits, or a vector with them in each component. */
Node *constant_from_bits(Program *program, Node *type, uint64_t bits);

/* The parts must be constants. */
Node *constant_composite(Program *program, Node *type, Node *const *parts, uint32_t count);

/* A member, element, column or component of a constant. */
Node *constant_part(Program *program, const Node *constant, uint32_t index);

/* The bits of a constant scalar, or of one component of a constant vector, with zeros above its width. */
uint64_t constant_bits(const Node *constant, uint32_t component);

/* Whether the node is a constant scalar, or a constant vector whose components are all the same. */
bool constant_is_uniform(const Node *node, uint64_t *bits);

/* Whether the node is a constant integer that picks one of the parts of this type. */
bool constant_is_index(const Node *node, const Node *type);

#endif
