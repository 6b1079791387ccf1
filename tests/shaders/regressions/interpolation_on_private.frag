#version 450
// Only stage variables are interpolated. Whatever else is given these qualifiers must not be decorated with them.
// lacks: OpDecorate .* (Flat|Centroid)
flat float weight; // warning: means nothing
layout(location = 0) out float color;

void main()
{
    color = weight;
}
