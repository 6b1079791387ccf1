#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
// flags: --target-env vulkan1.2 -gV // needs: spirv-val 2025.1
// has: OpExtInstImport "NonSemantic.Shader.DebugInfo.100" // has: DebugCompilationUnit // has: DebugEntryPoint
layout(constant_id = 0) const int size = 4;
layout(buffer_reference) buffer Node;                              // has: DebugTypePointer
layout(buffer_reference) buffer Node { Node next; float weight; };
struct Light { f16vec3 colour; mat2x3 turn; bool is_on; };         // has: DebugTypeMatrix // has: = OpString "float16_t"$
layout(binding = 0) buffer Lights { Node first; Light lights[]; }; // has: DebugTypeMember // has: DebugTypeArray
layout(binding = 1) uniform sampler2D picture;                     // has: = OpString "picture"$
shared int64_t totals[size];                                       // has: DebugGlobalVariable

float16_t brightness(Light light, out uint steps) // count: 2 DebugFunctionDefinition
{
    float16_t sum = 0.0hf;
    for (steps = 0; steps < 3; steps++) {         // has: DebugLexicalBlock // has: DebugScope
        float16_t part = light.colour[steps];     // has: = OpString "part"$ // has: DebugDeclare
        sum += part;                              // has: DebugLine %[0-9]+ %uint_19 %uint_19
    }
    return sum;
}

void main()
{
    uint steps;
    totals[0] = int64_t(brightness(lights[0], steps) * first.next.weight * textureLod(picture, vec2(0), 0).x);
}
