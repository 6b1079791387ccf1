#version 450
struct Pair { int a; float b; };
void main()
{
    vec3(1, 2);            // error: needs 3 components
    vec2(1, 2, 3);         // error: too many
    vec2();                // error: needs arguments
    mat3(mat2(1), 1);      // error: matrix
    Pair(1);               // error: needs 2 values
    Pair(1.0, 1.0);        // error: float to int
    float[2](1, 2, 3);     // error: needs 2 values
    vec2(Pair(1, 2));      // error: Pair
    float(float[1](1));    // error: float[1]
    vec2 a = {1, 2, 3};    // error: needs 2 values
    float b = {1};         // error: list
    int c[2] = {1, 2.5};   // error: float to int
}
