/* Qualifiers as decorations. The tables say which decoration a qualifier becomes; this part decides where it goes. */
#ifndef DEMI_LOWER_DECORATION_H
#define DEMI_LOWER_DECORATION_H

#include "lower/context.h"

/* A function that takes an id and a `member` decorates that member of a struct type. With this it decorates the id. */
enum { NO_MEMBER = -1 };

/* The words are the decoration's number and its operands. */
void lower_decorate(Lowerer *l, Id id, int member, const uint32_t *words, uint32_t count);
#define LOWER_DECORATE(l, id, member, ...) lower_decorate(l, id, member, SPIRV_WORDS(__VA_ARGS__))

/* lowp and mediump become RelaxedPrecision. */
void lower_decorate_precision(Lowerer *l, Id id, int member, unsigned precision);

void lower_decorate_nonuniform(Lowerer *l, Id id);

/* A variable or parameter that holds buffer references must say whether they may alias; for other types this does
 * nothing. `is_pointer` says that `id` points to the references, as a variable does, and is not their value. */
void lower_decorate_aliasing(Lowerer *l, Id id, const Type *type, uint64_t flags, bool is_pointer);

/* All that the qualifiers of a struct's or block's member ask for, except for its offset and matrix layout. */
void lower_decorate_member(Lowerer *l, Id structure, const Type *type, uint32_t index);

/* All that the qualifiers of a global variable ask for. */
void lower_decorate_variable(Lowerer *l, Id id, const Symbol *variable);

/* A parameter may make an image coherent or volatile that is not declared so (GLSL 4.10). `id` is a pointer. */
void lower_decorate_image_parameter(Lowerer *l, Id id, const Symbol *parameter);

#endif
