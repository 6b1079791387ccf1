#version 450
layout(location = 0) in vec4 position;
layout(binding = 0) uniform Block { float fixed_value; };
void main()
{
    float f; int i; bool b; vec2 v2; vec3 v3; mat2 m; const int c = 1;
    v2 + v3;         // error: vec2 and vec3
    m * v3;          // error: mat2 and vec3
    f % f;           // error: '%'
    f << 1;          // error: '<<'
    i << ivec2(1);   // error: '<<'
    ~f;              // error: '~'
    !i;              // error: '!'
    -b;              // error: '-'
    b + b;           // error: '+'
    i && b;          // error: '&&'
    v2 < v2;         // error: '<'
    b ? v2 : v3;     // error: vec2
    i = f;           // error: float to int
    i += f;          // error: '+='
    f *= v2;         // error: '*='
    c = 2;           // error: cannot assign
    (f + f) = 1.0;   // error: cannot assign
    position.x = 1;  // error: cannot assign
    fixed_value++;   // error: cannot assign
}
