#version 450
#define HOLDS(condition) { int must_be_true[(condition) ? 1 : -1]; }
struct S { int a; vec2 b; };
void main()
{
    HOLDS(1 == 2) // error: positive
    HOLDS(2 + 3 * 4 == 14 && 20 / 3 == 6 && 20 % 3 == 2 && 10 - 3 - 2 == 5)
    HOLDS(1 << 2 + 1 == 8 && (1 | 2 ^ 3 & 4) == 3 && (true || false && false) && (true ^^ true && false))
    HOLDS((false ? 1 : true ? 2 : 3) == 2)
    HOLDS(0x7FFFFFFF + 1 == -2147483647 - 1 && 0u - 1u == 0xFFFFFFFFu && 65536 * 65536 == 0 && 0xFFFFFFFF == -1)
    HOLDS(-8 >> 1 == -4 && 0x80000000u >> 31 == 1u && ~0u == 4294967295u && 017 == 15)
    HOLDS(-1 > 1u && 0xFFFFFFFFu / 2u == 0x7FFFFFFFu)
    HOLDS(int(-2.9) == -2 && uint(-1) == 0xFFFFFFFFu && bool(0.5) && !bool(0) && float(true) == 1.0)
    HOLDS(16777216.0 + 1.0 == 16777216.0 && 16777216.0lf + 1.0lf == 16777217.0lf && float(16777217) == 16777216.0)
    HOLDS(1e2 == 100.0 && .5 == 5.e-1 && 1.5F == 1.5)
    HOLDS(vec3(1, 2, 3).zx * 2.0 == vec2(6, 2) && ivec2(1, 2) != ivec2(1, 3))
    HOLDS(mat2(1, 2, 3, 4) * vec2(5, 6) == vec2(23, 34) && vec2(5, 6) * mat2(1, 2, 3, 4) == vec2(17, 39))
    HOLDS(mat2(1, 2, 3, 4) * mat2(5, 6, 7, 8) == mat2(23, 34, 31, 46))
    HOLDS(mat2x3(1, 2, 3, 4, 5, 6) * mat3x2(1, 0, 0, 1, 1, 1) == mat3(1, 2, 3, 4, 5, 6, 5, 7, 9))
    HOLDS(mat2(mat3(1, 2, 3, 4, 5, 6, 7, 8, 9)) == mat2(1, 2, 4, 5) && mat2(2) + 1.0 == mat2(3, 1, 1, 3))
    HOLDS(S(1, vec2(2, 3)).b.y == 3.0 && S(1, vec2(2)) != S(1, vec2(2, 3)) && int[](4, 5, 6)[2] == 6)
}
