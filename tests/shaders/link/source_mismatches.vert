#version 450
// flags: -l others/mismatched.vert
// The errors are in the second source, and their notes are here.
uniform float typed; // note: the other declaration // error at 2: this differs in its type from the same declaration
flat out float qualified;         // error at 3: differs in its qualifiers
uniform Named { float a; } named; // error at 4: differs in its instance name
uniform float sized[];            // error at 5: differs in its size
uniform float started = 1.0;      // error at 6: differs in its initialiser
uniform Members { float b; };     // error at 7: differs in its type

void main()
{
    gl_PointSize = sized[4];
}
