#version 460
// extension: GL_QCOM_tile_shading
layout(local_size_x_id = 3) in;    // has: BuiltIn WorkgroupSize // has: SpecId 3 // lacks: LocalSize
layout(shading_rate_xQCOM = 2) in; // has: TileShadingRateQCOM 2 1 1
void main() {}
