#version 450
layout(location = 0, component = 1) in mat2 turn;                    // error: 'component' cannot qualify mat2
layout(component = 1) in float lone;                                 // error: 'component' needs a location
layout(index = 1) out vec4 blend;                                    // error: 'index' needs a location
layout(binding = 0, rgba8) uniform sampler2D picture;                // error: only an image has a format
layout(binding = 1, offset = 4) uniform sampler2D placed;            // error: has an offset
layout(binding = 2, row_major) uniform sampler2D ordered;            // error: has a matrix order
layout(binding = 3, input_attachment_index = 0) uniform texture2D t; // error: only a subpass input
layout(binding = 4, std140 = 1) uniform Block { float x; };          // error: takes no value
layout(location = 4, component = 4) in float far;                    // error: 'component'
layout(location = 5, origin_upper_left) in vec4 position;            // error: can only qualify gl_FragCoord
layout(location = 6) in highp lowp float twice;                      // error: only one precision
layout(constant_id = 0) const int place = 7;
layout(location = place) in float moved;                             // error: specialization constant

layout(location = 8, component = 0) in float real;
layout(location = 8, component = 1) flat in int whole; // error: the same kind of components

void main()
{
    flat float local; // error: 'flat'
}
