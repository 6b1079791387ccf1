#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Data { int items[]; } data;
layout(binding = 1) uniform sampler2D samplers[];
layout(binding = 2, r32f) uniform readonly image2D images[4];
layout(location = 0) flat in int i;

void takes(image2D image) {}
void nothing() {}

void main()
{
    nonuniformEXT(data);       // error: whose size is not known
    nonuniformEXT(data.items); // error: whose size is not known
    nonuniformEXT(samplers);   // error: whose size is not known
    nonuniformEXT(nothing());  // error: nonuniformEXT cannot take void

    imageStore(nonuniformEXT(images[i]), ivec2(0), vec4(0)); // error: cannot write a readonly image
    takes(nonuniformEXT(images[i]));                         // error: this argument is readonly
}
