#version 450
// GLSL 4.60 section 6.1. Each overload has a result type of its own, which shows in the call.
ivec2 pick(int x) { return ivec2(0); }
vec2 pick(float x) { return vec2(0); }
dvec2 pick(double x) { return dvec2(0); }
vec3 real(float x) { return vec3(0); }
dvec3 real(double x) { return dvec3(0); }
vec4 both(float a, double b) { return vec4(0); }
dvec4 both(double a, double b) { return dvec4(0); }
bvec2 max(bool a, bool b) { return bvec2(a, b); }
void main()
{
    pick(1);          // has: OpFunctionCall %v2int
    pick(1.0);        // then: OpFunctionCall %v2float
    pick(1.0lf);      // then: OpFunctionCall %v2double
    real(1);          // then: OpFunctionCall %v3float
    both(1.0, 1.0);   // then: OpFunctionCall %v4float
    max(true, false); // then: OpFunctionCall %v2bool
    gl_PointSize = max(gl_VertexIndex, 1.5); // then: FMax
}
