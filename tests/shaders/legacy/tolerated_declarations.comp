#version 450
// flags: -l
// warning at 16: OpenGL needs a declaration like 'layout(local_size_x = 1) in;'
highp bool flag;                       // warning: bool takes no precision qualifier
struct gl_Pair { int gl_first; };      // warning: 'gl_Pair' is reserved // warning: 'gl_first' is reserved
readonly uniform Fixed { int first; }; // warning: 'readonly' means nothing in a uniform block
uniform Loose { coherent int last; };  // warning: 'coherent' means nothing in a uniform block
void keep(volatile int value) {}       // warning: 'volatile' means nothing on int
buffer Results { writeonly int sum; };

void main()
{
    void keep(volatile int value); // warning: a prototype belongs outside any function // warning: means nothing on int
    sum += 1; // warning: this reads what is writeonly
}
