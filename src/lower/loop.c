/* Loops over the elements of an array. */
#include "lower/loop.h"

#include "lower/constant.h"
#include "lower/local.h"
#include "lower/memory.h"

enum { MOST_UNROLLED_COMPONENTS = 64 };

bool lower_needs_loop(const Type *type)
{
    return type->kind == TYPE_ARRAY && (type->size || type->components > MOST_UNROLLED_COMPONENTS);
}

ElementLoop lower_begin_element_loop(Lowerer *l, const Type *array)
{
    assert(array->kind == TYPE_ARRAY);
    Builder *b = l->b;
    const Type *index_type = array->size ? array->size->type : type_scalar(l->types, SCALAR_UINT);
    Id length = array->size ? lower_constant(l, array->size) : lower_uint(l, array->length);

    ElementLoop loop = {.header = spirv_new_id(b)};
    Id test = spirv_new_id(b), body = spirv_new_id(b);
    loop.continue_target = spirv_new_id(b);
    loop.merge = spirv_new_id(b);

    loop.counter = lower_temporary(l, index_type);
    place_store(l, loop.counter, lower_number(l, index_type, 0));
    spirv_branch(b, loop.header);

    /* As in a `for` loop, the header is empty. The optimiser reads no other form. */
    spirv_begin_block(b, loop.header);
    SPIRV_DO(b, SpvOpLoopMerge, loop.merge, loop.continue_target, SpvLoopControlNone);
    spirv_branch(b, test);

    spirv_begin_block(b, test);
    loop.index = place_load(l, loop.counter);
    Id is_in_range = SPIRV_OP(b, SpvOpULessThan, lower_scalar_type(l, SCALAR_BOOL), loop.index, length);
    SPIRV_END_BLOCK(b, SpvOpBranchConditional, is_in_range, body, loop.merge);

    spirv_begin_block(b, body);
    return loop;
}

void lower_end_element_loop(Lowerer *l, const ElementLoop *loop)
{
    Builder *b = l->b;
    const Type *index_type = loop->counter.type;
    spirv_branch(b, loop->continue_target);

    spirv_begin_block(b, loop->continue_target);
    Id next = SPIRV_OP(b, SpvOpIAdd, lower_type(l, index_type), loop->index, lower_number(l, index_type, 1));
    place_store(l, loop->counter, next);
    spirv_branch(b, loop->header);

    spirv_begin_block(b, loop->merge);
}
