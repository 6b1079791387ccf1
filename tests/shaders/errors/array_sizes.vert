#version 450
layout(constant_id = 0) const int n = 2;
layout(location = 0) out float grid[2][n];
// error at -1: only the outermost size of this array can be a specialization constant
layout(xfb_offset = 0, location = 8) out float open[]; // error: an array needs a size to be captured
struct Empty {};                                       // error: a struct or block needs a member
float grown[];
float third() { return grown[2]; }
float grown[2]; // error: 'grown' has been indexed beyond this size

void main() {}
