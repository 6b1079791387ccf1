#version 450
// extension: GL_AMD_shader_trinary_minmax
layout(binding = 0) buffer Data { uvec3 n; };

void main()
{
    n.x = mid3(n.x, n.y, n.z); // has: UMid3AMD // has: OpExtension "SPV_AMD_shader_trinary_minmax"
}
