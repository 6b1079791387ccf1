#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in Tile { int kind; } tile; // has: PerPrimitive(EXT|NV)
layout(location = 1) in Corner { int id; } corner;               // warning: int cannot be interpolated
layout(location = 0) out int sum;

void main()
{
    sum = tile.kind + corner.id;
}
