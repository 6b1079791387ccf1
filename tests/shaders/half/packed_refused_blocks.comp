#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shared_memory_block : require
// flags(reference): --target-env vulkan1.2 --half-storage=packed -DREFERENCE
// flags(workgroup): --target-env vulkan1.2 --half-storage=packed -DWORKGROUP
#ifdef REFERENCE
layout(buffer_reference) buffer Pair { f16vec2 pair; };
layout(push_constant) uniform Push { Pair given; }; // error(reference): cannot pack what a buffer reference points to
void main() { given.pair = f16vec2(1); }
#else
shared Tile { f16vec2 pair; }; // error(workgroup): cannot pack a shared block
void main() { pair = f16vec2(1); }
#endif
