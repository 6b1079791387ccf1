#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { uint64_t n; };

void main()
{
    switch (n) { // has: OpSwitch %[0-9]+ %[0-9]+ 4294967298 %[0-9]+$
    case 0x100000002ul:
        n = 0ul;
    }
}
