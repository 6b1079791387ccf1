#version 460
// Older validators demand the Aliased decoration that newer ones refuse.
// needs: spirv-val 2026.1
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_debug_printf : require
layout(buffer_reference) buffer Cell { int value; };
layout(binding = 0) buffer Data { Cell cell; }; // has: OpVariable %_ptr_StorageBuffer_Data StorageBuffer

void set_last(Cell cells[2]) { cells[1].value = 1; } // lacks: OpDecorate %cells Aliased$

void main()
{
    set_last(Cell[](cell, cell));
    debugPrintfEXT("%p", cell);
}
