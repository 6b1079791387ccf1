#version 450
layout(binding = 0) uniform Camera { mat4 view; };
layout(binding = 1) uniform Camera { mat4 other; } second;   // error: there is already a uniform block named 'Camera'
layout(binding = 2) uniform Again { mat4 view; };            // error: its member 'view' is already declared
const Constants { float x; } constants;                      // error: a block must be uniform, buffer, in or out
layout(binding = 4) uniform Mixed { buffer float x; } mixed; // error: a member's storage must be that of its block
layout(push_constant) uniform Pushed { float x; } pushed[2]; // error: a push constant block cannot be an array
layout(location = 0) out Flags { bool is_lit; } flags;       // error: cannot hold a bool
out Partly { layout(location = 3) vec4 a; vec4 b; } partly;  // error: all of its members do, or none
out Many { layout(location = 5) vec4 a; } many[2];           // error: members cannot have locations
layout(binding = 5) buffer float loose;                      // error: a buffer variable must be in a block
layout(binding = 6) uniform Grid { float x; } grid[2][2];    // error: no arrays of arrays of resources

void main()
{
    uniform Local { float x; } local; // error: a block cannot be declared in a function
}
