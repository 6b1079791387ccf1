#version 310 es
// Each instruction of a mediump operation is RelaxedPrecision: two loads, two columns of each, two sums and their
// matrix; then a load, two columns, their negations and their matrix. The highp coordinate of a mediump sampler is
// not, though its texel is. Four variables make the rest.
// count: 20 RelaxedPrecision
precision highp float;
layout(location = 0) in mediump mat2 m;
layout(location = 2) in vec3 coordinate;
layout(binding = 0) uniform mediump sampler2DShadow shadow;
layout(location = 0) out float lit;
void main()
{
    mediump mat2 sum = m + m;
    mediump mat2 negated = -sum;
    lit = texture(shadow, coordinate);
}
