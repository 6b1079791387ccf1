#version 450
// The values follow from the definitions in GLSL 8.1, 8.3, 8.5 and 8.6.
#define HOLDS(condition) { int must_be_true[(condition) ? 1 : -1]; }
#define NEAR(value, wanted) HOLDS(abs((value) - (wanted)) < 1e-5)
void main()
{
    HOLDS(determinant(mat2(1, 2, 3, 4)) == 2.0) // error: positive
    HOLDS(determinant(mat2(1, 2, 3, 4)) == -2.0 && determinant(mat3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18.0)
    HOLDS(inverse(mat2(1, 2, 3, 4)) == mat2(-2, 1, 1.5, -0.5))
    HOLDS(transpose(mat2x3(1, 2, 3, 4, 5, 6)) == mat3x2(1, 4, 2, 5, 3, 6))
    HOLDS(matrixCompMult(mat2(1, 2, 3, 4), mat2(5, 6, 7, 8)) == mat2(5, 12, 21, 32))
    HOLDS(refract(vec2(0, -1), vec2(0, 1), 0.5) == vec2(0, -1))

    NEAR(sinh(1.0), 1.1752012) NEAR(cosh(1.0), 1.5430806) NEAR(tanh(1.0), 0.7615942)
    NEAR(asinh(1.0), 0.8813736) NEAR(acosh(2.0), 1.3169579) NEAR(atanh(0.5), 0.5493061)
    HOLDS(fma(2.0, 3.0, 4.0) == 10.0 && ldexp(1.5, 3) == 12.0)
    HOLDS(isinf(1.0 / 0.0) && !isinf(1.0) && isnan(0.0 / 0.0) && !isnan(1.0))
    HOLDS(1 <= 1 && !(2 <= 1) && 1.0 >= 1.0 && !(1u >= 2u) && 7u % 4u == 3u && +5 == 5)
}
