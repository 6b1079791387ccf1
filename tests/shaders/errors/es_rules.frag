#version 310 es
#extension GL_OES_shader_multisample_interpolation : require
#extension GL_OES_shader_image_atomic : require
precision highp float;
layout(binding = 0) uniform Settings { int index; };
layout(binding = 1) buffer Data { float x; } data[2];
layout(binding = 3, rgba8i) uniform highp iimage2D picture; // error: readonly
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 colours[2];
float sin(int x); // error: the built-in function 'sin' cannot be declared again

void main()
{
    colours[index] = vec4(0);                    // error: a fragment output's index must be constant
    data[index].x = 0.0;                         // error: a buffer block's index must be constant
    interpolateAtCentroid(tint.xy);              // error: takes no swizzle
    imageAtomicExchange(picture, ivec2(0), 1); // error: r32
}
