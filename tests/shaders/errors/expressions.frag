#version 450
struct Pair { float a, b; };
struct Textured { sampler2D map; };
layout(binding = 0) uniform sampler2D first;
layout(binding = 1) uniform Block { float x; } block;
layout(binding = 2) writeonly buffer Sink { float sink; };
layout(binding = 3) buffer Lists { float open[]; };
float later[];

void main()
{
    Pair pair;
    mat2 m;
    bool b;
    m[];               // error: expected an index
    m.x;               // error: mat2 has no member 'x'
    pair.unheard_of;   // error: Pair has no member 'unheard_of'
    later.length();    // error: this array's size is not known yet
    block == block;    // error: cannot be used as a whole here
    open == open;      // error: float[] needs a size before it is used as a whole
    b++;               // error: '++' cannot be applied to bool
    --pair;            // error: '--' cannot be applied to Pair
    Textured(first);   // error: Textured cannot be constructed
    (b, first);        // error: ',' cannot yield sampler2D
    sin(sink);         // warning: this reads what is writeonly
    if (bool c = b) {} // error: only a loop's condition can declare a variable
}
