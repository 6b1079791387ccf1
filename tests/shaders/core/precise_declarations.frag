#version 450
// `precise` holds if the prototype or the definition has it, on a result or on a parameter.
// count: 4 NoContraction
layout(location = 0) in float x;
layout(location = 0) out float color;
float on_definition(float a);
precise float on_prototype(float a);
void on_parameter(precise out float r);
float on_later_prototype(float a) { return a - x; }
precise float on_later_prototype(float a);
precise float on_definition(float a) { return a * x; }
float on_prototype(float a) { return a + x; }
void on_parameter(out float r) { r = x / 3.0; }
void main()
{
    on_parameter(color);
    color += on_definition(x) + on_prototype(x) + on_later_prototype(x);
}
