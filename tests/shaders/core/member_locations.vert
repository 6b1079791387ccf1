#version 450
layout(location = 2) out Varyings {
    mat3 first;                      // has: %Varyings 0 Location 2$
    dvec4 second;                    // has: %Varyings 1 Location 5$
    float third;                     // has: %Varyings 2 Location 7$
    layout(location = 12) vec2 jump; // has: %Varyings 3 Location 12$
    float last;                      // has: %Varyings 4 Location 13$
};
void main() { last = 1.0; }
