#version 450
float grows[];
int sized_later[];
int sized_later[7]; // has: OpTypeArray %int %uint_7$
void main()
{
    grows[4] = grows[1]; // has: OpTypeArray %float %uint_5$
    sized_later[gl_VertexIndex] = 1;
    gl_ClipDistance[2] = 1.0; // has: OpTypeArray %float %uint_3$ // has: OpCapability ClipDistance
}
// lacks: OpCapability CullDistance
