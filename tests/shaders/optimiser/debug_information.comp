#version 450
// Inlined code names the call that it came through, and a variable that has become values is described by them.
// flags(lines): -V -O -g
// flags(full): -V -Os -gVS
layout(binding = 0) buffer Data { float x; };

float squared(float a)
{
    return a * a; // has(lines): ^OpLine %[0-9]+ 9 // then(lines): ^%.* OpFMul
}

void main()
{
    float result = squared(x); // has(full): ^%.* DebugInlinedAt %uint_14 // has(full): ^%.* DebugValue
    x = result;                // lacks: ^%[0-9]+ = (OpFunctionCall|OpExtInst .* DebugDeclare)
}
