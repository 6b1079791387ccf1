#version 450
#extension GL_NV_explicit_typecast : require
struct Box { float size; };

void main()
{
    Box box = (Box) 1.0;       // error: cannot cast to Box
    vec3 v = (vec3) vec2(0);   // error: vec3
    float f = (float);         // error: expected
}
