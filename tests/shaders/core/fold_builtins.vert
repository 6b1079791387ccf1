#version 450
#define HOLDS(condition) { int must_be_true[(condition) ? 1 : -1]; }
#define NEAR(value, wanted) HOLDS(abs((value) - (wanted)) < 1e-5)
void main()
{
    NEAR(sqrt(2.0), 1.5) // error: positive
    NEAR(radians(180.0), 3.1415927) NEAR(degrees(1.0), 57.29578)
    NEAR(sin(0.5), 0.4794255) NEAR(cos(0.5), 0.8775826) NEAR(tan(0.5), 0.5463025)
    NEAR(asin(0.5), 0.5235988) NEAR(acos(0.5), 1.0471976) NEAR(atan(1.0), 0.7853982) NEAR(atan(1.0, -1.0), 2.3561945)
    NEAR(exp(1.0), 2.7182818) NEAR(log(10.0), 2.3025851) NEAR(length(normalize(vec3(1, 2, 3))), 1.0)
    HOLDS(pow(2.0, 10.0) == 1024.0 && exp2(3.0) == 8.0 && log2(8.0) == 3.0 && inversesqrt(4.0) == 0.5)
    HOLDS(abs(-3) == 3 && sign(-2.5) == -1.0 && sign(0) == 0)
    HOLDS(floor(-1.5) == -2.0 && ceil(-1.5) == -1.0 && trunc(-1.5) == -1.0 && fract(-1.25) == 0.75)
    HOLDS(roundEven(2.5) == 2.0 && roundEven(3.5) == 4.0 && round(2.6) == 3.0 && mod(-1.0, 3.0) == 2.0)
    HOLDS(min(ivec2(1, 5), 3) == ivec2(1, 3) && max(1u, 0xFFFFFFFFu) > 1u && clamp(vec2(-1, 2), 0.0, 1.0) == vec2(0, 1))
    HOLDS(mix(2.0, 6.0, 0.25) == 3.0 && mix(vec2(1), vec2(2), bvec2(true, false)) == vec2(2, 1))
    HOLDS(step(1.0, vec2(0.5, 1)) == vec2(0, 1) && smoothstep(0.0, 4.0, 1.0) == 0.15625)
    HOLDS(length(vec2(3, 4)) == 5.0 && distance(vec2(1), vec2(4, 5)) == 5.0 && dot(vec3(1, 2, 3), vec3(4, 5, 6)) == 32.0)
    HOLDS(cross(vec3(1, 0, 0), vec3(0, 1, 0)) == vec3(0, 0, 1) && reflect(vec2(1, -1), vec2(0, 1)) == vec2(1))
    HOLDS(faceforward(vec2(1), vec2(1), vec2(1)) == vec2(-1) && refract(vec2(1, 0), vec2(0, 1), 2.0) == vec2(0))
    HOLDS(lessThan(ivec2(1, 2), ivec2(2)) == bvec2(true, false) && any(bvec2(0, 1)) && !all(not(bvec2(0, 1))))
    HOLDS(outerProduct(vec2(1, 2), vec2(3, 4)) == mat2(3, 6, 4, 8))
}
