#version 450
void main()
{
    gl_ClipDistance[5] = 1.0; // warning: there are more clip and cull distances than gl_MaxCombinedClipAndCullDistances
    gl_CullDistance[2] = 1.0;
}
