#version 450
// flags: -i
// has: ^vertex shader, version 450$
struct Pair { float weight; uint count; };
const Pair pair = Pair(0.5, 3u);
layout(std140, binding = 1) uniform Block { mat2x3 grid[2]; } block;
// has: global layout\(.*binding = 1.*\) uniform Block block$ // then: member .*mat2x3\[2\] grid$
invariant out vec2 result;       // then: global invariant out vec2 result$
float seed = block.grid[0][0].x; // then: ^ +initialisers$ // then: swizzle x : float$
// then: member grid : mat2x3\[2\]$

float twice(in float x) // then: function float twice$ // then: parameter in float x$
{
    return x * 1e20; // then: return$ // then: binary \* : float$ // then: constant 1\.0e20 : float$
}

void main()
{
    Pair copy = pair;                  // then: declare Pair copy$ // then: constant 0\.5 3 : Pair$
    for (int i = 0; i < 4; i++)        // then: declare int i$ // then: loop$ // then: binary < : bool$ // then: body$
        result.yx = vec2(twice(seed)); // then: swizzle yx : vec2$ // then: call twice : float$
    // then: step$ // then: assign \+= : int, postfix$
    if (seed > 1.0)               // then: if$
        copy.weight = -1.0 / 0.0; // then: constant -inf : float$
    else                          // then: else$
        bool flag = true;         // then: constant true : bool$
    switch (copy.count) {         // then: switch$
    case 2u:                      // then: case$ // then: constant 2 : uint$
    default:                      // then: default$
        break;                    // then: break$
    }
}
