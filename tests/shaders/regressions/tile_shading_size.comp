#version 460
// extension: GL_QCOM_tile_shading
layout(local_size_x = 8, local_size_y = 4) in; // has: BuiltIn WorkgroupSize // lacks: LocalSize
layout(shading_rate_xQCOM = 2) in;             // has: TileShadingRateQCOM 2 1 1
void main() {}
