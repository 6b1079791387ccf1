#version 110
// flags:
attribute vec3 tangent;
varying vec3 light;

void main()
{
    vec3 normal = gl_NormalMatrix * gl_Normal + tangent;
    light = gl_LightSource[0].diffuse.rgb * gl_FrontMaterial.shininess * normal * gl_DepthRange.diff;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = gl_Color;
    gl_Position = ftransform();
    float widened = 1; // error: int
    int rest = 5 % 2;  // error: 130
    uint count;        // error: uint
    gl_VertexID;       // error: 130
}
