#version 130
// flags: -l
#extension GL_ARB_separate_shader_objects : require
layout(location = 2) in vec2 uv;
#extension GL_ARB_shader_atomic_counters : require
layout(binding = 0, offset = 4) uniform atomic_uint hits;
layout(binding = 0, offset = 16384) uniform atomic_uint far; // warning: ends past gl_MaxAtomicCounterBufferSize
layout(binding = 1) uniform sampler2D map;                   // error: 'binding' needs #version 420
#extension GL_ARB_shader_storage_buffer_object : require
layout(binding = 2) buffer Totals { uint total; };
#extension GL_ARB_shader_image_load_store : require
layout(r32f) uniform image2D tiles[2];
uniform sampler2D maps[2];

void main()
{
    gl_FragColor = imageLoad(tiles[total], ivec2(0));
    gl_FragColor = texture(maps[total], uv); // error: indexing this array by a variable needs #version 400
}
