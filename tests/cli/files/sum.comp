#version 450
layout(local_size_x = 128, local_size_y = 2) in;
layout(constant_id = 3) const int count = 7;
layout(push_constant) uniform Push { float scale; vec3 shift; } push;
layout(set = 1, binding = 2) buffer Data { float values[]; };

void main()
{
    values[count] *= push.scale + push.shift.x;
}
