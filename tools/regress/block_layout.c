/* The offsets and sizes of the values in a block. */
#include "regress/block_layout.h"

#include "regress/scalars.h"

#include <assert.h>

/* An unsized array has this many elements beyond those that fit in UNSIZED_BYTES, so it has some however large they
 * are. */
enum { EXTRA_ELEMENTS = 4 };

BlockValue block_member(const Disassembly *module, BlockValue structure, int index)
{
    assert(is_op(structure.type, "OpTypeStruct"));
    return (BlockValue){.type = operand_of(module, structure.type, (size_t)index),
                        .offset = structure.offset + decoration_number(structure.type, index, "Offset"),
                        .depth = structure.depth + 1,
                        .matrix_stride = decoration_number(structure.type, index, "MatrixStride"),
                        .is_row_major = decoration_of(structure.type, index, "RowMajor") != NULL};
}

unsigned block_component_size(const Disassembly *module, const Instruction *vector)
{
    return scalar_formats[scalar_format_of_type(operand_of(module, vector, COMPONENT_TYPE))].size;
}

static uint64_t array_size(const Disassembly *module, const Instruction *array)
{
    uint64_t stride = decoration_number(array, WHOLE, "ArrayStride");
    if (stride == 0)
        return 0;

    uint64_t length = array_length(module, array);
    if (length == 0)
        length = UNSIZED_BYTES / stride + EXTRA_ELEMENTS;
    return stride * length;
}

static uint64_t matrix_size(const Disassembly *module, BlockValue matrix)
{
    const Instruction *column = operand_of(module, matrix.type, COMPONENT_TYPE);
    uint64_t columns = operand_number(matrix.type, COMPONENT_COUNT);
    uint64_t rows = operand_number(column, COMPONENT_COUNT);
    return matrix.matrix_stride * (matrix.is_row_major ? rows : columns);
}

/* Of anything but a struct. */
static uint64_t size_of(const Disassembly *module, BlockValue value)
{
    const Instruction *type = value.type;
    if (is_array(type))
        return array_size(module, type);
    if (is_op(type, "OpTypeMatrix"))
        return matrix_size(module, value);
    if (is_op(type, "OpTypeVector"))
        return (uint64_t)block_component_size(module, type) * operand_number(type, COMPONENT_COUNT);
    if (is_op(type, "OpTypePointer"))
        return sizeof(uint64_t);
    return scalar_formats[scalar_format_of_type(type)].size;
}

/* The member that lies last need not be the one that is declared last. */
static uint64_t struct_end(const Disassembly *module, BlockValue structure)
{
    BlockValue last = {0};
    for (int i = 0; i < (int)structure.type->operands.count; i++) {
        BlockValue member = block_member(module, structure, i);
        if (member.offset >= last.offset)
            last = member;
    }
    return last.type ? block_value_end(module, last) : structure.offset;
}

uint64_t block_value_end(const Disassembly *module, BlockValue value)
{
    if (value.depth > DEEPEST_BLOCK_VALUE || value.offset > MOST_RESOURCE_BYTES)
        return MOST_RESOURCE_BYTES + 1;
    if (is_op(value.type, "OpTypeStruct"))
        return struct_end(module, value);
    return value.offset + size_of(module, value);
}
