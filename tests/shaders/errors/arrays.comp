#version 450
layout(constant_id = 0) const int size = 2;
layout(constant_id = 1) const int twice = size * 2; // error: needs a plain default
layout(binding = 0) buffer Data { int index; float open[]; };
float unsized[];
float grown[];
void nothing[2];                                    // error: void
struct Open { float values[]; };                    // error: 'values' needs a size

void early() { grown[5] = 1.0; }
float grown[3]; // error: has been indexed beyond this size

void main()
{
    float pair[2];
    unsized[index] = 1.0;  // error: needs a size before it is indexed by a variable
    pair = open;           // error: float[]
    float[size](1.0, 2.0); // error: cannot be constructed
}
