#version 450
// flags(opcode): -V -DOPCODE=65536 -DCAPABILITY=1
// flags(capability): -V -DOPCODE=0 -DCAPABILITY=0x7FFF0000
// flags(widen): -V -DOPCODE=0 -DCAPABILITY=9 --half=widen
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(capabilities = [CAPABILITY], id = OPCODE) void instruction();

void main()
{
    instruction();
    // error(opcode) at -1: this needs an instruction that is not in the SPIRV-Headers that demi was built with
    // error(capability) at -2: this needs a capability that is not in the SPIRV-Headers that demi was built with
    // error(widen) at -3: this needs Float16, and cannot be widened to float
}
